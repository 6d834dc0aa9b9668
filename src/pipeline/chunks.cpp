#include "undercroft/chunks.hpp"

#include <algorithm>
#include <map>

#include "algorithms/seams.hpp"
#include "undercroft/job.hpp"

namespace undercroft {
namespace detail {
namespace {

Result<Point> size_of_joined(Point chunk_size, Point first, Point last) {
    const std::int64_t width = (std::int64_t{last.x} - first.x + 1) * chunk_size.x;
    const std::int64_t height = (std::int64_t{last.y} - first.y + 1) * chunk_size.y;
    if (std::min(width, height) < 1)
        return bad_input("chunks", "the last must be to the east and south of the first");
    if (std::max(width, height) > max_side) {
        return bad_input("chunks", "together they are " + std::to_string(width) + "x" +
                                       std::to_string(height) + " tiles; the limit is " +
                                       std::to_string(max_side) + " a side");
    }
    return Point{static_cast<int>(width), static_cast<int>(height)};
}

bool is_of_one_world(const Origin& a, Origin b) {
    b.recipe.chunk = a.recipe.chunk;
    return a.seed == b.seed && a.recipe == b.recipe;
}

/// Copies chunks into a map, one at a time.
class Quilt {
public:
    explicit Quilt(Point size) : parts_{size.x, size.y, std::vector<Tile>(size.x * size.y)} {}

    void add(const Dungeon& chunk, Point offset) {
        add_grids(chunk, offset);
        const auto moved = [offset](Rect area) {
            return Rect{area.x + offset.x, area.y + offset.y, area.w, area.h};
        };
        for (Room room : chunk.rooms()) {
            room.bounds = moved(room.bounds);
            room.center = room.center + offset;
            if (room.drawing) room.drawing->position = room.drawing->position + offset;
            parts_.rooms.push_back(std::move(room));
        }
        for (Prop prop : chunk.props()) {
            prop.bounds = moved(prop.bounds);
            parts_.props.push_back(std::move(prop));
        }
        add_grouped(chunk.doors(), offset, parts_.doors, door_groups_);
        add_grouped(chunk.markers(), offset, parts_.markers, packs_);
        if (const std::optional<Point> entrance = chunk.entrance())
            parts_.entrance = *entrance + offset;
    }

    Result<Dungeon> finish(Point chunk_size) && {
        const ConstTiles tiles{parts_.tiles.data(), parts_.width, parts_.height};
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            const Point stride{step.x != 0 ? chunk_size.x : 1, step.y != 0 ? chunk_size.y : 1};
            for (int y = step.y * stride.y; y < tiles.height; y += stride.y) {
                for (int x = step.x * stride.x; x < tiles.width; x += stride.x) {
                    if (is_walkable(tiles[{x, y}]) != is_walkable(tiles[Point{x, y} - step]))
                        return bad_input("chunks", "two do not meet at " + point_text({x, y}));
                }
            }
        }
        return Dungeon::from_parts(std::move(parts_));
    }

private:
    void add_grids(const Dungeon& chunk, Point offset) {
        std::vector<int> terrains;
        for (const Terrain& terrain : chunk.terrains()) {
            terrains.push_back(static_cast<int>(std::ranges::find(parts_.terrains, terrain) -
                                                parts_.terrains.begin()));
            if (terrains.back() == std::ssize(parts_.terrains)) parts_.terrains.push_back(terrain);
        }
        const std::vector<std::int32_t> room_grid = chunk.room_grid();
        const std::vector<std::int32_t> terrain_grid = chunk.terrain_grid();
        if (!room_grid.empty()) parts_.room_grid.resize(parts_.tiles.size(), no_room);
        if (!terrain_grid.empty()) parts_.terrain_grid.resize(parts_.tiles.size(), no_terrain);
        const std::span<const Tile> tiles = chunk.tiles();
        const int width = chunk.width();
        for (int from = 0; from < std::ssize(tiles); ++from) {
            const int to = (offset.y + from / width) * parts_.width + offset.x + from % width;
            parts_.tiles[to] = tiles[from];
            if (!room_grid.empty() && room_grid[from] != no_room)
                parts_.room_grid[to] = room_grid[from] + static_cast<int>(parts_.rooms.size());
            if (!terrain_grid.empty() && terrain_grid[from] != no_terrain)
                parts_.terrain_grid[to] = terrains[terrain_grid[from]];
        }
    }

    template <class Part>
    static void add_grouped(std::span<const Part> own, Point offset, std::vector<Part>& all,
                            int& groups) {
        std::map<int, int> renumbered;
        for (Part part : own) {
            part.position = part.position + offset;
            if (part.group) {
                const auto [entry, is_new] = renumbered.try_emplace(*part.group, groups);
                part.group = entry->second;
                groups += is_new ? 1 : 0;
            }
            all.push_back(std::move(part));
        }
    }

    DungeonParts parts_;
    int door_groups_ = 0;
    int packs_ = 0;
};

}  // namespace
}  // namespace detail

Result<Dungeon> join_chunks(std::span<const Dungeon> chunks) {
    using namespace detail;
    if (chunks.empty()) return bad_input("chunks", "there are none to join");
    const Point size{chunks[0].width(), chunks[0].height()};
    std::map<std::pair<int, int>, const Dungeon*> by_row;
    for (std::size_t i = 0; i < chunks.size(); ++i) {
        const std::string path = "chunks." + std::to_string(i);
        const std::optional<Origin>& origin = chunks[i].origin();
        if (!origin || !origin->recipe.chunk) return bad_input(path, "is not a chunk");
        if (!is_of_one_world(*origin, *chunks[0].origin()) ||
            Point{chunks[i].width(), chunks[i].height()} != size) {
            return bad_input(path, "has another recipe or seed than the first");
        }
        const Point position = *origin->recipe.chunk;
        if (!by_row.try_emplace({position.y, position.x}, &chunks[i]).second)
            return bad_input(path, "chunk " + point_text(position) + " is there twice");
    }
    const auto column = [](const auto& entry) { return entry.first.second; };
    const auto [west, east] = std::ranges::minmax_element(by_row, {}, column);
    const Point first{column(*west), by_row.begin()->first.first};
    const Result<Point> whole =
        size_of_joined(size, first, {column(*east), by_row.rbegin()->first.first});
    if (!whole) return whole.error();
    if (std::cmp_not_equal(whole->x / size.x * (whole->y / size.y), chunks.size()))
        return bad_input("chunks", "they do not fill a rectangle");
    Quilt quilt(*whole);
    for (const auto& [place, chunk] : by_row)
        quilt.add(*chunk, {(place.second - first.x) * size.x, (place.first - first.y) * size.y});
    return std::move(quilt).finish(size);
}

Result<Dungeon> generate_chunks(const Recipe& recipe, Seed seed, Point first, Point last) {
    using namespace detail;
    Recipe each = recipe;
    each.chunk = first;
    if (auto ok = validate(each); !ok) return ok.error();
    const Point size{recipe.width, recipe.height};
    const Result<Point> whole = size_of_joined(size, first, last);
    if (!whole) return whole.error();
    Quilt quilt(*whole);
    for (int y = 0; y < whole->y / size.y; ++y) {
        for (int x = 0; x < whole->x / size.x; ++x) {
            each.chunk = first + Point{x, y};
            const Result<Dungeon> chunk = generate(each, seed);
            if (!chunk) return chunk.error();
            quilt.add(*chunk, {x * size.x, y * size.y});
        }
    }
    return std::move(quilt).finish(size);
}

}  // namespace undercroft
