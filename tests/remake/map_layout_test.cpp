#include <gmock/gmock.h>

#include "remake/judge.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::test::own_maps {

using testing::HasSubstr;

constexpr std::string_view sketched =
    "#####################\n"
    "#.....#######.......#\n"
    "#.<...#######.......#\n"
    "#.....+.............#\n"
    "#.....#######.......#\n"
    "###.############.####\n"
    "###.############.####\n"
    "#.....#######.......#\n"
    "#.....#######.....>.#\n"
    "#.....#######.......#\n"
    "#####################\n";

Result<io::RecipeFile> recipe_with_file(std::string_view contents, const std::string& options,
                                        const std::string& passes = "[]") {
    const auto read = [contents](std::string_view name) -> Result<std::string> {
        if (name != "level.txt") return Error{.message = "no such file"};
        return std::string(contents);
    };
    return io::read_recipe(R"({"layout": {"kind": "map", "file": "level.txt")" + options +
                               R"(}, "passes": )" + passes + "}",
                           read);
}

TEST(MapLayout, KeepsAllThatIsThereAndProvesItWithWhatIsAdded) {
    for (const char* name : {"crypt", "keep", "stronghold", "catacombs", "forge", "flooded"}) {
        const Dungeon before = *generate(*io::preset_recipe(name), 2);
        Recipe recipe{.layout = MapLayout{before}};
        recipe.passes = {
            TerrainPass{{{.name = "moss", .shape = LandformShape::patch, .share = 0.02}}},
            Shortcuts{},
            Doors{.share = 1},
            Locks{.count = before.rooms().empty() ? 0 : 1},
            Furnish{},
            Populate{}};
        const Result<Dungeon> after = generate(recipe, 1);
        ASSERT_TRUE(after) << name << ": " << after.error().message;
        EXPECT_EQ(loss_of(before, *after), "") << name;
        for (const Point tile : walkable_tiles(before))
            ASSERT_FALSE(is_solid(*after->tile(tile))) << name;
        EXPECT_EQ(broken_promise(*after), "") << name;
        EXPECT_EQ(Puzzle(*after).play_fault(), "") << name;
        EXPECT_GT(after->markers().size(), before.markers().size()) << name;
    }
}

TEST(MapLayout, WallsForLocksKeepOffItsTerrain) {
    const Recipe meadow{
        40,
        24,
        Caves{.density = 0.8},
        {TerrainPass{{{.name = "grass", .shape = LandformShape::patch, .share = 0.2}}}}};
    int walled = 0;
    for (Seed seed = 0; seed < 6; ++seed) {
        const Dungeon before = *generate(meadow, seed);
        const Result<Dungeon> after =
            generate({.layout = MapLayout{before}, .passes = {Locks{.count = 1, .version = 2}}}, 1);
        if (!after) continue;
        EXPECT_EQ(loss_of(before, *after), "") << seed;
        walled += walkable_tiles(*after).size() < walkable_tiles(before).size() ? 1 : 0;
    }
    EXPECT_GT(walled, 2);
}

TEST(MapLayout, LeavesADoorThatFillsOnlyPartOfItsDoorway) {
    for (const std::string gap : {"+.#", ".+#", "+..", ".+.", "..+", "++.", ".++"}) {
        std::string text(sketched);
        for (std::size_t row = 0; row < gap.size(); ++row) {
            const std::string passage =
                gap[row] == '#' ? "#######" : gap[row] + std::string(6, '.');
            text.replace((row + 1) * 22 + 6, passage.size(), passage);
        }
        const Recipe recipe =
            recipe_with_file(text, "", R"([{"kind": "doors", "share": 1}])")->recipe;
        const Dungeon after = *generate(recipe, 1);
        for (int row = 0; row < 3; ++row) {
            const Point tile{6, row + 1};
            const int doors = gap[row] == '+' ? 1 : 0;
            EXPECT_EQ(*after.tile(tile) == Tile::door, doors == 1) << gap;
            EXPECT_EQ(std::ranges::count(after.doors(), tile, &Door::position), doors) << gap;
        }
    }
}

TEST(MapLayout, HidesNoDoorWhoseWayRoundNeedsAKeyOrASecret) {
    constexpr std::string_view looped =
        "###################\n"
        "#<....#.....#.....#\n"
        "#.....?.....R....>#\n"
        "#.....#.r...#.....#\n"
        "###+#####+#########\n"
        "#.....#.....#.....#\n"
        "#.....+.....+.....#\n"
        "#.....#.....#.....#\n"
        "###################\n";
    for (const std::string barrier :
         {R"({"key": "red"})", R"({"secret": true})",
          R"({"terrain": {"name": "chasm", "blocks": true, "needs": "red"}})"}) {
        const std::string legend =
            R"(, "legend": {"R": {"key": "red"}, "r": {"kind": "key", "tag": "red"}, "?": )" +
            barrier + "}";
        Recipe recipe = recipe_with_file(looped, legend)->recipe;
        recipe.passes = {Doors{.secret = 1}};
        const Result<Dungeon> map = generate(recipe, 1);
        ASSERT_TRUE(map) << barrier << ": " << map.error().message;
        const Point closet{12, 6};
        const Point own{6, 2};
        for (const Door& door : map->doors()) {
            if (door.position == own) continue;
            EXPECT_EQ(door.secret, door.position == closet) << barrier;
        }
    }
}

TEST(MapLayout, TakesSecretDoorsWhereItsOwnBarriersCloseLoops) {
    const auto secrets = [](const Dungeon& map) {
        return std::ranges::count(map.doors(), true, &Door::secret);
    };
    for (const char* name : {"keep", "stronghold", "arsenal", "catacombs", "forge"}) {
        std::ptrdiff_t added = 0;
        for (Seed seed = 1; seed <= 4; ++seed) {
            const Dungeon before = *generate(*io::preset_recipe(name), seed);
            const Doors doors{.secret = 1, .version = 1 + static_cast<int>(seed % 2)};
            const Result<Dungeon> after =
                generate({.layout = MapLayout{before}, .passes = {doors}}, 1);
            ASSERT_TRUE(after) << name << ": " << after.error().message;
            EXPECT_EQ(Puzzle(*after).play_fault(), "") << name;
            added += secrets(*after) - secrets(before);
        }
        EXPECT_GT(added, 0) << name;
    }
}

TEST(MapLayout, AddsLocksInColoursThatTheMapLacks) {
    const Dungeon before = *generate(*io::preset_recipe("crypt"), 1);
    const Dungeon after = *generate({.layout = MapLayout{before}, .passes = {Locks{2}}}, 1);
    EXPECT_EQ(Puzzle(after).fault(4, 0), "");
}

TEST(MapLayout, GivesItsSizeAndIsMadeAgainWithoutItsFile) {
    const io::RecipeFile file = *recipe_with_file(
        sketched, "",
        R"([{"kind": "doors", "share": 1}, {"kind": "locks", "count": 1}, {"kind": "furnish"}])");
    const Dungeon map = *generate(file.recipe, 4);
    EXPECT_EQ(map.width(), 21);
    EXPECT_EQ(map.height(), 11);
    EXPECT_EQ(map.rooms().size(), 4U);
    EXPECT_FALSE(map.props().empty());
    EXPECT_EQ(Puzzle(map).fault(1, 0), "");
    const io::RecipeFile saved = *io::read_recipe(io::export_map(map, "json")->front().bytes);
    EXPECT_EQ(*generate(saved.recipe, saved.seed.value()), map);
    EXPECT_EQ(io::read_recipe(io::write_recipe(file.recipe))->recipe, file.recipe);
}

TEST(MapLayout, ReadsItsFileByALegendAndFindsTheStairs) {
    const io::RecipeFile file = *recipe_with_file(
        "XXXXXXX\nX..g..X\nXXXXXXX\n",
        R"(, "legend": {"X": {"tile": "wall"}, "g": {"kind": "monster", "tag": "goblin"}})");
    const Dungeon map = *generate(file.recipe, 1);
    EXPECT_THAT(map.markers(), testing::ElementsAre(Marker{{3, 1}, "monster", "goblin"}));
    EXPECT_EQ(std::abs(map.entrance().value().x - map.exit().value().x), 4);
}

TEST(MapLayout, RefusesAMapThatCannotBePlayedWithThePlace) {
    const auto message = [](std::string_view map, const std::string& options = "") {
        return recipe_with_file(map, options).error().message;
    };
    EXPECT_THAT(message("#######\n#<.>#.#\n#######\n"), HasSubstr("split: (5, 1)"));
    EXPECT_THAT(message("#######\n#<.L.>#\n#######\n", R"(, "legend": {"L": {"key": "iron"}})"),
                testing::AllOf(HasSubstr("cannot be won"), HasSubstr("(3, 1)")));
    EXPECT_THAT(io::read_recipe(R"({"layout": {"kind": "map"}})").error().message,
                HasSubstr("layout.file: is missing"));
    EXPECT_THAT(io::read_recipe(R"({"layout": {"kind": "map", "file": "a.tmx"}})").error().message,
                HasSubstr("files cannot be read here"));
}

TEST(MapLayout, NeverNests) {
    Dungeon map = *io::read_map(sketched);
    std::vector<std::size_t> sizes;
    for (Seed seed = 0; seed < 6; ++seed) {
        map = *generate({.layout = MapLayout{map}, .passes = {Doors{}}}, seed);
        sizes.push_back(io::export_map(map, "json")->front().bytes.size());
    }
    EXPECT_LT(sizes.back(), 2 * sizes.front());
}

}  // namespace undercroft::test::own_maps
