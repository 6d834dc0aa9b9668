#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/draft.hpp"
#include "undercroft/layouts/flow.hpp"

namespace undercroft::detail::flow {

/// Builds flows in one style: a layout keeps one, and passes each of its own calls on.
class Builder {
public:
    /// The style outlives the builder. It stands in for the style of each flow given.
    explicit Builder(const FlowStyle& style);
    ~Builder();

    /// The tags of keys that come from earlier floors, and are in no room of the flows to come.
    void bring_keys(std::vector<std::string> tags);
    /// Checks the style and reads its drawings. Call it first, and again if the size changes.
    Result<void> check_style(const Recipe& recipe);
    /// Refuses a flow that cannot work, as bad input. A flow that is sound by construction may skip
    /// this, since its map is proved all the same.
    Task<Result<void>> check(Work& work, const Flow& flow) const;

    /// What holds for any flow in this style. The caller adds its own roles and keys.
    void declare(Traits& traits) const;
    void warn(std::vector<Warning>& warnings) const;

    /// Writes every tile, the rooms, doors, keys, endpoints and claims. The flow must stay as it is
    /// until `finish` is done.
    Task<Result<void>> carve(Draft& draft, const Flow& flow, Random random);
    /// Verifies the graph on the tiles, and numbers the rooms from the entrance.
    Task<Result<void>> finish(Draft& draft);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Adds the roles and keys of the flow's rooms, and whether it has barriers.
void declare_flow(const Flow& flow, Traits& traits);

}  // namespace undercroft::detail::flow
