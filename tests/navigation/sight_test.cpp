#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "analysis/drawn.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::test {
namespace {

Dungeon pillars(unsigned seed) {
    std::mt19937 random(seed);
    Rows rows(1 + random() % 12, std::string(1 + random() % 14, '.'));
    const auto share = random() % 40;
    for (std::string& row : rows) {
        for (char& tile : row) tile = random() % 100 < share ? "##+O"[random() % 4] : '.';
    }
    return drawn(rows);
}

/// The line between the centres, or one a hair to its side, misses every opaque tile. A tile is as
/// wide as itself where the line crosses its middle.
bool ray_is_clear(const Dungeon& map, Point from, Point to) {
    const Point span = to - from;
    const int length = std::max(std::abs(span.x), std::abs(span.y));
    const auto is_clear = [&](double hair) {
        for (int step = 1; step < length; ++step) {
            const auto along = [&](int delta) {
                return static_cast<int>(std::lround(1.0 * delta * step / length + hair));
            };
            if (blocks_sight(*map.tile(from + Point{along(span.x), along(span.y)}))) return false;
        }
        return true;
    };
    return is_clear(1e-6) || is_clear(-1e-6);
}

TEST(Sight, IsMutualAndAgreesWithRays) {
    int hidden = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        const Dungeon map = pillars(seed);
        Navigator play(map);
        const int area = map.width() * map.height();
        const auto tile = [&](int i) { return Point{i % map.width(), i / map.width()}; };
        for (int i = 0; i < area; ++i) {
            const std::size_t listed = play.field_of_view(tile(i))->size();
            std::size_t seen = 0;
            for (int j = 0; j < area; ++j) {
                const bool sees = play.is_visible(tile(j));
                seen += sees ? 1 : 0;
                hidden += sees ? 0 : 1;
                const bool has_ray = ray_is_clear(map, tile(i), tile(j));
                // A wall is also seen if only its edge is.
                ASSERT_TRUE(sees == has_ray || (sees && blocks_sight(map.tiles()[j])))
                    << seed << " " << i << " " << j;
                ASSERT_EQ(has_ray, ray_is_clear(map, tile(j), tile(i)));
                ASSERT_EQ(*play.line_of_sight(tile(i), tile(j)), sees)
                    << seed << " " << i << " " << j;
            }
            ASSERT_EQ(listed, seen);
        }
    }
    EXPECT_GT(hidden, 10'000);
}

TEST(Sight, ShowsAllOfARoomsWallsWithinARoundRadius) {
    Rows rows(9, "#" + std::string(19, '.') + "#");
    rows.front() = rows.back() = std::string(21, '#');
    Navigator play(drawn(rows));
    EXPECT_EQ(play.field_of_view({1, 1})->size(), 9U * 21);
    EXPECT_EQ(play.field_of_view({10, 4}, 0)->size(), 1U);
    EXPECT_EQ(play.field_of_view({10, 4}, 1)->size(), 9U);
    EXPECT_EQ(play.field_of_view({10, 4}, 2)->size(), 21U);
}

TEST(Sight, PassesAWideDoorOnceAnyTileOfItIsOpened) {
    Navigator play(drawn_wide({".+.", ".+."}));
    EXPECT_FALSE(*play.line_of_sight({0, 1}, {2, 1}));
    ASSERT_TRUE(*play.step({0, 0}, {1, 0}));
    EXPECT_TRUE(*play.line_of_sight({0, 1}, {2, 1}));
}

TEST(Sight, ReachesAcrossTheWidestMap) {
    Navigator play(drawn(Rows(3, std::string(max_side, '.'))));
    EXPECT_EQ(play.field_of_view({0, 0})->size(), 3U * max_side);
    EXPECT_TRUE(*play.line_of_sight({max_side - 1, 2}, {0, 0}));
}

}  // namespace
}  // namespace undercroft::test
