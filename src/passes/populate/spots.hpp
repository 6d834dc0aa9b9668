#pragma once

#include <vector>

#include "algorithms/flood.hpp"
#include "passes/level.hpp"

namespace undercroft::detail::passes {

/// Why a player expects to find something in a nook, the strongest reason first.
enum class Reward : std::uint8_t {
    earned,  // It took a secret door or a key to get in.
    treasure_room,
    nothing,
};

/// A dead end, or a room that has one way in or is owed a reward.
struct Nook {
    int place;  // A room's index, or a tile's.
    bool is_room;
    Reward reward;
};

/// Where a marker could go: the tiles that a player can reach, numbered in order of their distance
/// from the entrance.
class Spots {
public:
    explicit Spots(Level& level) : level_(level), flood_(level.map.tiles()) {}

    /// Await it first. `distances`, ascending, are the ones that `first_at` will be asked about.
    Task<> explore(std::vector<int> distances);
    /// Await it after `explore`, if anything is to be hidden.
    Task<> find_nooks();

    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] Point tile(int number) const { return flood_.visited(number); }
    /// The first tile at least this many steps from the entrance, or `count`.
    [[nodiscard]] int first_at(int distance) const;

    [[nodiscard]] bool is_behind_secret(Point tile) const {
        return !in_plain_reach_.empty() && !in_plain_reach_.test(tile);
    }
    /// Whoever hides something in one sets its reward to nothing.
    [[nodiscard]] std::span<Nook> nooks() { return {nooks_.data(), nook_count_}; }
    /// A tile of the nook, or nothing if the draw hit a wall or what else lies in a room's bounds.
    [[nodiscard]] std::optional<Point> draw_tile(const Nook& nook, Random& random) const;

private:
    Task<> find_plain_reach();
    Task<> add_rooms_to_nooks();

    Level& level_;
    Flood flood_;
    int count_ = 0;
    std::vector<int> distances_;
    std::vector<int> firsts_;
    BitPlane in_plain_reach_;  // Empty if there is no secret door.
    Buffer<Nook> nooks_;
    std::size_t nook_count_ = 0;
};

}  // namespace undercroft::detail::passes
