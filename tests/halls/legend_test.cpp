#include "halls/drawings.hpp"

namespace undercroft::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;

const std::vector<LegendEntry> house_legend{
    {.symbol = "@", .tile = LegendTile::wall},
    {.symbol = "%", .tile = LegendTile::opening},
    {.symbol = "I", .tile = LegendTile::obstacle},
    {.symbol = "L", .terrain = {.name = "lava", .blocks = true}},
    {.symbol = "v", .terrain = {.name = "chasm", .blocks = true, .needs = "red"}},
    {.symbol = "~", .terrain = {.name = "water", .cost = 2}},
    {.symbol = "S", .secret = true},
    {.symbol = "R", .key = "red"},
    {.symbol = "B", .key = "blue"},
    {.symbol = "r", .kind = "key", .tag = "red"},
    {.symbol = "b", .kind = "key", .tag = "blue"},
    {.symbol = "$", .kind = "treasure"}};

Recipe housing(std::vector<Prefab> prefabs) {
    return {.width = 44,
            .height = 32,
            .layout = Halls{.prefabs = std::move(prefabs), .legend = house_legend}};
}

/// The drawing as it comes out, less its outermost ring, where corridors attach.
Rows inside_of(Prefab prefab, Seed seed = 1) {
    prefab.name = "it";
    const Dungeon map = made(housing({prefab}), seed);
    EXPECT_EQ(untidy(map, 1) + unplayable(map), "");
    Rows rows = read_back(map, room_named(map, "it"), prefab.rows);
    rows = Rows(rows.begin() + 1, rows.end() - 1);
    for (std::string& row : rows) row = row.substr(1, row.size() - 2);
    return rows;
}

TEST(Legend, NamesTilesTerrainAndDoorsInEveryPose) {
    const Prefab prefab{.name = "it",
                        .rows = {"            ",  //
                                 " @@%@@@@@@@ ",  //
                                 " @.~~@..R$@ ",  //
                                 " @rL.+.@@@@ ",  //
                                 " @..I@.S$@  ",  //
                                 " @@@@@@@@@  "}};
    std::set<std::pair<int, bool>> poses;
    for (Seed seed = 0; seed < 40; ++seed) {
        const Dungeon map = made(housing({prefab}), seed);
        const Room& room = room_named(map, "it");
        const Rows seen = read_back(map, room, prefab.rows);
        ASSERT_THAT((Rows{seen[1].substr(1, 9), seen[2].substr(1, 10), seen[3].substr(1, 10),
                          seen[4].substr(1, 9)}),
                    ElementsAre("##.######", "#...#..L!#", "#!*.+.####", "#..*#.S!#"));
        const auto terrain_of = [&](Point at) {
            const int index = map.terrain_grid()[index_of(map, on_map(room, prefab.rows, at))];
            return index == no_terrain ? "" : map.terrains()[index].name;
        };
        EXPECT_EQ(terrain_of({3, 2}) + "," + terrain_of({3, 3}) + "," + terrain_of({4, 4}),
                  "water,lava,");
        for (const Point at : {Point{3, 3}, {4, 4}, {5, 3}}) {
            EXPECT_EQ(&map.rooms()[*map.room_at(on_map(room, prefab.rows, at))], &room);
        }
        EXPECT_EQ(unplayable(map), "");
        poses.emplace(room.drawing->turns, room.drawing->mirrored);
    }
    EXPECT_EQ(poses.size(), 8U);
}

TEST(Legend, ADrawingsOwnComesFirstAndOthersTakesTheRest) {
    Prefab prefab{.name = "it", .rows = {"##+###", "#.é$x#", "######"}};
    prefab.legend = {{.symbol = "$", .kind = "gold"}, {.symbol = "others", .kind = "thing"}};
    const Dungeon map = made(housing({prefab}), 1);
    Rows markers;
    for (const Marker& marker : map.markers()) markers.push_back(marker.kind + ":" + marker.tag);
    EXPECT_THAT(markers, ElementsAre("thing:é", "gold:", "thing:x"));
}

TEST(Legend, MayRedefineTheBuiltInCharactersAndEnclosedSpaces) {
    Prefab prefab{.rows = {"...%...", ".     .", ".  +# .", "......."}};
    prefab.legend = {{.symbol = ".", .tile = LegendTile::wall},
                     {.symbol = "#", .tile = LegendTile::obstacle},
                     {.symbol = "+", .kind = "altar"},
                     {.symbol = " ", .tile = LegendTile::floor}};
    EXPECT_THAT(inside_of(prefab), ElementsAre(".....", "..!*."));
    prefab.rows = {"  .%.  ", "  . .  ", "  ...  "};
    EXPECT_THAT(inside_of(prefab), ElementsAre("##.##"));
}

TEST(Legend, AKindThatNamesATileStaysAMarkerAndWarns) {
    const Prefab prefab{.rows = {"#####", "+.x.#", "#####"}, .legend = {{"x", "wall"}}};
    EXPECT_THAT(inside_of(prefab), ElementsAre(".!."));
    const std::vector<Warning> found = warnings(housing({prefab}));
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].path, "layout.prefabs.0.legend.x.kind");
    EXPECT_THAT(found[0].message, testing::HasSubstr(R"("tile": "wall")"));
}

TEST(Legend, RefusesEntriesThatContradictThemselves) {
    const auto path_of = [](const LegendEntry& entry) {
        return validate({.layout = Halls{.legend = {entry}}}).error().path;
    };
    EXPECT_EQ(path_of({.symbol = "x"}), "layout.legend.x");
    EXPECT_EQ(path_of({.symbol = "xy", .kind = "a"}), "layout.legend.xy");
    EXPECT_EQ(path_of({.symbol = "x", .kind = "a", .tile = LegendTile::wall}),
              "layout.legend.x.kind");
    EXPECT_EQ(path_of({.symbol = "x", .tile = LegendTile::floor, .key = "a"}),
              "layout.legend.x.key");
    EXPECT_EQ(path_of({.symbol = "x", .terrain = {.blocks = true}}),
              "layout.legend.x.terrain.name");
    EXPECT_EQ(path_of({.symbol = "x", .tile = LegendTile::floor, .terrain = {"lava", true}}),
              "layout.legend.x.terrain");
}

TEST(Outlines, APlusInsideIsADoorAndOneOutOfReachIsWall) {
    EXPECT_THAT(inside_of({.rows = {"#####", "+.+.#", "#####"}}), ElementsAre(".+."));
    const Rows ringed{"+++", "+.+", "+++"};
    for (Seed seed = 0; seed < 10; ++seed) {
        const Dungeon map = made(housing({{.name = "it", .rows = ringed}}), seed);
        const Rows seen = read_back(map, room_named(map, "it"), ringed);
        EXPECT_EQ((std::string{seen[0][0], seen[0][2], seen[2][0], seen[2][2]}), "####");
    }
}

TEST(Outlines, DoorsSideBySideAreOne) {
    const Rows rows{"#+####", "#....#", "##++##", "#....#", "######"};
    const Dungeon map = made(housing({{.name = "it", .rows = rows, .count = 2}}), 1);
    std::multiset<int> groups;
    for (const Door& door : map.doors()) groups.insert(door.group.value());
    EXPECT_THAT(groups, ElementsAre(0, 0, 1, 1));
}

TEST(Outlines, WithNoOpeningARoomIsEnteredAnywhere) {
    for (const Rows& rows :
         {Rows{"...", ".#.", "..."}, Rows{"#####", "#...#", "#.#.#", "#...#", "#####"}}) {
        std::set<std::pair<int, int>> doorways;
        for (Seed seed = 0; seed < 40; ++seed) {
            const Dungeon map =
                made(housing({{.name = "it", .rows = rows, .rotate = false}}), seed);
            ASSERT_EQ(broken_promise(map) + untidy(map, 1), "");
            const Rect box = room_named(map, "it").bounds;
            for (int i = 0; i < 25; ++i) {
                const Point tile{box.x - 1 + i % 5, box.y - 1 + i / 5};
                if (walkable(map, tile) && !box.contains(tile)) doorways.emplace(i % 5, i / 5);
            }
        }
        EXPECT_EQ(doorways.size(), 12U);
    }
}

TEST(Repair, WithoutItEverySealedPlaceIsListed) {
    EXPECT_THAT(
        refusal_of(housing({{.rows = {"#######", "+.#$#.#", "##.####", "#######"}}})),
        AllOf(testing::HasSubstr("line 2, column 4"), testing::HasSubstr("line 2, column 6"),
              testing::HasSubstr("line 3, column 3"), testing::HasSubstr("\"repair\": true")));
}

TEST(Repair, DigsTheFewestWallsAndHidesAllButKeys) {
    const auto repaired = [](Rows rows) {
        return inside_of({.rows = std::move(rows), .repair = true});
    };
    EXPECT_THAT(repaired({"#####", "+.#$#", "#####"}), ElementsAre(".S!"));
    EXPECT_THAT(repaired({"#####", "+.#r#", "#####"}), ElementsAre(".+!"));
    EXPECT_THAT(repaired({"######", "+.LL$#", "######"}), ElementsAre("...!"));
    EXPECT_THAT(repaired({"#######", "+.###$#", "#..#..#", "#######"}),
                ElementsAre(".###!", "..S.."));
    EXPECT_THAT(repaired({"####", "+.##", "##.#", "####"}),
                testing::AnyOf(ElementsAre("..", "#."), ElementsAre(".#", "..")));
}

TEST(Repair, LosesNothingOfAnyScribble) {
    for_all(120, [] {
        Rows rows(pick(1, 9), std::string(pick(1, 9), ' '));
        for (std::string& row : rows) {
            for (char& symbol : row) symbol = "####.....  +%SIL~$"[pick(0, 17)];
        }
        rows[0][0] = '.';
        const Result<Dungeon> map =
            generate(housing({{.name = "it", .rows = rows, .repair = true}}), pick_seed());
        if (!map)
            RC_SUCCEED_IF(map.error().message.find("no corridor can reach") != std::string::npos);
        RC_ASSERT((map ? unplayable(*map) : map.error().message) == "");
        const Rows seen = read_back(*map, room_named(*map, "it"), rows);
        for (std::size_t y = 0; y < rows.size(); ++y) {
            for (std::size_t x = 0; x < rows[y].size(); ++x) {
                if (rows[y][x] == '.' || rows[y][x] == '~') RC_ASSERT(seen[y][x] == '.');
                if (rows[y][x] == '$') RC_ASSERT(seen[y][x] == '!');
            }
        }
    });
}

const Prefab red_vault{.name = "vault", .rows = {"#####", "#$.$#", "##R##"}};
const Prefab red_key_room{.name = "den", .rows = {"##+##", "+.r.+", "##+##"}};

TEST(DrawnLocks, AVaultMayBeOffTheWayToTheExit) {
    for (Seed seed = 0; seed < 20; ++seed) {
        const Dungeon map = made(housing({red_vault, red_key_room}), seed);
        ASSERT_EQ(unplayable(map) + untidy(map, 1), "");
        EXPECT_THAT(read_back(map, room_named(map, "vault"), red_vault.rows),
                    ElementsAre("#####", "#!.!#", "##L##"));
        EXPECT_EQ(map.rooms()[*map.room_at(*map.exit())].name, "");
    }
}

TEST(DrawnLocks, RoomsLieBeyondALockOnlyIfItsKeyComesFirst) {
    const Prefab gate{.name = "gate", .rows = {"#######", "+..R..+", "#######"}};
    const Prefab ford{.name = "ford", .rows = {"#######", "+.bv..+", "#######"}};
    const Prefab lair{.name = "lair", .rows = {"#####", "#...#", "##B##"}, .role = "boss"};
    int passed = 0;
    for (Seed seed = 0; seed < 40; ++seed) {
        Recipe recipe = housing({gate, ford, lair, red_key_room});
        if (seed % 2 == 1) recipe.depth = 2;
        const Dungeon map = made(recipe, seed);
        ASSERT_EQ(unplayable(map), "");
        const std::string row = read_back(map, room_named(map, "gate"), gate.rows)[1];
        passed += row == "...L..." ? 1 : 0;
    }
    EXPECT_GT(passed, 3);
}

TEST(DrawnLocks, NothingElseLiesBeyondASecretDoor) {
    const Prefab split{.name = "split", .rows = {"###+###", "+...S.+", "###+###"}, .count = 4};
    for (Seed seed = 0; seed < 20; ++seed) {
        const Dungeon map = made(housing({split}), seed);
        const std::vector<bool> reached = reached_openly(map);
        for (const Room& room : map.rooms()) ASSERT_TRUE(reached[index_of(map, room.center)]);
    }
}

TEST(DrawnLocks, KeysThatCannotBeHadAreRefused) {
    using testing::HasSubstr;
    EXPECT_THAT(refusal_of(housing({{.rows = {"#####", "+.Rr#", "#####"}}})),
                HasSubstr("line 2, column 4: this key is behind"));
    EXPECT_THAT(refusal_of(housing({{.rows = {"#####", "+.Sr#", "#####"}}})),
                HasSubstr("this key is behind"));
    EXPECT_THAT(refusal_of(housing({{.rows = {"###", "Rr#", "###"}}})), HasSubstr("every way in"));
    EXPECT_THAT(refusal_of(housing({{.rows = {"+r"}, .secret = true}})), HasSubstr("holds a key"));
    EXPECT_THAT(refusal_of(housing({red_vault})),
                HasSubstr("\"vault\" has a lock for the key \"red\""));
    EXPECT_THAT(refusal_of(housing({{.rows = {"+.Rb"}}, {.rows = {"+.Br"}}})),
                HasSubstr("has a lock for the key"));
}

TEST(DrawnLocks, PopulateMaySupplyTheKey) {
    Recipe recipe = housing({red_vault});
    recipe.passes = {Populate{.table = {{.kind = "key", .tag = "red", .count = 1}}}};
    for (Seed seed = 0; seed < 10; ++seed) ASSERT_EQ(unplayable(made(recipe, seed)), "");
}

}  // namespace
}  // namespace undercroft::test
