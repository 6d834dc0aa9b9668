#include "pipeline/plan.hpp"

#include <array>

#include "pipeline/adventure.hpp"
#include "remake/remake.hpp"

namespace undercroft {
namespace detail {
namespace {

int phase_of(const Pass& pass) {
    return std::visit([](const auto& options) { return options.phase; }, pass);
}

template <class... Kinds>
std::string running_order(const std::variant<Kinds...>& /*any*/) {
    std::array kinds{std::pair{Kinds::phase, Kinds::kind.name}...};
    std::sort(kinds.begin(), kinds.end());
    std::vector<std::string_view> names(kinds.size());
    std::transform(kinds.begin(), kinds.end(), names.begin(),
                   [](auto kind) { return kind.second; });
    return comma_list(names);
}

std::unique_ptr<LayoutAlgorithm> layout_of(const Recipe& recipe) {
    if (recipe.reroll != Reroll{}) return remake::reroller_of(recipe);
    return std::visit([](const auto& options) { return algorithm_of(options); }, recipe.layout);
}

Result<void> check_chunk(const Recipe& recipe, const Traits& traits) {
    if (recipe.reroll != Reroll{})
        return bad_input("chunk", "a reroll would not meet its neighbours; leave one of them out");
    if (!traits.makes_chunks) {
        return bad_input("chunk", std::string(kind_name(recipe.layout)) +
                                      " is one whole level; use caves, halls or maze");
    }
    return {};
}

Result<void> check_sides(const Recipe& recipe) {
    if (recipe.given_map() != nullptr) return {};
    const int least = std::visit([](const auto& kind) { return kind.min_side; }, recipe.layout);
    const Range<int> sides = recipe.chunk ? chunk_sides : Range<int>{least, max_side};
    Result<void> ok = check_range("width", recipe.width, sides.min, sides.max);
    if (ok) ok = check_range("height", recipe.height, sides.min, sides.max);
    if (ok || !recipe.chunk) return ok;
    return Error{.path = ok.error().path, .message = ok.error().message + ", the sides of a chunk"};
}

Result<std::vector<PlannedPass>> plan_passes(const std::vector<Pass>& list) {
    std::vector<PlannedPass> planned;
    std::uint64_t occurrence = 0;
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (i > 0 && phase_of(list[i]) < phase_of(list[i - 1])) {
            return bad_input("passes." + std::to_string(i),
                             std::string(kind_name(list[i])) + " must come before " +
                                 std::string(kind_name(list[i - 1])) + "; the order is " +
                                 running_order(list[i]));
        }
        occurrence = i > 0 && kind_name(list[i - 1]) == kind_name(list[i]) ? occurrence + 1 : 0;
        if (!planned.empty() && planned.back().algorithm->absorb(list[i])) continue;
        const auto make = [](const auto& options) { return algorithm_of(options); };
        planned.push_back({std::visit(make, list[i]), i, occurrence});
    }
    return planned;
}

/// The last step that can change any of these.
int settling_step(const Plan& plan, Aspects aspects) {
    for (int pass = static_cast<int>(plan.passes.size()) - 1; pass >= 0; --pass) {
        if ((plan.passes[pass].algorithm->changes() & aspects) != 0)
            return Plan::first_pass_step + pass;
    }
    return aspects == aspect::rooms ? Plan::carving_step : Plan::finishing_step;
}

/// To the layout's locks, an earlier floor is as good as a pass that places their keys.
void supply_keys_from_above(Traits& traits) {
    for (const std::string& tag : traits.adventure.keys_above) {
        const auto needed = std::ranges::find_if(traits.keys, [&tag](const Traits::Key& key) {
            return key.tag == tag && key.use == Traits::Key::Use::needed;
        });
        if (needed != traits.keys.end()) traits.keys.push_back(Traits::Key(*needed));
    }
}

void warn_of_passes(const std::vector<Pass>& passes, std::vector<Warning>& found) {
    for (std::size_t i = 0; i < passes.size(); ++i) {
        std::vector<Warning> own;
        std::visit([](const auto& options) { return algorithm_of(options); }, passes[i])->warn(own);
        const std::string pass = "passes." + std::to_string(i) + ".";
        for (const Warning& each : own) found.push_back({pass + each.path, pass + each.message});
    }
}

Result<void> check_each_pass(const Plan& plan) {
    for (const PlannedPass& pass : plan.passes) {
        const Result<void> ok = pass.algorithm->check(*plan.recipe, plan.traits);
        if (!ok) return error_within(pass.path(), ok.error());
    }
    return {};
}

}  // namespace

Result<Plan> Plan::of(Recipe& recipe, Traits::Adventure adventure) {
    if (const Dungeon* map = recipe.given_map()) {
        recipe.width = map->width();
        recipe.height = map->height();
    }
    if (auto ok = check_sides(recipe); !ok) return ok.error();
    if (auto ok = check_options(OptionGroup::of(recipe)); !ok) return ok.error();

    Plan plan{&recipe};
    plan.layout = layout_of(recipe);
    plan.traits.depth = recipe.depth.value_or(0);
    plan.traits.is_chunk = recipe.chunk.has_value();
    plan.traits.adventure = std::move(adventure);
    plan.layout->bring_keys(plan.traits.adventure.keys_above);
    if (auto ok = plan.layout->check(recipe); !ok) return ok.error();
    plan.layout->declare(plan.traits);
    if (recipe.chunk) {
        if (auto ok = check_chunk(recipe, plan.traits); !ok) return ok.error();
    }
    supply_keys_from_above(plan.traits);

    Result<std::vector<PlannedPass>> passes = plan_passes(recipe.passes);
    if (!passes) return passes.error();
    plan.passes = std::move(*passes);
    for (const PlannedPass& pass : plan.passes) pass.algorithm->declare(plan.traits);
    if (auto ok = plan.layout->check_traits(plan.traits); !ok) return ok.error();
    if (auto ok = check_each_pass(plan); !ok) return ok.error();

    Result<std::vector<Requirement>> requirements = read_requirements(recipe);
    if (!requirements) return requirements.error();
    plan.requirements = std::move(*requirements);
    for (Requirement& each : plan.requirements) each.step = settling_step(plan, each.depends_on());
    return plan;
}

Result<void> Plan::check_size() const {
    if (auto ok = check_sides(*recipe); !ok) return ok;
    if (auto ok = layout->check(*recipe); !ok) return ok;
    return check_each_pass(*this);
}

/// Small maps get many, since attempts are cheap, and large maps few, so that a hopeless recipe
/// ends soon.
int Plan::attempt_limit() const {
    if (traits.attempts && passes.empty() && requirements.empty()) return *traits.attempts;
    return std::clamp((1 << 24) / (recipe->width * recipe->height), 8, 1000);
}

}  // namespace detail

Result<void> validate(const Recipe& recipe) {
    Recipe copy = recipe;
    const Result<detail::Plan> plan =
        recipe.floors.empty() ? detail::Plan::of(copy) : detail::plan_floor(recipe, copy);
    if (!plan) return plan.error();
    detail::Work work;
    return work.finish(plan->layout->prepare(work));
}

std::vector<Warning> warnings(const Recipe& recipe) {
    std::vector<Warning> found;
    const auto make = [](const auto& options) { return detail::algorithm_of(options); };
    detail::layout_of(recipe)->warn(found);
    detail::warn_of_passes(recipe.passes, found);
    for (std::size_t depth = 0; depth < recipe.floors.size(); ++depth) {
        const std::optional<Layout>& layout = recipe.floors[depth].layout;
        std::vector<Warning> own;
        if (layout) std::visit(make, *layout)->warn(own);
        if (const auto& passes = recipe.floors[depth].passes) detail::warn_of_passes(*passes, own);
        const std::string floor = "floors." + std::to_string(depth) + ".";
        for (const Warning& each : own) {
            if (std::ranges::count(found, each) == 0)
                found.push_back({floor + each.path, floor + each.message});
        }
    }
    return found;
}

}  // namespace undercroft
