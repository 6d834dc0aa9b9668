#include <gmock/gmock.h>

#include "adventures/climber.hpp"
#include "undercroft/adventure.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::test::making_floors {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Recipe recipe_of(std::string_view json) {
    Result<io::RecipeFile> file = io::read_recipe(json);
    EXPECT_TRUE(file) << file.error().message;
    return file ? file->recipe : Recipe{};
}

std::string refusal_of(std::string_view json) {
    const Result<io::RecipeFile> file = io::read_recipe(json);
    return file ? "accepted" : file.error().message;
}

constexpr std::string_view mixed = R"({"width": 40, "height": 30,
    "layout": {"kind": "halls", "density": 0.7, "max_rooms": 9, "shapes": {"round": 5}},
    "passes": [{"kind": "doors"}], "require": ["rooms>=4"],
    "floors": [{}, {"layout": {"max_rooms": null, "shapes": {"cross": 0}}, "passes": null},
               {"layout": {"kind": "caves", "density": 0.55}, "passes": [], "require": []}]})";

TEST(Floors, EachIsTheRecipeWithItsPatchAtItsDepth) {
    const std::array<std::string_view, 3> merged{
        R"({"width": 40, "height": 30, "depth": 0, "passes": [{"kind": "doors"}],
            "layout": {"kind": "halls", "density": 0.7, "max_rooms": 9, "shapes": {"round": 5}},
            "require": ["rooms>=4"]})",
        R"({"width": 40, "height": 30, "depth": 1, "require": ["rooms>=4"],
            "layout": {"kind": "halls", "density": 0.7, "shapes": {"round": 5, "cross": 0}}})",
        R"({"width": 40, "height": 30, "depth": 2, "layout": {"kind": "caves", "density": 0.55}})"};
    const Recipe adventure = recipe_of(mixed);
    const std::vector<Dungeon> floors = *generate_floors(adventure, 7);
    ASSERT_EQ(floors.size(), 3U);
    for (int depth = 0; depth < 3; ++depth) {
        const Recipe alone = recipe_of(merged[depth]);
        EXPECT_EQ(floor_recipe(adventure, depth), alone);
        EXPECT_EQ(sketch(floors[depth]), sketch(*generate(alone, 7)));
        EXPECT_EQ(floors[depth].is_last_floor(), depth == 2);
    }
    EXPECT_EQ(floors[2].origin().value().algorithm(), "caves-v1");
    EXPECT_EQ(*generate(adventure, 7), floors[0]);
}

TEST(Floors, AnyIsMadeAloneAndAgainFromItsSavedMap) {
    Recipe adventure = recipe_of(mixed);
    const std::vector<Dungeon> floors = *generate_floors(adventure, 3);
    for (const int depth : {2, 1, 0}) {
        adventure.depth = depth;
        EXPECT_EQ(*generate(adventure, 3), floors[depth]);
        const std::string saved = io::export_map(floors[depth], "json")->front().bytes;
        EXPECT_EQ(*io::read_map(saved), floors[depth]);
        EXPECT_EQ(recipe_of(saved), adventure);
    }
}

TEST(Floors, ACyclesFloorKeepsItsFlowWhenSaved) {
    const Recipe adventure = recipe_of(R"({"floors": [{"layout": {"kind": "cycles"}}]})");
    const Dungeon floor = *generate(adventure, 1);
    EXPECT_EQ(*io::read_map(io::export_map(floor, "json")->front().bytes), floor);
}

TEST(Floors, StairsMeetBetweenFloorsOfAnySize) {
    const Recipe adventure{.floors = {{.width = 30, .height = 60},
                                      {.layout = Halls{}},
                                      {.width = 120, .height = 25, .layout = Maze{}},
                                      {.layout = Caves{}}}};
    EXPECT_EQ(recipe_of(io::write_recipe(adventure)), adventure);
    for (Seed seed = 0; seed < 5; ++seed) {
        const std::vector<Dungeon> floors = *generate_floors(adventure, seed);
        for (int depth = 1; depth < 4; ++depth)
            EXPECT_EQ(floors[depth - 1].exit(), floors[depth].entrance());
        EXPECT_EQ(floors[2].width(), 120);
    }
}

TEST(Floors, TheLastShowsNoWayDown) {
    const std::vector<Dungeon> floors = *generate_floors({.floors = {{}, {}}}, 1);
    const auto text = [](const Dungeon& map) {
        return io::export_map(map, "ascii")->front().bytes;
    };
    EXPECT_THAT(text(floors[0]), HasSubstr(">"));
    EXPECT_THAT(text(floors[1]), testing::AllOf(HasSubstr("G"), testing::Not(HasSubstr(">"))));
    EXPECT_TRUE(check(floors[1]).walkthrough);
}

TEST(Floors, AFaultOnAnyFloorIsRefusedUpFront) {
    const std::vector<std::array<std::string_view, 2>> cases{
        {R"({"floors": [{}, {}], "depth": 2})", "depth: 2 is outside 0..1"},
        {R"({"floors": 3})", "floors: must be a list"},
        {R"({"floors": [{}, 1]})", "floors.1: must be an object"},
        {R"({"floors": [{"depth": 4}]})", "floors.0.depth: "},
        {R"({"floors": [{"seed": 4}]})", "floors.0.seed: "},
        {R"({"floors": [{"floors": []}]})", "floors.0.floors: "},
        {R"({"floors": [{"pases": []}]})", "did you mean \"passes\""},
        {R"({"floors": [{}, {"layout": {"density": 7}}]})",
         "floors.1.layout.density: 7 is outside"},
        {R"({"floors": [{}, {"width": 3}]})", "floors.1.width: "},
        {R"({"passes": [{"kind": "locks", "carried": [{"tag": "a"}]}]})", "two floors or more"},
        {R"({"passes": [{"kind": "locks", "carried": [{"tag": "a", "lock_depth": 2}]}],
             "floors": [{}, {}]})",
         "passes.0.carried.0.lock_depth: 2 is outside"},
        {R"({"passes": [{"kind": "locks", "carried": [{"tag": "red"}]}], "floors": [{}, {}]})",
         "would open a lock early"},
        {R"({"passes": [{"kind": "locks", "carried": [{"tag": "a"}]}],
             "floors": [{"passes": []}, {}]})",
         "do not hide the a key"}};
    for (const auto& [json, message] : cases) EXPECT_THAT(refusal_of(json), HasSubstr(message));
}

/// Every seed can be won, and only with the key from above.
void expect_carried(const Recipe& adventure, const CarriedKey& key) {
    for (Seed seed = 0; seed < 4; ++seed) {
        const Result<std::vector<Dungeon>> floors = generate_floors(adventure, seed);
        ASSERT_TRUE(floors) << floors.error().message;
        const AdventureReport report = check_floors(*floors);
        EXPECT_TRUE(report.passed()) << report.reason;
        EXPECT_THAT(report.carried, ElementsAre(key));
        EXPECT_TRUE(Climber(*floors).always_wins());
        EXPECT_FALSE(Climber(std::span(*floors).subspan(key.key_depth + 1)).always_wins());
    }
}

TEST(CarriedKeys, LocksHideOneForALaterFloor) {
    for (const int count : {0, 2}) {
        const CarriedKey skull{"skull", 0, 2};
        expect_carried({.width = 44,
                        .height = 34,
                        .layout = Halls{},
                        .passes = {Shortcuts{}, Doors{}, Locks{.count = count, .carried = {skull}}},
                        .floors = {{}, {}, {}}},
                       skull);
    }
}

std::string two_flows(std::string_view way_on, std::string_view way_in) {
    return R"({"width": 50, "height": 40, "layout": {"kind": "flow"}, "floors": [
        {"layout": {"rooms": [{"id": "a"}, {"id": "den", "keys": ["skull"]}, {"id": "z", "role": "exit"}],
                    "links": [{"from": "a", "to": "den"}, {"from": "a", "to": "z")" +
           std::string(way_on) + R"(}]}},
        {"layout": {"rooms": [{"id": "a"}, {"id": "b"}, {"id": "z", "role": "boss"}],
                    "links": [{"from": "a", "to": "b")" +
           std::string(way_in) + R"(}, {"from": "b", "to": "z", "lock": "skull"}]}}]})";
}

TEST(CarriedKeys, AFlowsLockTakesTheKeyOfAnEarlierFloor) {
    expect_carried(recipe_of(two_flows("", "")), {"skull", 0, 1});

    Recipe upside_down = recipe_of(two_flows("", ""));
    std::swap(upside_down.floors[0], upside_down.floors[1]);
    EXPECT_THAT(validate(upside_down).error().message, HasSubstr("floors.0.layout.links.1.lock"));
}

TEST(CarriedKeys, ADrawnDoorTakesAKeyThatPopulatePlacedAbove) {
    expect_carried(recipe_of(R"({"width": 44, "height": 34, "floors": [{}, {}],
        "layout": {"kind": "halls", "prefabs": [{"name": "tomb", "role": "boss", "min_depth": 1,
            "rows": ["#####", "#...#", "#...#", "#...#", "##D##"], "legend": {"D": {"key": "seal"}}}]},
        "passes": [{"kind": "doors", "secret": 0.5}, {"kind": "populate", "density": 0,
            "table": [{"kind": "key", "tag": "seal", "count": 1, "max_depth": 0}]}]})"),
                   {"seal", 0, 1});
}

TEST(CarriedKeys, NoFloorIsMadeThatCouldStrandAPlayerWithoutTheKey) {
    const std::string_view drop = R"(, "one_way": true)";
    EXPECT_THAT(generate_floors(recipe_of(two_flows(drop, "")), 1).error().message,
                HasSubstr("has no way back to it"));
    EXPECT_THAT(generate_floors(recipe_of(two_flows("", drop)), 1).error().message,
                HasSubstr("cannot climb back for it"));
}

}  // namespace
}  // namespace undercroft::test::making_floors
