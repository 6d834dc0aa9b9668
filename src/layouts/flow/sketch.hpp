#pragma once

#include <optional>
#include <vector>

#include "layouts/flow/mesh.hpp"

namespace undercroft::detail::flow {

/// A vertex of the sketch. All is in tiles.
struct Body {
    Point size;
    int slack = 0;  // Extra rock that it keeps around it, both sides together.
    /// A tile that it must cover. Either two bodies have one, or none.
    std::optional<Point> pin{};
};

/// Finds roughly where each room should go: linked rooms side by side, none on top of another or
/// of a link, no links crossing, and the whole compact.
class Sketch {
public:
    /// The bodies outlive it. `area` is where they may go, and `lane` the ground that a corridor
    /// takes, its walls included.
    Sketch(const std::vector<Body>& bodies, Rect area, int lane);

    Task<> draw(Work& work, const Embedding& embedding, Random& random);
    /// Lets the bodies settle again after their sizes or slack have changed.
    Task<> settle(Work& work);

    /// In half tiles, so that it is exact for a room of any size.
    [[nodiscard]] Point doubled_center(int body) const;

private:
    /// Discs slide past each other, and boxes lock into rows.
    enum class Outline : std::uint8_t { disc, box };

    void measure();
    Task<> relax(Work& work, Outline outline, int sweeps);
    void press_discs(int edge);
    void press_boxes(int edge);
    void clear_lane(int dart);
    [[nodiscard]] Point pull_on(int vertex) const;
    void advance(int vertex);
    [[nodiscard]] Point pin_of(int body) const;
    void turn_to_pins();

    const std::vector<Body>& bodies_;
    Rect area_;
    int lane_;
    int squeeze_ = 0;  // How hard stragglers are drawn into the huddle.
    int aura_ = 0;     // How far off unlinked bodies shun each other, in fine units.
    int inertia_ = 0;  // The 64ths of its speed that a body keeps from one sweep to the next.
    bool pinned_ = false;
    Mesh mesh_;
    // All in fine units, from the middle of the area.
    std::vector<Point> halves_;  // Of each body's size, with its share of wall and slack.
    std::vector<Point> velocities_;
    Point huddle_;  // Half the size that the whole would have with no space between the bodies.
    Point focus_;   // Where the whole is drawn to.
};

}  // namespace undercroft::detail::flow
