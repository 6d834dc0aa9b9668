#pragma once

// What a dungeon holds besides its tiles.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/geometry.hpp"

namespace undercroft {

/// Text for people.
struct Note {
    std::string kind{};  ///< What it is about, such as `monster` or `hook`.
    std::string text{};

    friend bool operator==(const Note&, const Note&) = default;
};

/// How a drawing became a room: its rows, padded to a rectangle, were mirrored, then turned, then
/// put in place.
struct DrawingTransform {
    Point position{};       ///< Of the result's top left tile.
    int turns = 0;          ///< Quarter turns clockwise, from 0 to 3.
    bool mirrored = false;  ///< From left to right.

    friend bool operator==(const DrawingTransform&, const DrawingTransform&) = default;
};

struct Room {
    Rect bounds{};   ///< The smallest rectangle around the room's floor and obstacles.
    Point center{};  ///< The room's floor tile nearest the middle of its bounds.
    /// `start`, `exit`, `boss`, `treasure`, `normal`, or a drawn room's own.
    std::string role = "normal";
    std::string name{};  ///< A drawn room's name; otherwise empty.
    std::string node{};  ///< The `id` of the flow's room that it is; otherwise empty.
    std::optional<DrawingTransform> drawing{};
    std::string purpose{};  ///< What it was furnished as, such as `library`; may be empty.
    std::vector<Note> notes{};

    friend bool operator==(const Room&, const Room&) = default;
};

/// One tile of a door.
struct Door {
    Point position{};
    bool secret = false;
    std::string key{};  ///< The tag of the key that opens it; empty if it is not locked.
    /// The same, 0 or more, for the tiles of one wide door. They form a straight, unbroken line,
    /// agree in all but their position, and open as one.
    std::optional<int> group{};
    /// The only direction of travel: every step onto the tile and off it goes this way.
    std::optional<Direction> one_way{};
    bool latch = false;  ///< A one-way door that opens both ways once it has been passed.

    friend bool operator==(const Door&, const Door&) = default;
};

/// Something for the game to put on a floor tile.
struct Marker {
    Point position{};
    std::string kind{};
    std::string tag{};
    std::optional<int> group{};  ///< The same, 0 or more, for the members of one pack.

    friend bool operator==(const Marker&, const Marker&) = default;
};

/// A kind of ground, such as water or lava.
struct Terrain {
    std::string name{};
    bool blocks = false;  ///< If so it lies on obstacles, and otherwise on floor.
    int cost = 1;         ///< The price of a step onto it, where floor is 1.
    /// The tag of the key whose holder may cross it though it blocks; may be empty. The key is not
    /// spent, so it is not a small one.
    std::string needs{};

    friend bool operator==(const Terrain&, const Terrain&) = default;
};

struct Light {
    int radius = 1;                 ///< In tiles.
    std::string color = "#ffffff";  ///< `#rrggbb`

    friend bool operator==(const Light&, const Light&) = default;
};

/// A piece of furniture or scenery.
struct Prop {
    Rect bounds{};
    std::string kind{};
    Direction facing = Direction::south;
    bool blocks = false;  ///< If so it stands on obstacles.
    std::optional<Light> light{};

    friend bool operator==(const Prop&, const Prop&) = default;
};

/// The kind of the markers that open doors.
inline constexpr std::string_view key_kind = "key";
/// The kind of the marker on the exit of an adventure's last floor, which has no stairs down.
inline constexpr std::string_view goal_kind = "goal";
/// The tag of the keys that open any door of that tag once, and are then spent.
inline constexpr std::string_view small_key = "small";
/// In a room grid, a tile that is in no room.
inline constexpr std::int32_t no_room = -1;
/// In a terrain grid, a tile that has none.
inline constexpr std::int32_t no_terrain = -1;
/// The most kinds of terrain on one map.
inline constexpr int max_terrains = 127;
/// The greatest `Terrain::cost`.
inline constexpr int max_terrain_cost = 1000;

}  // namespace undercroft
