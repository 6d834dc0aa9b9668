// Copies the surroundings into one word a row, and floods them from one of the area's open
// neighbours, a whole row at a time. The ring of tiles round the area settles most cases.

#include "algorithms/cuts.hpp"

namespace undercroft::detail {
namespace {

/// Each goes down the rows and up again, so it follows a way through one more hairpin bend.
constexpr int most_cut_sweeps = 6;

/// The runs of `open` that hold a bit of `seeds`.
Word runs_holding(Word open, Word seeds) {
    seeds &= open;
    // A carry runs east to the end of each run, and doubling steps go west.
    seeds |= ((open + seeds) ^ open) & open;
    for (int shift = 1; shift < word_bits; shift *= 2) {
        seeds |= open & seeds >> shift;
        open &= open >> shift;
    }
    return seeds;
}

/// The tiles within some reach of an area, with the area closed.
class Surroundings {
public:
    Surroundings(const BitPlane& open, Rect area, int reach)
        : rows_(area.h + 2 * reach),
          top_(reach),
          bottom_(reach + area.h + 1),
          inside_(column_mask(0, reach, reach + area.w)) {
        const Word columns = column_mask(0, 0, area.w + 2 * reach);
        for (int row = 1; row <= rows_; ++row) {
            open_[row] = row_from(open, area.x - reach, area.y - reach + row - 1) & columns;
            if (row > top_ && row < bottom_) open_[row] &= ~inside_;
        }
        std::fill_n(reached_.begin(), rows_ + 2, 0);
    }

    /// Whether there are open tiles beside the area, and a flood from one reaches them all.
    bool joins_neighbours(Work& work) {
        int first = top_;
        while (first <= bottom_ && neighbours_in(first) == 0) ++first;
        if (first > bottom_) return false;
        const Word seeds = neighbours_in(first);
        reached_[first] = runs_holding(open_[first], seeds & (~seeds + 1));
        for (int sweep = 0; sweep < most_cut_sweeps; ++sweep) {
            work.charge(cost::entry * rows_);
            bool grew = false;
            for (int row = 1; row <= rows_; ++row) grew |= spread_to(row);
            for (int row = rows_; row >= 1; --row) grew |= spread_to(row);
            Word missed = 0;
            for (int row = top_; row <= bottom_; ++row)
                missed |= neighbours_in(row) & ~reached_[row];
            if (missed == 0 || !grew) return missed == 0;
        }
        return false;
    }

private:
    [[nodiscard]] Word neighbours_in(int row) const {
        return open_[row] & (row == top_ || row == bottom_ ? inside_ : inside_ << 1 | inside_ >> 1);
    }

    bool spread_to(int row) {
        const Word fresh = (reached_[row - 1] | reached_[row + 1]) & open_[row] & ~reached_[row];
        if (fresh != 0) reached_[row] |= runs_holding(open_[row], fresh);
        return fresh != 0;
    }

    int rows_;
    int top_;  // The row above the area. Rows count from 1, so that each has two neighbours.
    int bottom_;
    Word inside_;
    std::array<Word, word_bits + 2> open_;
    std::array<Word, word_bits + 2> reached_;
};

}  // namespace

bool would_cut(Work& work, const BitPlane& open, Rect area, int reach) {
    assert(open.bounds().contains(area) && std::max(area.w, area.h) <= max_cut_side);
    assert(reach >= 1 && reach <= max_cut_reach);
    work.charge(cost::lookup);
    if (Surroundings(open, area, 1).joins_neighbours(work)) return false;
    return reach == 1 || !Surroundings(open, area, reach).joins_neighbours(work);
}

bool would_pinch(const BitPlane& open, Rect area) {
    for (const int dy : {-1, 1}) {
        for (const int dx : {-1, 1}) {
            const Point corner{dx < 0 ? area.x : area.right() - 1,
                               dy < 0 ? area.y : area.bottom() - 1};
            if (!open.test(corner + Point{dx, dy}) && open.test(corner + Point{dx, 0}) &&
                open.test(corner + Point{0, dy})) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace undercroft::detail
