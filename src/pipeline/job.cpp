#include "undercroft/job.hpp"

#include "pipeline/attempts.hpp"
#include "pipeline/validate.hpp"
#include "text/errors.hpp"

namespace undercroft {

struct Job::State {
    State(Recipe valid_recipe, Seed seed)
        : recipe(std::move(valid_recipe)),
          task(detail::make_dungeon(work, progress, recipe, seed)) {
        work.start(task.frame());
    }

    void advance(std::int64_t units) {
        // If an allocation throws, the task cannot go on, and the job is left like this. The
        // message is short enough for every library's strings to hold without allocating.
        status = Status::failed;
        failure = {ErrorCode::unsatisfiable, "", "no memory"};
        if (!work.advance(units)) {
            status = Status::pending;
            return;
        }
        Result<Dungeon> outcome = task.await_resume();
        if (outcome) {
            dungeon = std::move(*outcome);
            status = Status::ready;
        } else {
            failure = outcome.error();
        }
        progress.stage = Stage::complete;
    }

    Recipe recipe;
    detail::Work work;
    detail::Progress progress;
    detail::Task<Result<Dungeon>> task;
    Status status = Status::pending;
    std::optional<Dungeon> dungeon;
    Error failure;                 // Meaningful once the job has failed.
    std::optional<Error> refusal;  // Of the last step.
};

Job::Job(std::unique_ptr<State> state) : state_(std::move(state)) {}
Job::Job(Job&& other) noexcept = default;
Job& Job::operator=(Job&& other) noexcept = default;
Job::~Job() = default;

Result<Job> Job::begin(Recipe recipe, Seed seed) {
    if (const Result<void> valid = detail::validate_in_place(recipe); !valid) return valid.error();
    return Job(std::make_unique<State>(std::move(recipe), seed));
}

Status Job::step(std::int64_t work) {
    state_->refusal.reset();
    if (work < 0) {
        state_->refusal = detail::check_range("work", work, 0, unlimited).error();
        return Status::failed;
    }
    if (state_->status == Status::pending) state_->advance(work);
    return state_->status;
}

std::optional<Dungeon> Job::take() { return std::exchange(state_->dungeon, std::nullopt); }

const Error* Job::error() const {
    if (state_->refusal) return &*state_->refusal;
    return state_->status == Status::failed ? &state_->failure : nullptr;
}

Status Job::status() const { return state_->status; }
Stage Job::stage() const { return state_->progress.stage; }
std::int64_t Job::work_done() const { return state_->work.done(); }
int Job::attempt() const { return state_->progress.attempt; }

Result<Dungeon> generate(const Recipe& recipe, Seed seed) {
    Result<Job> job = Job::begin(recipe, seed);
    if (!job) return job.error();
    job->step(Job::unlimited);
    if (std::optional<Dungeon> dungeon = job->take()) return std::move(*dungeon);
    return *job->error();
}

}  // namespace undercroft
