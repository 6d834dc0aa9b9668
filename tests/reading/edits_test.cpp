#include <nlohmann/json.hpp>

#include "reading.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/job.hpp"

namespace undercroft::test {
namespace {

std::string painted_json(const Dungeon& map, Point place, Tile tile) {
    nlohmann::json saved = nlohmann::json::parse(written_as(map, "json"));
    saved["grid"][place.y][place.x] = static_cast<int>(tile);
    return saved.dump();
}

TEST(PaintedGrids, AnyTileMayBePaintedOverAnything) {
    Recipe recipe = *io::preset_recipe("forge");
    recipe.width = 48;
    recipe.height = 36;
    const Dungeon map = *generate(recipe, 2);
    std::vector<Point> places{*map.entrance(), *map.exit(), map.rooms()[1].center,
                              map.doors()[0].position, map.markers()[0].position};
    const auto blocks = std::ranges::find(map.props(), true, &Prop::blocks);
    places.push_back({blocks->bounds.x, blocks->bounds.y});
    const std::vector<std::int32_t> terrain = map.terrain_grid();
    const auto covered = static_cast<int>(std::ranges::find(terrain, 0) - terrain.begin());
    places.push_back({covered % map.width(), covered / map.width()});
    for (const Point place : places) {
        for (const Tile tile : {Tile::wall, Tile::floor, Tile::door, Tile::obstacle}) {
            const Result<Dungeon> read = io::read_map(painted_json(map, place, tile));
            ASSERT_EQ(refusal_of(read), "accepted");
            std::vector<Tile> expected(map.tiles().begin(), map.tiles().end());
            expected[place.y * map.width() + place.x] = tile;
            EXPECT_EQ(read->parts().tiles, expected);
            EXPECT_TRUE(read->entrance() && read->exit());
            EXPECT_NE(*read->tile(read->rooms()[1].center), Tile::wall);
        }
    }
}

TEST(PaintedGrids, WhatIsLostIsWarnedOf) {
    const Dungeon map = *io::read_map("#<.k+>#");
    EXPECT_THAT(warnings_of(painted_json(map, {2, 0}, Tile::wall)), IsEmpty());
    EXPECT_THAT(warnings_of(painted_json(map, {3, 0}, Tile::wall)),
                ElementsAre("markers: the tile at (3, 0) is wall, so the one there is left out"));
    EXPECT_THAT(warnings_of(painted_json(map, {4, 0}, Tile::floor)),
                ElementsAre(StartsWith("doors: ")));
    EXPECT_THAT(warnings_of(painted_json(map, {1, 0}, Tile::wall)),
                ElementsAre("entrance: the tile at (1, 0) is wall, so it has moved to (2, 0)"));
}

TEST(PaintedGrids, AWideDoorStaysOneAsFarAsTheGap) {
    DungeonParts parts = io::read_map("++++")->parts();
    for (Door& door : parts.doors) door.group = 5;
    const Dungeon read =
        *io::read_map(painted_json(*Dungeon::from_parts(parts), {2, 0}, Tile::wall));
    EXPECT_THAT(read.doors(), ElementsAre(parts.doors[0], parts.doors[1], Door{{3, 0}}));
}

}  // namespace
}  // namespace undercroft::test
