#pragma once

// Random tables for `terrain` and `furnish`. `pick(low, high)` draws an integer, both included.

#include "undercroft/undercroft.hpp"

namespace undercroft::test {

template <class Pick>
TerrainPass random_terrain(Pick pick) {
    TerrainPass terrain;
    terrain.table.resize(pick(1, 3));
    int number = 0;
    for (Landform& row : terrain.table) {
        row = {"ground" + std::to_string(number++),
               static_cast<LandformShape>(pick(0, 2)),
               pick(3, pick(6, 25)) / 100.0,
               pick(10, pick(40, 400)),
               pick(0, 2) > 0,
               pick(1, 4)};
        row.bridges = row.blocks && pick(0, 2) > 0;
        if (row.blocks && pick(0, 4) == 0) row.needs = pick(0, 1) == 0 ? "boots" : "raft";
        if (pick(0, 3) == 0) row.rim = "shore";
        if (pick(0, 9) == 0) row.min_depth = pick(0, 6);
    }
    return terrain;
}

template <class Pick>
Furnish random_furnish(Pick pick) {
    Furnish furnish;
    furnish.table.resize(pick(0, 1) * pick(1, 3));
    for (Purpose& row : furnish.table) {
        row = {.name = "den", .weight = pick(0, 3), .shape = PurposeShape::any};
        row.props.resize(pick(1, 6));
        bool is_first = true;
        for (Furnishing& rule : row.props) {
            rule = {"thing",
                    static_cast<Arrangement>(pick(0, 8)),
                    "",
                    pick(1, pick(1, 8)),
                    pick(1, pick(1, 8)),
                    pick(0, 1) == 1,
                    pick(0, 1) * pick(0, 3)};
            const bool follows = rule.at == Arrangement::beside || rule.at == Arrangement::before ||
                                 (rule.at == Arrangement::pairs && pick(0, 1) == 1);
            if (follows && is_first) rule.at = Arrangement::scattered;
            if (follows && !is_first) rule.next_to = "thing";
            if (pick(0, 1) == 1) rule.width = rule.length = 1;
            if (pick(0, 2) == 0) rule.max_count = pick(2, 9);
            rule.chance = pick(1, pick(9, 10)) / 10.0;
            rule.blocks = pick(0, 4) > 0;
            rule.light = pick(0, 1) * 4;
            is_first = false;
        }
    }
    return furnish;
}

}  // namespace undercroft::test
