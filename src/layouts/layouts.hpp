#pragma once

#include "core/draft.hpp"

namespace undercroft::detail {

// Each layout writes every tile, verifies its promises and chooses the endpoints. An
// `unsatisfiable` error asks for another attempt.
Task<Result<void>> lay_out(Draft& draft, const Rooms& options);
Task<Result<void>> lay_out(Draft& draft, const Caves& options);
Task<Result<void>> lay_out(Draft& draft, const Maze& options);
Task<Result<void>> lay_out(Draft& draft, const Halls& options);
Task<Result<void>> lay_out(Draft& draft, const Classic& options);
Task<Result<void>> lay_out(Draft& draft, const ClassicRooms& options);
Task<Result<void>> lay_out(Draft& draft, const ClassicCave& options);

// What a layout asks of the rest of the recipe, once each option is known to be in its range.
template <class Options>
Result<void> check_layout(const Recipe& /*recipe*/, const Options& /*options*/) {
    return {};
}
Result<void> check_layout(const Recipe& recipe, const Rooms& options);
Result<void> check_layout(const Recipe& recipe, const Halls& options);
Result<void> check_layout(const Recipe& recipe, const Classic& options);
Result<void> check_layout(const Recipe& recipe, const ClassicRooms& options);
Result<void> check_layout(const Recipe& recipe, const ClassicCave& options);

}  // namespace undercroft::detail
