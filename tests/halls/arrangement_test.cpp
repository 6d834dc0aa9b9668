// Room counts, wide doors, symmetry and stairs.

#include <map>

#include "halls/drawings.hpp"

namespace undercroft::test {
namespace {

const Prefab wide_lair{
    .name = "lair", .rows = {"#######", "#.....#", "#.....#", "##+++##"}, .role = "boss"};

Rect span_of_floor(const Dungeon& map) {
    Point low{map.width(), map.height()};
    Point high;
    for (const Point tile : walkable_tiles(map)) {
        low = {std::min(low.x, tile.x), std::min(low.y, tile.y)};
        high = {std::max(high.x, tile.x), std::max(high.y, tile.y)};
    }
    return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

TEST(Arrangement, EveryOptionWorksWithEveryOther) {
    for_all(150, [] {
        Halls halls = pick_halls();
        halls.max_room_size = pick(7, 13);
        halls.door_width = pick(1, 3);
        halls.symmetry = pick(0, 2) / 2.0;
        halls.stairs = static_cast<StairPlacement>(pick(0, 3));
        if (pick(0, 1) == 1) halls.min_rooms = pick(2, 6);
        if (pick(0, 1) == 1) halls.max_rooms = halls.min_rooms.value_or(2) + pick(0, 8);
        halls.prefabs = {wide_lair, {.name = "cell", .rows = Rows(3, "...."), .count = 0}};
        halls.prefabs[0].count = pick(0, 1);
        halls.drawn_share = pick(0, 2) / 2.0;
        Recipe recipe{.width = pick(50, 70), .height = pick(45, 60), .layout = halls};
        if (pick(0, 2) == 0) recipe.depth = pick(0, 9);
        if (pick(0, 1) == 1) recipe.passes = {Doors{}};
        const Result<Dungeon> map = generate(recipe, pick_seed());
        RC_ASSERT((map ? "" : map.error().message) == "");
        RC_ASSERT(broken_promise(*map) + untidy(*map, halls.corridor_width, halls.door_width) ==
                  "");
        RC_ASSERT(std::ssize(map->rooms()) >= halls.min_rooms.value_or(2));
        RC_ASSERT(std::ssize(map->rooms()) <= halls.max_rooms.value_or(1000));
    });
}

TEST(RoomCount, CoversItsRangeAndStaysTogether) {
    std::set<std::size_t> counts;
    for (Seed seed = 0; seed < 20; ++seed) {
        Halls halls{.min_rooms = 6, .max_rooms = 8};
        if (seed % 2 == 1) halls.prefabs = {wide_lair};
        const Dungeon map = made({.width = 160, .height = 160, .layout = halls}, seed);
        counts.insert(map.rooms().size());
        EXPECT_LT(std::max(span_of_floor(map).w, span_of_floor(map).h), 70) << sketch(map);
    }
    EXPECT_EQ(counts, (std::set<std::size_t>{6, 7, 8}));
}

TEST(RoomCount, ShrinksRoomsToMeetTheFewest) {
    for (Seed seed = 0; seed < 10; ++seed) {
        EXPECT_GE(made({.layout = Halls{.min_rooms = 45}}, seed).rooms().size(), 45U);
    }
}

TEST(RoomCount, TooManyAreRefusedWithASizeThatWorks) {
    for (const int rooms : {14, 60}) {
        Recipe recipe{.width = 17, .height = 17, .layout = Halls{.min_rooms = rooms}};
        const Error error = generate(recipe, 1).error();
        EXPECT_EQ(error.path, "layout.min_rooms");
        const std::size_t size = error.message.rfind("size ");
        std::istringstream words(error.message.substr(size + 5));
        char by = 0;
        ASSERT_TRUE(words >> recipe.width >> by >> recipe.height) << error.message;
        EXPECT_GE(std::ssize(made(recipe, 1).rooms()), rooms);
    }
    EXPECT_EQ(validate({.layout = Halls{.min_rooms = 5, .max_rooms = 4}}).error().path,
              "layout.max_rooms");
}

TEST(WideDoors, AreOneDoorToThePasses) {
    for (Seed seed = 0; seed < 12; ++seed) {
        const int width = 2 + static_cast<int>(seed % 2);
        const Dungeon map = made({.layout = Halls{.prefabs = {wide_lair}, .door_width = width},
                                  .passes = {Shortcuts{}, Doors{}, Locks{.count = 2}}},
                                 seed);
        ASSERT_EQ(unplayable(map) + untidy(map, 1, width), "");
        std::map<int, int> tiles;
        for (const Door& door : map.doors()) ++tiles[door.group.value()];
        ASSERT_GE(tiles.size(), 2U);
        for (const auto& [group, count] : tiles) EXPECT_EQ(count, width);
    }
}

TEST(WideDoors, NeedOpeningsAndRoomsAsWide) {
    const Prefab narrow{.rows = {"##+##", "#...#", "#####"}};
    EXPECT_THAT(refusal_of({.layout = Halls{.prefabs = {narrow}, .door_width = 2}}),
                testing::HasSubstr("line 1, column 3: no opening is as wide as door_width"));
    EXPECT_EQ(validate({.layout = Halls{.max_room_size = 4, .door_width = 3}}).error().path,
              "layout.door_width");
}

struct Balance {
    double twins = 0;     // Of rooms: those in line with another of their size.
    double doorways = 0;  // Those at the middle of their wall.
};

Balance balance_at(double symmetry) {
    Balance sum;
    int rooms = 0;
    int doorways = 0;
    for (Seed seed = 0; seed < 30; ++seed) {
        const Dungeon map =
            made({.width = 48, .height = 36, .layout = Halls{.symmetry = symmetry}}, seed);
        for (const Room& room : map.rooms()) {
            const Rect a = room.bounds;
            const auto is_twin = [a](const Room& other) {
                const Rect b = other.bounds;
                return a != b && a.w == b.w && a.h == b.h && (a.x == b.x || a.y == b.y);
            };
            ++rooms;
            sum.twins += std::any_of(map.rooms().begin(), map.rooms().end(), is_twin) ? 1 : 0;
            const auto count = [&](Point tile, int offset, int side) {
                if (!walkable(map, tile)) return;
                ++doorways;
                sum.doorways += 2 * offset + 1 == side ? 1 : 0;
            };
            for (int x = 0; x < a.w; ++x) {
                for (const int y : {a.y - 1, a.bottom()}) count({a.x + x, y}, x, a.w);
            }
            for (int y = 0; y < a.h; ++y) {
                for (const int x : {a.x - 1, a.right()}) count({x, a.y + y}, y, a.h);
            }
        }
    }
    return {sum.twins / rooms, sum.doorways / doorways};
}

TEST(Symmetry, GivesTwinsAndCentredDoorways) {
    const Balance none = balance_at(0);
    const Balance half = balance_at(0.5);
    const Balance full = balance_at(1);
    EXPECT_GE(full.twins, 0.55);
    EXPECT_GE(full.doorways, 0.65);
    EXPECT_TRUE(none.twins < half.twins && half.twins < full.twins);
    EXPECT_TRUE(none.doorways < half.doorways && half.doorways < full.doorways);
}

TEST(StairPlacement, PutsBothEndsWhereAsked) {
    for (Seed seed = 0; seed < 24; ++seed) {
        Recipe recipe{.width = 50, .height = 40, .layout = Halls{.stairs = StairPlacement::center}};
        if (seed % 2 == 1) recipe.depth = 1;
        const Dungeon centred = made(recipe, seed);
        for (const Point end : {*centred.entrance(), *centred.exit()}) {
            EXPECT_EQ(centred.rooms()[*centred.room_at(end)].center, end);
        }
        recipe.layout = Halls{.stairs = StairPlacement::wall};
        const Dungeon walled = made(recipe, seed);
        for (const Point end : {*walled.entrance(), *walled.exit()}) {
            const Rect box = walled.rooms()[*walled.room_at(end)].bounds;
            EXPECT_TRUE(end.x == box.center().x || end.y == box.center().y);
            const auto is_outer_wall = [&](Point step) {
                return !box.contains(end + step) && !walkable(walled, end + step);
            };
            EXPECT_EQ(std::ranges::count_if(north_east_south_west, is_outer_wall), 1)
                << sketch(walled);
        }
    }
}

TEST(StairPlacement, LeadsInFromTheEdge) {
    Recipe recipe{.width = 50, .height = 40, .layout = Halls{.stairs = StairPlacement::edge}};
    recipe.passes = {Shortcuts{}, Doors{}, Locks{.count = 1}};
    for (Seed seed = 0; seed < 12; ++seed) {
        const Dungeon map = made(recipe, seed);
        const Point at = *map.entrance();
        EXPECT_EQ(std::min({at.x, at.y, 49 - at.x, 39 - at.y}), 1);
        EXPECT_EQ(map.rooms()[0].role, "start");
        EXPECT_EQ(unplayable(map) + untidy(map, 1), "");
    }
    recipe.depth = 1;
    const Dungeon below = made(recipe, 1);
    EXPECT_EQ(below.entrance(), below.rooms()[0].center);
}

}  // namespace
}  // namespace undercroft::test
