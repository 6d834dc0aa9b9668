#include "passes/gate_tree.hpp"

#include <bit>

#include "algorithms/components.hpp"

namespace undercroft::detail::passes {
namespace {

/// The walkable tiles of a word with walls on two opposite sides and none on the others.
Word throats_in(const BitPlane& walkable, int y, int word) {
    const auto [here, north, east, south, west] = Neighbours(walkable, y, word);
    return here & ~(north ^ south) & ~(east ^ west) & (north ^ east);
}

/// A step along a throat.
Point way_through(const Level& level, Point throat) {
    return level.walkable.test(throat + Point{1, 0}) ? Point{1, 0} : Point{0, 1};
}

/// Where there are no rooms, a doorway is where a passage meets a junction or an open space.
bool is_doorway(const Level& level, Point throat) {
    if (level.has_rooms()) return level.is_threshold(throat);
    const Point step = way_through(level, throat);
    return level.open_sides(throat + step) > 2 || level.open_sides(throat - step) > 2;
}

/// A shortcut's first tile, unless the next is a doorway, which it must not crowd out.
bool is_shortcut_mouth(const Level& level, Point throat) {
    const Point step = way_through(level, throat);
    if (!level.dug.test(throat) || level.dug.test(throat - step)) return false;
    return !level.dug.test(throat + step) || !is_doorway(level, throat + step);
}

bool touches_any(const BitPlane& plane, Point p) {
    return std::any_of(directions.begin(), directions.end(), [&plane, p](Point step) {
        return plane.test(p + step) || plane.test(p + step + Point{-step.y, step.x});
    });
}

/// Clears the gates' bits in `open`, a copy of the walkable plane, and counts them.
Task<int> cut_out_gates(Level& level, BitPlane& open) {
    const std::vector<Door>& doors = level.map.doors;
    BitPlane claimed(open.width(), open.height());
    co_await claimed.clear(level.work);
    co_await level.work.each(doors.size(), [&](std::size_t i) { claimed.set(doors[i].position); });
    int count = 0;
    co_await open.each_word(level.work, [&](int y, int word) {
        open.row(y)[word] = level.walkable.row(y)[word];
        int cost = 2;
        Word rest = throats_in(level.walkable, y, word) & ~level.occupied.row(y)[word];
        for (; rest != 0; rest &= rest - 1, cost += 5) {
            const Point p{word * word_bits + std::countr_zero(rest), y};
            const bool suits =
                claimed.test(p) || is_doorway(level, p) || is_shortcut_mouth(level, p);
            if (!suits || !level.interior().contains(p) || touches_any(claimed, p)) continue;
            claimed.set(p);
            open.reset(p);
            ++count;
        }
        return cost;
    });
    co_return count;
}

Task<> describe_gates(Level& level, const BitPlane& open, const Components& parts, GateTree& tree) {
    const Tiles tiles = level.map.tiles();
    co_await open.each_word(level.work, [&, count = 0](int y, int word) mutable {
        int cost = 1;
        Word rest = level.walkable.row(y)[word] & ~open.row(y)[word];
        for (; rest != 0; rest &= rest - 1, cost += 20) {
            const Point p{word * word_bits + std::countr_zero(rest), y};
            const Point step = way_through(level, p);
            tree.gates[count++] = {.tile = tiles.index_of(p),
                                   .sides = {parts.label_at(p - step), parts.label_at(p + step)},
                                   .is_doorway = is_doorway(level, p),
                                   .is_dug = level.dug.test(p),
                                   .in_tree = false,
                                   .has_door = tiles[p] == Tile::door,
                                   .secret = false,
                                   .lock = none};
        }
        return cost;
    });
    const std::vector<Door>& doors = level.map.doors;
    int gate = 0;
    std::size_t door = 0;
    const auto match_next = [&] {
        const int tile = tiles.index_of(doors[door].position);
        if (tree.gates[gate].tile == tile) tree.gates[gate].secret = doors[door].secret;
        if (tree.gates[gate].tile < tile) {
            ++gate;
        } else {
            ++door;
        }
    };
    co_await level.work.repeat_while(
        [&] { return gate < tree.gate_count() && door < doors.size(); }, match_next);
}

/// Gives the entrance's area.
Task<int> find_areas_and_gates(Level& level, GateTree& tree) {
    Work& work = level.work;
    const Map& map = level.map;
    BitPlane open(map.width, map.height);
    co_await open.clear(work);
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
    co_await work.each(map.rooms.size(), [&](std::size_t room) {
        const int area = parts.label_at(map.rooms[room].center);
        if (area != none) {
            ++tree.areas[area].rooms;
            tree.areas[area].is_room = true;
        }
        return level.scattered(16);
    });
    co_await work.each(map.markers.size(), [&](std::size_t i) {
        const Marker& marker = map.markers[i];
        if (marker.kind == key_kind) tree.areas[parts.label_at(marker.position)].has_goal = true;
        return 4;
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
                                   [this, step_cost] {
                                       unqueued_ != none ? enqueue() : pass(*waiting());
                                       return step_cost;
                                   });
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
    co_await grower.grow_from(level.work, root, level.scattered(4));
    co_await level.work.each(tree.reached - 1, [&](int i) {
        const int index = tree.order[tree.reached - 1 - i];
        const Area& area = tree.areas[index];
        Area& parent = tree.areas[tree.parent_of(index)];
        parent.tiles += area.tiles;
        parent.rooms += area.rooms;
        parent.has_loop = parent.has_loop || area.has_loop;
        parent.has_goal = parent.has_goal || area.has_goal;
        return level.scattered(4);
    });
    co_return tree;
}

Task<> hang_doors(Level& level, const GateTree& tree, std::span<const std::string_view> key_tags) {
    Work& work = level.work;
    const Tiles tiles = level.map.tiles();
    std::vector<Door>& doors = level.map.doors;
    std::size_t kept = 0;
    co_await work.each(doors.size(), [&](std::size_t i) {
        if (tiles[doors[i].position] == Tile::door) std::swap(doors[kept++], doors[i]);
        return 6;
    });
    std::size_t total = kept;
    co_await work.each(tree.gate_count(), [&](int i) {
        if (tree.gates[i].has_door && tiles[tree.gates[i].tile] == Tile::floor) ++total;
        return 2;
    });
    // The slack saves `locks` from holding two copies of a long list.
    if (total > doors.capacity())
        co_await make_room(work, doors, total + total / 16 - doors.size());
    co_await work.repeat_while(
        [&] { return doors.size() != total; },
        [&] {
            doors.resize(doors.size() < total ? doors.size() + 1 : doors.size() - 1);
            return 8;
        });

    // Merging from the back never overwrites a door that has yet to move.
    int gates = tree.gate_count();
    const auto merge_next = [&] {
        const Gate& gate = tree.gates[gates - 1];
        const int old_tile = kept > 0 ? tiles.index_of(doors[kept - 1].position) : none;
        if (old_tile >= gate.tile) std::swap(doors[--total], doors[--kept]);
        if (old_tile > gate.tile) return 8;
        --gates;
        if (!gate.has_door || tiles[gate.tile] == Tile::wall) return 2;
        if (old_tile < gate.tile) --total;
        tiles[gate.tile] = Tile::door;
        doors[total].position = tiles.point_of(gate.tile);
        doors[total].secret = gate.secret;
        doors[total].key = gate.lock == none ? "" : key_tags[static_cast<std::uint8_t>(gate.lock)];
        return 12;
    };
    co_await work.repeat_while([&gates] { return gates > 0; }, merge_next);
}

}  // namespace undercroft::detail::passes
