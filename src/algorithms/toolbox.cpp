#include "undercroft/toolbox.hpp"

#include "algorithms/bsp.hpp"
#include "algorithms/carve.hpp"
#include "algorithms/components.hpp"
#include "algorithms/doorways.hpp"
#include "algorithms/flood.hpp"
#include "algorithms/largest_part.hpp"
#include "algorithms/path_finder.hpp"
#include "algorithms/smooth.hpp"
#include "text/errors.hpp"

namespace undercroft {
namespace detail::toolbox {
namespace {

template <class Cell>
GridView<Cell> view_of(BasicGrid<Cell> grid) {
    return {grid.tiles.data(), grid.width, grid.height};
}

Result<void> check_size(int width, int height) {
    if (auto ok = check_range("width", width, 1, max_side); !ok) return ok;
    return check_range("height", height, 1, max_side);
}

Result<void> check_grid(ConstGrid grid) {
    if (auto ok = check_size(grid.width, grid.height); !ok) return ok;
    const auto needed = static_cast<std::size_t>(grid.width) * grid.height;
    if (grid.tiles.size() == needed) return {};
    return bad_input("tiles", "there are " + std::to_string(grid.tiles.size()) + ", but " +
                                  size_text(grid.width, grid.height) + " needs " +
                                  std::to_string(needed));
}

Result<void> check_room(const std::string& path, Rect room, ConstGrid grid) {
    if (auto ok = check_point(path, {room.x, room.y}, grid.width, grid.height); !ok) return ok;
    if (auto ok = check_range(path + ".w", room.w, 1, grid.width - room.x); !ok) return ok;
    return check_range(path + ".h", room.h, 1, grid.height - room.y);
}

/// Halves must follow their parent, which also rules out cycles.
Result<void> check_tree(const BspTree& tree, ConstGrid grid) {
    const auto last = static_cast<std::int64_t>(tree.size()) - 1;
    for (std::int64_t index = 0; index <= last; ++index) {
        const BspNode& node = tree[static_cast<std::size_t>(index)];
        const std::string path = "tree." + std::to_string(index);
        if (node.room) {
            if (auto ok = check_room(path + ".room", *node.room, grid); !ok) return ok;
        }
        if (node.is_leaf()) continue;
        if (auto ok = check_range(path + ".left", node.left, index + 1, last); !ok) return ok;
        if (auto ok = check_range(path + ".right", node.right, index + 1, last); !ok) return ok;
    }
    return {};
}

/// Runs what `start(work)` gives to await, with no limit.
template <class Start>
void run_to_end(Start start) {
    Work work;
    const auto task = [&]() -> Task<> { co_await start(work); };
    work.finish(task());
}

Task<std::vector<Point>> search(Work& work, PathFinder& finder, Point start, Point goal) {
    std::vector<Point> path;
    co_await finder.load(work);
    const bool found = co_await finder.find(work, start, goal);
    if (!found) co_return path;
    co_await finder.retrace(work, [&path](Point tile) {
        path.push_back(tile);
        return cost::tile;
    });
    std::reverse(path.begin(), path.end());
    co_return path;
}

Task<BitPlane> plane_of_rooms(Work& work, ConstTiles tiles, std::span<const Rect> rooms) {
    BitPlane plane = co_await clear_plane(work, tiles.width, tiles.height);
    for (const Rect room : rooms) co_await mark_area(work, plane, room);
    co_return plane;
}

Task<> smooth_tiles(Work& work, Tiles tiles, SmoothingRule rule) {
    const BitPlane floor = co_await pack_walkable(work, tiles);
    BitPlane next = co_await clear_plane(work, tiles.width, tiles.height);
    co_await smooth(work, floor, next, rule);
    co_await unpack_floor(work, next, tiles);
}

Task<ComponentLabels> label_tiles(Work& work, ConstTiles tiles) {
    const BitPlane walkable = co_await pack_walkable(work, tiles);
    const Components parts = co_await label_components(work, walkable);
    ComponentLabels result;
    result.count = parts.count;
    result.labels.assign(static_cast<std::size_t>(tiles.area()), no_component);
    co_await parts.each_run(work, [&](int y, int run) {
        const auto row = result.labels.begin() + tiles.index_of({0, y});
        std::fill(row + parts.begin(run), row + parts.end(run), parts.labels[run]);
    });
    co_return result;
}

/// Lists a part in the Python's order, and takes its tiles out of `unlisted`.
std::vector<Point> list_part(BitPlane& unlisted, Point first) {
    std::vector<Point> part{first};
    unlisted.reset(first);
    for (std::size_t i = 0; i < part.size(); ++i) {
        for (const Point step : python_directions) {
            const Point next = part[i] + step;
            if (!unlisted.test(next)) continue;
            unlisted.reset(next);
            part.push_back(next);
        }
    }
    return part;
}

Task<> measure_distances(Work& work, ConstTiles tiles, Point from, std::int32_t* distances) {
    Flood flood(tiles);
    co_await flood.reopen(work);
    const auto record = [tiles, distances](Point tile, int distance) {
        distances[tiles.index_of(tile)] = distance;
    };
    co_await flood.sweep(work, from, record);
}

}  // namespace
}  // namespace detail::toolbox

namespace tools = detail::toolbox;

Result<BspTree> partition(int width, int height, Seed seed, BspOptions options) {
    if (auto ok = tools::check_size(width, height); !ok) return ok.error();
    if (auto ok = check_options(OptionGroup::of(options)); !ok) return ok.error();
    detail::Work work;
    detail::PythonRandom random(seed);
    return work.finish(detail::grow_bsp_tree(work, random, {0, 0, width, height}, options));
}

Result<void> stamp_room(Grid grid, Rect room) {
    if (auto ok = tools::check_grid(grid); !ok) return ok;
    if (auto ok = tools::check_room("room", room, grid); !ok) return ok;
    tools::run_to_end([=](detail::Work& work) {
        return detail::stamp(work, tools::view_of(grid), room, Tile::floor);
    });
    return {};
}

Result<void> carve_corridor(Grid grid, Point from, Point to) {
    if (auto ok = tools::check_grid(grid); !ok) return ok;
    if (auto ok = detail::check_point("from", from, grid.width, grid.height); !ok) return ok;
    if (auto ok = detail::check_point("to", to, grid.width, grid.height); !ok) return ok;
    tools::run_to_end([=](detail::Work& work) {
        return detail::carve_corridor(work, tools::view_of(grid), from, to);
    });
    return {};
}

Result<void> carve_tree_corridors(Grid grid, const BspTree& tree) {
    if (auto ok = tools::check_grid(grid); !ok) return ok;
    if (auto ok = tools::check_tree(tree, grid); !ok) return ok;
    detail::Work work;
    work.finish(detail::join_bsp_halves(work, tree, tools::view_of(grid)));
    return {};
}

Result<std::vector<Point>> find_path(ConstGrid grid, Point start, Point goal,
                                     std::optional<int> wall_cost) {
    using detail::check_point;
    if (auto ok = tools::check_grid(grid); !ok) return ok.error();
    if (auto ok = check_point("start", start, grid.width, grid.height); !ok) return ok.error();
    if (auto ok = check_point("goal", goal, grid.width, grid.height); !ok) return ok.error();
    const Result<void> affordable =
        detail::check_range("wall_cost", wall_cost.value_or(1), 1, Classic::max_wall_cost);
    if (!affordable) return affordable.error();

    const detail::ConstTiles tiles = tools::view_of(grid);
    if (!wall_cost && !is_walkable(tiles[start])) return std::vector<Point>();
    detail::Work work;
    detail::PathFinder finder(tiles, wall_cost);
    return work.finish(tools::search(work, finder, start, goal));
}

Result<int> carve_path(Grid grid, std::span<const Point> path, std::span<const Rect> rooms) {
    if (auto ok = tools::check_grid(grid); !ok) return ok.error();
    const detail::Tiles tiles = tools::view_of(grid);
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (tiles.bounds().contains(path[i])) continue;
        const std::string name = "path." + std::to_string(i);
        return detail::check_point(name, path[i], grid.width, grid.height).error();
    }
    for (std::size_t i = 0; i < rooms.size(); ++i) {
        const std::string name = "rooms." + std::to_string(i);
        if (auto ok = tools::check_room(name, rooms[i], grid); !ok) return ok.error();
    }

    detail::Work work;
    const detail::BitPlane in_rooms = work.finish(tools::plane_of_rooms(work, tiles, rooms));
    int doors = 0;
    for (const Point tile : path) {
        if (is_walkable(tiles[tile])) continue;
        tiles[tile] = detail::dug_tile(in_rooms, tile);
        if (tiles[tile] == Tile::door) ++doors;
    }
    return doors;
}

Result<void> smooth_step(Grid grid, int wall_threshold) {
    if (auto ok = tools::check_grid(grid); !ok) return ok;
    ClassicCave options{.wall_threshold = wall_threshold};
    if (auto ok = check_options(OptionGroup::of(options)); !ok) return ok;
    const detail::SmoothingRule rule{.wall_threshold = wall_threshold, .counts_self = false};
    detail::Work work;
    work.finish(tools::smooth_tiles(work, tools::view_of(grid), rule));
    return {};
}

Result<ComponentLabels> component_labels(ConstGrid grid) {
    if (auto ok = tools::check_grid(grid); !ok) return ok.error();
    detail::Work work;
    return work.finish(tools::label_tiles(work, tools::view_of(grid)));
}

Result<std::vector<std::vector<Point>>> connected_components(ConstGrid grid) {
    if (auto ok = tools::check_grid(grid); !ok) return ok.error();
    detail::Work work;
    detail::BitPlane unlisted = work.finish(detail::pack_walkable(work, tools::view_of(grid)));
    std::vector<std::vector<Point>> parts;
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            if (unlisted.test({x, y})) parts.push_back(tools::list_part(unlisted, {x, y}));
        }
    }
    return parts;
}

Result<int> keep_largest_component(Grid grid) {
    if (auto ok = tools::check_grid(grid); !ok) return ok.error();
    const detail::Tiles tiles = tools::view_of(grid);
    detail::Work work;
    const detail::BitPlane walkable = work.finish(detail::pack_walkable(work, tiles));
    return work.finish(detail::keep_largest_part(work, walkable, tiles));
}

Result<std::vector<std::int32_t>> distance_map(ConstGrid grid, Point from) {
    if (auto ok = tools::check_grid(grid); !ok) return ok.error();
    const Result<void> on_grid = detail::check_point("from", from, grid.width, grid.height);
    if (!on_grid) return on_grid.error();
    const detail::ConstTiles tiles = tools::view_of(grid);
    std::vector<std::int32_t> distances(grid.tiles.size(), unreached);
    if (!is_walkable(tiles[from])) return distances;
    detail::Work work;
    work.finish(tools::measure_distances(work, tiles, from, distances.data()));
    return distances;
}

Result<std::string> to_ascii(ConstGrid grid) {
    if (auto ok = tools::check_grid(grid); !ok) return ok.error();
    constexpr std::string_view glyphs = ".#+?";
    std::string text;
    text.reserve(grid.tiles.size() + grid.height);
    for (int y = 0; y < grid.height; ++y) {
        if (y > 0) text += '\n';
        for (const Tile tile : grid.tiles.subspan(y * grid.width, grid.width)) {
            text += glyphs[std::min(static_cast<std::size_t>(tile), glyphs.size() - 1)];
        }
    }
    return text;
}

}  // namespace undercroft
