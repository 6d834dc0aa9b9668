#pragma once

#include <vector>

#include "algorithms/flood.hpp"
#include "passes/level.hpp"

namespace undercroft::detail::passes {

/// The tiles that a player can reach, numbered in order of their distance from the entrance.
class Grounds {
public:
    explicit Grounds(Level& level) : level_(level), flood_(level.map.tiles()) {}

    /// Await it first. `distances`, ascending, are the ones that `first_at` will be asked about.
    Task<> explore(std::vector<int> distances);
    /// Await it after `explore`, if `vaults` and `nooks` are of use.
    Task<> find_hiding_places();

    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] Point tile(int number) const { return flood_.visited(number); }
    /// The first tile at least this many steps from the entrance, or `count`.
    [[nodiscard]] int first_at(int distance) const;

    [[nodiscard]] bool is_behind_secret(Point tile) const {
        return !in_plain_reach_.empty() && !in_plain_reach_.test(tile);
    }
    /// The numbers, ascending, of the tiles in treasure rooms and in rooms behind secret doors.
    [[nodiscard]] std::span<const int> vaults() const { return {vaults_.data(), vault_count_}; }
    /// The same for the other dead ends, and rooms with one way in.
    [[nodiscard]] std::span<const int> nooks() const { return {nooks_.data(), nook_count_}; }

private:
    Task<> find_plain_reach();

    Level& level_;
    Flood flood_;
    int count_ = 0;
    std::vector<int> distances_;
    std::vector<int> firsts_;
    BitPlane in_plain_reach_;  // Empty if there is no secret door.
    Buffer<int> vaults_;
    std::size_t vault_count_ = 0;
    Buffer<int> nooks_;
    std::size_t nook_count_ = 0;
};

}  // namespace undercroft::detail::passes
