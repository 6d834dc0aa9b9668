#pragma once

#include <cstdint>
#include <string_view>

#include "undercroft/job.hpp"

namespace undercroft::detail {

/// What the tests ask of a job, and users need not.
struct Diagnostics {
    /// Units of work that were done ahead of the budget. It does not grow with the map.
    std::int64_t debt = 0;
    /// Attempts that ended in a failed proof or a split map, each of which is a bug.
    int defects = 0;
    std::string_view last_defect{};

    static Diagnostics of(const Job& job);
};

}  // namespace undercroft::detail
