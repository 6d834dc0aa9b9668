#pragma once

#include <vector>

#include "passes/level.hpp"

namespace undercroft::detail::passes {

/// A row of the table that is on this floor.
struct SpawnRow {
    const Spawn* spawn;
    std::size_t number;
    int required;                  // Markers or packs, on this floor.
    int drawn = 0;                 // By weight.
    std::size_t first_marker = 0;  // The markers that `count` asks for follow each other.
    std::size_t required_markers = 0;

    [[nodiscard]] bool may_grow() const {
        if (spawn->max_count) return required + drawn < *spawn->max_count;
        return !spawn->count;
    }
};

/// The path of one of a row's options.
std::string path_of_row(std::size_t row, std::string_view option);

/// Whether its markers go out of the way.
bool is_hidden(const Spawn& spawn);

inline int largest_pack(const Spawn& spawn) { return spawn.max_group.value_or(spawn.min_group); }
inline bool is_pack(const Spawn& spawn) { return largest_pack(spawn) > 1; }

/// Whether it must wait for the other rows' markers: to guard them, or to keep out of their way.
inline bool goes_last(const Spawn& spawn) { return spawn.avoidable || !spawn.guards.empty(); }

/// Rows with roles come first, since they have the fewest tiles to choose from.
std::vector<SpawnRow> rows_at_depth(const Populate& options, int depth);

/// Whether the rows make sense, alone and on this layout.
Result<void> check_table(const Populate& options, const Recipe& recipe, const Traits& traits);

}  // namespace undercroft::detail::passes
