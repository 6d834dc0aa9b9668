// Obstacles, terrain, props, notes, wide and one-way doors, and warnings in the C interface.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <undercroft.h>

#include <array>
#include <nlohmann/json.hpp>
#include <string>
#include <tuple>
#include <vector>

#include "c_api/owned.hpp"

namespace c_level_test {

using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::IsEmpty;
using namespace std::string_literals;

constexpr std::array<std::uint8_t, 6> tiles{0, 3, 0, 2, 0, 3};
constexpr std::array<std::int32_t, 6> terrain_grid{-1, 0, -1, -1, -1, -1};

Owned<uc_dungeon> forge() {
    return own(uc_dungeon_from_parts(6, 1, tiles.data(), nullptr, terrain_grid.data(), R"({
        "entrance": [0, 0], "exit": [4, 0], "title": "The Forge", "notes": [{"kind": "hook", "text": "Smoke"}],
        "terrains": [{"name": "lava", "cost": 3, "needs": "boots"}],
        "rooms": [{"x": 0, "y": 0, "w": 3, "h": 1, "node": "gate", "purpose": "smithy",
                   "drawing": {"x": -1, "y": -2, "turns": 3, "mirrored": true}, "notes": [{"kind": "trap", "text": "Pit"}]}],
        "doors": [{"x": 3, "y": 0, "group": 0, "one_way": "east", "latch": true}],
        "markers": [{"x": 2, "y": 0, "group": 4}, {"x": 2, "y": 0}],
        "props": [{"x": 5, "y": 0, "kind": "statue", "facing": "west", "blocks": true, "light": {"radius": 5}}]})"));
}

nlohmann::json report_of(const uc_dungeon* map, const char* options = nullptr) {
    return nlohmann::json::parse(uc_text_data(own(uc_check_with_options(map, options)).get()));
}

std::vector<std::string> warned_paths(const uc_dungeon* map) {
    std::vector<std::string> paths;
    for (uc_warning warning; uc_dungeon_warning(map, static_cast<int>(paths.size()), &warning);) {
        paths.emplace_back(warning.path);
    }
    return paths;
}

TEST(CLevel, GivesBackTheGroundThatItWasBuiltFrom) {
    const auto map = forge();
    ASSERT_EQ(uc_dungeon_error(map.get()), nullptr) << uc_dungeon_error(map.get())->message;
    EXPECT_THAT(warned_paths(map.get()), IsEmpty());
    EXPECT_THAT(tiles, ElementsAreArray(uc_dungeon_tiles(map.get()), 6));
    EXPECT_THAT(terrain_grid,
                ElementsAreArray(uc_grid_data(own(uc_dungeon_terrain_grid(map.get())).get()), 6));
    uc_terrain lava{};
    ASSERT_TRUE(uc_dungeon_terrain(map.get(), 0, &lava));
    EXPECT_EQ(std::tuple(lava.name, lava.blocks, lava.cost, lava.needs),
              std::tuple("lava"s, 1, 3, "boots"s));
    uc_prop prop{};
    ASSERT_TRUE(uc_dungeon_prop(map.get(), 0, &prop));
    EXPECT_EQ(std::tuple(prop.x, prop.y, prop.w, prop.h, prop.kind, prop.facing, prop.blocks),
              std::tuple(5, 0, 1, 1, "statue"s, "west"s, 1));
    uc_light light{};
    ASSERT_TRUE(uc_dungeon_prop_light(map.get(), 0, &light));
    EXPECT_EQ(std::tuple(light.radius, light.color), std::tuple(5, "#ffffff"s));
    EXPECT_EQ(uc_dungeon_terrain_count(map.get()), 1);
    EXPECT_EQ(uc_dungeon_prop_count(map.get()), 1);
    EXPECT_FALSE(uc_is_walkable(UC_OBSTACLE) || uc_blocks_sight(UC_OBSTACLE) ||
                 uc_is_solid(UC_OBSTACLE));
    EXPECT_TRUE(uc_blocks_sight(UC_DOOR) && uc_is_solid(UC_WALL) && uc_is_solid(200));
}

TEST(CLevel, GivesWhatTheOlderStructsHaveNoRoomFor) {
    const auto map = forge();
    EXPECT_STREQ(uc_dungeon_title(map.get()), "The Forge");
    EXPECT_STREQ(uc_dungeon_room_node(map.get(), 0), "gate");
    EXPECT_STREQ(uc_dungeon_room_purpose(map.get(), 0), "smithy");
    uc_note note{};
    ASSERT_TRUE(uc_dungeon_note(map.get(), 0, &note));
    EXPECT_EQ(std::tuple(note.kind, note.text), std::tuple("hook"s, "Smoke"s));
    ASSERT_TRUE(uc_dungeon_room_note(map.get(), 0, 0, &note));
    EXPECT_EQ(std::tuple(note.kind, note.text), std::tuple("trap"s, "Pit"s));
    EXPECT_EQ(uc_dungeon_note_count(map.get()), 1);
    EXPECT_EQ(uc_dungeon_room_note_count(map.get(), 0), 1);
    uc_drawing drawing{};
    ASSERT_TRUE(uc_dungeon_room_drawing(map.get(), 0, &drawing));
    EXPECT_EQ(std::tuple(drawing.x, drawing.y, drawing.turns, drawing.mirrored),
              std::tuple(-1, -2, 3, 1));
    std::int32_t group = -1;
    EXPECT_TRUE(uc_dungeon_door_group(map.get(), 0, &group) && group == 0);
    EXPECT_TRUE(uc_dungeon_marker_group(map.get(), 0, &group) && group == 4);
    EXPECT_FALSE(uc_dungeon_marker_group(map.get(), 1, &group));
    EXPECT_STREQ(uc_dungeon_door_one_way(map.get(), 0), "east");
    EXPECT_TRUE(uc_dungeon_door_latch(map.get(), 0));
}

TEST(CLevel, HasNothingPastAListOrInAFailedHandle) {
    const auto map = forge();
    for (const auto& [from, at] :
         {std::pair<uc_dungeon*, int>(map.get(), 2), {map.get(), -1}, {nullptr, 0}}) {
        for (const char* text : {uc_dungeon_room_node(from, at), uc_dungeon_room_purpose(from, at),
                                 uc_dungeon_door_one_way(from, at), uc_dungeon_title(nullptr)}) {
            EXPECT_STREQ(text, "");
        }
        for (const std::int32_t found :
             {uc_dungeon_terrain(from, at, nullptr), uc_dungeon_prop(from, at, nullptr),
              uc_dungeon_note(from, at, nullptr), uc_dungeon_prop_light(from, at, nullptr),
              uc_dungeon_room_drawing(from, at, nullptr),
              uc_dungeon_room_note(from, at, 0, nullptr),
              uc_dungeon_room_note(from, 0, at, nullptr), uc_dungeon_room_note_count(from, at),
              uc_dungeon_door_group(from, at, nullptr), uc_dungeon_door_latch(from, at),
              uc_dungeon_marker_group(from, at, nullptr), uc_dungeon_warning(from, at, nullptr)}) {
            EXPECT_EQ(found, 0);
        }
    }
}

TEST(CLevel, RefusesPartsThatDisagree) {
    const auto path_of = [](uc_dungeon* handle) -> std::string {
        const auto map = own(handle);
        return uc_dungeon_error(handle) != nullptr ? uc_dungeon_error(handle)->path : "accepted";
    };
    const std::uint8_t unknown = 9;
    const std::int32_t far = 1'000'000;
    EXPECT_EQ(path_of(uc_dungeon_from_parts(6, 1, tiles.data(), nullptr, nullptr, nullptr)),
              "accepted");
    EXPECT_EQ(path_of(uc_dungeon_from_parts(6, 1, nullptr, nullptr, nullptr, nullptr)), "");
    EXPECT_EQ(path_of(uc_dungeon_from_parts(-6, 1, tiles.data(), nullptr, nullptr, nullptr)),
              "width");
    EXPECT_EQ(path_of(uc_dungeon_from_parts(6, far, tiles.data(), nullptr, nullptr, nullptr)),
              "height");
    EXPECT_EQ(path_of(uc_dungeon_from_parts(1, 1, &unknown, nullptr, nullptr, nullptr)), "grid");
    EXPECT_EQ(path_of(uc_dungeon_from_parts(1, 1, &tiles[1], nullptr, &far, nullptr)),
              "terrain_grid");
    EXPECT_EQ(
        path_of(uc_dungeon_from_parts(1, 1, tiles.data(), nullptr, nullptr, R"({"grid": [[0]]})")),
        "grid");
}

TEST(CLevel, NamesTheRoomsThatADoorJoins) {
    const std::string text = R"({"grid": [[0, 2, 0]],
        "rooms": [{"x": 2, "y": 0, "w": 1, "h": 1}, {"x": 0, "y": 0, "w": 1, "h": 1}]})";
    const auto rooms = own(uc_door_rooms(own(uc_read_map(text.data(), text.size())).get()));
    ASSERT_EQ(uc_grid_size(rooms.get()), 2U);
    EXPECT_EQ(uc_grid_data(rooms.get())[0], 1);
    EXPECT_EQ(uc_grid_data(rooms.get())[1], 0);
}

TEST(CLevel, ChecksWithKeysFromElsewhere) {
    const std::string text = R"({"grid": [[0, 2, 0]], "entrance": [0, 0], "exit": [2, 0],
        "doors": [{"x": 1, "y": 0, "key": "red"}]})";
    const auto map = own(uc_read_map(text.data(), text.size()));
    EXPECT_EQ(report_of(map.get())["verdict"], "exit_out_of_reach");
    EXPECT_EQ(report_of(map.get(), R"({"keys": ["red"]})")["verdict"], "playable");
    EXPECT_STREQ(uc_text_error(own(uc_check_with_options(map.get(), R"({"key": []})")).get())->path,
                 "key");
}

TEST(CLevel, ViewsHideASecretDoorAndThenWhatLiesBehindIt) {
    const std::string text = R"({"grid": [[0, 0, 2, 0]], "entrance": [0, 0], "exit": [1, 0],
        "doors": [{"x": 2, "y": 0, "secret": true}]})";
    const auto map = own(uc_read_map(text.data(), text.size()));
    const auto tiles_of = [](uc_dungeon* handle) {
        const auto view = own(handle);
        return std::vector<int>(uc_dungeon_tiles(handle), uc_dungeon_tiles(handle) + 4);
    };
    EXPECT_THAT(tiles_of(uc_without_spoilers(map.get())), ElementsAre(0, 0, 1, 0));
    EXPECT_THAT(tiles_of(uc_player_view(map.get())), ElementsAre(0, 0, 1, 1));
}

TEST(CWarnings, OfAFileAreOnItsMapAndInItsReport) {
    const std::string text = R"({"grid": [[0, 0]], "entrance": [0, 0], "Exit": [1, 0]})";
    const auto map = own(uc_read_map(text.data(), text.size()));
    EXPECT_THAT(warned_paths(map.get()), ElementsAre("Exit"));
    EXPECT_THAT(report_of(map.get())["warnings"][0]["message"].get<std::string>(),
                testing::HasSubstr("\"exit\""));
}

TEST(CWarnings, OfARecipeAndItsSeedReachTheMap) {
    const auto recipe = own(uc_read_recipe(R"({"seed": "7 ", "layout": {"kind": "halls",
        "prefabs": [{"rows": ["#+#", "#.#", "###"], "role": "Treasure"}]}})"));
    const char* role = "layout.prefabs.0.role";
    uc_warning first{};
    ASSERT_TRUE(uc_recipe_warning(recipe.get(), 0, &first));
    EXPECT_STREQ(first.path, role);
    EXPECT_THAT(warned_paths(own(uc_generate(recipe.get(), 7)).get()), ElementsAre(role));
    EXPECT_THAT(warned_paths(own(uc_generate_text(recipe.get(), nullptr)).get()),
                ElementsAre(role, "seed"));
    const auto job = own(uc_job_begin_text(recipe.get(), " 8"));
    uc_job_step(job.get(), INT64_MAX);
    EXPECT_THAT(warned_paths(own(uc_job_take(job.get())).get()), ElementsAre(role, "seed"));
}

}  // namespace c_level_test
