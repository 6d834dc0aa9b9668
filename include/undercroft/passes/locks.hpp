#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/options.hpp"

namespace undercroft {

enum class Keys : std::uint8_t { unique, small };

/// The tags of unique keys, in the order that the player meets their doors.
inline constexpr std::array<std::string_view, 12> key_colors{"red",    "blue",   "green", "yellow",
                                                             "purple", "orange", "cyan",  "pink",
                                                             "brown",  "white",  "black", "grey"};

/// A key that lies on one floor of an adventure, and opens a lock on a later one.
struct CarriedKey {
    std::string tag{};   ///< Such as `skull`.
    int key_depth = 0;   ///< The floor that has the key.
    int lock_depth = 1;  ///< The floor that has the lock.

    friend bool operator==(const CarriedKey&, const CarriedKey&) = default;
};

inline void describe(OptionVisitor& visitor, CarriedKey& key) {
    constexpr Range<int> depths{0, 1'000'000'000};
    visitor.text({"tag", "The tag of the key and its lock, such as skull."}, key.tag);
    visitor.integer({"key_depth", "The floor that has the key."}, key.key_depth, depths);
    visitor.integer({"lock_depth", "The later floor that has the lock."}, key.lock_depth, depths);
}

struct Locks {
    static constexpr Option kind{"locks", "Locked doors on the way to the exit, and their keys."};
    static constexpr int latest_version = 2;
    static constexpr int phase = 40;

    int count = 2;             ///< Exactly how many locks, each with one key.
    Keys keys = Keys::unique;  ///< Whether keys are kept or spent.
    int version = 1;           ///< Of the algorithm, up to `latest_version`.
    int vaults = 0;  ///< How many of the locks guard a side room, not the way to the exit.
    /// In an adventure, more locks, each the last on the way to its floor's exit.
    std::vector<CarriedKey> carried{};

    friend bool operator==(const Locks&, const Locks&) = default;
};

inline void describe(OptionVisitor& visitor, Locks& options) {
    visitor.integer({"count", "Exactly how many locks there are, each with one key."},
                    options.count, {0, static_cast<int>(key_colors.size())});
    visitor.choice_of({"keys",
                       "A unique key opens every door of its colour. A small key opens any one "
                       "locked door and is spent."},
                      options.keys, std::array<std::string_view, 2>{"unique", "small"});
    visitor.integer(
        {"vaults", "How many of the locks guard a side room, not the way to the exit.", "1.1"},
        options.vaults, {0, static_cast<int>(key_colors.size())});
    visitor.list_of({"carried",
                     "In an adventure: keys to hide on one floor, each for one more lock on the "
                     "way through a later one.",
                     "1.1"},
                    options.carried, key_colors.size());
}

namespace detail {
std::unique_ptr<PassAlgorithm> algorithm_of(const Locks& options);
}  // namespace detail

}  // namespace undercroft
