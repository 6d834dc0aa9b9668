#pragma once

#include <cstdint>
#include <functional>

#include "many/workers.hpp"

namespace undercroft::cli {

enum class Next : std::uint8_t { go_on, stop };

/// What a command does with each map of a plan.
struct Sweep {
    Examine examine;
    /// On the calling thread, in order of seed and then depth. It is also given the slots for which
    /// no map could be made. Ctrl-C does not cut short a file that it writes.
    std::function<Result<Next>(Product&)> consume;
    bool prints = false;  ///< Whether `consume` writes to standard output.
};

/// An error that is not one seed's own, such as bad input or a failed write, ends it.
Result<void> run_sweep(const Plan& plan, const Sweep& sweep);

}  // namespace undercroft::cli
