#include "many/plan.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <thread>

#include "typed.hpp"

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

/// Not `1-5` or `1 to 5`, which are ranges gone wrong.
bool is_a_word(std::string_view seeds) {
    const auto is_letter = [](char c) {
        return std::string_view("0123456789+-.,;: \t\r\n").find(c) == std::string_view::npos;
    };
    return !seeds.empty() && seeds.find("..") == std::string_view::npos &&
           (is_letter(seeds.front()) || is_letter(seeds.back()));
}

}  // namespace

std::string Slot::name() const {
    return "seed " + std::to_string(seed) + (depth ? ", depth " + std::to_string(*depth) : "");
}

Slot Plan::first() const { return {seeds.min, depths ? std::optional(depths->min) : std::nullopt}; }

std::optional<Slot> Plan::after(Slot slot) const {
    if (depths && slot.depth) {
        if (*slot.depth < depths->max) return Slot{slot.seed, *slot.depth + 1};
        slot.depth = depths->min;
    }
    if (slot.seed == seeds.max) return std::nullopt;
    return Slot{slot.seed + 1, slot.depth};
}

void PlanFlags::declare(Arguments& arguments) {
    arguments.text({"--seeds", "A..B", "The seeds to use, both ends included."}, seeds_);
    arguments.text({"--seed", "SEED", "One seed in their place: an integer, or any other text."},
                   seed_);
    arguments.integer(
        {"-j,--jobs", "N", "Threads to use; all cores by default. The output is the same."}, jobs_,
        {1, max_jobs});
    recipe_.declare(arguments);
}

void PlanFlags::declare_depths(Arguments& arguments) {
    arguments.text({"--depths", "A..B", "Make these floors of each seed's stack."}, depths_);
}

Result<void> PlanFlags::read_seeds(Plan& plan) const {
    if (!seeds_ && !seed_) return usage_error("", "--seeds is required, or --seed for one");
    if (seeds_ && seed_) return usage_error("--seed", "give it or --seeds, not both");
    if (seeds_ && !is_a_word(*seeds_)) {
        const Result<Range<Seed>> seeds = read_range<Seed>("--seeds", *seeds_);
        if (!seeds) return seeds.error();
        plan.seeds = *seeds;
        return {};
    }
    const Result<TypedSeed> seed = read_seed(seed_.value_or(seeds_.value_or("")));
    if (!seed) return seed.error();
    plan.seeds = {seed->value, seed->value};
    plan.seed_text = seed->text;
    return {};
}

Result<Plan> PlanFlags::plan() const {
    Plan plan;
    if (auto ok = read_seeds(plan); !ok) return ok.error();
    Result<LoadedRecipe> loaded = recipe_.load();
    if (!loaded) return loaded.error();
    loaded->warn_of_edits();
    plan.recipe = std::move(loaded->file.recipe);
    plan.sources = std::move(loaded->sources);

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
