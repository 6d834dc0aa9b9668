// Makes big caves a little each frame, while the screen keeps moving.

#include <cmath>
#include <optional>

#include "map_view.hpp"
#include "robot.hpp"

uc::Recipe big_cave() { return {.width = 312, .height = 208, .layout = uc::Caves{}}; }

struct Incremental {
    uc::Seed seed = 1;
    std::optional<uc::Job> job = value_of(uc::Job::begin(big_cave(), seed));
    std::optional<uc::Dungeon> dungeon;  // The last one finished.
    int work_per_frame = 1024;
    std::string status;
    double clock = 0;  // Seconds.

    void update(const Keys& keys, double seconds) {
        clock += seconds;
        if (keys.hit(SDLK_SPACE)) job = value_of(uc::Job::begin(big_cave(), ++seed));
        if (keys.hit(SDLK_c) && job) {
            job.reset();  // Destroying a job is all that it takes to cancel it.
            status = "cancelled";
        }
        if (keys.hit(SDLK_PLUS) || keys.hit(SDLK_EQUALS) || keys.hit(SDLK_KP_PLUS)) {
            work_per_frame = std::min(work_per_frame * 2, 1 << 20);
        }
        if (keys.hit(SDLK_MINUS) || keys.hit(SDLK_KP_MINUS)) {
            work_per_frame = std::max(work_per_frame / 2, 1);
        }
        if (job) advance();
    }

    void advance() {
        const uc::Status outcome = job->step(work_per_frame);
        status = std::string(uc::stage_name(job->stage())) + ", attempt " +
                 std::to_string(job->attempt()) + ", work " + std::to_string(job->work_done());
        if (outcome == uc::Status::pending) return;
        if (outcome == uc::Status::ready) dungeon = job->take();
        if (outcome == uc::Status::failed) status = job->error()->message;
        job.reset();
    }

    void draw(Window& window) const {
        if (dungeon) MapView(window, *dungeon).draw();
        // This would jerk if a step ever took long.
        const int swing = static_cast<int>((1 - std::cos(2 * clock)) / 2 * (Window::width - 80));
        window.fill({swing, Window::view_height - 6, 80, 8}, job ? player_red : floor_grey);
        const std::string help =
            "Space: new  C: cancel  +/-: " + std::to_string(work_per_frame) + " work a frame";
        window.caption("Seed " + std::to_string(seed) + ": " + status, help.c_str());
    }
};

// The rest is for --verify.

void verify(Robot<Incremental>& robot, const Incremental& game) {
    const auto work_in_a_frame_after = [&](SDL_Keycode key) {
        require(game.job.has_value(), "the job ended too soon");
        const std::int64_t before = game.job->work_done();
        robot.press(key);
        return game.job ? game.job->work_done() - before : 0;
    };
    require(work_in_a_frame_after(SDLK_PLUS) == 2048, "+ did not double the work");
    require(work_in_a_frame_after(SDLK_MINUS) == 1024, "- did not halve the work");
    require(work_in_a_frame_after(SDLK_EQUALS) == 2048, "= did not double the work");
    require(work_in_a_frame_after(SDLK_KP_MINUS) == 1024, "the keypad's - did not halve the work");
    require(work_in_a_frame_after(SDLK_KP_PLUS) == 2048, "the keypad's + did not double the work");
    require(game.status.ends_with(", attempt 1, work 8192"), "the status is " + game.status);

    robot.press(SDLK_c);
    const std::vector<Uint8> before = robot.screen();
    robot.wait(1000);
    require(!game.job && !game.dungeon, "C did not cancel");
    require(robot.screen() != before, "the screen stood still");

    robot.press(SDLK_SPACE);
    robot.press(SDLK_SPACE);
    int frames = 0;
    for (; game.job && frames < 10'000; ++frames) robot.wait();
    require(frames > 10, "the cave was not spread over frames");
    require(game.dungeon == value_of(uc::generate(big_cave(), 3)), "Space gave the wrong cave");
    require(robot.sees(exit_gold) > 0, "the cave is not drawn");
}

int main(int argc, char** argv) { return play_or_verify(argc, argv, "incremental", verify); }
