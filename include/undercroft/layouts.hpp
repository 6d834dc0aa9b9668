#pragma once

#include <variant>

#include "undercroft/layouts/caves.hpp"
#include "undercroft/layouts/classic.hpp"
#include "undercroft/layouts/cycles.hpp"
#include "undercroft/layouts/flow.hpp"
#include "undercroft/layouts/halls.hpp"
#include "undercroft/layouts/map.hpp"
#include "undercroft/layouts/maze.hpp"
#include "undercroft/layouts/rooms.hpp"

namespace undercroft {

/// New kinds join at the end.
using Layout = std::variant<Rooms, Caves, Maze, Halls, Classic, ClassicRooms, ClassicCave, Flow,
                            Cycles, MapLayout>;

}  // namespace undercroft
