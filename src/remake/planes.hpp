#pragma once

#include "core/bit_plane.hpp"
#include "passes/openings.hpp"

namespace undercroft::detail::remake {

using passes::dressing::around;
using passes::dressing::beside;

/// As `BitPlane::each_tile`, but it may pause after any tile, so the body may be dear.
template <class Select, class Body>
struct EachSelected {
    Select select;
    Body body;
    int cost_each;
    int words;
    int last;  // Words count in reading order.
    int word = -1;
    Word rest = 0;

    [[nodiscard]] bool done() const { return rest == 0 && word == last; }
    int step() {
        if (rest == 0) {
            ++word;
            rest = select(word / words, word % words);
            return cost::entry;
        }
        body(Point{word % words * word_bits + std::countr_zero(rest), word / words});
        rest &= rest - 1;
        return cost_each;
    }
};

/// Await it: calls `body(tile)` for each bit of `select(y, word)`, over a plane of this size.
template <class Select, class Body>
[[nodiscard]] auto each_selected(Work& work, const BitPlane& size, Select select, int cost_each,
                                 Body body) {
    return work.run(EachSelected<Select, Body>{select, body, cost_each, size.words(),
                                               size.words() * size.height() - 1});
}

/// Await it: calls `body(tile)` for each tile that is set, in reading order.
template <class Body>
[[nodiscard]] auto each_set(Work& work, const BitPlane& plane, int cost_each, Body body) {
    const auto all = [&plane](int y, int word) { return plane.row(y)[word]; };
    return each_selected(work, plane, all, cost_each, body);
}

/// Await it: calls `body(tile)` for each tile of an area, and may pause after any.
template <class Body>
[[nodiscard]] auto each_in(Work& work, Rect area, int cost_each, Body body) {
    return work.each(area.w * area.h, cost_each, [area, body](int i) {
        body(Point{area.x + i % area.w, area.y + i / area.w});
    });
}

/// Await it: sets each word of the plane to `bits(y, word)`.
template <class Bits>
[[nodiscard]] auto assign(Work& work, BitPlane& plane, Bits bits) {
    return plane.each_word(work, [&plane, bits](int y, int word) {
        plane.row(y)[word] = bits(y, word) & column_mask(word, 0, plane.width());
        return cost::entry;
    });
}

/// The plane's tiles, and the eight around each.
inline Task<BitPlane> dilated(Work& work, const BitPlane& plane) {
    BitPlane grown = co_await clear_plane(work, plane.width(), plane.height());
    co_await assign(work, grown, [&plane](int y, int word) { return around(plane, y, word); });
    co_return grown;
}

/// Whether every tile of a small area, as far as it is on the plane, has this value.
inline bool is_all(const BitPlane& plane, Rect area, bool value) {
    area = overlap(area, plane.bounds());
    for (int word = area.x / word_bits; word * word_bits < area.right(); ++word) {
        const Word mask = column_mask(word, area.x, area.right());
        for (int y = area.y; y < area.bottom(); ++y) {
            if ((plane.row(y)[word] & mask) != (value ? mask : 0)) return false;
        }
    }
    return true;
}

/// Calls `body(tile)` for each tile of a small area.
template <class Body>
void for_tiles(Rect area, Body body) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) body(Point{x, y});
    }
}

template <class Test>
bool every_tile(Rect area, Test test) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (!test(Point{x, y})) return false;
        }
    }
    return true;
}

/// The tiles within `radius` of one, diagonals included.
constexpr Rect square_about(Point tile, int radius) {
    return inflated({tile.x, tile.y, 1, 1}, radius);
}

}  // namespace undercroft::detail::remake
