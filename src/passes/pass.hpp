#pragma once

#include <memory>
#include <vector>

#include "passes/level.hpp"

namespace undercroft::detail {

/// How one kind of pass works. A job gets one from `algorithm_of(options)`, which the options'
/// header declares, and keeps it for all its attempts. The options outlive it. The paths in its
/// errors start within the pass, such as `count`.
class PassAlgorithm {
public:
    virtual ~PassAlgorithm() = default;

    /// Is offered the recipe's next pass. True if it takes on that one's work too.
    virtual bool absorb(const Pass& /*next*/) { return false; }
    /// Adds to the layout's traits what other passes must know.
    virtual void declare(Traits& /*traits*/) const {}
    /// What it may change. A condition is tested as soon as no later pass can affect it.
    [[nodiscard]] virtual Aspects changes() const = 0;
    /// What it asks of the rest of the recipe, once each option is in its range.
    [[nodiscard]] virtual Result<void> check(const Recipe& /*recipe*/,
                                             const Traits& /*traits*/) const {
        return {};
    }
    /// Adds what its options say that their author may not mean.
    virtual void warn(std::vector<Warning>& /*warnings*/) const {}

    /// A pass that fails leaves the level as it found it, so that it can try another stream.
    virtual Task<Result<void>> apply(passes::Level& level, Random random) const = 0;
};

}  // namespace undercroft::detail
