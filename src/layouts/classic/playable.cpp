// What to change when a classic layout makes a map that cannot be played.

#include "layouts/classic/playable.hpp"

#include "algorithms/bsp.hpp"
#include "algorithms/components.hpp"
#include "text/errors.hpp"
#include "undercroft/classic.hpp"

namespace undercroft {
namespace detail::classic {
namespace {

int count_parts(const Map& map) {
    Work work;
    const BitPlane walkable = work.finish(pack_walkable(work, map.tiles()));
    return work.finish(label_components(work, walkable)).count;
}

std::string barren_cave_advice(const ClassicCave& options) {
    if (options.wall_threshold == 0 && options.iters > 0) {
        return "the cave is solid wall, as always when wall_threshold is 0; raise wall_threshold";
    }
    return std::string("the cave has fewer than two floor tiles; lower fill") +
           (options.iters > 0 && options.wall_threshold < 8 ? ", or raise wall_threshold" : "");
}

std::string roomless_advice(const Map& map, BspOptions options) {
    const int needed = options.min_room + 2 * options.margin;
    const bool map_fits = needed <= std::min(map.width, map.height);
    return "no room fits, so the map is solid wall: a room and its margins need a plot of " +
           size_text(needed, needed) + "; lower min_room or margin, or raise " +
           (map_fits ? "min_leaf" : "the size");
}

std::optional<std::string> floorless_advice(const Map& map, const Layout& layout) {
    if (map.entrance) return std::nullopt;
    if (const auto* cave = std::get_if<ClassicCave>(&layout)) return barren_cave_advice(*cave);
    if (const auto bsp = bsp_options_in(layout)) return roomless_advice(map, *bsp);
    return std::nullopt;
}

}  // namespace

Result<void> check_fit_for_passes(const Draft& draft) {
    if (draft.recipe.passes.empty()) return {};
    const std::optional<std::string> advice = floorless_advice(draft.map, draft.recipe.layout);
    if (advice) return unsatisfiable("layout", *advice);
    return {};
}

Result<void> refuse_depth(const Recipe& recipe) {
    if (!recipe.depth) return {};
    return bad_input("depth", std::string(kind_name(recipe.layout)) +
                                  " keeps the Python generator's tiles, so it cannot put stairs "
                                  "where the next floor has them; leave depth out, or choose a "
                                  "layout that is not classic");
}

}  // namespace detail::classic

std::optional<std::string> split_advice(const Dungeon& dungeon) {
    const detail::Map& map = detail::Map::of(dungeon);
    if (!map.origin) return std::nullopt;
    const Layout& layout = map.origin->recipe.layout;
    if (auto advice = detail::classic::floorless_advice(map, layout)) return advice;
    const auto* rooms = std::get_if<ClassicRooms>(&layout);
    if (rooms == nullptr || rooms->connect_all) return std::nullopt;
    const int parts = detail::classic::count_parts(map);
    if (parts == 1) return std::nullopt;
    return "the map is split into " + std::to_string(parts) +
           " parts; turn connect_all on to join them";
}

}  // namespace undercroft
