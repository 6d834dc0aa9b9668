#pragma once

#include "layouts/halls/stock.hpp"

namespace undercroft::detail::halls {

/// Whether the way ends in it.
inline bool is_dead_end(const Drawing& drawing) {
    return drawing.takes_one_link() || drawing.ports.size() + drawing.ports_beyond.size() == 1;
}

/// The drawings of one attempt: those that are due, those that may still be drawn by weight, and
/// the keys of those that were placed.
class Deck {
public:
    /// `supplied` are the keys that passes will place.
    Deck(Work& work, Random& random, const Stock& stock, std::span<const Traits::Key> supplied);

    /// Puts the counted drawings in a random order.
    Task<> shuffle(bool dead_ends_last);
    /// One of the drawings for an end of the level; null if there are none.
    const Drawing* pick_end(const std::vector<const Drawing*>& drawings);

    /// The next counted drawing, or null.
    [[nodiscard]] const Drawing* due() const { return due_.empty() ? nullptr : due_.back(); }
    [[nodiscard]] int due_count() const { return static_cast<int>(due_.size()); }
    /// A drawing to be the first of a tree and hold a stair, or null. It may be one that is due,
    /// and must be if the level has no room to spare.
    const Drawing* pick_first(bool only_due);

    /// Whether any drawing is left to draw by weight.
    [[nodiscard]] bool has_weighted() const { return total_weight_ > 0; }
    /// A drawing by weight, or null. It is the same for several calls, until it is placed, so that
    /// a large one has as good a chance as a small one.
    const Drawing* offer(bool may_end);
    /// Whether `copies` more of it are allowed, and its locks can be opened.
    [[nodiscard]] bool allows(const Drawing& drawing, int copies = 1) const;

    /// Counts it against what is due, or else against its `max_count`. `is_near` says that the way
    /// to it from the entrance is built.
    void place(const Drawing& drawing, bool is_near);
    /// Whether a player has its keys by then, so that rooms may lie beyond its locks.
    [[nodiscard]] bool can_pass(const Drawing& drawing) const;

    /// Fails if a placed lock has no key. Where only the proof can tell, the draft gets the error.
    Task<Result<void>> check_locks(Draft& draft) const;

private:
    const Drawing* draw();
    [[nodiscard]] std::size_t index_of(const Drawing& drawing) const;
    void add_weight(std::size_t index, int weight);

    Work& work_;
    Random& random_;
    const Stock& stock_;
    std::vector<const Drawing*> due_;  // The next is last.
    std::vector<int> left_;            // For each weighted drawing, by its `max_count`.
    std::vector<int> sums_;            // A Fenwick tree of the weights of those with any left.
    int total_weight_ = 0;
    const Drawing* offered_ = nullptr;
    int offers_ = 0;
    Keyring near_keys_;
    Keyring drawn_keys_;
    Keyring all_keys_;
    int spare_small_keys_ = 0;
    int small_locks_ = 0;
    std::set<const Drawing*> placed_;  // Those with keys or locks. They are of one vector.
};

}  // namespace undercroft::detail::halls
