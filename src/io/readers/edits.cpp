#include "io/readers/edits.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "io/messages.hpp"

namespace undercroft::io::reading {
namespace {

class TileFitter {
public:
    explicit TileFitter(ParsedMap& map) : parts_(map.parts), warnings_(map.warnings) {}

    void fit() {
        clear_grids();
        move_centers();
        move_endpoint("entrance", parts_.entrance, parts_.exit);
        const std::optional<Point> old_exit = parts_.exit;
        move_endpoint("exit", parts_.exit, parts_.entrance);
        for (Marker& marker : parts_.markers) {
            if (marker.kind != goal_kind || marker.position != old_exit) continue;
            marker.position = parts_.exit.value_or(marker.position);
        }
        leave_out("markers", parts_.markers,
                  [this](const Marker& marker) { return unless(marker.position, is_walkable); });
        fit_doors();
        // Props may overlap only so far, and one past that limit is refused later.
        std::int64_t tiles_left = 4 * std::ssize(parts_.tiles);
        leave_out("props", parts_.props, [&](const Prop& prop) {
            tiles_left -= std::int64_t{prop.bounds.w} * prop.bounds.h;
            return prop.blocks && tiles_left >= 0 ? first_not_obstacle(prop.bounds) : std::nullopt;
        });
    }

private:
    [[nodiscard]] Tile tile(Point place) const { return parts_.tiles[index_of(place)]; }
    [[nodiscard]] std::size_t index_of(Point place) const {
        return static_cast<std::size_t>(place.y) * parts_.width + place.x;
    }
    static int steps(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

    /// The place, if it is on the map and its tile fails the test.
    [[nodiscard]] std::optional<Point> unless(Point place, bool (*suits)(Tile)) const {
        const bool on_map = Rect{0, 0, parts_.width, parts_.height}.contains(place);
        return on_map && !suits(tile(place)) ? std::optional(place) : std::nullopt;
    }

    [[nodiscard]] std::optional<Point> first_not_obstacle(Rect area) const {
        const auto is_obstacle = [](Tile kind) { return kind == Tile::obstacle; };
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                if (const auto place = unless({x, y}, is_obstacle)) return place;
            }
        }
        return {};
    }

    [[nodiscard]] std::string tile_text(Point place) const {
        return "the tile at " + detail::point_text(place) + " is " +
               std::string(kind_of(tile(place)).name);
    }

    /// `misfit` gives the place where an entry does not suit its tile.
    template <class Part, class Misfit>
    void leave_out(std::string_view list, std::vector<Part>& entries, Misfit misfit) {
        std::optional<Point> first;
        const std::size_t count = std::erase_if(entries, [&](const Part& entry) {
            const std::optional<Point> place = misfit(entry);
            if (!first) first = place;
            return place.has_value();
        });
        if (!first) return;
        const std::string more =
            count > 1 ? " (and " + std::to_string(count - 1) + " more like it)" : "";
        warnings_.push_back(
            detail::warning(list, tile_text(*first) + ", so the one there is left out" + more));
    }

    void clear_grids() {
        for (std::size_t i = 0; i < parts_.room_grid.size(); ++i) {
            if (parts_.tiles[i] == Tile::wall) parts_.room_grid[i] = no_room;
        }
        for (std::size_t i = 0; i < parts_.terrain_grid.size(); ++i) {
            const auto index = static_cast<std::size_t>(parts_.terrain_grid[i]);
            if (index >= parts_.terrains.size()) continue;
            const Tile under = parts_.terrains[index].blocks ? Tile::obstacle : Tile::floor;
            if (parts_.tiles[i] != under) parts_.terrain_grid[i] = no_terrain;
        }
    }

    /// Calls `visit` with each floor tile.
    template <class Visit>
    void each_floor(Visit visit) const {
        for (int y = 0; y < parts_.height; ++y) {
            for (int x = 0; x < parts_.width; ++x) {
                if (tile({x, y}) == Tile::floor) visit(Point{x, y});
            }
        }
    }

    void move_centers() {
        std::map<std::size_t, Point> buried;
        for (std::size_t i = 0; i < parts_.rooms.size(); ++i) {
            const auto is_open = [](Tile kind) { return !is_solid(kind); };
            if (const auto place = unless(parts_.rooms[i].center, is_open)) buried[i] = *place;
        }
        if (buried.empty() || parts_.room_grid.empty()) return;
        each_floor([&](Point place) {
            const auto old =
                buried.find(static_cast<std::size_t>(parts_.room_grid[index_of(place)]));
            if (old == buried.end()) return;
            Point& center = parts_.rooms[old->first].center;
            if (center == old->second || steps(place, old->second) < steps(center, old->second))
                center = place;
        });
    }

    void move_endpoint(std::string_view name, std::optional<Point>& end,
                       std::optional<Point> other) {
        if (!end || !unless(*end, is_walkable)) return;
        const Point old = *end;
        end.reset();
        each_floor([&](Point place) {
            if (place != other && (!end || steps(place, old) < steps(*end, old))) end = place;
        });
        warnings_.push_back(detail::warning(
            name, tile_text(old) + (end ? ", so it has moved to " + detail::point_text(*end)
                                        : ", so it is left out")));
    }

    /// A wide door that has lost a tile stays one door as far as the gap.
    void fit_doors() {
        std::set<int> broken;
        leave_out("doors", parts_.doors, [&](const Door& door) {
            const auto place = unless(door.position, [](Tile kind) { return kind == Tile::door; });
            if (place && door.group) broken.insert(*door.group);
            return place;
        });
        std::map<int, Point> ends;
        for (Door& door : parts_.doors) {
            if (!door.group || !broken.contains(*door.group)) continue;
            Point& end = ends.try_emplace(*door.group, door.position).first->second;
            if (steps(end, door.position) > 1) {
                door.group.reset();
            } else {
                end = door.position;
            }
        }
    }

    DungeonParts& parts_;
    std::vector<Warning>& warnings_;
};

}  // namespace

void fit_to_tiles(ParsedMap& map) { TileFitter(map).fit(); }

}  // namespace undercroft::io::reading
