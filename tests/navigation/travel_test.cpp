#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <climits>
#include <random>
#include <set>

#include "analysis/drawn.hpp"
#include "analysis/random_puzzle.hpp"
#include "analysis/rules.hpp"
#include "support/allocations.hpp"
#include "undercroft/check.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::array<Point, 8> steps{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

template <class T>
std::vector<T> listed(std::span<const T> values) {
    return {values.begin(), values.end()};
}

void take_keys(Navigator& play, Point tile) {
    const TileInfo info = *play.at(tile);
    for (const int index : info.markers) {
        const Marker& marker = play.dungeon().markers()[index];
        if (marker.kind == key_kind) {
            ASSERT_TRUE(play.add_key(marker.tag));
        }
    }
}

int price_of(const Dungeon& map, Point tile) {
    const int terrain = *map.terrain_at(tile);
    return terrain == no_terrain ? 1 : map.terrains()[terrain].cost;
}

/// Bellman and Ford, over single steps: each tile's cost to a goal.
std::map<int, int> relaxed(Navigator& play, const std::vector<Point>& goals, Travel travel) {
    const Dungeon& map = play.dungeon();
    std::map<int, int> costs;
    for (const Point goal : goals) costs[index_of(map, goal)] = 0;
    for (bool changed = true; std::exchange(changed, false);) {
        for (const auto& [index, cost] : std::map(costs)) {
            const Point to{index % map.width(), index / map.width()};
            const bool was_blocked = play.at(to)->blocked;
            if (cost == 0) static_cast<void>(play.set_blocked(to, false));
            for (const Point step : steps) {
                const int through = cost + price_of(map, to);
                if (!map.tile(to - step) || !*play.can_step(to - step, to, travel)) continue;
                if (through > travel.max_cost) continue;
                int& known = costs.try_emplace(index_of(map, to - step), INT_MAX).first->second;
                changed = changed || through < known;
                known = std::min(known, through);
            }
            static_cast<void>(play.set_blocked(to, was_blocked));
        }
    }
    return costs;
}

TEST(Travel, StepsFollowTheRulesOfPlay) {
    int allowed = 0;
    for (unsigned seed = 0; seed < 600; ++seed) {
        PuzzleMaker maker(seed);
        const Dungeon map = seed % 2 == 0 ? maker.noise() : maker.rooms();
        const Board rules(map);
        Navigator play(map);
        for (const Door& door : map.doors()) {
            DoorState state = play.at(door.position)->door_state;
            state.hidden = false;
            ASSERT_TRUE(play.set_door(door.position, state));
        }
        Point here = *map.entrance();
        Board::Past past = rules.start();
        std::set<int> visited{index_of(map, here)};
        take_keys(play, here);
        std::mt19937 random(seed);
        for (int turn = 0; turn < 120; ++turn) {
            const Point step = steps[random() % 4];
            const std::optional<Board::Past> next = rules.step(here, step, past);
            ASSERT_EQ(*play.step(here, here + step), next.has_value()) << seed << " " << turn;
            if (!next) continue;
            ++allowed;
            past = *next;
            here = here + step;
            if (visited.insert(index_of(map, here)).second) take_keys(play, here);
        }
    }
    EXPECT_GT(allowed, 10'000);
}

/// A puzzle whose floor has mud and water too.
Dungeon costly_puzzle(unsigned seed, std::mt19937& random) {
    DungeonParts parts =
        (seed % 3 == 0 ? PuzzleMaker(seed).noise() : PuzzleMaker(seed).rooms()).parts();
    parts.terrains[0].cost = 3;
    parts.terrains.push_back({.name = "mud", .cost = 2});
    parts.terrains.push_back({.name = "water", .cost = seed % 5 == 0 ? max_terrain_cost : 6});
    for (std::size_t i = 0; i < parts.tiles.size(); ++i) {
        if (parts.tiles[i] == Tile::wall && seed % 3 == 1) parts.tiles[i] = Tile::floor;
        if (parts.tiles[i] == Tile::floor && random() % 3 == 0)
            parts.terrain_grid[i] = 3 + static_cast<int>(random() % 2);
    }
    return *Dungeon::from_parts(parts);
}

void expect_cheapest_path(Navigator& play, Point from, Point to, Travel travel,
                          std::optional<int> cost) {
    const TileCosts path = *play.find_path(from, to, travel);
    ASSERT_EQ(path.tiles.empty(), !cost);
    if (!cost) return;
    ASSERT_EQ(path.tiles.front(), from);
    ASSERT_EQ(path.tiles.back(), to);
    ASSERT_EQ(path.costs.back(), *cost);
    for (std::size_t i = 1; i < path.tiles.size(); ++i) {
        ASSERT_EQ(path.costs[i], path.costs[i - 1] + price_of(play.dungeon(), path.tiles[i]));
        ASSERT_TRUE(*play.can_step(path.tiles[i - 1], path.tiles[i], travel) ||
                    (path.tiles[i] == to && play.at(to)->blocked));
    }
}

TEST(Travel, FieldsAndPathsAreTheCheapest) {
    std::size_t reached = 0;
    for (unsigned seed = 0; seed < 400; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const Dungeon map = costly_puzzle(seed, random);
        Navigator play(map);
        std::vector<Point> floor;
        for (int i = 0; i < map.width() * map.height(); ++i) {
            if (map.tiles()[i] == Tile::floor) floor.push_back({i % map.width(), i / map.width()});
        }
        if (floor.empty()) continue;
        for (const char* tag : {"red", "green", "blue", "small"})
            ASSERT_TRUE(play.add_key(tag, random() % 3 != 0));
        for (const Point tile : floor) ASSERT_TRUE(play.set_blocked(tile, random() % 12 == 0));
        const Travel travel{random() % 2 == 0, random() % 5 != 0, random() % 5 != 0,
                            random() % 4 == 0 ? 9 : max_travel_cost};
        std::vector<Point> goals(1 + seed % 2 * 2);
        for (Point& goal : goals) goal = floor[random() % floor.size()];

        const std::map<int, int> expected = relaxed(play, goals, travel);
        const TileCosts field = *play.distance_field(goals, travel);
        ASSERT_EQ(field.tiles.size(), expected.size());
        reached += expected.size();
        for (std::size_t i = 0; i < field.tiles.size(); ++i) {
            const Point tile = field.tiles[i];
            ASSERT_EQ(field.costs[i], expected.at(index_of(map, tile)));
            ASSERT_EQ(play.distance(tile), field.costs[i]);
            const std::optional<Point> next = play.next_step(tile);
            ASSERT_EQ(next ? *play.distance(*next) + price_of(map, *next) : 0, field.costs[i]);
        }
        for (std::size_t i = 0; goals.size() == 1 && i < floor.size(); ++i)
            expect_cheapest_path(play, floor[i], goals[0], travel, play.distance(floor[i]));
    }
    EXPECT_GT(reached, 4'000U);
}

TEST(Travel, EveryPresetsWalkthroughCanBeWalked) {
    for (const io::Preset& preset : io::presets()) {
        const Dungeon map = *generate(*io::preset_recipe(preset.name), 5);
        const std::vector<Point> route = check(map).walkthrough.value().route;
        Navigator play(map);
        std::set<int> visited;
        for (std::size_t i = 0; i < route.size(); ++i) {
            ASSERT_TRUE(i == 0 || *play.step(route[i - 1], route[i])) << preset.name << " " << i;
            if (visited.insert(index_of(map, route[i])).second) take_keys(play, route[i]);
        }
    }
}

TEST(Travel, ASecretDoorIsWallUntilItIsFound) {
    Navigator play(corridor(".?."));
    EXPECT_TRUE(play.find_path({0, 0}, {2, 0})->tiles.empty());
    ASSERT_TRUE(play.set_door({1, 0}, {}));
    EXPECT_THAT(listed(play.find_path({0, 0}, {2, 0})->costs), ElementsAre(0, 1, 2));
    EXPECT_TRUE(play.find_path({0, 0}, {2, 0}, {.opens_doors = false})->tiles.empty());
    ASSERT_TRUE(play.set_door({1, 0}, {.locked = true}));
    EXPECT_FALSE(*play.step({0, 0}, {1, 0}));
}

TEST(Travel, MonstersDoNotUseThePlayersKeys) {
    for (const char* row : {".B.", ".~."}) {
        Navigator play(corridor(row));
        ASSERT_TRUE(play.add_key("blue"));
        EXPECT_TRUE(*play.can_step({0, 0}, {1, 0})) << row;
        EXPECT_FALSE(*play.can_step({0, 0}, {1, 0}, {.uses_keys = false})) << row;
        ASSERT_TRUE(play.add_key("blue", -1));
        EXPECT_FALSE(*play.can_step({0, 0}, {1, 0})) << row;
    }
}

TEST(Travel, DiagonalsCutNoCornerAndPassNoDoor) {
    const Travel diagonal{.diagonal = true};
    const auto crosses = [&](const Rows& rows) {
        return *Navigator(drawn(rows)).can_step({0, 0}, {1, 1}, diagonal);
    };
    EXPECT_TRUE(crosses({"..", ".."}));
    for (const Rows& rows :
         {Rows{".#", ".."}, {"..", "O."}, {".+", ".."}, {"+.", ".."}, {"..", ".+"}}) {
        EXPECT_FALSE(crosses(rows)) << rows[0] << rows[1];
    }
    Navigator open(drawn(Rows(5, ".......")));
    EXPECT_FALSE(*open.can_step({0, 0}, {1, 1}));
    const TileCosts path = *open.find_path({0, 2}, {6, 2}, diagonal);
    EXPECT_EQ(std::ranges::count(path.tiles, 2, &Point::y), 7);
}

TEST(Travel, MistakesAreNamed) {
    Navigator play(corridor(".+."));
    EXPECT_EQ(play.find_path({0, 0}, {3, 0}).error().message, "to.x: 3 is outside 0..2");
    EXPECT_EQ(play.find_path({0, 0}, {2, 0}, {.max_cost = -1}).error().path, "max_cost");
    EXPECT_EQ(play.field_of_view({0, 0}, -1).error().path, "radius");
    EXPECT_THAT(play.set_door({0, 0}, {}).error().message, HasSubstr("no door at (0, 0)"));
    EXPECT_EQ(play.set_door({1, 0}, {.open = true, .locked = true}).error().path, "state");
    EXPECT_EQ(play.add_key("red", -1).error().path, "count");
    EXPECT_EQ(play.add_key("").error().path, "tag");
    EXPECT_FALSE(*play.can_step({0, 0}, {INT_MIN, INT_MAX}));
    EXPECT_FALSE(play.distance({INT_MAX, 0}) || play.is_visible({-1, 0}));
}

TEST(Contents, AreThoseOfTheDungeon) {
    const Dungeon map = *generate(*io::preset_recipe("forge"), 2);
    Navigator play(map);
    std::size_t markers = 0;
    std::size_t doors = 0;
    for (int i = 0; i < map.width() * map.height(); ++i) {
        const Point tile{i % map.width(), i / map.width()};
        const TileInfo info = *play.at(tile);
        ASSERT_EQ(info.tile, *map.tile(tile));
        ASSERT_EQ(info.room, *map.room_at(tile));
        ASSERT_EQ(info.terrain, *map.terrain_at(tile));
        const auto covers = [tile](const Prop& prop) { return prop.bounds.contains(tile); };
        ASSERT_EQ(info.prop.has_value(), std::ranges::any_of(map.props(), covers));
        ASSERT_TRUE(!info.prop || covers(map.props()[*info.prop]));
        ASSERT_TRUE(!info.door || map.doors()[*info.door].position == tile);
        for (const int marker : info.markers) ASSERT_EQ(map.markers()[marker].position, tile);
        markers += info.markers.size();
        doors += info.door ? 1 : 0;
    }
    EXPECT_EQ(markers, map.markers().size());
    EXPECT_EQ(doors, map.doors().size());
}

TEST(Queries, AllocateOnlyOnTheirFirstCall) {
    for (const char* preset : {"flooded", "catacombs", "labyrinth"}) {
        const Dungeon map = *generate(*io::preset_recipe(preset), 1);
        Navigator play(map);
        const auto ask = [&](Point from, Point to, Travel travel, int radius) {
            return play.find_path(from, to, travel) && play.distance_field({&to, 1}, travel) &&
                   play.field_of_view(from, radius) && play.line_of_sight(from, to) &&
                   play.at(from) && play.step(from, from + Point{1, 0}) &&
                   play.set_blocked(to, false);
        };
        ASSERT_TRUE(ask({0, 0}, {0, 0}, {.max_cost = 0}, 0));
        const std::size_t before = bytes_allocated;
        bool ok = true;
        for (int i = 0; i < map.width() * map.height(); i += 7) {
            ok = ok && ask({i % map.width(), i / map.width()}, *map.exit(), {i % 2 == 0},
                           max_sight_radius);
        }
        EXPECT_EQ(bytes_allocated, before) << preset;
        EXPECT_TRUE(ok);
    }
}

}  // namespace
}  // namespace undercroft::test
