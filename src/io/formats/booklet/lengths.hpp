#pragma once

// Lengths in the game and on paper.

#include <string>
#include <string_view>

#include "undercroft/geometry.hpp"
#include "undercroft/io/export_options.hpp"
#include "undercroft/result.hpp"

namespace undercroft::io::writing::booklet {

/// The side of a tile in the game.
struct Scale {
    int thousandths;
    std::string_view unit;

    /// Such as `7.5`.
    [[nodiscard]] std::string number(int tiles) const;
    /// Such as `7.5 m`, with a space that does not break.
    [[nodiscard]] std::string length(int tiles) const;
};

Result<Scale> scale_of(const ExportOptions& options);

/// Lengths on paper are in hundredths of a millimetre.
inline constexpr int millimeter = 100;
inline constexpr int inch = 2540;

/// The side of a tile on paper. The option is not empty.
Result<int> square_of(const ExportOptions& options);

Point size_of(Paper paper);

/// Such as `25.4mm`.
std::string css_length(int length);

}  // namespace undercroft::io::writing::booklet
