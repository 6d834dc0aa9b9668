#pragma once

// A recipe's `floors`, each of which is a JSON merge patch (RFC 7386) over the rest of the recipe.

#include <functional>

#include "io/json.hpp"
#include "undercroft/recipe.hpp"

namespace undercroft::io {

/// `read` reads one floor's whole recipe, which has no `floors` or `seed`.
Result<std::vector<Floor>> floors_from_json(const Json& recipe,
                                            const std::function<Result<Recipe>(Json)>& read);

/// `write` writes a recipe without its floors.
Json floors_to_json(const Recipe& recipe, Json (*write)(Recipe));

/// Given the schemas of the recipe's other properties.
Json floors_schema(const Json& properties);

}  // namespace undercroft::io
