#include "command.hpp"
#include "console.hpp"
#include "output_flags.hpp"
#include "recipe_flags.hpp"
#include "typed.hpp"
#include "undercroft/adventure.hpp"
#include "undercroft/chunks.hpp"
#include "undercroft/classic.hpp"
#include "undercroft/job.hpp"

namespace undercroft::cli {
namespace {

class GenerateCommand final : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"Make one map, from a recipe, a preset or flags.",
                {"undercroft generate --preset crypt",
                 "undercroft generate --layout caves --size 60x40 --density 0.55 --seed dragon",
                 "undercroft generate --preset crypt --seed 7 --style ink -o crypt.png",
                 "undercroft generate --preset catacombs --square 1in -o battle-map.html",
                 "undercroft generate recipe.json --set passes.0.count=3 -o level.tmx",
                 "undercroft generate --preset underworld --chunks 0,0..2,1 -o world.png",
                 "undercroft generate saved-map.json"}};
    }

    void declare(Arguments& arguments) override {
        arguments.text({"--seed", "SEED",
                        "A 64-bit integer, or any other text. Without one here or in the recipe, "
                        "one is picked and printed on standard error."},
                       seed_);
        arguments.integer({"--work", "N", "Make the map in steps of N units; it is the same map."},
                          work_, {1, Job::unlimited});
        arguments.text(
            {"--chunks", "X0,Y0..X1,Y1", "Join these chunks of an endless world into one map."},
            chunks_);
        recipe_.declare(arguments);
        output_.declare(arguments);
    }

    Result<ExitStatus> run() override {
        if (chunks_ && recipe_.has_chunk())
            return usage_error("--chunks", "cannot go with --chunk");
        const Result<LoadedRecipe> loaded = recipe_.load();
        if (!loaded) return loaded.error();
        const io::RecipeFile& file = loaded->file;
        Result<Destination> destination = output_.destination(loaded->sources, file.recipe);
        if (!destination) return destination.error();
        if (file.recipe.floors.empty() || !destination->has_file_for_each_floor()) {
            if (auto ok = destination->check_file(); !ok) return ok.error();
        }
        const Result<TypedSeed> seed = choose_seed(file);
        if (!seed) return seed.error();
        destination->seed_text = seed->text;
        if (chunks_) {
            const Result<Dungeon> joined = make_chunks(file.recipe, seed->value);
            const Result<void> written = joined ? destination->write(*joined) : joined.error();
            if (!written) return written.error();
            return ExitStatus::done;
        }

        const Result<std::vector<Dungeon>> floors =
            make_maps(file.recipe, seed->value, destination->takes_all_floors(file.recipe));
        if (!floors) return floors.error();
        const Dungeon* map = floors->data();
        if (file.checksum && file.seed == seed->value && file.checksum != map->checksum()) {
            return detail::unsatisfiable("checksum", "the saved map has " + *file.checksum +
                                                         ", but its recipe and seed make " +
                                                         map->checksum());
        }
        loaded->warn_of_edits(map);
        for (const Dungeon& floor : *floors) {
            if (const std::optional<std::string> advice = split_advice(floor)) warn("", *advice);
        }
        const Result<void> written =
            file.recipe.floors.empty() ? destination->write(*map) : destination->write(*floors);
        if (!written) return written.error();
        return ExitStatus::done;
    }

private:
    [[nodiscard]] Result<TypedSeed> choose_seed(const io::RecipeFile& file) const {
        if (seed_) return read_seed(*seed_);
        if (file.seed) return TypedSeed{*file.seed};
        return pick_seed();
    }

    [[nodiscard]] Result<Dungeon> make_chunks(const Recipe& recipe, Seed seed) const {
        const std::string_view range = *chunks_;
        const std::size_t dots = range.find("..");
        const std::optional<Point> first = read_point(range.substr(0, dots));
        const std::optional<Point> last =
            dots == std::string_view::npos ? first : read_point(range.substr(dots + 2));
        if (first && last) return generate_chunks(recipe, seed, *first, *last);
        return usage_error("--chunks", "must be like -1,-1..1,1, not \"" + *chunks_ + "\"");
    }

    [[nodiscard]] Result<Dungeon> make_map(const Recipe& recipe, Seed seed) const {
        Result<Job> job = Job::begin(recipe, seed);
        if (!job) return job.error();
        while (job->step(work_.value_or(Job::unlimited)) == Status::pending) continue;
        if (std::optional<Dungeon> map = job->take()) return std::move(*map);
        return *job->error();
    }

    [[nodiscard]] Result<std::vector<Dungeon>> make_maps(Recipe recipe, Seed seed,
                                                         bool all_floors) const {
        if (all_floors && !work_) return generate_floors(recipe, seed);
        std::vector<Dungeon> maps;
        while (maps.size() < (all_floors ? recipe.floors.size() : 1)) {
            if (all_floors) recipe.depth = static_cast<int>(maps.size());
            Result<Dungeon> map = make_map(recipe, seed);
            if (!map) return map.error();
            maps.push_back(std::move(*map));
        }
        return maps;
    }

    RecipeFlags recipe_;
    OutputFlags output_;
    std::optional<std::string> seed_;
    std::optional<std::string> chunks_;
    std::optional<std::int64_t> work_;
};

}  // namespace

std::unique_ptr<Command> generate_command() { return std::make_unique<GenerateCommand>(); }

}  // namespace undercroft::cli
