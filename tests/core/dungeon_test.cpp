#include <gtest/gtest.h>

#include <functional>
#include <set>

#include "undercroft/undercroft.hpp"

namespace undercroft::test {
namespace {

/// A room of two tiles, a door and one more tile, in a row.
DungeonParts cell_block() {
    return {.width = 5,
            .height = 1,
            .tiles = {Tile::floor, Tile::floor, Tile::door, Tile::floor, Tile::wall},
            .entrance = Point{0, 0},
            .exit = Point{3, 0},
            .rooms = {{.bounds = {0, 0, 2, 1}, .center = {1, 0}}},
            .doors = {{.position = {2, 0}, .key = "red"}},
            .markers = {{{1, 0}, "key", "red"}}};
}

using Edit = std::function<void(DungeonParts&)>;

Result<Dungeon> edited(const Edit& edit) {
    DungeonParts parts = cell_block();
    edit(parts);
    return Dungeon::from_parts(parts);
}

TEST(Dungeons, KnowHowTheyWereMade) {
    const Recipe recipe{.layout = Caves{}};
    const Origin origin = generate(recipe, -7)->origin().value();
    EXPECT_EQ(origin, (Origin{recipe, -7, -7, 1}));
    EXPECT_EQ(origin.algorithm(), "caves-v1");
}

TEST(Dungeons, AgreeOnTheRoomAtEachTile) {
    for (const Layout& layout : {Layout{Rooms{}}, Layout{Halls{}}}) {
        const Dungeon map = *generate({40, 30, layout}, 2);
        const std::vector<std::int32_t> grid = map.room_grid();
        for (int i = 0; i < 40 * 30; ++i) EXPECT_EQ(*map.room_at({i % 40, i / 40}), grid[i]);
        int index = 0;
        for (const Room& room : map.rooms()) EXPECT_EQ(*map.room_at(room.center), index++);
    }
}

TEST(Dungeons, ChecksumEverythingThatTheDocsList) {
    const std::vector<Edit> edits{
        [](DungeonParts&) {},
        [](DungeonParts& map) { map.tiles[4] = Tile::floor; },
        [](DungeonParts& map) { map.entrance.reset(); },
        [](DungeonParts& map) {
            map.exit = Point{1, 0};
        },
        [](DungeonParts& map) { map.rooms[0].bounds.w = 3; },
        [](DungeonParts& map) { map.doors[0].secret = true; },
        [](DungeonParts& map) { map.doors.clear(); },
        [](DungeonParts& map) { map.markers[0].position.x = 0; },
        [](DungeonParts& map) { map.markers[0].tag = "blue"; },
        [](DungeonParts& map) {
            map.markers[0] = {{1, 0}, "keyr", "ed"};
        },
    };
    std::set<std::string> seen;
    for (const Edit& edit : edits) seen.insert(edited(edit)->checksum());
    EXPECT_EQ(seen.size(), edits.size());
}

TEST(Dungeons, RefusePartsThatDisagree) {
    const auto path = [](const Edit& edit) { return edited(edit).error().path; };
    EXPECT_EQ(path([](DungeonParts& map) { map.tiles.pop_back(); }), "grid");
    EXPECT_EQ(path([](DungeonParts& map) { map.tiles[4] = Tile{7}; }), "grid");
    EXPECT_EQ(path([](DungeonParts& map) { map.exit = Point{4, 0}; }), "exit");
    EXPECT_EQ(path([](DungeonParts& map) { map.rooms[0].bounds.w = INT32_MAX; }), "rooms.0");
    EXPECT_EQ(path([](DungeonParts& map) { map.room_grid = {0, 0, -1, 0, -1}; }), "room_grid");
    EXPECT_EQ(path([](DungeonParts& map) { map.doors[0].position.x = 1; }), "doors.0");
    EXPECT_EQ(path([](DungeonParts& map) { map.doors.push_back(map.doors[0]); }), "doors");
    EXPECT_EQ(path([](DungeonParts& map) { map.markers[0].position.y = 1; }), "markers.0.y");
}

}  // namespace
}  // namespace undercroft::test
