#include "many/file_pattern.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace undercroft::cli {
namespace {

bool only_digits(std::string_view text) {
    return text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

Result<FilePattern> FilePattern::parse(const std::string& text, const Plan& plan) {
    FilePattern pattern;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t close = rest.starts_with('{') ? rest.find('}') : std::string_view::npos;
        const std::string_view inside =
            close == std::string_view::npos ? "" : rest.substr(1, close - 1);
        const std::string_view name = inside.substr(0, inside.find(':'));
        if (name != "seed" && name != "depth") {
            pattern.text_after_ += rest.front();
            rest.remove_prefix(1);
            continue;
        }
        const std::string digits(inside == name ? "0" : inside.substr(name.size() + 1));
        if (digits.empty() || digits.size() > 3 || !only_digits(digits)) {
            return usage_error("--output",
                               fmt::format("write {{{0}}}, or {{{0}:04}} for four digits", name));
        }
        pattern.fields_.push_back(
            {std::exchange(pattern.text_after_, ""), name == "depth", std::stoi(digits)});
        rest.remove_prefix(close + 1);
    }
    if (auto ok = pattern.check_against(plan); !ok) return ok.error();
    return pattern;
}

Result<void> FilePattern::check_against(const Plan& plan) const {
    const auto depths = std::count_if(fields_.begin(), fields_.end(),
                                      [](const Field& field) { return field.is_depth; });
    const bool many_seeds = plan.seeds.min != plan.seeds.max;
    const bool many_depths = plan.depths && plan.depths->min != plan.depths->max;
    if (many_seeds && depths == std::ssize(fields_)) {
        return usage_error("--output",
                           "needs {seed} in it, as in 'maps/{seed}.png'; to get one stream, leave "
                           "it out and redirect standard output");
    }
    if (many_depths && depths == 0) {
        return usage_error("--output", "needs {depth} in it, as in 'maps/{seed}-{depth}.png'");
    }
    if (!plan.depths && depths > 0) {
        return usage_error("--output", "has {depth} in it, so give --depths or --depth");
    }
    const auto run_together = [](const Field& first, const Field& second) {
        return first.is_depth != second.is_depth && only_digits(second.text_before);
    };
    if (many_seeds && many_depths &&
        std::adjacent_find(fields_.begin(), fields_.end(), run_together) != fields_.end()) {
        return usage_error("--output", "needs a sign between the numbers, as in {seed}-{depth}");
    }
    return {};
}

std::string FilePattern::name_of(Slot slot) const {
    std::string name;
    for (const Field& field : fields_) {
        const Seed number = field.is_depth ? slot.depth.value_or(0) : slot.seed;
        name += fmt::format("{}{:0{}}", field.text_before, number, field.digits);
    }
    return name + text_after_;
}

}  // namespace undercroft::cli
