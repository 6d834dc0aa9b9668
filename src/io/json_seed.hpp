#pragma once

#include <optional>
#include <string_view>

#include "io/json.hpp"
#include "undercroft/seed.hpp"

namespace undercroft::io {

Result<Seed> seed_from_json(std::string_view path, const Json& value);
Json seed_to_json(Seed seed);

/// The object's `seed`, if it has one.
Result<std::optional<Seed>> seed_of(const Json& object);

}  // namespace undercroft::io
