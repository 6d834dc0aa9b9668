#include "pipeline/requirements.hpp"

#include "analysis/measure.hpp"
#include "text/errors.hpp"

namespace undercroft::detail {
namespace {

/// They are read in one piece of work, so there cannot be many.
constexpr std::size_t max_requirements = 64;

std::string requirement_path(std::size_t index) { return "require." + std::to_string(index); }

Result<std::vector<Condition>> read_requirements(const Recipe& recipe) {
    if (recipe.require.size() > max_requirements) {
        return bad_input("require", "has " + std::to_string(recipe.require.size()) +
                                        " conditions; the limit is " +
                                        std::to_string(max_requirements));
    }
    std::vector<Condition> conditions;
    for (const std::string& text : recipe.require) {
        const Result<Condition> read = Condition::parse(text);
        if (!read) return bad_input(requirement_path(conditions.size()), read.error().message);
        conditions.push_back(*read);
    }
    return conditions;
}

}  // namespace

Result<void> check_requirements(const Recipe& recipe) {
    const Result<std::vector<Condition>> conditions = read_requirements(recipe);
    if (!conditions) return conditions.error();
    return {};
}

Task<Result<void>> meet_requirements(Draft& draft) {
    co_await draft.enter(Stage::check_requirements);
    const std::vector<Condition> conditions = *read_requirements(draft.recipe);
    draft.work.charge(64 * static_cast<std::int64_t>(conditions.size()));
    const analysis::Wanted wanted = analysis::wanted_by(conditions);
    const Stats stats = co_await analysis::measure_map(draft.work, draft.map, wanted);
    for (std::size_t i = 0; i < conditions.size(); ++i) {
        if (conditions[i].holds(stats)) continue;
        const Statistic& statistic = conditions[i].statistic();
        co_return unsatisfiable(requirement_path(i),
                                "\"" + draft.recipe.require[i] +
                                    "\" was not met: the last map had " +
                                    std::string(statistic.name) + " " + statistic.text(stats) +
                                    "; loosen the condition or change the recipe to suit it");
    }
    co_return Result<void>{};
}

}  // namespace undercroft::detail
