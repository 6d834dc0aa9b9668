#pragma once

// What a Tiled map means: first its tiles, and then its objects.

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "io/tiled/classes.hpp"
#include "io/tiled/model.hpp"
#include "undercroft/io/read_options.hpp"

namespace undercroft::io::tiled {

enum class Cell : std::uint8_t {
    empty,
    floor,
    obstacle,
    outside,
    wall,
    fixed_wall,  ///< Of the wall layer, so no tile above changes it.
};

/// What we put on a tile when we wrote the map.
struct Placed {
    Class type : 5;
    bool had_tile : 1;
    bool has_tile : 1;
};

/// A painted tile that is more than ground, such as a door or stairs.
struct Stroke {
    Point place;
    const LegendEntry* entry;
    Gid gid;
};

struct Painting {
    DungeonParts parts{};       ///< `paint_tiles` sets the size and the terrain alone.
    std::vector<Cell> cells{};  ///< As the tile layers have them.
    /// Where no layer has a tile. Otherwise such a place is outside.
    bool empty_is_floor = false;
    bool is_ours = false;
    bool is_room = false;          ///< Its objects are art too, so none is lost.
    std::vector<Placed> placed{};  ///< Empty unless the map says.
    std::vector<Stroke> strokes{};
    std::deque<LegendEntry> entries{};  ///< Those of the strokes that are not the user's.
    std::vector<Point> openings{};
    std::vector<Point> pictured_doors{};  ///< A tile shows them, on a layer or as an object.

    [[nodiscard]] Rect bounds() const { return {0, 0, parts.width, parts.height}; }
    [[nodiscard]] std::size_t index_of(Point p) const { return p.y * parts.width + p.x; }
    [[nodiscard]] Placed placed_at(Point p) const {
        return placed.empty() ? Placed{} : placed[index_of(p)];
    }

    /// The same problem in many places is one warning, with the first and a count.
    void warn(std::string_view problem, std::string_view where);
    void warn(std::string_view problem, Point place);
    [[nodiscard]] std::vector<Warning> warnings() const;

    struct Problem {
        std::string text;
        std::string where;
        std::size_t count;
    };
    std::vector<Problem> problems{};
};

/// The strokes refer to the legend of `options`.
Result<Painting> paint_tiles(Model& model, const ReadOptions& options);

/// Completes the parts, from the cells, the strokes and the objects.
Result<void> place_things(Model& model, const ReadOptions& options, Painting& painting);

/// Whether all that is on the layer is wall.
bool is_wall_layer(const Layer& layer, const ReadOptions& options);

/// The key of a door that is locked, but does not say for which.
inline constexpr std::string_view unnamed_key = "unnamed";

}  // namespace undercroft::io::tiled
