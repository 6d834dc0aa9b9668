#include "algorithms/python_random.hpp"

namespace undercroft::detail {
namespace twister {
namespace {

constexpr int words = 624;
constexpr int lag = 397;

constexpr std::uint32_t spread(std::uint32_t word, std::uint32_t multiplier) {
    return (word ^ (word >> 30)) * multiplier;
}

/// Seeding by an array starts from the state of one fixed seed.
constexpr auto unseeded = [] {
    std::array<std::uint32_t, words> state{19650218};
    for (std::uint32_t i = 1; i < words; ++i) state[i] = spread(state[i - 1], 1812433253) + i;
    return state;
}();

constexpr std::uint32_t twist(std::uint32_t word, std::uint32_t following, std::uint32_t lagged) {
    const std::uint32_t joined = (word & 0x80000000) | (following & 0x7fffffff);
    return lagged ^ (joined >> 1) ^ ((0 - (following & 1)) & 0x9908b0df);
}

}  // namespace
}  // namespace twister

/// The reference `init_by_array`, whose key is the seed's magnitude in the fewest 32-bit words.
PythonRandom::PythonRandom(Seed seed) : state_(twister::unseeded) {
    const auto bits = static_cast<std::uint64_t>(seed);
    const std::uint64_t magnitude = seed < 0 ? 0 - bits : bits;
    const auto low = static_cast<std::uint32_t>(magnitude);
    const auto high = static_cast<std::uint32_t>(magnitude >> 32);
    // Each word of the key is added together with its index.
    const std::array<std::uint32_t, 2> key{low, high == 0 ? low : high + 1};

    std::uint32_t previous = state_[0];
    const auto stir = [&](int index, std::uint32_t multiplier, std::uint32_t addend) {
        previous = (state_[index] ^ twister::spread(previous, multiplier)) + addend;
        state_[index] = previous;
    };
    // Each pass wraps round from the last word to word 1.
    for (int i = 1; i < size; ++i) stir(i, 1664525, key[(i - 1) & 1]);
    stir(1, 1664525, key[1]);
    for (int i = 2; i < size; ++i) stir(i, 1566083941, static_cast<std::uint32_t>(-i));
    stir(1, 1566083941, static_cast<std::uint32_t>(-1));
    state_[0] = 0x80000000;
}

void PythonRandom::refill() {
    using twister::lag;
    using twister::twist;
    for (int i = 0; i < size - lag; ++i) {
        state_[i] = twist(state_[i], state_[i + 1], state_[i + lag]);
    }
    for (int i = size - lag; i < size - 1; ++i) {
        state_[i] = twist(state_[i], state_[i + 1], state_[i + lag - size]);
    }
    state_[size - 1] = twist(state_[size - 1], state_[0], state_[lag - 1]);
    used_ = 0;
}

void PythonNoise::refill() {
    std::copy_n(&hits_[block], most_taken, hits_.begin());
    next_ -= block;
    random_.refill();
    const auto word = [this](int index) { return PythonRandom::temper(random_.state_[index]); };

    // A draw's second word matters once in 2^27 draws, so the loop that vectorises leaves it out.
    const std::int32_t limit = probability_.leading_bits();
    int ties = 0;
    for (int i = 0; i < block; ++i) {
        const auto leading = static_cast<std::int32_t>(word(2 * i) >> 5);
        hits_[most_taken + i] = leading < limit ? 1 : 0;
        ties += leading == limit ? 1 : 0;
    }
    if (ties == 0) return;
    for (int i = 0; i < block; ++i) {
        hits_[most_taken + i] = probability_.holds_for(word(2 * i), word(2 * i + 1)) ? 1 : 0;
    }
}

}  // namespace undercroft::detail
