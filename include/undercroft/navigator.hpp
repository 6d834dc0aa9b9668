#pragma once

// What a game asks of a map every turn: paths, distances, sight, and what is where.

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "undercroft/dungeon.hpp"

namespace undercroft {

/// No way that costs more is ever found.
inline constexpr int max_travel_cost = 1'000'000'000;
/// A radius that takes in any map.
inline constexpr int max_sight_radius = 2 * max_side;

/// How someone moves. A step costs what the terrain that it ends on does, and floor costs 1.
struct Travel {
    /// Eight directions, at the same cost as four. No corner is cut, and no door is passed aslant.
    bool diagonal = false;
    bool opens_doors = true;  ///< Otherwise only doors that stand open are passed.
    bool uses_keys = true;    ///< The keys that are held, on locks and on terrain that needs one.
    int max_cost = max_travel_cost;  ///< Searches look no further.
};

/// The same for every tile of a wide door. A door that is open is none of the others.
struct DoorState {
    bool open = false;
    bool hidden = false;   ///< It passes for wall.
    bool locked = false;   ///< It takes its key. If it has none, nobody opens it.
    bool latched = false;  ///< It is entered only in its `one_way` direction.

    friend bool operator==(DoorState, DoorState) = default;
};

/// Tiles, and a cost for each.
struct TileCosts {
    std::span<const Point> tiles{};
    std::span<const int> costs{};
};

/// What is at a tile. The indices are into the dungeon's lists.
struct TileInfo {
    Tile tile = Tile::wall;
    int room = no_room;
    int terrain = no_terrain;
    std::optional<int> door{};
    DoorState door_state{};
    std::optional<int> prop{};  ///< The last, if several overlap.
    std::span<const int> markers{};
    bool blocked = false;  ///< By `set_blocked`.
    bool blocks_sight = false;
};

namespace detail {
struct NavigatorState;
}

/// A map in play, by the rules that the checker proves it under. It starts with no keys, and with
/// every door as the map has it: shut, and perhaps hidden, locked or latched.
///
/// Each kind of query allocates on its first call and never again, and from then on takes time for
/// the tiles that it visits alone. Its answer lasts until the next of its kind. A point off the map
/// is an error. A navigator belongs to one thread at a time.
class Navigator {
public:
    explicit Navigator(const Dungeon& dungeon);
    Navigator(Navigator&& other) noexcept;
    Navigator& operator=(Navigator&& other) noexcept;
    ~Navigator();

    [[nodiscard]] const Dungeon& dungeon() const;

    /// A negative count takes keys away. Taking more than are held is an error.
    Result<void> add_key(std::string_view tag, int count = 1);
    [[nodiscard]] int key_count(std::string_view tag) const;

    /// Opens, shuts, finds or locks the door at this tile, whatever keys are held.
    Result<void> set_door(Point tile, DoorState state);

    /// Nobody steps on a blocked tile or passes through it, but a way may start or end there.
    Result<void> set_blocked(Point tile, bool blocked = true);

    /// False unless `to` is next to `from`. Only `from` must be on the map.
    Result<bool> can_step(Point from, Point to, Travel travel = {}) const;
    /// The same, and if so it opens the door at `to`, which spends a small key on a small lock.
    Result<bool> step(Point from, Point to, Travel travel = {});

    /// A cheapest way with both of its ends, and the cost so far at each tile. It is empty if there
    /// is none. While a small key is held, a way may pass any number of small locks.
    Result<TileCosts> find_path(Point from, Point to, Travel travel = {});

    /// Every tile from which a goal can be reached, and the cost of going to the nearest.
    Result<TileCosts> distance_field(std::span<const Point> goals, Travel travel = {});
    /// In the last field. Nothing if the tile is not in it.
    [[nodiscard]] std::optional<int> distance(Point tile) const;
    /// In the last field, the next tile on a cheapest way to a goal. Nothing on a goal.
    [[nodiscard]] std::optional<Point> next_step(Point tile) const;

    /// The tiles in sight, walls too, whose centres are within `radius` and a half. Of two tiles
    /// that do not block sight, each sees the other or neither does.
    Result<std::span<const Point>> field_of_view(Point eye, int radius = max_sight_radius);
    /// Whether the tile is in the last field of view.
    [[nodiscard]] bool is_visible(Point tile) const;
    /// Whether `target` would be in the field of view from `eye`.
    Result<bool> line_of_sight(Point eye, Point target);

    Result<TileInfo> at(Point tile);

private:
    std::unique_ptr<detail::NavigatorState> state_;
};

}  // namespace undercroft
