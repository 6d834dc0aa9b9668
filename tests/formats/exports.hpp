#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "undercroft/io/formats.hpp"

namespace undercroft::test {

/// Has one of everything. The second room, and the exit in it, lie behind the secret door.
DungeonParts vault_parts();
Dungeon vault();

/// forge.json, which has terrain, props, notes, and wide and one-way doors.
Dungeon forge();

/// `#` is wall, `+` a door, `S` a secret one, `*` an obstacle and `<` the entrance.
DungeonParts drawn_parts(const std::vector<std::string_view>& rows);

/// Inside a property: any tiles at all, out to the edges, with some doors secret.
Dungeon pick_scatter();

/// The same, with obstacles, terrain, props, and wide and one-way doors.
Dungeon pick_rich_scatter();

/// False off the map.
bool is_open(const Dungeon& map, Point p);

std::string contents_of(const std::string& path);

/// The main file; a refusal fails the test.
std::string exported(const Dungeon& map, std::string_view format,
                     const io::ExportOptions& options = {});

/// The message of a refusal; writing anything fails the test.
std::string refusal_of(const Dungeon& map, std::string_view format,
                       const io::ExportOptions& options = {});

struct Pixels {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> colors;

    explicit Pixels(std::string_view png);
    [[nodiscard]] std::uint32_t at(Point p) const { return colors.at(p.y * width + p.x); }
};

}  // namespace undercroft::test
