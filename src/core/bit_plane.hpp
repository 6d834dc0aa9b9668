#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "core/buffer.hpp"
#include "core/grid.hpp"
#include "core/work.hpp"

namespace undercroft::detail {

using Word = std::uint64_t;
inline constexpr int word_bits = 64;

/// The bits of word number `word` in a row that stand for columns `begin` to `end` - 1.
constexpr Word column_mask(int word, int begin, int end) {
    const int low = std::max(begin - word * word_bits, 0);
    const int high = std::min(end - word * word_bits, word_bits);
    return low < high ? ~Word{0} >> (word_bits - (high - low)) << low : 0;
}

/// For a word in a plane's row: the bits whose western neighbour is set.
inline Word west_of(const Word* word) { return word[0] << 1 | word[-1] >> (word_bits - 1); }
inline Word east_of(const Word* word) { return word[0] >> 1 | word[1] << (word_bits - 1); }

/// One bit a tile: column x is bit x % 64 of word x / 64 in its row. Once cleared, the plane has
/// a frame of zero words (rows -1 and `height`, words -1 and `words`), and zeros past `width`.
class BitPlane {
public:
    BitPlane() = default;
    /// Uninitialised: await `clear` first.
    BitPlane(int width, int height)
        : width_(width),
          height_(height),
          words_((width + word_bits - 1) / word_bits),
          storage_((height + 2) * stride() + 2) {}

    [[nodiscard]] auto clear(Work& work) { return work.fill(storage_.span(), 0); }

    [[nodiscard]] bool empty() const { return storage_.empty(); }
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] Rect bounds() const { return {0, 0, width_, height_}; }
    /// In a row.
    [[nodiscard]] int words() const { return words_; }
    [[nodiscard]] int stride() const { return words_ + 1; }

    [[nodiscard]] Word* row(int y) { return &storage_[(y + 1) * stride() + 1]; }
    [[nodiscard]] const Word* row(int y) const { return &storage_[(y + 1) * stride() + 1]; }

    /// The point may be one tile off the plane.
    [[nodiscard]] bool test(Point p) const { return ((row(p.y)[p.x >> 6] >> (p.x & 63)) & 1) != 0; }
    void set(Point p) { row(p.y)[p.x >> 6] |= Word{1} << (p.x & 63); }
    void reset(Point p) { row(p.y)[p.x >> 6] &= ~(Word{1} << (p.x & 63)); }
    /// Sets columns `begin` to `end` - 1 of a row, and gives the cost.
    int set_run(int y, int begin, int end) {
        int spent = cost::tile;
        for (int word = begin / word_bits; word * word_bits < end; ++word, spent += cost::tile) {
            row(y)[word] |= column_mask(word, begin, end);
        }
        return spent;
    }

    /// Await it: calls `body(y, word)` for each word in reading order. It returns its cost, or
    /// nothing for 1.
    template <class Body>
    [[nodiscard]] auto each_word(Work& work, Body body) const {
        return work.run(Words<Body>{body, words_, height_});
    }

    /// Await it: calls `body(tile)` for each bit of `select(y, word)`, in reading order.
    template <class Select, class Body>
    [[nodiscard]] auto each_tile(Work& work, Select select, int cost_each, Body body) const {
        return each_word(work, [select, cost_each, body](int y, int word) {
            int spent = cost::entry;
            for (Word rest = select(y, word); rest != 0; rest &= rest - 1, spent += cost_each) {
                body(Point{word * word_bits + std::countr_zero(rest), y});
            }
            return spent;
        });
    }

private:
    template <class Body>
    struct Words {
        Body body;
        int words;
        int height;
        int y = 0;
        int word = 0;

        [[nodiscard]] bool done() const { return y == height; }
        int step() {
            const int spent = kernels::cost_of(cost::tile, body, y, word);
            if (++word == words) {
                word = 0;
                ++y;
            }
            return spent;
        }
    };

    int width_ = 0;
    int height_ = 0;
    int words_ = 0;
    Buffer<Word> storage_;
};

/// A plane with no bit set.
Task<BitPlane> clear_plane(Work& work, int width, int height);

Task<BitPlane> copy_plane(Work& work, const BitPlane& plane);

/// A plane with a bit set for each obstacle; empty if there is none.
Task<BitPlane> pack_obstacles(Work& work, ConstTiles tiles);

/// A plane with a bit set for each walkable tile.
Task<BitPlane> pack_walkable(Work& work, ConstTiles tiles);

/// Writes floor for each set bit and wall for each clear one. The sizes must agree.
Task<> unpack_floor(Work& work, const BitPlane& floor, Tiles tiles);

}  // namespace undercroft::detail
