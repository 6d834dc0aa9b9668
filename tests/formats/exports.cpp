#include "formats/exports.hpp"

#include <fstream>
#include <iterator>

#include "support/property.hpp"
#include "undercroft/io/maps.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>

namespace undercroft::test {

DungeonParts drawn_parts(const std::vector<std::string_view>& rows) {
    DungeonParts parts{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    for (int i = 0; i < parts.width * parts.height; ++i) {
        const Point p{i % parts.width, i / parts.width};
        const char c = rows[p.y][p.x];
        parts.tiles.push_back(c == '#'               ? Tile::wall
                              : c == '*'             ? Tile::obstacle
                              : c == '+' || c == 'S' ? Tile::door
                                                     : Tile::floor);
        if (c == 'S') parts.doors.push_back({p, true});
        if (c == '<') parts.entrance = p;
    }
    return parts;
}

DungeonParts vault_parts() {
    DungeonParts parts = drawn_parts({
        "###############",  //
        "#....#####...##",  //
        "#....+..+.....#",  //
        "#....##.#.....#",  //
        "#....##+#.....#",  //
        "#######.##...##",  //
        "###############",
    });
    parts.entrance = Point{1, 1};
    parts.exit = Point{11, 4};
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

Dungeon pick_rich_scatter() {
    DungeonParts parts = pick_scatter().parts();
    parts.terrains = {{"water", false, 2}, {"lava", true}, {"chasm", true}, {"mud"}, {"ice", true}};
    parts.terrain_grid.assign(parts.tiles.size(), no_terrain);
    for (int i = 0; i < parts.width * parts.height; ++i) {
        const Point p{i % parts.width, i / parts.width};
        if (parts.tiles[i] != Tile::floor || p == parts.entrance) continue;
        const int draw = pick(0, 11);
        if (draw < 5) parts.terrain_grid[i] = draw;
        if (draw < 5 ? parts.terrains[draw].blocks : draw < 7) parts.tiles[i] = Tile::obstacle;
        if (draw != 6 && draw != 7) continue;
        parts.props.push_back({{p.x, p.y, 1, 1},
                               draw == 6 ? "statue" : "lamp",
                               static_cast<Direction>(pick(0, 3)),
                               draw == 6,
                               Light{}});
    }
    for (std::size_t i = 0; i < parts.doors.size(); ++i) {
        Door& door = parts.doors[i];
        if (i > 0 && parts.doors[i - 1].position + Point{1, 0} == door.position) {
            Door& west = parts.doors[i - 1];
            west.group = west.group.value_or(static_cast<int>(i));
            if (west.one_way) west.one_way = Direction::north;
            const Point position = door.position;
            door = west;
            door.position = position;
        } else if (pick(0, 2) == 0) {
            door.one_way = static_cast<Direction>(pick(0, 3));
            door.latch = pick(0, 1) == 1;
        }
    }
    return *Dungeon::from_parts(parts);
}

bool is_open(const Dungeon& map, Point p) {
    const Result<Tile> tile = map.tile(p);
    return tile && *tile != Tile::wall;
}

std::string contents_of(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

Dungeon forge() {
    return *io::read_map(contents_of(UNDERCROFT_SOURCE_DIR "/tests/formats/forge.json"));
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
