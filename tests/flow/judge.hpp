#pragma once

#include <algorithm>
#include <string>

#include "support/flow_oracle.hpp"
#include "support/tidy.hpp"

namespace undercroft::test {

/// What `flow` promises, as far as the recipe's passes leave it to be seen. Empty if it holds.
inline std::string flow_fault(const Dungeon& map, const Recipe& recipe) {
    const auto* flow = std::get_if<Flow>(&recipe.layout);
    if (map.origin() && map.origin()->flow) flow = &*map.origin()->flow;
    if (flow == nullptr) return "";
    const auto keeps_links = [](const Pass& pass) {
        return std::holds_alternative<Doors>(pass) || std::holds_alternative<Populate>(pass);
    };
    if (std::ranges::all_of(recipe.passes, keeps_links)) {
        if (std::string fault = unlike_flow(map, *flow); !fault.empty()) return fault;
    }
    const auto has_own_width = [](const FlowLink& link) { return link.width.has_value(); };
    if (std::ranges::any_of(flow->links, has_own_width)) return "";
    const FlowStyle& style = flow->style;
    return untidy(map, std::max(style.corridor_width, style.door_width), style.door_width);
}

}  // namespace undercroft::test
