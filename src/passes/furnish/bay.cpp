// A bay fits one word a row, so its outline, walls and ways in are all found a row at a time.

#include "passes/furnish/bay.hpp"

#include <bit>
#include <limits>

#include "algorithms/cuts.hpp"

namespace undercroft::detail::passes::dressing {
namespace {

constexpr std::size_t most_wall_stretches = 96;

/// The tiles of a bay and of the ring round it: bit 1 of row 1 is the top left of its bounds.
struct BayRows {
    using Rows = std::array<Word, Bay::longest + 2>;
    Rows inside{};
    Rows wall{};
    Rows ways{};  // Walkable, but not the bay's.
};

void read_row(const Level& level, const Bay& bay, int row, BayRows& rows) {
    const int y = bay.bounds.y + row - 1;
    const int columns = bay.bounds.w + 2;
    rows.wall[row] = column_mask(0, 0, columns);
    if (y < 0 || y >= level.map.height) return;
    const int left = bay.bounds.x - 1;
    const Tile* tiles = level.map.tiles().row(y);
    const std::int32_t* rooms = level.has_rooms() ? level.map.room_grid().row(y) : nullptr;
    Word ground = 0;
    Word own = 0;
    for (int x = std::max(left, 0); x < std::min(left + columns, level.map.width); ++x) {
        ground |= Word{tiles[x] != Tile::wall} << (x - left);
        own |= Word{rooms == nullptr || rooms[x] == bay.room} << (x - left);
    }
    rows.wall[row] &= ~ground;
    rows.ways[row] = row_from(level.walkable, left, y) & ~own & column_mask(0, 0, columns);
    if (row >= 1 && row <= bay.bounds.h)
        rows.inside[row] = ground & own & column_mask(0, 1, columns - 1);
}

/// The row, moved so that each tile has the bit of its neighbour that way.
Word towards(const BayRows::Rows& rows, int row, Direction direction) {
    const Point step = step_of(direction);
    const Word bits = rows[row + step.y];
    return step.x > 0 ? bits >> 1 : step.x < 0 ? bits << 1 : bits;
}

/// Calls `body(stretch)` for each straight stretch of the bay that has `behind` behind it, and
/// starts in this row. Gives the cost.
template <class Body>
int each_stretch(const Bay& bay, const BayRows& rows, const BayRows::Rows& behind, int row,
                 Body body) {
    int spent = cost::neighbours;
    for (const int quarters : {0, 1, 2, 3}) {
        const auto front = static_cast<Direction>(quarters);
        const auto line = [&](int of) -> Word {
            if (of < 1 || of > bay.bounds.h) return 0;
            return rows.inside[of] & towards(behind, of, turned(front, 2));
        };
        const Word here = line(row);
        const Word earlier = is_east_west(front) ? line(row - 1) : here << 1;
        for (Word starts = here & ~earlier; starts != 0; starts &= starts - 1) {
            const int column = std::countr_zero(starts);
            Rect area{bay.bounds.x + column - 1, bay.bounds.y + row - 1, 1, 1};
            if (is_east_west(front)) {
                while ((line(row + area.h) >> column & 1) != 0) ++area.h;
            } else {
                area.w = std::countr_one(here >> column);
            }
            body(Frame{area, front});
            spent += cost::entry + cost::scan(area.h);
        }
    }
    return spent;
}

/// Symmetry and the number of corners tell the shapes apart: a cave has many, and no mirror.
PurposeShape outline_of(const Bay& bay, const BayRows& rows, bool& is_symmetric) {
    const Rect bounds = bay.bounds;
    int corners = 0;
    is_symmetric = true;
    for (int row = 1; row <= bounds.h; ++row) {
        const Word here = rows.inside[row];
        const Word edges = (here & ~(here << 1)) | (here & ~(here >> 1));
        corners += count_bits(edges & ~(rows.inside[row - 1] & rows.inside[row + 1]));
        const Word mirror = rows.inside[bounds.h + 1 - row];
        is_symmetric = is_symmetric && std::countr_zero(here) == std::countr_zero(mirror) &&
                       std::countr_zero(here) + 63 - std::countl_zero(here) == bounds.w + 1;
    }
    if (bay.tiles == bounds.w * bounds.h) return PurposeShape::rectangle;
    if (!is_symmetric) return corners > 6 ? PurposeShape::cave : PurposeShape::built;
    const bool has_square_corners = (rows.inside[1] & 2) != 0;
    return has_square_corners ? PurposeShape::pillared : PurposeShape::round;
}

/// The largest rectangle of the bay's own tiles. It finds the best that starts in one row.
void offer_rectangles(const Bay& bay, const BayRows& rows, int top, Rect& best) {
    Word common = ~Word{0};
    for (int row = top; row <= bay.bounds.h && (common &= rows.inside[row]) != 0; ++row) {
        for (Word rest = common; rest != 0;) {
            const int column = std::countr_zero(rest);
            const Rect area{bay.bounds.x + column - 1, bay.bounds.y + top - 1,
                            std::countr_one(rest >> column), row - top + 1};
            const auto worth = [](Rect r) { return r.w * r.h * std::min({r.w, r.h, 5}); };
            if (worth(area) > worth(best)) best = area;
            rest &= ~Word{0} << (column + area.w);
        }
    }
}

/// The back is a whole wall with no way in, across from a doorway and at the end of the long axis.
Direction choose_front(const Level& level, const Openings& openings, Rect area,
                       const std::array<int, 4>& doors_by_side, Random& random) {
    Direction best = Direction::south;
    int best_score = std::numeric_limits<int>::min();
    for (const int side : {0, 1, 2, 3}) {
        const Frame frame{area, static_cast<Direction>(side)};
        int score = random.below(2) + (doors_by_side[side] > 0 ? 6 : 0) -
                    (doors_by_side[(side + 2) % 4] > 0 ? 3 : 0) +
                    std::clamp(frame.length() - frame.width(), -2, 2);
        for (int across = (frame.width() - 1) / 2; across <= frame.width() / 2; ++across) {
            const Point middle = frame.tile(across, 0);
            if (!is_wall(level, frame.tile(across, -1)) || openings.covered.test(middle) ||
                level.occupied.test(middle)) {
                score -= 10;
            }
        }
        if (score > best_score) best = frame.front;
        best_score = std::max(best_score, score);
    }
    return best;
}

}  // namespace

Task<> Bay::survey(const Level& level, const Openings& openings, Random& random) {
    Work& work = level.work;
    BayRows rows;
    tiles = doors = 0;
    walls.clear();
    co_await work.each(bounds.h + 2, level.scattered(cost::entry + bounds.w), [&](int row) {
        read_row(level, *this, row, rows);
        tiles += count_bits(rows.inside[row]);
    });
    if (tiles == 0) co_return;

    std::array<int, 4> doors_by_side{};
    co_await work.each(bounds.h, [&](int y) {
        const auto add_wall = [this](Frame stretch) {
            if (walls.size() == most_wall_stretches) return;
            const auto longer = [&](const Frame& other) {
                return other.width() >= stretch.width();
            };
            walls.insert(std::partition_point(walls.begin(), walls.end(), longer), stretch);
        };
        const auto add_door = [&](Frame stretch) {
            ++doors;
            ++doors_by_side[static_cast<std::size_t>(turned(stretch.front, 2))];
        };
        return 2 * each_stretch(*this, rows, rows.wall, y + 1, add_wall) +
               each_stretch(*this, rows, rows.ways, y + 1, add_door);
    });

    bool is_symmetric = true;
    outline = room == no_room ? PurposeShape::cave : outline_of(*this, rows, is_symmetric);
    Rect main = bounds;
    if (!is_symmetric) {
        main = {};
        co_await work.each(bounds.h, cost::neighbours * bounds.h,
                           [&](int y) { offer_rectangles(*this, rows, y + 1, main); });
    }
    frame = {main, choose_front(level, openings, main, doors_by_side, random)};
    co_await work.spend(cost::trial + cost::entry * bounds.h);
}

}  // namespace undercroft::detail::passes::dressing
