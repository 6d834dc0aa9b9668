#pragma once

// Small Tiled maps, written by hand.

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/io/option_json.hpp"

namespace undercroft::test {

/// Tile 1 says nothing, 2 collides, 3 has a collision shape, 4 is a door, and 5 to 8 say nothing.
inline const std::string stone_tiles =
    R"(name="stone" tilewidth="16" tileheight="16" tilecount="8" columns="4">
    <image source="stone.png" width="64" height="32"/>
    <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
    <tile id="2"><objectgroup><object id="1" x="0" y="0" width="16" height="8"/></objectgroup></tile>
    <tile id="3" class="Door"/></tileset>)";
inline const std::string stone_tileset = R"(<tileset firstgid="1" )" + stone_tiles;

inline std::string tmx_map(int width, int height, const std::string& body,
                           const std::string& more = "") {
    return R"(<?xml version="1.0"?><map tilewidth="16" tileheight="16" width=")" +
           std::to_string(width) + "\" height=\"" + std::to_string(height) + "\" " + more + ">" +
           body + "</map>";
}

/// Each digit of the rows is a tile.
inline std::string tmx_layer(const std::string& name, const std::vector<std::string>& rows,
                             const std::string& more = "") {
    std::string data;
    for (const std::string& row : rows) {
        for (const char digit : row) data.append(data.empty() ? "" : ",").push_back(digit);
    }
    return "<layer name=\"" + name + "\" " + more + R"(><data encoding="csv">)" + data +
           "</data></layer>";
}

struct FakeFolder {
    std::map<std::string, std::string, std::less<>> files{};
    std::vector<std::string> asked{};

    io::FileReader reader() {
        return [this](std::string_view name) -> Result<std::string> {
            asked.emplace_back(name);
            const auto found = files.find(name);
            if (found == files.end()) return Error{.message = "no such file"};
            return found->second;
        };
    }
};

}  // namespace undercroft::test
