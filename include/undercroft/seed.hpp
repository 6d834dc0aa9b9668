#pragma once

#include <cstdint>
#include <string_view>

#include "undercroft/result.hpp"

namespace undercroft {

using Seed = std::int64_t;

/// The seed that a person typed. Decimal digits, with an optional sign, are that integer, and an
/// error if it does not fit 64 bits. Any other text gives the 64-bit FNV-1a hash of its UTF-8
/// bytes, read as a signed integer. Empty text is an error.
Result<Seed> parse_seed(std::string_view text);

}  // namespace undercroft
