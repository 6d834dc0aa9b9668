// Recipes and jobs.

#include <algorithm>

#include "native.hpp"
#include "undercroft/io/files.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/job.hpp"

namespace undercroft::python {
namespace {

/// A few milliseconds of work, after which Ctrl-C gets its chance.
constexpr std::int64_t work_between_signals = 1 << 22;

/// Whether the dungeon is ready. A failure is thrown.
bool step_job(Job& job, std::int64_t work) {
    for (;;) {
        const std::int64_t slice = std::min(work, work_between_signals);
        const Status status = without_gil([&] { return job.step(slice); });
        if (status == Status::failed) throw Raised(*job.error());
        work -= slice;
        if (status == Status::ready || work == 0) return status == Status::ready;
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
    }
}

}  // namespace

void bind_generation(nb::module_& module) {
    nb::class_<io::RecipeFile>(module, "Recipe")
        .def_ro("seed", &io::RecipeFile::seed)
        .def("floor_count", [](const io::RecipeFile& file) { return file.recipe.floors.size(); })
        .def("at_depth",
             [](const io::RecipeFile& file, int depth) {
                 io::RecipeFile floor = file;
                 floor.recipe.depth = depth;
                 return floor;
             })
        .def("warnings", [](const io::RecipeFile& file) { return warning_tuples(file.warnings); })
        .def("write",
             [](const io::RecipeFile& file) { return io::write_recipe(file.recipe, file.seed); });
    module.def(
        "read_recipe",
        [](const nb::bytes& json, const std::optional<NamedBytes>& files) {
            return must(
                io::read_recipe(view_of(json), files ? reader_of(*files) : io::FileReader{}));
        },
        nb::arg(), nb::arg().none() = nb::none());
    module.def("load_recipe",
               [](const std::filesystem::path& path) { return must(io::load_recipe(path)); });
    module.def("preset_recipe", [](const nb::bytes& name) {
        return io::RecipeFile{.recipe = must(io::preset_recipe(view_of(name)))};
    });
    module.def("reroll_recipe", [](const Dungeon& map, const nb::bytes& json) {
        return must(io::read_reroll(map, view_of(json)));
    });
    module.def("parse_seed", [](const nb::bytes& text) { return must(parse_seed(view_of(text))); });
    module.def("seed_warnings", [](const nb::bytes& text) {
        return warning_tuples(io::seed_warnings(view_of(text)));
    });

    nb::class_<Job>(module, "Job")
        .def("step", step_job)
        .def("take", &Job::take)
        .def("progress", [](const Job& job) {
            return std::tuple(stage_name(job.stage()), job.work_done(), job.attempt());
        });
    module.def("begin", [](const io::RecipeFile& file, Seed seed) {
        return must(Job::begin(file.recipe, seed));
    });
    module.def("generate", [](const io::RecipeFile& file, Seed seed) {
        Job job = must(Job::begin(file.recipe, seed));
        step_job(job, Job::unlimited);
        return job.take();
    });
}

}  // namespace undercroft::python
