#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/dungeon.hpp"
#include "undercroft/stats.hpp"

namespace undercroft {

/// The checker's limits. Past one, the verdict is `undecided`. No generated map comes near them.
inline constexpr int max_checked_locks = 64;
/// Sets of small-key doors that a player could have opened.
inline constexpr int max_checked_states = 65'536;
/// Visits to a locked door's sides, summed over those sets.
inline constexpr std::int64_t max_checked_visits = 100'000'000;

/// The most components, and the most breaks in the border, that a report lists. It counts all.
inline constexpr std::size_t max_listed = 100;

enum class Verdict : std::uint8_t {
    /// The exit and every key that fits a door can be reached without a secret door, and no order
    /// of spending small keys strands the player.
    playable,
    no_endpoints,  ///< There is no entrance or no exit, so nothing to play.
    exit_out_of_reach,
    key_out_of_reach,
    secret_door_needed,
    can_be_stranded,
    undecided,
};

/// The enumerator's own name. The text ends in a null.
std::string_view verdict_name(Verdict verdict);

/// A way through the map for a player who knows it, takes only the keys that they need, and uses no
/// secret door. It always heads for the nearest thing still needed, so it may not be the shortest.
struct Walkthrough {
    enum class Action : std::uint8_t { enter, take_key, open_door, leave };

    struct Step {
        Action action = Action::enter;
        Point position{};
        std::string key{};          ///< The tag of the key that is taken or used.
        std::int64_t distance = 0;  ///< Tiles walked so far, which is its index in `route`.

        friend bool operator==(const Step&, const Step&) = default;
    };

    std::vector<Step> steps{};
    std::vector<Point> route{};  ///< Every tile walked, from the entrance to the exit.
    std::int64_t length = 0;
    std::int64_t backtracking = 0;
};

/// The enumerator's own name. The text ends in a null.
std::string_view action_name(Walkthrough::Action action);

/// A connected part of the walkable tiles.
struct MapPart {
    Point first{};  ///< In reading order.
    int tiles = 0;

    friend bool operator==(const MapPart&, const MapPart&) = default;
};

/// In a zone grid, a wall or a locked door.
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

    /// Row by row, each tile's zone: an area that locked doors bound. Zone 0 has the entrance, and
    /// the others are numbered by their distance from it.
    std::vector<std::int32_t> zones{};

    /// Connected, and playable if it has endpoints. An open border is no failure.
    [[nodiscard]] bool passed() const {
        return stats.connected() &&
               (verdict == Verdict::playable || verdict == Verdict::no_endpoints);
    }
};

/// Examines any map, from its tiles, doors and keys alone.
CheckReport check(const Dungeon& dungeon, const CheckOptions& options = {});

}  // namespace undercroft
