#pragma once

#include <set>

#include "layouts/building/library.hpp"
#include "layouts/halls/proposals.hpp"

namespace undercroft::detail::halls {

/// Whether `drawn_share` may give more of it than its count.
bool is_weighted(const Prefab& prefab);

/// A library, sorted by the part that each drawing plays in `halls`.
struct Stock {
    /// Besides those that hold an endpoint.
    std::vector<const Drawing*> counted;
    std::vector<const Drawing*> weighted;
    /// The one with a count, or else those to draw one from by weight.
    std::vector<const Drawing*> starts;
    std::vector<const Drawing*> exits;
    int required = 0;  // Rooms: all the counts, and one for each end that has drawings.
    bool has_doors = false;
    bool has_gates = false;  // Drawings with ports behind their locks.

    /// Refuses counts that the map cannot hold.
    static Result<Stock> of(const building::Library& library, const Halls& options, Point map_size);

    [[nodiscard]] bool empty() const { return required == 0 && weighted.empty(); }
    /// Of the rooms that are placed whatever the seed, with a wall and `gap` to two sides.
    [[nodiscard]] std::int64_t required_area(int gap) const;
    /// The same for one weighted drawing, on average. There must be one.
    [[nodiscard]] std::int64_t mean_area(int gap) const;
    /// Refuses a lock whose key is neither in a drawing nor among those `supplied` by the passes.
    [[nodiscard]] Result<void> check_keys(const Halls& options,
                                          std::span<const Traits::Key> supplied) const;
};

/// The keys that a player can get from some drawings, in some order.
class Keyring {
public:
    void add(std::string_view tag) { held_.insert(tag); }
    /// Gives the cost.
    int add(const Drawing& drawing);
    /// The first of the drawing's locks that no key opens.
    [[nodiscard]] std::optional<std::string_view> lack(const Drawing& drawing) const;
    [[nodiscard]] bool holds(std::string_view tag) const { return held_.contains(tag); }

private:
    std::set<std::string_view> held_;
    std::vector<const Drawing*> waiting_;  // Their other keys are behind locks not yet opened.
};

/// The end of a message about a lock whose key cannot be had.
std::string lock_text(const Drawing& drawing, std::string_view tag);

}  // namespace undercroft::detail::halls
