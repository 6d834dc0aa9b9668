#include "passes/gate_tree.hpp"
#include "passes/passes.hpp"
#include "passes/shuffled.hpp"

namespace undercroft::detail::passes {
namespace {

/// Offers gates to `take` in a random order until it has taken `wanted`. Gives the shortfall.
template <class Take>
Task<int> pick_gates(Level& level, Random& random, GateTree& tree, int wanted, Take take) {
    Shuffled order(tree.gate_count(), random);
    co_await level.work.repeat_while([&] { return wanted > 0 && !order.empty(); },
                                     [&] {
                                         if (take(tree.gates[order.deal()])) --wanted;
                                         return level.scattered(8);
                                     });
    co_return wanted;
}

/// Doors that are there already count towards the share.
Task<> fill_doorways(Level& level, Random& random, GateTree& tree, Share share) {
    Work& work = level.work;
    int doorways = 0;
    int filled = 0;
    co_await work.each(tree.gate_count(), [&](int i) {
        doorways += tree.gates[i].is_doorway ? 1 : 0;
        filled += tree.gates[i].is_doorway && tree.gates[i].has_door ? 1 : 0;
    });
    // A door at each end of a very short corridor comes last.
    Buffer<bool> has_door(tree.areas.size());
    co_await work.fill(has_door.span(), false);
    const auto take_any = [](Gate& gate) {
        return gate.is_doorway && !std::exchange(gate.has_door, true);
    };
    const auto take_best = [&](Gate& gate) {
        if (has_door[gate.sides[0]] || has_door[gate.sides[1]] || !take_any(gate)) return false;
        for (const int side : gate.sides) has_door[side] = tree.areas[side].is_cramped;
        return true;
    };
    const int left =
        co_await pick_gates(level, random, tree, share.of(doorways) - filled, take_best);
    co_await pick_gates(level, random, tree, left, take_any);
}

bool may_be_secret(const GateTree& tree, const Gate& gate) {
    return gate.has_door && !gate.secret && !(gate.in_tree && tree.beyond(gate).has_goal);
}

/// A secret is best when it hides a shortcut, one room or a small pocket, and not a whole wing.
bool hides_little(const GateTree& tree, const Gate& gate) {
    if (!gate.in_tree) return true;
    const Area& hidden = tree.beyond(gate);
    return tree.root().rooms > 0 ? hidden.rooms <= 1 : hidden.tiles <= tree.root().tiles / 16;
}

Task<> hide_doors(Level& level, Random& random, GateTree& tree, Share share) {
    Work& work = level.work;
    int doors = 0;
    int secret = 0;
    co_await work.each(tree.gate_count(), [&](int i) {
        doors += tree.gates[i].has_door ? 1 : 0;
        secret += tree.gates[i].secret ? 1 : 0;
    });
    // One secret is enough for a corridor.
    Buffer<bool> has_secret(tree.areas.size());
    co_await work.fill(has_secret.span(), false);
    const auto take_best = [&](Gate& gate) {
        if (!may_be_secret(tree, gate) || !hides_little(tree, gate)) return false;
        if (has_secret[gate.sides[0]] || has_secret[gate.sides[1]]) return false;
        for (const int side : gate.sides) has_secret[side] = !tree.areas[side].is_room;
        return gate.secret = true;
    };
    const auto take_any = [&tree](Gate& gate) {
        if (!may_be_secret(tree, gate)) return false;
        return gate.secret = true;
    };
    const int left = co_await pick_gates(level, random, tree, share.of(doors) - secret, take_best);
    co_await pick_gates(level, random, tree, left, take_any);
}

}  // namespace

Task<Result<void>> apply(Level& level, Random random, const Doors& options) {
    co_await level.draft.enter(Stage::place_doors);
    GateTree tree = co_await GateTree::grow(level);
    co_await fill_doorways(level, random, tree, Share(options.share));
    co_await hide_doors(level, random, tree, Share(options.secret));
    co_await hang_doors(level, tree, {});
    co_return Result<void>{};
}

}  // namespace undercroft::detail::passes
