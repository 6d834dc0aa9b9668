#pragma once

#include <functional>
#include <string>
#include <vector>

#include "io/formats/looks.hpp"
#include "io/formats/picture/canvas.hpp"

namespace undercroft::io::writing {

/// The colour that a look's `color` stands for, on a thing whose own is `own`.
Color resolved(Color color, Color own);

/// The way to draw a thing that is at `tile` and faces `facing`, by its look's pose.
Direction drawn_facing(const Look& look, Point tile, Direction facing, const TileView& tiles);

void draw_marks(const Marks& marks, Color own, Stamp stamp, Canvas& canvas);

/// One thing on a map, ready to draw in any style.
struct Drawable {
    std::string_view type;
    std::string title;
    Rect tiles;
    Direction facing;
    std::vector<Sign> signs;  ///< Each goes over the one before.
};

/// All but walls, terrain and rooms, from the bottom up.
void for_each_drawable(const Dungeon& map, const std::function<void(const Drawable&)>& visit);

}  // namespace undercroft::io::writing
