#pragma once

#include <cstdint>
#include <vector>

#include "analysis/regions.hpp"

namespace undercroft::detail::analysis {

enum class Secrets : std::uint8_t { hidden, found };

/// How far a player gets by taking every key in reach and spending no more small keys.
struct Reach {
    bool exit = false;
    int small_keys = 0;   // Spent ones included.
    LockSet blocked = 0;  // The locks that they stand before.
};

/// Locked doors, and the zones between them that hold a door, a key or an endpoint. Its size
/// follows the number of locked doors and keys, not the map's.
class LockGraph {
public:
    /// The map must have both endpoints.
    static Task<LockGraph> build(Work& work, const Map& map, const Regions& regions,
                                 Secrets secrets);

    /// `opened` locks need no key, and the keys of `withheld` colours are left lying.
    Task<Reach> reach(Work& work, LockSet opened, LockSet withheld = 0);

    /// By the last `reach`. Keys are numbered as in the `LockList`.
    [[nodiscard]] bool reached_key(std::size_t key) const {
        return nodes_[key_nodes_[key]].entered == search_;
    }
    /// By any `reach` so far.
    [[nodiscard]] bool ever_reached_key(std::size_t key) const {
        return nodes_[key_nodes_[key]].entered != 0;
    }
    [[nodiscard]] bool ever_reached_all_keys() const { return keys_left_ == 0; }
    [[nodiscard]] std::int64_t visits() const { return visits_; }

private:
    struct Node {
        LockSet lock = 0;
        LockSet colour_keys = 0;
        int small_keys = 0;
        int keys = 0;
        int first_link = nowhere;
        int met = 0;  // The last search that came to it, and the last that got in.
        int entered = 0;
    };
    struct Link {
        int to;
        int next;
    };

    void link(int from, int to);

    std::vector<Node> nodes_;
    std::vector<Link> links_;
    std::vector<int> key_nodes_;
    int entrance_ = 0;
    int exit_ = 0;

    std::vector<int> pending_;
    std::vector<int> waiting_;
    int search_ = 0;
    int keys_left_ = 0;
    std::int64_t visits_ = 0;
};

}  // namespace undercroft::detail::analysis
