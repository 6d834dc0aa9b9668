#include <fmt/format.h>

#include "command.hpp"
#include "console.hpp"
#include "inputs.hpp"
#include "many/file_pattern.hpp"
#include "many/sweep.hpp"
#include "many/terminal.hpp"
#include "output_flags.hpp"
#include "undercroft/adventure.hpp"
#include "undercroft/classic.hpp"
#include "undercroft/io/floors.hpp"

namespace undercroft::cli {
namespace {

Error no_folder_for(const std::string& name, std::error_code problem) {
    return detail::write_failed(name, "its folder cannot be made: " + problem.message());
}

/// A folder that is yet to be made can be, where a file of its name could.
Result<void> check_writable_with_folders(const std::string& name) {
    std::filesystem::path first_new = path_of(name);
    std::error_code absent;
    while (first_new.has_parent_path() && first_new.has_relative_path() &&
           !std::filesystem::exists(first_new.parent_path(), absent)) {
        first_new = first_new.parent_path();
    }
    if (first_new.has_parent_path() &&
        !std::filesystem::is_directory(first_new.parent_path(), absent)) {
        return no_folder_for(name, std::make_error_code(std::errc::not_a_directory));
    }
    return io::check_writable(first_new);
}

class BatchCommand final : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {
            "Make a map for each seed of a range, on all cores.",
            {"undercroft batch --preset crypt --seeds 1..100 -o 'maps/{seed}.png'",
             "undercroft batch --preset keep --seeds 7 --depths 1..10 -o 'floor-{depth:02}.tmx'",
             "undercroft batch --layout caves --seeds 1..100000 --format jsonl > caves.jsonl"}};
    }

    void declare(Arguments& arguments) override {
        plan_flags_.declare_depths(arguments);
        plan_flags_.declare(arguments);
        output_.declare(
            arguments,
            output_argument("Write a file for each map, named by {seed} and {depth}; {seed:04} has "
                            "four digits. Folders are made as needed."));
    }

    Result<ExitStatus> run() override {
        Result<Plan> plan = plan_flags_.plan();
        if (!plan) return plan.error();
        Result<Destination> destination = output_.destination(plan->sources, plan->recipe);
        if (!destination) return destination.error();
        destination_ = std::move(*destination);
        destination_.seed_text = plan->seed_text;
        destination_.saving.sync_new_files = false;
        if (!plan->depths && destination_.takes_all_floors(plan->recipe)) {
            all_floors_ =
                destination_.format.holds_floors && !destination_.has_file_for_each_floor();
            if (!all_floors_) plan->depths = {0, static_cast<int>(plan->recipe.floors.size()) - 1};
        }
        if (destination_.file) {
            Result<FilePattern> pattern = FilePattern::parse(*destination_.file, *plan);
            if (!pattern) return pattern.error();
            pattern_ = std::move(*pattern);
            if (auto ok = check_files(*plan); !ok) return ok.error();
        }

        const Result<void> swept = run_sweep(
            *plan, {[this](const Dungeon& map, Product& product) { return encode(map, product); },
                    [this](const Product& product) { return deliver(product); }, !pattern_});
        if (!swept) return swept.error();
        if (warned_ > 1) warn("", fmt::format("{} maps in all are not playable", warned_));
        if (failed_ == 0) return ExitStatus::done;
        complain("", fmt::format("{} of {} maps could not be made", failed_, failed_ + made_));
        return ExitStatus::failed;
    }

private:
    /// A plan may be endless, so this looks only so far ahead. Saving refuses the rest in turn.
    [[nodiscard]] Result<void> check_files(const Plan& plan) const {
        constexpr int look_ahead = 10'000;
        std::optional<Slot> slot = plan.first();
        for (int i = 0; slot && i < look_ahead && !destination_.sources.empty(); ++i) {
            if (auto ok = destination_.sources.check_name(pattern_->name_of(*slot)); !ok) return ok;
            slot = plan.after(*slot);
        }
        return check_writable_with_folders(pattern_->name_of(plan.first()));
    }

    Result<void> encode(const Dungeon& map, Product& product) const {
        product.warning = split_advice(map);
        io::ExportOptions options = destination_.options_for(map);
        if (pattern_) options.name = io::export_name(path_of(pattern_->name_of(product.slot)));
        if (!all_floors_) return product.encode(map, destination_.format.name, options);
        const Result<std::vector<Dungeon>> floors =
            generate_floors(map.origin()->recipe, product.slot.seed);
        if (!floors) return floors.error();
        auto files = io::export_floors(*floors, destination_.format.name, options);
        if (!files) return files.error();
        product.bytes = std::move(files->front().bytes);
        files->erase(files->begin());
        product.side_files = std::move(*files);
        return {};
    }

    Result<Next> deliver(const Product& product) {
        if (product.error) {
            ++failed_;
            erase_status();
            complain(product.slot.name(), product.error->message);
            return Next::go_on;
        }
        if (product.warning && warned_++ == 0) {
            erase_status();
            warn(product.slot.name(), *product.warning);
        }
        if (!pattern_) {
            print_in_stream(product);
        } else if (auto ok = save(product); !ok) {
            return ok.error();
        }
        ++made_;
        return Next::go_on;
    }

    [[nodiscard]] Result<void> save(const Product& product) const {
        const std::string name = pattern_->name_of(product.slot);
        const std::filesystem::path folder = path_of(name).parent_path();
        std::error_code problem;
        if (!folder.empty()) std::filesystem::create_directories(folder, problem);
        if (problem) return no_folder_for(name, problem);
        return destination_.save(name, product.bytes, product.side_files);
    }

    void print_in_stream(const Product& product) const {
        if (made_ == 0 && !product.side_files.empty()) {
            erase_status();
            warn("", "these maps need " + product.side_files[0].name +
                         " beside them; use -o to get it");
        }
        // Nothing in these formats says where a map ends.
        const bool bare_rows =
            destination_.format.name == "ascii" || destination_.format.name == "csv";
        print_over_status(made_ > 0 && bare_rows ? "\n" : "");
        destination_.print_map(product.bytes);
    }

    PlanFlags plan_flags_;
    OutputFlags output_;
    Destination destination_;
    std::optional<FilePattern> pattern_;
    bool all_floors_ = false;  ///< Each product holds a whole adventure.
    std::uint64_t made_ = 0;
    std::uint64_t failed_ = 0;
    std::uint64_t warned_ = 0;
};

}  // namespace

std::unique_ptr<Command> batch_command() { return std::make_unique<BatchCommand>(); }

}  // namespace undercroft::cli
