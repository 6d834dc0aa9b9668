#include "pipeline/requirements.hpp"

#include "core/errors.hpp"

namespace undercroft::detail {

Result<void> check_requirements(const Recipe& recipe) {
    if (recipe.require.empty()) return {};
    return bad_input("require", "is not supported");
}

Task<Result<void>> meet_requirements(Draft& draft) { co_return check_requirements(draft.recipe); }

}  // namespace undercroft::detail
