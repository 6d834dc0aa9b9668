#pragma once

// What a map holds besides its tiles, described once for all the formats that list objects.

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "io/formats/colors.hpp"
#include "io/formats/output.hpp"

namespace undercroft::io::writing {

struct Property {
    std::string_view name;
    std::variant<bool, int, std::string> value;
    /// A format that does not declare its properties leaves this one out while it is false, -1 or
    /// empty.
    bool optional = false;

    [[nodiscard]] bool is_left_out() const;
};

using Properties = std::vector<Property>;

/// Its value, as JSON.
Output& operator<<(Output& out, const Property& property);

enum class ThingType : std::uint8_t { room, door, entrance, exit, marker, prop };

inline constexpr std::array<std::string_view, 6> thing_type_names{"room", "door",   "entrance",
                                                                  "exit", "marker", "prop"};

struct Thing {
    ThingType type;
    int index;  ///< In the map's list of its type; for a wide door, of its first tile.
    Rect tiles;
    Color color;
    std::string_view label;
    /// Things of one type have the same names and types of property, in the same order.
    Properties properties{};
    Direction facing = Direction::south;

    [[nodiscard]] std::string_view type_name() const {
        return thing_type_names[static_cast<std::size_t>(type)];
    }
};

using ThingVisitor = std::function<void(const Thing&)>;

/// The things whose types are from `first` to `last`, by type.
void for_each_thing(const Dungeon& map, const ThingVisitor& visit,
                    ThingType first = ThingType::room, ThingType last = ThingType::prop);

/// A blank thing of each type, for formats that declare types.
void for_each_thing_type(const ThingVisitor& visit);

std::size_t count_things(const Dungeon& map);

/// Its title, notes and origin.
Properties properties_of(const Dungeon& map);
Properties properties_of(const Terrain& terrain, int index);

/// The members of a JSON object, without its braces.
void write_members(std::span<const Property> properties, Output& out);

/// What `write(out)` writes.
template <class Write>
std::string written_by(Write write) {
    MemorySink sink;
    Output out(sink);
    write(out);
    out.flush();
    return std::move(sink.bytes);
}

}  // namespace undercroft::io::writing
