#include "algorithms/bsp.hpp"
#include "algorithms/components.hpp"
#include "core/errors.hpp"
#include "core/map.hpp"
#include "undercroft/classic.hpp"
#include "undercroft/toolbox.hpp"

namespace undercroft {
namespace detail::classic {
namespace {

/// Null unless the map was made by this layout.
template <class Options>
const Options* made_by(const Dungeon& dungeon) {
    const std::optional<Origin>& origin = dungeon.origin();
    return origin ? std::get_if<Options>(&origin->recipe.layout) : nullptr;
}

std::optional<BspOptions> bsp_options_behind(const Dungeon& dungeon) {
    if (const auto* full = made_by<Classic>(dungeon)) return bsp_options_of(*full);
    if (const auto* rooms = made_by<ClassicRooms>(dungeon)) return bsp_options_of(*rooms);
    return std::nullopt;
}

int count_parts(const Dungeon& dungeon) {
    Work work;
    const BitPlane walkable = work.finish(pack_walkable(work, Map::of(dungeon).tiles()));
    return work.finish(label_components(work, walkable)).count;
}

std::string barren_cave_advice(const ClassicCave& options) {
    if (options.wall_threshold == 0 && options.iters > 0) {
        return "the cave is solid wall, as always when wall_threshold is 0; raise wall_threshold";
    }
    return std::string("the cave has fewer than two floor tiles; lower fill") +
           (options.iters > 0 && options.wall_threshold < 8 ? ", or raise wall_threshold" : "");
}

std::string roomless_advice(const Dungeon& dungeon, BspOptions options) {
    const int needed = options.min_room + 2 * options.margin;
    const bool map_fits = needed <= std::min(dungeon.width(), dungeon.height());
    return "no room fits, so the map is solid wall: a room and its margins need a plot of " +
           size_text(needed, needed) + "; lower min_room or margin, or raise " +
           (map_fits ? "min_leaf" : "the size");
}

}  // namespace
}  // namespace detail::classic

Result<BspTree> bsp_tree(const Dungeon& dungeon) {
    const std::optional<BspOptions> options = detail::classic::bsp_options_behind(dungeon);
    if (!options) {
        return detail::bad_input("", "only a classic or classic-rooms map has a BSP tree");
    }
    return partition(dungeon.width(), dungeon.height(), dungeon.origin()->effective_seed, *options);
}

std::optional<std::string> split_advice(const Dungeon& dungeon) {
    namespace classic = detail::classic;
    if (const auto* cave = classic::made_by<ClassicCave>(dungeon); cave && !dungeon.entrance()) {
        return classic::barren_cave_advice(*cave);
    }
    if (const auto bsp = classic::bsp_options_behind(dungeon); bsp && dungeon.rooms().empty()) {
        return classic::roomless_advice(dungeon, *bsp);
    }
    if (const auto* rooms = classic::made_by<ClassicRooms>(dungeon); rooms && !rooms->connect_all) {
        if (const int parts = classic::count_parts(dungeon); parts > 1) {
            return "the map is split into " + std::to_string(parts) +
                   " parts; turn connect_all on to join them";
        }
    }
    return std::nullopt;
}

}  // namespace undercroft
