#include <bit>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

#include "formats/exports.hpp"
#include "support/property.hpp"

namespace undercroft::test {
namespace {

using nlohmann::json;

/// One tile's worth of surface: twice its middle (east, up, south), then its normal.
using Patch = std::array<int, 6>;
using Patches = std::map<Patch, int>;

/// The sides of tiles that are `solid`, where they meet tiles that are not.
template <class Solid>
Patches exposed_sides(const Dungeon& map, Solid solid) {
    Patches sides;
    for (int y = -1; y <= map.height(); ++y) {
        for (int x = -1; x <= map.width(); ++x) {
            for (const Point out : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
                if (!solid(Point{x, y}) || solid(Point{x, y} + out)) continue;
                sides[{2 * x + 1 + out.x, 1, 2 * y + 1 + out.y, out.x, 0, out.y}] = 1;
            }
        }
    }
    return sides;
}

TEST(Uvtt, WallsEncloseExactlyAllButTheWallsAndAreMerged) {
    for_all(60, [] {
        const Dungeon map = pick_rich_scatter();
        const json file = json::parse(exported(map, "uvtt", {.tile_size = 1}));
        Patches walls;
        for (const json& line : file["line_of_sight"]) {
            RC_ASSERT(line.front() == line.back());
            Point last_step;
            for (std::size_t i = 1; i < line.size(); ++i) {
                Point at{line[i - 1]["x"], line[i - 1]["y"]};
                const Point end{line[i]["x"], line[i]["y"]};
                const Point step{std::clamp(end.x - at.x, -1, 1), std::clamp(end.y - at.y, -1, 1)};
                RC_ASSERT(std::abs(step.x + step.y) == 1 && step != std::exchange(last_step, step));
                for (; at != end; at = at + step) {
                    ++walls[{2 * at.x + step.x, 1, 2 * at.y + step.y, -step.y, 0, step.x}];
                }
            }
        }
        RC_ASSERT(walls == exposed_sides(map, [&](Point p) { return !is_open(map, p); }));
    });
}

TEST(Uvtt, PortalsCloseTheirDoorwaysOverAPictureOfTheSameSize) {
    const json file = json::parse(exported(vault(), "uvtt"));
    EXPECT_EQ(file["portals"][0], json::parse(R"({"position": {"x": 5.5, "y": 2.5},
        "bounds": [{"x": 5.5, "y": 2}, {"x": 5.5, "y": 3}], "rotation": 1.570796,
        "closed": true, "freestanding": false})"));
    EXPECT_EQ(file["portals"][2]["bounds"],
              json::parse(R"([{"x": 7, "y": 4.5}, {"x": 8, "y": 4.5}])"));
    EXPECT_EQ(file["resolution"], json::parse(R"({"map_origin": {"x": 0, "y": 0},
        "map_size": {"x": 15, "y": 7}, "pixels_per_grid": 100})"));

    const std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string png;
    std::size_t bits = 0;
    int count = 0;
    for (const char digit : file["image"].get<std::string>()) {
        if (digit == '=') break;
        bits = bits << 6 | digits.find(digit);
        if ((count += 6) >= 8) png += static_cast<char>(bits >> (count -= 8));
    }
    EXPECT_TRUE(png.ends_with("IEND\xae\x42\x60\x82"));
    const Pixels pixels(png);
    EXPECT_EQ((Point{pixels.width, pixels.height}), (Point{1500, 700}));
    EXPECT_EQ(pixels.at({100, 350}), 0x221d1aU) << "the west wall is drawn where it blocks sight";
}

json bounds_of_portals(const Dungeon& map) {
    json all = json::array();
    const json file = json::parse(exported(map, "uvtt", {.tile_size = 1}));
    for (const json& portal : file["portals"]) {
        const json& ends = portal["bounds"];
        all.push_back({ends[0]["x"], ends[0]["y"], ends[1]["x"], ends[1]["y"]});
    }
    return all;
}

TEST(Uvtt, ASecretDoorIsFlushWithTheWallThatThePlayersComeTo) {
    const auto portals = [](const std::vector<std::string_view>& rows) {
        return bounds_of_portals(*Dungeon::from_parts(drawn_parts(rows))).dump();
    };
    EXPECT_EQ(portals({"<.S.."}), "[[2,0,2,1]]");
    EXPECT_EQ(portals({"..S.<"}), "[[3,0,3,1]]");
    EXPECT_EQ(portals({".", "S", ".", "S", "<"}), "[[0,2,1,2],[0,4,1,4]]") << "one behind another";
    EXPECT_EQ(portals({"..S..", "..#..", ".#...", "....<"}), "[[3,0,3,1],[2,0,2,1]]")
        << "both sides";
    EXPECT_EQ(portals({"..S..", "..##.", "<...."}), "[[2,0,2,1]]")
        << "the other is a blind passage";
}

TEST(Uvtt, HasAPortalForEachWholeDoorAndALightForEachLamp) {
    const json portals = bounds_of_portals(forge());
    EXPECT_EQ(portals.size(), 9U);
    EXPECT_EQ(portals[0].dump(), "[8.5,3,8.5,5]");
    EXPECT_EQ(json::parse(exported(forge(), "uvtt", {.tile_size = 1}))["lights"],
              json::parse(R"([{"position": {"x": 16.5, "y": 8.5}, "range": 4, "intensity": 1,
                               "color": "ffffb040", "shadows": true}])"));
}

TEST(Uvtt, ShowsSpoilersOnlyIfAsked) {
    const auto image = [](const DungeonParts& parts, bool spoilers) {
        const io::ExportOptions options{.tile_size = 10, .smooth = false, .spoilers = spoilers};
        return json::parse(exported(*Dungeon::from_parts(parts), "uvtt", options))["image"];
    };
    DungeonParts bare = vault_parts();
    bare.tiles[2 * bare.width + 8] = Tile::wall;
    bare.doors.erase(bare.doors.begin());
    bare.markers.clear();
    bare.rooms.clear();
    EXPECT_TRUE(image(vault_parts(), false) == image(bare, true));
    EXPECT_FALSE(image(vault_parts(), true) == image(bare, true));
}

TEST(Uvtt, HasAHundredPixelsASquareWhileFoundryLoadsThePicture) {
    for (const auto& [width, pixels] : {std::pair{160, 100}, std::pair{161, 50}}) {
        const Dungeon map = *Dungeon::from_parts({width, 1, std::vector(width, Tile::wall)});
        EXPECT_EQ(json::parse(exported(map, "uvtt"))["resolution"]["pixels_per_grid"], pixels);
    }
}

class Glb {
public:
    explicit Glb(std::string bytes)
        : bytes_(std::move(bytes)), gltf_(json::parse(bytes_.substr(20, word_at(12)))) {}

    /// Of a level with tiles and walls of one metre. Each triangle must wind about its normal.
    Patches patches_of(std::string_view name) const {
        Patches halves;
        for (const json& mesh : gltf_["meshes"]) {
            if (mesh["name"] != name) continue;
            const json& primitive = mesh["primitives"][0];
            const json& indices = gltf_["accessors"][primitive["indices"].get<int>()];
            for (int i = 0; i < indices["count"]; i += 6) add_face(primitive, i, halves);
        }
        return halves;
    }

    [[nodiscard]] const json& gltf() const { return gltf_; }

private:
    using Vector = std::array<int, 3>;

    [[nodiscard]] std::uint32_t word_at(std::size_t at) const {
        std::uint32_t word = 0;
        for (int i = 3; i >= 0; --i)
            word = word << 8 | static_cast<std::uint8_t>(bytes_.at(at + i));
        return word;
    }

    [[nodiscard]] std::uint32_t element(int accessor_index, int index, int part) const {
        const json& accessor = gltf_["accessors"][accessor_index];
        const json& view = gltf_["bufferViews"][accessor["bufferView"].get<int>()];
        return word_at(28 + word_at(12) + view.value("byteOffset", 0) +
                       accessor.value("byteOffset", 0) + index * view.value("byteStride", 4) +
                       4 * part);
    }

    [[nodiscard]] Vector vector_at(const json& primitive, const char* attribute, int corner) const {
        const auto vertex = static_cast<int>(element(primitive["indices"], corner, 0));
        Vector vector{};
        for (int axis = 0; axis < 3; ++axis) {
            vector[axis] = static_cast<int>(
                std::bit_cast<float>(element(primitive["attributes"][attribute], vertex, axis)));
        }
        return vector;
    }

    /// Two triangles, which share the diagonal from the first corner to the third.
    void add_face(const json& primitive, int first, Patches& patches) const {
        std::array<Vector, 6> at{};
        for (int i = 0; i < 6; ++i) at[i] = vector_at(primitive, "POSITION", first + i);
        const Vector normal = vector_at(primitive, "NORMAL", first);
        Vector low{};
        Vector high{};
        int area = 1;
        for (int axis = 0; axis < 3; ++axis) {
            low[axis] = 2 * std::min(at[0][axis], at[2][axis]) + 1 - std::abs(normal[axis]);
            high[axis] = 2 * std::max(at[0][axis], at[2][axis]);
            area *= (high[axis] - low[axis]) / 2 + 1;
        }
        for (const int t : {0, 3}) {
            const auto edge = [&](int to, int axis) {
                return at[t + to][axis % 3] - at[t][axis % 3];
            };
            for (int a = 0; a < 3; ++a) {
                RC_ASSERT(edge(1, a + 1) * edge(2, a + 2) - edge(1, a + 2) * edge(2, a + 1) ==
                          normal[a] * area);
            }
        }
        for (int x = low[0]; x <= high[0]; x += 2) {
            for (int z = low[2]; z <= high[2]; z += 2) {
                ++patches[{x, low[1], z, normal[0], normal[1], normal[2]}];
            }
        }
    }

    std::string bytes_;
    json gltf_;
};

TEST(Glb, HasEachVisibleSurfaceOnceAndNoOther) {
    for_all(20, [] {
        const Dungeon map = pick_rich_scatter();
        const Glb glb(exported(map, "glb", {.tile_meters = 1, .wall_height = 1}));
        const Rect bounds{0, 0, map.width(), map.height()};
        Patches floor;
        std::vector<Patches> terrains(map.terrains().size());
        Patches walls =
            exposed_sides(map, [&](Point p) { return bounds.contains(p) && !is_open(map, p); });
        for (int i = 0; i < bounds.w * bounds.h; ++i) {
            const Point tile{i % bounds.w, i / bounds.w};
            const bool open = is_open(map, tile);
            const Point middle = tile * 2 + Point{1, 1};
            const int terrain = *map.terrain_at(tile);
            (terrain != no_terrain ? terrains[terrain]
             : open                ? floor
                                   : walls)[{middle.x, open ? 0 : 2, middle.y, 0, 1, 0}] = 1;
        }
        RC_ASSERT(glb.patches_of("floor") == floor);
        RC_ASSERT(glb.patches_of("walls") == walls);
        RC_ASSERT(glb.patches_of("floor_collision") == floor);
        RC_ASSERT(glb.patches_of("walls_collision") == walls);
        for (int i = 0; i < std::ssize(terrains); ++i) {
            const std::string name = "terrain_" + std::to_string(i);
            RC_ASSERT(glb.patches_of(name) == terrains[i]);
            Patches block = exposed_sides(
                map, [&](Point p) { return bounds.contains(p) && *map.terrain_at(p) == i; });
            for (const auto& [patch, count] : terrains[i])
                block[{patch[0], 2, patch[2], 0, 1, 0}] = count;
            RC_ASSERT(glb.patches_of(name + "_collision") ==
                      (map.terrains()[i].blocks ? block : terrains[i]));
        }
    });
}

TEST(Glb, KeepsItsNodesNamesAndGivesEachAChildThatGodotCollidesWith) {
    const json nodes = Glb(exported(forge(), "glb")).gltf()["nodes"];
    int index = 0;
    for (const std::string name : {"floor", "walls", "obstacles", "terrain_0", "terrain_1"}) {
        const json& node = nodes[index++];
        EXPECT_EQ(node["name"], name);
        EXPECT_EQ(nodes[node["children"][0].get<int>()]["name"], name + "_collision-colonly");
    }
}

TEST(Glb, MergesFacesAndTakesItsScaleFromTheOptions) {
    const Dungeon block = *Dungeon::from_parts({30, 20, std::vector(600, Tile::wall)});
    const Glb glb(exported(block, "glb", {.tile_meters = 1.524, .wall_height = 2.5}));
    EXPECT_EQ(glb.gltf()["accessors"][0]["count"], 5 * 4);
    EXPECT_EQ(glb.gltf()["accessors"][0]["max"], json::parse("[45.72, 2.5, 30.48]"));
}

}  // namespace
}  // namespace undercroft::test
