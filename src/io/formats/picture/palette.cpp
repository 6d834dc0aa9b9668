#include "io/formats/picture/palette.hpp"

#include <algorithm>
#include <cstdlib>

namespace undercroft::io::writing {

std::uint8_t Palette::find_or_add(Color color, int tolerance, std::size_t room) {
    std::size_t nearest = 0;
    int least = 256;
    for (std::size_t i = 0; i < colors_.size() && least > 0; ++i) {
        int distance = 0;
        for (const int shift : {0, 8, 16}) {
            const int difference = channel_of(color, shift) - channel_of(colors_[i], shift);
            distance = std::max(distance, std::abs(difference));
        }
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    if (least > tolerance && colors_.size() < room) {
        nearest = colors_.size();
        colors_.push_back(color);
    }
    return static_cast<std::uint8_t>(nearest);
}

std::uint8_t Palette::add_blend(std::uint8_t under, std::uint8_t over, int opacity) {
    if (blends_[over].empty()) blends_[over].assign(capacity * opaque, -1);
    // Blends grow coarser as the palette fills, and leave room for a style's own colours.
    constexpr std::size_t own_colors = 48;
    const std::uint8_t index =
        find_or_add(mixed(colors_[under], colors_[over], opacity, opaque),
                    6 + static_cast<int>(colors_.size() / 16), capacity - own_colors);
    blends_[over][under * opaque + opacity] = index;
    return index;
}

}  // namespace undercroft::io::writing
