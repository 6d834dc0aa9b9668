#pragma once

// How each kind of thing is drawn, in every format. A new kind is one row in looks.cpp, or
// for a prop in prop_looks.hpp.

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/formats/colors.hpp"
#include "io/formats/tile_view.hpp"

namespace undercroft::io::writing {

/// Stand-ins for a colour, in a look.
namespace paint {
inline constexpr Color none = 0x1000000;
inline constexpr Color own = 0x2000000;       ///< The thing's colour.
inline constexpr Color contrast = 0x3000000;  ///< Dark or light, whichever shows on that.
}  // namespace paint

/// How a mark goes on a thing of several tiles, or one that faces another way than south.
enum class Fit : std::uint8_t {
    stretched,  ///< Turned, and pulled apart at its axes to fill the tiles.
    scaled,     ///< Turned, and as large as fits.
    upright,    ///< As large as fits.
    repeated,   ///< Turned, and once on each tile.
    by_back,    ///< Upright, and moved toward the thing's back.
};

/// A shape that is filled and then outlined.
struct Mark {
    /// For `figure_of`: in hundredths of a tile, about its middle, facing south.
    std::string_view design{};
    Color fill = paint::none;
    int line_width = 0;
    Color line = inks::pen;
    Fit fit = Fit::stretched;
};

using Marks = std::array<Mark, 6>;

enum class Subject : std::uint8_t {
    stairs,
    door,
    door_rule,  ///< Drawn over a door.
    marker,
    prop,
    obstacle,          ///< One that nothing else explains.
    terrain,           ///< Its ink is a pattern, scattered over its colour.
    blocking_terrain,  ///< Only as the fallback; a named terrain looks the same either way.
};

/// Where a thing's colour comes from.
enum class Tint : std::uint8_t { fixed, key_tag, kind_name };

/// A letter tells apart things of one look, even on a page without colour.
struct Lettering {
    enum class When : std::uint8_t { never, always, if_several } when = When::never;
    Point at{};
    int height = 0;
    Color color = inks::pen;
    bool on_disc = false;
    char fixed = 0;  ///< If not 0, the letter of every such thing.
};

/// Which way a prop is drawn.
enum class Pose : std::uint8_t {
    facing,
    on_wall,    ///< Facing, and hung on the wall behind it.
    any_way,    ///< Turned and nudged by its place, so that a heap of them is no pattern.
    in_corner,  ///< With walls to the north and west of its design, if it can be.
};

/// A prop's build.
struct Form {
    int height = 33;    ///< In hundredths of a wall's.
    Point tiles{1, 1};  ///< Its width and length in the legend.
    Pose pose = Pose::facing;
};

/// How a terrain ends, in ink.
enum class Edge : std::uint8_t {
    line,
    none,     ///< Its pattern is on every tile instead.
    ripples,  ///< A line, and a broken one inside it.
    crust,    ///< A line in a dark band.
    cliff,    ///< A line with hachures.
    rails,    ///< It is a bridge, drawn square over what it spans.
};

struct Look {
    Subject subject;
    std::string_view kind;     ///< Empty in the row for all kinds that have none of their own.
    std::string_view noun{};   ///< In the legend, if not the kind.
    bool tag_is_noun = false;  ///< "Lich" and not "Lich monster".
    Color color = 0;
    std::uint8_t ansi = 0;  ///< In the 256-colour table of terminals.
    Tint tint = Tint::fixed;
    Color plain_tile = paint::none;  ///< Fills its tiles in the plain style.
    Marks plain{};
    Marks ink{};
    Lettering lettering{};
    Form form{};
    Edge edge = Edge::line;
    /// Of a water, from 1 for the shallowest. It is drawn on under those that are deeper.
    int depth = 0;
    char glyph = 0;  ///< Terrain: if not 0, its character in coloured text.
};

/// A look, and the thing's words, which it refers to. Signs sort in the order of the legend.
struct Sign {
    const Look* look;
    std::string_view kind{};
    std::string_view tag{};

    [[nodiscard]] Color color() const;
    [[nodiscard]] std::uint8_t ansi() const;
    /// Such as "red key".
    [[nodiscard]] std::string words() const;

    // NOLINTNEXTLINE(modernize-use-nullptr): it sees the 0 in the generated comparison.
    friend auto operator<=>(const Sign&, const Sign&) = default;
};

Sign sign_of(Subject subject, std::string_view kind = {}, std::string_view tag = {});
Sign sign_of(const Marker& marker);
Sign sign_of(const Prop& prop);
Sign sign_of(const Terrain& terrain);
/// Of the door itself. `rule_signs_of` go over it.
Sign sign_of(const WholeDoor& door);
std::vector<Sign> rule_signs_of(const Door& door);

}  // namespace undercroft::io::writing
