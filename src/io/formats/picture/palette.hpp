#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "io/formats/colors.hpp"

namespace undercroft::io::writing {

/// Up to 256 colours, gathered as a picture is drawn.
class Palette {
public:
    static constexpr int opaque = 16;

    [[nodiscard]] std::span<const Color> colors() const { return colors_; }

    std::uint8_t index_of(Color color) { return find_or_add(color, 0, capacity); }

    /// A colour close to `over` laid on `under`, at an opacity between 0 and `opaque`.
    std::uint8_t blend(std::uint8_t under, std::uint8_t over, int opacity) {
        const int known = blends_[over].empty() ? -1 : blends_[over][under * opaque + opacity];
        return known < 0 ? add_blend(under, over, opacity) : static_cast<std::uint8_t>(known);
    }

private:
    static constexpr std::size_t capacity = 256;

    std::uint8_t find_or_add(Color color, int tolerance, std::size_t room);
    std::uint8_t add_blend(std::uint8_t under, std::uint8_t over, int opacity);

    std::vector<Color> colors_;
    /// By `over`, then by `under` and opacity; -1 until first asked for.
    std::array<std::vector<std::int16_t>, capacity> blends_;
};

}  // namespace undercroft::io::writing
