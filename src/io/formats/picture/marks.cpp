#include "io/formats/picture/marks.hpp"

#include <algorithm>

#include "io/formats/titles.hpp"

namespace undercroft::io::writing {
namespace {

Figure fitted(const Mark& mark, Stamp stamp) {
    const Point down = step_of(stamp.facing);
    const int largest = stamp.size * std::min(stamp.tiles.x, stamp.tiles.y);
    switch (mark.fit) {
        case Fit::stretched:
            return figure_of(mark.design, stamp);
        case Fit::scaled:
            return figure_of(mark.design, {stamp.origin, largest, stamp.facing});
        case Fit::upright:
            return figure_of(mark.design, {stamp.origin, largest});
        case Fit::by_back: {
            const int back = stamp.size * stamp.tiles.y / 2 - stamp.size * 42 / 100;
            return figure_of(mark.design, {stamp.origin - down * back, stamp.size});
        }
        case Fit::repeated:
            break;
    }
    Figure all;
    for_each_tile({0, 0, stamp.tiles.x, stamp.tiles.y}, [&](Point tile) {
        const Point offset = (tile * 2 + Point{1, 1} - stamp.tiles) * (stamp.size / 2);
        const Point middle = stamp.origin + turned_left(down) * offset.x + down * offset.y;
        for (Line& line : figure_of(mark.design, {middle, stamp.size, stamp.facing})) {
            all.push_back(std::move(line));
        }
    });
    return all;
}

}  // namespace

Color resolved(Color color, Color own) {
    if (color != paint::contrast) return color == paint::own ? own : color;
    return is_light(own) ? inks::pen : inks::paper;
}

Direction drawn_facing(const Look& look, Point tile, Direction facing, const TileView& tiles) {
    if (look.form.pose == Pose::any_way) return static_cast<Direction>(noise_at(tile, 10) & 3);
    if (look.form.pose != Pose::in_corner) return facing;
    for (int turns = 0; turns < 4; ++turns) {
        const auto way = static_cast<Direction>(turns);
        const Point ahead = step_of(way);
        if (!tiles.is_open(tile - ahead) && !tiles.is_open(tile + turned_right(ahead))) return way;
    }
    return facing;
}

void draw_marks(const Marks& marks, Color own, Stamp stamp, Canvas& canvas) {
    for (const Mark& mark : marks) {
        if (mark.design.empty()) break;
        const Figure figure = fitted(mark, stamp);
        if (mark.fill != paint::none) canvas.fill(figure, resolved(mark.fill, own));
        if (mark.line_width == 0) continue;
        canvas.stroke(figure, mark.line_width * stamp.size / 100, resolved(mark.line, own));
    }
}

void for_each_drawable(const Dungeon& map, const std::function<void(const Drawable&)>& visit) {
    constexpr Direction south = Direction::south;
    for (const Point tile : bare_obstacles(map)) {
        visit({"obstacle", "Obstacle", one_tile(tile), south, {sign_of(Subject::obstacle)}});
    }
    for (const Prop& prop : map.props()) {
        const Sign sign = sign_of(prop);
        const Rect at = prop.bounds;
        const Direction facing = drawn_facing(*sign.look, {at.x, at.y}, prop.facing, TileView(map));
        visit({"prop", prop.kind, at, facing, {sign}});
    }
    for (const WholeDoor& door : whole_doors(map)) {
        std::vector<Sign> signs = rule_signs_of(*door.door);
        signs.insert(signs.begin(), sign_of(door));
        visit({"door", title_of(*door.door), door.tiles, door.facing(), std::move(signs)});
    }
    if (const std::optional<Point> tile = map.exit(); tile && !map.is_last_floor()) {
        visit({"exit", "Exit", one_tile(*tile), south, {sign_of(Subject::stairs, "exit")}});
    }
    if (const std::optional<Point> tile = map.entrance()) {
        const Sign sign = sign_of(Subject::stairs, "entrance");
        visit({"entrance", "Entrance", one_tile(*tile), south, {sign}});
    }
    for (const Marker& marker : map.markers()) {
        visit({"marker", title_of(marker), one_tile(marker.position), south, {sign_of(marker)}});
    }
}

}  // namespace undercroft::io::writing
