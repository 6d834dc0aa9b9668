#pragma once

#include <string>

#include "many/plan.hpp"
#include "pattern.hpp"

namespace undercroft::cli {

/// The name of a file for each map of a plan.
class FilePattern {
public:
    /// Refuses a pattern that would give two maps of the plan one name.
    static Result<FilePattern> parse(const std::string& text, const Plan& plan);

    [[nodiscard]] std::string name_of(Slot slot) const;

private:
    explicit FilePattern(const std::string& text) : pattern_(text) {}

    [[nodiscard]] Result<void> check_against(const Plan& plan) const;

    Pattern pattern_;
    std::string seed_text_;
};

}  // namespace undercroft::cli
