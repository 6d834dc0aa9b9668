#pragma once

// What lies on a map's tiles, described once for all the formats that list objects.

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "io/formats/colors.hpp"
#include "io/formats/output.hpp"

namespace undercroft::io::writing {

struct Property {
    std::string_view name;
    std::variant<bool, int, std::string_view> value;
};

/// As JSON.
Output& operator<<(Output& out, const Property& property);

enum class ThingType : std::uint8_t { room, door, entrance, exit, marker };

inline constexpr std::array<std::string_view, 5> thing_type_names{"room", "door", "entrance",
                                                                  "exit", "marker"};

struct Thing {
    ThingType type;
    int index;  ///< In the map's list of its type.
    Rect tiles;
    Color color;
    std::string_view label;
    /// Things of one type have the same names and types of property, in the same order.
    std::span<const Property> properties;

    [[nodiscard]] std::string_view type_name() const {
        return thing_type_names[static_cast<std::size_t>(type)];
    }
};

/// A thing lasts only for its visit.
using ThingVisitor = std::function<void(const Thing&)>;

/// The things whose types are from `first` to `last`, by type.
void for_each_thing(const Dungeon& map, const ThingVisitor& visit,
                    ThingType first = ThingType::room, ThingType last = ThingType::marker);

/// A blank thing of each type, for formats that declare types.
void for_each_thing_type(const ThingVisitor& visit);

std::size_t count_things(const Dungeon& map);

// For people to read.
std::string title_of(const Room& room);
std::string title_of(const Door& door);
std::string title_of(const Marker& marker);

}  // namespace undercroft::io::writing
