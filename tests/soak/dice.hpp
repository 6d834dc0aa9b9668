#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <random>

#include "undercroft/seed.hpp"

namespace undercroft::test {

/// Draws are made one to a statement or inside braces, where their order is fixed.
class Dice {
public:
    explicit Dice(std::uint64_t number) : engine_(number) {}

    int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }
    bool one_in(int odds) { return between(1, odds) == 1; }
    /// Favours low values.
    int skewed(int low, int high) { return between(low, between(low, between(low, high))); }
    /// From 0 to 1, and often exactly either.
    double share() { return std::clamp(between(-10, 110), 0, 100) / 100.0; }

    /// `between`, for the samples that other tests share.
    auto picker() {
        return [this](int low, int high) { return between(low, high); };
    }

    template <class T>
    T one_of(std::initializer_list<T> choices) {
        return choices.begin()[between(0, static_cast<int>(choices.size()) - 1)];
    }

    Seed seed() {
        using Limits = std::numeric_limits<Seed>;
        if (one_in(50)) return one_of<Seed>({0, -1, Limits::min(), Limits::max()});
        return one_in(2) ? between(0, 1'000'000) : static_cast<Seed>(engine_());
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace undercroft::test
