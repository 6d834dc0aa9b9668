// Labels the areas again with barriers and crossings shut, spans them with a forest of gates, and
// prunes the branches that lead to no stair, key, barrier or crossing.

#include "passes/doors/vital_gates.hpp"

#include "algorithms/disjoint_sets.hpp"
#include "passes/zones.hpp"

namespace undercroft::detail::passes {
namespace {

class GateForest {
public:
    GateForest(Level& level, const GateTree& tree)
        : level_(level), work_(level.work), tree_(tree) {}

    Task<Buffer<bool>> find_vital() {
        BitPlane ground = co_await unbarred_ground(level_);
        co_await work_.each_of(tree_.gates, cost::lookup, [&](const Gate& gate) {
            for (const Point tile : tiles_of(level_, gate)) ground.reset(tile);
        });
        areas_ = co_await label_components(work_, ground);
        co_await find_destinations();
        co_await span();
        co_await prune();
        // Where no loop passes through a gate, the tree knows all that it hides.
        co_await work_.each(tree_.gate_count(), level_.scattered(cost::entry), [this](int number) {
            const Gate& gate = tree_.gates[number];
            if (gate.in_tree && !tree_.beyond(gate).has_loop) in_forest_[number] = false;
        });
        co_return std::move(in_forest_);
    }

private:
    [[nodiscard]] std::array<int, 2> sides_of(const Gate& gate) const {
        const Point tile = level_.map.tiles().point_of(gate.tile);
        return {areas_.label_at(tile + gate.step_to(0)), areas_.label_at(tile + gate.step_to(1))};
    }

    Task<> find_destinations() {
        is_destination_ = co_await filled<bool>(work_, areas_.count, false);
        const auto add = [this](Point tile) {
            const int area = areas_.label_at(tile);
            if (area != none) is_destination_[area] = true;
        };
        const auto add_around = [this, add](Point tile) {
            for (const Point step : directions) add(tile + step);
            work_.charge(4 * cost::lookup);
        };
        add(level_.entrance);
        co_await each_goal(level_, add);
        co_await work_.each_of(level_.barriers, cost::entry, add_around);
        co_await level_.each_crossing(add_around);
    }

    /// The tree's gates come first, since many of them must stay in sight anyway.
    Task<> span() {
        const GateTally no_gates{0, 0};
        branches_ = co_await filled<GateTally>(work_, areas_.count, no_gates);
        in_forest_ = co_await filled<bool>(work_, tree_.gates.size(), false);
        DisjointSets joined(areas_.count);
        co_await joined.reset(work_);
        for (const bool in_tree : {true, false}) {
            co_await work_.each(tree_.gate_count(), step_cost(), [&](int number) {
                const Gate& gate = tree_.gates[number];
                if (gate.secret || gate.in_tree != in_tree) return;
                const std::array<int, 2> sides = sides_of(gate);
                if (!joined.unite(sides[0], sides[1])) return;
                in_forest_[number] = true;
                for (const int area : sides) branches_[area].add(number);
            });
        }
    }

    Task<> prune() {
        int next = 0;
        int stump = none;  // The area that last lost a branch.
        const auto cut_if_leaf = [&] {
            const int area = stump != none ? std::exchange(stump, none) : next++;
            if (is_destination_[area] || branches_[area].count != 1) return;
            const auto number = static_cast<int>(branches_[area].sum);
            in_forest_[number] = false;
            for (const int side : sides_of(tree_.gates[number])) {
                branches_[side].remove(number);
                if (side != area) stump = side;
            }
        };
        co_await work_.repeat_while([&] { return stump != none || next < areas_.count; },
                                    step_cost(), cut_if_leaf);
    }

    [[nodiscard]] int step_cost() const { return level_.scattered(2 * cost::lookup); }

    Level& level_;
    Work& work_;
    const GateTree& tree_;
    Components areas_;
    Buffer<bool> is_destination_;  // By area.
    Buffer<GateTally> branches_;   // Each area's gates in the forest.
    Buffer<bool> in_forest_;       // By gate.
};

}  // namespace

Task<Buffer<bool>> find_vital_gates(Level& level, const GateTree& tree) {
    GateForest forest(level, tree);
    co_return co_await forest.find_vital();
}

}  // namespace undercroft::detail::passes
