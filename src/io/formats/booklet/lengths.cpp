#include "io/formats/booklet/lengths.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "io/formats/texts.hpp"
#include "text/errors.hpp"
#include "text/words.hpp"

namespace undercroft::io::writing::booklet {
namespace {

struct Measure {
    std::optional<std::int64_t> thousandths;
    std::string unit;

    /// `spellings` has a space before and after each.
    [[nodiscard]] bool is_in(std::string_view spellings) const {
        return spellings.find(" " + unit + " ") != std::string_view::npos;
    }
};

/// Up to six digits, and three more after a point or a comma. All that follows is the unit.
Measure measure_in(std::string_view typed) {
    std::string text = lower_case(typed);
    text.erase(0, text.find_first_not_of(' '));
    const auto take_digits = [&text](std::size_t most) {
        std::string digits = text.substr(0, std::min(text.find_first_not_of("0123456789"), most));
        text.erase(0, digits.size());
        return digits;
    };
    std::string digits = take_digits(6);
    std::string fraction;
    if (text.starts_with('.') || text.starts_with(',')) {
        text.erase(0, 1);
        fraction = take_digits(3);
    }
    std::erase(text, ' ');
    if (digits.empty() && fraction.empty()) return {{}, text};
    fraction.resize(3, '0');
    std::int64_t value = 0;
    for (const char digit : digits + fraction) value = value * 10 + (digit - '0');
    return {value, text};
}

std::string decimal_text(std::int64_t thousandths) {
    std::string fraction = std::to_string(1000 + thousandths % 1000).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return std::to_string(thousandths / 1000) + (fraction.empty() ? "" : ".") + fraction;
}

Error not_a_length(std::string_view path, std::string_view typed, std::string_view wanted) {
    return detail::bad_input(path,
                             "\"" + detail::abridged(typed) + "\" is not " + std::string(wanted));
}

}  // namespace

std::string Scale::number(int tiles) const {
    return decimal_text(std::int64_t{thousandths} * tiles);
}

std::string Scale::length(int tiles) const {
    return number(tiles) + "\xc2\xa0" + std::string(unit);
}

Result<Scale> scale_of(const ExportOptions& options) {
    const Measure measure = measure_in(options.scale);
    const bool feet = measure.is_in(" ft ft. feet foot ' ");
    const std::int64_t value = measure.thousandths.value_or(feet ? 5000 : 1500);
    if ((feet || measure.is_in(" m metre metres meter meters ")) && value >= 100 &&
        value <= 1'000'000) {
        return Scale{static_cast<int>(value), feet ? "ft" : "m"};
    }
    return not_a_length("scale", options.scale,
                        "from 0.1 to 1000 feet or metres, such as 5ft or 1.5m");
}

Result<int> square_of(const ExportOptions& options) {
    const Measure measure = measure_in(options.square);
    const int unit = measure.is_in(" in inch inches \" ") ? inch
                     : measure.is_in(" cm ")              ? 10 * millimeter
                     : measure.is_in(" mm ")              ? millimeter
                                                          : 0;
    const std::int64_t side = (measure.thousandths.value_or(0) * unit + 500) / 1000;
    if (side >= 5 * millimeter && side <= 4 * inch) return static_cast<int>(side);
    return not_a_length("square", options.square,
                        "a length from 5mm to 4in, such as 1in, 25mm or 2.5cm");
}

Point size_of(Paper paper) {
    constexpr std::array<Point, 4> sizes{
        {{21000, 29700}, {21590, 27940}, {29700, 42000}, {27940, 43180}}};
    return sizes[static_cast<std::size_t>(paper)];
}

std::string css_length(int length) { return decimal_text(std::int64_t{length} * 10) + "mm"; }

}  // namespace undercroft::io::writing::booklet
