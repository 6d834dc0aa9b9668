// Prints a hash of one map's files in every format and style, to compare between platforms.

#include <iostream>

#include "catalogue/runner.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/undercroft.hpp"

namespace uc = undercroft;

int main() {
    // It has terrain, props, one-way doors and packs, besides all that a plainer map does.
    const uc::Dungeon level = must(uc::generate(must(uc::io::preset_recipe("catacombs")), 7));
    for (const uc::io::Style style : {uc::io::Style::plain, uc::io::Style::ink}) {
        const uc::io::ExportOptions options{.name = style == uc::io::Style::ink ? "ink" : "plain",
                                            .style = style,
                                            .tile_size = 8,
                                            .title =
                                                "Gr\xc3\xbc\xc3\x9f"
                                                "e"};
        for (const uc::io::Format& format : uc::io::formats()) {
            for (const auto& file : must(uc::io::export_map(level, format.name, options))) {
                // The name keeps the text from being read as a number.
                std::cout << file.name << ' ' << must(uc::parse_seed(file.name + file.bytes))
                          << '\n';
            }
        }
    }
}
