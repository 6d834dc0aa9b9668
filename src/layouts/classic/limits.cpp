// What the classic layouts ask of a recipe.

#include "layouts/layouts.hpp"
#include "text/errors.hpp"

namespace undercroft::detail {
namespace classic {
namespace {

Result<void> refuse_depth(const Recipe& recipe) {
    if (!recipe.depth) return {};
    return bad_input("depth", std::string(kind_name(recipe.layout)) +
                                  " keeps the Python generator's tiles, so it cannot put stairs "
                                  "where the next floor has them; leave depth out, or choose a "
                                  "layout that is not classic");
}

}  // namespace
}  // namespace classic

Result<void> check_layout(const Recipe& recipe, const Classic& /*options*/) {
    if (const int tiles = recipe.width * recipe.height; tiles > Classic::max_tiles) {
        return bad_input(recipe.width >= recipe.height ? "width" : "height",
                         size_text(recipe.width, recipe.height) + " is " + std::to_string(tiles) +
                             " tiles, and the limit of classic is " +
                             std::to_string(Classic::max_tiles) +
                             ", as its time grows with the square of the area; make the map "
                             "smaller, or choose another layout");
    }
    return classic::refuse_depth(recipe);
}

Result<void> check_layout(const Recipe& recipe, const ClassicRooms& options) {
    if (!options.connect_all && !recipe.passes.empty()) {
        return bad_input("layout.connect_all",
                         "passes need a map in one piece; turn it on, or leave the passes out");
    }
    return classic::refuse_depth(recipe);
}

Result<void> check_layout(const Recipe& recipe, const ClassicCave& /*options*/) {
    return classic::refuse_depth(recipe);
}

}  // namespace undercroft::detail
