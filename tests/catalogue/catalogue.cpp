// Checks that each line of the catalogue gives its checksum under several work budgets. Adding
// fills in the checksums that are missing and gives new presets cases, but changes no checksum.
//
//     catalogue FILE [--add]

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "catalogue/runner.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/undercroft.hpp"

namespace {

namespace uc = undercroft;
using Case = nlohmann::ordered_json;

/// Larger maps skip the budget of 1, which is slow under an emulator.
constexpr int most_tiles_by_single_steps = 1500;

uc::Recipe recipe_of(const Case& entry) {
    const Case& recipe = entry.at("recipe");
    if (recipe.is_string()) return must(uc::io::preset_recipe(recipe.get<std::string>()));
    return must(uc::io::read_recipe(recipe.dump())).recipe;
}

std::string outcome(const uc::Recipe& recipe, uc::Seed seed, std::int64_t budget) {
    uc::Job job = must(uc::Job::begin(recipe, seed));
    while (job.step(budget) == uc::Status::pending) {
    }
    if (const auto dungeon = job.take()) return dungeon->checksum();
    if (job.error()->code == uc::ErrorCode::unsatisfiable) return "unsatisfiable";
    throw std::runtime_error(job.error()->message);
}

/// The checksum that every budget gives.
std::string agreed_outcome(const Case& entry) {
    const uc::Recipe recipe = recipe_of(entry);
    const uc::Seed seed = must(uc::parse_seed(entry.at("seed").get<std::string>()));
    std::string whole = outcome(recipe, seed, uc::Job::unlimited);
    const bool small = recipe.width * recipe.height <= most_tiles_by_single_steps;
    for (const std::int64_t budget : {small ? 1 : 61, 1024}) {
        if (outcome(recipe, seed, budget) != whole) {
            throw std::runtime_error("steps of " + std::to_string(budget) + " give another map");
        }
    }
    return whole;
}

template <class... Kinds>
void add_kinds(std::set<std::string>& names, const std::variant<Kinds...>& /*any*/) {
    (names.emplace(Kinds::kind.name), ...);
}

/// The layouts, passes and presets that no case makes a map with.
std::set<std::string> uncovered(const std::vector<Case>& cases) {
    std::set<std::string> names;
    add_kinds(names, uc::Layout{});
    add_kinds(names, uc::Pass{});
    for (const auto& preset : uc::io::presets()) names.insert("preset " + std::string(preset.name));
    for (const Case& entry : cases) {
        if (entry.at("checksum") == "unsatisfiable") continue;
        if (entry.at("recipe").is_string()) {
            names.erase("preset " + entry.at("recipe").get<std::string>());
            continue;
        }
        const uc::Recipe recipe = recipe_of(entry);
        names.erase(std::string(uc::kind_name(recipe.layout)));
        for (const uc::Pass& pass : recipe.passes) names.erase(std::string(uc::kind_name(pass)));
    }
    return names;
}

void add_new_presets(std::vector<Case>& cases) {
    for (const auto& preset : uc::io::presets()) {
        const std::string name(preset.name);
        const auto uses_it = [&](const Case& entry) { return entry.at("recipe") == name; };
        if (std::any_of(cases.begin(), cases.end(), uses_it)) continue;
        for (const char* seed : {"7", "-4294967297", "dragon"}) {
            cases.push_back({{"recipe", name}, {"seed", seed}});
        }
    }
}

std::vector<Case> read_cases(const std::string& path) {
    std::ifstream file(path);
    if (!file) throw std::runtime_error("cannot be read");
    std::vector<Case> cases;
    for (std::string line; std::getline(file, line);) cases.push_back(Case::parse(line));
    return cases;
}

void write_cases(const std::string& path, const std::vector<Case>& cases) {
    std::ofstream file(path, std::ios::binary);
    for (const Case& entry : cases) file << entry.dump() << '\n';
    if (!file.flush()) throw std::runtime_error("cannot be written");
}

bool run(const std::string& path, bool add) {
    std::vector<Case> cases = read_cases(path);
    if (add) add_new_presets(cases);

    int line = 0;
    int added = 0;
    int differing = 0;
    for (Case& entry : cases) {
        const std::string place = path + ":" + std::to_string(++line) + ": ";
        try {
            const std::string made = agreed_outcome(entry);
            if (add && !entry.contains("checksum")) {
                ++added;
                entry["checksum"] = made;
                std::cout << place << made << '\n';
            }
            const std::string listed = entry.value("checksum", "nothing");
            if (made == listed) continue;
            std::cerr << place << "gave " << made << " but lists " << listed << '\n';
        } catch (const std::exception& error) {
            std::cerr << place << error.what() << '\n';
        }
        ++differing;
    }
    std::cout << cases.size() << " cases, " << differing << " differ\n";
    if (differing > 0) return false;
    if (added > 0) write_cases(path, cases);

    const std::set<std::string> missing = uncovered(cases);
    for (const std::string& name : missing) std::cerr << path << ": no case for " << name << '\n';
    return missing.empty();
}

}  // namespace

int main(int count, char** arguments) { return check_or_add(count, arguments, run); }
