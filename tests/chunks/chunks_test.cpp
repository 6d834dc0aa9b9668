#include <gmock/gmock.h>

#include <set>

#include "chunks/judge.hpp"
#include "support/recipes.hpp"
#include "support/tidy.hpp"
#include "undercroft/check.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::test {
namespace {

using testing::HasSubstr;

constexpr int far = 2'000'000'000;

Recipe at_chunk(Recipe recipe, Point chunk) {
    recipe.chunk = chunk;
    return recipe;
}

Recipe underworld() { return *io::preset_recipe("underworld"); }

Recipe pick_world() {
    Recipe recipe{.width = pick(24, 50), .height = pick(24, 50)};
    const int kind = pick(0, 2);
    if (kind == 0) recipe.layout = Caves{.density = pick(40, 70) / 100.0, .smoothing = pick(0, 5)};
    if (kind == 1) recipe.layout = Halls{.corridor_width = pick(1, 3)};
    if (kind == 2) recipe.layout = Maze{.loops = pick(0, 1) == 1};
    if (pick(0, 1) == 1) recipe.passes = underworld().passes;
    if (pick(0, 3) == 0) recipe.depth = pick(0, 9);
    const int reach = pick(0, 1) == 0 ? 1 : far;
    return at_chunk(recipe, {pick(-reach, reach), pick(-reach, reach)});
}

TEST(Chunks, AreWholeAndMeetTheirNeighbours) {
    for_all(150, [] {
        const Recipe recipe = pick_world();
        const Result<Dungeon> map = generate(recipe, pick_seed());
        RC_ASSERT(static_cast<bool>(map));
        RC_ASSERT(chunk_fault(*map, recipe) == "");
        RC_ASSERT(check(*map).passed());
    });
}

TEST(Chunks, DoNotDependOnTheBudget) {
    for_all(20, [] {
        const Recipe recipe = pick_world();
        const Seed seed = pick_seed();
        Job job = *Job::begin(recipe, seed);
        while (job.step(pick(50, 500)) == Status::pending) continue;
        RC_ASSERT(job.take() == *generate(recipe, seed));
    });
}

TEST(Chunks, CostTheSameAtTheEndsOfTheWorld) {
    const auto work_at = [](int x, int y) {
        double work = 0;
        for (int seed = 0; seed < 20; ++seed) {
            Job job = *Job::begin(at_chunk(underworld(), {x, y}), seed);
            job.step(Job::unlimited);
            EXPECT_TRUE(job.take());
            work += static_cast<double>(job.work_done());
        }
        return work;
    };
    EXPECT_NEAR(work_at(INT32_MAX, INT32_MIN) / work_at(1, 0), 1, 0.25);
}

TEST(Chunks, ReportTheirOriginAndOpenings) {
    const Dungeon map = *generate(at_chunk(underworld(), {far, -3}), 1);
    const Chunk chunk = chunk_of(map).value();
    EXPECT_EQ(chunk.origin_x, 128'000'000'000);
    EXPECT_EQ(chunk.origin_y, -192);
    std::set<int> listed;
    for (const ChunkOpening& opening : chunk.openings) {
        const auto [x, y, w, h] = opening.tiles;
        for (int i = 0; i < w * h; ++i) listed.insert(index_of(map, {x + i % w, y + i / w}));
    }
    std::set<int> on_edge;
    for (const Point tile : walkable_tiles(map)) {
        if (!Rect{1, 1, 62, 62}.contains(tile)) on_edge.insert(index_of(map, tile));
    }
    EXPECT_EQ(listed, on_edge);
    EXPECT_FALSE(chunk_of(*generate(underworld(), 1)));
}

/// The share of tiles that pass `test` within two tiles of a seam, over that share elsewhere.
template <class Test>
double seam_ratio(const Dungeon& world, int side, Test test) {
    std::array<double, 2> tiles{};
    std::array<double, 2> passed{};
    for (int i = 0; i < world.width() * world.height(); ++i) {
        const Point tile{i % world.width(), i / world.width()};
        const int at_seam = (tile.x + 2) % side < 4 || (tile.y + 2) % side < 4 ? 1 : 0;
        ++tiles.at(at_seam);
        passed.at(at_seam) += test(tile) ? 1 : 0;
    }
    return passed[1] / tiles[1] / (passed[0] / tiles[0]);
}

TEST(Seams, HaveAsMuchFloorAndWaterAsElsewhere) {
    const Dungeon world = *generate_chunks(underworld(), 5, {-5, -5}, {4, 4});
    EXPECT_NEAR(seam_ratio(world, 64, [&](Point p) { return *world.tile(p) != Tile::wall; }), 1,
                0.1);
    const std::vector<std::int32_t> terrain = world.terrain_grid();
    for (const std::string name : {"deep water", "water", "grass"}) {
        const auto has_it = [&](Point p) {
            const int index = terrain[index_of(world, p)];
            return index != no_terrain && world.terrains()[index].name == name;
        };
        EXPECT_NEAR(seam_ratio(world, 64, has_it), 1, 0.2) << name;
    }
    EXPECT_EQ(plain_flood(world, world.entrance().value()).reached, walkable_tiles(world).size());
}

TEST(Seams, OfHallsAreTidyAndAtVariedPlaces) {
    for (const int width : {1, 2, 3}) {
        const Recipe recipe{40, 32, Halls{.corridor_width = width}};
        const Dungeon world = *generate_chunks(recipe, width, {-2, -2}, {2, 2});
        EXPECT_EQ(untidy(world, width), "");
        std::set<int> places;
        for (const Point tile : walkable_tiles(world)) {
            if (tile.y % 32 == 0) places.insert(tile.x % 40);
        }
        EXPECT_GE(places.size(), 15U);
    }
}

TEST(JoinedChunks, KeepEveryPartInAnyOrder) {
    const Recipe recipe{36, 30, Halls{.door_width = 2}, {Doors{}, Furnish{}, Populate{}}};
    std::vector<Dungeon> chunks;
    std::size_t parts = 0;
    const auto parts_of = [](const Dungeon& map) {
        return map.rooms().size() + map.doors().size() + map.props().size() + map.markers().size();
    };
    for (const Point position : {Point{0, 0}, {-1, 1}, {0, 1}, {-1, 0}}) {
        chunks.push_back(*generate(at_chunk(recipe, position), 3));
        parts += parts_of(chunks.back());
    }
    const Dungeon world = *join_chunks(chunks);
    EXPECT_EQ(world, *generate_chunks(recipe, 3, {-1, 0}, {0, 1}));
    EXPECT_EQ(parts_of(world), parts);
    EXPECT_EQ(world.entrance(), chunks[0].entrance().value() + (Point{36, 0}));

    chunks.pop_back();
    EXPECT_THAT(join_chunks(chunks).error().message, HasSubstr("do not fill a rectangle"));
    chunks.push_back(*generate(at_chunk(recipe, {-1, 0}), 4));
    EXPECT_THAT(join_chunks(chunks).error().message, HasSubstr("another recipe or seed"));
    EXPECT_THAT(generate_chunks(recipe, 3, {-far, 0}, {far, 0}).error().message,
                HasSubstr("the limit is"));
}

TEST(Chunks, AreRefusedWhereTheyMakeNoSense) {
    const auto refusal = [](const Recipe& recipe) {
        const Result<void> ok = validate(at_chunk(recipe, {1, 1}));
        return ok ? "" : ok.error().message;
    };
    EXPECT_THAT(refusal({.layout = Rooms{}}), HasSubstr("use caves, halls or maze"));
    EXPECT_THAT(refusal({.layout = Cycles{}}), HasSubstr("use caves, halls or maze"));
    EXPECT_THAT(refusal({.layout = Halls{}, .passes = {Locks{}}}), HasSubstr("no exit to lock"));
    EXPECT_THAT(refusal({.layout = Halls{}, .passes = {Stock{}}}), HasSubstr("story"));
    EXPECT_THAT(refusal({.layout = Maze{}, .require = {"path_length>9"}}), HasSubstr("no exit"));
    EXPECT_THAT(refusal({.width = 15, .layout = Maze{}}), HasSubstr("the sides of a chunk"));
    EXPECT_THAT(refusal(*io::preset_recipe("adventure")), HasSubstr("leave out floors"));
}

}  // namespace
}  // namespace undercroft::test
