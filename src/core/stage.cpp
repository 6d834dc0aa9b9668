#include "undercroft/stage.hpp"

namespace undercroft {

std::string_view stage_name(Stage stage) {
    switch (stage) {
        case Stage::allocate:
            return "allocate";
        case Stage::split_rooms:
            return "split_rooms";
        case Stage::carve_rooms:
            return "carve_rooms";
        case Stage::join_rooms:
            return "join_rooms";
        case Stage::carve_maze:
            return "carve_maze";
        case Stage::add_loops:
            return "add_loops";
        case Stage::populate_caves:
            return "populate_caves";
        case Stage::smooth_caves:
            return "smooth_caves";
        case Stage::label_components:
            return "label_components";
        case Stage::connect_components:
            return "connect_components";
        case Stage::verify_connectivity:
            return "verify_connectivity";
        case Stage::select_endpoints:
            return "select_endpoints";
        case Stage::retry:
            return "retry";
        case Stage::complete:
            return "complete";
        case Stage::add_shortcuts:
            return "add_shortcuts";
        case Stage::place_doors:
            return "place_doors";
        case Stage::place_locks:
            return "place_locks";
        case Stage::place_markers:
            return "place_markers";
        case Stage::prove_playable:
            return "prove_playable";
        case Stage::check_requirements:
            return "check_requirements";
        case Stage::lay_terrain:
            return "lay_terrain";
        case Stage::place_props:
            return "place_props";
        case Stage::stock_rooms:
            return "stock_rooms";
    }
    return "unknown";
}

}  // namespace undercroft
