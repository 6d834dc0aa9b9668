#pragma once

#include "io/fields.hpp"
#include "io/readers/ldtk_project.hpp"
#include "io/readers/saved_things.hpp"

namespace undercroft::io::reading::ldtk {

/// Makes the properties views of the fields.
void look_at(const FieldValues& fields, SavedProperties& properties);

/// Adds the level's entities to parts that have their tiles, which came from `grid`. Rooms and
/// props are known only in a level that `is_ours`.
Result<void> add_entities(const Level& level, const Layer& grid, bool is_ours, DungeonParts& parts,
                          WarningList& warnings);

}  // namespace undercroft::io::reading::ldtk
