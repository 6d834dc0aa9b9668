// Cuts every gate out of the walkable tiles, labels what is left as areas, and grows a spanning
// tree over the areas from the entrance. Sums then run back up the tree.

#include "passes/gate_tree.hpp"

#include "passes/gates.hpp"

namespace undercroft::detail::passes {
namespace {

/// Gives the entrance's area.
Task<int> find_areas_and_gates(Level& level, bool both_mouths, GateTree& tree) {
    Work& work = level.work;
    const Map& map = level.map;
    const Components parts = co_await find_gates(level, both_mouths, tree.gates);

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
    const auto add_goal = [&](Point tile) {
        const int area = parts.label_at(tile);
        if (area != none) tree.areas[area].has_goal = true;
    };
    co_await each_goal(level, add_goal);
    tree.exit_area = parts.label_at(level.exit);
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
        if (gate.sides[0] != from)
            gate.onward = gate.onward == Direction::east ? Direction::west : Direction::north;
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

/// Puts a plain door on each floor tile of the gates that have one.
Task<> list_new_doors(Level& level, const GateTree& tree) {
    Work& work = level.work;
    const Tiles tiles = level.map.tiles();
    BitPlane fresh = co_await clear_plane(work, tiles.width, tiles.height);
    int count = 0;
    co_await work.each_of(tree.gates, cost::neighbours, [&](const Gate& gate) {
        if (!gate.has_door || tiles[gate.tile] != Tile::floor) return;
        for (const Point tile : tiles_of(level, gate)) fresh.set(tile);
        count += gate.width;
    });
    std::vector<Door> added;
    // The slack saves a later pass from holding two copies of a long list.
    added.reserve(count + count / 16);
    const auto all = [&fresh](int y, int word) { return fresh.row(y)[word]; };
    co_await fresh.each_tile(work, all, cost::record, [&](Point tile) {
        tiles[tile] = Tile::door;
        added.emplace_back().position = tile;
    });
    const auto in_order = [](const Door& a, const Door& b) {
        return reads_before(a.position, b.position);
    };
    co_await merge_into(work, level.map.doors, added, in_order);
}

}  // namespace

Task<GateTree> GateTree::grow(Level& level, bool both_mouths) {
    GateTree tree;
    const int root = co_await find_areas_and_gates(level, both_mouths, tree);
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
    co_await remove_if(work, level.map.doors,
                       [tiles](const Door& door) { return is_solid(tiles[door.position]); });
    co_await list_new_doors(level, tree);
    int groups = 0;
    co_await work.each_of(level.map.doors, cost::entry, [&](const Door& door) {
        groups = std::max(groups, door.group.value_or(-1) + 1);
    });

    co_await work.each_of(tree.gates, cost::lookup, [&](const Gate& gate) {
        const bool plain = !gate.secret && gate.lock == none && gate.width == 1;
        if (plain || tiles[gate.tile] != Tile::door) return;
        std::optional<int> group = level.map.door_at(tiles.point_of(gate.tile)).group;
        if (gate.width > 1 && !group) group = groups++;
        for (const Point tile : tiles_of(level, gate)) {
            Door& door = level.map.door_at(tile);
            door.secret = gate.secret;
            door.group = group;
            if (gate.lock != none) door.key = key_tags[static_cast<std::uint8_t>(gate.lock)];
        }
    });
}

}  // namespace undercroft::detail::passes
