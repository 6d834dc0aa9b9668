#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "layouts/building/port.hpp"

namespace undercroft::detail::building {

/// What a cell of a drawing is, from the most solid to the most open.
enum class Ink : std::uint8_t {
    outside,
    wall,
    opening,  // Wall, until a corridor attaches.
    socket,   // A + or a door, while it is not known whether it is an opening.
    obstacle,
    crossing,  // An obstacle that a key passes.
    barrier,   // A secret or locked door.
    door,
    floor,
    reserved,  // Floor where no stair may stand: it has a marker, or is behind a barrier.
};

/// Whether it is the room's, in the room grid.
constexpr bool is_ground(Ink ink) { return ink >= Ink::obstacle; }

/// A prefab, read and found workable. Its box holds all its ground, and all its walls but their
/// outermost ring. Points count from the box's top left, so the ring is at -1 and at `size`.
/// It refers to the prefab and the legends, which must outlive it.
struct Drawing {
    static constexpr int max_size = 256;

    /// A tile with a marker or a terrain.
    struct Mark {
        Point tile;
        const LegendEntry* legend;
        std::string_view tag;
    };
    struct InnerDoor {
        Rect tiles;  // A line.
        bool secret;
        std::string_view key;
    };
    struct Key {
        std::string_view tag;
        bool is_free;  // It can be had without any of the drawing's `needs`.
    };

    const Prefab* prefab = nullptr;
    Point size;
    Rect text;  // The prefab's rows, padded to a rectangle.
    std::vector<Ink> cells;
    /// Every place for a doorway as wide as the layout's; there is at least one. Those along one
    /// long opening overlap. A player walks from any to any other without a key or a secret door.
    std::vector<Port> ports;
    /// The places that are behind its locks, as seen from `ports`.
    std::vector<Port> ports_beyond;
    std::vector<Mark> marks;
    std::vector<InnerDoor> doors;
    /// None is behind a secret door, or behind its own lock.
    std::vector<Key> keys;
    /// The tags of its locks that its own keys do not open, once each.
    std::vector<std::string_view> needs;
    int small_locks = 0;
    /// It has secret or locked doors, or crossings.
    bool has_barriers = false;
    /// It is entered through a secret or locked door, so it takes only one link.
    bool is_barred = false;
    Rect floor_bounds;              // Of all its ground.
    Point center;                   // The floor nearest the middle.
    Point threshold;                // Walkable, just inside a port.
    std::optional<Point> endpoint;  // The floor nearest the middle where a stair may stand.

    /// The box and its ring.
    [[nodiscard]] Rect extent() const { return {-1, -1, size.x + 2, size.y + 2}; }
    [[nodiscard]] std::size_t index_of(Point p) const {
        const int index = (p.y + 1) * (size.x + 2) + p.x + 1;
        return static_cast<std::size_t>(index);
    }
    [[nodiscard]] Ink at(Point p) const {
        return extent().contains(p) ? cells[index_of(p)] : Ink::outside;
    }
    [[nodiscard]] bool is_floor(Point p) const { return at(p) >= Ink::floor; }
    /// Within three steps of one, walls aside.
    [[nodiscard]] bool is_by_a_doorway(Point p) const {
        return std::any_of(ports.begin(), ports.end(),
                           [p](const Port& port) { return manhattan(p, port.doorway()) <= 3; });
    }
    /// Whether it may have only one link, whatever its ports.
    [[nodiscard]] bool takes_one_link() const { return is_barred || prefab->secret; }
    [[nodiscard]] bool holds_entrance() const { return prefab->role == "start"; }
    [[nodiscard]] bool holds_exit() const {
        return prefab->role == "boss" || prefab->role == "exit";
    }
};

}  // namespace undercroft::detail::building
