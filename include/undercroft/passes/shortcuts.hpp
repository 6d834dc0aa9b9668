#pragma once

#include "undercroft/options.hpp"

namespace undercroft {

struct Shortcuts {
    static constexpr Option kind{"shortcuts",
                                 "Extra passages that make loops and save long walks."};
    static constexpr int latest_version = 2;
    static constexpr int phase = 20;

    int max_count = 4;    ///< Passages. A map may have room for fewer.
    int min_saving = 20;  ///< In steps, between a passage's two ends.
    int version = 1;      ///< Of the algorithm, up to `latest_version`.

    friend bool operator==(const Shortcuts&, const Shortcuts&) = default;
};

inline void describe(OptionVisitor& visitor, Shortcuts& options) {
    visitor.integer({"max_count", "The most passages to dig. A map may have room for fewer."},
                    options.max_count, {0, 1'000'000});
    visitor.integer({"min_saving", "The fewest steps that a passage saves between its two ends."},
                    options.min_saving, {1, 1'000'000});
}

namespace detail {
std::unique_ptr<PassAlgorithm> algorithm_of(const Shortcuts& options);
}  // namespace detail

}  // namespace undercroft
