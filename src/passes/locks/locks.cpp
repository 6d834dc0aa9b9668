// `locks`: cuts the critical path at a few gates, which parts the level into zones. A loop past a
// cut is locked too or walled up, and each key goes in a zone before its lock.

#include "core/shuffled.hpp"
#include "passes/locks/carried.hpp"
#include "passes/locks/critical_path.hpp"
#include "passes/locks/keys.hpp"
#include "passes/locks/lock_order.hpp"
#include "passes/locks/narrowing.hpp"
#include "passes/pass.hpp"
#include "text/errors.hpp"

namespace undercroft::detail {
namespace passes {
namespace {

// What a loop past a lock costs `choose_cuts`: it gets a door of that colour, or is walled up.
constexpr int penalty_for_extra_door = 15;
constexpr int penalty_for_lost_loop = 45;

/// Of the floor, in version 2 with two locks or more on the way: 70%, less a margin for the doors.
constexpr Share largest_zone_share(0.69);

Error no_space_for_locks(const Level& level, const LockOrder& order) {
    const std::string locks =
        std::to_string(order.count()) + (order.count() == 1 ? " lock" : " locks");
    return unsatisfiable(
        "count", "the way to the exit has too few narrow places for " + locks + " (at most " +
                     std::to_string(level.draft.achieved) +
                     " would fit); lower count, raise the size, or choose a layout with more "
                     "doorways, such as halls");
}

/// Up to `wanted` gates off the path, each the only way into a last room or dead end.
Task<std::vector<int>> choose_vaults(Level& level, Random& random, const GateTree& tree,
                                     const CriticalPath& path, int wanted) {
    std::vector<int> vaults;
    if (wanted == 0) co_return vaults;
    Buffer<bool> leads_on = co_await filled<bool>(level.work, tree.areas.size(), false);
    co_await level.work.each(tree.reached - 1,
                             [&](int i) { leads_on[tree.parent_of(tree.order[i + 1])] = true; });
    Shuffled order(tree.reached - 1, random);
    const auto try_next = [&] {
        const int index = tree.order[order.deal() + 1];
        const Area& area = tree.areas[index];
        if (!leads_on[index] && !area.has_loop && !area.has_goal && !path.places[index].hidden &&
            (area.is_room || !level.has_rooms())) {
            vaults.push_back(area.gate);
        }
    };
    co_await level.work.repeat_while([&] { return std::ssize(vaults) < wanted && !order.empty(); },
                                     cost::lookup, try_next);
    co_return vaults;
}

/// The colours, in order, less those that the user's map has a key or a lock of.
std::vector<std::string_view> unused_colors(const Traits& traits) {
    std::vector<std::string_view> colors(key_colors.begin(), key_colors.end());
    if (!traits.is_given) return colors;
    for (const Traits::Key& key : traits.keys) std::erase(colors, key.tag);
    return colors;
}

/// In the order that `choose_key_tiles` asks for. The vaults that were asked for come first in
/// `vaults`, and any others take the last of the small locks.
std::vector<PlannedLock> plan_locks(const GateTree& tree, const CriticalPath& path, LockOrder order,
                                    const std::vector<int>& cuts, const std::vector<int>& vaults,
                                    const std::vector<std::string_view>& unused) {
    for (std::size_t i = order.vaults.size(); i < vaults.size(); ++i) {
        order.kinds.erase(std::find(order.kinds.rbegin(), order.kinds.rend(), Keys::small).base() -
                          1);
    }
    std::vector<PlannedLock> locks;
    std::size_t colors = 0;
    const auto tag_of = [&](Keys kind) {
        return kind == Keys::small ? small_key : unused[colors++];
    };
    for (int zone = 0; zone <= std::ssize(cuts); ++zone) {
        for (std::size_t i = 0; i < vaults.size(); ++i) {
            const int stop = path.places[tree.gates[vaults[i]].sides[1]].stop;
            if (std::lower_bound(cuts.begin(), cuts.end(), stop) - cuts.begin() != zone) continue;
            const bool asked = i < order.vaults.size();
            locks.push_back(
                {vaults[i], zone, false, tag_of(asked ? order.vaults[i] : Keys::small), asked});
        }
        if (zone == std::ssize(cuts)) break;
        const auto borrowed = zone - (std::ssize(cuts) - std::ssize(order.brought));
        const std::string_view tag =
            borrowed < 0 ? tag_of(order.kinds[zone]) : order.brought[borrowed];
        locks.push_back({path.stops[cuts[zone]].gate, zone, true, tag, false, borrowed < 0});
    }
    for (const std::string_view tag : order.left)
        locks.push_back({none, static_cast<int>(cuts.size()), false, tag});
    return locks;
}

/// Puts each lock on its gate. A loop past one coloured lock gets that lock too. A loop past a
/// small lock, or past several, must go: their gates are what it gives.
Task<std::vector<int>> lock_gates(Work& work, GateTree& tree, const CriticalPath& path,
                                  const std::vector<int>& cuts,
                                  const std::vector<PlannedLock>& locks) {
    std::vector<int> ways_on;  // The lock that leads out of each zone.
    const auto lock_up = [](Gate& gate, int lock) {
        gate.has_door = true;
        gate.lock = static_cast<std::int8_t>(lock);
    };
    for (std::size_t lock = 0; lock < locks.size(); ++lock) {
        if (locks[lock].gate == none) continue;
        lock_up(tree.gates[locks[lock].gate], static_cast<int>(lock));
        if (locks[lock].guards_exit) ways_on.push_back(static_cast<int>(lock));
    }
    std::vector<int> walled;
    walled.reserve(tree.gates.size() + 1 - static_cast<std::size_t>(tree.reached));
    const auto zone_of = [&](int area) {
        return static_cast<std::size_t>(
            std::lower_bound(cuts.begin(), cuts.end(), path.places[area].stop) - cuts.begin());
    };
    co_await work.each_of(tree.gates, cost::neighbours, [&](Gate& gate) {
        if (gate.in_tree) return;
        const std::array zones{zone_of(gate.sides[0]), zone_of(gate.sides[1])};
        const auto [nearer, farther] = std::minmax(zones[0], zones[1]);
        if (nearer == farther) return;
        const int lock = ways_on[nearer];
        if (farther == nearer + 1 && locks[static_cast<std::size_t>(lock)].tag != small_key) {
            lock_up(gate, lock);
        } else {
            walled.push_back(static_cast<int>(&gate - tree.gates.data()));
        }
    });
    co_return walled;
}

/// Only shortcuts go from a designer's graph, and only they can go tidily if they are wide.
bool can_wall_up(const Level& level, const Gate& gate) {
    return gate.is_dug || (gate.width == 1 && !level.draft.traits.exact_graph);
}

void wall_up_wide_shortcut(Level& level, TileLine line) {
    const Point onward{line.step.y, line.step.x};
    while (level.dug.test(line.at - onward)) line.at = line.at - onward;
    for (; level.dug.test(line.at); line.at = line.at + onward) {
        for (const Point tile : line) level.wall_up(tile);
        level.work.charge(cost::lookup);
    }
}

/// Where there are rooms, the corridor goes too, as far as it would end in nothing.
Task<> wall_up_loop(Level& level, TileLine line) {
    if (line.count > 1) co_return wall_up_wide_shortcut(level, line);
    const Point gate = line.at;
    level.wall_up(gate);
    if (!level.has_rooms()) co_return;
    for (const Point first_step : directions) {
        Point at = gate + first_step;
        const auto is_stub = [&] {
            return level.walkable.test(at) && level.open_sides(at) == 1 &&
                   level.room_at(at) == no_room && !level.occupied.test(at);
        };
        const auto fill = [&] {
            level.wall_up(at);
            at = at + *std::find_if(directions.begin(), directions.end(),
                                    [&](Point step) { return level.walkable.test(at + step); });
        };
        co_await level.work.repeat_while(is_stub, cost::neighbours, fill);
    }
}

/// The locks, the loops that must go for them, and the tiles of their keys.
struct LockPlan {
    GateTree tree;
    std::vector<PlannedLock> locks{};
    std::vector<int> walled{};
    std::vector<Point> keys{};
    bool is_narrowed = false;

    [[nodiscard]] bool builds_walls() const { return is_narrowed || !walled.empty(); }
};

/// Changes nothing.
Task<Result<LockPlan>> plan(Level& level, Random& random, const LockOrder& order) {
    Work& work = level.work;
    GateTree tree = co_await GateTree::grow(level);
    if (!tree.areas[tree.exit_area].reached) co_return no_space_for_locks(level, order);
    CriticalPath path = co_await CriticalPath::trace(level, tree);
    // A third of the small locks guard side rooms, and more if the path is short, but never all.
    const auto asked = static_cast<int>(order.vaults.size());
    const int spare = std::clamp(order.count() - asked - path.gate_count(), order.small() / 3,
                                 std::max(order.small() - 1, 0));
    const std::vector<int> vaults =
        co_await choose_vaults(level, random, tree, path, asked + spare);
    if (std::ssize(vaults) < asked) {
        level.draft.achieved = std::ssize(vaults);
        co_return unsatisfiable("vaults", "only " + std::to_string(vaults.size()) + " of " +
                                              std::to_string(asked) +
                                              " side rooms have a single way in; lower vaults, dig "
                                              "fewer shortcuts, or raise the size");
    }
    const int on_path = order.count() - static_cast<int>(vaults.size());
    level.draft.achieved = std::min(path.gate_count(), on_path - 1) + std::ssize(vaults);
    if (on_path > path.gate_count()) co_return no_space_for_locks(level, order);

    for (const int gate : vaults) co_await path.lock_side_room(work, tree.gates[gate].sides[1]);
    // The designer's own locks and links already say how large the zones are.
    const bool balanced = order.version >= 2 && on_path >= 2 && !level.draft.traits.exact_graph;
    const CriticalPath::Taste taste{
        order.small() > 0 ? penalty_for_lost_loop : penalty_for_extra_door,
        level.is_drawn(level.exit),
        balanced ? largest_zone_share.of(tree.root().tiles) : tree.root().tiles};
    const std::vector<int> cuts = co_await path.choose_cuts(work, random, tree, on_path, taste);
    if (path.largest_zone(cuts) > taste.largest_zone) {
        level.draft.achieved = order.count();
        co_return unsatisfiable("version",
                                "one zone would hold over 70% of the floor, as too little lies "
                                "along the way to the exit; use version 1, or raise the size");
    }
    LockPlan made{.tree = std::move(tree)};
    made.locks =
        plan_locks(made.tree, path, order, cuts, vaults, unused_colors(level.draft.traits));
    made.walled = co_await lock_gates(work, made.tree, path, cuts, made.locks);
    const int kept = co_await work.count_if(
        made.walled, [&](int gate) { return !can_wall_up(level, made.tree.gates[gate]); });
    if (kept > 0) co_return no_space_for_locks(level, order);
    // Only the gates are of use from here on, and choosing tiles for keys takes the most memory.
    path = CriticalPath();
    made.tree.areas = Buffer<Area>();
    made.keys = co_await choose_key_tiles(level, random, made.tree, made.locks, made.walled,
                                          order.version >= 2);
    if (made.keys.empty()) co_return no_space_for_locks(level, order);
    co_return made;
}

/// Open ground has too few gates of its own, so version 2 builds walls across it, one way and then
/// the other.
Task<Result<LockPlan>> plan_with_narrowing(Level& level, Random& random, const LockOrder& order) {
    Result<LockPlan> made = co_await plan(level, random, order);
    if (made || order.version < 2 || level.has_rooms() || level.draft.traits.lattice)
        co_return made;
    const Point apart = level.exit - level.entrance;
    const bool upright = std::abs(apart.x) >= std::abs(apart.y);
    Narrowing narrowing(level);
    for (const bool turned : {false, true}) {
        co_await narrowing.build(static_cast<int>(order.kinds.size()), upright != turned);
        made = co_await plan(level, random, order);
        if (made) {
            made->is_narrowed = true;
            break;
        }
        co_await narrowing.undo();
    }
    co_return made;
}

Task<> carry_out(Level& level, const LockPlan& made) {
    Claims& claims = level.draft.claims;
    std::vector<std::string_view> tags;
    co_await reserve_more(level.work, level.map.markers, made.locks.size());
    for (std::size_t i = 0; i < made.locks.size(); ++i) {
        const PlannedLock& lock = made.locks[i];
        tags.push_back(lock.tag);
        if (lock.gate != none)
            (lock.is_optional ? claims.other_keys : claims.needed_keys).emplace_back(lock.tag);
        if (lock.has_key) level.mark(made.keys[i], key_kind, lock.tag);
    }
    for (const int gate : made.walled) {
        const TileLine line = tiles_of(level, made.tree.gates[gate]);
        co_await wall_up_loop(level, line);
    }
    co_await hang_doors(level, made.tree, tags);
}

class LocksAlgorithm final : public PassAlgorithm {
public:
    explicit LocksAlgorithm(const Locks& options) { add(options); }

    /// Locks that were planned apart could strand the player, so the first pass places them all.
    bool absorb(const Pass& next) override {
        const Locks* more = std::get_if<Locks>(&next);
        if (more != nullptr) add(*more);
        return more != nullptr;
    }

    void declare(Traits& traits) const override {
        using Use = Traits::Key::Use;
        for (const CarriedKey* key : carried_) {
            if (key->key_depth != traits.depth && key->lock_depth != traits.depth) continue;
            traits.keys.push_back({key->tag, std::string(carried_option),
                                   key->key_depth == traits.depth ? Use::placed : Use::needed});
        }
    }

    [[nodiscard]] Aspects changes() const override {
        return aspect::ground | aspect::doors | aspect::keys;
    }

    [[nodiscard]] Result<void> check(const Recipe& /*recipe*/,
                                     const Traits& traits) const override {
        if (traits.is_chunk)
            return bad_input("kind",
                             "a chunk has no exit to lock, and its neighbours lead round any lock");
        if (!fault_) return fault_;
        if (auto ok = check_carried(carried_, traits); !ok) return ok;
        if (order_.count() > std::ssize(key_colors)) {
            return bad_input("count", "the passes ask for " + std::to_string(order_.count()) +
                                          " locks in all; the limit is " +
                                          std::to_string(key_colors.size()));
        }
        const std::vector<std::string_view> unused = unused_colors(traits);
        if (order_.count() > std::ssize(unused)) {
            return bad_input("count", "the map's own keys leave colours for only " +
                                          std::to_string(unused.size()) + " more locks");
        }
        for (const Traits::Key& key : traits.keys) {
            if (traits.is_given || !order_.uses(key.tag)) continue;
            return bad_input("keys", key.placed_by + " places a key with the tag \"" +
                                         std::string(key.tag) +
                                         "\", which would open a lock early; give it another tag");
        }
        return {};
    }

    Task<Result<void>> apply(Level& level, Random random) const override {
        co_await level.draft.enter(Stage::place_locks);
        LockOrder order = order_;
        for (const CarriedKey* key : carried_) order.carry(*key, level.draft.traits.depth);
        if (order.count() == 0 && order.left.empty()) co_return Result<void>{};
        const Result<LockPlan> made = co_await plan_with_narrowing(level, random, order);
        if (!made) co_return made.error();
        co_await carry_out(level, *made);
        if (level.draft.traits.exact_graph) {
            level.draft.if_unproven = unsatisfiable(
                "passes",
                "no place was found for the locks of the locks pass that suits the layout's own "
                "locks and one-way doors; lower count, or put the locks in the layout");
        } else if (made->builds_walls() && has_crossings(level.map)) {
            // A new wall can leave the crossing as the only way to its own key.
            level.draft.if_unproven = unsatisfiable(
                "passes",
                "no place was found for the locks of the locks pass that suits the terrain which "
                "needs a key; lower count, or raise the size");
        }
        co_return Result<void>{};
    }

private:
    void add(const Locks& options) {
        const Result<void> fits = check_range("vaults", options.vaults, 0, options.count);
        if (fits) order_.add(options);
        if (!fits) fault_ = fits;
        for (const CarriedKey& key : options.carried) carried_.push_back(&key);
    }

    LockOrder order_;
    std::vector<const CarriedKey*> carried_;
    Result<void> fault_;
};

}  // namespace
}  // namespace passes

std::unique_ptr<PassAlgorithm> algorithm_of(const Locks& options) {
    return std::make_unique<passes::LocksAlgorithm>(options);
}

}  // namespace undercroft::detail
