#include "typed.hpp"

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
