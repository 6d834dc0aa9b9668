#include "analysis/solver.hpp"

#include <bit>
#include <set>

#include "analysis/lock_graph.hpp"
#include "text/errors.hpp"

namespace undercroft::detail::analysis {
namespace {

using DoorOrder = std::vector<LockSet>;

struct Orders {
    bool complete = true;
    std::optional<DoorOrder> winning;    // A shortest one.
    std::optional<DoorOrder> stranding;  // A shortest one that ends with nothing left to do.
};

/// Keys are never lost, so the doors opened decide everything, whatever their order.
struct PlayerState {
    LockSet opened;
    int previous;
};

DoorOrder order_to(const std::vector<PlayerState>& states, int state) {
    DoorOrder order;
    for (; state > 0; state = states[state].previous) {
        order.push_back(states[state].opened ^ states[states[state].previous].opened);
    }
    std::reverse(order.begin(), order.end());
    return order;
}

LockSet affordable(const Reach& reach, LockSet opened, const LockList& locks) {
    return reach.small_keys > std::popcount(opened) ? reach.blocked & locks.small : 0;
}

Task<Orders> explore_orders(Work& work, LockGraph& graph, const LockList& locks) {
    Orders orders;
    std::vector<PlayerState> states(1, PlayerState{0, nowhere});
    std::set<LockSet> known;
    for (int state = 0; state < static_cast<int>(states.size()); ++state) {
        if (states.size() > max_checked_states || graph.visits() > max_checked_visits) {
            orders.complete = false;
            break;
        }
        const LockSet opened = states[state].opened;
        const Reach reach = co_await graph.reach(work, opened);
        LockSet choices = affordable(reach, opened, locks);
        if (reach.exit && !orders.winning) orders.winning = order_to(states, state);
        if (!reach.exit && choices == 0 && !orders.stranding) {
            orders.stranding = order_to(states, state);
        }
        // Once in reach, the exit stays in reach.
        if (reach.exit && graph.ever_reached_all_keys()) continue;
        for (; choices != 0; choices &= choices - 1) {
            const LockSet next = opened | lowest_lock(choices);
            if (known.insert(next).second) states.push_back({next, state});
            co_await work.spend(16);
        }
    }
    co_return orders;
}

std::string name_key(const Key& key) {
    return "the " + key.marker->tag + " key at " + point_text(key.marker->position);
}

std::string name_exit(const Map& map) {
    return "the exit at " + point_text(map.exit.value_or(Point{}));
}

Finding fault(Verdict verdict, std::string reason) { return {verdict, std::move(reason)}; }

Finding too_many_orders() {
    return fault(Verdict::undecided,
                 "there are too many ways to spend the small keys; the checker stops at " +
                     std::to_string(max_checked_states) + " sets of open doors or " +
                     std::to_string(max_checked_visits) + " visits to them");
}

/// Null if none passes the test, which takes the key's number.
template <class Test>
Task<const Key*> first_key(Work& work, const LockList& locks, Test test) {
    std::size_t key = 0;
    co_await work.repeat_while([&] { return key < locks.keys.size() && !test(key); },
                               [&key] { ++key; });
    co_return key < locks.keys.size() ? &locks.keys[key] : nullptr;
}

Task<const Key*> first_missed_key(Work& work, const LockList& locks, const LockGraph& graph) {
    return first_key(work, locks, [&graph](std::size_t i) { return !graph.ever_reached_key(i); });
}

/// A key that the player lacks even with every other lock open. Null if there is none.
Task<const Key*> key_behind_own_door(Work& work, const LockList& locks, LockGraph& graph) {
    for (LockSet rest = locks.colours; rest != 0; rest &= rest - 1) {
        const LockSet colour = lowest_lock(rest);
        const Reach reach = co_await graph.reach(work, ~colour);
        if ((reach.blocked & colour) == 0) continue;
        co_await graph.reach(work, ~LockSet{0});
        const Key* key = co_await first_key(work, locks, [&](std::size_t i) {
            return locks.keys[i].colour == colour && graph.reached_key(i);
        });
        if (key != nullptr) co_return key;
    }
    co_return nullptr;
}

/// What stops a player who has spent small keys in this order and can do no more.
Task<std::string> obstacle(Work& work, const LockList& locks, LockGraph& graph,
                           const DoorOrder& order) {
    LockSet opened = 0;
    for (const LockSet door : order) opened |= door;
    const LockSet blocked = (co_await graph.reach(work, opened)).blocked;
    // Name a door that leads to the exit by itself, if one does.
    LockSet lock = lowest_lock(blocked);
    for (LockSet rest = blocked; rest != 0; rest &= rest - 1) {
        const LockSet others = blocked & ~lowest_lock(rest);
        const Reach beyond = co_await graph.reach(work, ~others, others);
        if (!beyond.exit) continue;
        lock = lowest_lock(rest);
        break;
    }
    const std::string door = co_await name_door(work, locks, lock);
    if ((lock & locks.small) != 0) co_return "no small key is left for " + door;
    const Key* key = co_await first_key(
        work, locks, [&locks, lock](std::size_t i) { return locks.keys[i].colour == lock; });
    if (key == nullptr) co_return "the map has no key for " + door;
    co_return door + " needs " + name_key(*key) + ", which is out of reach too";
}

/// Why the exit or a key is out of reach even through secret doors. `graph` has just been explored.
Task<Finding> explain_loss(Work& work, const Map& map, const LockList& locks, LockGraph& graph,
                           const Orders& orders) {
    const Key* missed = co_await first_missed_key(work, locks, graph);
    const Reach with_all_open = co_await graph.reach(work, ~LockSet{0});
    if (!with_all_open.exit) {
        co_return fault(Verdict::exit_out_of_reach,
                        "walls cut " + name_exit(map) + " off from the entrance");
    }
    const Key* trapped = co_await key_behind_own_door(work, locks, graph);
    if (trapped != nullptr) {
        co_return fault(Verdict::key_out_of_reach, name_key(*trapped) + " is behind its own door");
    }
    if (!orders.winning && orders.stranding) {
        const std::string cause = co_await obstacle(work, locks, graph, *orders.stranding);
        co_return fault(Verdict::exit_out_of_reach, name_exit(map) + " is out of reach: " + cause);
    }
    co_return fault(Verdict::key_out_of_reach, name_key(*missed) + " is out of reach");
}

Task<Finding> explain_stranding(Work& work, const LockList& locks, const DoorOrder& order) {
    std::string reason = "a player who opens ";
    for (const LockSet lock : order) {
        const std::string door = co_await name_door(work, locks, lock);
        reason += (lock == order.front() ? "" : ", then ") + door;
    }
    co_return fault(Verdict::can_be_stranded,
                    reason + " runs out of small keys before the exit is in reach");
}

Task<bool> order_wins(Work& work, LockGraph& graph, const LockList& locks, const DoorOrder& order,
                      LockSet withheld) {
    LockSet opened = 0;
    for (const LockSet door : order) {
        const Reach reach = co_await graph.reach(work, opened, withheld);
        if ((affordable(reach, opened, locks) & door) == 0) co_return false;
        opened |= door;
    }
    const Reach reach = co_await graph.reach(work, opened, withheld);
    co_return reach.exit;
}

}  // namespace

Task<std::string> name_door(Work& work, const LockList& locks, LockSet lock) {
    std::size_t gate = 0;
    co_await work.repeat_while(
        [&] { return gate < locks.gates.size() && locks.gates[gate].lock != lock; },
        [&gate] { ++gate; });
    if (gate == locks.gates.size()) co_return "the door at the entrance";
    const Door& door = *locks.gates[gate].door;
    const std::string kind = door.key == small_key ? "locked" : door.key;
    co_return "the " + kind + " door at " + point_text(door.position);
}

Task<Finding> solve(Work& work, const Map& map, const Regions& regions) {
    const LockList& locks = regions.locks;
    if (!map.entrance || !map.exit) {
        const char* missing = map.entrance ? "exit" : map.exit ? "entrance" : "entrance or exit";
        co_return fault(Verdict::no_endpoints, std::string("the map has no ") + missing);
    }
    if (locks.count > max_checked_locks) {
        co_return fault(Verdict::undecided, "the map has " + std::to_string(locks.count) +
                                                " locks; the checker's limit is " +
                                                std::to_string(max_checked_locks));
    }

    LockGraph plain = co_await LockGraph::build(work, map, regions, Secrets::hidden);
    const Orders plain_orders = co_await explore_orders(work, plain, locks);
    if (!plain_orders.complete && !plain_orders.stranding) co_return too_many_orders();
    const bool all_in_reach = plain_orders.winning && plain.ever_reached_all_keys();
    if (all_in_reach && plain_orders.stranding) {
        co_return co_await explain_stranding(work, locks, *plain_orders.stranding);
    }
    if (!plain_orders.complete) co_return too_many_orders();

    // A secret door can do harm only by offering more ways to waste a small key.
    if (!all_in_reach || (locks.secret_doors > 0 && locks.small != 0)) {
        LockGraph full = co_await LockGraph::build(work, map, regions, Secrets::found);
        const Orders orders = co_await explore_orders(work, full, locks);
        if (!orders.complete) co_return too_many_orders();
        if (!orders.winning || !full.ever_reached_all_keys()) {
            co_return co_await explain_loss(work, map, locks, full, orders);
        }
        if (!all_in_reach) {
            const Key* missed = co_await first_missed_key(work, locks, plain);
            const std::string goal = missed != nullptr ? name_key(*missed) : name_exit(map);
            co_return fault(Verdict::secret_door_needed,
                            goal + " can be reached only through a secret door");
        }
        if (orders.stranding) co_return co_await explain_stranding(work, locks, *orders.stranding);
    }
    Finding playable;
    playable.small_doors = plain_orders.winning.value_or(DoorOrder{});
    co_return playable;
}

Task<LockSet> needed_colours(Work& work, const Map& map, const Regions& regions,
                             const Finding& finding) {
    const LockList& locks = regions.locks;
    LockGraph graph = co_await LockGraph::build(work, map, regions, Secrets::hidden);
    LockSet spare = 0;
    for (LockSet rest = locks.colours; rest != 0 && graph.visits() <= max_checked_visits;
         rest &= rest - 1) {
        const LockSet fewer = spare | lowest_lock(rest);
        const bool enough = co_await order_wins(work, graph, locks, finding.small_doors, fewer);
        if (enough) spare = fewer;
    }
    co_return locks.colours & ~spare;
}

}  // namespace undercroft::detail::analysis
