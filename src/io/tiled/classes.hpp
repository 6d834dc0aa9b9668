#pragma once

// What our Tiled maps say about themselves, for the writer and the reader alike.

#include <array>
#include <cstdint>
#include <string_view>

namespace undercroft::io::tiled {

/// What a tile or an object is, by its class in Tiled.
enum class Class : std::uint8_t {
    none,
    floor,
    wall,
    obstacle,
    door,
    locked_door,
    secret_door,
    entrance,
    exit,
    prop,
    decoration,
    terrain,
    opening,
    room,
    marker,
};

inline constexpr std::array<std::string_view, 15> class_names{
    "",     "floor", "wall",       "obstacle", "door",    "locked_door", "secret_door", "entrance",
    "exit", "prop",  "decoration", "terrain",  "opening", "room",        "marker"};

constexpr bool is_door_class(Class type) {
    return type >= Class::door && type <= Class::secret_door;
}

/// In any case.
Class class_named(std::string_view name);

/// A door is both an object and a tile, and so are stairs and props. This property of the map says
/// where we put them, so that a reader can tell which of the two the user has changed. It is like
/// `door 3,4 9,4 -exit 7,2`, where the sign is for those that got no tile.
inline constexpr std::string_view placed_property = "placed";

/// The ids that the user gave for a tileset of their own, like `floor 0 wall 17`.
inline constexpr std::string_view ids_property = "tile_ids";

/// Marks the layers that we stamped from drawn rooms.
inline constexpr std::string_view art_property = "undercroft_art";

/// A drawing's art has this property, with a character for each tile: what the art shows there.
inline constexpr std::string_view shown_property = "shows";
inline constexpr char shows_nothing = '_';
inline constexpr char shows_wall = '#';
inline constexpr char shows_floor = '.';
inline constexpr char shows_door = '+';
inline constexpr char shows_obstacle = '*';

}  // namespace undercroft::io::tiled
