#include <gmock/gmock.h>

#include "pipeline/diagnostics.hpp"
#include "remake/judge.hpp"
#include "support/property.hpp"
#include "support/tidy.hpp"
#include "undercroft/adventure.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::test::rerolls {

using testing::HasSubstr;

Dungeon preset_map(std::string_view name, Seed seed) {
    return *generate(*io::preset_recipe(name), seed);
}

std::string json_of(const Dungeon& map) { return io::export_map(map, "json")->front().bytes; }

Selection any_part(const Dungeon& map) {
    const auto draw = [](int low, int high) { return pick(low, high); };
    return random_part(map, draw);
}

/// Also fails if there is no map.
std::string fault_of(const Dungeon& before, const Result<Dungeon>& after, const Selection& part) {
    if (!after) return after.error().message;
    int dug = 0;
    const std::string fault = reroll_fault(before, *after, part, dug);
    return fault.empty() ? "" : fault + sketch(before) + sketch(*after);
}

int count_markers(const Dungeon& map, std::string_view tag) {
    return static_cast<int>(std::ranges::count(map.markers(), tag, &Marker::tag));
}

TEST(Reroll, KeepsTheRestAndThePuzzleOfEveryPreset) {
    for (const io::Preset& preset : io::presets()) {
        const Dungeon before = preset_map(preset.name, 3);
        const Rect west{0, 0, before.width() * 3 / 5, before.height()};
        const Selection part{.area = west};
        const Result<Dungeon> after = reroll(before, part, 1);
        ASSERT_EQ(fault_of(before, after, part), "") << preset.name;
        EXPECT_FALSE(std::ranges::equal(before.tiles(), after->tiles())) << preset.name;
    }
}

TEST(Reroll, IsTidyAndStaysWithinItsPartAtAnyWidth) {
    for_all(24, [] {
        const Halls halls{.density = pick(2, 10) / 10.0,
                          .max_room_size = 9,
                          .corridor_width = pick(1, 3),
                          .door_width = pick(1, 2)};
        const Recipe recipe{.width = 56,
                            .height = 40,
                            .layout = halls,
                            .passes = {Shortcuts{}, Doors{},
                                       Locks{2, pick(0, 1) == 0 ? Keys::unique : Keys::small}}};
        const Dungeon before = *generate(recipe, pick_seed());
        const Selection part = any_part(before);
        const Result<Dungeon> after = reroll(before, part, pick_seed());
        const bool is_refused = !after && after.error().code == ErrorCode::bad_input;
        RC_PRE(!is_refused);
        RC_ASSERT(fault_of(before, after, part) == "");
        RC_ASSERT(untidy(*after, halls.corridor_width, halls.door_width) == "");
    });
}

TEST(Reroll, PassagesSideBySideDoNotMergeIntoAHall) {
    const Dungeon temple = preset_map("temple", 6821961710188509026);
    EXPECT_EQ(untidy(*reroll(temple, {.rooms = {13}, .keep = true}, 886863), 3), "");
    // Here the passages cross an old room's floor.
    const Dungeon other = preset_map("temple", -2354968520080407836);
    EXPECT_EQ(untidy(*reroll(other, {.area = {17, 29, 65, 33}}, 460431), 3), "");
}

TEST(Reroll, LeavesNoNubsOfACorridorBetweenItsPieces) {
    const Recipe temple = *io::preset_recipe("temple");
    const Dungeon before = *generate(temple, -4596405529179281113);
    for (Seed seed = 0; seed < 12; ++seed)
        EXPECT_EQ(untidy(*reroll(before, {.rooms = {0, 1}}, seed), 3), "") << seed;
}

TEST(Reroll, KeepsThePuzzleWhenADrawingHasChangedUnderItsName) {
    const auto halls_with = [](const std::string& middle) {
        return Halls{
            .prefabs = {{.name = "cell",
                         .rows = {"....#..", middle, "....#.."},
                         .count = 2,
                         .legend = {{.symbol = "r", .kind = "key", .tag = "brass"},
                                    {.symbol = "R", .key = "brass"},
                                    {.symbol = "~", .terrain = {"lava", true, 1, "brass"}}}}}};
    };
    const std::array<std::string, 5> rows{"....+..", ".r..+..", ".rr.+..", ".r..R..", ".r..~.."};
    const Selection part{.area = {1, 1, 46, 30}};
    for (const std::string& was : std::span(rows).first(3)) {
        const Dungeon before = *generate({48, 32, halls_with(was)}, 1);
        for (const std::string& is : rows) {
            const Result<Dungeon> after = reroll(before, part, 1, halls_with(is));
            ASSERT_EQ(fault_of(before, after, part), "") << was << " to " << is;
            if (is != was) continue;
            EXPECT_EQ(std::ranges::count(after->rooms(), "cell", &Room::name), 2) << was;
        }
    }
}

TEST(Reroll, PutsAnyLayoutIntoAnyOther) {
    const std::array<Layout, 5> layouts{Halls{}, Rooms{}, Caves{}, Maze{}, Classic{}};
    const Selection part{.area = {12, 6, 26, 22}};
    for (const Layout& base : layouts) {
        const Dungeon before =
            *generate({.width = 49, .height = 35, .layout = base, .passes = {Locks{1}}}, 4);
        for (const Layout& style : layouts) {
            EXPECT_EQ(fault_of(before, reroll(before, part, 2, style), part), "")
                << kind_name(style) << " in " << kind_name(base);
        }
    }
}

TEST(Reroll, LeavesAPerfectMazePerfect) {
    const Dungeon before =
        *generate({.width = 41, .height = 31, .layout = Maze{}, .passes = {Locks{2}}}, 1);
    for (Seed seed = 0; seed < 4; ++seed) {
        const Dungeon after =
            *reroll(before, {.area = {8, 5, 24, 20}, .keep = seed % 2 == 1}, seed);
        // A connected maze with no loop has one passage fewer than cells.
        EXPECT_EQ(walkable_tiles(after).size(), 2U * 20 * 15 - 1) << sketch(after);
    }
}

TEST(Reroll, JoinsAMapThatWasSplit) {
    const Dungeon before =
        *generate({.width = 50, .height = 30, .layout = ClassicRooms{.connect_all = false}}, 1);
    ASSERT_FALSE(check(before).passed());
    const Selection part{.rooms = {2}};
    EXPECT_EQ(fault_of(before, reroll(before, part, 1), part), "");
}

TEST(Reroll, KeepsWhatTheRecipeCounts) {
    const Dungeon before = preset_map("crypt", 5);
    const Dungeon after = *reroll(before, {.rooms = {4}, .keep = true}, 9);
    EXPECT_EQ(count_markers(after, "gold"), count_markers(before, "gold"));
    EXPECT_EQ(std::ranges::count(after.rooms(), "throne", &Room::name), 1);
    EXPECT_EQ(after.rooms()[*after.room_at(after.exit().value())].name, "throne");
    EXPECT_EQ(after.rooms()[4], before.rooms()[4]);

    const Dungeon fort = preset_map("stronghold", 1);
    const Dungeon rebuilt = *reroll(fort, {.rooms = {0}, .keep = true}, 1);
    for (std::size_t i = 0; i < fort.rooms().size(); ++i)
        EXPECT_EQ(rebuilt.rooms()[i].node, fort.rooms()[i].node);
    EXPECT_EQ(count_markers(rebuilt, "merchant"), 1);
}

TEST(Reroll, CarriesTheMarkersOfAMapWithNoRecipe) {
    DungeonParts parts = preset_map("keep", 2).parts();
    parts.origin.reset();
    const Dungeon before = *Dungeon::from_parts(parts);
    const Selection part{.area = {0, 0, 40, 44}};
    const Result<Dungeon> after = reroll(before, part, 1);
    ASSERT_EQ(fault_of(before, after, part), "");
    EXPECT_EQ(count_markers(*after, "guard"), count_markers(before, "guard"));
    EXPECT_EQ(count_markers(*after, "chest"), 5);
}

TEST(Reroll, LeavesTheStairsOfAStackInPlace) {
    for (const char* name : {"crypt", "caverns", "labyrinth"}) {
        Recipe recipe = *io::preset_recipe(name);
        recipe.depth = 2;
        const Dungeon before = *generate(recipe, 6);
        const Selection part{.area = {0, 0, before.width(), before.height()}};
        EXPECT_EQ(fault_of(before, reroll(before, part, 1), part), "") << name;
    }
}

TEST(Reroll, LeavesAnAdventureWhole) {
    std::vector<Dungeon> floors = *generate_floors(*io::preset_recipe("adventure"), 4);
    for (Dungeon& floor : floors) {
        const Dungeon after = *reroll(floor, {.rooms = {1}, .keep = true}, 1);
        EXPECT_EQ(after.title(), floor.title());
        EXPECT_EQ(after.is_last_floor(), floor.is_last_floor());
        EXPECT_EQ(count_markers(after, "boss"), floor.is_last_floor() ? 1 : 0);
        for (const Room& room : after.rooms()) EXPECT_FALSE(room.notes.empty());
        floor = after;
    }
    EXPECT_TRUE(check_floors(floors).passed());
}

TEST(Reroll, IsTheSameForAnyBudgetAndNeverStutters) {
    const Recipe recipe = reroll_recipe(preset_map("forge", 1), {.area = {20, 10, 45, 35}});
    Job job = *Job::begin(recipe, 3);
    while (job.step(50) == Status::pending) ASSERT_LE(detail::Diagnostics::of(job).debt, 2048);
    EXPECT_EQ(job.take(), *generate(recipe, 3));
}

TEST(Reroll, IsMadeAgainFromItsFileAndNeverNests) {
    Dungeon map = preset_map("keep", 1);
    const std::size_t first_size = json_of(map).size();
    for (Seed seed = 0; seed < 4; ++seed) {
        const Selection part{.area = {seed % 2 == 0 ? 0 : 28, 0, 32, 44}};
        map = *reroll(map, part, seed, seed == 2 ? std::optional<Layout>(Caves{}) : std::nullopt);
        const std::string saved = json_of(map);
        const io::RecipeFile file = *io::read_recipe(saved);
        EXPECT_EQ(*generate(file.recipe, file.seed.value()), map);
        EXPECT_LT(saved.size(), 3 * first_size);
        map = *io::read_map(saved);
    }
    // The cave was for one reroll only.
    EXPECT_EQ(map.origin().value().recipe.layout, io::preset_recipe("keep")->layout);
}

TEST(Reroll, NamesWhatIsWrongWithThePart) {
    const Dungeon map = preset_map("crypt", 1);
    const auto message = [&map](Selection part) {
        return reroll(map, std::move(part), 1).error().message;
    };
    EXPECT_THAT(message({}), HasSubstr("give the area or the rooms"));
    EXPECT_THAT(message({.area = {1, 1, 9, 9}, .rooms = {1}}), HasSubstr("not both"));
    EXPECT_THAT(message({.area = {70, 1, 20, 9}}), HasSubstr("leaves the map, which is 80x50"));
    EXPECT_THAT(message({.rooms = {500}}), HasSubstr("reroll.rooms: 500 is outside"));
    EXPECT_THAT(message({.area = {0, 0, 80, 50}, .keep = true}), HasSubstr("nothing is left"));
    const Point middle = map.rooms()[0].center;
    EXPECT_THAT(message({.area = {middle.x, middle.y, 2, 2}}), HasSubstr("stays whole"));
    EXPECT_THAT(reroll(preset_map("caverns", 1), {.rooms = {0}}, 1).error().message,
                HasSubstr("has no rooms"));
}

}  // namespace undercroft::test::rerolls
