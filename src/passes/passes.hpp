#pragma once

#include "passes/level.hpp"

namespace undercroft::detail::passes {

// A pass that fails leaves the level as it found it, so that it can try again with another stream.
// The paths in errors start within the pass, such as `count`.
Task<Result<void>> apply(Level& level, Random random, const Shortcuts& options);
Task<Result<void>> apply(Level& level, Random random, const Doors& options);
Task<Result<void>> apply(Level& level, Random random, const Locks& options);
Task<Result<void>> apply(Level& level, Random random, const Populate& options);

// What a pass asks of the rest of the recipe, once each option is known to be in its range.
template <class Options>
Result<void> check_pass(const Recipe& /*recipe*/, const Options& /*options*/) {
    return {};
}
Result<void> check_pass(const Recipe& recipe, const Locks& options);
Result<void> check_pass(const Recipe& recipe, const Populate& options);

}  // namespace undercroft::detail::passes
