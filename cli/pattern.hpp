#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/seed.hpp"

namespace undercroft::cli {

/// A file name or a title with `{seed}` and `{depth}` in it, or `{seed:04}` for at least four
/// digits. Other braces are plain text.
class Pattern {
public:
    struct Field {
        std::string text_before;
        bool is_depth = false;
        int digits = 0;
    };

    explicit Pattern(std::string_view text);

    [[nodiscard]] std::span<const Field> fields() const { return fields_; }
    /// `seed` or `depth`, if one is followed by something other than a number of digits.
    [[nodiscard]] const std::string& misspelt_field() const { return misspelt_field_; }

    /// A `seed_text` that is not empty stands in for the seed's number. No depth is floor 0.
    [[nodiscard]] std::string fill(Seed seed, std::optional<int> depth,
                                   std::string_view seed_text) const;

private:
    std::vector<Field> fields_;
    std::string text_after_;
    std::string misspelt_field_;
};

/// Text that would lead to another folder, or that some system refuses in a name, does not.
bool fits_a_file_name(std::string_view text);

}  // namespace undercroft::cli
