#include <gmock/gmock.h>

#include <map>
#include <regex>
#include <set>

#include "adventures/judge.hpp"
#include "support/oracle.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::test::stocking {
namespace {

using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// About sixty rooms.
Recipe stocked(Stock stock) { return {.width = 100, .height = 70, .passes = {std::move(stock)}}; }

Recipe all_monsters(std::vector<StockEntry> table) {
    return stocked({std::move(table), 1, 0, 0, 0});
}

std::vector<std::string> room_texts(const Dungeon& map, std::string_view kind) {
    std::vector<std::string> texts;
    for (const Room& room : map.rooms()) {
        if (std::string text = text_of(room.notes, kind); !text.empty()) texts.push_back(text);
    }
    return texts;
}

const std::vector<std::vector<Dungeon>>& ten_adventures() {
    static const std::vector<std::vector<Dungeon>> all = [] {
        std::vector<std::vector<Dungeon>> made;
        made.reserve(10);
        for (Seed seed = 1; seed <= 10; ++seed)
            made.push_back(*generate_floors(*io::preset_recipe("adventure"), seed));
        return made;
    }();
    return all;
}

TEST(AdventurePreset, HasThreeFloorsOneStoryAndOneBoss) {
    for (const std::vector<Dungeon>& floors : ten_adventures()) {
        ASSERT_EQ(floors.size(), 3U);
        EXPECT_TRUE(check_floors(floors).passed());
        std::vector<int> bosses;
        std::set<std::string_view> key_names;
        for (const Dungeon& floor : floors) {
            EXPECT_THAT(floor.rooms(),
                        testing::SizeIs(testing::AllOf(testing::Ge(11), testing::Le(13))));
            EXPECT_EQ(stock_fault(floor, floor.origin().value().recipe), "");
            EXPECT_EQ(floor.title(), floors[0].title());
            for (const std::string_view kind : {"hook", "background", "rumor"})
                EXPECT_EQ(text_of(floor.notes(), kind), text_of(floors[0].notes(), kind));
            EXPECT_EQ(std::ranges::count(floor.notes(), "wanderer", &Note::kind), 6);
            EXPECT_EQ(room_texts(floor, "goal").size(), floor.is_last_floor() ? 1U : 0U);
            bosses.push_back(
                static_cast<int>(std::ranges::count(floor.markers(), "boss", &Marker::tag)));
            key_names.insert(key_name(floor, "red"));
        }
        EXPECT_THAT(bosses, ElementsAre(0, 0, 1));
        EXPECT_EQ(key_names.size(), 3U);
    }
}

TEST(AdventurePreset, TenInARowDoNotReadAlike) {
    std::set<std::string> titles;
    std::set<std::string> sights;
    std::size_t rooms = 0;
    for (const std::vector<Dungeon>& floors : ten_adventures()) {
        titles.insert(floors[0].title());
        // Numbers and the length of a text vary, so an encounter is known by some of its words.
        std::multiset<std::string> encounters;
        for (const Dungeon& floor : floors) {
            for (const std::string& text : room_texts(floor, "read_aloud")) sights.insert(text);
            rooms += floor.rooms().size();
            for (const std::string_view kind : {"monster", "trap", "special", "empty"}) {
                for (const std::string& text : room_texts(floor, kind))
                    encounters.insert(text.substr(text.size() - 30));
            }
        }
        for (const std::string& each : encounters) EXPECT_EQ(encounters.count(each), 1U) << each;
    }
    EXPECT_EQ(titles.size(), 10U);
    EXPECT_GT(sights.size(), rooms * 98 / 100);
}

// A checksum leaves text out, so the catalogue would not notice a change of words.
TEST(AdventurePreset, KeepsItsText) {
    std::string text;
    for (const std::vector<Dungeon>& floors : ten_adventures()) {
        for (const Dungeon& floor : floors) {
            text += floor.title();
            for (const Note& note : floor.notes()) text += note.text;
            for (const Room& room : floor.rooms()) {
                for (const Note& note : room.notes) text += note.text;
            }
        }
    }
    EXPECT_EQ(static_cast<std::uint64_t>(*parse_seed(text)), 0xe5d8376af4a8160bU);
}

bool has_prop(const Dungeon& map, int room, const std::string& kind) {
    return std::ranges::any_of(map.props(), [&](const Prop& prop) {
        return prop.kind == kind && *map.room_at(prop.bounds.center()) == room;
    });
}

TEST(AdventurePreset, ReadsAloudOnlyWhatIsInTheRoom) {
    const std::regex thing(R"(\b(altar|anvil|barrel|bed|brazier|carpet|cauldron|chest|crate|)"
                           R"(fountain|hearth|rack|sarcophagus|statue|throne|torch|urn)\b)");
    int mentions = 0;
    for (const std::vector<Dungeon>& floors : std::span(ten_adventures()).first(5)) {
        for (const Dungeon& map : floors) {
            for (int room = 0; room < std::ssize(map.rooms()); ++room) {
                const std::string text = text_of(map.rooms()[room].notes, "read_aloud");
                for (std::sregex_iterator word(text.begin(), text.end(), thing), end; word != end;
                     ++word) {
                    ++mentions;
                    EXPECT_TRUE(has_prop(map, room, word->str())) << word->str() << ": " << text;
                }
                const bool leads_down =
                    *map.room_at(map.exit().value()) == room && !map.is_last_floor();
                EXPECT_EQ(text.find("stair goes down") != std::string::npos ||
                              text.find("Steps lead down") != std::string::npos,
                          leads_down);
            }
        }
    }
    EXPECT_GT(mentions, 120);
}

TEST(AdventurePreset, NoViewForPlayersHasItsText) {
    const Dungeon& floor = ten_adventures()[0][2];
    std::vector<std::string> secrets;
    for (const Room& room : floor.rooms()) {
        for (const Note& note : room.notes) {
            if (note.kind != "read_aloud") secrets.push_back(note.text.substr(0, 24));
        }
    }
    secrets.push_back(text_of(floor.notes(), "background").substr(0, 24));
    io::ExportOptions options{.tile_size = 8};
    options.view = io::View::player;
    for (const io::Format& format : io::formats()) {
        const Result<std::vector<io::ExportedFile>> files =
            io::export_map(floor, format.name, options);
        ASSERT_TRUE(files) << format.name << ": " << files.error().message;
        for (const io::ExportedFile& file : *files) {
            for (const std::string& secret : secrets)
                EXPECT_EQ(file.bytes.find(secret), std::string::npos)
                    << format.name << ": " << secret;
        }
    }
    for (const Dungeon& view : {without_spoilers(floor), player_view(floor)}) {
        EXPECT_TRUE(view.notes().empty() && room_texts(view, "read_aloud").empty());
        EXPECT_FALSE(view.origin());
    }
}

TEST(Stock, IsTheSameForAnyBudget) {
    Job job = *Job::begin(*io::preset_recipe("adventure"), 1);
    while (job.step(7) == Status::pending) {
    }
    EXPECT_EQ(job.take(), ten_adventures()[0][0]);
}

TEST(Stock, SharesAreKeptAndTreasureIsGuarded) {
    const Recipe recipe = stocked({{}, 0.4, 0.2, 0.1, 0.5});
    const Dungeon map = *generate(recipe, 2);
    EXPECT_EQ(stock_fault(map, recipe), "");
    const auto rooms = static_cast<double>(map.rooms().size());
    for (const auto& [kind, share] : std::map<std::string, double>{{"monster", 0.4},
                                                                   {"trap", 0.2},
                                                                   {"special", 0.1},
                                                                   {"empty", 0.3},
                                                                   {"treasure", 0.5}}) {
        EXPECT_NEAR(static_cast<double>(room_texts(map, kind).size()), share * rooms, 1) << kind;
    }
    for (const Room& room : map.rooms()) {
        const auto has = [&room](std::string_view kind) {
            return !text_of(room.notes, kind).empty();
        };
        EXPECT_EQ(has("monster") + has("trap") + has("special") + has("empty"), 1);
        EXPECT_TRUE(!has("treasure") || has("monster") || has("trap"));
    }
    const Dungeon bare = *generate(stocked({{}, 0, 0, 0, 0}), 2);
    EXPECT_TRUE(bare.markers().empty());
    EXPECT_EQ(sketch(bare), sketch(map));
}

TEST(Stock, SpeaksOfWhatOtherPassesPlaced) {
    for (const std::string_view preset : {"crypt", "catacombs", "flooded", "labyrinth", "forge"}) {
        Recipe recipe = *io::preset_recipe(preset);
        const std::size_t before = generate(recipe, 5)->markers().size();
        recipe.passes.emplace_back(Stock{});
        const Dungeon map = *generate(recipe, 5);
        EXPECT_EQ(stock_fault(map, recipe), "") << preset;
        EXPECT_GE(map.markers().size(), before);
        EXPECT_TRUE(!map.rooms().empty() || !text_of(map.notes(), "passage").empty()) << preset;
    }
}

TEST(Stock, EveryBuiltInStoryCanBeTold) {
    // Asserts in the library catch a table that is named but missing.
    std::set<std::string> hooks;
    for (Seed seed = 0; seed < 60; ++seed) {
        const Recipe recipe{.width = 40, .height = 30, .passes = {Furnish{}, Stock{}}};
        const Dungeon map = *generate(recipe, seed);
        ASSERT_EQ(stock_fault(map, recipe), "") << seed;
        hooks.insert(text_of(map.notes(), "hook"));
    }
    EXPECT_EQ(hooks.size(), 60U);
}

TEST(OwnTables, DiceAreRolledWithinTheirRange) {
    for (const auto& [dice, least, most] : std::vector<std::tuple<std::string, int, int>>{
             {"{d3}", 1, 3}, {"{2D2+1}", 3, 5}, {"{ 1d2 x 10 - 5 }", 5, 15}, {"{1+d2*2}", 3, 5}}) {
        std::set<int> rolls;
        for (const std::string& text :
             room_texts(*generate(all_monsters({{"monster", dice}}), 1), "monster"))
            rolls.insert(std::stoi(text));
        EXPECT_EQ(*rolls.begin(), least) << dice;
        EXPECT_EQ(*rolls.rbegin(), most) << dice;
    }
}

TEST(OwnTables, WeightsRolesAndNestingAreObeyed) {
    const Dungeon map =
        *generate(all_monsters({{"Monster", "a {Small Beast}", 9},
                                {"monster", "a ghost"},
                                {"monster", "never", 0},
                                {.table = "monster", .text = "deep", .min_depth = 1},
                                {.table = "monster", .text = "the lich", .role = "boss"},
                                {"small_beast", "{rat|\\{bat\\}}"}}),
                  1);
    const std::vector<std::string> texts = room_texts(map, "monster");
    EXPECT_THAT(texts, Each(testing::AnyOf("a rat", "a {bat}", "a ghost", "the lich")));
    EXPECT_THAT(texts, testing::IsSupersetOf({"a rat", "a {bat}", "a ghost"}));
    EXPECT_LT(std::ranges::count(texts, "a ghost"), std::ssize(texts) / 4);
    EXPECT_THAT(texts, Contains("the lich").Times(1));
    EXPECT_EQ(text_of(map.rooms()[*map.room_at(map.exit().value())].notes, "monster"), "the lich");
    EXPECT_THAT(text_of(map.notes(), "hook"), Not(testing::IsEmpty()));
}

TEST(OwnTables, UniqueEntriesAreUsedOnceInAnAdventure) {
    std::vector<StockEntry> table{{"monster", "rats"}, {"monster", "a thief with {relic}", 50}};
    for (const char* name : {"Ann", "Bob", "Cy", "Di", "Ed"}) {
        table.push_back({.table = "monster", .text = name, .weight = 1000, .unique = true});
        table.push_back({.table = "relic", .text = name + std::string("'s ring"), .unique = true});
    }
    Recipe recipe = all_monsters(table);
    recipe.floors.resize(3);
    for (Seed seed = 0; seed < 3; ++seed) {
        std::map<std::string, int> counts;
        for (const Dungeon& floor : *generate_floors(recipe, seed)) {
            for (const std::string& text : room_texts(floor, "monster")) ++counts[text];
        }
        counts.erase("rats");
        EXPECT_THAT(counts,
                    testing::AllOf(testing::SizeIs(10), Each(testing::Pair(testing::_, 1))));
    }
}

TEST(OwnTables, NamesHoldForARoomOrForAllFloors) {
    Recipe recipe = all_monsters({{"monster", "{@lord}:{=d1000}{aloud: [{=d1000}]}"},
                                  {"lord", "{d1000000}"},
                                  {"title", "{@lord}"}});
    recipe.floors.resize(2);
    const std::vector<Dungeon> floors = *generate_floors(recipe, 4);
    for (const Dungeon& floor : floors) {
        for (const Room& room : floor.rooms()) {
            const std::string text = text_of(room.notes, "monster");
            ASSERT_THAT(text, testing::StartsWith(floors[0].title() + ":"));
            EXPECT_THAT(text_of(room.notes, "read_aloud"),
                        testing::EndsWith(" [" + text.substr(text.find(':') + 1) + "]"));
        }
    }
}

TEST(OwnTables, ATableThatMostlyCallsItselfStillEnds) {
    for (const std::vector<StockEntry>& table : std::vector<std::vector<StockEntry>>{
             {{"monster", "{monster}{monster}{monster}", 100}, {"monster", "x"}},
             {{"monster", "{x|{monster}{monster}{monster}{monster}|{monster}{monster}}"}}}) {
        const Result<Dungeon> map = generate(all_monsters(table), 1);
        ASSERT_TRUE(map) << map.error().message;
        EXPECT_THAT(room_texts(*map, "monster"), Each(testing::MatchesRegex("x+")));
    }
}

TEST(OwnTables, AnEntryForAMarkersTagDescribesIt) {
    Recipe recipe = *io::preset_recipe("crypt");
    recipe.passes.emplace_back(Stock{
        .table = {{.table = "monster", .text = "Old Bones", .role = "lich"}, {"monster", "rats"}}});
    const Dungeon map = *generate(recipe, 1);
    const std::string boss =
        text_of(map.rooms()[*map.room_at(map.exit().value())].notes, "monster");
    EXPECT_THAT(boss, testing::AllOf(HasSubstr("Old Bones"), HasSubstr("skeleton (2)")));
}

// Planning cannot see this one, since it does not know the rooms.
TEST(OwnTables, ATableWhoseOnlyEndSuitsNoRoomStopsTheAttempt) {
    const auto attempt_reached = [](const std::string& role) {
        Job job = *Job::begin(all_monsters({{"monster", "{pack}"},
                                            {"pack", "{pack} and {pack}"},
                                            {.table = "pack", .text = "rats", .role = role}}),
                              1);
        while (job.status() == Status::pending && job.attempt() == 1) job.step(1024);
        return job.attempt();
    };
    EXPECT_EQ(attempt_reached(""), 1);
    EXPECT_EQ(attempt_reached("nowhere"), 2);
}

TEST(OwnTables, FaultsAreRefusedWithTheirEntry) {
    const auto refusal = [](const Recipe& recipe) {
        const Result<void> ok = validate(recipe);
        return ok ? "accepted" : ok.error().message;
    };
    std::vector<StockEntry> doubling{{"monster", "{t0}"}, {"t12", "x"}};
    std::vector<StockEntry> chain{{"monster", "{t0}"}, {"t40", "x"}};
    for (int i = 0; i < 40; ++i) {
        const std::string next = "{t" + std::to_string(i + 1) + "}";
        if (i < 12) doubling.push_back({"t" + std::to_string(i), next + next});
        chain.push_back({"t" + std::to_string(i), next});
    }
    const std::vector<std::pair<std::vector<StockEntry>, std::string>> cases{
        {{{"monster", "{a}"}, {"a", "{b}"}, {"b", "x {a}"}},
         "table.1.text: the table {a} calls itself"},
        {{{"monster", "{monster}"}, {"monster", "x", 0}}, "calls itself for ever"},
        {{{"monster", "{monster}"}, {"monster", "x", 1, 3}}, "calls itself for ever on this floor"},
        {{{"gems", "x"}, {"monster", "{gem}"}},
         "table.1.text: {gem} is an unknown table; did you mean {gems}?"},
        {{{"monsters", "x"}}, "did you mean \"monster\""},
        {{{"monster", "{2d4"}}, "has no partner"},
        {{{"monster", "{$porp}"}}, "did you mean \"prop\""},
        {{{"monster", " "}}, "table.0.text: is empty"},
        {doubling, "more than 500 draws"},
        {chain, "nested more than 24 deep"}};
    for (const auto& [table, message] : cases)
        EXPECT_THAT(refusal(all_monsters(table)), HasSubstr(message));
    for (const std::string dice : {"2d", "0d6", "2d0", "5", "2d6+", "101d6",
                                   "1d99999999999999999999", "d1000000*d1000000", "2d6 rats"}) {
        EXPECT_THAT(refusal(all_monsters({{"monster", "{" + dice + "}"}})),
                    HasSubstr("is bad dice"));
    }
    EXPECT_THAT(refusal(stocked({.monster_share = 0.9})), HasSubstr("adds up to more than 1"));
    EXPECT_THAT(refusal({.passes = {Stock{}, Stock{}}}), HasSubstr("one stock pass"));
    EXPECT_THAT(warnings(all_monsters({{"npcs", "x"}})),
                ElementsAre(testing::Field(&Warning::message, HasSubstr("nothing draws from"))));
}

}  // namespace
}  // namespace undercroft::test::stocking
