#pragma once

#include "undercroft/options.hpp"

namespace undercroft {

struct Doors {
    static constexpr Option kind{"doors", "Doors in the doorways, some of them secret."};
    static constexpr int latest_version = 2;
    static constexpr int phase = 30;

    double share = 0.7;   ///< Of the doorways that get a door, from 0 to 1.
    double secret = 0.1;  ///< The share of doors that are secret, at most.
    int version = 1;      ///< Of the algorithm, up to `latest_version`.

    friend bool operator==(const Doors&, const Doors&) = default;
};

inline void describe(OptionVisitor& visitor, Doors& options) {
    visitor.number({"share", "The share of doorways that get a door."}, options.share, {0, 1});
    visitor.number({"secret",
                    "The share of doors that are secret, as far as the exit and the keys can be "
                    "reached without them."},
                   options.secret, {0, 1});
}

namespace detail {
std::unique_ptr<PassAlgorithm> algorithm_of(const Doors& options);
}  // namespace detail

}  // namespace undercroft
