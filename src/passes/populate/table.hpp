#pragma once

#include <vector>

#include "passes/level.hpp"

namespace undercroft::detail::passes {

/// A row of the table that is on this floor.
struct SpawnRow {
    const Spawn* spawn;
    std::size_t number;
    int drawn = 0;                 // By weight.
    std::size_t first_marker = 0;  // The markers that `count` asks for follow each other.

    [[nodiscard]] int required() const { return spawn->count.value_or(0); }
    [[nodiscard]] bool may_grow() const {
        if (spawn->max_count) return required() + drawn < *spawn->max_count;
        return !spawn->count;
    }
};

/// The path of one of a row's options.
std::string path_of_row(std::size_t row, std::string_view option);

/// Whether its markers go out of the way.
bool is_hidden(const Spawn& spawn);

/// Rows with roles come first, since they have the fewest tiles to choose from.
std::vector<SpawnRow> rows_at_depth(const Populate& options, int depth);

/// Whether the rows make sense, alone and on this layout.
Result<void> check_table(const Populate& options, const Recipe& recipe, const Traits& traits);

}  // namespace undercroft::detail::passes
