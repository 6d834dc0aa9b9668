#pragma once

#include <cstdint>
#include <string>

#include "undercroft/undercroft.hpp"

namespace undercroft::test {

struct SoakCase {
    std::string family;  ///< Its row in the summary.
    Recipe recipe{};
    Seed seed = 0;
    std::int64_t budget = 0;  ///< Work for each step.
    bool must_succeed = false;
};

/// A valid recipe, the same for this number everywhere.
SoakCase soak_case(std::uint64_t number);

}  // namespace undercroft::test
