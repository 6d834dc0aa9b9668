#pragma once

#include <optional>
#include <vector>

#include "undercroft/geometry.hpp"
#include "undercroft/options.hpp"
#include "undercroft/tile.hpp"

namespace undercroft {

/// How a map is partitioned and its rooms are fitted.
struct BspOptions {
    int min_leaf = 8;
    int min_room = 4;
    int margin = 1;
};

/// For `BspOptions`, and the layouts that have its fields.
template <class Options>
void describe_bsp(OptionVisitor& visitor, Options& options) {
    visitor.integer({"min_leaf",
                     "The least width and height of the plot that holds a room. Larger values "
                     "give fewer, larger rooms."},
                    options.min_leaf, {4, max_side});
    visitor.integer(
        {"min_room", "The least width and height of a room. A plot too small for one stays empty."},
        options.min_room, {2, max_side});
    visitor.integer({"margin", "Tiles of wall between a room and each edge of its plot."},
                    options.margin, {0, max_side});
}

inline void describe(OptionVisitor& visitor, BspOptions& options) {
    describe_bsp(visitor, options);
}

/// A region of a binary space partition: a leaf, or one that is cut in two.
struct BspNode {
    static constexpr int none = -1;

    Rect bounds{};
    int depth = 0;               ///< 0 at the root.
    int left = none;             ///< The index of the western or northern half.
    int right = none;            ///< The index of the eastern or southern half.
    std::optional<Rect> room{};  ///< Only in a leaf, and only if one fits.

    [[nodiscard]] bool is_leaf() const { return left == none; }

    friend bool operator==(const BspNode&, const BspNode&) = default;
};

/// The root, then the whole of its left half, then the whole of its right half. So the rooms come
/// in the order of `Dungeon::rooms`.
using BspTree = std::vector<BspNode>;

}  // namespace undercroft
