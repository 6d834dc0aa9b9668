#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/options.hpp"

namespace undercroft {

/// The kinds of note that `stock` writes, each list in the order that it writes them. All but
/// `read_aloud` are for the game master alone. A text is plain, and may have line breaks.
namespace note_kind {

// Of the map. Every floor of an adventure has the same title, hook, background and rumors.
inline constexpr std::string_view hook = "hook";              ///< Why the party comes.
inline constexpr std::string_view background = "background";  ///< What is really going on.
inline constexpr std::string_view rumor = "rumor";            ///< Up to four, true or not.
inline constexpr std::string_view floor = "floor";            ///< What all this floor is like.
inline constexpr std::string_view wanderer = "wanderer";      ///< Up to six, to roll a die on.
/// `TAG: NAME`, for each key or lock on the floor. `key_name` looks one up.
inline constexpr std::string_view key_name = "key_name";
/// A key or the goal, where it lies in no room.
inline constexpr std::string_view passage = "passage";

// Of a room. It has one of `monster`, `trap`, `special` and `empty`, unless earlier markers of
// several of those kinds stand in it.
inline constexpr std::string_view read_aloud = "read_aloud";  ///< What the party first sees.
inline constexpr std::string_view monster = "monster";
inline constexpr std::string_view trap = "trap";
inline constexpr std::string_view special = "special";
inline constexpr std::string_view empty = "empty";
inline constexpr std::string_view treasure = "treasure";
inline constexpr std::string_view key = "key";          ///< Where a key lies, by its name.
inline constexpr std::string_view terrain = "terrain";  ///< What the ground does.
inline constexpr std::string_view secret = "secret";    ///< How a secret door is found.
inline constexpr std::string_view marker = "marker";    ///< Markers of any other kind.
inline constexpr std::string_view goal = "goal";        ///< On the last floor.

}  // namespace note_kind

/// The most entries in a recipe's tables.
inline constexpr std::size_t max_stock_entries = 20'000;

/// One row of a table of text.
struct StockEntry {
    std::string table{};  ///< Such as `monster`, or a name of your own. Case does not matter.
    std::string text{};   ///< `{2d4}` is rolled, and `{gems}` is drawn from that table.
    int weight = 1;       ///< Relative to the table's other entries.
    int min_depth = 0;    ///< The first floor that has it.
    std::optional<int> max_depth{};  ///< The last floor that has it.
    std::string role{};   ///< A role, purpose, prop or terrain that its room has; may be empty.
    bool unique = false;  ///< It is used at most once in an adventure.

    friend bool operator==(const StockEntry&, const StockEntry&) = default;
};

inline void describe(OptionVisitor& visitor, StockEntry& entry) {
    constexpr Range<int> depths{0, 1'000'000'000};
    visitor.text({"table", "The table that it is in, such as monster or a name of your own."},
                 entry.table);
    visitor.text({"text", "What it says. {2d4} is rolled, and {gems} is drawn from that table."},
                 entry.text);
    visitor.integer({"weight", "How often it is drawn, relative to the others."}, entry.weight,
                    {0, 10'000});
    visitor.integer({"min_depth", "The first floor that has it. With no depth, the floor is 0."},
                    entry.min_depth, depths);
    visitor.optional_integer({"max_depth", "The last floor that has it."}, entry.max_depth, depths);
    visitor.text({"role", "A role, purpose, prop or terrain that its room must have."}, entry.role);
    visitor.flag({"unique", "It is used at most once in an adventure."}, entry.unique);
}

struct Stock {
    static constexpr Option kind{"stock", "Text for a game master: what is in each room, and why.",
                                 "1.1"};
    static constexpr int latest_version = 1;
    static constexpr int phase = 70;

    /// Each table that is named here takes the place of the built-in one.
    std::vector<StockEntry> table{};
    double monster_share = 0.35;  ///< Of the rooms. Those that no share takes are empty.
    double trap_share = 0.15;     ///< Of the rooms.
    double special_share = 0.2;   ///< Of the rooms.
    double treasure_share = 0.3;  ///< Of the rooms: first those with a monster, then with a trap.
    int version = 1;              ///< Of the algorithm, up to `latest_version`.

    /// What `validate` says of these entries. The error's path is such as `7.text`.
    static Result<void> check_table(std::span<const StockEntry> table);

    friend bool operator==(const Stock&, const Stock&) = default;
};

inline void describe(OptionVisitor& visitor, Stock& options) {
    visitor.spreadsheet_of(
        {"table", "Entries of text. A table that none of them is in is the built-in one."},
        options.table, max_stock_entries);
    visitor.number({"monster_share",
                    "The share of rooms with a monster. Rooms that no share takes are empty."},
                   options.monster_share, {0, 1});
    visitor.number({"trap_share", "The share of rooms with a trap."}, options.trap_share, {0, 1});
    visitor.number({"special_share", "The share of rooms with something strange."},
                   options.special_share, {0, 1});
    visitor.number({"treasure_share",
                    "The share of rooms with treasure, which lies with a monster or a trap first."},
                   options.treasure_share, {0, 1});
}

namespace detail {
std::unique_ptr<PassAlgorithm> algorithm_of(const Stock& options);
}  // namespace detail

}  // namespace undercroft
