#pragma once

#include <string>
#include <vector>

#include "undercroft/dungeon.hpp"

namespace undercroft::io::writing {

/// A map's rooms and the ways between them, in words.
struct LevelGraph {
    struct Node {
        std::string id;                  ///< Letters and digits.
        std::vector<std::string> lines;  ///< None for a fork in a corridor.
        bool is_room;
        bool has_stair;
    };
    struct Edge {
        int from;
        int to;
        std::vector<std::string> lines{};  ///< What bars it, from `from` to `to`.
        bool forward_only = false;
        bool backward_only = false;
        bool secret = false;
        bool locked = false;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

LevelGraph graph_of(const Dungeon& map);

}  // namespace undercroft::io::writing
