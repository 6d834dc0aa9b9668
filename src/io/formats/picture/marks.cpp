#include "io/formats/picture/marks.hpp"

#include <algorithm>

#include "io/formats/titles.hpp"

namespace undercroft::io::writing {
namespace {

Stamp fitted(Stamp stamp, Fit fit) {
    if (fit == Fit::stretched) return stamp;
    return {stamp.origin, stamp.size * std::min(stamp.tiles.x, stamp.tiles.y),
            fit == Fit::scaled ? stamp.facing : Direction::south};
}

}  // namespace

Color resolved(Color color, Color own) {
    if (color != paint::contrast) return color == paint::own ? own : color;
    const Color brightness = 3 * (own >> 16) + 6 * (own >> 8 & 0xff) + (own & 0xff);
    return brightness > 1400 ? inks::pen : inks::paper;
}

void draw_marks(const Marks& marks, Color own, Stamp stamp, Canvas& canvas) {
    for (const Mark& mark : marks) {
        if (mark.design.empty()) break;
        const Figure figure = figure_of(mark.design, fitted(stamp, mark.fit));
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
        visit({"prop", prop.kind, prop.bounds, prop.facing, {sign_of(prop)}});
    }
    for (const WholeDoor& door : whole_doors(map)) {
        std::vector<Sign> signs = rule_signs_of(*door.door);
        signs.insert(signs.begin(), sign_of(door));
        visit({"door", title_of(*door.door), door.tiles, door.facing(), std::move(signs)});
    }
    if (const std::optional<Point> tile = map.exit()) {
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
