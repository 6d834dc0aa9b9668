#include "algorithms/smooth.hpp"

namespace undercroft::detail {
namespace {

/// 64 numbers from 0 to 3, one in each bit position.
struct TwoBitSums {
    Word ones;
    Word twos;
};

TwoBitSums add_bits(Word a, Word b, Word c) { return {a ^ b ^ c, (a & b) | (c & (a ^ b))}; }

/// Each tile's west and east neighbours, plus the tile itself where `self` has a bit.
TwoBitSums add_row(const Word* word, Word self) {
    return add_bits(west_of(word), word[0] & self, east_of(word));
}

/// Where the sum of the three rows is at least `least`, which is 0 to 15.
Word sum_at_least(TwoBitSums a, TwoBitSums b, TwoBitSums c, int least) {
    const TwoBitSums low = add_bits(a.ones, b.ones, c.ones);
    const TwoBitSums high = add_bits(a.twos, b.twos, c.twos);
    const Word carry = low.twos & high.ones;
    Word enough = ~Word{0};
    for (const Word digit :
         {low.ones, low.twos ^ high.ones, high.twos ^ carry, high.twos & carry}) {
        const Word may_lack = static_cast<Word>(least & 1) - 1;  // A mask, so callers vectorise.
        enough = (enough & digit) | ((enough | digit) & may_lack);
        least >>= 1;
    }
    return enough;
}

}  // namespace

Task<> smooth(Work& work, const BitPlane& floor, BitPlane& next, SmoothingRule rule) {
    const Word all = ~Word{0};
    const Word self = rule.counts_self ? all : 0;
    const int least_floor = (rule.counts_self ? 10 : 9) - rule.wall_threshold;
    const int stride = floor.stride();
    const Word* from = floor.row(0);
    Word* to = next.row(0);
    // As one long row, the frame between the rows included, so that even narrow planes vectorise.
    const Rect words{0, 0, floor.height() * stride, 1};
    co_await work.spans(words, [=](int /*y*/, int begin, int end) {
        for (std::ptrdiff_t at = begin; at < end; ++at) {
            to[at] = sum_at_least(add_row(from + at - stride, all), add_row(from + at, self),
                                  add_row(from + at + stride, all), least_floor);
        }
        return cost::tile * (end - begin);
    });

    const Rect free = inflated(floor.bounds(), -rule.solid_margin);
    const int last = floor.words() - 1;
    co_await work.each(floor.height(), cost::entry, [=](int y) {
        Word* row = to + y * stride;
        row[last + 1] = 0;
        if (y < free.y || y >= free.bottom()) std::fill_n(row, last + 1, 0);
        // A margin that is under a word wide touches only these.
        for (const int word : {0, std::max(0, last - 1), last}) {
            row[word] &= column_mask(word, free.x, free.right());
        }
    });
}

}  // namespace undercroft::detail
