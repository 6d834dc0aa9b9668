#include <gmock/gmock.h>

#include <set>

#include "support/recipes.hpp"
#include "support/tidy.hpp"

namespace undercroft::test {
namespace {

using Rows = std::vector<std::string>;
using testing::HasSubstr;

// No symmetry, and a + in the hollow of its outline.
const Prefab forge{.name = "forge",
                   .rows = {"#####",      //
                            "#A..#",      //
                            "#...+",      //
                            "+...#####",  //
                            "#.#.....#",  //
                            "#......B#",  //
                            "###+#####"},
                   .role = "smithy",
                   .legend = {{"A", "anvil", "old"}, {"B", "monster", "smith"}}};
const Prefab throne{
    .name = "throne",
    .rows = {"  #####", " #..☠..#", "#.......#", "+.......+", "#.......#", " #.....#", "  ##+##"},
    .role = "boss",
    .legend = {{"☠", "monster", "lich"}}};
const Prefab porch{.name = "porch", .rows = {"##+##", "#...#", "#...#", "#####"}, .role = "start"};

Recipe with(std::vector<Prefab> prefabs) {
    return {.layout = Halls{.prefabs = std::move(prefabs)}};
}

/// The room's floor within its bounds, with a letter for each marker.
Rows floor_of(const Dungeon& map, int room) {
    const Rect box = map.rooms()[room].bounds;
    Rows rows(box.h, std::string(box.w, '#'));
    for (int y = 0; y < box.h; ++y) {
        for (int x = 0; x < box.w; ++x) {
            if (*map.room_at({box.x + x, box.y + y}) == room) rows[y][x] = '.';
        }
    }
    for (const Marker& marker : map.markers()) {
        const Point at = marker.position - Point{box.x, box.y};
        if (box.contains(marker.position)) rows[at.y][at.x] = marker.kind == "anvil" ? 'A' : 'B';
    }
    return rows;
}

std::set<Rows> forges_seen(bool rotate, bool mirror) {
    Prefab prefab = forge;
    prefab.count = 4;
    prefab.rotate = rotate;
    prefab.mirror = mirror;
    std::set<Rows> seen;
    for (Seed seed = 0; seed < 30; ++seed) {
        const Dungeon map = *generate(with({prefab}), seed);
        for (int room = 0; room < std::ssize(map.rooms()); ++room) {
            if (map.rooms()[room].name == "forge") seen.insert(floor_of(map, room));
        }
    }
    return seen;
}

TEST(DrawnRooms, AppearAsDrawnInEachPoseThatTheRecipeAllows) {
    const Rows upright{"A..####", "...####", "...####", ".#.....", "......B"};
    EXPECT_EQ(forges_seen(false, false), std::set<Rows>{upright});
    EXPECT_EQ(forges_seen(false, true).size(), 2U);
    const std::set<Rows> turned = forges_seen(true, false);
    EXPECT_EQ(turned.size(), 4U);
    EXPECT_EQ(turned.count({"B......", ".....#.", "####...", "####...", "####..A"}), 1U);
    EXPECT_EQ(forges_seen(true, true).size(), 8U);
}

TEST(DrawnRooms, AreOnlyEnteredWhereThereIsAPlus) {
    Prefab prefab = forge;
    prefab.rotate = prefab.mirror = false;
    prefab.count = 3;
    std::set<std::pair<int, int>> used;
    for (Seed seed = 0; seed < 60; ++seed) {
        const Dungeon map = *generate(with({prefab}), seed);
        for (const Room& room : map.rooms()) {
            for (int y = 0; room.name == "forge" && y < std::ssize(forge.rows); ++y) {
                for (int x = 0; x < std::ssize(forge.rows[y]); ++x) {
                    if (!walkable(map, {room.bounds.x - 1 + x, room.bounds.y - 1 + y})) continue;
                    ASSERT_NE(forge.rows[y][x], '#') << sketch(map);
                    if (forge.rows[y][x] == '+') used.insert({x, y});
                }
            }
        }
    }
    EXPECT_EQ(used.size(), 3U);
}

TEST(DrawnRooms, ArePlacedExactlyAndHoldTheirEndpoints) {
    for_all(250, [] {
        Halls halls = pick_halls();
        halls.max_room_size = std::min(halls.max_room_size, 15);
        halls.prefabs = {forge, throne, porch};
        halls.prefabs[0].count = pick(0, 4);
        halls.prefabs[1].count = pick(0, 1);
        halls.prefabs[2].count = pick(0, 1);
        Recipe recipe{.width = pick(60, 90), .height = pick(45, 60), .layout = halls};
        if (pick(0, 1) == 1) recipe.depth = pick(0, 50);
        const Result<Dungeon> map = generate(recipe, pick_seed());
        RC_ASSERT((map ? "" : map.error().message) == "");
        RC_ASSERT(broken_promise(*map) + untidy(*map, halls.corridor_width) == "");
        for (const Prefab& prefab : halls.prefabs) {
            RC_ASSERT(std::count_if(map->rooms().begin(), map->rooms().end(), [&](const Room& r) {
                          return r.name == prefab.name && r.role == prefab.role;
                      }) == prefab.count);
        }
        const Room& first = map->rooms()[*map->room_at(*map->entrance())];
        const Room& last = map->rooms()[*map->room_at(*map->exit())];
        RC_ASSERT(first.name == (halls.prefabs[2].count == 1 ? "porch" : ""));
        RC_ASSERT(last.name == (halls.prefabs[1].count == 1 ? "throne" : ""));
        RC_ASSERT(first.role == "start");
        RC_ASSERT(std::ssize(map->markers()) ==
                  2 * halls.prefabs[0].count + halls.prefabs[1].count);
        for (const Marker& marker : map->markers()) RC_ASSERT(marker.position != map->exit());
    });
}

TEST(DrawnRooms, KeepTheirStairAwayFromTheDoor) {
    Prefab hall{.name = "hall", .rows = Rows(9, "#.......#"), .role = "boss"};
    hall.rows.front() = "#########";
    hall.rows.back() = "####+####";
    hall.rotate = hall.mirror = false;
    Recipe recipe = with({hall});
    recipe.depth = 1;
    int by_the_door = 0;
    for (Seed seed = 0; seed < 200; ++seed) {
        const Dungeon map = *generate(recipe, seed);
        const Rect floor = map.rooms()[*map.room_at(map.exit().value())].bounds;
        const Point gap = map.exit().value() - Point{floor.x + 3, floor.bottom()};
        by_the_door += std::abs(gap.x) + std::abs(gap.y) <= 3 ? 1 : 0;
    }
    // A stair at the map's edge can leave no choice.
    EXPECT_LE(by_the_door, 2);
}

TEST(DrawnRooms, MayCrowdTheMap) {
    Prefab cell{.name = "cell", .rows = {"#####", "#...+", "#...#", "#####"}, .count = 25};
    Prefab many = forge;
    many.count = 20;
    Prefab vast{.name = "vast", .rows = Rows(30, "#" + std::string(48, '.') + "#")};
    vast.rows.front() = vast.rows.back() = std::string(25, '#') + "+" + std::string(24, '#');
    for (const Prefab& prefab : {cell, many, vast}) {
        for (Seed seed = 0; seed < 20; ++seed) {
            const Result<Dungeon> map = generate(with({prefab}), seed);
            ASSERT_TRUE(map) << map.error().message;
            ASSERT_EQ(broken_promise(*map) + untidy(*map, 1), "");
        }
    }
}

TEST(DrawnRooms, HowTheTextWasSavedMakesNoDifference) {
    Prefab saved = throne;
    for (std::string& row : saved.rows) row += "   \r";
    saved.rows.insert(saved.rows.begin(), "\xef\xbb\xbf\r");
    saved.rows.emplace_back("");
    EXPECT_EQ(generate(with({saved}), 3)->checksum(), generate(with({throne}), 3)->checksum());
}

TEST(DrawnRooms, FaultsAreNamedWithLineAndColumn) {
    const auto fault = [](Rows rows) {
        const Recipe recipe = with({porch, {.name = "den", .rows = std::move(rows)}});
        const Error error = validate(recipe).error();
        EXPECT_EQ(error.path, "layout.prefabs.1.rows");
        EXPECT_THAT(error.message, HasSubstr("\"den\""));
        return error.message;
    };
    EXPECT_THAT(fault({"#+###", "#.#.#", "#####"}), HasSubstr("line 2, column 4: this floor is"));
    EXPECT_THAT(fault({"#+##", "#.é#", "####"}), HasSubstr("line 2, column 3: 'é'"));
    EXPECT_THAT(fault({"#+##", "#\t.#", "####"}), HasSubstr("line 2, column 2: a tab"));
    EXPECT_THAT(fault({}), HasSubstr("no floor"));
    EXPECT_THAT(fault({"#+#", "#" + std::string(90, '.') + "#"}),
                HasSubstr("column 81: the drawing is 92x3, too big for the 80x50 map"));
    EXPECT_THAT(fault({std::string(100000, '#')}), HasSubstr("at most 256x256"));
}

TEST(DrawnRooms, ImpossibleCountsAreRefusedOrGivenUp) {
    Prefab prefab = forge;
    prefab.count = 100;
    EXPECT_EQ(validate(with({prefab})).error().path, "layout.prefabs.0.count");
    EXPECT_EQ(validate(with({throne, throne})).error().path, "layout.prefabs.1.count");
    prefab.count = 75;
    const Error error = generate(with({prefab}), 1).error();
    EXPECT_EQ(error.code, ErrorCode::unsatisfiable);
    EXPECT_THAT(error.message, HasSubstr("\"forge\"; raise the size"));
}

TEST(DrawnRooms, KeepEndpointsOffMarkersWhenTheyFillTheMap) {
    const Prefab gallery{.name = "gallery",
                         .rows = {"###+###", "#SSSSS#", "+SS.SS+", "#SSSSS#", "###+###"},
                         .count = 2,
                         .legend = {{"S", "statue", ""}}};
    const Halls halls{.min_room_size = 9, .prefabs = {porch, gallery}};
    int all_drawn = 0;
    for (Seed seed = 0; seed < 40; ++seed) {
        const Dungeon map = *generate({17, 17, halls}, seed);
        all_drawn += map.rooms().size() == 3 ? 1 : 0;
        for (const Marker& marker : map.markers()) EXPECT_NE(map.exit(), marker.position);
    }
    EXPECT_GT(all_drawn, 0);
}

}  // namespace
}  // namespace undercroft::test
