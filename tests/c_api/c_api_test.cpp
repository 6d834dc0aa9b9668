// The C interface, against the C++ one.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <undercroft.h>

#include <limits>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "c_api/owned.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/undercroft.hpp"

namespace c_api_test {

namespace cpp = undercroft;
using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* locked_recipe = R"({"width": 60, "height": 40, "layout": {"kind": "halls"},
    "passes": [{"kind": "doors", "secret": 0.5}, {"kind": "locks"}, {"kind": "populate"}]})";

cpp::Dungeon expected(const char* recipe, cpp::Seed seed) {
    return *cpp::generate(cpp::io::read_recipe(recipe)->recipe, seed);
}

Owned<uc_dungeon> made(const char* recipe, std::int64_t seed) {
    return own(uc_generate(own(uc_read_recipe(recipe)).get(), seed));
}

json parsed(uc_text* handle) {
    const auto text = own(handle);
    EXPECT_EQ(uc_text_error(handle), nullptr);
    return json::parse(std::string(uc_text_data(handle), uc_text_size(handle)));
}

std::vector<std::int32_t> numbers(uc_grid* handle) {
    const auto grid = own(handle);
    return {uc_grid_data(handle), uc_grid_data(handle) + uc_grid_size(handle)};
}

/// A dungeon put together from what the C interface gives.
cpp::Dungeon rebuilt(const uc_dungeon* map) {
    cpp::DungeonParts parts{.width = uc_dungeon_width(map), .height = uc_dungeon_height(map)};
    for (int i = 0; i < parts.width * parts.height; ++i) {
        parts.tiles.push_back(static_cast<cpp::Tile>(uc_dungeon_tiles(map)[i]));
    }
    if (uc_point p; uc_dungeon_entrance(map, &p)) parts.entrance = {p.x, p.y};
    if (uc_point p; uc_dungeon_exit(map, &p)) parts.exit = {p.x, p.y};
    uc_room r;
    for (int i = 0; uc_dungeon_room(map, i, &r); ++i) {
        parts.rooms.push_back({{r.x, r.y, r.w, r.h}, {r.center.x, r.center.y}, r.role, r.name});
    }
    uc_door d;
    for (int i = 0; uc_dungeon_door(map, i, &d); ++i) {
        parts.doors.push_back({{d.x, d.y}, d.secret != 0, d.key});
    }
    uc_marker m;
    for (int i = 0; uc_dungeon_marker(map, i, &m); ++i) {
        parts.markers.push_back({{m.x, m.y}, m.kind, m.tag});
    }
    parts.room_grid = numbers(uc_dungeon_room_grid(map));
    if (uc_origin o; uc_dungeon_origin(map, &o)) {
        const std::string recipe =
            parsed(uc_write_recipe(own(uc_dungeon_recipe(map)).get())).dump();
        parts.origin = {cpp::io::read_recipe(recipe)->recipe, o.seed, o.effective_seed, o.attempt};
        EXPECT_EQ(o.algorithm, parts.origin->algorithm());
    }
    return *cpp::Dungeon::from_parts(std::move(parts));
}

TEST(CApi, GivesEveryPartOfTheDungeon) {
    for (const std::int64_t seed : {std::int64_t{7}, std::numeric_limits<std::int64_t>::min()}) {
        const auto map = made(locked_recipe, seed);
        ASSERT_EQ(uc_dungeon_error(map.get()), nullptr);
        const cpp::Dungeon truth = expected(locked_recipe, seed);
        EXPECT_TRUE(rebuilt(map.get()) == truth);
        EXPECT_EQ(uc_dungeon_checksum(map.get()), truth.checksum());
        EXPECT_EQ(uc_dungeon_room_count(map.get()), std::ssize(truth.rooms()));
        EXPECT_EQ(uc_dungeon_door_count(map.get()), std::ssize(truth.doors()));
        EXPECT_EQ(uc_dungeon_marker_count(map.get()), std::ssize(truth.markers()));
        EXPECT_FALSE(uc_dungeon_room(map.get(), -1, nullptr));
    }
}

TEST(CApi, TakesSeedsAsTextOrFromTheRecipe) {
    const auto recipe = own(uc_read_recipe(R"({"seed": "9007199254740993"})"));
    const auto checksum = [&](const char* seed) -> std::string {
        return uc_dungeon_checksum(own(uc_generate_text(recipe.get(), seed)).get());
    };
    std::int64_t own_seed = 0;
    EXPECT_TRUE(uc_recipe_seed(recipe.get(), &own_seed));
    EXPECT_EQ(own_seed, 9007199254740993);
    EXPECT_EQ(checksum(nullptr), expected("{}", own_seed).checksum());
    EXPECT_EQ(checksum("-5"), expected("{}", -5).checksum());
    EXPECT_EQ(checksum("dragon"), expected("{}", *cpp::parse_seed("dragon")).checksum());

    const auto seedless = own(uc_read_recipe("{}"));
    EXPECT_FALSE(uc_recipe_seed(seedless.get(), &own_seed));
    for (const char* seed : {static_cast<const char*>(nullptr), "", "9223372036854775808"}) {
        const auto job = own(uc_job_begin_text(seedless.get(), seed));
        ASSERT_NE(uc_job_error(job.get()), nullptr);
        EXPECT_STREQ(uc_job_error(job.get())->path, "seed");
    }
}

TEST(CApi, StepsAJobWithinItsBudget) {
    const auto job = own(uc_job_begin(own(uc_read_recipe(locked_recipe)).get(), 7));
    EXPECT_THAT(uc_dungeon_error(own(uc_job_take(job.get())).get())->message, HasSubstr("pending"));
    EXPECT_EQ(uc_job_step(job.get(), -1), UC_FAILED);
    EXPECT_EQ(uc_job_error(job.get())->code, UC_BAD_INPUT);

    std::int64_t given = 100;
    for (; uc_job_step(job.get(), 100) == UC_PENDING; given += 100) {
        ASSERT_LE(uc_job_work_done(job.get()), given);
        ASSERT_EQ(uc_job_error(job.get()), nullptr);
    }
    EXPECT_GT(uc_job_work_done(job.get()), 1000);
    EXPECT_EQ(uc_job_status(job.get()), UC_READY);
    EXPECT_STREQ(uc_job_stage(job.get()), "complete");
    const cpp::Dungeon truth = expected(locked_recipe, 7);
    EXPECT_EQ(uc_job_attempt(job.get()), truth.origin()->attempt);
    EXPECT_EQ(uc_dungeon_checksum(own(uc_job_take(job.get())).get()), truth.checksum());
    EXPECT_THAT(uc_dungeon_error(own(uc_job_take(job.get())).get())->message, HasSubstr("taken"));
}

TEST(CApi, PassesAnErrorDownTheChain) {
    auto recipe = own(uc_read_recipe(R"({"layout": {"kind": "caves", "density": 1.5}})"));
    const auto job = own(uc_job_begin(recipe.get(), 1));
    recipe.reset();
    EXPECT_EQ(uc_job_step(job.get(), 10), UC_FAILED);
    const auto files = own(uc_export_map(own(uc_job_take(job.get())).get(), "png", nullptr));
    const uc_error* error = uc_files_error(files.get());
    ASSERT_NE(error, nullptr);
    EXPECT_STREQ(uc_code_name(error->code), "bad_input");
    EXPECT_STREQ(error->path, "layout.density");
    EXPECT_THAT(error->message, HasSubstr("1.5"));
    EXPECT_EQ(uc_files_count(files.get()), 0);
}

TEST(CApi, TellsAnUnsatisfiableRecipeFromABadOne) {
    const auto recipe = own(uc_read_recipe(R"({"require": ["rooms>=900"]})"));
    const auto job = own(uc_job_begin(recipe.get(), 1));
    EXPECT_EQ(uc_job_step(job.get(), INT64_MAX), UC_FAILED);
    EXPECT_STREQ(uc_code_name(uc_job_error(job.get())->code), "unsatisfiable");
    EXPECT_EQ(uc_dungeon_error(own(uc_job_take(job.get())).get())->code, UC_UNSATISFIABLE);
}

TEST(CApi, TreatsNullAsAFailedHandle) {
    const auto recipe = own(uc_read_recipe("{}"));
    const auto map = own(uc_generate(recipe.get(), 1));
    const auto refused = [](auto* handle, auto error_of) {
        const auto owned = own(handle);
        return error_of(handle) != nullptr && error_of(handle)->code == UC_BAD_INPUT;
    };
    for (uc_recipe* handle : {uc_read_recipe(nullptr), uc_preset_recipe(nullptr),
                              uc_dungeon_recipe(nullptr), static_cast<uc_recipe*>(nullptr)}) {
        EXPECT_TRUE(refused(handle, uc_recipe_error));
    }
    for (uc_dungeon* handle : {uc_generate(nullptr, 1), uc_generate_text(nullptr, "1"),
                               uc_read_map(nullptr, 9), uc_job_take(nullptr)}) {
        EXPECT_TRUE(refused(handle, uc_dungeon_error));
    }
    for (uc_text* handle : {uc_write_recipe(nullptr), uc_stats(nullptr), uc_check(nullptr)}) {
        EXPECT_TRUE(refused(handle, uc_text_error));
    }
    for (uc_grid* handle :
         {uc_dungeon_room_grid(nullptr), uc_distances(nullptr, 1, 1), uc_lock_zones(nullptr)}) {
        EXPECT_TRUE(refused(handle, uc_grid_error));
    }
    EXPECT_TRUE(refused(uc_job_begin(nullptr, 1), uc_job_error));
    EXPECT_TRUE(refused(uc_export_map(nullptr, "png", nullptr), uc_files_error));
    EXPECT_TRUE(refused(uc_export_map(map.get(), nullptr, nullptr), uc_files_error));

    EXPECT_EQ(uc_job_step(nullptr, 1), UC_FAILED);
    EXPECT_EQ(uc_job_status(nullptr), UC_FAILED);
    EXPECT_EQ(uc_dungeon_tiles(nullptr), nullptr);
    EXPECT_EQ(uc_grid_data(nullptr), nullptr);
    for (const char* text :
         {uc_job_stage(nullptr), uc_dungeon_checksum(nullptr), uc_text_data(nullptr),
          uc_files_name(nullptr, 0), uc_files_data(nullptr, 0)}) {
        EXPECT_STREQ(text, "");
    }
    for (const std::int32_t number :
         {uc_dungeon_width(nullptr), uc_dungeon_height(nullptr), uc_dungeon_room_count(nullptr),
          uc_dungeon_door_count(nullptr), uc_dungeon_marker_count(nullptr), uc_job_attempt(nullptr),
          uc_dungeon_entrance(nullptr, nullptr), uc_dungeon_exit(nullptr, nullptr),
          uc_dungeon_room(nullptr, 0, nullptr), uc_dungeon_door(nullptr, 0, nullptr),
          uc_dungeon_marker(nullptr, 0, nullptr), uc_dungeon_origin(nullptr, nullptr),
          uc_recipe_seed(nullptr, nullptr), uc_files_count(nullptr)}) {
        EXPECT_EQ(number, 0);
    }
}

TEST(CApi, AnalysesADrawnMap) {
    const std::string drawing = R"({"grid": [[0, 0, 2, 0, 1]], "entrance": [0, 0], "exit": [3, 0],
        "doors": [{"x": 2, "y": 0, "key": "red"}],
        "markers": [{"x": 1, "y": 0, "kind": "key", "tag": "red"}]})";
    const auto map = own(uc_read_map(drawing.data(), drawing.size()));
    ASSERT_EQ(uc_dungeon_error(map.get()), nullptr) << uc_dungeon_error(map.get())->message;
    EXPECT_THAT(numbers(uc_distances(map.get(), 1, 0)), ElementsAre(1, 0, 1, 2, -1));
    EXPECT_THAT(numbers(uc_lock_zones(map.get())), ElementsAre(0, 0, -1, 1, -1));
    EXPECT_THAT(numbers(uc_dungeon_room_grid(map.get())), ElementsAre(-1, -1, -1, -1, -1));
    EXPECT_EQ(parsed(uc_stats(map.get()))["path_length"], 3);
    EXPECT_EQ(parsed(uc_check(map.get()))["verdict"], "playable");
    EXPECT_NE(uc_grid_error(own(uc_distances(map.get(), 5, 0)).get()), nullptr);
    EXPECT_NE(uc_recipe_error(own(uc_dungeon_recipe(map.get())).get()), nullptr);
}

TEST(CApi, ExportsEveryFormatWithItsSideFiles) {
    const auto map = made(locked_recipe, 7);
    const cpp::Dungeon truth = expected(locked_recipe, 7);
    const json formats = parsed(uc_formats());
    ASSERT_EQ(formats.size(), cpp::io::formats().size());
    for (const json& format : formats) {
        const auto name = format.at("name").get<std::string>();
        const auto files =
            own(uc_export_map(map.get(), name.c_str(), R"({"name": "a", "tile_size": 4})"));
        ASSERT_EQ(uc_files_error(files.get()), nullptr) << uc_files_error(files.get())->message;
        const auto wanted = *cpp::io::export_map(truth, name, {.name = "a", .tile_size = 4});
        ASSERT_EQ(uc_files_count(files.get()), std::ssize(wanted)) << name;
        for (int i = 0; i < std::ssize(wanted); ++i) {
            EXPECT_EQ(uc_files_name(files.get(), i), wanted[i].name);
            EXPECT_TRUE(std::string(uc_files_data(files.get(), i), uc_files_size(files.get(), i)) ==
                        wanted[i].bytes);
        }
        for (const json& extension : format.at("extensions")) {
            EXPECT_TRUE(cpp::io::format_of_file("a." + extension.get<std::string>())) << extension;
        }
    }
    const auto refused = own(uc_export_map(map.get(), "png", R"({"tile_size": 0})"));
    EXPECT_STREQ(uc_files_error(refused.get())->path, "tile_size");
}

TEST(CApi, DescribesTheLibrary) {
    EXPECT_EQ(uc_version(), cpp::version);
    EXPECT_TRUE(parsed(uc_recipe_schema())["properties"].contains("layout"));
    EXPECT_TRUE(parsed(uc_map_schema())["properties"].contains("grid"));
    EXPECT_TRUE(parsed(uc_export_schema())["properties"].contains("style"));
    const json presets = parsed(uc_presets());
    ASSERT_EQ(presets.size(), cpp::io::presets().size());
    for (const json& preset : presets) {
        const auto by_name = own(uc_preset_recipe(preset.at("name").get<std::string>().c_str()));
        const auto by_json = own(uc_read_recipe(preset.at("recipe").dump().c_str()));
        EXPECT_EQ(parsed(uc_write_recipe(by_name.get())), parsed(uc_write_recipe(by_json.get())));
    }
}

}  // namespace c_api_test
