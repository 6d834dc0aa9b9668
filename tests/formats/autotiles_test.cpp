#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "exports.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/job.hpp"

namespace undercroft::test::autotiles {
namespace {

using nlohmann::json;
using testing::HasSubstr;

constexpr std::array<Point, 8> places{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
constexpr int sides = 0x55;
constexpr int corners = 0xaa;

/// A tile for each mask within `used`, whose id is that mask: a bit for each place that is wall.
std::string tileset_of(int used, const std::vector<int>& left_out = {},
                       const std::string& more = "", const std::string& more_tiles = "") {
    std::string text = R"(<tileset name="art" tilewidth="32" tileheight="32" tilecount="512">)" +
                       more +
                       R"(<wangsets><wangset name="Cave"><wangcolor name="Floor"/>)"
                       R"(<wangcolor name="Wall"/><wangcolor name="water"/>)";
    for (int mask = 0; mask < 256; ++mask) {
        if ((mask & ~used) != 0 || std::ranges::count(left_out, mask) > 0) continue;
        text += "<wangtile tileid=\"" + std::to_string(mask) + "\" wangid=\"";
        for (int place = 0; place < 8; ++place) {
            text += (used >> place & 1) == 0 ? "0" : (mask >> place & 1) != 0 ? "2" : "1";
            text += place < 7 ? "," : "\"/>";
        }
    }
    return text + more_tiles + "</wangset></wangsets></tileset>";
}

io::ExportOptions with_set(std::string tileset) {
    return {.tileset = "art.tsx", .wangset = "cave", .tileset_text = std::move(tileset)};
}

std::string written(const Dungeon& map, const io::ExportOptions& options,
                    const char* format = "tmj") {
    const auto files = io::export_map(map, format, options);
    return files ? files->front().bytes : files.error().message;
}

json layer_of(const Dungeon& map, const io::ExportOptions& options, const std::string& name) {
    const json document = json::parse(written(map, options));
    for (const json& layer : document["layers"]) {
        if (layer["name"] == name) return layer;
    }
    return {};
}

bool is_wall(const Dungeon& map, Point tile) {
    return !map.tile(tile) || is_solid(*map.tile(tile));
}

Dungeon cave() {
    return *generate({.width = 60, .height = 40, .layout = Caves{.smoothing = 0}}, 3);
}

/// The walls at the corners of a tile that lies half a tile to the north-west.
int corner_mask(const Dungeon& map, Point tile) {
    return is_wall(map, tile + Point{0, -1}) << 1 | is_wall(map, tile) << 3 |
           is_wall(map, tile + Point{-1, 0}) << 5 | is_wall(map, tile + Point{-1, -1}) << 7;
}

/// The places where the tile and all that share them are `wall`, or all are not.
int joined_mask(const Dungeon& map, Point tile, bool wall) {
    int mask = 0;
    for (int place = 0; place < 8; ++place) {
        const Point way = places[place];
        bool joins = true;
        for (const Point step : {Point{0, 0}, Point{way.x, 0}, Point{0, way.y}, way})
            joins = joins && is_wall(map, tile + step) == wall;
        mask |= (joins ? 1 : 0) << place;
    }
    return mask;
}

template <class Visit>
void for_each_gid(const Dungeon& map, const json& layer, Visit visit) {
    ASSERT_EQ(layer["data"].size(), map.tiles().size());
    for (int i = 0; const json& gid : layer["data"]) {
        visit(Point{i % map.width(), i / map.width()}, gid.get<std::uint32_t>());
        ++i;
    }
}

TEST(Autotiles, CornersLieBetweenTheTiles) {
    const Dungeon map = cave();
    const json layer = layer_of(map, with_set(tileset_of(corners)), "autotiles");
    EXPECT_EQ(layer["offsetx"], -16);
    for_each_gid(map, layer,
                 [&](Point tile, int gid) { ASSERT_EQ(gid - 1, corner_mask(map, tile)); });
}

TEST(Autotiles, SidesShapeTheWallsOrTheFloor) {
    const Dungeon map = cave();
    for (const int used : {sides, sides | corners}) {
        for (const bool walls : {true, false}) {
            io::ExportOptions options = with_set(tileset_of(used));
            options.autotile = walls ? io::Autotile::automatic : io::Autotile::floor;
            for_each_gid(map, layer_of(map, options, "autotiles"), [&](Point tile, int gid) {
                const int joined = joined_mask(map, tile, walls) & used;
                // One that joins nothing would look like the ground, so the whole tile below shows.
                const bool is_alone = joined == 0 && is_wall(map, tile) == walls;
                ASSERT_EQ(gid, is_alone ? 0 : 1 + (walls ? joined : used & ~joined));
            });
        }
    }
}

TEST(Autotiles, NameWhatTheSetLacks) {
    const Dungeon map = *Dungeon::from_parts(drawn_parts({"####", "#.##", "##.#", "####"}));
    io::ExportOptions options = with_set(tileset_of(corners, {0x22, 0x88}));
    EXPECT_THAT(written(map, options), HasSubstr("lacks 1 of the tiles"));
    EXPECT_THAT(written(map, options), HasSubstr("wall at NE, SW, first for (2, 2)"));
    options.nearest_tiles = true;
    const int stand_in = layer_of(map, options, "autotiles")["data"][10].get<int>() - 1;
    EXPECT_EQ(std::popcount(static_cast<unsigned>(stand_in ^ 0x22)), 1);
}

TEST(Autotiles, TurnTilesWhereTheTilesetAllows) {
    const Dungeon map = cave();
    const std::vector<int> turns{8, 32, 128, 40, 160, 130, 136, 168, 162, 138};
    const auto options = with_set(tileset_of(corners, turns, R"(<transformations rotate="1"/>)"));
    for_each_gid(map, layer_of(map, options, "autotiles"), [&](Point tile, std::uint32_t gid) {
        // Tiled's flags for no, one, two and three quarter turns clockwise.
        const std::array<std::uint32_t, 4> flags{0, 0xa, 0xc, 0x6};
        const auto quarters = static_cast<int>(std::ranges::find(flags, gid >> 28) - flags.begin());
        ASSERT_LT(quarters, 4);
        ASSERT_EQ(std::rotl(static_cast<std::uint8_t>(gid - 1), 2 * quarters),
                  corner_mask(map, tile));
    });
}

TEST(Autotiles, FollowTheTilesProbabilities) {
    const Dungeon map = *Dungeon::from_parts({100, 100, std::vector(10'000, Tile::floor)});
    const auto options = with_set(tileset_of(
        corners, {}, R"(<tile id="300" probability="0.25"/><tile id="301" probability="0"/>)",
        R"(<wangtile tileid="300" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="301" wangid="0,1,0,1,0,1,0,1"/>)"));
    const json data = layer_of(map, options, "autotiles")["data"];
    EXPECT_NEAR(static_cast<double>(std::count(data.begin(), data.end(), 301)), 99 * 99 / 5.0, 150);
    EXPECT_EQ(std::count(data.begin(), data.end(), 302), 0);
}

TEST(Autotiles, NeverHideTerrain) {
    DungeonParts parts = drawn_parts({"#######", "#...#.#", "#...#.#", "#######"});
    parts.terrains = {{.name = "Water"}};
    for (const Tile tile : parts.tiles)
        parts.terrain_grid.push_back(is_solid(tile) ? no_terrain : 0);
    const Dungeon map = *Dungeon::from_parts(parts);
    const auto options = with_set(
        tileset_of(corners, {}, "", R"(<wangtile tileid="400" wangid="0,3,0,3,0,3,0,3"/>)"));
    EXPECT_EQ(layer_of(map, options, "autotiles")["data"][2 * 7 + 2], 401);
    EXPECT_EQ(layer_of(map, options, "overlay")["data"][7 + 5], 401);
}

TEST(Autotiles, SheetsThatAreDrawnAsOnePictureJoinUp) {
    const Dungeon map =
        *generate({.width = 130, .height = 130, .layout = Caves{.smoothing = 0}}, 3);
    for (const auto& [layout, columns, count] : {std::tuple{"sides-4x4", 4, 16},
                                                 {"corners-4x4", 4, 16},
                                                 {"blob-7x7", 7, 47},
                                                 {"blob-12x4", 12, 47},
                                                 {"sides-16", 0, 16},
                                                 {"corners-16", 0, 16},
                                                 {"blob-47", 0, 47}}) {
        SCOPED_TRACE(layout);
        const io::ExportOptions options{.tileset = "art.png",
                                        .tileset_columns = 20,
                                        .tileset_rows = 9,
                                        .floor_id = 0,
                                        .wall_id = 21,
                                        .wangset = layout};
        const std::string kind(layout, 4);
        std::map<int, int> masks;
        for_each_gid(map, layer_of(map, options, "autotiles"), [&](Point tile, int gid) {
            if (gid == 0) return;
            const int mask = kind == "corn"
                                 ? corner_mask(map, tile)
                                 : joined_mask(map, tile, true) & (kind == "side" ? sides : 0xff);
            ASSERT_EQ(masks.try_emplace(gid - 1, mask).first->second, mask);
        });
        ASSERT_EQ(masks.size(), count);
        if (columns == 12) {
            // Godot's template is several pictures.
            EXPECT_EQ(masks[21], 16);
            EXPECT_EQ(masks[21 + 2 * 20 + 9], 255);
            continue;
        }
        for (int last = -1; const auto& [id, mask] : masks) {
            const auto bit = [](int of, int place) { return of >> place & 1; };
            if (columns == 0) {
                EXPECT_LT(std::exchange(last, mask), mask);
                continue;
            }
            if (const auto east = masks.find(id + 1); east != masks.end()) {
                for (const int place : {1, 2, 3})
                    EXPECT_EQ(bit(mask, place), bit(east->second, 8 - place)) << id;
            }
            if (const auto south = masks.find(id + 20); south != masks.end()) {
                for (const int place : {3, 4, 5})
                    EXPECT_EQ(bit(mask, place), bit(south->second, (12 - place) % 8)) << id;
            }
        }
    }
}

TEST(Autotiles, ThingsGetTheUsersTilesAndTheMapComesBack) {
    for (const char* preset : {"forge", "catacombs", "flooded"}) {
        const Dungeon map = *generate(*io::preset_recipe(preset), 2);
        for (const int used : {corners, sides, 0}) {
            io::ExportOptions options = with_set(tileset_of(used));
            if (used == 0) options = {.tileset = "art.tsx", .floor_id = 0, .wall_id = 1};
            options.tile_ids = " Monster = 300, key=301,door=302," + map.props()[0].kind + "=303";
            const json data = layer_of(map, options, "things")["data"];
            const auto gid_at = [&](Point tile) { return data[tile.y * map.width() + tile.x]; };
            for (const Marker& marker : map.markers()) {
                if (marker.kind != "monster") continue;
                EXPECT_EQ(gid_at(marker.position), 301);
            }
            for (const Door& door : map.doors())
                EXPECT_EQ(gid_at(door.position), door.secret ? 0 : 303);
            EXPECT_EQ(gid_at({map.props()[0].bounds.x, map.props()[0].bounds.y}), 304);
            for (const char* format : {"tmx", "tmj"}) {
                const auto back = io::read_map_file(
                    written(map, options, format),
                    {.read_file = io::files_in_memory({{"art.tsx", tileset_of(used)}})});
                ASSERT_TRUE(back) << back.error().message;
                EXPECT_EQ(back->dungeon.checksum(), map.checksum()) << preset << used;
                EXPECT_THAT(back->warnings, testing::IsEmpty());
            }
        }
    }
}

TEST(Autotiles, MistakesAreNamed) {
    const Dungeon map = *Dungeon::from_parts(drawn_parts({"#.#"}));
    const auto error_with = [&](auto change) {
        io::ExportOptions options = with_set(tileset_of(corners));
        change(options);
        return written(map, options);
    };
    EXPECT_THAT(error_with([](auto& o) { o.wangset = "Cove"; }), HasSubstr("\"Cave\""));
    EXPECT_THAT(error_with([](auto& o) { o.wall_id = 2; }),
                HasSubstr("wall_id: tile 2 has several"));
    EXPECT_THAT(error_with([](auto& o) { o.wall_id = 0; }), HasSubstr("same colour"));
    EXPECT_THAT(error_with([](auto& o) { o.tileset_text = ""; }), HasSubstr("tileset_text"));
    EXPECT_THAT(error_with([](auto& o) { o.tileset_text = "<a"; }), HasSubstr("tileset: "));
    EXPECT_THAT(
        error_with([](auto& o) { o.tileset_text = tileset_of(corners, {0}); }),
        HasSubstr("floor_id: is needed, since the terrain set has no whole tile of a colour "
                  "named floor; Wall is 170"));
    for (const char* list : {"altar", "altar=", "=3", "altar=3x", "altar=-1", "a=1,A=2"})
        EXPECT_THAT(error_with([&](auto& o) { o.tile_ids = list; }), HasSubstr("tile_ids: "))
            << list;
    EXPECT_THAT(written(map, {.tileset = "a.png",
                              .tileset_columns = 8,
                              .tileset_rows = 8,
                              .floor_id = 63,
                              .wangset = "blob-12x4"}),
                HasSubstr("does not fit"));
    EXPECT_THAT(written(map, {.wangset = "cave"}), HasSubstr("give `tileset` too"));
}

}  // namespace
}  // namespace undercroft::test::autotiles
