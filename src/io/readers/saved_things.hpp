#pragma once

// Rooms, doors and the rest, from the flat properties that `formats/things` gave them.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "undercroft/dungeon.hpp"

namespace undercroft::io::reading {

/// The properties of one thing, each as text. It keeps the first fault.
class SavedProperties {
public:
    /// The views must outlive it. Of two with one name, the first counts.
    void add(std::string_view name, std::string_view value) { all_.emplace_back(name, value); }
    void clear() { all_.clear(); }

    /// Empty if there is no such property.
    [[nodiscard]] std::string_view text(std::string_view name) const;
    [[nodiscard]] bool has(std::string_view name) const;
    bool flag(std::string_view name);
    /// Nothing if it is absent or -1.
    std::optional<int> number(std::string_view name);
    std::optional<Direction> direction(std::string_view name);
    void refuse(std::string_view name, std::string_view wanted);

    Result<void> status;

private:
    std::vector<std::pair<std::string_view, std::string_view>> all_;
};

/// A room, before it is fitted to the tiles.
struct SavedRoom {
    Room room;
    std::optional<int> index;
    std::vector<Rect> shape;  ///< Within its bounds.
};

SavedRoom saved_room(Rect bounds, SavedProperties& properties);
/// One tile of it. `group` is left as it was saved.
Door saved_door(Point position, SavedProperties& properties);
Marker saved_marker(Point position, SavedProperties& properties);
Prop saved_prop(Rect bounds, SavedProperties& properties);
Terrain saved_terrain(SavedProperties& properties);

/// Sets the title, the notes and the origin.
void read_map_properties(SavedProperties& properties, DungeonParts& parts);

/// Gives each room the floor and obstacles of its shape, in the order of their indices. The tiles
/// are final. It takes time for the area of every shape.
void add_saved_rooms(std::vector<SavedRoom> rooms, DungeonParts& parts);

/// The part of `area` that lies within `bounds`, which may be empty.
Rect clipped(Rect area, Rect bounds);

}  // namespace undercroft::io::reading
