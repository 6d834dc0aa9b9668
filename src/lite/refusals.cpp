// Stands in, in `undercroft/lite`, for all that a recipe needs to start from a map or a file.

#include "io/recipe_maps.hpp"
#include "io/tiled_drawings.hpp"
#include "remake/remake.hpp"
#include "text/errors.hpp"

namespace undercroft {
namespace {

Error needs_whole_package(std::string_view path) {
    return detail::bad_input(path,
                             R"(maps are not read by "undercroft/lite"; import "undercroft")");
}

class Refusal final : public detail::LayoutAlgorithm {
public:
    Result<void> check(const Recipe& /*recipe*/) override { return needs_whole_package("layout"); }
    void declare(detail::Traits& /*traits*/) const override {}
    detail::Task<Result<void>> carve(detail::Draft& /*draft*/) override {
        co_return needs_whole_package("layout");
    }
};

}  // namespace

std::unique_ptr<detail::LayoutAlgorithm> detail::algorithm_of(const MapLayout& /*options*/) {
    return std::make_unique<Refusal>();
}

std::unique_ptr<detail::LayoutAlgorithm> detail::remake::reroller_of(const Recipe& /*recipe*/) {
    return std::make_unique<Refusal>();
}

Result<SharedMap> io::map_from_json(const Json& /*value*/, const ReadOptions& /*options*/) {
    return needs_whole_package("");
}

Result<SharedMap> io::map_from_file(
    const std::string& /*name*/, const FileReader& /*read_file*/,
    ReadOptions /*options*/) {  // NOLINT(performance-*): as declared.
    return needs_whole_package("");
}

/// No recipe here holds a map.
io::Json io::map_to_json(const Dungeon& /*map*/) { return nullptr; }

/// A drawing's `file` is refused later, as in the whole package, and its `art` is for exports.
Result<void> io::expand_tiled_drawings(Json& /*recipe*/, const FileReader& /*read_file*/,
                                       std::vector<Warning>& /*warnings*/) {
    return {};
}

bool io::is_tiled_drawing(std::string_view /*file*/) { return false; }

}  // namespace undercroft
