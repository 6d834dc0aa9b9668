#include "many/file_pattern.hpp"

#include <algorithm>

namespace undercroft::cli {
namespace {

bool only_digits(std::string_view text) {
    return text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

Result<FilePattern> FilePattern::parse(const std::string& text, const Plan& plan) {
    FilePattern files(text);
    if (const std::string& name = files.pattern_.misspelt_field(); !name.empty()) {
        return usage_error("--output",
                           "write {" + name + "}, or {" + name + ":04} for four digits");
    }
    if (auto ok = files.check_against(plan); !ok) return ok.error();
    if (fits_a_file_name(plan.seed_text)) files.seed_text_ = plan.seed_text;
    return files;
}

Result<void> FilePattern::check_against(const Plan& plan) const {
    using Field = Pattern::Field;
    const std::span<const Field> fields = pattern_.fields();
    const auto depths = std::count_if(fields.begin(), fields.end(),
                                      [](const Field& field) { return field.is_depth; });
    const bool many_seeds = plan.seeds.min != plan.seeds.max;
    const bool many_depths = plan.depths && plan.depths->min != plan.depths->max;
    if (many_seeds && depths == std::ssize(fields)) {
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
        std::adjacent_find(fields.begin(), fields.end(), run_together) != fields.end()) {
        return usage_error("--output", "needs a sign between the numbers, as in {seed}-{depth}");
    }
    return {};
}

std::string FilePattern::name_of(Slot slot) const {
    return pattern_.fill(slot.seed, slot.depth, seed_text_);
}

}  // namespace undercroft::cli
