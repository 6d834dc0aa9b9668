#include "undercroft/classic.hpp"

#include <fmt/format.h>

#include "command.hpp"
#include "console.hpp"
#include "inputs.hpp"
#include "option_flags.hpp"
#include "recipe_flags.hpp"
#include "typed.hpp"
#include "undercroft/job.hpp"
#include "undercroft/stats.hpp"
#include "undercroft/toolbox.hpp"

namespace undercroft::cli {
namespace {

/// The Python generator's flat input: one size, and the options of both of its maps.
struct ClassicInput {
    static constexpr Seed default_seed = 1337;

    int width = 44;
    int height = 26;
    Classic dungeon{};
    ClassicCave cave{};
};

void describe(OptionVisitor& visitor, ClassicInput& input) {
    visitor.integer({"width", "Tiles across."}, input.width, {Classic::min_side, max_side});
    visitor.integer({"height", "Tiles down."}, input.height, {Classic::min_side, max_side});
    describe(visitor, input.dungeon);
    describe(visitor, input.cave);
}

/// The statistics are as Python's `json.dumps` writes them, indented and with sorted keys.
std::string classic_report(const Dungeon& dungeon, const Dungeon& cave, Seed seed) {
    const Stats stats = measure(dungeon);
    return fmt::format(R"(BSP + A* dungeon (seed={seed}, {width}x{height})
{dungeon}
{{
  "connectivity": "{connectivity}",
  "doors": {doors},
  "floor": {floor},
  "height": {height},
  "rooms": {rooms},
  "seed": {seed},
  "tiles": {tiles},
  "walls": {walls},
  "width": {width}
}}

Cellular-automata cave (seed={seed})
{cave}
)",
                       fmt::arg("dungeon", *to_ascii(grid_of(dungeon))),
                       fmt::arg("cave", *to_ascii(grid_of(cave))),
                       fmt::arg("connectivity", stats.connected() ? "verified by BFS" : "split"),
                       fmt::arg("doors", stats.doors), fmt::arg("floor", stats.floor),
                       fmt::arg("height", stats.height), fmt::arg("rooms", stats.rooms),
                       fmt::arg("seed", seed), fmt::arg("tiles", stats.tiles),
                       fmt::arg("walls", stats.walls), fmt::arg("width", stats.width));
}

class ClassicCommand final : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"Print the report of dungeon_gen.py: a dungeon, its statistics and a cave.",
                {"undercroft classic", "undercroft classic --size 80x50 --seed 7",
                 "undercroft classic options.json --min-leaf 6"}};
    }

    void declare(Arguments& arguments) override {
        ClassicInput defaults;
        arguments.text({"FILE", "",
                        "A JSON object with any of width, height, seed and the options below; - is "
                        "standard input."},
                       file_);
        arguments.text({"--size", "WxH",
                        fmt::format("Tiles across and down. (default {}x{})", defaults.width,
                                    defaults.height)},
                       size_);
        arguments.text({"--seed", "SEED",
                        fmt::format("A 64-bit integer, or any other text. (default {})",
                                    ClassicInput::default_seed)},
                       seed_);
        arguments.heading("Dungeon options (flags override the file)");
        flags_.declare(arguments, OptionGroup::of(defaults.dungeon));
        arguments.heading("Cave options");
        flags_.declare(arguments, OptionGroup::of(defaults.cave));
    }

    Result<ExitStatus> run() override {
        ClassicInput input;
        const Result<Seed> seed = read_into(input);
        if (!seed) return seed.error();

        Recipe recipe{.width = input.width, .height = input.height, .layout = input.dungeon};
        const Result<Dungeon> dungeon = generate(recipe, *seed);
        if (!dungeon) return dungeon.error();
        recipe.layout = input.cave;
        const Result<Dungeon> cave = generate(recipe, *seed);
        if (!cave) return cave.error();

        for (const Dungeon& map : {*dungeon, *cave}) {
            if (const std::optional<std::string> advice = split_advice(map)) warn("", *advice);
        }
        print(classic_report(*dungeon, *cave, *seed));
        return ExitStatus::done;
    }

private:
    /// Applies the file and then the flags, and gives the seed.
    [[nodiscard]] Result<Seed> read_into(ClassicInput& input) const {
        if (!file_) return apply_flags(input, ClassicInput::default_seed);
        const Result<std::string> json = read_input(*file_, io::FileKind::recipe);
        if (!json) return json.error();
        const Result<std::optional<Seed>> seed =
            io::read_seeded_options(*json, OptionGroup::of(input));
        if (!seed) return error_in_input(*file_, seed.error());
        return apply_flags(input, seed->value_or(ClassicInput::default_seed));
    }

    [[nodiscard]] Result<Seed> apply_flags(ClassicInput& input, Seed otherwise) const {
        std::vector<io::Setting> settings = flags_.settings();
        if (size_) {
            const Result<std::vector<io::Setting>> sides = size_settings(*size_);
            if (!sides) return sides.error();
            settings.insert(settings.end(), sides->begin(), sides->end());
        }
        const Result<void> applied = io::read_options("{}", OptionGroup::of(input), settings);
        if (!applied) return applied.error();
        if (!seed_) return otherwise;
        const Result<TypedSeed> seed = read_seed(*seed_);
        if (!seed) return seed.error();
        return seed->value;
    }

    std::optional<std::string> file_;
    std::optional<std::string> size_;
    std::optional<std::string> seed_;
    OptionFlags flags_;
};

}  // namespace

std::unique_ptr<Command> classic_command() { return std::make_unique<ClassicCommand>(); }

}  // namespace undercroft::cli
