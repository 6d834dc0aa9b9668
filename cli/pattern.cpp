#include "pattern.hpp"

#include <fmt/format.h>

#include <utility>

#include "text/words.hpp"

namespace undercroft::cli {

Pattern::Pattern(std::string_view text) {
    while (!text.empty()) {
        const std::size_t close = text.starts_with('{') ? text.find('}') : std::string_view::npos;
        const std::string_view inside =
            close == std::string_view::npos ? "" : text.substr(1, close - 1);
        const std::string_view name = inside.substr(0, inside.find(':'));
        if (name == "seed" || name == "depth") {
            const std::string digits(inside == name ? "0" : inside.substr(name.size() + 1));
            if (!digits.empty() && digits.size() <= 3 &&
                digits.find_first_not_of("0123456789") == std::string::npos) {
                fields_.push_back(
                    {std::exchange(text_after_, ""), name == "depth", std::stoi(digits)});
                text.remove_prefix(close + 1);
                continue;
            }
            misspelt_field_ = name;
        }
        text_after_ += text.front();
        text.remove_prefix(1);
    }
}

std::string Pattern::fill(Seed seed, std::optional<int> depth, std::string_view seed_text) const {
    std::string text;
    for (const Field& field : fields_) {
        text += field.text_before;
        if (!field.is_depth && !seed_text.empty()) {
            text += seed_text;
        } else {
            text += fmt::format("{:0{}}", field.is_depth ? depth.value_or(0) : seed, field.digits);
        }
    }
    return text + text_after_;
}

bool fits_a_file_name(std::string_view text) {
    constexpr std::size_t longest = 100;
    return text.size() <= longest && text.find_first_of("/\\:*?\"<>|") == std::string_view::npos &&
           !text.starts_with('.') && detail::printable(text) == text;
}

}  // namespace undercroft::cli
