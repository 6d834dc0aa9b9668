#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "undercroft/layouts/flow.hpp"

namespace undercroft::detail::cycles {

enum class Role : std::uint8_t { normal, start, exit, guard, reward, rest, hub };
inline constexpr std::array<std::string_view, 7> role_names{"normal", "start", "exit", "guard",
                                                            "reward", "rest",  "hub"};

/// None is a colour of the `locks` pass, so the two can be used together.
inline constexpr std::array<std::string_view, 8> door_keys{"gold", "silver", "copper", "jade",
                                                           "iron", "ruby",   "bone",   "amber"};
inline constexpr std::array<std::string_view, 2> chasm_keys{"rope", "plank"};

/// A flow while it is being written, in numbers.
struct Mission {
    static constexpr int start = 0;
    static constexpr int exit = 1;

    struct Room {
        Role role = Role::normal;
        std::string_view key{};
        int links = 0;
    };

    /// What may still be put in a link's place.
    enum class Slot : std::uint8_t {
        closed,
        open,
        /// There is no other way on, so a lock here cannot be walked round.
        only_way,
    };

    /// Its door, if it has one, is at `to`.
    struct Link {
        int from;
        int to;
        Slot slot = Slot::closed;
        std::string_view lock{};
        bool crossing = false;
        bool secret = false;
        bool one_way = false;
        bool latch = false;
    };

    std::vector<Room> rooms{{Role::start}, {Role::exit}};
    std::vector<Link> links{};
    std::size_t first_door_key = 0;
    std::size_t door_keys_used = 0;
    std::size_t chasm_keys_used = 0;

    [[nodiscard]] int size() const { return static_cast<int>(rooms.size()); }

    int add_room(Role role, std::string_view key = {});
    void add(const Link& link);
    /// Takes the link out, and gives it.
    Link take(std::size_t link);

    std::string_view new_door_key() {
        return door_keys[(first_door_key + door_keys_used++) % door_keys.size()];
    }

    /// How many links deeper than the exit the deepest room is, with every lock open. It is the
    /// greater of the counts before and after the one-way doors open both ways.
    [[nodiscard]] int depth_past_exit() const;

    /// Rooms are named for their roles, and sized or drawn to suit them.
    [[nodiscard]] Flow to_flow(const FlowStyle& style) const;
};

}  // namespace undercroft::detail::cycles
