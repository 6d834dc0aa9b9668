#pragma once

#include "undercroft/options.hpp"

namespace undercroft {

struct Winding {
    static constexpr Option kind{
        "winding", "Bends in straight corridors and tunnels that are one tile wide.", "1.1"};
    static constexpr int latest_version = 1;
    static constexpr int phase = 15;

    double amount = 0.6;  ///< From 0, which leaves them straight, to 1.
    int version = 1;      ///< Of the algorithm, up to `latest_version`.

    friend bool operator==(const Winding&, const Winding&) = default;
};

inline void describe(OptionVisitor& visitor, Winding& options) {
    visitor.number({"amount", "How much they wind: 0 leaves them straight."}, options.amount,
                   {0, 1});
}

namespace detail {
std::unique_ptr<PassAlgorithm> algorithm_of(const Winding& options);
}  // namespace detail

}  // namespace undercroft
