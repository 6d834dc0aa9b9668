// Cuts every gate out of the walkable tiles, labels what is left as areas, and grows a spanning
// tree over the areas from the entrance. Sums then run back up the tree.

#include "passes/gate_tree.hpp"

#include "algorithms/components.hpp"

namespace undercroft::detail::passes {
namespace {

/// The walkable tiles of a word with walls on two opposite sides and none on the others.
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

/// A shortcut's first tile, unless the next is a doorway, which it must not crowd out.
bool is_shortcut_mouth(const Level& level, Point chokepoint) {
    const Point step = way_through(level, chokepoint);
    if (!level.dug.test(chokepoint) || level.dug.test(chokepoint - step)) return false;
    return !level.dug.test(chokepoint + step) || !is_doorway(level, chokepoint + step);
}

bool touches_any(const BitPlane& plane, Point p) {
    return std::any_of(directions.begin(), directions.end(), [&plane, p](Point step) {
        return plane.test(p + step) || plane.test(p + step + Point{-step.y, step.x});
    });
}

/// Clears the gates' bits in `open`, a copy of the walkable plane, and counts them.
Task<int> cut_out_gates(Level& level, BitPlane& open) {
    Work& work = level.work;
    BitPlane claimed = co_await clear_plane(work, open.width(), open.height());
    co_await work.each_of(level.map.doors, cost::entry,
                          [&](const Door& door) { claimed.set(door.position); });
    co_await open.each_word(
        work, [&](int y, int word) { open.row(y)[word] = level.walkable.row(y)[word]; });
    const auto free_chokepoints = [&](int y, int word) {
        return chokepoints_in(level.walkable, y, word) & ~level.occupied.row(y)[word];
    };
    int count = 0;
    co_await open.each_tile(work, free_chokepoints, cost::neighbours, [&](Point p) {
        const bool suits = claimed.test(p) || is_doorway(level, p) || is_shortcut_mouth(level, p);
        if (!suits || !level.interior().contains(p) || touches_any(claimed, p)) return;
        claimed.set(p);
        open.reset(p);
        ++count;
    });
    co_return count;
}

Task<> describe_gates(Level& level, const BitPlane& open, const Components& parts, GateTree& tree) {
    const Tiles tiles = level.map.tiles();
    const auto cut_out = [&](int y, int word) {
        return level.walkable.row(y)[word] & ~open.row(y)[word];
    };
    int count = 0;
    co_await open.each_tile(level.work, cut_out, 3 * cost::lookup, [&](Point p) {
        const Point step = way_through(level, p);
        const bool has_door = tiles[p] == Tile::door;
        tree.gates[count++] = {.tile = tiles.index_of(p),
                               .sides = {parts.label_at(p - step), parts.label_at(p + step)},
                               .is_doorway = is_doorway(level, p),
                               .is_dug = level.dug.test(p),
                               .in_tree = false,
                               .has_door = has_door,
                               .secret = has_door && level.map.door_at(p).secret,
                               .lock = none};
    });
    assert(count == tree.gate_count());
}

/// Gives the entrance's area.
Task<int> find_areas_and_gates(Level& level, GateTree& tree) {
    Work& work = level.work;
    const Map& map = level.map;
    BitPlane open = co_await clear_plane(work, map.width, map.height);
    const int gates = co_await cut_out_gates(level, open);
    const Components parts = co_await label_components(work, open);
    tree.gates = Buffer<Gate>(gates);
    co_await describe_gates(level, open, parts, tree);

    tree.areas = Buffer<Area>(parts.count);
    const Area blank{none, 0, 0, false, false, false, false, false};
    co_await work.fill(tree.areas.span(), blank);
    co_await work.each(parts.runs(), [&](int run) {
        Area& area = tree.areas[parts.labels[run]];
        area.tiles += parts.end(run) - parts.begin(run);
        area.is_cramped = area.tiles <= 3;
    });
    co_await work.each_of(map.rooms, level.scattered(2 * cost::lookup), [&](const Room& room) {
        const int area = parts.label_at(room.center);
        if (area == none) return;
        ++tree.areas[area].rooms;
        tree.areas[area].is_room = true;
    });
    co_await work.each_of(map.markers, cost::neighbours, [&](const Marker& marker) {
        if (marker.kind == key_kind) tree.areas[parts.label_at(marker.position)].has_goal = true;
    });
    tree.exit_area = parts.label_at(level.exit);
    tree.areas[tree.exit_area].has_goal = true;
    co_return parts.label_at(level.entrance);
}

/// Breadth-first, but a gate waits until none of a lower rank is left. An end is twice a gate's
/// number plus one of its sides.
class TreeGrower {
public:
    TreeGrower(GateTree& tree, bool tidy)
        : tree_(tree),
          tidy_(tidy),
          first_end_(tree.areas.size()),
          next_end_(2 * tree.gate_count()) {}

    Task<> grow_from(Work& work, int root, int step_cost) {
        co_await work.fill(first_end_.span(), none);
        co_await work.each(2 * tree_.gate_count(), [this](int end) {
            next_end_[end] = std::exchange(first_end_[tree_.gates[end / 2].sides[end % 2]], end);
        });
        enter(root, none);
        co_await work.repeat_while([this] { return unqueued_ != none || waiting() != nullptr; },
                                   step_cost,
                                   [this] { unqueued_ != none ? enqueue() : pass(*waiting()); });
    }

private:
    /// Linked through `next_end_`, which an end has no other use for once it is queued.
    struct Queue {
        int head = none;
        int tail = none;
    };

    /// On a tidy layout only a shortcut can be walled up neatly, so only shortcuts may close loops.
    [[nodiscard]] int rank_of(const Gate& gate) const {
        if (gate.secret && !tidy_) return 2;
        return gate.is_dug ? 1 : 0;
    }

    Queue* waiting() {
        for (Queue& queue : queues_) {
            if (queue.head != none) return &queue;
        }
        return nullptr;
    }

    void enter(int area, int gate) {
        tree_.areas[area].reached = true;
        tree_.areas[area].gate = gate;
        tree_.order[tree_.reached++] = area;
        unqueued_ = first_end_[area];
    }

    void enqueue() {
        const int end = unqueued_;
        unqueued_ = std::exchange(next_end_[end], none);
        const Gate& gate = tree_.gates[end / 2];
        if (gate.in_tree) return;
        Queue& queue = queues_[rank_of(gate)];
        (queue.head == none ? queue.head : next_end_[queue.tail]) = end;
        queue.tail = end;
    }

    void pass(Queue& queue) {
        const int end = std::exchange(queue.head, next_end_[queue.head]);
        Gate& gate = tree_.gates[end / 2];
        const int from = gate.sides[end % 2];
        const int to = gate.sides[1 - end % 2];
        if (tree_.areas[to].reached) {
            tree_.areas[from].has_loop = true;
            return;
        }
        gate.sides = {from, to};
        gate.in_tree = true;
        enter(to, end / 2);
    }

    GateTree& tree_;
    bool tidy_;
    Buffer<int> first_end_;
    Buffer<int> next_end_;
    std::array<Queue, 3> queues_{};
    int unqueued_ = none;  // The next end of the area last entered.
};

}  // namespace

Task<GateTree> GateTree::grow(Level& level) {
    GateTree tree;
    const int root = co_await find_areas_and_gates(level, tree);
    tree.order = Buffer<int>(tree.areas.size());
    TreeGrower grower(tree, level.is_tidy());
    co_await grower.grow_from(level.work, root, level.scattered(cost::neighbours));
    co_await level.work.each(tree.reached - 1, level.scattered(cost::neighbours), [&](int i) {
        const int index = tree.order[tree.reached - 1 - i];
        const Area& area = tree.areas[index];
        Area& parent = tree.areas[tree.parent_of(index)];
        parent.tiles += area.tiles;
        parent.rooms += area.rooms;
        parent.has_loop = parent.has_loop || area.has_loop;
        parent.has_goal = parent.has_goal || area.has_goal;
    });
    co_return tree;
}

Task<> hang_doors(Level& level, const GateTree& tree, std::span<const std::string_view> key_tags) {
    Work& work = level.work;
    const Tiles tiles = level.map.tiles();
    std::vector<Door>& doors = level.map.doors;
    const auto gets_new_door = [tiles](const Gate& gate) {
        return gate.has_door && tiles[gate.tile] == Tile::floor;
    };
    const int count = co_await work.count_if(tree.gates, gets_new_door);
    std::vector<Door> added;
    // The slack saves a later pass from holding two copies of a long list.
    added.reserve(count + count / 16);
    co_await work.each_of(tree.gates, cost::record, [&](const Gate& gate) {
        if (!gate.has_door || is_solid(tiles[gate.tile])) return;
        const Point position = tiles.point_of(gate.tile);
        Door& door = gets_new_door(gate) ? added.emplace_back() : level.map.door_at(position);
        door.position = position;
        door.secret = gate.secret;
        if (gate.lock != none) door.key = key_tags[static_cast<std::uint8_t>(gate.lock)];
        tiles[position] = Tile::door;
    });
    const auto walled_up = [tiles](const Door& door) { return is_solid(tiles[door.position]); };
    const auto in_order = [](const Door& a, const Door& b) {
        return reads_before(a.position, b.position);
    };
    co_await remove_if(work, doors, walled_up);
    co_await merge_into(work, doors, added, in_order);
}

}  // namespace undercroft::detail::passes
