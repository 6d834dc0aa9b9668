#include <array>

#include "text/errors.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::io {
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

std::vector<Warning> seed_warnings(std::string_view text) {
    const std::string_view bare = without_wrapping(text);
    const auto in_quotes = [](std::string_view words) {
        return "\"" + detail::abridged(words) + "\"";
    };
    if (looks_like_a_number(bare) && !is_integer(bare)) {
        return {detail::warning(
            "seed",
            in_quotes(text) + " is taken as text; for a number, give only its decimal digits")};
    }
    if (bare == text) return {};
    const std::string meant =
        is_integer(bare) ? "the number " + detail::abridged(bare) : in_quotes(bare);
    return {detail::warning(
        "seed", in_quotes(text) +
                    " is taken with its spaces or quotes, and so gives another map than " + meant)};
}

}  // namespace undercroft::io
