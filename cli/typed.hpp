#pragma once

// Values as people type them.

#include <optional>
#include <string>
#include <string_view>

#include "undercroft/geometry.hpp"
#include "undercroft/result.hpp"
#include "undercroft/seed.hpp"

namespace undercroft::cli {

/// Names of ours are taken in any case.
std::string lower_case(std::string text);

/// `3,-2`, with or without spaces.
std::optional<Point> read_point(std::string_view text);

struct TypedSeed {
    Seed value = 0;
    std::string text{};  ///< Empty if it was an integer.
};

/// As `parse_seed`, with a warning where text looks meant as another seed, as `7 ` and `1,000` do.
Result<TypedSeed> read_seed(const std::string& text);

/// A random seed, which is printed on standard error.
TypedSeed pick_seed();

}  // namespace undercroft::cli
