#include "io/formats/ink/masonry.hpp"

#include <algorithm>
#include <cstdlib>

namespace undercroft::io::writing {
namespace {

/// Caves are full of steps: edges of one tile, after which the wall goes on as before.
bool looks_natural(const std::vector<Line>& outlines) {
    std::size_t edges = 0;
    std::size_t steps = 0;
    for (const Line& loop : outlines) {
        for (std::size_t i = 3; i < loop.size(); ++i, ++edges) {
            const Point edge = loop[i - 1] - loop[i - 2];
            const bool goes_on =
                step_toward(loop[i - 3], loop[i - 2]) == step_toward(loop[i - 1], loop[i]);
            if (goes_on && std::abs(edge.x + edge.y) == 1) ++steps;
        }
    }
    return 4 * steps > edges;
}

/// Whether a tile is on the side of the ellipse in `bounds` that it would be in a round room,
/// give or take an eighth of a tile.
bool fits_ellipse(Rect bounds, Point tile, bool inside) {
    const std::int64_t slack = inside ? 1 : -1;
    const std::int64_t a = 4 * bounds.w + slack;
    const std::int64_t b = 4 * bounds.h + slack;
    const std::int64_t x = 4 * (2 * (tile.x - bounds.x) + 1 - bounds.w);
    const std::int64_t y = 4 * (2 * (tile.y - bounds.y) + 1 - bounds.h);
    return (x * x * b * b + y * y * a * a <= a * a * b * b) == inside;
}

}  // namespace

Masonry::Masonry(const Dungeon& map, const std::vector<Line>& outlines)
    : tiles_(map), rooms_(map.rooms()), room_grid_(map.room_grid()) {
    for (const Room& room : rooms_) room_finishes_.push_back(judge(room));
    // Passages between caverns are rough too.
    const auto caverns = std::count(room_finishes_.begin(), room_finishes_.end(), Finish::rough);
    const bool natural =
        rooms_.empty() ? looks_natural(outlines) : 2 * caverns > std::ssize(rooms_);
    open_finish_ = natural ? Finish::rough : Finish::square;
}

const Room* Masonry::room_at(Point tile) const {
    const int index = rooms_.empty() ? no_room : room_grid_[tiles_.index_of(tile)];
    return index == no_room ? nullptr : &rooms_[index];
}

Finish Masonry::finish_at(Point tile) const {
    if (is_door(tiles_.at(tile))) return Finish::square;
    const Room* room = room_at(tile);
    if (room != nullptr) return room_finishes_[room - rooms_.data()];
    // Outside the rooms, an obstacle is a river's bed.
    return is_obstacle(tiles_.at(tile)) && !rooms_.empty() ? Finish::rough : open_finish_;
}

Finish Masonry::judge(const Room& room) const {
    // No layout shapes a larger room, and imported bounds may overlap without limit.
    constexpr int largest = 64;
    const Rect bounds = room.bounds;
    if (bounds.w > largest || bounds.h > largest) return Finish::square;

    const auto inside = [&](Point p) { return bounds.contains(p) && room_at(p) == &room; };
    int corners = 0;
    bool elliptic = true;
    bool symmetric = true;
    for (int y = bounds.y; y < bounds.bottom(); ++y) {
        for (int x = bounds.x; x < bounds.right(); ++x) {
            elliptic = elliptic && fits_ellipse(bounds, {x, y}, inside({x, y}));
            if (!inside({x, y})) continue;
            symmetric = symmetric && inside({bounds.x + bounds.right() - 1 - x, y});
            symmetric = symmetric && inside({x, bounds.y + bounds.bottom() - 1 - y});
            corners += (!inside({x - 1, y}) + !inside({x + 1, y})) *
                       (!inside({x, y - 1}) + !inside({x, y + 1}));
        }
    }
    // A rectangle has four outer corners and an L has five.
    if (corners <= 5) return Finish::square;
    if (elliptic) return Finish::round;
    // A room that someone drew stays as they drew it.
    return symmetric || !room.name.empty() ? Finish::square : Finish::rough;
}

}  // namespace undercroft::io::writing
