#include "formats/exports.hpp"

#include "support/property.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>

namespace undercroft::test {

DungeonParts vault_parts() {
    const std::vector<std::string_view> rows{
        "###############",  //
        "#....#####...##",  //
        "#....+..+.....#",  //
        "#....##.#.....#",  //
        "#....##+#.....#",  //
        "#######.##...##",  //
        "###############",
    };
    DungeonParts parts{.width = 15, .height = 7, .entrance = Point{1, 1}, .exit = Point{11, 4}};
    for (const std::string_view row : rows) {
        for (const char c : row) {
            parts.tiles.push_back(c == '#' ? Tile::wall : c == '+' ? Tile::door : Tile::floor);
        }
    }
    parts.rooms = {{{1, 1, 4, 4}, {2, 2}, "start"}, {{9, 1, 5, 5}, {11, 3}, "boss", "throne"}};
    parts.doors = {{{8, 2}, true}, {{7, 4}, false, "red"}};
    parts.markers = {{{4, 4}, "key", "red"},
                     {{11, 1}, "monster", "lich"},
                     {{7, 5}, "treasure", "gold"},
                     {{6, 2}, "trap", "pit"},
                     {{1, 4}, "altar", "sun"}};
    return parts;
}

Dungeon vault() { return *Dungeon::from_parts(vault_parts()); }

Dungeon pick_scatter() {
    DungeonParts parts{.width = pick(1, 12), .height = pick(1, 12)};
    const int walls = pick(0, 10);
    for (int i = 0; i < parts.width * parts.height; ++i) {
        const Point p{i % parts.width, i / parts.width};
        const int draw = pick(0, 9);
        parts.tiles.push_back(draw < walls ? Tile::wall : draw == 9 ? Tile::door : Tile::floor);
        if (parts.tiles.back() == Tile::door) parts.doors.push_back({p, pick(0, 1) == 1});
        if (parts.tiles.back() == Tile::floor && !parts.entrance) parts.entrance = p;
    }
    return *Dungeon::from_parts(parts);
}

std::string exported(const Dungeon& map, std::string_view format,
                     const io::ExportOptions& options) {
    const auto files = io::export_map(map, format, options);
    if (files) return files->front().bytes;
    ADD_FAILURE() << files.error().message;
    return {};
}

std::string refusal_of(const Dungeon& map, std::string_view format,
                       const io::ExportOptions& options) {
    struct Untouched : io::Sink {
        void write(std::string_view /*bytes*/) override { ADD_FAILURE() << "wrote bytes"; }
        void side_file(std::string_view name, std::string_view /*bytes*/) override {
            ADD_FAILURE() << "wrote " << name;
        }
    } sink;
    const Result<void> written = io::write_map(map, format, options, sink);
    return written ? "" : written.error().message;
}

Pixels::Pixels(std::string_view png) {
    stbi_uc* bytes =
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                              static_cast<int>(png.size()), &width, &height, nullptr, 3);
    EXPECT_NE(bytes, nullptr) << stbi_failure_reason();
    for (int i = 0; i < 3 * width * height; i += 3) {
        colors.push_back(bytes[i] << 16 | bytes[i + 1] << 8 | bytes[i + 2]);
    }
    stbi_image_free(bytes);
}

}  // namespace undercroft::test
