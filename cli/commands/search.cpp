#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "command.hpp"
#include "console.hpp"
#include "many/failures.hpp"
#include "many/sweep.hpp"
#include "many/terminal.hpp"
#include "typed.hpp"

namespace undercroft::cli {
namespace {

constexpr std::int64_t no_limit = std::numeric_limits<std::int64_t>::max();

class SearchCommand final : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"List the seeds whose maps meet conditions.",
                {"undercroft search --preset crypt --seeds 1..100000 --where 'rooms>=30' "
                 "--where 'path_length>150' --limit 5"}};
    }

    void declare(Arguments& arguments) override {
        std::string names;
        for (const Statistic& statistic : statistics()) {
            if (statistic.kind == Statistic::Kind::words) continue;
            names.append(names.empty() ? "" : ", ").append(statistic.name);
        }
        arguments.texts(
            {"--where", "CONDITION",
             "Such as 'rooms>=12'; all must hold. The statistics are " + names + ".", true},
            texts_);
        arguments.integer({"--limit", "N", "Stop at the Nth seed found, not at the range's end."},
                          limit_, {1, no_limit});
        plan_flags_.declare(arguments);
    }

    Result<ExitStatus> run() override {
        for (const std::string& text : texts_) {
            const Result<Condition> condition = Condition::parse(lower_case(text));
            if (!condition) return usage_error("--where", condition.error().message);
            conditions_.push_back(*condition);
        }
        records_.resize(conditions_.size());
        const Result<Plan> plan = plan_flags_.plan();
        if (!plan) return plan.error();

        const auto examine = [this](const Dungeon& map, Product& product) {
            product.stats = measure(map, conditions_);
            return Result<void>{};
        };
        const Result<void> swept = run_sweep(
            *plan, {examine, [this](const Product& product) { return judge(product); }, true});
        if (!swept) return swept.error();
        for (const Failures::Cause& cause : failures_.causes)
            warn("", "no map for " + cause.text());
        if (found_ > 0) return ExitStatus::done;
        explain_no_match();
        return ExitStatus::failed;
    }

private:
    /// What one condition has seen.
    struct Record {
        std::int64_t least = no_limit;
        std::int64_t most = 0;
        std::uint64_t met = 0;
    };

    Next judge(const Product& product) {
        if (product.error) {
            failures_.add(product.slot, *product.error);
            return Next::go_on;
        }
        ++measured_;
        bool matches = true;
        for (std::size_t i = 0; i < conditions_.size(); ++i) {
            const std::int64_t value = conditions_[i].statistic().value(product.stats);
            const bool holds = conditions_[i].holds(product.stats);
            Record& record = records_[i];
            record = {std::min(record.least, value), std::max(record.most, value),
                      record.met + (holds ? 1 : 0)};
            matches = matches && holds;
        }
        if (!matches) return Next::go_on;
        print_over_status(match_line(product));
        return ++found_ == limit_ ? Next::stop : Next::go_on;
    }

    [[nodiscard]] std::string match_line(const Product& product) const {
        std::string line = std::to_string(product.slot.seed);
        for (const Condition& condition : conditions_) {
            const std::string label = fmt::format(" {}=", condition.statistic().name);
            if (line.find(label) != std::string::npos) continue;
            line += label + condition.statistic().text(product.stats);
        }
        return line + "\n";
    }

    void explain_no_match() const {
        if (measured_ == 0) return complain("", "no seed gave a map");
        complain("", fmt::format("no seed meets every condition; maps measured: {}", measured_));
        for (std::size_t i = 0; i < conditions_.size(); ++i) {
            const Statistic& statistic = conditions_[i].statistic();
            note(fmt::format("  {} ran from {} to {}; {} met \"{}\"", statistic.name,
                             statistic.text(records_[i].least), statistic.text(records_[i].most),
                             records_[i].met, texts_[i]));
        }
    }

    PlanFlags plan_flags_;
    std::vector<std::string> texts_;
    std::optional<std::int64_t> limit_;
    std::vector<Condition> conditions_;

    std::vector<Record> records_;
    Failures failures_;
    std::uint64_t measured_ = 0;
    std::int64_t found_ = 0;
};

}  // namespace

std::unique_ptr<Command> search_command() { return std::make_unique<SearchCommand>(); }

}  // namespace undercroft::cli
