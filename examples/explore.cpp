// Walk from the green entrance to the gold exit, and the next level is made. Or walk an endless
// world.

#include <array>

#include "map_view.hpp"
#include "robot.hpp"
#include "world.hpp"

/// The level's number is its seed, so it is the same every time and needs no storing.
uc::Dungeon make_level(int level) {
    const std::array<uc::Layout, 3> layouts{uc::Rooms{}, uc::Caves{}, uc::Maze{}};
    const uc::Recipe recipe{.width = 39, .height = 29, .layout = layouts[(level - 1) % 3]};
    return value_of(uc::generate(recipe, level));
}

struct Explore {
    int level = 1;
    uc::Dungeon dungeon = make_level(level);
    uc::Navigator navigator{dungeon};
    uc::Point player = *dungeon.entrance();
    double rest = 0;  // Seconds until a held key takes another step.
    std::optional<World> world;

    void update(const Keys& keys, double seconds) {
        if (keys.hit(SDLK_e)) world = world ? std::nullopt : std::optional(World(level));
        if (world) world->stream(5'000);
        rest -= seconds;
        if (!keys.pressed.empty() || rest <= 0) {
            step({keys.axis(SDLK_LEFT, SDLK_RIGHT), 0});
            step({0, keys.axis(SDLK_UP, SDLK_DOWN)});
            rest = keys.pressed.empty() ? 0.08 : 0.2;
        }
        if (player == dungeon.exit() || keys.hit(SDLK_SPACE)) {
            dungeon = make_level(++level);
            navigator = uc::Navigator(dungeon);
            player = *dungeon.entrance();
        }
    }

    void step(uc::Point offset) {
        if (world) return world->step(offset);
        if (player != dungeon.exit() && value_of(navigator.step(player, player + offset)))
            player = player + offset;
    }

    void draw(Window& window) const {
        if (world) {
            world->draw(window);
            const auto [x, y] = world->chunk_position();
            return window.caption("Chunk " + std::to_string(x) + ", " + std::to_string(y),
                                  "Arrows: walk   E: back to the level   Esc: quit");
        }
        const MapView view(window, dungeon);
        view.draw();
        view.paint(player, player_red, -4);
        window.caption("Level " + std::to_string(level) + ": " + dungeon.origin()->algorithm(),
                       "Arrows: walk   Space: skip a level   E: an endless world   Esc: quit");
    }
};

// The rest is for --verify.

SDL_Keycode arrow_for(uc::Point step) {
    if (step.x != 0) return step.x < 0 ? SDLK_LEFT : SDLK_RIGHT;
    return step.y < 0 ? SDLK_UP : SDLK_DOWN;
}

void verify_world(Robot<Explore>& robot, const Explore& game) {
    robot.press(SDLK_e);
    const World& world = game.world.value();
    for (int crossed = 1; crossed <= 12; ++crossed) {
        const auto side = crossed % 2 == 0 ? uc::Direction::north : uc::Direction::west;
        const uc::Chunk chunk = uc::chunk_of(world.chunk()).value();
        const uc::Rect opening =
            std::ranges::find(chunk.openings, side, &uc::ChunkOpening::side)->tiles;
        uc::Navigator navigator(world.chunk());
        const uc::TileCosts path = value_of(navigator.find_path(world.player(), opening.center()));
        for (const uc::Point tile : path.tiles.subspan(1))
            robot.press(arrow_for(tile - world.player()));
        robot.wait(120);
        robot.press(arrow_for(uc::step_of(side)));
        require(world.chunk_position() == chunk.position + uc::step_of(side),
                "a seam was not crossed");
        require(world.chunk_count() <= 9, "the chunks behind were kept");
    }
    require(robot.sees(floor_grey) > 0, "the world is not drawn");
    robot.press(SDLK_e);
}

void verify(Robot<Explore>& robot, const Explore& game) {
    for (const std::string algorithm : {"rooms-v1", "caves-v1", "maze-v1"}) {
        const int level = game.level;
        require(game.dungeon.origin()->algorithm() == algorithm, "the level is not " + algorithm);
        for (const SDL_Color color : {entrance_green, exit_gold, player_red}) {
            require(robot.sees(color) > 0, "the entrance, the exit or the player is not drawn");
        }
        for (const uc::Point step : {uc::Point{0, -1}, {-1, 0}, {0, 1}, {1, 0}}) {
            uc::Point last_open = game.player;
            while (is_open(game.dungeon, last_open + step)) last_open = last_open + step;
            robot.press(arrow_for(step), 300);
            require(game.player == last_open, "a held arrow did not walk up to the wall and stop");
        }
        const std::vector<uc::Point> way = way_out(game.dungeon, game.player);
        for (std::size_t i = 1; i < way.size(); ++i) {
            require(game.level == level && game.player == way[i - 1], "a tap was not one step");
            robot.press(arrow_for(way[i] - way[i - 1]));
        }
        require(game.level == level + 1, "the exit did not lead to the next level");
    }
    robot.press(SDLK_SPACE, 30);
    require(game.level == 5 && game.player == game.dungeon.entrance(), "Space did not skip one");
    verify_world(robot, game);
}

int main(int argc, char** argv) { return play_or_verify(argc, argv, "explore", verify); }
