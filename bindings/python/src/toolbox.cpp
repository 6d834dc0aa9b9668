// The algorithms that `undercroft.classic` lends to a grid of the caller's own.

#include "undercroft/toolbox.hpp"

#include "native.hpp"
#include "undercroft/classic.hpp"

namespace undercroft::python {
namespace {

using TileArray = nb::ndarray<std::uint8_t, nb::ndim<2>, nb::c_contig, nb::device::cpu>;
using Bounds = std::tuple<int, int, int, int>;

Grid grid_over(const TileArray& array) {
    return {{reinterpret_cast<Tile*>(array.data()), array.size()},
            static_cast<int>(array.shape(1)),
            static_cast<int>(array.shape(0))};
}

Rect to_rect(Bounds bounds) {
    const auto [x, y, w, h] = bounds;
    return {x, y, w, h};
}

Bounds to_bounds(Rect rect) { return {rect.x, rect.y, rect.w, rect.h}; }

template <class Item, class Convert>
auto converted(const std::vector<Item>& items, Convert convert) {
    std::vector<decltype(convert(items.front()))> results;
    results.reserve(items.size());
    for (const Item& item : items) results.push_back(convert(item));
    return results;
}

std::vector<Pair> to_pairs(const std::vector<Point>& points) { return converted(points, to_pair); }

}  // namespace

void bind_toolbox(nb::module_& module) {
    module.def("bsp_tree", [](const Dungeon& map) {
        return converted(must(bsp_tree(map)), [](const BspNode& node) {
            const auto room = node.room ? std::optional(to_bounds(*node.room)) : std::nullopt;
            return std::tuple(to_bounds(node.bounds), node.depth, node.left, node.right, room);
        });
    });
    module.def("stamp_room", [](const TileArray& tiles, Bounds room) {
        must(stamp_room(grid_over(tiles), to_rect(room)));
    });
    module.def("carve_corridor", [](const TileArray& tiles, Pair from, Pair to) {
        must(carve_corridor(grid_over(tiles), to_point(from), to_point(to)));
    });
    module.def("carve_path", [](const TileArray& tiles, const std::vector<Pair>& path,
                                const std::vector<Bounds>& rooms) {
        return must(
            carve_path(grid_over(tiles), converted(path, to_point), converted(rooms, to_rect)));
    });
    module.def("find_path", [](const TileArray& tiles, Pair start, Pair goal, int wall_cost) {
        return to_pairs(without_gil([&] {
            return must(find_path(grid_over(tiles), to_point(start), to_point(goal), wall_cost));
        }));
    });
    module.def("connected_components", [](const TileArray& tiles) {
        return converted(without_gil([&] { return must(connected_components(grid_over(tiles))); }),
                         to_pairs);
    });
}

}  // namespace undercroft::python
