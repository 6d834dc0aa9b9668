#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/geometry.hpp"
#include "undercroft/parts.hpp"
#include "undercroft/recipe.hpp"
#include "undercroft/result.hpp"
#include "undercroft/seed.hpp"
#include "undercroft/tile.hpp"

namespace undercroft {

/// How a dungeon was made. `generate(recipe, seed)` makes it again.
struct Origin {
    Recipe recipe{};
    Seed seed = 0;
    Seed effective_seed = 0;  ///< The seed of the attempt that succeeded.
    int attempt = 1;
    /// The flow that `cycles` wrote, as a layout for a recipe of your own.
    std::optional<Flow> flow{};

    /// The recipe's, or in an adventure that of this floor.
    [[nodiscard]] const Layout& layout() const;
    /// The layout and its version, such as `rooms-v1`.
    [[nodiscard]] std::string algorithm() const;

    friend bool operator==(const Origin&, const Origin&) = default;
};

/// A map from elsewhere, for `Dungeon::from_parts`. The fields mean what `Dungeon`'s do.
struct DungeonParts {
    int width = 0;
    int height = 0;
    std::vector<Tile> tiles{};
    std::optional<Point> entrance{};
    std::optional<Point> exit{};
    std::vector<Room> rooms{};
    std::vector<std::int32_t>
        room_grid{};            ///< If empty, a room has all floor and obstacles in its bounds.
    std::vector<Door> doors{};  ///< Door tiles left out are plain doors.
    std::vector<Marker> markers{};
    std::optional<Origin> origin{};
    std::vector<Terrain> terrains{};
    std::vector<std::int32_t> terrain_grid{};  ///< If empty, no tile has terrain.
    std::vector<Prop> props{};
    std::string title{};
    std::vector<Note> notes{};
};

namespace detail {
struct Map;
}

/// A finished map. It never changes, so copies are cheap and any threads may read it. The spans
/// that it lends last as long as any copy does.
class Dungeon {
public:
    /// Checks that the parts agree with each other, but not that the map is playable.
    static Result<Dungeon> from_parts(DungeonParts parts);
    /// A copy of all that it holds, to change and give to `from_parts`.
    [[nodiscard]] DungeonParts parts() const;

    [[nodiscard]] int width() const;
    [[nodiscard]] int height() const;

    /// Row by row: the tile at (x, y) is `tiles()[y * width() + x]`.
    [[nodiscard]] std::span<const Tile> tiles() const;
    /// A point off the map is an error.
    Result<Tile> tile(Point point) const;

    /// Absent only from a degenerate `classic` map, or an imported map that had none.
    [[nodiscard]] std::optional<Point> entrance() const;
    [[nodiscard]] std::optional<Point> exit() const;
    /// Whether the exit is an adventure's goal, and no way down. A marker of `goal_kind` is on it.
    [[nodiscard]] bool is_last_floor() const;

    [[nodiscard]] std::span<const Room> rooms() const;
    /// One for each door tile, in reading order.
    [[nodiscard]] std::span<const Door> doors() const;
    [[nodiscard]] std::span<const Marker> markers() const;
    [[nodiscard]] std::span<const Prop> props() const;

    /// The index of the room whose floor or obstacle this is, or `no_room`. A point off the map
    /// is an error. It may search the rooms, so use `room_grid` to ask about many tiles.
    Result<int> room_at(Point point) const;
    /// `room_at` for every tile, row by row; empty if there are no rooms.
    [[nodiscard]] std::vector<std::int32_t> room_grid() const;

    [[nodiscard]] std::span<const Terrain> terrains() const;
    /// The tile's index in `terrains`, or `no_terrain`. A point off the map is an error.
    Result<int> terrain_at(Point point) const;
    /// `terrain_at` for every tile, row by row; empty if there are no terrains.
    [[nodiscard]] std::vector<std::int32_t> terrain_grid() const;

    /// Text for people. Either may be empty.
    [[nodiscard]] const std::string& title() const;
    [[nodiscard]] std::span<const Note> notes() const;

    /// Absent from an imported map that did not say.
    [[nodiscard]] const std::optional<Origin>& origin() const;

    /// 16 hex digits over the size, tiles, room bounds, endpoints, doors, markers, terrain and
    /// props.
    [[nodiscard]] std::string checksum() const;

    friend bool operator==(const Dungeon& a, const Dungeon& b);

private:
    friend struct detail::Map;
    explicit Dungeon(std::shared_ptr<const detail::Map> map) : map_(std::move(map)) {}

    std::shared_ptr<const detail::Map> map_;
};

}  // namespace undercroft
