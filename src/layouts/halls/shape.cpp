#include "layouts/halls/shape.hpp"

#include <bit>

namespace undercroft::detail::halls {
namespace {

/// The narrowest arm of a cross or an L: a doorway and a tile on each side of it.
constexpr int least_arm = 3;

void cut(FloorMask& floor, Rect area) {
    for (int y = area.y; y < area.bottom(); ++y) floor[y] &= ~column_mask(0, area.x, area.right());
}

Rect notch_at(const Shape& shape, int corner) {
    return {corner % 2 == 0 ? 0 : shape.w - shape.notch.x,
            corner / 2 == 0 ? 0 : shape.h - shape.notch.y, shape.notch.x, shape.notch.y};
}

/// Keeps the tiles whose centres are inside the ellipse, and always the middle row and column.
void round_off(FloorMask& floor, int w, int h) {
    int inset = (w - 1) / 2;
    for (int y = 0; y < (h + 1) / 2; ++y) {
        const int dy = (h - 1 - 2 * y) * w;
        for (; inset > 0; --inset) {
            const int dx = (w + 1 - 2 * inset) * h;
            if (dx * dx + dy * dy > w * w * h * h && y < (h - 1) / 2) break;
        }
        floor[y] = floor[h - 1 - y] = column_mask(0, inset, w - inset);
    }
}

/// Two colonnades down the long axis, which leave both middle aisles clear.
void raise_pillars(FloorMask& floor, int w, int h) {
    const int length = std::max(w, h);
    const int breadth = std::min(w, h);
    const int inset = std::max(1, (breadth - 1) / 4);
    for (int along = inset; along<(length - 1) / 2; along += breadth> 14 ? 3 : 2) {
        for (const int a : {along, length - 1 - along}) {
            for (const int b : {inset, breadth - 1 - inset}) {
                cut(floor, w >= h ? Rect{a, b, 1, 1} : Rect{b, a, 1, 1});
            }
        }
    }
}

/// The floor among a tile's eight neighbours, clockwise from the north-west.
std::uint8_t ring_around(const FloorMask& floor, int h, Point p) {
    const auto three = [&](int y) {
        return y < 0 || y >= h ? 0U : static_cast<unsigned>((floor[y] << 1) >> p.x) & 7U;
    };
    const unsigned middle = three(p.y);
    const unsigned below = three(p.y + 1);
    return static_cast<std::uint8_t>(three(p.y - 1) | (middle & 4) << 1 | (below & 4) << 2 |
                                     (below & 2) << 4 | (below & 1) << 6 | (middle & 1) << 7);
}

/// Eats at the edge. A tile goes only if the rock beside it is a single arc that touches one of
/// its sides, so the floor stays whole; the middle row and column stay, for the doorways.
void erode(FloorMask& floor, int w, int h, Random& random) {
    for (int bites = w * h * 3 / 4; bites > 0; --bites) {
        const int x = random.below(w);
        const int y = random.below(h);
        if (x == w / 2 || y == h / 2) continue;
        const std::uint8_t ring = ring_around(floor, h, {x, y});
        const auto changes = static_cast<std::uint8_t>(ring ^ std::rotl(ring, 1));
        if (std::popcount(changes) == 2 && std::popcount(ring) <= 6) cut(floor, {x, y, 1, 1});
    }
}

/// Below this a shape is hard to tell from the others.
int telling_side(ShapeKind kind) {
    constexpr std::array sides{3, 5, 7, 6, 7, 7};
    return sides[static_cast<std::size_t>(kind)];
}

}  // namespace

Stretch Shape::doorways(Point out) const {
    const bool horizontal = out.y != 0;
    const int length = horizontal ? w : h;
    if (kind == ShapeKind::rectangle) return {1, length - 2};
    if (kind != ShapeKind::l_shape) return {length / 2, length / 2};
    const Rect gap = notch_at(*this, corner);
    const Point edge{out.x > 0 ? w - 1 : 0, out.y > 0 ? h - 1 : 0};
    if (!gap.contains(horizontal ? Point{gap.x, edge.y} : Point{edge.x, gap.y})) {
        return {1, length - 2};
    }
    const int missing = horizontal ? gap.w : gap.h;
    const bool at_start = (horizontal ? gap.x : gap.y) == 0;
    return at_start ? Stretch{missing + 1, length - 2} : Stretch{1, length - missing - 2};
}

FloorMask Shape::floor(Random& random) const {
    FloorMask mask{};
    std::fill_n(mask.begin(), h, column_mask(0, 0, w));
    switch (kind) {
        case ShapeKind::rectangle:
            break;
        case ShapeKind::round:
            round_off(mask, w, h);
            break;
        case ShapeKind::cross:
            for (int each = 0; each < 4; ++each) cut(mask, notch_at(*this, each));
            break;
        case ShapeKind::l_shape:
            cut(mask, notch_at(*this, corner));
            break;
        case ShapeKind::pillared:
            raise_pillars(mask, w, h);
            break;
        case ShapeKind::cavern:
            round_off(mask, w, h);
            erode(mask, w, h, random);
            break;
    }
    return mask;
}

ShapePicker::ShapePicker(const Halls& options, int map_width, int map_height)
    : weights_{options.shapes.rectangle, options.shapes.round,    options.shapes.cross,
               options.shapes.l_shape,   options.shapes.pillared, options.shapes.cavern},
      least_(options.min_room_size),
      // A small map still gets several rooms.
      most_(std::clamp(std::min(map_width, map_height) / 2, least_, options.max_room_size)) {
    if (most_ < least_shaped_side) std::fill(weights_.begin() + 1, weights_.end(), 0);
    for (const int weight : weights_) total_weight_ += weight;
}

ShapeKind ShapePicker::pick_kind(Random& random) const {
    int roll = random.below(total_weight_);
    std::size_t kind = 0;
    while ((roll -= weights_[kind]) >= 0) ++kind;
    return static_cast<ShapeKind>(kind);
}

Shape ShapePicker::pick(Random& random, int squeeze) const {
    const bool closet = squeeze == tightest && weights_[0] > 0;
    Shape shape{.kind = closet ? ShapeKind::rectangle : pick_kind(random)};
    const int wanted =
        std::min(telling_side(shape.kind), squeeze == tightest ? least_shaped_side : most_);
    const int least = std::max(least_, wanted);
    const int room_to_vary = (most_ - least) * (tightest - squeeze) / tightest;
    const int low = least + (squeeze == 0 ? room_to_vary / 5 : 0);
    const int high = least + room_to_vary;
    const bool symmetric = shape.kind == ShapeKind::round || shape.kind == ShapeKind::cross ||
                           shape.kind == ShapeKind::pillared;
    const auto side = [&](int from, int to) {
        const int drawn = random.between(from, to);
        // An odd side has a middle tile for its doorway.
        return symmetric && drawn < most_ ? drawn | 1 : drawn;
    };
    shape.w = side(low, high);
    shape.h = shape.kind == ShapeKind::round
                  ? shape.w
                  : side(std::max(least, shape.w * 3 / 5), std::min(shape.w, high));
    if (random.below(3) == 0) std::swap(shape.w, shape.h);

    if (shape.kind == ShapeKind::cross) {
        shape.notch = {std::min((shape.w + 2) / 4, (shape.w - least_arm) / 2),
                       std::min((shape.h + 2) / 4, (shape.h - least_arm) / 2)};
    } else if (shape.kind == ShapeKind::l_shape) {
        shape.notch = {std::min(shape.w / 2, shape.w - least_arm),
                       std::min(shape.h / 2, shape.h - least_arm)};
        shape.corner = random.below(4);
    }
    return shape;
}

}  // namespace undercroft::detail::halls
