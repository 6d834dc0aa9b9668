#pragma once

#include <span>
#include <vector>

#include "io/formats/booklet/gazetteer.hpp"
#include "io/formats/booklet/model.hpp"

namespace undercroft::io::writing::booklet {

Item item_of(const Note& note);

/// The key of one floor: an entry for each room, and then one for the passages if they hold
/// anything.
std::vector<Entry> entries_of(std::span<const NumberedFloor> floors, int floor,
                              const Gazetteer& gazetteer, Scale scale);

}  // namespace undercroft::io::writing::booklet
