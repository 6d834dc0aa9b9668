#include <fmt/format.h>

#include "command.hpp"
#include "console.hpp"
#include "inputs.hpp"
#include "many/file_pattern.hpp"
#include "many/sweep.hpp"
#include "many/terminal.hpp"
#include "output_flags.hpp"
#include "undercroft/classic.hpp"
#include "undercroft/io/files.hpp"

namespace undercroft::cli {
namespace {

/// Side files come first, so that a map never appears without them.
Result<void> save_product(const Product& product, const std::string& name) {
    const std::filesystem::path file = path_of(name);
    std::error_code problem;
    if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path(), problem);
    if (problem) {
        return Error{ErrorCode::write_failed, "",
                     name + ": its folder cannot be made: " + problem.message()};
    }
    for (const io::ExportedFile& side : product.side_files) {
        if (auto ok = io::save_file(file.parent_path() / path_of(side.name), side.bytes); !ok) {
            return ok;
        }
    }
    return io::save_file(file, product.bytes);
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
        output_.declare(arguments,
                        "Write a file for each map, named by {seed} and {depth}; {seed:04} has "
                        "four digits. Folders are made as needed.");
    }

    Result<ExitStatus> run() override {
        const Result<Plan> plan = plan_flags_.plan();
        if (!plan) return plan.error();
        Result<Destination> destination = output_.destination(plan->recipe);
        if (!destination) return destination.error();
        destination_ = std::move(*destination);
        if (destination_.file) {
            Result<FilePattern> pattern = FilePattern::parse(*destination_.file, *plan);
            if (!pattern) return pattern.error();
            pattern_ = std::move(*pattern);
        }

        const Result<void> swept = run_sweep(
            *plan, {[this](const Dungeon& map, Product& product) { return encode(map, product); },
                    [this](const Product& product) { return deliver(product); }, !pattern_});
        if (!swept) return swept.error();
        if (warned_ > 1) warn(fmt::format("{} maps in all are not playable", warned_));
        if (failed_ == 0) return ExitStatus::done;
        note(fmt::format("undercroft: {} of {} maps could not be made", failed_, failed_ + made_));
        return ExitStatus::failed;
    }

private:
    Result<void> encode(const Dungeon& map, Product& product) const {
        product.warning = split_advice(map);
        if (!pattern_) return product.encode(map, destination_.format.name, destination_.options);
        io::ExportOptions options = destination_.options;
        const std::u8string stem = path_of(pattern_->name_of(product.slot)).stem().u8string();
        options.name.assign(stem.begin(), stem.end());
        return product.encode(map, destination_.format.name, options);
    }

    Result<Next> deliver(const Product& product) {
        if (product.error) {
            ++failed_;
            note_over_status("undercroft: " + product.slot.name() + ": " + product.error->message);
            return Next::go_on;
        }
        if (product.warning && warned_++ == 0) {
            erase_status();
            warn(product.slot.name() + ": " + *product.warning);
        }
        if (!pattern_) {
            print_in_stream(product);
        } else if (auto ok = save_product(product, pattern_->name_of(product.slot)); !ok) {
            return ok.error();
        }
        ++made_;
        return Next::go_on;
    }

    void print_in_stream(const Product& product) const {
        if (made_ == 0 && !product.side_files.empty()) {
            erase_status();
            warn("these maps need " + product.side_files[0].name +
                 " beside them; use -o to get it");
        }
        // Nothing in these formats says where a map ends.
        const bool bare_rows =
            destination_.format.name == "ascii" || destination_.format.name == "csv";
        if (made_ > 0 && bare_rows) print_over_status("\n");
        print_over_status(product.bytes);
    }

    PlanFlags plan_flags_;
    OutputFlags output_;
    Destination destination_;
    std::optional<FilePattern> pattern_;
    std::uint64_t made_ = 0;
    std::uint64_t failed_ = 0;
    std::uint64_t warned_ = 0;
};

}  // namespace

std::unique_ptr<Command> batch_command() { return std::make_unique<BatchCommand>(); }

}  // namespace undercroft::cli
