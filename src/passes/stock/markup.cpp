#include "passes/stock/markup.hpp"

#include <algorithm>

namespace undercroft::detail::passes::stock {
namespace {

constexpr std::int64_t most_dice = 100;
constexpr std::int64_t largest_number = 1'000'000;
constexpr std::int64_t largest_roll = 1'000'000'000;
constexpr int most_terms = 8;

/// The first `sign` that no braces enclose and no backslash escapes.
std::size_t find_outside_braces(std::string_view text, char sign) {
    int open = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == sign && open == 0) return i;
        if (text[i] == '\\') {
            ++i;
        } else if (text[i] == '{' || text[i] == '}') {
            open += text[i] == '{' ? 1 : -1;
        }
    }
    return std::string_view::npos;
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text = trimmed(text.substr(prefix.size()));
    return true;
}

bool starts_with_digit(std::string_view text) {
    return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

std::optional<std::int64_t> take_number(std::string_view& text) {
    if (!starts_with_digit(text)) return std::nullopt;
    std::int64_t number = 0;
    for (; starts_with_digit(text); text.remove_prefix(1))
        number = std::min(number * 10 + (text[0] - '0'), largest_number + 1);
    text = trimmed(text);
    return number;
}

/// A number, or some dice of one kind.
std::optional<std::int64_t> take_term(std::string_view& text, Random* random) {
    const std::optional<std::int64_t> first = take_number(text);
    if (first > largest_number) return std::nullopt;
    if (!take_prefix(text, "d") && !take_prefix(text, "D")) return first;
    const std::int64_t count = first.value_or(1);
    const std::int64_t sides = take_prefix(text, "%") ? 100 : take_number(text).value_or(0);
    if (count < 1 || count > most_dice || sides < 1 || sides > largest_number) return std::nullopt;
    if (random == nullptr) return count * sides;
    std::int64_t sum = 0;
    for (std::int64_t i = 0; i < count; ++i) sum += random->between(1, static_cast<int>(sides));
    return sum;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

Piece take_piece(std::string_view& text) {
    using Kind = Piece::Kind;
    const auto take = [&text](std::size_t size) {
        const std::string_view taken = text.substr(0, size);
        text.remove_prefix(taken.size());
        return taken;
    };
    if (text.starts_with("\\{") || text.starts_with("\\}") || text.starts_with("\\|"))
        return {Kind::words, take(2).substr(1)};
    if (text[0] == '}') return {Kind::unopened, take(text.size())};
    if (text[0] != '{') {
        const auto is_sign = [](char byte) { return byte == '{' || byte == '}' || byte == '\\'; };
        const auto end = std::find_if(text.begin() + 1, text.end(), is_sign);
        return {Kind::words, take(static_cast<std::size_t>(end - text.begin()))};
    }
    const std::size_t size = find_outside_braces(text.substr(1), '}');
    if (size == std::string_view::npos) return {Kind::unclosed, take(text.size())};
    const std::string_view whole = take(size + 2).substr(1, size);
    std::string_view body = trimmed(whole);
    if (take_prefix(body, "aloud:")) return {Kind::aloud, body};
    if (find_outside_braces(whole, '|') != std::string_view::npos) return {Kind::choice, whole};
    if (take_prefix(body, "@")) return {Kind::of_story, body};
    if (take_prefix(body, "=")) return {Kind::of_room, body};
    if (take_prefix(body, "$")) return {Kind::fact, body};
    return {Kind::name, body};
}

std::vector<std::string_view> alternatives_of(std::string_view choice) {
    std::vector<std::string_view> alternatives;
    for (;;) {
        const std::size_t bar = find_outside_braces(choice, '|');
        alternatives.push_back(choice.substr(0, bar));
        if (bar == std::string_view::npos) return alternatives;
        choice.remove_prefix(bar + 1);
    }
}

bool looks_like_dice(std::string_view name) {
    if (starts_with_digit(name) || name.starts_with('-')) return true;
    if (!take_prefix(name, "d") && !take_prefix(name, "D")) return false;
    return name.empty() || name[0] == '%' || starts_with_digit(name);
}

std::optional<std::int64_t> roll_dice(std::string_view dice, Random* random) {
    if (dice.find_first_of("dD") == std::string_view::npos) return std::nullopt;
    std::int64_t sum = 0;
    std::int64_t product = 1;  // With its sign.
    for (int terms = 0; terms < most_terms; ++terms) {
        const std::optional<std::int64_t> term = take_term(dice, random);
        if (!term) break;
        product *= *term;
        if (product > largest_roll || product < -largest_roll) break;
        if (take_prefix(dice, "*") || take_prefix(dice, "x") || take_prefix(dice, "\xc3\x97"))
            continue;
        sum += product;
        if (dice.empty()) return sum;
        product = dice[0] == '-' ? -1 : 1;
        if (!take_prefix(dice, "+") && !take_prefix(dice, "-")) break;
    }
    return std::nullopt;
}

}  // namespace undercroft::detail::passes::stock
