#include <iostream>
#include <undercroft/undercroft.hpp>

namespace uc = undercroft;

int main() {
    const uc::Recipe recipe{.width = 60, .height = 40, .layout = uc::Caves{.density = 0.55}};
    const uc::Result<uc::Dungeon> cave = uc::generate(recipe, 7);
    if (!cave) {
        std::cerr << cave.error().message << '\n';
        return 1;
    }
    std::cout << cave->checksum() << '\n';
}
