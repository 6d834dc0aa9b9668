#include <array>

#include "undercroft/stats.hpp"

namespace undercroft {

std::span<const Statistic> statistics() {
    using Kind = Statistic::Kind;
    static constexpr auto list = std::to_array<Statistic>({
        {"width", "Tiles from west to east.", Kind::count, &Stats::width},
        {"height", "Tiles from north to south.", Kind::count, &Stats::height},
        {"tiles", "Width times height.", Kind::count, &Stats::tiles},
        {"rooms", "Rooms, drawn ones included.", Kind::count, &Stats::rooms},
        {"floor", "Floor tiles, in rooms and corridors alike.", Kind::count, &Stats::floor},
        {"walls", "Wall tiles. An obstacle is neither wall nor floor.", Kind::count, &Stats::walls},
        {"doors", "Doors, locked and secret ones included. A wide door is one.", Kind::count,
         &Stats::doors},
        {"connectivity", "\"verified by BFS\" if there is exactly one component, else \"split\".",
         Kind::words, &Stats::components},
        {"path_length",
         "The fewest steps from the entrance to the exit with every key, keeping to one-way doors.",
         Kind::count, &Stats::path_length},
        {"loops",
         "Masses of wall or obstacle that you can walk right round, other than those inside one "
         "room.",
         Kind::count, &Stats::loops},
        {"dead_ends",
         "Walkable tiles outside rooms that have exactly one neighbour to walk or cross.",
         Kind::count, &Stats::dead_ends},
        {"floor_share", "Floor divided by tiles, rounded down to four decimals.", Kind::share,
         &Stats::floor_share},
        {"components", "Separate walkable areas with every key, and every door open both ways.",
         Kind::count, &Stats::components},
        {"secret_doors", "Doors that are secret.", Kind::count, &Stats::secret_doors},
        {"locks", "Unique keys that doors or terrain need, plus doors that take a small key.",
         Kind::count, &Stats::locks},
        {"walkthrough_length",
         "Steps to the exit, fetching the keys needed and using no secret door.", Kind::count,
         &Stats::walkthrough_length},
        {"backtracking", "Steps of the walkthrough onto a tile that it has already visited.",
         Kind::count, &Stats::backtracking},
    });
    return list;
}

std::string Statistic::text(std::int64_t amount) const {
    if (kind == Kind::count) return std::to_string(amount);
    if (kind == Kind::words) return amount == 1 ? "verified by BFS" : "split";
    // Adding the scale gives the decimals their leading zeros.
    return std::to_string(amount / share_scale) + "." +
           std::to_string(share_scale + amount % share_scale).substr(1);
}

}  // namespace undercroft
