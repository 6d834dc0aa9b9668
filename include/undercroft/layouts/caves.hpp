#pragma once

#include <cstdint>

#include "undercroft/options.hpp"

namespace undercroft {

enum class Tunnels : std::uint8_t { shortest, chain };

struct Caves {
    static constexpr Option kind{"caves", "Winding caves from smoothed noise, joined by tunnels."};
    static constexpr int latest_version = 1;
    static constexpr int min_side = 7;

    double density = 0.5;                 ///< The share of floor before smoothing, from 0 to 1.
    Tunnels tunnels = Tunnels::shortest;  ///< How separate caves are joined.
    int smoothing = 4;                    ///< Rounds: more gives rounder walls.
    int wall_threshold = 5;               ///< Walls, of the nine tiles around, that make a wall.
    int version = 1;                      ///< Of the algorithm, up to `latest_version`.

    friend bool operator==(const Caves&, const Caves&) = default;
};

inline void describe(OptionVisitor& visitor, Caves& options) {
    visitor.number({"density", "The share of floor before smoothing: more gives more open caves."},
                   options.density, {0, 1});
    visitor.choice_of({"tunnels",
                       "How separate caves are joined: by a tree of short bridges, or each to the "
                       "next in reading order."},
                      options.tunnels, std::array<std::string_view, 2>{"shortest", "chain"});
    visitor.integer({"smoothing", "Rounds of smoothing: more gives rounder walls."},
                    options.smoothing, {0, 100});
    visitor.integer({"wall_threshold",
                     "A tile becomes wall when this many of the nine tiles around it, itself "
                     "included, are walls."},
                    options.wall_threshold, {1, 9});
}

namespace detail {
std::unique_ptr<LayoutAlgorithm> algorithm_of(const Caves& options);
}  // namespace detail

}  // namespace undercroft
