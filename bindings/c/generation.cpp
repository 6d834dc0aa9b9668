// Recipes, and making dungeons from them.

#include "handle.hpp"
#include "undercroft/io/recipes.hpp"

using namespace undercroft;
using namespace undercroft::c;

static_assert(static_cast<int>(Status::pending) == UC_PENDING &&
              static_cast<int>(Status::ready) == UC_READY &&
              static_cast<int>(Status::failed) == UC_FAILED);

namespace {

/// A seed, with the warnings about it and about its recipe.
struct ChosenSeed {
    Seed seed;
    std::vector<Warning> warnings;
};

/// In place of the recipe's own.
ChosenSeed other_seed(const io::RecipeFile& file, Seed seed, std::string_view text = {}) {
    ChosenSeed chosen{seed, file.warnings};
    std::erase_if(chosen.warnings, [](const Warning& warning) { return warning.path == "seed"; });
    for (Warning& warning : io::seed_warnings(text)) chosen.warnings.push_back(std::move(warning));
    return chosen;
}

Result<ChosenSeed> seed_from_text(const io::RecipeFile& file, const char* text) {
    if (text == nullptr) {
        if (file.seed) return ChosenSeed{*file.seed, file.warnings};
        return Error{.path = "seed", .message = "seed: the recipe has none, so give one"};
    }
    const Result<Seed> seed = parse_seed(text);
    if (!seed) return seed.error();
    return other_seed(file, *seed, text);
}

Result<io::MapFile> generate_from(const io::RecipeFile& file, Result<ChosenSeed> chosen) {
    if (!chosen) return chosen.error();
    Result<Dungeon> dungeon = generate(file.recipe, chosen->seed);
    if (!dungeon) return dungeon.error();
    return io::MapFile{.dungeon = std::move(*dungeon), .warnings = std::move(chosen->warnings)};
}

Result<HeldJob> begin_from(const io::RecipeFile& file, Result<ChosenSeed> chosen) {
    if (!chosen) return chosen.error();
    Result<Job> job = Job::begin(file.recipe, chosen->seed);
    if (!job) return job.error();
    return HeldJob{std::move(*job), std::move(chosen->warnings)};
}

}  // namespace

uc_recipe* uc_read_recipe(const char* json) {
    return create<uc_recipe>([&]() -> Result<io::RecipeFile> {
        if (json == nullptr) return null_argument("the recipe's JSON");
        return io::read_recipe(json);
    });
}

uc_recipe* uc_preset_recipe(const char* name) {
    return create<uc_recipe>([&]() -> Result<io::RecipeFile> {
        if (name == nullptr) return null_argument("the preset's name");
        Result<Recipe> recipe = io::preset_recipe(name);
        if (!recipe) return recipe.error();
        return io::RecipeFile{.recipe = std::move(*recipe)};
    });
}

uc_recipe* uc_reroll_recipe(const uc_dungeon* dungeon, const char* options) {
    return derive<uc_recipe>(dungeon, [&](const Dungeon& map) -> Result<io::RecipeFile> {
        if (options == nullptr) return null_argument("the options' JSON");
        return io::read_reroll(map, options);
    });
}

int32_t uc_recipe_floor_count(const uc_recipe* recipe) {
    return value_of(recipe) ? static_cast<int32_t>(recipe->value->recipe.floors.size()) : 0;
}

uc_recipe* uc_recipe_at_depth(const uc_recipe* recipe, int32_t depth) {
    return derive<uc_recipe>(recipe, [&](const io::RecipeFile& file) -> Result<io::RecipeFile> {
        io::RecipeFile floor{.recipe = file.recipe, .seed = file.seed, .warnings = file.warnings};
        floor.recipe.depth = depth;
        if (auto ok = validate(floor.recipe); !ok) return ok.error();
        return floor;
    });
}

const uc_error* uc_recipe_error(const uc_recipe* recipe) { return error_of(recipe); }

int32_t uc_recipe_warning(const uc_recipe* recipe, int32_t index, uc_warning* out) {
    return value_of(recipe) ? copy_warning(recipe->value->warnings, index, out) : 0;
}

uc_text* uc_write_recipe(const uc_recipe* recipe) {
    return derive<uc_text>(recipe, [](const io::RecipeFile& file) {
        return io::write_recipe(file.recipe, file.seed);
    });
}

int32_t uc_recipe_seed(const uc_recipe* recipe, int64_t* seed) {
    const io::RecipeFile* file = value_of(recipe);
    if (file == nullptr || !file->seed) return 0;
    if (seed != nullptr) *seed = *file->seed;
    return 1;
}

void uc_recipe_free(uc_recipe* recipe) { release(recipe); }

uc_dungeon* uc_generate(const uc_recipe* recipe, int64_t seed) {
    return derive<uc_dungeon>(recipe, [&](const io::RecipeFile& file) {
        return generate_from(file, other_seed(file, seed));
    });
}

uc_dungeon* uc_generate_text(const uc_recipe* recipe, const char* seed) {
    return derive<uc_dungeon>(recipe, [&](const io::RecipeFile& file) {
        return generate_from(file, seed_from_text(file, seed));
    });
}

uc_job* uc_job_begin(const uc_recipe* recipe, int64_t seed) {
    return derive<uc_job>(recipe, [&](const io::RecipeFile& file) {
        return begin_from(file, other_seed(file, seed));
    });
}

uc_job* uc_job_begin_text(const uc_recipe* recipe, const char* seed) {
    return derive<uc_job>(recipe, [&](const io::RecipeFile& file) {
        return begin_from(file, seed_from_text(file, seed));
    });
}

int32_t uc_job_step(uc_job* job, int64_t work) {
    Job* running = value_of(job);
    if (running == nullptr) return UC_FAILED;
    try {
        const Status status = running->step(work);
        job->failure.clear();
        if (const Error* error = running->error()) job->failure.set(*error);
        return static_cast<int32_t>(status);
    } catch (...) {
        job->value.reset();
        job->failure.set_to_current_exception();
        return UC_FAILED;
    }
}

uc_dungeon* uc_job_take(uc_job* job) {
    return make_handle<uc_dungeon>([&](uc_dungeon& handle) {
        const int32_t status = uc_job_status(job);
        if (status == UC_FAILED) {
            handle.failure.set(*error_of(job));
        } else if (status == UC_PENDING) {
            handle.failure.set(uc_error{UC_BAD_INPUT, "", "the job is pending: step it first"});
        } else if (std::optional<Dungeon> dungeon = value_of(job)->take()) {
            fill(handle, io::MapFile{.dungeon = std::move(*dungeon),
                                     .warnings = std::move(value_of(job)->warnings)});
        } else {
            handle.failure.set(uc_error{UC_BAD_INPUT, "", "the job's dungeon was already taken"});
        }
    });
}

const uc_error* uc_job_error(const uc_job* job) { return error_of(job); }

int32_t uc_job_status(const uc_job* job) {
    return value_of(job) ? static_cast<int32_t>(job->value->status()) : int32_t{UC_FAILED};
}

const char* uc_job_stage(const uc_job* job) {
    return value_of(job) ? stage_name(job->value->stage()).data() : "";
}

int64_t uc_job_work_done(const uc_job* job) { return value_of(job) ? job->value->work_done() : 0; }
int32_t uc_job_attempt(const uc_job* job) { return value_of(job) ? job->value->attempt() : 0; }
void uc_job_free(uc_job* job) { release(job); }
