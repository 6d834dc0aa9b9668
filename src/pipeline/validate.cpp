#include "pipeline/validate.hpp"

#include "layouts/layouts.hpp"
#include "pipeline/passes.hpp"
#include "pipeline/requirements.hpp"
#include "text/errors.hpp"

namespace undercroft {
namespace detail {

Result<void> validate_in_place(Recipe& recipe) {
    const int min_side = std::visit([](const auto& kind) { return kind.min_side; }, recipe.layout);
    if (auto ok = check_range("width", recipe.width, min_side, max_side); !ok) return ok;
    if (auto ok = check_range("height", recipe.height, min_side, max_side); !ok) return ok;
    if (auto ok = check_options(OptionGroup::of(recipe)); !ok) return ok;
    const auto check = [&recipe](const auto& layout) { return check_layout(recipe, layout); };
    if (auto ok = std::visit(check, recipe.layout); !ok) return ok;
    if (auto ok = check_passes(recipe); !ok) return ok;
    return check_requirements(recipe);
}

}  // namespace detail

Result<void> validate(const Recipe& recipe) {
    Recipe copy = recipe;
    return detail::validate_in_place(copy);
}

}  // namespace undercroft
