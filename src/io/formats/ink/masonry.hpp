#pragma once

#include <cstdint>
#include <vector>

#include "io/formats/tile_view.hpp"

namespace undercroft::io::writing {

enum class Finish : std::uint8_t { square, round, rough };

/// How each part of a map is walled, judged by its shape, so imported maps get it too.
class Masonry {
public:
    Masonry(const Dungeon& map, const std::vector<Line>& outlines);

    /// Of an open tile; null outside rooms.
    [[nodiscard]] const Room* room_at(Point tile) const;
    /// Of an open tile.
    [[nodiscard]] Finish finish_at(Point tile) const;

private:
    [[nodiscard]] Finish judge(const Room& room) const;

    TileView tiles_;
    std::span<const Room> rooms_;
    std::vector<std::int32_t> room_grid_;
    std::vector<Finish> room_finishes_;
    Finish open_finish_ = Finish::square;
};

}  // namespace undercroft::io::writing
