#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/drawn_rooms.hpp"
#include "undercroft/options.hpp"
#include "undercroft/room_shapes.hpp"

namespace undercroft {

/// The most rooms in a flow, those along its links included.
inline constexpr int max_flow_rooms = 256;

enum class RoomShape : std::uint8_t { any, rectangle, round, cross, l_shape, pillared, cavern };

/// In the order of the enumerators.
inline constexpr std::array<std::string_view, 7> room_shape_names{
    "any", "rectangle", "round", "cross", "l_shape", "pillared", "cavern"};

struct FlowRoom {
    std::string id{};  ///< What links call it, and its `node` in the map.
    /// In any words. `start` holds the entrance, and `exit`, or failing that `boss`, the exit.
    std::string role = "normal";
    std::string pool{};  ///< If not empty, the room is one of the prefabs that have this `pool`.
    RoomShape shape = RoomShape::any;
    std::optional<int> min_size{};    ///< In tiles, on each side, instead of `min_room_size`.
    std::optional<int> max_size{};    ///< In tiles, on each side, instead of `max_room_size`.
    std::vector<std::string> keys{};  ///< The tags of the keys that lie in it.
    /// From 0 to 1. A room that is left out takes along whatever hangs from it alone.
    double chance = 1;

    friend bool operator==(const FlowRoom&, const FlowRoom&) = default;
};

inline void describe(OptionVisitor& visitor, FlowRoom& room) {
    visitor.text({"id", "What links call the room, and its node in the map."}, room.id);
    visitor.text({"role",
                  "The room's role, in any words. The start room holds the entrance, and the exit "
                  "room, or failing that the boss room, the exit."},
                 room.role);
    visitor.text({"pool", "Makes the room one of the prefabs that have this pool."}, room.pool);
    visitor.choice_of({"shape", "The room's shape; any follows the layout's shapes."}, room.shape,
                      room_shape_names);
    visitor.optional_integer({"min_size", "The room's least width and height."}, room.min_size,
                             {3, 48});
    visitor.optional_integer({"max_size", "The room's greatest width and height."}, room.max_size,
                             {3, 48});
    visitor.texts({"keys", "The tags of the keys that lie in the room."}, room.keys);
    visitor.number({"chance",
                    "How likely the room is to be there. If left out, it takes along whatever "
                    "hangs from it alone."},
                   room.chance, {0, 1});
}

/// A way between two rooms. Its `lock`, `secret`, `one_way`, `latch` and `crossing` act where it
/// enters `to`.
struct FlowLink {
    std::string from{};
    std::string to{};
    std::string lock{};  ///< The tag of the key that opens it; empty if it is not locked.
    bool secret = false;
    bool one_way = false;  ///< It only leads from `from` to `to`.
    bool latch = false;    ///< It is one-way until it has been passed.
    /// The name of a terrain, such as `chasm`, that stands in for the locked door: it blocks all
    /// but the holder of the `lock`'s key.
    std::string crossing{};
    int min_via = 0;               ///< The least number of ordinary rooms along it.
    std::optional<int> max_via{};  ///< The greatest; `min_via` if absent.
    std::optional<int> width{};    ///< In tiles, instead of `door_width` and `corridor_width`.

    friend bool operator==(const FlowLink&, const FlowLink&) = default;
};

inline void describe(OptionVisitor& visitor, FlowLink& link) {
    visitor.text({"from", "The id of one room."}, link.from);
    visitor.text({"to", "The id of the other, which has the link's door if it has one."}, link.to);
    visitor.text({"lock", "The tag of the key that opens it. A small key is spent."}, link.lock);
    visitor.flag({"secret", "Its door is secret."}, link.secret);
    visitor.flag({"one_way", "It only leads from the one room to the other."}, link.one_way);
    visitor.flag({"latch", "It is one-way until it has been passed."}, link.latch);
    visitor.text({"crossing",
                  "A terrain, such as chasm, that stands in for the locked door, and that the "
                  "holder of the lock's key may cross."},
                 link.crossing);
    visitor.integer({"min_via", "The least number of ordinary rooms along it."}, link.min_via,
                    {0, max_flow_rooms});
    visitor.optional_integer({"max_via", "The greatest number of ordinary rooms along it."},
                             link.max_via, {0, max_flow_rooms});
    visitor.optional_integer({"width", "The width of its doorways and its corridor."}, link.width,
                             {1, 3});
}

/// What the rooms and corridors of a flow look like. A recipe file has these keys in the layout
/// itself.
struct FlowStyle {
    int min_room_size = 5;   ///< In tiles, on each side.
    int max_room_size = 9;   ///< In tiles, on each side.
    int corridor_width = 1;  ///< In tiles, from 1 to 3.
    int door_width = 1;      ///< In tiles, from 1 to 3.
    int max_corridor = 32;   ///< In tiles, its doorways included. 1 allows doorways alone.
    ShapeWeights shapes{};
    std::vector<Prefab> prefabs{};      ///< Rooms of your own drawing.
    std::vector<LegendEntry> legend{};  ///< For all the prefabs. A prefab's own comes first.
    /// From 0 to 1, of the rooms that name no pool, shape or size and that no `count` takes.
    double drawn_share = 0;

    friend bool operator==(const FlowStyle&, const FlowStyle&) = default;
};

inline void describe(OptionVisitor& visitor, FlowStyle& style) {
    visitor.integer({"min_room_size", "The least width and height of a room."}, style.min_room_size,
                    {3, 48});
    visitor.integer({"max_room_size", "The greatest width and height of a room."},
                    style.max_room_size, {3, 48});
    visitor.integer({"corridor_width", "The width of corridors, which narrow at each doorway."},
                    style.corridor_width, {1, 3});
    visitor.integer({"door_width", "The width of doorways."}, style.door_width, {1, 3});
    visitor.integer({"max_corridor", "The greatest length of a corridor; a doorway alone is 1."},
                    style.max_corridor, {1, 256});
    visitor.group({"shapes", "How often each shape of room is tried, relative to the others."},
                  OptionGroup::of(style.shapes));
    detail::describe_drawings(visitor, style.legend, style.prefabs);
    visitor.number({"drawn_share", "The share of the other rooms that are prefabs, by weight."},
                   style.drawn_share, {0, 1});
}

struct Flow {
    static constexpr Option kind{
        "flow", "Exactly the rooms and links that you list, with their locks and keys.", "1.1"};
    static constexpr int latest_version = 1;
    static constexpr int min_side = 15;

    std::vector<FlowRoom> rooms{};
    std::vector<FlowLink> links{};
    FlowStyle style{};
    int version = 1;  ///< Of the algorithm, up to `latest_version`.

    friend bool operator==(const Flow&, const Flow&) = default;
};

inline void describe(OptionVisitor& visitor, Flow& options) {
    visitor.list_of({"rooms", "The rooms of the level."}, options.rooms, max_flow_rooms);
    visitor.list_of({"links", "The ways between them; there are no others."}, options.links,
                    3 * max_flow_rooms);
    describe(visitor, options.style);
}

namespace detail {
std::unique_ptr<LayoutAlgorithm> algorithm_of(const Flow& options);
}  // namespace detail

}  // namespace undercroft
