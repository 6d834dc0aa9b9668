// Makes maps under callgrind, which dumps one count for each line of the input. A line is a seed,
// a number of seeds from that one on, and a recipe, with tabs between them. It uses only the
// interface of release 1.0, so instructions.py can link it with either library.

#include <valgrind/callgrind.h>

#include <iostream>
#include <string>

#include "undercroft/io/recipes.hpp"
#include "undercroft/undercroft.hpp"

namespace uc = undercroft;

int main() {
    std::string seed;
    std::string count;
    std::string json;
    while (std::getline(std::cin, seed, '\t') && std::getline(std::cin, count, '\t') &&
           std::getline(std::cin, json)) {
        const uc::Recipe recipe = uc::io::read_recipe(json)->recipe;
        const uc::Seed first = *uc::parse_seed(seed);
        const int maps = std::stoi(count);
        // The first map also pays for the dynamic linker, so it is not counted.
        const uc::Result<uc::Dungeon> map = uc::generate(recipe, first);
        std::cout << (map ? map->checksum() : "none") << '\n';
        CALLGRIND_ZERO_STATS;
        for (int i = 0; i < maps; ++i) static_cast<void>(uc::generate(recipe, first + i));
        CALLGRIND_DUMP_STATS;
    }
}
