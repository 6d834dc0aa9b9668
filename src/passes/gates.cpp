#include "passes/gates.hpp"

namespace undercroft::detail::passes {
namespace {

/// The walkable tiles of a word that can be walked straight through, and only so.
Word chokepoints_in(const BitPlane& walkable, int y, int word) {
    const auto [here, north, east, south, west] = Neighbours(walkable, y, word);
    return here & ~(north ^ south) & ~(east ^ west) & (north ^ east);
}

/// A step along a chokepoint.
Point way_through(const Level& level, Point chokepoint) {
    return level.walkable.test(chokepoint + Point{1, 0}) ? Point{1, 0} : Point{0, 1};
}

/// Where there are no rooms, a doorway is where a passage meets a junction or an open space.
bool is_doorway(const Level& level, Point chokepoint) {
    if (level.has_rooms()) return level.is_threshold(chokepoint);
    const Point step = way_through(level, chokepoint);
    return level.open_sides(chokepoint + step) > 2 || level.open_sides(chokepoint - step) > 2;
}

bool touches_any(const BitPlane& plane, Point p) {
    return std::any_of(directions.begin(), directions.end(), [&plane, p](Point step) {
        return plane.test(p + step) || plane.test(p + step + Point{-step.y, step.x});
    });
}

class GateFinder {
public:
    GateFinder(Level& level, bool both_mouths)
        : level_(level), work_(level.work), both_mouths_(both_mouths) {}

    Task<Components> find(Buffer<Gate>& gates) {
        co_await prepare();
        co_await cut_out_wide_gates();
        const int narrow = co_await cut_out_narrow_gates();
        Components areas = co_await label_components(work_, ground_);

        gates = Buffer<Gate>(narrow + std::ssize(wide_));
        int count = 0;
        const auto add = [&](Point first, Point through, int width) {
            const bool has_door = level_.map.tiles()[first] == Tile::door;
            gates[count++] = {
                .tile = level_.map.tiles().index_of(first),
                .sides = {areas.label_at(first - through), areas.label_at(first + through)},
                .onward = through.x != 0 ? Direction::east : Direction::south,
                .width = static_cast<std::int8_t>(width),
                .is_doorway = width > 1 ? level_.is_threshold(first) : is_doorway(level_, first),
                .is_dug = level_.dug.test(first),
                .in_tree = false,
                .has_door = has_door,
                .secret = has_door && level_.map.door_at(first).secret,
                .lock = none};
        };
        const auto cut_out = [this](int y, int word) {
            return chokepoints_in(level_.walkable, y, word) & ~ground_.row(y)[word];
        };
        co_await ground_.each_tile(work_, cut_out, 3 * cost::lookup,
                                   [&](Point p) { add(p, way_through(level_, p), 1); });
        co_await work_.each_of(wide_, 3 * cost::lookup, [&](const TileLine& line) {
            add(line.at, {line.step.y, line.step.x}, line.count);
        });
        assert(count == static_cast<int>(gates.size()));
        co_return areas;
    }

private:
    Task<> prepare() {
        ground_ = co_await copy_plane(work_, level_.walkable);
        co_await level_.each_crossing([this](Point tile) { ground_.set(tile); });
        claimed_ = co_await clear_plane(work_, ground_.width(), ground_.height());
        co_await work_.each_of(level_.map.doors, cost::entry,
                               [this](const Door& door) { claimed_.set(door.position); });
        if (level_.barriers.empty()) co_return;
        barred_ = co_await clear_plane(work_, ground_.width(), ground_.height());
        co_await work_.each_of(level_.barriers, cost::entry,
                               [this](Point door) { barred_.set(door); });
    }

    /// Whether the tile is the passes' to hang a door on.
    [[nodiscard]] bool is_free(Point p) const {
        if (!barred_.empty() && barred_.test(p)) return false;
        return level_.terrain_at(p) == no_terrain &&
               !(level_.is_drawn(p) && level_.room_at(p) != no_room);
    }

    void cut_out(Point p) {
        claimed_.set(p);
        ground_.reset(p);
    }

    Task<> cut_out_wide_gates() {
        wide_.reserve(level_.draft.wide_doorways.size());
        co_await work_.each_of(level_.draft.wide_doorways, cost::trial, [this](Rect doorway) {
            const Point across = doorway.w > 1 ? Point{1, 0} : Point{0, 1};
            const Point through{across.y, across.x};
            const TileLine line{{doorway.x, doorway.y}, across, std::max(doorway.w, doorway.h)};
            if (!level_.is_rock(line.at - across) || !level_.is_rock(line.at + across * line.count))
                return;
            const Tiles tiles = level_.map.tiles();
            for (const Point p : line) {
                // A given map may have a door on only a part of the line.
                if (tiles[p] != tiles[line.at]) return;
                if (!level_.walkable.test(p) || level_.occupied.test(p) || !is_free(p)) return;
                for (const Point beside : {p - through, p + through}) {
                    if (!level_.walkable.test(beside) || claimed_.test(beside)) return;
                    if (claimed_.test(beside - across) || claimed_.test(beside + across)) return;
                }
            }
            for (const Point p : line) cut_out(p);
            wide_.push_back(line);
        });
    }

    /// A shortcut's end, unless the next tile is a doorway, which it must not crowd out.
    [[nodiscard]] bool is_shortcut_mouth(Point chokepoint, Point inward) const {
        if (!level_.dug.test(chokepoint) || level_.dug.test(chokepoint - inward)) return false;
        return !level_.dug.test(chokepoint + inward) || !is_doorway(level_, chokepoint + inward);
    }

    /// Gives their number.
    Task<int> cut_out_narrow_gates() {
        const auto unoccupied = [this](int y, int word) {
            return chokepoints_in(level_.walkable, y, word) & ~level_.occupied.row(y)[word];
        };
        int count = 0;
        co_await ground_.each_tile(work_, unoccupied, cost::neighbours, [&](Point p) {
            const Point through = way_through(level_, p);
            const Point across{through.y, through.x};
            const bool suits = claimed_.test(p) || is_doorway(level_, p) ||
                               is_shortcut_mouth(p, through) ||
                               (both_mouths_ && is_shortcut_mouth(p, through * -1));
            if (!suits || !level_.interior().contains(p) || touches_any(claimed_, p)) return;
            if (!is_free(p) || !level_.is_rock(p - across) || !level_.is_rock(p + across)) return;
            cut_out(p);
            ++count;
        });
        co_return count;
    }

    Level& level_;
    Work& work_;
    bool both_mouths_;
    BitPlane ground_;   // Where a player with every key can go, less the gates.
    BitPlane claimed_;  // By a door or a gate.
    BitPlane barred_;   // Empty if the layout has no barriers.
    std::vector<TileLine> wide_;
};

}  // namespace

Task<Components> find_gates(Level& level, bool both_mouths, Buffer<Gate>& gates) {
    GateFinder finder(level, both_mouths);
    co_return co_await finder.find(gates);
}

}  // namespace undercroft::detail::passes
