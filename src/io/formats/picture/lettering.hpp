#pragma once

// A pen alphabet, since a font from the machine would make each machine's pictures different.

#include <string_view>

#include "io/formats/picture/figure.hpp"

namespace undercroft::io::writing {

/// Lines to stroke, from `start` halfway up the capitals. Small letters are small capitals, and
/// a character that the alphabet lacks is a box.
Figure lettering(std::string_view words, Point start, int height);

int width_of(std::string_view words, int height);

/// The first character that the alphabet lacks; empty if it has them all.
std::string_view first_unlettered(std::string_view words);

}  // namespace undercroft::io::writing
