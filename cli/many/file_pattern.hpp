#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "many/workers.hpp"

namespace undercroft::cli {

/// A file name with `{seed}` and `{depth}` in it, or `{seed:04}` for at least four digits.
class FilePattern {
public:
    /// Refuses a pattern that would give two maps of the plan one name.
    static Result<FilePattern> parse(const std::string& text, const Plan& plan);

    [[nodiscard]] std::string name_of(Slot slot) const;

private:
    struct Field {
        std::string text_before;
        bool is_depth = false;
        int digits = 0;
    };

    [[nodiscard]] Result<void> check_against(const Plan& plan) const;

    std::vector<Field> fields_;
    std::string text_after_;
};

}  // namespace undercroft::cli
