#pragma once

#include <vector>

#include "algorithms/flood.hpp"
#include "passes/level.hpp"

namespace undercroft::detail::passes {

/// Why a player who finds a nook empty would feel cheated, the strongest reason first.
enum class Promise : std::uint8_t {
    earned,  // It took a secret door or a key to get in.
    treasure_room,
    nothing,
};

/// The tiles that a player can reach, numbered in order of their distance from the entrance.
class Grounds {
public:
    explicit Grounds(Level& level) : level_(level), flood_(level.map.tiles()) {}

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
    /// The numbers, ascending, of the dead ends, and of the tiles of rooms that have one way in,
    /// are for treasure, or lie behind a secret door.
    [[nodiscard]] std::span<const int> nooks() const { return {nooks_.data(), nook_count_}; }
    [[nodiscard]] Promise promise_of(Point nook) const;
    /// Something is hidden there now, so its room promises nothing more.
    void keep_promise(Point tile);

private:
    Task<> find_plain_reach();

    Level& level_;
    Flood flood_;
    int count_ = 0;
    std::vector<int> distances_;
    std::vector<int> firsts_;
    BitPlane in_plain_reach_;   // Empty if there is no secret door.
    Buffer<Promise> promises_;  // For each room.
    Buffer<int> nooks_;
    std::size_t nook_count_ = 0;
};

}  // namespace undercroft::detail::passes
