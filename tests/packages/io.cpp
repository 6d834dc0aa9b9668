#include <iostream>
#include <undercroft/io/formats.hpp>
#include <undercroft/io/recipes.hpp>
#include <undercroft/undercroft.hpp>

namespace uc = undercroft;

// Reading a failed `Result` aborts, which is all the handling that this needs.
int main() {
    const uc::Dungeon crypt = *uc::generate(*uc::io::preset_recipe("crypt"), 7);
    std::cout << uc::io::export_map(crypt, "ascii")->front().bytes;
}
