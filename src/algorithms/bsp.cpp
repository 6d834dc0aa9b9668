#include "algorithms/bsp.hpp"

#include "algorithms/carve.hpp"
#include "core/buffer.hpp"

namespace undercroft::detail {
namespace {

/// Whether the cut runs north to south. Only a nearly square region leaves it to a coin.
bool cuts_width(PythonRandom& random, Rect region) {
    if (region.w > region.h && region.w >= region.h * 6 / 5) return true;
    if (region.h > region.w && region.h >= region.w * 6 / 5) return false;
    return random.chance(PythonChance(0.5));
}

std::array<Rect, 2> cut_bsp_region(PythonRandom& random, Rect region, int min_leaf) {
    const auto [x, y, w, h] = region;
    if (cuts_width(random, region)) {
        const int cut = random.between(min_leaf, w - min_leaf);
        return {{{x, y, cut, h}, {x + cut, y, w - cut, h}}};
    }
    const int cut = random.between(min_leaf, h - min_leaf);
    return {{{x, y, w, cut}, {x, y + cut, w, h - cut}}};
}

std::optional<Rect> fit_bsp_room(PythonRandom& random, Rect leaf, BspOptions options) {
    const Rect space = inflated(leaf, -options.margin);
    if (space.w < options.min_room || space.h < options.min_room) return std::nullopt;
    const int w = random.between(options.min_room, space.w);
    const int h = random.between(options.min_room, space.h);
    const int x = random.between(space.x, space.right() - w);
    const int y = random.between(space.y, space.bottom() - h);
    return Rect{x, y, w, h};
}

/// A region that is not in the tree yet.
struct BspBud {
    Rect bounds;
    int parent;
};

}  // namespace

Task<BspTree> grow_bsp_tree(Work& work, PythonRandom& random, Rect area, BspOptions options) {
    const int min_leaf = options.min_leaf;
    BspTree tree;
    tree.reserve(2 * std::max(1, area.w / min_leaf) * std::max(1, area.h / min_leaf));
    std::vector<BspBud> buds;
    buds.reserve(64);
    buds.push_back({area, BspNode::none});
    const auto grow_next = [&, min_leaf] {
        const BspBud bud = buds.back();
        buds.pop_back();
        const int index = static_cast<int>(tree.size());
        BspNode& node = tree.emplace_back();
        node.bounds = bud.bounds;
        if (bud.parent != BspNode::none) {
            BspNode& parent = tree[bud.parent];
            (parent.is_leaf() ? parent.left : parent.right) = index;
            node.depth = parent.depth + 1;
        }
        if (std::min(bud.bounds.w, bud.bounds.h) < 2 * min_leaf) return;
        const std::array<Rect, 2> halves = cut_bsp_region(random, bud.bounds, min_leaf);
        buds.push_back({halves[1], index});
        buds.push_back({halves[0], index});
    };
    co_await work.repeat_while([&buds] { return !buds.empty(); }, cost::record, grow_next);

    co_await work.each_of(tree, cost::lookup, [&, options](BspNode& node) {
        if (node.is_leaf()) node.room = fit_bsp_room(random, node.bounds, options);
    });
    co_return tree;
}

Task<> join_bsp_halves(Work& work, const BspTree& tree, Tiles tiles) {
    // For each node, the one that holds the first room within it. Halves follow their parent.
    Buffer<int> first_room(tree.size());
    for (int index = static_cast<int>(tree.size()) - 1; index >= 0; --index) {
        const BspNode& node = tree[index];
        const int left = node.is_leaf() ? BspNode::none : first_room[node.left];
        const int right = node.is_leaf() ? BspNode::none : first_room[node.right];
        first_room[index] = node.room ? index : left != BspNode::none ? left : right;
        co_await work.spend(cost::entry);
        if (left == BspNode::none || right == BspNode::none) continue;
        const Point from = tree[left].room->center();
        const Point to = tree[right].room->center();
        co_await carve_corridor(work, tiles, from, to);
    }
}

}  // namespace undercroft::detail
