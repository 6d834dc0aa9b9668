#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "core/bit_tricks.hpp"
#include "core/work.hpp"
#include "undercroft/seed.hpp"

namespace undercroft::detail {

/// A probability as the number of values of Python's `random()`, of 2^53, that are below it.
class PythonChance {
public:
    /// Scaling by a power of two is exact, so every CPU agrees.
    constexpr explicit PythonChance(double probability)
        : values_(rounded_up(probability * 0x1p53)) {}

    /// Whether the `random()` that is made of these two words is below the probability.
    [[nodiscard]] constexpr bool holds_for(std::uint32_t first, std::uint32_t second) const {
        return (std::uint64_t{first >> 5} << 26 | second >> 6) < values_;
    }

    /// The first word's top 27 bits decide alone, unless they are these.
    [[nodiscard]] constexpr std::int32_t leading_bits() const {
        return static_cast<std::int32_t>(values_ >> 26);
    }

private:
    static constexpr std::uint64_t rounded_up(double value) {
        const auto whole = static_cast<std::uint64_t>(value);
        return whole + (static_cast<double>(whole) < value ? 1 : 0);
    }

    std::uint64_t values_;
};

/// The draws of CPython's `random.Random(seed)`, which is MT19937 (Matsumoto and Nishimura, 1998).
/// `std::mt19937` cannot be seeded in Python's way, and is several times slower at noise.
class PythonRandom {
public:
    /// What the constructor takes, in units of work.
    static constexpr int seeding_cost = 1000;

    explicit PythonRandom(Seed seed);

    std::uint32_t next() {
        if (used_ == size) refill();
        return temper(state_[used_++]);
    }

    /// `randrange(count)`. It takes as many bits as `count` has, so even a count of 1 draws.
    int below(int count) {
        const auto limit = static_cast<std::uint32_t>(count);
        for (;;) {
            const std::uint32_t value = next() >> std::countl_zero(limit);
            if (value < limit) return static_cast<int>(value);
        }
    }

    /// `randint(low, high)`: both ends included.
    int between(int low, int high) { return low + below(high - low + 1); }

    /// `random() < probability`.
    bool chance(PythonChance probability) {
        const std::uint32_t first = next();
        return probability.holds_for(first, next());
    }

    /// Await it: `shuffle(values)`.
    template <class T>
    [[nodiscard]] auto shuffle(Work& work, std::span<T> values) {
        const int last = static_cast<int>(values.size()) - 1;
        return work.each(last, cost::neighbours, [this, values, last](int done) {
            const int index = last - done;
            std::swap(values[index], values[below(index + 1)]);
        });
    }

private:
    friend class PythonNoise;

    static constexpr int size = 624;

    static constexpr std::uint32_t temper(std::uint32_t word) {
        word ^= word >> 11;
        word ^= (word << 7) & 0x9d2c5680;
        word ^= (word << 15) & 0xefc60000;
        return word ^ (word >> 18);
    }

    /// Makes a whole block at once, in loops that vectorise.
    void refill();

    std::array<std::uint32_t, size> state_{};
    int used_ = size;
};

/// The draws of a new `PythonRandom` that is only ever asked one `chance`, in bulk.
class PythonNoise {
public:
    PythonNoise(Seed seed, PythonChance probability) : random_(seed), probability_(probability) {}

    /// The next `count` of them, up to 64, from the lowest bit up. The higher bits are arbitrary.
    std::uint64_t take(int count) {
        if (next_ + count > end) refill();
        return pack_flags(&hits_[std::exchange(next_, next_ + count)]);
    }

private:
    static constexpr int block = PythonRandom::size / 2;
    static constexpr int most_taken = 64;
    /// A block has room before it for what the last one left, and after it for a word to be read.
    static constexpr int end = most_taken + block;

    void refill();

    PythonRandom random_;
    PythonChance probability_;
    std::array<std::uint8_t, end + most_taken> hits_{};
    int next_ = end;
};

}  // namespace undercroft::detail
