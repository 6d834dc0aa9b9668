#pragma once

#include <cstdint>
#include <string_view>

namespace undercroft {

/// What a job is doing, for a progress display. New stages join at the end.
enum class Stage : std::uint8_t {
    allocate,
    split_rooms,
    carve_rooms,
    join_rooms,
    carve_maze,
    add_loops,
    populate_caves,
    smooth_caves,
    label_components,
    connect_components,
    verify_connectivity,
    select_endpoints,
    retry,
    complete,
    add_shortcuts,
    place_doors,
    place_locks,
    place_markers,
    prove_playable,
    check_requirements,
    lay_terrain,
    place_props,
    stock_rooms,
};

/// The enumerator's own name, such as `smooth_caves`. The text ends in a null.
std::string_view stage_name(Stage stage);

}  // namespace undercroft
