#include "undercroft/door_rooms.hpp"

#include "halls/drawings.hpp"
#include "undercroft/room_graph.hpp"

namespace undercroft::test {
namespace {

TEST(DoorRooms, AreTheNearestOnEachSide) {
    const Rows rows{"aa+.+bb+b+.",  //
                    "aa#.#bb+b##",  //
                    "###+#######",  //
                    "###c#######"};
    DungeonParts parts{.width = 11, .height = 4};
    for (const std::string& row : rows) {
        for (const char c : row) {
            parts.tiles.push_back(c == '#' ? Tile::wall : c == '+' ? Tile::door : Tile::floor);
        }
    }
    for (const Rect box : {Rect{0, 0, 2, 2}, {5, 0, 4, 2}, {3, 3, 1, 1}}) {
        parts.rooms.push_back({box, {box.x, box.y}});
    }
    parts.doors = {{.position = {7, 0}, .group = 0}, {.position = {7, 1}, .group = 0}};
    const std::vector<DoorRooms> joined{{0, 1}, {0, 1}, {1, 1}, {1, no_room}, {1, 1}, {1, 2}};
    EXPECT_EQ(door_rooms(*Dungeon::from_parts(parts)), joined);
}

TEST(DoorRooms, AreNeighboursInHalls) {
    for (Seed seed = 0; seed < 6; ++seed) {
        const Halls halls{.door_width = 1 + static_cast<int>(seed % 3)};
        const Dungeon map = made({.layout = halls, .passes = {Doors{.share = 1}}}, seed);
        const RoomGraph graph(map);
        ASSERT_FALSE(map.doors().empty());
        for (const DoorRooms rooms : door_rooms(map)) {
            EXPECT_THAT(graph.neighbours(rooms[0]), testing::Contains(rooms[1]));
        }
    }
}

}  // namespace
}  // namespace undercroft::test
