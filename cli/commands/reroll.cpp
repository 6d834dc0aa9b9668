#include <algorithm>
#include <charconv>

#include "command.hpp"
#include "option_flags.hpp"
#include "output_flags.hpp"
#include "read_flags.hpp"
#include "recipe_flags.hpp"
#include "typed.hpp"
#include "undercroft/infer.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/job.hpp"
#include "undercroft/reroll_options.hpp"

namespace undercroft::cli {
namespace {

/// The whole numbers between the separators, which may have spaces around them.
std::optional<std::vector<int>> numbers_of(std::string_view text, char separator) {
    std::vector<int> numbers;
    for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
        end = std::min(text.find(separator, start), text.size());
        std::string_view word = text.substr(start, end - start);
        word.remove_prefix(std::min(word.find_first_not_of(' '), word.size()));
        word = word.substr(0, word.find_last_not_of(' ') + 1);
        const auto [past, problem] =
            std::from_chars(word.data(), word.data() + word.size(), numbers.emplace_back());
        if (problem != std::errc{} || past != word.data() + word.size()) return std::nullopt;
    }
    return numbers;
}

Result<Rect> area_of(const std::string& text) {
    const std::optional<std::vector<int>> numbers = numbers_of(text, ',');
    if (!numbers || numbers->size() != 4)
        return usage_error("--area", "must be X,Y,W,H, like 10,5,30,20, not \"" + text + "\"");
    const Rect area{(*numbers)[0], (*numbers)[1], (*numbers)[2], (*numbers)[3]};
    if (area.w < 1 || area.h < 1) return usage_error("--area", "needs a width and a height from 1");
    return area;
}

/// Indices, from the numbers on the printed map.
Result<std::vector<int>> rooms_of(const std::string& text, int count) {
    if (count == 0) return usage_error("--rooms", "this map has no rooms; use --area");
    std::vector<bool> is_chosen(static_cast<std::size_t>(count));
    for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
        end = std::min(text.find(',', start), text.size());
        const auto range = numbers_of(std::string_view(text).substr(start, end - start), '-');
        if (!range || range->size() > 2 || range->front() > range->back())
            return usage_error("--rooms", "must be like 3,5-8, not \"" + text + "\"");
        if (range->front() < 1 || range->back() > count) {
            const int absent = range->front() < 1 ? range->front() : range->back();
            return usage_error("--rooms", "there is no room " + std::to_string(absent) +
                                              "; the map's are 1 to " + std::to_string(count));
        }
        std::fill(is_chosen.begin() + range->front() - 1, is_chosen.begin() + range->back(), true);
    }
    std::vector<int> rooms;
    for (int room = 0; room < count; ++room) {
        if (is_chosen[static_cast<std::size_t>(room)]) rooms.push_back(room);
    }
    return rooms;
}

/// The part is given by flags here, so an error about it names those.
Error in_terms_of_flags(Error error) {
    for (const std::string_view option : {"area", "rooms"}) {
        const std::string path = "reroll." + std::string(option);
        for (const std::string& start : {path, std::string(option)}) {
            if (error.path.starts_with(start) && error.message.starts_with(start))
                error.message.replace(0, start.size(), "--" + std::string(option));
        }
    }
    return error;
}

class RerollCommand final : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"Remake a part of a map, and keep the rest.",
                {"undercroft reroll level.json --rooms 3,5-8 -o level-2.json",
                 "undercroft reroll level.json --area 0,0,40,25 --keep --seed 2",
                 "undercroft reroll keep.json --area 30,20,30,24 --layout caves -o ruin.png"}};
    }

    void declare(Arguments& arguments) override {
        arguments.text({"MAP", "", map_help, true}, map_);
        arguments.text(
            {"--area", "X,Y,W,H", "The tiles to remake. A room that the edge cuts stays whole."},
            area_);
        arguments.text({"--rooms", "LIST",
                        "The rooms to remake, by their numbers on the printed map, such as 3,5-8."},
                       rooms_);
        arguments.flag({"--keep", "", "Keep that part, and remake all the rest."}, keep_);
        arguments.text({"--seed", "SEED",
                        "A 64-bit integer, or any other text. Without one, one is picked and "
                        "printed on standard error."},
                       seed_);
        arguments.heading("Style of the new part (flags override the map's recipe)");
        arguments.text({"--layout", "KIND", "Another layout for this part, such as caves."},
                       layout_);
        arguments.texts({"--set", "PATH=VALUE",
                         "Any value of the layout or the passes, such as layout.density=0.6."},
                        assignments_);
        Layout defaults;
        layout_options_.declare(arguments, OptionGroup::of(defaults), {"file"});
        reading_.declare(arguments);
        output_.declare(arguments);
    }

    Result<ExitStatus> run() override {
        if (area_.has_value() == rooms_.has_value())
            return usage_error("", area_ ? "give --area or --rooms, not both"
                                         : "say what to remake, with --area or --rooms");
        Sources sources;
        sources.add_argument(*map_, Sources::map);
        reading_.add_to(sources);
        Result<Destination> destination = output_.destination(std::move(sources));
        if (!destination) return destination.error();
        if (auto ok = destination->check_file(); !ok) return ok.error();
        const Result<io::MapFile> file = reading_.read(*map_);
        if (!file) return file.error();
        const Dungeon& read = file->dungeon;
        const Result<Recipe> recipe = recipe_for(read.origin() ? read : infer_parts(read));
        if (!recipe) return in_terms_of_flags(recipe.error());
        const Result<TypedSeed> seed = seed_ ? read_seed(*seed_) : pick_seed();
        if (!seed) return seed.error();
        destination->seed_text = seed->text;

        const Result<Dungeon> map = generate(*recipe, seed->value);
        if (!map) return in_terms_of_flags(map.error());
        if (auto written = destination->write(*map); !written) return written.error();
        return ExitStatus::done;
    }

private:
    [[nodiscard]] Result<Recipe> recipe_for(const Dungeon& map) const {
        Selection part{.keep = keep_};
        if (area_) {
            const Result<Rect> area = area_of(*area_);
            if (!area) return area.error();
            part.area = *area;
        } else {
            Result<std::vector<int>> rooms =
                rooms_of(*rooms_, static_cast<int>(map.rooms().size()));
            if (!rooms) return rooms.error();
            part.rooms = std::move(*rooms);
        }
        std::vector<io::Setting> settings = layout_options_.settings("layout.");
        if (layout_) settings.push_back({"layout.kind", lower_case(*layout_), true});
        if (auto ok = add_assignments(assignments_, settings); !ok) return ok.error();
        Result<io::RecipeFile> file =
            io::read_reroll(map, io::write_options(OptionGroup::of(part)), settings);
        if (!file) return file.error();
        return std::move(file->recipe);
    }

    std::optional<std::string> map_;
    std::optional<std::string> area_;
    std::optional<std::string> rooms_;
    bool keep_ = false;
    std::optional<std::string> seed_;
    std::optional<std::string> layout_;
    std::vector<std::string> assignments_;
    OptionFlags layout_options_;
    ReadFlags reading_;
    OutputFlags output_;
};

}  // namespace

std::unique_ptr<Command> reroll_command() { return std::make_unique<RerollCommand>(); }

}  // namespace undercroft::cli
