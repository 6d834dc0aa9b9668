#include "many/survey.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "command.hpp"
#include "console.hpp"
#include "many/survey_page.hpp"
#include "many/sweep.hpp"
#include "many/terminal.hpp"
#include "output_file.hpp"
#include "text/words.hpp"
#include "typed.hpp"

namespace undercroft::cli {
namespace {

/// The numbers that the recipe alone does not fix.
std::vector<Spread> empty_spreads() {
    std::vector<Spread> spreads;
    for (const Statistic& statistic : statistics()) {
        const auto field = statistic.field;
        const bool fixed =
            field == &Stats::width || field == &Stats::height || field == &Stats::tiles;
        if (!fixed && statistic.kind != Statistic::Kind::words) spreads.push_back({&statistic});
    }
    return spreads;
}

Result<Density::Axis> axis_of(std::string_view name, const std::vector<Spread>& spreads) {
    std::vector<std::string_view> known;
    for (const Spread& spread : spreads) {
        if (spread.statistic->name == name) return Density::Axis{spread.statistic};
        known.push_back(spread.statistic->name);
    }
    return usage_error(
        "--plot", fmt::format("cannot plot \"{}\"; {}", name, detail::suggestion(name, known)));
}

Result<Density> empty_density(std::string_view pair, const std::vector<Spread>& spreads) {
    const std::size_t comma = pair.find(',');
    if (comma == std::string_view::npos) {
        return usage_error("--plot", "must name two statistics, like rooms,path_length");
    }
    const Result<Density::Axis> across = axis_of(pair.substr(0, comma), spreads);
    if (!across) return across.error();
    const Result<Density::Axis> up = axis_of(pair.substr(comma + 1), spreads);
    if (!up) return up.error();
    return Density{{*across, *up}};
}

std::string survey_text(const Survey& survey) {
    std::string text = survey.headline() + "\n";
    for (const Failures::Cause& cause : survey.failures.causes) text += "  " + cause.text() + "\n";
    const std::vector<std::vector<std::string>> rows = survey.table();
    if (rows.empty()) return text;
    std::vector<std::size_t> widths(rows[0].size());
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    for (const std::vector<std::string>& row : rows) {
        text += fmt::format("\n{:{}}", row[0], widths[0]);
        for (std::size_t i = 1; i < row.size(); ++i)
            text += fmt::format("  {:>{}}", row[i], widths[i]);
    }
    return text + "\n";
}

class SurveyCommand final : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"Show how a recipe's statistics spread over a range of seeds.",
                {"undercroft survey --preset crypt --seeds 1..10000",
                 "undercroft survey recipe.json --seeds 1..10000 --plot loops,backtracking -o "
                 "report.html"}};
    }

    void declare(Arguments& arguments) override {
        page_.declare(arguments,
                      output_argument("Also write an HTML page with charts and pictures."));
        arguments.flag(force_argument(), force_);
        arguments.text({"--plot", "X,Y", "The two statistics of the page's density plot."}, plot_);
        arguments.integer({"--pictures", "N",
                           "How many of the first seeds the page pictures: by default 100, or "
                           "fewer of large maps."},
                          pictures_, {0, 10'000});
        plan_flags_.declare(arguments);
    }

    Result<ExitStatus> run() override {
        if (auto ok = check_page_flags(); !ok) return ok.error();
        if (auto ok = start_survey(); !ok) return ok.error();
        const Result<Plan> plan = plan_flags_.plan();
        if (!plan) return plan.error();
        if (auto ok = page_.check("html", force_ ? Sources() : plan->sources); !ok)
            return ok.error();
        if (auto ok = sweep(*plan); !ok) return ok.error();

        if (page_.given() && !page_.is_file()) {
            print_text(survey_page(*plan, survey_));
        } else {
            // The page first: a closed pipe must not cost it.
            const Result<void> saved = page_.given() ? save_page(*plan) : Result<void>{};
            print_text(survey_text(survey_));
            if (!saved) return saved.error();
        }
        return survey_.made > 0 ? ExitStatus::done : ExitStatus::failed;
    }

private:
    [[nodiscard]] Result<void> check_page_flags() const {
        if (page_.given() || (!plot_ && !pictures_)) return {};
        return usage_error(plot_ ? "--plot" : "--pictures", "is for the page, so give -o FILE");
    }

    Result<void> start_survey() {
        survey_.spreads = empty_spreads();
        std::vector<std::string> pairs{"path_length,rooms", "path_length,floor_share",
                                       "path_length,dead_ends"};
        if (plot_) pairs = {lower_case(*plot_)};
        for (const std::string& pair : pairs) {
            const Result<Density> density = empty_density(pair, survey_.spreads);
            if (!density) return density.error();
            survey_.densities.push_back(*density);
        }
        return {};
    }

    Result<void> sweep(const Plan& plan) {
        const Recipe& recipe = plan.recipe;
        constexpr int tiles_on_a_page = 1 << 23;
        const int usual = std::clamp(tiles_on_a_page / (recipe.width * recipe.height), 1, 100);
        const auto pictures =
            static_cast<std::uint64_t>(page_.given() ? pictures_.value_or(usual) : 0);
        const auto is_pictured = [&](Slot slot) {
            return static_cast<std::uint64_t>(slot.seed) -
                       static_cast<std::uint64_t>(plan.seeds.min) <
                   pictures;
        };
        // About twice the width of a picture on the page, for dense screens.
        io::ExportOptions options;
        options.tile_size = std::max(640 / std::max(recipe.width, recipe.height), 1);

        const auto examine = [&](const Dungeon& map, Product& product) {
            product.stats = measure(map);
            return is_pictured(product.slot) ? product.encode(map, "png", options) : Result<void>{};
        };
        const auto consume = [&](Product& product) {
            survey_.add(product);
            if (is_pictured(product.slot)) survey_.pictures.push_back(std::move(product));
            return Next::go_on;
        };
        return run_sweep(plan, {examine, consume});
    }

    [[nodiscard]] Result<void> save_page(const Plan& plan) const {
        const std::string page = survey_page(plan, survey_);
        const WholeWrite whole;
        return page_.write(page);
    }

    PlanFlags plan_flags_;
    TextOutput page_;
    bool force_ = false;
    std::optional<std::string> plot_;
    std::optional<std::int64_t> pictures_;
    Survey survey_;
};

}  // namespace

std::unique_ptr<Command> survey_command() { return std::make_unique<SurveyCommand>(); }

}  // namespace undercroft::cli
