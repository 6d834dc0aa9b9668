#include "io/json_seed.hpp"

#include "io/json_text.hpp"
#include "io/messages.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::io {

Result<Seed> seed_from_json(std::string_view path, const Json& value) {
    if (const std::optional<std::string> text = as_text(value)) {
        Result<Seed> seed = parse_seed(*text);
        if (seed || path == seed.error().path) return seed;
    } else if (const std::optional<std::int64_t> number = as_integer(value)) {
        return *number;
    }
    return wrong_value(path, "text or an integer in -9223372036854775808..9223372036854775807",
                       value);
}

Json seed_to_json(Seed seed) {
    if (seed > -exact_limit && seed < exact_limit) return seed;
    return std::to_string(seed);
}

std::string seed_text(Seed seed) { return json_line(seed_to_json(seed)); }

Result<std::optional<Seed>> seed_of(const Json& object) {
    const Json* given = member(object, "seed");
    if (given == nullptr || given->is_null()) return std::optional<Seed>();
    const Result<Seed> seed = seed_from_json("seed", *given);
    if (!seed) return seed.error();
    return std::optional(*seed);
}

std::vector<Warning> seed_warnings(std::string_view text) {
    // No-break spaces come with a number that is copied from a page.
    constexpr std::string_view blanks = " \t\r\n\xc2\xa0";
    std::string_view bare = text.substr(0, text.find_last_not_of(blanks) + 1);
    if (bare.empty()) return {};
    bare.remove_prefix(bare.find_first_not_of(blanks));
    const std::string_view digits = bare.substr(bare[0] == '-' || bare[0] == '+' ? 1 : 0);
    if (bare == text || digits.empty() ||
        digits.find_first_not_of("0123456789") != std::string_view::npos) {
        return {};
    }
    return {detail::warning(
        "seed", "\"" + abridged(text) +
                    "\" has spaces, so it is text and gives another map than the number " +
                    abridged(bare))};
}

}  // namespace undercroft::io
