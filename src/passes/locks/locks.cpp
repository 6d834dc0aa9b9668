// `locks`: cuts the critical path at a few gates, which parts the level into zones. A loop past a
// cut is locked too or walled up, and each key goes in a zone before its lock.

#include "core/shuffled.hpp"
#include "passes/locks/critical_path.hpp"
#include "passes/locks/keys.hpp"
#include "passes/pass.hpp"
#include "text/errors.hpp"

namespace undercroft::detail {
namespace passes {
namespace {

// What a loop past a lock costs `choose_cuts`: it gets a door of that colour, or is walled up.
constexpr int penalty_for_extra_door = 15;
constexpr int penalty_for_lost_loop = 45;

/// The kind of key of each lock that is asked for, in order.
struct LockOrder {
    std::vector<Keys> kinds;

    void add(const Locks& options) {
        kinds.insert(kinds.end(), static_cast<std::size_t>(options.count), options.keys);
    }

    [[nodiscard]] int count() const { return static_cast<int>(kinds.size()); }
    [[nodiscard]] int small() const {
        return static_cast<int>(std::count(kinds.begin(), kinds.end(), Keys::small));
    }

    /// Whether a key with this tag would open one of the locks.
    [[nodiscard]] bool uses(std::string_view tag) const {
        const auto colours = key_colors.begin() + (count() - small());
        return tag == small_key ? small() > 0
                                : std::find(key_colors.begin(), colours, tag) != colours;
    }
};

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

/// In the order that `choose_key_tiles` asks for. Vaults take the last of the small locks.
std::vector<PlannedLock> plan_locks(const GateTree& tree, const CriticalPath& path, LockOrder order,
                                    const std::vector<int>& cuts, const std::vector<int>& vaults) {
    for (std::size_t i = 0; i < vaults.size(); ++i) {
        order.kinds.erase(std::find(order.kinds.rbegin(), order.kinds.rend(), Keys::small).base() -
                          1);
    }
    std::vector<PlannedLock> locks;
    std::size_t colours = 0;
    for (int zone = 0; zone <= std::ssize(cuts); ++zone) {
        for (const int gate : vaults) {
            const int stop = path.places[tree.gates[gate].sides[1]].stop;
            if (std::lower_bound(cuts.begin(), cuts.end(), stop) - cuts.begin() != zone) continue;
            locks.push_back({gate, zone, false, small_key});
        }
        const auto cut = static_cast<std::size_t>(zone);
        if (cut == cuts.size()) break;
        const bool small = order.kinds[cut] == Keys::small;
        locks.push_back(
            {path.stops[cuts[cut]].gate, zone, true, small ? small_key : key_colors[colours++]});
    }
    return locks;
}

/// Puts each lock on its gate. A loop past one coloured lock gets that lock too. A loop past a
/// small lock, or past several, must go: their gates' tiles are what it gives.
Task<std::vector<int>> lock_gates(Work& work, GateTree& tree, const CriticalPath& path,
                                  const std::vector<int>& cuts,
                                  const std::vector<PlannedLock>& locks) {
    std::vector<int> ways_on;  // The lock that leads out of each zone.
    const auto lock_up = [](Gate& gate, int lock) {
        gate.has_door = true;
        gate.lock = static_cast<std::int8_t>(lock);
    };
    for (std::size_t lock = 0; lock < locks.size(); ++lock) {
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
            walled.push_back(gate.tile);
        }
    });
    co_return walled;
}

/// Where there are rooms, the corridor goes too, as far as it would end in nothing.
Task<> wall_up_loop(Level& level, Point gate) {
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

Task<Result<void>> place_locks(Level& level, Random random, const LockOrder& order) {
    Work& work = level.work;
    co_await level.draft.enter(Stage::place_locks);
    if (order.count() == 0) co_return Result<void>{};

    GateTree tree = co_await GateTree::grow(level);
    if (!tree.areas[tree.exit_area].reached) co_return no_space_for_locks(level, order);
    CriticalPath path = co_await CriticalPath::trace(level, tree);
    // A third of the small locks guard side rooms, and more if the path is short, but never all.
    const int spare = std::clamp(order.count() - path.gate_count(), order.small() / 3,
                                 std::max(order.small() - 1, 0));
    const std::vector<int> vaults = co_await choose_vaults(level, random, tree, path, spare);
    const int on_path = order.count() - static_cast<int>(vaults.size());
    level.draft.achieved = std::min(path.gate_count(), on_path - 1) + std::ssize(vaults);
    if (on_path > path.gate_count()) co_return no_space_for_locks(level, order);

    for (const int gate : vaults) co_await path.lock_side_room(work, tree.gates[gate].sides[1]);
    const int loop_penalty = order.small() > 0 ? penalty_for_lost_loop : penalty_for_extra_door;
    const std::vector<int> cuts = co_await path.choose_cuts(
        work, random, tree, on_path, loop_penalty, level.is_drawn(level.exit));
    const std::vector<PlannedLock> locks = plan_locks(tree, path, order, cuts, vaults);
    const std::vector<int> walled = co_await lock_gates(work, tree, path, cuts, locks);
    // Only the gates are of use from here on, and choosing tiles for keys takes the most memory.
    path = CriticalPath();
    tree.areas = Buffer<Area>();
    const std::vector<Point> keys = co_await choose_key_tiles(level, random, tree, locks, walled);
    if (keys.empty()) co_return no_space_for_locks(level, order);

    std::vector<std::string_view> tags;
    co_await reserve_more(work, level.map.markers, locks.size());
    for (std::size_t i = 0; i < locks.size(); ++i) {
        tags.push_back(locks[i].tag);
        level.draft.claims.needed_keys.emplace_back(locks[i].tag);
        level.mark(keys[i], key_kind, locks[i].tag);
    }
    for (const int tile : walled) co_await wall_up_loop(level, level.map.tiles().point_of(tile));
    co_await hang_doors(level, tree, tags);
    co_return Result<void>{};
}

class LocksAlgorithm final : public PassAlgorithm {
public:
    explicit LocksAlgorithm(const Locks& options) { order_.add(options); }

    /// Locks that were planned apart could strand the player, so the first pass places them all.
    bool absorb(const Pass& next) override {
        const Locks* more = std::get_if<Locks>(&next);
        if (more != nullptr) order_.add(*more);
        return more != nullptr;
    }

    [[nodiscard]] Aspects changes() const override {
        return aspect::ground | aspect::doors | aspect::keys;
    }

    [[nodiscard]] Result<void> check(const Recipe& /*recipe*/,
                                     const Traits& traits) const override {
        if (order_.count() > std::ssize(key_colors)) {
            return bad_input("count", "the passes ask for " + std::to_string(order_.count()) +
                                          " locks in all; the limit is " +
                                          std::to_string(key_colors.size()));
        }
        for (const Traits::Key& key : traits.keys) {
            if (!order_.uses(key.tag)) continue;
            return bad_input("keys", key.placed_by + " places a key with the tag \"" +
                                         std::string(key.tag) +
                                         "\", which would open a lock early; give it another tag");
        }
        return {};
    }

    Task<Result<void>> apply(Level& level, Random random) const override {
        return place_locks(level, random, order_);
    }

private:
    LockOrder order_;
};

}  // namespace
}  // namespace passes

std::unique_ptr<PassAlgorithm> algorithm_of(const Locks& options) {
    return std::make_unique<passes::LocksAlgorithm>(options);
}

}  // namespace undercroft::detail
