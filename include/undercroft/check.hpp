#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/chunks.hpp"
#include "undercroft/dungeon.hpp"
#include "undercroft/stats.hpp"

namespace undercroft {

/// The checker's limits. Past one, the verdict is `undecided`. No generated map comes near them.
inline constexpr int max_checked_locks = 64;
/// The states in one search: where a player may be, with what they then hold and have opened.
inline constexpr int max_checked_states = 65'536;
/// Visits to a door's sides, summed over those states.
inline constexpr std::int64_t max_checked_visits = 100'000'000;
/// Latches, secret doors and small keys together, on a map that has a one-way door with no latch.
inline constexpr int max_checked_items = 448;

/// The most components, and the most breaks in the border, that a report lists. It counts all.
inline constexpr std::size_t max_listed = 100;

enum class Verdict : std::uint8_t {
    /// The exit and every key that fits a lock can be reached without a secret door, and no small
    /// key spent or one-way door passed strands the player.
    playable,
    no_endpoints,  ///< There is no entrance or no exit, so nothing to play.
    exit_out_of_reach,
    key_out_of_reach,
    secret_door_needed,
    can_be_stranded,
    undecided,
    stairs_do_not_meet,  ///< Of a list of floors.
};

/// The enumerator's own name. The text ends in a null.
std::string_view verdict_name(Verdict verdict);

/// A way through the map for a player who knows it, takes only the keys that they need, and uses no
/// secret door. It always heads for the nearest thing still needed, so it may not be the shortest.
struct Walkthrough {
    enum class Action : std::uint8_t {
        enter,
        take_key,
        open_door,  ///< A locked one, the first time that any of its tiles is passed.
        leave,
        cross_terrain,  ///< Step onto terrain that needs a key.
        pass_one_way,   ///< Go through a one-way door that has no latch.
        open_latch,     ///< Go through a latched door, which is then open both ways.
    };

    struct Step {
        Action action = Action::enter;
        Point position{};
        std::string key{};          ///< The tag of the key that is taken or used.
        std::int64_t distance = 0;  ///< Tiles walked so far, which is its index in `route`.
        /// An index into `Dungeon::rooms`, or `no_room`. A door counts with the room that it leads
        /// into, or failing that the room that it leads out of.
        int room = no_room;
        std::string terrain{};  ///< The name of the terrain that is crossed.

        friend bool operator==(const Step&, const Step&) = default;
    };

    std::vector<Step> steps{};
    std::vector<Point> route{};  ///< Every tile walked, from the entrance to the exit.
    std::int64_t length = 0;
    std::int64_t backtracking = 0;
};

/// The enumerator's own name. The text ends in a null.
std::string_view action_name(Walkthrough::Action action);

/// A connected part of the walkable tiles. Terrain that a key crosses joins, but is not counted.
struct MapPart {
    Point first{};  ///< In reading order.
    int tiles = 0;

    friend bool operator==(const MapPart&, const MapPart&) = default;
};

/// In a zone grid, a wall, an obstacle, or a door that is locked or one-way.
inline constexpr std::int32_t no_zone = -1;

struct CheckOptions {
    bool route = true;   ///< Fill `Walkthrough::route`.
    bool zones = false;  ///< Fill `CheckReport::zones`.
    /// The tags of the keys that the player brings from elsewhere; a small key once for each.
    std::vector<std::string> keys{};
};

struct CheckReport {
    Stats stats{};
    std::vector<MapPart> components{};    ///< The largest first.
    std::int64_t border_break_count = 0;  ///< Walkable tiles on the map's edge.
    std::vector<Point> border_breaks{};   ///< In reading order.

    Verdict verdict = Verdict::no_endpoints;
    std::string reason{};                      ///< Why it is not playable; otherwise empty.
    std::optional<Walkthrough> walkthrough{};  ///< If it is playable.

    /// Row by row, each tile's zone: an area that needs no key and no one-way door to walk. Zone 0
    /// has the entrance, and the others are numbered by their distance from it.
    std::vector<std::int32_t> zones{};

    std::int64_t obstacles = 0;  ///< Tiles of that kind.
    std::optional<Chunk> chunk{};

    /// Connected, and playable if it has endpoints. An open border is no failure, but a chunk must
    /// open to all four sides.
    [[nodiscard]] bool passed() const {
        return stats.connected() && (!chunk || chunk->opens_to_all_sides()) &&
               (verdict == Verdict::playable || verdict == Verdict::no_endpoints);
    }
};

/// Examines any map, from its tiles, doors, terrain and keys alone.
CheckReport check(const Dungeon& dungeon, const CheckOptions& options = {});

}  // namespace undercroft
