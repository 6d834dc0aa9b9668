#pragma once

// Short ways to write a `Mark`, for the tables of looks.

#include "io/formats/looks.hpp"

namespace undercroft::io::writing {

constexpr Mark filled(std::string_view design, Color color, Fit fit = Fit::stretched) {
    return {design, color, 0, inks::pen, fit};
}
constexpr Mark stroked(std::string_view design, int width, Color color = inks::pen,
                       Fit fit = Fit::stretched) {
    return {design, paint::none, width, color, fit};
}
constexpr Mark outlined(std::string_view design, Color color, int width, Fit fit = Fit::stretched) {
    return {design, color, width, inks::pen, fit};
}

}  // namespace undercroft::io::writing
