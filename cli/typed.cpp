#include "typed.hpp"

#include <array>

#include "console.hpp"
#include "text/words.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::cli {
namespace {

bool is_made_of(std::string_view text, std::string_view characters) {
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

bool is_integer(std::string_view text) {
    if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
    return is_made_of(text, "0123456789");
}

/// Without what comes along when text is pasted, or quoted for another shell.
std::string_view without_wrapping(std::string_view text) {
    // After the plain ones: three wider or unbreakable spaces, two of no width, and curly quotes.
    constexpr std::array<std::string_view, 15> wrappers{
        " ",      "\t",     "\r",     "\n",     "'",      "\"",     "\u00a0", "\u202f",
        "\u3000", "\u200b", "\ufeff", "\u2018", "\u2019", "\u201c", "\u201d"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view wrapper : wrappers) {
            if (text.starts_with(wrapper)) text.remove_prefix(wrapper.size());
            if (text.ends_with(wrapper)) text.remove_suffix(wrapper.size());
        }
    }
    return text;
}

/// `1,000`, `7.0`, `1e6`, `0x1f`, or a number after a typeset minus. A date is not.
bool looks_like_a_number(std::string_view text) {
    for (const std::string_view sign : {"-", "+", "\u2212", "\u2013"}) {
        if (text.starts_with(sign)) text.remove_prefix(sign.size());
    }
    if (text.starts_with("0x") || text.starts_with("0X")) {
        return is_made_of(text.substr(2), "0123456789abcdefABCDEF");
    }
    return is_integer(text.substr(0, 1)) && is_made_of(text, "0123456789.,_' eE+");
}

}  // namespace

std::string lower_case(std::string text) {
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return text;
}

Result<TypedSeed> read_seed(const std::string& text) {
    const Result<Seed> seed = parse_seed(text);
    if (!seed) return seed.error();
    if (is_integer(text)) return TypedSeed{*seed};

    const std::string_view bare = without_wrapping(text);
    const std::string quoted = "\"" + detail::abridged(text) + "\"";
    if (const std::vector<Warning> known = io::seed_warnings(text); !known.empty()) {
        for (const Warning& warning : known) warn("", warning.message);
    } else if (looks_like_a_number(bare) && !is_integer(bare)) {
        warn("seed", quoted + " is taken as text; for a number, give only its decimal digits");
    } else if (bare != text) {
        warn(
            "seed",
            quoted + " is taken with its spaces or quotes, and so makes another map than " +
                (is_integer(bare) ? detail::abridged(bare) : "\"" + detail::abridged(bare) + "\""));
    }
    return TypedSeed{*seed, text};
}

}  // namespace undercroft::cli
