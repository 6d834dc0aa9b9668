#include "passes/doors/secrets.hpp"

namespace undercroft::detail::passes {
namespace {

constexpr int widest_corridor = 3;

}  // namespace

bool Concealment::may_hide(const Gate& gate) const {
    const Traits& traits = level_.draft.traits;
    if (traits.exact_graph && !traits.is_given && !gate.is_dug) return false;
    if (!vital_.empty() && vital_[number_of(gate)]) return false;
    return !gate.secret && !(gate.in_tree && tree_.beyond(gate).has_goal);
}

Task<> Concealment::survey() {
    Work& work = level_.work;
    const GateTally no_ends{0, 0};
    ends_ = co_await filled<GateTally>(work, tree_.areas.size(), no_ends);
    hidden_ = co_await clear_plane(work, level_.map.width, level_.map.height);
    co_await work.each(tree_.gate_count(), cost::neighbours, [this](int number) {
        Gate& gate = tree_.gates[number];
        if (gate.secret) conceal(gate);
        for (const int area : gate.sides) ends_[area].add(number);
    });
}

int Concealment::run_from(Point tile, Point step) const {
    int run = 0;
    while (run < widest_corridor && is_open(tile + step * run)) ++run;
    return run;
}

bool Concealment::leaves_stub(const Gate& gate, int side) const {
    const Point door = level_.map.tiles().point_of(gate.tile);
    const Point away = gate.step_to(side);
    const Point before = door + away;
    if (level_.room_at(before) != no_room) return false;
    // The gate itself is one of them.
    const auto ways_on = std::count_if(directions.begin(), directions.end(),
                                       [&](Point step) { return is_open(before + step); });
    if (ways_on < 3) return true;
    if (!level_.has_rooms() || (gate.is_dug && !level_.dug.test(before))) return false;
    // The door is in the side of a corridor if that runs on, both ways, for as far as it is wide.
    const Point across = gate.across();
    const int breadth = run_from(before, away);
    return run_from(before - across, across * -1) < breadth ||
           run_from(before + across * gate.width, across) < breadth;
}

void Concealment::conceal(Gate& gate) {
    gate.has_door = gate.secret = true;
    for (const Point tile : tiles_of(level_, gate)) hidden_.set(tile);
}

int Concealment::hide(Gate& gate) {
    level_.work.charge(2 * cost::trial);
    // What lies beyond a gate of the tree is out of sight, unless a loop leads there too.
    const bool seen_from_both = !gate.in_tree || tree_.beyond(gate).has_loop;
    const bool near_stub = leaves_stub(gate, 0);
    const bool far_stub = seen_from_both && leaves_stub(gate, 1);
    if (!near_stub && !far_stub) {
        conceal(gate);
        return 1;
    }
    const int corridor = gate.sides[near_stub ? 0 : 1];
    if (!seen_from_both || (near_stub && far_stub) || ends_[corridor].count != 2 ||
        tree_.areas[corridor].has_goal || corridor == tree_.order[0]) {
        return 0;
    }
    Gate& other = tree_.gates[ends_[corridor].sum - number_of(gate)];
    const int outer = other.sides[0] == corridor ? 1 : 0;
    if (&other == &gate || !may_hide(other) || leaves_stub(other, outer)) return 0;
    conceal(gate);
    conceal(other);
    return 2;
}

}  // namespace undercroft::detail::passes
