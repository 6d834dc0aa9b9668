#include "pipeline/passes.hpp"

#include "core/errors.hpp"

namespace undercroft::detail {

Result<void> check_passes(const Recipe& recipe) {
    if (recipe.passes.empty()) return {};
    return bad_input("passes", "is not supported");
}

Task<Result<void>> run_passes(Draft& draft) { co_return check_passes(draft.recipe); }

}  // namespace undercroft::detail
