// Registers MEASURE/RECIPE/SIZE for every combination. report.py picks from them. With the argument
// --given, it times instead the JSON list of recipes on standard input.

#include <fstream>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>

#include "measures.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::bench {
namespace {

std::map<std::string, Recipe> named_recipes() {
    std::map<std::string, Recipe> recipes;
    const auto listed =
        nlohmann::json::parse(std::ifstream(UNDERCROFT_SOURCE_DIR "/bench/recipes.json"));
    for (const auto& [name, json] : listed.items()) {
        recipes[name] = io::read_recipe(json.dump())->recipe;
    }
    for (const io::Preset& preset : io::presets()) {
        recipes[std::string(preset.name)] = *io::preset_recipe(preset.name);
    }
    return recipes;
}

void register_measures(const std::string& name, const Recipe& recipe) {
    const auto add = [&](const std::string& measure, auto function, auto... arguments) {
        const std::string title = measure + "/" + name + "/" + std::to_string(recipe.width) + "x" +
                                  std::to_string(recipe.height);
        benchmark::RegisterBenchmark(title.c_str(), function, recipe, arguments...)
            ->Unit(benchmark::kMicrosecond);
    };
    add("whole", time_whole);
    add("stepped", time_stepped);
    add("steps", time_each_step);
    add("memory", measure_memory);
    if (name == "rooms") add("libtcod", time_libtcod);
    if (!recipe.floors.empty()) {
        add("booklet", time_floors, true);
        add("inked", time_floors, false);
    }
    if (name != "crypt") return;
    for (const io::Format& format : io::formats()) {
        add(std::string(format.name), time_format, std::string(format.name));
    }
    for (const std::string format : {"tmx", "tmj", "csv", "ldtk", "json"}) {
        add("read-" + format, time_reading, format);
    }
    for (int kind = 0; const std::string query : {"short-path", "long-path", "field", "view"}) {
        add(query, time_our_query, static_cast<Query>(kind));
        add("libtcod-" + query, time_libtcod_query, static_cast<Query>(kind++));
    }
}

void register_given() {
    std::vector<Recipe> recipes;
    for (const nlohmann::json& json : nlohmann::json::parse(std::cin)) {
        recipes.push_back(io::read_recipe(json.dump())->recipe);
    }
    benchmark::RegisterBenchmark("given", time_each_map, recipes)->Iterations(100);
}

}  // namespace
}  // namespace undercroft::bench

int main(int argc, char** argv) {
    for (auto [name, recipe] : undercroft::bench::named_recipes()) {
        if (!recipe.floors.empty()) {
            // An adventure is for a table, so it is timed at its own size alone.
            undercroft::bench::register_measures(name, recipe);
            continue;
        }
        for (const undercroft::Point size :
             {undercroft::Point{80, 50}, {256, 256}, {512, 512}, {4096, 4096}}) {
            recipe.width = size.x;
            recipe.height = size.y;
            if (undercroft::validate(recipe)) undercroft::bench::register_measures(name, recipe);
        }
    }
    benchmark::Initialize(&argc, argv);
    if (argc > 1 && std::string_view(argv[1]) == "--given") {
        benchmark::ClearRegisteredBenchmarks();
        undercroft::bench::register_given();
    }
    benchmark::RunSpecifiedBenchmarks();
}
