#include "many/plan.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <thread>

namespace undercroft::cli {
namespace {

constexpr unsigned max_jobs = 1024;

/// `A..B`, or one number for both ends.
template <class Integer>
Result<Range<Integer>> read_range(std::string_view flag, const std::string& text) {
    const std::size_t dots = text.find("..");
    Range<Integer> range{};
    const std::string_view whole = text;
    for (auto [digits, end] :
         {std::pair(whole.substr(0, dots), &range.min),
          std::pair(dots == std::string::npos ? whole : whole.substr(dots + 2), &range.max)}) {
        const char* stop = digits.data() + digits.size();
        const std::from_chars_result read = std::from_chars(digits.data(), stop, *end);
        if (read.ec == std::errc::invalid_argument || read.ptr != stop) {
            return usage_error(flag, "must be two integers, like 1..100, not \"" + text + "\"");
        }
        if (read.ec != std::errc{}) {
            const int bits = std::numeric_limits<Integer>::digits + 1;
            return usage_error(flag, std::string(digits) + " does not fit a signed " +
                                         std::to_string(bits) + "-bit integer");
        }
    }
    if (range.min > range.max)
        return usage_error(flag, text + " is empty; put the lower end first");
    return range;
}

Result<Range<int>> read_depths(const std::string& text, Recipe recipe) {
    Result<Range<int>> depths = read_range<int>("--depths", text);
    if (!depths) return depths;
    for (const int depth : {depths->min, depths->max}) {
        recipe.depth = depth;
        if (auto ok = validate(recipe); !ok) return usage_error("--depths", ok.error().message);
    }
    return depths;
}

}  // namespace

void PlanFlags::declare(Arguments& arguments) {
    arguments.text({"--seeds", "A..B", "The seeds to use, both ends included.", true}, seeds_);
    arguments.integer(
        {"-j,--jobs", "N", "Threads to use; all cores by default. The output is the same."}, jobs_,
        {1, max_jobs});
    recipe_.declare(arguments);
}

void PlanFlags::declare_depths(Arguments& arguments) {
    arguments.text({"--depths", "A..B", "Make these floors of each seed's stack."}, depths_);
}

Result<Plan> PlanFlags::plan() const {
    const Result<Range<Seed>> seeds = read_range<Seed>("--seeds", seeds_.value_or(""));
    if (!seeds) return seeds.error();
    Result<io::RecipeFile> file = recipe_.load();
    if (!file) return file.error();

    Plan plan{std::move(file->recipe), *seeds};
    const unsigned cores = std::clamp(std::thread::hardware_concurrency(), 1U, max_jobs);
    plan.jobs = static_cast<int>(jobs_.value_or(cores));
    if (depths_) {
        const Result<Range<int>> depths = read_depths(*depths_, plan.recipe);
        if (!depths) return depths.error();
        plan.depths = *depths;
    } else if (const std::optional<int> depth = plan.recipe.depth) {
        plan.depths = Range<int>{*depth, *depth};
    }
    return plan;
}

}  // namespace undercroft::cli
