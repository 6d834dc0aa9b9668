#include "layouts/building/shape.hpp"

#include <bit>

namespace undercroft::detail::building {
namespace {

/// The narrowest room, or arm of a cross or an L: a doorway and a tile on each side of it.
constexpr int least_arm(int door_width) { return door_width + 2; }

/// The offset of the port in the middle of a side.
int middle_of(int length, int door_width) { return (length - 1 + door_width % 2) / 2; }

/// Whether a doorway can be at the very middle of such a side.
bool has_middle(int length, int door_width) { return (length + door_width) % 2 == 0; }

void cut(FloorMask& floor, Rect area) {
    for (int y = area.y; y < area.bottom(); ++y) floor[y] &= ~column_mask(0, area.x, area.right());
}

/// One of the corners that a cross or an L lacks.
Rect notch_at(const Shape& shape, int corner) {
    const auto notch = [&shape](int side) {
        const int spare = side - least_arm(shape.door_width);
        return shape.kind == ShapeKind::cross ? std::min((side + 2) / 4, spare / 2)
                                              : std::min(side / 2, spare);
    };
    const int w = notch(shape.w);
    const int h = notch(shape.h);
    return {corner % 2 == 0 ? 0 : shape.w - w, corner / 2 == 0 ? 0 : shape.h - h, w, h};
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
    const int spacing = breadth > 14 ? 3 : 2;
    for (int along = inset; along < (length - 1) / 2; along += spacing) {
        for (const int a : {along, length - 1 - along}) {
            for (const int b : {inset, breadth - 1 - inset}) {
                cut(floor, w >= h ? Rect{a, b, 1, 1} : Rect{b, a, 1, 1});
            }
        }
    }
}

/// Lets each quarter's edge wander in and out, from the middle row onward. Every row stays one run
/// across the middle column, so the floor stays whole and the doorways keep their places.
void roughen(FloorMask& floor, int w, int h, Random& random) {
    for (const int onward : {-1, 1}) {
        std::array<int, 2> drift{};
        for (int y = h / 2 + onward; y >= 0 && y < h; y += onward) {
            for (int& each : drift) each = std::clamp(each + random.between(-1, 1), -1, w / 4);
            const int inset = std::countr_zero(floor[y]);
            floor[y] = column_mask(0, std::clamp(inset + drift[0], 0, w / 2 - 1),
                                   std::clamp(w - inset - drift[1], w / 2 + 2, w));
        }
    }
}

/// Columns of rock, each with floor all around it and off the lines between the doorways.
void leave_columns(FloorMask& floor, int w, int h, Random& random) {
    for (int tries = w * h / 32; tries > 0; --tries) {
        const int x = random.between(1, w - 2);
        const int y = random.between(1, h - 2);
        const Word around = column_mask(0, x - 1, x + 2);
        const bool open = (floor[y - 1] & floor[y] & floor[y + 1] & around) == around;
        if (open && x != w / 2 && y != h / 2) cut(floor, {x, y, 1, 1});
    }
}

/// A curved edge may be too narrow for a wide doorway, so the ways between them are cleared.
void clear_aisles(FloorMask& floor, const Shape& shape) {
    const int width = shape.door_width;
    const int left = middle_of(shape.w, width) - (width - 1) / 2;
    const int top = middle_of(shape.h, width) - (width - 1) / 2;
    for (int y = 0; y < shape.h; ++y) {
        const bool in_aisle = y >= top && y < top + width;
        floor[y] |= in_aisle ? column_mask(0, 0, shape.w) : column_mask(0, left, left + width);
    }
}

/// Whether its doorways are only at the middles of its sides.
bool is_centred(ShapeKind kind) {
    return kind != ShapeKind::rectangle && kind != ShapeKind::l_shape;
}

/// Whether it looks lopsided unless its sides are odd.
bool is_symmetric(ShapeKind kind) { return is_centred(kind) && kind != ShapeKind::cavern; }

/// The wish, shrunk to the greatest area that the clearing holds with no side under `least`.
std::optional<Fit> shrink(Shape wish, const Clearing& clearing, int least, bool balanced) {
    const bool upright = clearing.inward.y != 0;
    int& breadth = upright ? wish.w : wish.h;
    int& depth = upright ? wish.h : wish.w;
    const Point wanted{breadth, depth};
    breadth = depth = 0;
    for (int deep = least; deep <= std::min(wanted.y, clearing.depth); ++deep) {
        const auto [before, after] = clearing.flanks[deep - 1];
        const int centred = wish.door_width % 2 == 1 ? 2 * std::min(before, after) + 1
                                                     : 2 * std::min<int>(before + 1, after);
        const int open = balanced || is_centred(wish.kind) ? centred : before + after + 1;
        const int longest = balanced ? 2 * deep - wish.door_width % 2 : 2 * deep;
        const int broad =
            std::min({wanted.x, open, wish.kind == ShapeKind::round ? deep : longest});
        if (broad < least || deep > (wish.kind == ShapeKind::round ? broad : 2 * broad)) break;
        const bool lopsided = (balanced || is_symmetric(wish.kind)) &&
                              !has_middle(deep, wish.door_width) && deep < wanted.y;
        if (lopsided || broad * deep <= breadth * depth) continue;
        breadth = broad;
        depth = deep;
    }
    if (depth == 0) return std::nullopt;
    const auto [before, after] = clearing.flanks[depth - 1];
    const Stretch side = wish.doorways(clearing.inward * -1);
    const Stretch both{std::max(side.first, breadth - 1 - after), std::min<int>(side.last, before)};
    if (both.first > both.last) return std::nullopt;
    return Fit{wish, both};
}

/// Below this a shape is hard to tell from the others.
int telling_side(ShapeKind kind, int door_width) {
    constexpr std::array sides{3, 5, 7, 6, 7, 7};
    return sides[static_cast<std::size_t>(kind)] + door_width - 1;
}

}  // namespace

Stretch Shape::doorways(Point out) const {
    const bool horizontal = out.y != 0;
    const int length = horizontal ? w : h;
    const Stretch whole{1 + (door_width - 1) / 2, length - 2 - door_width / 2};
    if (kind == ShapeKind::rectangle) return whole;
    if (is_centred(kind)) return {middle_of(length, door_width), middle_of(length, door_width)};
    const Rect gap = notch_at(*this, corner);
    const Point edge{out.x > 0 ? w - 1 : 0, out.y > 0 ? h - 1 : 0};
    if (!gap.contains(horizontal ? Point{gap.x, edge.y} : Point{edge.x, gap.y})) return whole;
    const int missing = horizontal ? gap.w : gap.h;
    const bool at_start = (horizontal ? gap.x : gap.y) == 0;
    return at_start ? Stretch{whole.first + missing, whole.last}
                    : Stretch{whole.first, whole.last - missing};
}

FloorMask Shape::floor(Random& random) const {
    FloorMask mask{};
    std::fill_n(mask.begin(), h, column_mask(0, 0, w));
    switch (kind) {
        case ShapeKind::rectangle:
            break;
        case ShapeKind::round:
            round_off(mask, w, h);
            if (door_width > 1) clear_aisles(mask, *this);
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
            roughen(mask, w, h, random);
            if (door_width > 1) clear_aisles(mask, *this);
            leave_columns(mask, w, h, random);
            break;
    }
    return mask;
}

void Shape::reopen_aisles(FloorMask& floor, bool flipped_x) const {
    const bool is_curved = kind == ShapeKind::round || kind == ShapeKind::cavern;
    if (is_curved && !has_middle(flipped_x ? w : h, door_width)) clear_aisles(floor, *this);
}

ShapePicker::ShapePicker(const ShapeWeights& weights, Range<int> sides, Point map_size,
                         int door_width)
    : weights_{weights.rectangle, weights.round,    weights.cross,
               weights.l_shape,   weights.pillared, weights.cavern},
      door_width_(door_width),
      least_(std::max(sides.min, least_arm(door_width))),
      // A small map still gets several rooms.
      most_(std::clamp(std::min(map_size.x, map_size.y) / 2, least_, std::max(least_, sides.max))) {
    if (most_ < least_shaped_side) std::fill(weights_.begin() + 1, weights_.end(), 0);
    for (const int weight : weights_) total_weight_ += weight;
}

ShapeKind ShapePicker::pick_kind(Random& random) const {
    int roll = random.below(total_weight_);
    std::size_t kind = 0;
    while ((roll -= weights_[kind]) >= 0) ++kind;
    return static_cast<ShapeKind>(kind);
}

Shape ShapePicker::pick(Random& random, int squeeze, bool balanced) const {
    const bool closet = squeeze == tightest && weights_[0] > 0;
    Shape shape{.kind = closet ? ShapeKind::rectangle : pick_kind(random),
                .door_width = door_width_};
    const int wanted = std::min(telling_side(shape.kind, door_width_),
                                squeeze == tightest ? least_shaped_side : most_);
    const int least = std::max(least_, wanted);
    const int room_to_vary = (most_ - least) * (tightest - squeeze) / tightest;
    const int low = least + (squeeze == 0 ? room_to_vary / 4 : 0);
    const int high = least + room_to_vary;
    const auto side = [&](int from, int to) {
        const int drawn = random.between(from, to);
        if (!(balanced || is_symmetric(shape.kind)) || has_middle(drawn, door_width_)) return drawn;
        if (drawn < most_) return drawn + 1;
        return balanced && drawn > std::max(least_, least_shaped_side) ? drawn - 1 : drawn;
    };
    shape.w = side(low, high);
    shape.h = shape.kind == ShapeKind::round
                  ? shape.w
                  : side(std::max(least, shape.w * 3 / 5), std::min(shape.w, high));
    if (random.below(3) == 0) std::swap(shape.w, shape.h);
    if (shape.kind == ShapeKind::l_shape) shape.corner = random.below(4);
    return shape;
}

std::optional<Fit> ShapePicker::fit(Shape wish, const Clearing& clearing, bool balanced) const {
    const bool has_rectangles = weights_[0] > 0;
    const int telling =
        has_rectangles ? std::min(telling_side(wish.kind, door_width_), most_) : least_shaped_side;
    const std::optional<Fit> shaped = shrink(wish, clearing, std::max(least_, telling), balanced);
    if (shaped || !has_rectangles || wish.kind == ShapeKind::rectangle) return shaped;
    wish.kind = ShapeKind::rectangle;
    return shrink(wish, clearing, least_, balanced);
}

}  // namespace undercroft::detail::building
