#pragma once

// What an entry's text may have in braces.

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/random.hpp"

namespace undercroft::detail::passes::stock {

struct Piece {
    enum class Kind : std::uint8_t {
        words,
        name,      // {gems} or {2d4}
        choice,    // {a|b|c}
        of_story,  // {@villain}, drawn once for the whole adventure
        of_room,   // {=beast}, drawn once for the room
        fact,      // {$prop}, taken from the map
        aloud,     // {aloud: text}, which goes to the room's line to read aloud
        unclosed,
        unopened,
    };

    Kind kind = Kind::words;
    std::string_view text{};  // Without the braces, or the sign that tells the kind.
};

/// Takes the first piece off a text that is not empty.
Piece take_piece(std::string_view& text);

/// The alternatives of a choice.
std::vector<std::string_view> alternatives_of(std::string_view choice);

std::string_view trimmed(std::string_view text);

/// Whether a name that is no table's was meant as dice.
bool looks_like_dice(std::string_view name);

/// Rolls such as `2d4`, `d%` or `3d6*10+50`; without a stream, gives a bound on the result. Nothing
/// if they are bad.
std::optional<std::int64_t> roll_dice(std::string_view dice, Random* random);

}  // namespace undercroft::detail::passes::stock
