#pragma once

// A map in play, and the rules for one step on it.

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/map.hpp"
#include "undercroft/navigator.hpp"

namespace undercroft::detail::navigation {

/// The first four are in the order of `Direction`.
inline constexpr std::array<Point, 8> ways{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
inline constexpr int straight_ways = 4;

/// Its cells are the map's tiles inside a border of wall, so no neighbour is out of range.
class Board {
public:
    explicit Board(const Map& map);

    [[nodiscard]] Rect bounds() const { return {0, 0, map_.width, map_.height}; }
    [[nodiscard]] int cell_count() const { return static_cast<int>(cells_.size()); }
    [[nodiscard]] int offset_of(Point step) const { return step.y * stride_ + step.x; }
    [[nodiscard]] int cell_of(Point tile) const { return offset_of(tile + Point{1, 1}); }
    /// How many tiles anyone could ever stand on.
    [[nodiscard]] int ground_count() const { return ground_count_; }
    [[nodiscard]] int dearest_step() const { return dearest_step_; }

    [[nodiscard]] bool blocks_sight(int cell) const { return cells_[cell].is_opaque; }
    [[nodiscard]] bool is_blocked(int cell) const { return cells_[cell].is_blocked; }
    void set_blocked(int cell, bool blocked) { cells_[cell].is_blocked = blocked; }

    [[nodiscard]] int key_count(std::string_view tag) const;
    void set_key_count(std::string_view tag, int count);

    /// Its index in the map's doors.
    [[nodiscard]] std::optional<int> door_at(int cell) const {
        return cells_[cell].is_door ? std::optional(find_door(cell)) : std::nullopt;
    }
    [[nodiscard]] DoorState state_of(int door) const { return doors_[door]; }
    /// For every tile of a wide one.
    void set_door(int door, DoorState state);

    /// The cost of a step onto the cell; 0 if this traveller cannot be there.
    [[nodiscard]] int price(int cell, const Travel& travel) const {
        if (cells_[cell].is_door && !lets_in(find_door(cell), travel)) return 0;
        return ground_price(cell, travel);
    }

    /// Whether `ways[way]` leads from the one cell to the other, if a traveller can be on both.
    [[nodiscard]] bool leads(int from, int to, int way, const Travel& travel) const {
        const bool has_door = cells_[from].is_door || cells_[to].is_door;
        if (way < straight_ways) return !has_door || doors_lead(from, to, way);
        const auto is_clear = [&](int cell) {
            return !cells_[cell].is_door && ground_price(cell, travel) != 0;
        };
        return !has_door && is_clear(from + ways[way].x) && is_clear(to - ways[way].x);
    }

private:
    static constexpr std::uint8_t no_ground = 0;
    static constexpr std::uint8_t bare_floor = 1;
    static constexpr std::uint8_t first_terrain = 2;

    struct Cell {
        std::uint8_t ground = no_ground;
        bool is_opaque = true;
        bool is_door = false;
        bool is_blocked = false;
    };

    [[nodiscard]] int ground_price(int cell, const Travel& travel) const {
        return prices_[travel.uses_keys ? 1 : 0][cells_[cell].ground];
    }
    [[nodiscard]] int find_door(int cell) const;
    [[nodiscard]] bool lets_in(int door, const Travel& travel) const;
    [[nodiscard]] bool doors_lead(int from, int to, int way) const;
    void price_terrains();

    const Map& map_;
    int stride_;
    int ground_count_ = 0;
    int dearest_step_ = 1;
    std::vector<Cell> cells_;
    /// Of each ground, without the keys and with them.
    std::array<std::array<int, first_terrain + max_terrains>, 2> prices_{};
    std::vector<int> door_cells_;  // Ascending.
    std::vector<DoorState> doors_;
    std::map<std::string, int, std::less<>> keys_;
};

}  // namespace undercroft::detail::navigation
