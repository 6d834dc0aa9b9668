#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace undercroft::io::writing {

/// A bit for each pixel, set and read in runs along a row. A run is from `begin` until `end`.
class PixelMask {
public:
    PixelMask(int width, int height)
        : stride_(static_cast<std::size_t>(width) / bits + 1),
          words_(stride_ * static_cast<std::size_t>(height)) {}

    void set(int y, int begin, int end) {
        for (int x = begin; x < end; x = next_word(x)) {
            const int count = std::min(end, next_word(x)) - x;
            words_[index_of(x, y)] |= ~std::uint64_t{0} >> (bits - count) << (x % bits);
        }
    }

    /// Calls `visit(begin, end)` for the parts of a run that are set.
    template <class Visit>
    void for_each_set_run(int y, int begin, int end, Visit visit) const {
        while ((begin = find(true, y, begin, end)) < end) {
            const int stop = find(false, y, begin, end);
            visit(begin, stop);
            begin = stop;
        }
    }

private:
    static constexpr int bits = 64;

    static int next_word(int x) { return (x | (bits - 1)) + 1; }

    [[nodiscard]] std::size_t index_of(int x, int y) const {
        return stride_ * static_cast<std::size_t>(y) + static_cast<std::size_t>(x) / bits;
    }

    /// The first pixel of the run with that value, or else `end`.
    [[nodiscard]] int find(bool value, int y, int begin, int end) const {
        for (int x = begin; x < end; x = next_word(x)) {
            const std::uint64_t word = words_[index_of(x, y)];
            const std::uint64_t matches = (value ? word : ~word) >> (x % bits);
            if (matches != 0) return std::min(end, x + std::countr_zero(matches));
        }
        return end;
    }

    std::size_t stride_;
    std::vector<std::uint64_t> words_;
};

}  // namespace undercroft::io::writing
