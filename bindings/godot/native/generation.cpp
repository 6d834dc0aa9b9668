// Recipes, and jobs.

#include "handle.hpp"
#include "undercroft/io/files.hpp"
#include "undercroft/io/option_json.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::godot {
namespace {

/// (json, folder): the complete recipe, with the files that it names inside it.
void complete_recipe(Handle& self, In in, Out out) {
    const std::string name = in.text(1);
    const std::filesystem::path folder(std::u8string(name.begin(), name.end()));
    io::RecipeFile file =
        must(io::read_recipe(in.text(0), io::drawings_in(folder), {}, io::files_in(folder)));
    self.warnings = std::move(file.warnings);
    out.text(io::write_recipe(file.recipe, file.seed));
}

/// (json, seed, depth, chunk?): an empty seed is the recipe's own, and so is a negative depth.
void begin_job(Handle& self, In in, Out out) {
    io::RecipeFile file = must(io::read_recipe(in.text(0)));
    const std::string seed = in.text(1);
    if (seed.empty() && !file.seed)
        throw Error{.message = "seed: the recipe has none, so give one"};
    if (in.small_integer(2) >= 0) file.recipe.depth = in.small_integer(2);
    if (in.size() > 3) file.recipe.chunk = in.point(3);
    self.job = must(Job::begin(file.recipe, seed.empty() ? *file.seed : must(parse_seed(seed))));
    self.warnings = std::move(file.warnings);
    for (const Warning& warning : io::seed_warnings(seed)) self.warnings.push_back(warning);
    out.flag(true);
}

/// (work): whether the handle now has its map.
void step_job(Handle& self, In in, Out out) {
    Job& job = held(self.job);
    const Status status = job.step(in.integer(0));
    if (status == Status::failed) throw Error(*job.error());
    if (status == Status::ready) {
        self.map = job.take();
        self.job.reset();
    }
    out.flag(status == Status::ready);
}

void preset_names(Handle& /*self*/, In /*in*/, Out out) {
    std::string names;
    for (const io::Preset& preset : io::presets())
        names.append(names.empty() ? "" : ",").append(preset.name);
    out.text(names);
}

void preset(Handle& /*self*/, In in, Out out) { out.text(must(io::find_preset(in.text(0))).json); }
void recipe_schema(Handle& /*self*/, In /*in*/, Out out) { out.text(io::recipe_schema()); }

void stage(Handle& self, In /*in*/, Out out) { out.text(stage_name(held(self.job).stage())); }
void work_done(Handle& self, In /*in*/, Out out) { out.integer(held(self.job).work_done()); }
void attempt(Handle& self, In /*in*/, Out out) { out.integer(held(self.job).attempt()); }

}  // namespace

std::vector<Method> generation_methods() {
    return {method<recipe_schema>("recipe_schema"),
            method<preset_names>("preset_names"),
            method<preset>("preset"),
            method<complete_recipe>("complete_recipe"),
            method<begin_job>("begin"),
            method<step_job>("step_job"),
            method<stage>("stage"),
            method<work_done>("work_done"),
            method<attempt>("attempt")};
}

}  // namespace undercroft::godot
