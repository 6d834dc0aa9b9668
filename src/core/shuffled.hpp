#pragma once

#include <bit>
#include <cstdint>

#include "core/random.hpp"

namespace undercroft::detail {

/// Deals each number below a count once, in a random order, and stores none of them.
class Shuffled {
public:
    Shuffled(int count, Random& random)
        : count_(static_cast<std::uint32_t>(count)),
          mask_(std::bit_ceil(count_) - 1),
          shift_(static_cast<int>(std::bit_width(mask_)) / 2 + 1),
          key_(random.next()),
          turn_(static_cast<std::uint32_t>(random.below(count))) {}

    [[nodiscard]] bool empty() const { return dealt_ == count_; }

    int deal() {
        // Following the permutation until it is back in range permutes the range. That takes under
        // two rounds on average.
        std::uint32_t value = dealt_++;
        do {
            value = permuted(value);
        } while (value >= count_);
        value += turn_;
        return static_cast<int>(value < count_ ? value : value - count_);
    }

private:
    /// Adding, multiplying by an odd number and folding down can each be undone within the mask.
    [[nodiscard]] std::uint32_t permuted(std::uint32_t value) const {
        for (const int part : {0, 20, 40}) {
            value = ((value + static_cast<std::uint32_t>(key_ >> part)) * 0x9e3779b5U) & mask_;
            value ^= value >> shift_;
        }
        return value;
    }

    std::uint32_t count_;
    std::uint32_t mask_;
    int shift_;
    std::uint64_t key_;
    std::uint32_t turn_;  // Evens out the odds, which a mask of few bits mixes poorly.
    std::uint32_t dealt_ = 0;
};

}  // namespace undercroft::detail
