#include "typed.hpp"

#include <charconv>
#include <random>

#include "console.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::cli {

std::string lower_case(std::string text) {
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return text;
}

std::optional<Point> read_point(std::string_view text) {
    std::string bare(text);
    std::erase(bare, ' ');
    const char* const end = bare.data() + bare.size();
    Point point;
    const auto [comma, first_problem] = std::from_chars(bare.data(), end, point.x);
    if (first_problem != std::errc() || comma == end || *comma != ',') return std::nullopt;
    const auto [stop, problem] = std::from_chars(comma + 1, end, point.y);
    return problem == std::errc() && stop == end ? std::optional(point) : std::nullopt;
}

Result<TypedSeed> read_seed(const std::string& text) {
    const Result<Seed> seed = parse_seed(text);
    if (!seed) return seed.error();
    for (const Warning& warning : io::seed_warnings(text)) warn("", warning.message);
    const std::size_t digits = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    if (text.size() > digits && text.find_first_not_of("0123456789", digits) == std::string::npos)
        return TypedSeed{*seed};
    return TypedSeed{*seed, text};
}

TypedSeed pick_seed() {
    const Seed picked = std::random_device()() % 1'000'000'000;  // Short enough to retype.
    note("seed: " + std::to_string(picked));
    return {picked};
}

}  // namespace undercroft::cli
