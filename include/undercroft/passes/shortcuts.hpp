#pragma once

#include "undercroft/options.hpp"

namespace undercroft {

struct Shortcuts {
    static constexpr Option kind{"shortcuts",
                                 "Extra passages that make loops and save long walks."};
    static constexpr int latest_version = 1;

    int max_count = 4;
    int min_saving = 20;
    int version = 1;

    friend bool operator==(const Shortcuts&, const Shortcuts&) = default;
};

inline void describe(OptionVisitor& visitor, Shortcuts& options) {
    visitor.integer({"max_count", "The most passages to dig. A map may have room for fewer."},
                    options.max_count, {0, 1'000'000});
    visitor.integer({"min_saving", "The fewest steps that a passage saves between its two ends."},
                    options.min_saving, {1, 1'000'000});
}

}  // namespace undercroft
