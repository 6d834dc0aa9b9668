// A set with sides is laid on the map's grid: a side or corner has the colour of the tiles that
// share it or, if they differ, that of the ground around the shapes. A set of corners alone cannot
// draw a wall one tile thick that way, so it is laid between the tiles.

#include "io/formats/tiled/autotiles.hpp"

#include <algorithm>

#include "io/formats/tile_view.hpp"
#include "io/messages.hpp"

namespace undercroft::io::writing {
namespace {

class Autotiler {
public:
    Autotiler(const Dungeon& map, const OwnTiles& own, const WangSet& set)
        : own_(own), set_(set), tiles_(map), terrain_(map), used_(set.whole(1)) {
        for (const Terrain& terrain : map.terrains()) {
            const std::optional<int> id = own.tile_for(terrain.name);
            const auto color = id ? set.color_of_tile(*id) : set.color_named(terrain.name);
            terrain_colors_.push_back(color > WangSet::unset ? *color : own.floor);
        }
    }

    Result<Autotiles> lay() {
        const Rect bounds = tiles_.bounds();
        const std::size_t area = tiles_.index_of({0, bounds.h});
        const std::uint8_t around = own_.shapes_floor ? own_.wall : own_.floor;
        const int ground =
            (own_.shapes_floor ? own_.options.wall_id : own_.options.floor_id).value_or(0);
        Autotiles laid{std::vector<Gid>(area), !set_.has_sides,
                       std::vector<Gid>(around == WangSet::unset ? area : 0),
                       std::vector<bool>(area)};
        for_each_tile(bounds, [&](Point tile) {
            const std::size_t index = tiles_.index_of(tile);
            const std::uint8_t color = color_at(tile);
            const Pattern pattern = pattern_at(tile);
            const bool is_alone =
                set_.has_sides && color != around && pattern == set_.whole(around);
            laid.gids[index] = !is_alone ? choose(pattern, tile) : set_.lone ? *set_.lone + 1 : 0;
            laid.shows_terrain[index] =
                color != own_.floor && color != own_.wall && std::ranges::count(pattern, color) > 0;
            // Shifted tiles leave half of the last row and column bare.
            const bool is_bare = laid.is_shifted && !bounds.contains(tile + Point{1, 1});
            if (!laid.underlay.empty() && color != around && laid.gids[index] != 0 && !is_bare)
                laid.underlay[index] = ground + 1;
        });
        if (lacking_.empty() || own_.options.nearest_tiles) return laid;
        return bad_input("wangset", lacks_in_words());
    }

private:
    using Gid = io::tiled::Gid;
    using Pattern = WangSet::Pattern;

    struct Lack {
        Point first;
        const std::vector<WangSet::Choice>* nearest;
    };

    [[nodiscard]] std::uint8_t color_at(Point tile) const {
        if (!tiles_.is_open(tile)) return own_.wall;
        const int terrain = terrain_.at(tile);
        return terrain == no_terrain ? own_.floor : terrain_colors_[terrain];
    }

    [[nodiscard]] std::uint8_t color_toward(Point tile, Point way) const {
        if (!set_.has_sides) return color_at(tile + Point{(way.x - 1) / 2, (way.y - 1) / 2});
        const std::array colors{color_at(tile), color_at(tile + Point{way.x, 0}),
                                color_at(tile + Point{0, way.y}), color_at(tile + way)};
        if (std::ranges::count(colors, colors[0]) == std::ssize(colors)) return colors[0];
        return own_.shapes_floor && std::ranges::count(colors, own_.wall) > 0 ? own_.wall
                                                                              : own_.floor;
    }

    /// Few sets have terrain against a wall or another terrain, so there it gives way to floor.
    [[nodiscard]] Pattern pattern_at(Point tile) const {
        Pattern pattern{};
        for (std::size_t place = 0; place < pattern.size(); ++place) {
            if (used_[place] != 0) pattern[place] = color_toward(tile, WangSet::places[place]);
        }
        const auto is_terrain = [&](std::size_t place) {
            return used_[place] != 0 && pattern[place] != own_.floor && pattern[place] != own_.wall;
        };
        if (terrain_colors_.empty() || set_.tiles.contains(pattern)) return pattern;
        for (std::size_t place = 0; place < pattern.size(); ++place) {
            if (is_terrain(place)) pattern[place] = own_.floor;
        }
        return pattern;
    }

    Gid choose(const Pattern& pattern, Point tile) {
        const auto found = set_.tiles.find(pattern);
        if (found == set_.tiles.end() && pattern == Pattern{}) return 0;
        const std::vector<WangSet::Choice>& choices =
            found != set_.tiles.end() ? found->second : nearest_to(pattern, tile);
        std::uint64_t total = 0;
        for (const WangSet::Choice& each : choices) total += each.weight;
        // By its place alone, so that a change to one part of a map leaves the rest as it looks.
        std::uint64_t roll =
            (std::uint64_t{1} * tile.y * max_side + tile.x + 1) * 0x9e3779b97f4a7c15;
        roll = (roll ^ roll >> 31) * 0xbf58476d1ce4e5b9;
        roll = (roll ^ roll >> 29) % std::max<std::uint64_t>(total, 1);
        for (const WangSet::Choice& each : choices) {
            if (std::cmp_less(roll, each.weight)) return each.tile + 1;
            roll -= each.weight;
        }
        return choices.front().tile + 1;
    }

    /// It differs in the fewest places, and brings in no third colour if it can.
    const std::vector<WangSet::Choice>& nearest_to(const Pattern& wanted, Point tile) {
        const auto [lack, is_new] = lacking_.try_emplace(wanted, Lack{tile, nullptr});
        const auto difference = [&](const auto& entry) {
            int sum = 0;
            for (std::size_t place = 0; place < wanted.size(); ++place) {
                const std::uint8_t color = entry.first[place];
                if (color != wanted[place])
                    sum += color == own_.floor ? 2 : color == own_.wall ? 3 : 32;
            }
            return sum;
        };
        if (is_new)
            lack->second.nearest = &std::ranges::min_element(set_.tiles, {}, difference)->second;
        return *lack->second.nearest;
    }

    [[nodiscard]] std::string lacks_in_words() const {
        constexpr std::array<std::string_view, 8> names{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
        std::string words;
        for (const auto& [pattern, lack] : lacking_) {
            std::vector<std::string_view> walls;
            for (std::size_t place = 0; place < pattern.size(); ++place) {
                if (used_[place] != 0 && pattern[place] == own_.wall) walls.push_back(names[place]);
            }
            words += "wall at " + (walls.empty() ? "none" : comma_list(walls)) + ", first for " +
                     detail::point_text(lack.first) + "; ";
        }
        return "lacks " + std::to_string(lacking_.size()) +
               " of the tiles that this map needs, "
               "each with floor elsewhere: " +
               words + "draw them, or allow nearest_tiles";
    }

    const OwnTiles& own_;
    const WangSet& set_;
    TileView tiles_;
    TerrainView terrain_;
    Pattern used_;
    std::vector<std::uint8_t> terrain_colors_;
    std::map<Pattern, Lack> lacking_;
};

}  // namespace

Result<Autotiles> autotiles_of(const Dungeon& map, const OwnTiles& own) {
    return Autotiler(map, own, own.set.value()).lay();
}

}  // namespace undercroft::io::writing
