// Checks that the files which each release saved still open, and that their recipes still make
// their maps. FOLDER/recipes holds recipes as a person wrote them, and FOLDER/1.0 what release 1.0
// saved from them. Adding saves new recipes' files in FOLDER/next, and replaces nothing.
//
//     fixtures FOLDER [--add]

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "catalogue/runner.hpp"
#include "undercroft/io/files.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/undercroft.hpp"

namespace {

namespace fs = std::filesystem;
namespace uc = undercroft;

struct SavedFiles {
    fs::path recipe, map, text;

    SavedFiles(const fs::path& release, const std::string& name)
        : recipe(release / (name + ".recipe.json")),
          map(release / (name + ".map.json")),
          text(release / (name + ".txt")) {}
};

uc::Dungeon made_from(const fs::path& recipe) {
    const uc::io::RecipeFile file = must(uc::io::load_recipe(recipe));
    if (!file.seed) throw std::runtime_error(recipe.string() + " has no seed");
    return must(uc::generate(file.recipe, *file.seed));
}

void save(const uc::Dungeon& made, const SavedFiles& files) {
    fs::create_directories(files.map.parent_path());
    const uc::Origin& origin = *made.origin();
    must(uc::io::save_file(files.recipe, uc::io::write_recipe(origin.recipe, origin.seed)));
    must(uc::io::save_map(made, files.map, "json"));
    must(uc::io::save_map(made, files.text, "ascii"));
}

bool agrees(const uc::Dungeon& made, const SavedFiles& files) {
    bool all = true;
    const auto expect = [&](bool holds, const fs::path& file, const char* otherwise) {
        if (!holds) std::cerr << file.string() << ": " << otherwise << '\n';
        all = all && holds;
    };
    const uc::io::MapFile saved =
        must(uc::io::read_map_file(must(uc::io::read_file(files.map, uc::io::FileKind::map))));
    expect(saved.dungeon == made, files.map, "it is not the map that its recipe makes now");
    expect(saved.checksum == saved.dungeon.checksum(), files.map, "its checksum is another now");
    expect(made_from(files.map) == made, files.map, "the recipe inside makes another map");
    expect(made_from(files.recipe) == made, files.recipe, "it makes another map");

    uc::io::ReadOptions reading;
    if (made.is_last_floor()) reading.legend = {{"G", "exit"}};
    const uc::Dungeon drawn = must(uc::io::load_map(files.text, reading));
    expect(std::ranges::equal(drawn.tiles(), made.tiles()) && drawn.entrance() == made.entrance() &&
               drawn.exit() == made.exit(),
           files.text, "it reads as another map");
    return all;
}

/// The files that releases saved from one recipe, which may be newer than some of them.
std::vector<SavedFiles> saved_from(const fs::path& root, const std::string& name) {
    std::vector<SavedFiles> found;
    for (const fs::path& release : fs::directory_iterator(root)) {
        const SavedFiles files(release, name);
        if (fs::exists(files.map)) found.push_back(files);
    }
    return found;
}

bool run(const std::string& folder, bool add) {
    const fs::path root(folder);
    int checked = 0;
    int differing = 0;
    for (const fs::path& recipe : fs::directory_iterator(root / "recipes")) {
        const std::string name = recipe.stem().string();
        const uc::Dungeon made = made_from(recipe);
        if (saved_from(root, name).empty()) {
            if (!add) throw std::runtime_error(name + " was never saved: run scripts/catalogue");
            save(made, SavedFiles(root / "next", name));
        }
        for (const SavedFiles& files : saved_from(root, name)) {
            ++checked;
            if (!agrees(made, files)) ++differing;
        }
    }
    std::cout << checked << " saved maps, " << differing << " differ\n";
    return checked > 0 && differing == 0;
}

}  // namespace

int main(int count, char** arguments) { return check_or_add(count, arguments, run); }
