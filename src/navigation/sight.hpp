#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "navigation/board.hpp"

namespace undercroft::detail::navigation {

/// Symmetric shadowcasting. Light spreads through each quarter around the eye a row at a time, in
/// beams that opaque tiles narrow and split. A wall is seen if any light falls on it, and any other
/// tile if light falls on its centre, which is what makes sight mutual.
class Sight {
public:
    explicit Sight(const Board& board);

    std::span<const Point> look(Point eye, int radius);
    /// In the last look. The tile may be off the map.
    [[nodiscard]] bool saw(Point tile) const {
        return board_.bounds().contains(tile) && is_seen_[board_.cell_of(tile)] != 0;
    }
    bool sees(Point eye, Point target);

private:
    /// So many tiles to the right for `ahead` tiles forwards, which is positive.
    struct Slope {
        int aside, ahead;
    };
    struct Beam {
        Slope left, right;
    };

    template <class See>
    void cast(Point eye, int way, Beam beam, int rows, See see);

    const Board& board_;
    std::vector<std::uint8_t> is_seen_;
    std::vector<Point> seen_;
    std::vector<Beam> beams_, next_beams_;
};

}  // namespace undercroft::detail::navigation
