// Walks and looks across a scene by Foundry's rules, and compares what stops us with the tiles.

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "formats/exports.hpp"
#include "support/property.hpp"
#include "undercroft/io/floors.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/undercroft.hpp"
#include "undercroft/views.hpp"

namespace undercroft::test::scenes {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

struct SceneWall {
    Point a, b;
    int move, sight, dir, door, state;
};

/// Positive if `c` is to the left of the way from `a` to `b`, on the screen.
std::int64_t orientation(Point a, Point b, Point c) {
    return std::int64_t{a.y - c.y} * (b.x - c.x) - std::int64_t{a.x - c.x} * (b.y - c.y);
}

class Scene {
public:
    explicit Scene(const Dungeon& map)
        : data(json::parse(exported(map, "foundry", {.tile_size = 1}))) {
        for (const json& wall : data["walls"]) {
            const auto c = wall["c"].get<std::vector<int>>();
            walls_.push_back({{c[0], c[1]},
                              {c[2], c[3]},
                              wall["move"],
                              wall["sight"],
                              wall["dir"],
                              wall["door"],
                              wall["ds"]});
        }
    }

    json data;

    /// The walls that a ray meets, from the middle of one tile to that of another.
    [[nodiscard]] std::vector<SceneWall> met(Point from_tile, Point to_tile) const {
        const int size = data["grid"]["size"];
        const Point from = from_tile * size + Point{size / 2, size / 2};
        const Point to = to_tile * size + Point{size / 2, size / 2};
        std::vector<SceneWall> found;
        for (const SceneWall& wall : walls_) {
            const std::int64_t side = orientation(wall.a, wall.b, from);
            if (side * orientation(wall.a, wall.b, to) >= 0) continue;
            if (orientation(from, to, wall.a) * orientation(from, to, wall.b) > 0) continue;
            if (wall.dir != (side < 0 ? 1 : 2)) found.push_back(wall);
        }
        return found;
    }

private:
    std::vector<SceneWall> walls_;
};

constexpr std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

Tile tile_or_wall(const Dungeon& map, Point p) {
    return is_open(map, p) ? *map.tile(p) : Tile::wall;
}

/// Empty if the walls agree with the tiles.
std::string fault_in_walls(const Dungeon& map) {
    const Scene scene(map);
    for (int i = 0; i < map.width() * map.height(); ++i) {
        const Point from{i % map.width(), i / map.width()};
        if (tile_or_wall(map, from) != Tile::floor) continue;
        for (const Point step : steps) {
            const Tile next = tile_or_wall(map, from + step);
            if (next == Tile::door) continue;
            const std::vector<SceneWall> met = scene.met(from, from + step);
            const bool stopped = std::ranges::count(met, 20, &SceneWall::move) > 0;
            const bool hidden = std::ranges::count(met, 20, &SceneWall::sight) > 0;
            if (stopped == is_walkable(next) || hidden != blocks_sight(next)) {
                return "from " + std::to_string(from.x) + ", " + std::to_string(from.y);
            }
        }
    }
    return "";
}

void expect_door(const Dungeon& map, const Scene& scene, const Door& door) {
    // An obstacle's own walls would be met too.
    const auto has_obstacle = [&](Point step) {
        return tile_or_wall(map, door.position + step) == Tile::obstacle;
    };
    if (std::ranges::any_of(steps, has_obstacle)) return;
    int ways = 0;
    for (const Point step : steps) {
        const Point from = door.position - step;
        const Point to = door.position + step;
        if (tile_or_wall(map, from) != Tile::floor || tile_or_wall(map, to) != Tile::floor)
            continue;
        ++ways;
        int leaves = 0;
        int stops = 0;
        for (const SceneWall& wall : scene.met(from, to)) {
            if (wall.sight == 0) {
                ++stops;
                EXPECT_EQ(wall.door, door.latch ? 2 : 0);
                continue;
            }
            ++leaves;
            EXPECT_EQ(wall.dir, 0);
            EXPECT_EQ(wall.door, door.secret ? 2 : 1);
            EXPECT_EQ(wall.state, door.key.empty() ? 0 : 2);
        }
        EXPECT_TRUE(leaves == 1 || (leaves == 2 && door.secret));
        EXPECT_EQ(stops, door.one_way && step_of(*door.one_way) != step ? 1 : 0);
    }
    EXPECT_EQ(ways, 2);
}

TEST(Foundry, StopsTokensAndSightWhereTheTilesDo) {
    for_all(40, [] { RC_ASSERT(fault_in_walls(pick_rich_scatter()) == ""); });
    EXPECT_EQ(fault_in_walls(forge()), "");
    EXPECT_EQ(fault_in_walls(*generate(*io::preset_recipe("catacombs"), 3)), "");
}

TEST(Foundry, HasEachDoorWithItsRules) {
    for (const Dungeon& map : {vault(), forge(), *generate(*io::preset_recipe("catacombs"), 3)}) {
        const Scene scene(map);
        for (const Door& door : map.doors()) expect_door(map, scene, door);
    }
    for (const Direction way :
         {Direction::north, Direction::east, Direction::south, Direction::west}) {
        DungeonParts parts =
            drawn_parts(step_of(way).x == 0 ? std::vector<std::string_view>{"#.#", "#+#", "#.#"}
                                            : std::vector<std::string_view>{"###", ".+.", "###"});
        parts.doors = {{.position = {1, 1}, .one_way = way}};
        const Dungeon map = *Dungeon::from_parts(parts);
        expect_door(map, Scene(map), map.doors()[0]);
    }
}

TEST(Foundry, HasTheLightsAndTheDifficultGround) {
    const Dungeon map = *generate(*io::preset_recipe("catacombs"), 3);
    const json scene = Scene(map).data;
    const int size = scene["grid"]["size"];
    std::size_t light = 0;
    for (const Prop& prop : map.props()) {
        if (!prop.light) continue;
        const json& lamp = scene["lights"].at(light++);
        EXPECT_TRUE(
            prop.bounds.contains(Point{lamp["x"].get<int>() / size, lamp["y"].get<int>() / size}));
        EXPECT_EQ(lamp["config"]["dim"], 5 * prop.light->radius);
    }
    EXPECT_TRUE(light > 0 && light == scene["lights"].size());

    std::vector<int> costs(map.tiles().size(), 1);
    ASSERT_FALSE(scene["regions"].empty());
    for (const json& region : scene["regions"]) {
        for (const json& box : region["shapes"]) {
            const Rect area{box["x"], box["y"], box["width"], box["height"]};
            for (int i = 0; i < std::ssize(costs); ++i) {
                if (!area.contains(Point{i % map.width(), i / map.width()} * size)) continue;
                costs[i] = region["behaviors"][0]["system"]["difficulties"]["walk"];
            }
        }
    }
    const std::vector<std::int32_t> terrain = map.terrain_grid();
    for (std::size_t i = 0; i < costs.size(); ++i) {
        ASSERT_EQ(costs[i], terrain[i] == no_terrain ? 1 : map.terrains()[terrain[i]].cost);
    }
}

TEST(Foundry, KeepsTheKeyInTheJournal) {
    DungeonParts parts = vault_parts();
    parts.rooms[1].notes = {{"trap", "<b> @Macro[fall] [[/r 2d6]]"}};
    const Dungeon map = *Dungeon::from_parts(parts);
    const std::vector<Dungeon> floors{map, map};
    const auto files = *io::export_floors(
        floors, "foundry", {.name = "a b", .tile_size = 8, .picture_folder = "worlds\\mine"});
    std::vector<std::string> names;
    names.reserve(files.size());
    for (const io::ExportedFile& file : files) names.push_back(file.name);
    ASSERT_THAT(names, testing::ElementsAre("a b.json", "a b.floor1.png", "a b.floor2.png",
                                            "a b.floor2.json", "a b.journal.json"));
    const json scene = json::parse(files[3].bytes);
    EXPECT_EQ(scene["background"]["src"], "worlds/mine/a%20b.floor2.png");
    for (const char* spoiler : {"ich", "hrone", "fall"}) {
        EXPECT_THAT(scene["notes"].dump(), Not(HasSubstr(spoiler)));
    }
    const auto bare = *io::export_map(without_spoilers(map), "foundry", {.tile_size = 8});
    EXPECT_TRUE(files[1].bytes == bare[1].bytes);

    const json journal = json::parse(files[4].bytes);
    ASSERT_EQ(scene["notes"].size(), 2U);
    const json& pin = scene["notes"][1];
    EXPECT_EQ(pin["entryId"], journal["_id"]);
    EXPECT_EQ(*map.room_at({pin["x"].get<int>() / 50, pin["y"].get<int>() / 50}), 1);
    const auto page = std::find_if(journal["pages"].begin(), journal["pages"].end(),
                                   [&](const json& each) { return each["_id"] == pin["pageId"]; });
    ASSERT_NE(page, journal["pages"].end());
    EXPECT_EQ((*page)["name"], "2. Throne");
    const std::string content = (*page)["text"]["content"];
    EXPECT_THAT(content,
                HasSubstr("@UUID[." + scene["notes"][0]["pageId"].get<std::string>() + "]"));
    for (const char* live : {"<b>", "@Macro", "[["}) EXPECT_THAT(content, Not(HasSubstr(live)));
}

}  // namespace undercroft::test::scenes
