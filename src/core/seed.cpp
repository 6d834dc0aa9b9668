#include "undercroft/seed.hpp"

#include <charconv>

#include "core/random.hpp"
#include "text/errors.hpp"

namespace undercroft {

Result<Seed> parse_seed(std::string_view text) {
    if (text.empty()) return detail::bad_input("seed", "is empty; give an integer or any text");
    const std::string_view digits = text.substr(text[0] == '-' || text[0] == '+' ? 1 : 0);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
        return static_cast<Seed>(detail::fnv1a(text));
    }
    const std::string_view number = text[0] == '+' ? digits : text;
    Seed seed = 0;
    if (std::from_chars(number.data(), number.data() + number.size(), seed).ec != std::errc{}) {
        return detail::bad_input(
            "seed", std::string(text) + " is outside -9223372036854775808..9223372036854775807");
    }
    return seed;
}

}  // namespace undercroft
