#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "many/plan.hpp"
#include "text/errors.hpp"

namespace undercroft::cli {

/// The slots that gave no map, counted by the option at fault.
struct Failures {
    struct Cause {
        Slot first_slot;
        Error first_error;
        std::uint64_t count = 0;

        [[nodiscard]] std::string text() const {
            const std::string others =
                count > 1 ? " and " + std::to_string(count - 1) + " more" : "";
            return detail::warning(first_slot.name() + others, first_error.message).message;
        }
    };

    std::vector<Cause> causes;
    std::uint64_t count = 0;

    void add(Slot slot, const Error& error) {
        ++count;
        auto cause = std::find_if(causes.begin(), causes.end(), [&error](const Cause& known) {
            return known.first_error.path == error.path;
        });
        if (cause == causes.end()) cause = causes.insert(cause, {slot, error});
        ++cause->count;
    }
};

}  // namespace undercroft::cli
