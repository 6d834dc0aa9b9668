#pragma once

#include "remake/patch.hpp"

namespace undercroft::detail::remake {

using building::Drawing;

/// A room that must be: for an old one's role, key or stair, or for a zone that has nothing else.
struct Heir {
    int old_room = no_room;
    Point near{};
    int zone = nothing;
    std::optional<Point> stair{};  // It must cover this tile.
    const Drawing* drawing = nullptr;
};

/// Which rooms the new part must have, and which drawings it may still use.
class Cast {
public:
    explicit Cast(Patch& patch)
        : patch_(patch),
          work_(patch.work),
          survey_(patch.survey),
          style_(patch.style),
          old_(*patch.survey.old),
          random_(patch.random) {}

    /// Await these two first, in this order.
    Task<> count_rooms();
    Task<> list_heirs();

    /// The old rooms that the part held.
    [[nodiscard]] const std::deque<int>& removed() const { return removed_; }
    [[nodiscard]] const std::deque<Heir>& heirs() const { return heirs_; }

    /// By weight, or null for a shape.
    const Drawing* draw_filler();
    /// Counts a filler that was built.
    void use(const Drawing& drawing) { ++uses_of(drawing); }

private:
    int& uses_of(const Drawing& drawing) {
        return uses_[&drawing - style_.library.drawings.data()];
    }
    /// The drawing that the recipe asks for in this room's place, if any.
    const Drawing* drawing_for(int old_room);

    Patch& patch_;
    Work& work_;
    const Survey& survey_;
    const Style& style_;
    const Map& old_;
    Random& random_;
    Buffer<int> uses_;  // Of each drawing, in the whole map.
    std::deque<int> removed_;
    std::deque<Heir> heirs_;
};

}  // namespace undercroft::detail::remake
