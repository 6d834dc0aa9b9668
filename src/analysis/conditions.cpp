#include <algorithm>
#include <optional>

#include "text/errors.hpp"
#include "undercroft/stats.hpp"

namespace undercroft {
namespace detail::analysis {
namespace {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

Result<const Statistic*> find_statistic(std::string_view name) {
    std::string known;
    for (const Statistic& statistic : statistics()) {
        if (statistic.kind == Statistic::Kind::words) {
            if (statistic.name != name) continue;
            return bad_input("", std::string(name) + " is not a number; write components==1");
        }
        if (statistic.name == name) return &statistic;
        known += (known.empty() ? "" : ", ") + std::string(statistic.name);
    }
    return bad_input("", "there is no statistic \"" + std::string(name) + "\"; there are " + known);
}

/// Twice the number times `scale`, a power of ten. A number between two whole values gives the odd
/// one between their doubles, so it compares exactly however many decimals it has.
std::optional<std::int64_t> doubled_threshold(std::string_view number, std::int64_t scale) {
    const std::size_t point = std::min(number.find('.'), number.size());
    const std::string_view whole = number.substr(0, point);
    const std::string_view decimals = number.substr(std::min(point + 1, number.size()));
    const std::string digits = std::string(whole) + std::string(decimals);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos) return {};

    // Larger than any statistic, so larger numbers compare the same.
    constexpr std::int64_t huge = 1'000'000'000'000;
    std::int64_t value = 0;
    for (const char digit : whole) value = std::min(value * 10 + (digit - '0'), huge);
    value *= scale;
    bool between = false;
    for (const char digit : decimals) {
        scale /= 10;
        value += (digit - '0') * scale;
        between = between || (scale == 0 && digit != '0');
    }
    return 2 * value + (between ? 1 : 0);
}

Result<std::int64_t> read_threshold(std::string_view number, const Statistic& statistic) {
    const std::string name(statistic.name);
    const bool share = statistic.kind == Statistic::Kind::share;
    const bool percent = number.ends_with('%');
    if (percent && !share) return bad_input("", name + " is a count, not a percentage");
    const std::optional<std::int64_t> threshold =
        percent ? doubled_threshold(trimmed(number.substr(0, number.size() - 1)), share_scale / 100)
                : doubled_threshold(number, share ? share_scale : 1);
    if (!threshold) {
        return bad_input("", "expected one number, 0 or more, after the comparison, as in " + name +
                                 (share ? ">=0.3" : ">=12"));
    }
    if (share && *threshold > 2 * share_scale) {
        return bad_input("", name + " runs from 0 to 1; write it like 0.3 or 30%");
    }
    return *threshold;
}

}  // namespace
}  // namespace detail::analysis

Result<Condition> Condition::parse(std::string_view text) {
    using detail::analysis::trimmed;
    const auto refuse = [text](const std::string& problem) {
        return detail::bad_input("", "in \"" + std::string(text) + "\", " + problem);
    };
    constexpr std::string_view signs = "<>=!";
    const std::size_t begin = std::min(text.find_first_of(signs), text.size());
    const std::size_t end = std::min(text.find_first_not_of(signs, begin), text.size());
    const std::string_view sign = text.substr(begin, end - begin);

    Condition condition;
    condition.if_below_ = sign == "<" || sign == "<=" || sign == "!=";
    condition.if_above_ = sign == ">" || sign == ">=" || sign == "!=";
    condition.if_equal_ = sign == "<=" || sign == ">=" || sign == "=" || sign == "==";
    if (!condition.if_below_ && !condition.if_above_ && !condition.if_equal_) {
        return refuse("expected a statistic, one of < <= == != >= > and a number, as in rooms>=12");
    }
    const auto statistic = detail::analysis::find_statistic(trimmed(text.substr(0, begin)));
    if (!statistic) return refuse(statistic.error().message);
    const auto threshold = detail::analysis::read_threshold(trimmed(text.substr(end)), **statistic);
    if (!threshold) return refuse(threshold.error().message);
    condition.statistic_ = *statistic;
    condition.threshold_ = *threshold;
    return condition;
}

bool Condition::holds(const Stats& stats) const {
    const std::int64_t doubled = 2 * statistic_->value(stats);
    return doubled < threshold_ ? if_below_ : doubled > threshold_ ? if_above_ : if_equal_;
}

}  // namespace undercroft
