#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include "io/formats/ink/masonry.hpp"
#include "io/formats/picture/figure.hpp"

namespace undercroft::io::writing {

enum class Smoothing : std::uint8_t {
    none,   ///< Along the edges of the tiles.
    round,  ///< Round rooms and pillars are round.
    all,    ///< And caves are rough.
};

/// The walls as they are drawn, in the units of a drawing. It refers to the map.
class Walls {
public:
    Walls(const Dungeon& map, Smoothing smoothing);

    /// Closed, with the floor on their right. The middle of every tile stays on its own side.
    [[nodiscard]] const Figure& lines() const { return lines_; }

    /// Where a point went, if it was the corner at which a passage meets a round room.
    [[nodiscard]] Point moved(Point point) const;

    /// How far to move a thing on these tiles, for it to clear the wall of a round room or a
    /// cave.
    [[nodiscard]] Point shift_to_fit(Rect tiles) const;

private:
    TileView tiles_;
    Figure lines_;
    std::optional<Masonry> masonry_;
    std::map<std::pair<int, int>, Point> mouths_;
};

}  // namespace undercroft::io::writing
