// `doors`: takes gates in a random order, the best suited first, for doors and then for secrets.
// The gate tree says what each would hide.

#include "core/shuffled.hpp"
#include "passes/doors/secrets.hpp"
#include "passes/pass.hpp"

namespace undercroft::detail {
namespace passes {
namespace {

/// Offers gates to `take` in a random order until it has taken `wanted`. It says how many it took.
/// Gives the shortfall.
template <class Take>
Task<int> pick_gates(Level& level, Random& random, GateTree& tree, int wanted, Take take) {
    Shuffled order(tree.gate_count(), random);
    co_await level.work.repeat_while(
        [&] { return wanted > 0 && !order.empty(); }, level.scattered(cost::lookup),
        [&] { wanted -= static_cast<int>(take(tree.gates[order.deal()])); });
    co_return wanted;
}

/// Doors that are there already count towards the share.
Task<> fill_doorways(Level& level, Random& random, GateTree& tree, Share share) {
    Work& work = level.work;
    const int doorways =
        co_await work.count_if(tree.gates, [](const Gate& gate) { return gate.is_doorway; });
    const int hung = co_await work.count_if(
        tree.gates, [](const Gate& gate) { return gate.is_doorway && gate.has_door; });
    // A door at each end of a very short corridor comes last.
    Buffer<bool> has_door = co_await filled<bool>(work, tree.areas.size(), false);
    const auto take_any = [](Gate& gate) {
        return gate.is_doorway && !std::exchange(gate.has_door, true);
    };
    const auto take_best = [&](Gate& gate) {
        if (has_door[gate.sides[0]] || has_door[gate.sides[1]] || !take_any(gate)) return false;
        for (const int side : gate.sides) has_door[side] = tree.areas[side].is_cramped;
        return true;
    };
    const int left = co_await pick_gates(level, random, tree, share.of(doorways) - hung, take_best);
    co_await pick_gates(level, random, tree, left, take_any);
}

/// A secret is best when it hides a shortcut, one room or a small pocket, and not a whole wing.
bool hides_little(const GateTree& tree, const Gate& gate) {
    if (!gate.in_tree) return true;
    const Area& hidden = tree.beyond(gate);
    return tree.root().rooms > 0 ? hidden.rooms <= 1 : hidden.tiles <= tree.root().tiles / 16;
}

Task<> hide_doors(Level& level, Random& random, GateTree& tree, Share share, bool no_stubs) {
    Work& work = level.work;
    const int doors =
        co_await work.count_if(tree.gates, [](const Gate& gate) { return gate.has_door; });
    const int secret =
        co_await work.count_if(tree.gates, [](const Gate& gate) { return gate.secret; });
    // One secret is enough for a corridor.
    Buffer<bool> has_secret = co_await filled<bool>(work, tree.areas.size(), false);
    Buffer<bool> vital;
    // A layout of ours closes no loop through a barrier that a secret could break.
    const bool has_given_barriers = level.draft.traits.is_given && !level.barriers.empty();
    if (has_given_barriers || has_crossings(level.map))
        vital = co_await find_vital_gates(level, tree);
    Concealment concealment(level, tree, std::move(vital));
    if (no_stubs) co_await concealment.survey();
    const auto take_any = [&](Gate& gate) {
        if (!gate.has_door || !concealment.may_hide(gate)) return 0;
        if (no_stubs) return concealment.hide(gate);
        gate.secret = true;
        return 1;
    };
    const auto take_best = [&](Gate& gate) {
        if (!hides_little(tree, gate) || has_secret[gate.sides[0]] || has_secret[gate.sides[1]])
            return 0;
        const int taken = take_any(gate);
        for (const int side : gate.sides) has_secret[side] = taken > 0 && !tree.areas[side].is_room;
        return taken;
    };
    const int left = co_await pick_gates(level, random, tree, share.of(doors) - secret, take_best);
    co_await pick_gates(level, random, tree, left, take_any);
}

class DoorsAlgorithm final : public PassAlgorithm {
public:
    explicit DoorsAlgorithm(const Doors& options) : options_(options) {}

    [[nodiscard]] Aspects changes() const override { return aspect::doors; }

    Task<Result<void>> apply(Level& level, Random random) const override {
        co_await level.draft.enter(Stage::place_doors);
        const bool no_stubs = options_.version >= 2;
        GateTree tree = co_await GateTree::grow(level, no_stubs);
        co_await fill_doorways(level, random, tree, Share(options_.share));
        co_await hide_doors(level, random, tree, Share(options_.secret), no_stubs);
        co_await hang_doors(level, tree, {});
        co_return Result<void>{};
    }

private:
    const Doors& options_;
};

}  // namespace
}  // namespace passes

std::unique_ptr<PassAlgorithm> algorithm_of(const Doors& options) {
    return std::make_unique<passes::DoorsAlgorithm>(options);
}

}  // namespace undercroft::detail
