#pragma once

#include <memory>
#include <vector>

#include "algorithms/endpoints.hpp"
#include "core/draft.hpp"

namespace undercroft::detail {

/// How one kind of layout is made. A job gets one from `algorithm_of(options)`, which the options'
/// header declares, and keeps it for all its attempts. The options outlive it.
class LayoutAlgorithm {
public:
    virtual ~LayoutAlgorithm() = default;

    /// Is told, before all else, the tags of the keys that earlier floors of an adventure have.
    virtual void bring_keys(const std::vector<std::string>& /*tags*/) {}
    /// What the layout asks of the rest of the recipe, once each option is in its range. It is
    /// called first, and again if the size changes.
    virtual Result<void> check(const Recipe& /*recipe*/) { return {}; }
    /// Says what the layout offers and promises.
    virtual void declare(Traits& traits) const = 0;
    /// What it asks of the passes, once they too have declared themselves.
    [[nodiscard]] virtual Result<void> check_traits(const Traits& /*traits*/) const { return {}; }
    /// Adds what its options say that their author may not mean.
    virtual void warn(std::vector<Warning>& /*warnings*/) const {}

    /// Runs once, before the first attempt, for work that grows with the map. An error is final.
    virtual Task<Result<void>> prepare(Work& /*work*/) { co_return Result<void>{}; }

    /// Writes every tile and lists the rooms. An `unsatisfiable` error asks for another attempt.
    virtual Task<Result<void>> carve(Draft& draft) = 0;
    /// Verifies the layout's promises on the tiles, and chooses the endpoints.
    virtual Task<Result<void>> finish(Draft& draft) { return verify_and_select_endpoints(draft); }

    /// If the traits say `is_partial`: scales a pass down to the part. False to leave it out.
    virtual Task<bool> fit(Draft& /*draft*/, Pass& /*pass*/) { co_return true; }
    /// If the traits say `is_partial`: restores what the passes must not have changed.
    virtual Task<> settle(Draft& /*draft*/) { co_return; }
};

}  // namespace undercroft::detail
