#include "pipeline/requirements.hpp"

#include <algorithm>
#include <array>

#include "algorithms/seams.hpp"
#include "analysis/measure.hpp"

namespace undercroft::detail {
namespace {

/// They are read in one piece of work, so there cannot be many.
constexpr std::size_t max_requirements = 64;

struct Dependence {
    std::int64_t Stats::*statistic;
    Aspects aspects;
};

/// A statistic that is left out depends on everything.
constexpr auto dependences = std::to_array<Dependence>({
    {&Stats::width, aspect::rooms},
    {&Stats::height, aspect::rooms},
    {&Stats::tiles, aspect::rooms},
    {&Stats::rooms, aspect::rooms},
    {&Stats::walls, aspect::ground},
    {&Stats::floor, aspect::ground | aspect::doors},
    {&Stats::floor_share, aspect::ground | aspect::doors},
    {&Stats::components, aspect::ground | aspect::doors},
    {&Stats::path_length, aspect::ground | aspect::doors},
    {&Stats::loops, aspect::ground | aspect::doors},
    {&Stats::dead_ends, aspect::ground | aspect::doors},
    {&Stats::doors, aspect::doors},
    {&Stats::secret_doors, aspect::doors},
    {&Stats::locks, aspect::ground | aspect::doors},
});

constexpr std::array of_the_way_out{&Stats::path_length, &Stats::walkthrough_length,
                                    &Stats::backtracking};

}  // namespace

Aspects Requirement::depends_on() const {
    for (const auto [statistic, aspects] : dependences) {
        if (statistic == condition.statistic().field) return aspects;
    }
    return aspect::all;
}

Result<std::vector<Requirement>> read_requirements(const Recipe& recipe) {
    if (recipe.require.size() > max_requirements) {
        return bad_input("require", "has " + std::to_string(recipe.require.size()) +
                                        " conditions; the limit is " +
                                        std::to_string(max_requirements));
    }
    std::vector<Requirement> requirements;
    for (std::size_t i = 0; i < recipe.require.size(); ++i) {
        const Result<Condition> read = Condition::parse(recipe.require[i]);
        if (!read) return bad_input("require." + std::to_string(i), read.error().message);
        if (recipe.chunk && std::ranges::count(of_the_way_out, read->statistic().field) > 0) {
            return bad_input(
                "require." + std::to_string(i),
                "a chunk has no exit, and so no " + std::string(read->statistic().name));
        }
        requirements.push_back({*read, i});
    }
    return requirements;
}

Task<std::optional<Stats>> measure_for(Draft& draft, std::span<const Requirement> all, int step) {
    std::vector<Condition> conditions;
    for (const Requirement& requirement : all) {
        if (requirement.step == step) conditions.push_back(requirement.condition);
    }
    if (conditions.empty()) co_return std::nullopt;
    co_await draft.enter(Stage::check_requirements);
    draft.work.charge(cost::trial * std::ssize(conditions));
    analysis::Wanted wanted = analysis::wanted_by(conditions);
    wanted.brought_keys = draft.claims.brought_keys;
    Map& map = draft.map;
    const std::pair endpoints{map.entrance, map.exit};
    if (draft.chunk) withdraw_endpoints(draft);
    const Stats stats = co_await analysis::measure_map(draft.work, map, wanted);
    std::tie(map.entrance, map.exit) = endpoints;
    co_return stats;
}

}  // namespace undercroft::detail
