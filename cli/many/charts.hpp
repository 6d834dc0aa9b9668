#pragma once

// Charts as inline SVG. The page's style sheet colours them.

#include <string>

#include "many/survey.hpp"

namespace undercroft::cli {

std::string histogram_svg(const Spread& spread);
std::string density_svg(const Density& density);

}  // namespace undercroft::cli
