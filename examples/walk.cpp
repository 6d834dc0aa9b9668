// A maze in the first person. Each column of the screen is one ray, cast across the tiles.

#include <cmath>
#include <complex>

#include "map_view.hpp"
#include "robot.hpp"

/// In tiles: the real part is east, and the imaginary part south. Multiplying turns.
using Vector = std::complex<double>;
constexpr Vector right_turn{0, 1};

Vector middle_of(uc::Point tile) { return {tile.x + 0.5, tile.y + 0.5}; }
uc::Point tile_at(Vector v) { return {static_cast<int>(v.real()), static_cast<int>(v.imag())}; }

SDL_Color dimmed(SDL_Color color, double distance) {
    const auto dim = [=](Uint8 level) { return static_cast<Uint8>(level / (1 + distance / 5)); };
    return {dim(color.r), dim(color.g), dim(color.b), 255};
}

/// The screen row of something `height` tiles above the eye, and `distance` tiles ahead.
int row_of(double height, double distance) {
    const double row = Window::view_height / 2.0 - height * Window::width * 0.7 / (distance + 1e-6);
    return static_cast<int>(std::clamp<double>(row, 0, Window::view_height));
}

struct Walk {
    uc::Dungeon maze = value_of(uc::generate({.width = 21, .height = 15, .layout = uc::Maze{}}, 7));
    Vector position;
    Vector facing;
    bool escaped = false;

    Walk() { restart(); }

    void restart() {
        position = middle_of(*maze.entrance());
        facing = 1;
        while (!is_open(maze, tile_at(position + facing))) facing *= right_turn;
        escaped = false;
    }

    void update(const Keys& keys, double seconds) {
        if (keys.hit(SDLK_r)) restart();
        facing *= std::polar(1.0, keys.axis(SDLK_LEFT, SDLK_RIGHT) * 2.5 * seconds);
        const Vector wish(keys.axis(SDLK_s, SDLK_w), keys.axis(SDLK_a, SDLK_d));
        const Vector stride = wish / std::max(1.0, std::abs(wish)) * facing * (3 * seconds);
        // One axis at a time, so that the player slides along walls.
        for (const Vector part : {Vector(stride.real(), 0), Vector(0, stride.imag())}) {
            if (has_room_at(position + part)) position += part;
        }
        if (tile_at(position) == maze.exit()) escaped = true;
    }

    [[nodiscard]] bool has_room_at(Vector place) const {
        Vector corner(0.25, 0.25);
        for (int i = 0; i < 4; ++i, corner *= right_turn) {
            if (!is_open(maze, tile_at(place + corner))) return false;
        }
        return true;
    }

    void draw(Window& window) const {
        for (int column = 0; column < Window::width; ++column) draw_column(window, column);
        const MapView map(window, maze, {8, 8, 147, 105});
        map.draw();
        map.paint(tile_at(position), player_red, -1);
        window.caption(escaped ? "You found the exit!" : "Find the gold marker",
                       "W, A, S, D: move   Left, Right: turn   R: restart");
    }

    void draw_column(Window& window, int column) const {
        const auto paint = [&](int top, int bottom, SDL_Color color) {
            if (top < bottom) window.fill({column, top, 1, bottom - top}, color);
        };
        const Vector ray = facing * Vector(1, ((column + 0.5) / Window::width - 0.5) / 0.7);
        const uc::Point step{ray.real() < 0 ? -1 : 1, ray.imag() < 0 ? -1 : 1};
        double distance = 0;
        bool crossed_x = false;
        uc::Point tile = tile_at(position);
        while (is_open(maze, tile)) {
            const Vector edge = middle_of(tile) + Vector(step.x, step.y) / 2.0 - position;
            const double to_x = std::abs(edge.real() / ray.real());
            const double to_y = std::abs(edge.imag() / ray.imag());
            crossed_x = to_x < to_y;
            const double leaves = crossed_x ? to_x : to_y;
            paint(row_of(-0.5, leaves), row_of(-0.5, distance), dimmed(floor_color(tile), leaves));
            distance = leaves;
            tile = tile + (crossed_x ? uc::Point{step.x, 0} : uc::Point{0, step.y});
        }
        const SDL_Color wall =
            crossed_x ? SDL_Color{80, 140, 200, 255} : SDL_Color{55, 105, 160, 255};
        paint(row_of(0.5, distance), row_of(-0.5, distance), dimmed(wall, distance));

        // The marker is a diamond that always faces the player.
        const Vector marker = (middle_of(*maze.exit()) - position) / facing;
        const double off_center = std::abs(marker.imag() - marker.real() * (ray / facing).imag());
        const double half = 0.3 - 1.6 * off_center;
        if (half > 0 && marker.real() > 0.2 && marker.real() < distance) {
            paint(row_of(half, marker.real()), row_of(-half, marker.real()), exit_gold);
        }
    }

    [[nodiscard]] SDL_Color floor_color(uc::Point tile) const {
        if (tile == maze.entrance()) return entrance_green;
        if (tile == maze.exit()) return exit_gold;
        return (tile.x + tile.y) % 2 == 0 ? floor_grey : SDL_Color{135, 145, 160, 255};
    }
};

// The rest is for --verify.

void steer(Robot<Walk>& robot, const Walk& game, uc::Point tile) {
    for (int tries = 0; std::abs(middle_of(tile) - game.position) > 0.1; ++tries) {
        require(tries < 500, "the way to the exit is blocked");
        const double bearing = std::arg((middle_of(tile) - game.position) / game.facing);
        robot.press(std::abs(bearing) < 0.1 ? SDLK_w : bearing < 0 ? SDLK_LEFT : SDLK_RIGHT);
    }
}

void verify(Robot<Walk>& robot, const Walk& game) {
    const Walk start;
    Vector expected = start.facing;
    for (const SDL_Keycode key : {SDLK_w, SDLK_d, SDLK_s, SDLK_a}) {
        robot.press(key, 600);
        const Vector moved = (game.position - start.position) / expected;
        require(moved.real() > 0.1 && std::abs(moved.imag()) < 1e-6, "a key moved the wrong way");
        require(is_open(game.maze, tile_at(game.position)), "the player is inside a wall");
        require(!is_open(game.maze, tile_at(game.position + expected / 2.0)), "no wall is near");
        robot.press(SDLK_r);
        expected *= right_turn;
    }
    robot.press(SDLK_LEFT, 10);
    require(std::arg(game.facing / start.facing) < -0.1, "Left did not turn left");
    robot.press(SDLK_RIGHT, 20);
    require(std::arg(game.facing / start.facing) > 0.1, "Right did not turn right");

    const int gold_on_the_map = robot.sees(exit_gold);
    const std::vector<uc::Point> way = way_out(game.maze, *game.maze.entrance());
    for (const uc::Point tile : std::span(way).first(way.size() - 1)) steer(robot, game, tile);
    require(!game.escaped && robot.sees(exit_gold) > gold_on_the_map, "the marker is not ahead");
    steer(robot, game, way.back());
    require(game.escaped, "reaching the exit went unnoticed");
    robot.press(SDLK_r);
    require(!game.escaped && game.position == start.position, "R did not restart");
}

int main(int argc, char** argv) { return play_or_verify(argc, argv, "walk", verify); }
