// Recipes, and making dungeons from them.

#include "handle.hpp"
#include "undercroft/io/recipes.hpp"

using namespace undercroft;
using namespace undercroft::c;

static_assert(static_cast<int>(Status::pending) == UC_PENDING &&
              static_cast<int>(Status::ready) == UC_READY &&
              static_cast<int>(Status::failed) == UC_FAILED);

namespace {

Result<Seed> seed_from_text(const io::RecipeFile& file, const char* text) {
    if (text != nullptr) return parse_seed(text);
    if (file.seed) return *file.seed;
    return Error{.path = "seed", .message = "seed: the recipe has none, so give one"};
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

const uc_error* uc_recipe_error(const uc_recipe* recipe) { return error_of(recipe); }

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
    return derive<uc_dungeon>(
        recipe, [&](const io::RecipeFile& file) { return generate(file.recipe, seed); });
}

uc_dungeon* uc_generate_text(const uc_recipe* recipe, const char* seed) {
    return derive<uc_dungeon>(recipe, [&](const io::RecipeFile& file) -> Result<Dungeon> {
        const Result<Seed> number = seed_from_text(file, seed);
        if (!number) return number.error();
        return generate(file.recipe, *number);
    });
}

uc_job* uc_job_begin(const uc_recipe* recipe, int64_t seed) {
    return derive<uc_job>(
        recipe, [&](const io::RecipeFile& file) { return Job::begin(file.recipe, seed); });
}

uc_job* uc_job_begin_text(const uc_recipe* recipe, const char* seed) {
    return derive<uc_job>(recipe, [&](const io::RecipeFile& file) -> Result<Job> {
        const Result<Seed> number = seed_from_text(file, seed);
        if (!number) return number.error();
        return Job::begin(file.recipe, *number);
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
            fill(handle, std::move(*dungeon));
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
