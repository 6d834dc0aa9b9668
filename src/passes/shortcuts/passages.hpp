#pragma once

#include <optional>

#include "core/shuffled.hpp"
#include "passes/level.hpp"

namespace undercroft::detail::passes {

/// A straight run of rock between walkable tiles, with rock all along both its sides.
struct Passage {
    Point from;  // The walkable tile before its first lane.
    Point step;  // East or south.
    int length;
    int width;

    [[nodiscard]] Point to() const { return from + step * (length + 1); }
    /// From one lane to the next.
    [[nodiscard]] Point side() const { return {step.y, step.x}; }
    /// Its tiles across, this many steps along.
    [[nodiscard]] Rect line(int steps) const {
        return spanning(from + step * steps, from + step * steps + side() * (width - 1));
    }
};

/// Deals every place where a passage could start. It takes a word of the plane at a time, and only
/// every fourth column of it, so that passages do not gather in a row.
class PassageFinder {
public:
    /// The first choices are short, clear of rooms' corners, and leave treasure rooms as dead ends.
    PassageFinder(const Level& level, Random& random, bool first_choice);

    /// Await it: goes on to the next passage, if there is one.
    [[nodiscard]] auto advance() {
        found.reset();
        return level_.work.repeat_while(
            [this] { return !found && (starts_ != 0 || !batches_.empty()); },
            level_.scattered(cost::lookup), [this] { starts_ == 0 ? load_batch() : try_start(); });
    }

    std::optional<Passage> found;

private:
    void load_batch();
    void try_start();

    const Level& level_;
    bool first_choice_;
    Shuffled batches_;
    Point origin_;
    Point step_;
    Word starts_ = 0;
};

}  // namespace undercroft::detail::passes
