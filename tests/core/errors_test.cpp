#include <gtest/gtest.h>

#include <limits>

#include "undercroft/undercroft.hpp"

namespace undercroft::test {
namespace {

std::string refusal_of(const Recipe& recipe) {
    const Result<Job> job = Job::begin(recipe, 1);
    if (job) return "accepted";
    EXPECT_EQ(job.error().code, ErrorCode::bad_input);
    EXPECT_TRUE(job.error().message.starts_with(job.error().path + ": "));
    EXPECT_EQ(validate(recipe).error().message, job.error().message);
    EXPECT_EQ(generate(recipe, 1).error().message, job.error().message);
    return job.error().message;
}

TEST(Errors, NameTheSizeAndItsRange) {
    EXPECT_EQ(refusal_of({.width = 6}), "width: 6 is outside 7..8192");
    EXPECT_EQ(refusal_of({.height = 8193}), "height: 8193 is outside 7..8192");
    EXPECT_EQ(refusal_of({.width = -5, .layout = Halls{}}), "width: -5 is outside 15..8192");
    EXPECT_EQ(refusal_of({7, 8192}), "accepted");
    EXPECT_EQ(refusal_of({.depth = -1}), "depth: -1 is outside 0..1000000000");
}

TEST(Errors, NameTheOptionAndItsRange) {
    EXPECT_EQ(refusal_of({.layout = Caves{.density = 1.5}}), "layout.density: 1.5 is outside 0..1");
    EXPECT_EQ(refusal_of({.layout = Caves{.smoothing = -1}}),
              "layout.smoothing: -1 is outside 0..100");
    EXPECT_EQ(refusal_of({20, 9, Rooms{.min_room_size = 8}}),
              "layout.min_room_size: 8 is outside 2..7");
}

TEST(Errors, CoverValuesThatOnlyCppCanSpell) {
    using Limits = std::numeric_limits<double>;
    for (const double density : {Limits::quiet_NaN(), Limits::infinity(), -Limits::denorm_min()}) {
        EXPECT_TRUE(refusal_of({.layout = Rooms{density}}).starts_with("layout.density"));
    }
    EXPECT_TRUE(refusal_of({.layout = Caves{.tunnels = Tunnels{9}}}).starts_with("layout.tunnels"));
    EXPECT_TRUE(refusal_of({.layout = Maze{.version = 2}}).starts_with("layout.version"));
}

TEST(Errors, CoverPointsOffTheMap) {
    const Dungeon map = *generate({20, 10}, 1);
    EXPECT_EQ(*map.tile({19, 9}), Tile::wall);
    EXPECT_EQ(map.tile({20, 0}).error().message, "x: 20 is outside 0..19");
    EXPECT_EQ(map.room_at({0, -1}).error().message, "y: -1 is outside 0..9");
}

TEST(Seeds, AreIntegersOrHashedText) {
    EXPECT_EQ(*parse_seed("+007"), 7);
    EXPECT_EQ(*parse_seed("-9223372036854775808"), std::numeric_limits<Seed>::min());
    EXPECT_FALSE(parse_seed("9223372036854775808"));
    EXPECT_FALSE(parse_seed(""));
    // FNV's published values.
    EXPECT_EQ(*parse_seed("a"), static_cast<Seed>(0xaf63dc4c8601ec8c));
    EXPECT_EQ(*parse_seed("foobar"), static_cast<Seed>(0x85944171f73967e8));
}

}  // namespace
}  // namespace undercroft::test
