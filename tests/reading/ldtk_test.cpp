#include <nlohmann/json.hpp>

#include "reading.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/job.hpp"

namespace undercroft::test {
namespace {

using Project = nlohmann::json;

Project project_of(std::string_view map) {
    return Project::parse(written_as(*io::read_map(map), "ldtk"));
}

TEST(ReadingLdtk, OurOwnComesBackWhole) {
    for (const char* preset :
         {"crypt", "caverns", "forge", "flooded", "armory", "stronghold", "temple"}) {
        const Dungeon map = *generate(*io::preset_recipe(preset), 4);
        const Result<io::MapFile> file = io::read_map_file(written_as(map, "ldtk"));
        ASSERT_EQ(refusal_of(file), "accepted") << preset;
        EXPECT_EQ(file->dungeon.checksum(), map.checksum()) << preset;
        EXPECT_TRUE(file->dungeon == map) << preset;
        EXPECT_THAT(file->warnings, IsEmpty()) << preset;
    }
}

TEST(ReadingLdtk, WhatWasPaintedOrMovedIsRead) {
    Project project = project_of("<.+.k.>");
    Project& entities = project["levels"][0]["layerInstances"][0]["entityInstances"];
    Project& cells = project["levels"][0]["layerInstances"][1]["intGridCsv"];
    entities[3]["px"][0] = 16;
    cells[5] = 2;
    cells[4] = 0;
    EXPECT_EQ(drawing_of(project.dump(1, '\t')), "<k+.##>/");
    entities[0]["px"][0] = 48;
    cells[2] = 1;
    EXPECT_EQ(drawing_of(project.dump()), "<k.+##>/");
    cells[3] = cells[1] = 2;
    EXPECT_EQ(drawing_of(project.dump()), "<#.###>/");
    EXPECT_THAT(warnings_of(project.dump()),
                ElementsAre(StartsWith("markers"), StartsWith("doors")));
}

TEST(ReadingLdtk, TheEditorsEscapesAreUndone) {
    Project project = project_of("<.>");
    project["levels"][0]["fieldInstances"][0]["__value"] = R"(a\\b\nc)";
    EXPECT_EQ(io::read_map(project.dump())->title(), R"(a\\b\nc)");
    project["appBuildId"] = 473703;
    EXPECT_EQ(io::read_map(project.dump())->title(), "a\\b\nc");
}

constexpr const char* other_project =
    R"({"jsonVersion": "1.5.3", "defs": {"layers": [{"identifier": "Grid",
    "intGridValues": [{"value": 1, "identifier": "walls"}, {"value": 2, "identifier": "water"}]}]},
    "levels": [{"identifier": "Hall", "layerInstances": [
        {"__identifier": "Things", "__type": "Entities", "entityInstances": [
            {"__identifier": "Player", "px": [12, 8], "__pivot": [0.5, 1], "width": 8, "height": 8},
            {"__identifier": "Door", "px": [16, 0], "width": 8, "height": 8},
            {"__identifier": "Monster", "px": [28, 4], "__pivot": [0.5, 0.5], "width": 3, "height": 3}]},
        {"__identifier": "Art", "__type": "Tiles", "__cWid": 5, "__cHei": 1, "__gridSize": 8, "gridTiles": [{"px": [32, 0]}]},
        {"__identifier": "Grid", "__type": "IntGrid", "__cWid": 5, "__cHei": 1, "__gridSize": 8, "intGridCsv": [1, 0, 0, 0, 2]}]},
        {"identifier": "Attic", "externalRelPath": "p/Attic.ldtkl", "layerInstances": null}]})";

TEST(ReadingLdtk, OtherPeoplesProjectsAreReadByTheirNames) {
    EXPECT_EQ(drawing_of(other_project), "#<+m#/");
    EXPECT_THAT(warnings_of(other_project),
                ElementsAre(HasSubstr("2 (water) is guessed to be wall"),
                            HasSubstr(R"(among "Hall", "Attic" with --level)")));
    EXPECT_EQ(drawing_of(other_project, with_legend(R"({"2": {"tile": "obstacle"}})")), "#<+m*/");
    EXPECT_EQ(drawing_of(other_project, {.wall_layer = "art", .infer = io::Inference::never}),
              ".<+m#/");
    expect_refusals({{other_project, R"(its layers are "Things", "Art", "Grid")"}},
                    {.wall_layer = "Rock"});
    expect_refusals({{other_project, R"(read "p/Attic.ldtkl" itself)"}}, {.level = "Attic"});
    expect_refusals({{other_project, R"(the levels are "Hall", "Attic")"}}, {.level = "Cellar"});

    const std::string alone = Project::parse(other_project)["levels"][0].dump();
    expect_refusals({{alone, "name it with --wall-layer"}});
    EXPECT_EQ(drawing_of(alone, {.wall_layer = "Grid", .infer = io::Inference::never}), "#<+m#/");
}

TEST(ReadingLdtk, MistakesAreNamed) {
    const auto with = [](const char* key, const Project& value) {
        Project project = project_of("<.>");
        project["levels"][0]["layerInstances"][1][key] = value;
        return project.dump();
    };
    expect_refusals({{with("__cWid", 8193), "more than 8192 columns"},
                     {with("__cWid", 4), "has 3 values in intGridCsv"},
                     {with("__gridSize", 0), "must be at least 1"},
                     {with("__cHei", "tall"), "__cHei: must be a number"},
                     {R"({"jsonVersion": "1", "levels": []})", "has no levels"},
                     {R"({"jsonVersion": )" + std::string(40, '['), "nested"}});
}

}  // namespace
}  // namespace undercroft::test
