#include "passes/keys.hpp"
#include "passes/passes.hpp"
#include "passes/route.hpp"
#include "passes/shuffled.hpp"
#include "text/errors.hpp"

namespace undercroft::detail::passes {
namespace {

// What a loop past a lock costs `choose_cuts`: it gets a door of that colour, or is walled up.
constexpr int cost_of_extra_door = 15;
constexpr int cost_of_lost_loop = 45;

/// What all the recipe's `locks` passes ask for. The first of them places it all, since locks that
/// were planned apart could strand the player.
struct LockOrder {
    const Locks* first = nullptr;
    std::vector<Keys> kinds;

    explicit LockOrder(const Recipe& recipe) {
        for (const Pass& pass : recipe.passes) {
            const Locks* locks = std::get_if<Locks>(&pass);
            if (locks == nullptr) continue;
            if (first == nullptr) first = locks;
            kinds.insert(kinds.end(), static_cast<std::size_t>(locks->count), locks->keys);
        }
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

Error no_space_for_locks(int count) {
    return unsatisfiable("count", "the way to the exit has too few narrow places for " +
                                      std::to_string(count) + (count == 1 ? " lock" : " locks") +
                                      "; lower count, raise the size, or choose a layout with more "
                                      "doorways, such as halls");
}

/// Up to `wanted` gates off the route, each the only way into a last room or dead end.
Task<std::vector<int>> choose_vaults(Level& level, Random& random, const GateTree& tree,
                                     const Route& route, int wanted) {
    std::vector<int> vaults;
    if (wanted == 0) co_return vaults;
    Buffer<bool> leads_on(tree.areas.size());
    co_await level.work.fill(leads_on.span(), false);
    co_await level.work.each(tree.reached - 1,
                             [&](int i) { leads_on[tree.parent_of(tree.order[i + 1])] = true; });
    Shuffled order(tree.reached - 1, random);
    const auto try_next = [&] {
        const int index = tree.order[order.deal() + 1];
        const Area& area = tree.areas[index];
        if (!leads_on[index] && !area.has_loop && !area.has_goal && !route.places[index].hidden &&
            (area.is_room || !level.has_rooms())) {
            vaults.push_back(area.gate);
        }
        return 6;
    };
    co_await level.work.repeat_while([&] { return std::ssize(vaults) < wanted && !order.empty(); },
                                     try_next);
    co_return vaults;
}

/// In the order that `choose_key_tiles` asks for. Vaults take the last of the small locks.
std::vector<PlannedLock> plan_locks(const GateTree& tree, const Route& route, LockOrder order,
                                    const std::vector<int>& cuts, const std::vector<int>& vaults) {
    for (std::size_t i = 0; i < vaults.size(); ++i) {
        order.kinds.erase(std::find(order.kinds.rbegin(), order.kinds.rend(), Keys::small).base() -
                          1);
    }
    std::vector<PlannedLock> locks;
    std::size_t colours = 0;
    for (int zone = 0; zone <= std::ssize(cuts); ++zone) {
        for (const int gate : vaults) {
            const int stop = route.places[tree.gates[gate].sides[1]].stop;
            if (std::lower_bound(cuts.begin(), cuts.end(), stop) - cuts.begin() != zone) continue;
            locks.push_back({gate, zone, false, small_key});
        }
        const auto cut = static_cast<std::size_t>(zone);
        if (cut == cuts.size()) break;
        const bool small = order.kinds[cut] == Keys::small;
        locks.push_back(
            {route.stops[cuts[cut]].gate, zone, true, small ? small_key : key_colors[colours++]});
    }
    return locks;
}

/// Puts each lock on its gate. A loop past one coloured lock gets that lock too. A loop past a
/// small lock, or past several, must go: their gates' tiles are what it gives.
Task<std::vector<int>> lock_gates(Work& work, GateTree& tree, const Route& route,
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
            std::lower_bound(cuts.begin(), cuts.end(), route.places[area].stop) - cuts.begin());
    };
    co_await work.each(tree.gate_count(), [&](int i) {
        Gate& gate = tree.gates[i];
        if (gate.in_tree) return 1;
        const std::array zones{zone_of(gate.sides[0]), zone_of(gate.sides[1])};
        const auto [nearer, farther] = std::minmax(zones[0], zones[1]);
        if (nearer == farther) return 4;
        const int lock = ways_on[nearer];
        if (farther == nearer + 1 && locks[static_cast<std::size_t>(lock)].tag != small_key) {
            lock_up(gate, lock);
        } else {
            walled.push_back(gate.tile);
        }
        return 6;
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
            return 6;
        };
        co_await level.work.repeat_while(is_stub, fill);
    }
}

}  // namespace

Result<void> check_pass(const Recipe& recipe, const Locks& options) {
    const LockOrder order(recipe);
    if (order.count() > std::ssize(key_colors)) {
        return bad_input("count", "the passes ask for " + std::to_string(order.count()) +
                                      " locks in all; the limit is " +
                                      std::to_string(key_colors.size()));
    }
    if (&options != order.first) return {};
    const auto spare_key = [](const std::string& tag, const std::string& source) {
        return bad_input("keys", source + " places a key with the tag \"" + tag +
                                     "\", which would open a lock early; give it another tag");
    };
    if (const Halls* halls = std::get_if<Halls>(&recipe.layout)) {
        for (const Prefab& prefab : halls->prefabs) {
            for (const LegendEntry& entry : prefab.legend) {
                if (entry.kind != key_kind || !order.uses(entry.tag)) continue;
                return spare_key(entry.tag, "drawn room \"" + prefab.name + "\"");
            }
        }
    }
    for (const Pass& pass : recipe.passes) {
        const Populate* populate = std::get_if<Populate>(&pass);
        if (populate == nullptr) continue;
        for (const Spawn& row : populate->table) {
            if (row.kind == key_kind && order.uses(row.tag)) return spare_key(row.tag, "populate");
        }
    }
    return {};
}

Task<Result<void>> apply(Level& level, Random random, const Locks& options) {
    Work& work = level.work;
    co_await level.draft.enter(Stage::place_locks);
    const LockOrder order(level.draft.recipe);
    if (&options != order.first || order.count() == 0) co_return Result<void>{};

    GateTree tree = co_await GateTree::grow(level);
    if (!tree.areas[tree.exit_area].reached) co_return no_space_for_locks(order.count());
    Route route = co_await Route::trace(level, tree);
    // A third of the small locks guard side rooms, and more if the route is short, but never all.
    const int spare = std::clamp(order.count() - route.gate_count(), order.small() / 3,
                                 std::max(order.small() - 1, 0));
    const std::vector<int> vaults = co_await choose_vaults(level, random, tree, route, spare);
    const int on_route = order.count() - static_cast<int>(vaults.size());
    if (on_route > route.gate_count()) co_return no_space_for_locks(order.count());

    for (const int gate : vaults) co_await route.lock_side_room(work, tree.gates[gate].sides[1]);
    const int loop_cost = order.small() > 0 ? cost_of_lost_loop : cost_of_extra_door;
    const std::vector<int> cuts = co_await route.choose_cuts(work, random, tree, on_route,
                                                             loop_cost, level.is_drawn(level.exit));
    const std::vector<PlannedLock> locks = plan_locks(tree, route, order, cuts, vaults);
    const std::vector<int> walled = co_await lock_gates(work, tree, route, cuts, locks);
    // Only the gates are of use from here on, and choosing tiles for keys takes the most memory.
    route = Route();
    tree.areas = Buffer<Area>();
    const std::vector<Point> keys = co_await choose_key_tiles(level, random, tree, locks, walled);
    if (keys.empty()) co_return no_space_for_locks(order.count());

    std::vector<std::string_view> tags;
    co_await make_room(work, level.map.markers, locks.size());
    for (std::size_t i = 0; i < locks.size(); ++i) {
        tags.push_back(locks[i].tag);
        level.draft.claims.needed_keys.emplace_back(locks[i].tag);
        level.mark(keys[i], key_kind, locks[i].tag);
    }
    for (const int tile : walled) co_await wall_up_loop(level, level.map.tiles().point_of(tile));
    co_await hang_doors(level, tree, tags);
    co_return Result<void>{};
}

}  // namespace undercroft::detail::passes
