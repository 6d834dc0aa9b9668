// What a booklet says, against the map. tests/readers prints it.

#include <gmock/gmock.h>

#include <cctype>
#include <map>
#include <set>

#include "formats/exports.hpp"
#include "support/property.hpp"
#include "undercroft/adventure.hpp"
#include "undercroft/io/floors.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/room_graph.hpp"
#include "undercroft/undercroft.hpp"
#include "undercroft/views.hpp"

namespace undercroft::test::booklets {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// Each stretch of the text that follows `start`, up to `end`.
std::vector<std::string> all_between(const std::string& text, const std::string& start,
                                     const std::string& end) {
    std::vector<std::string> found;
    for (std::size_t at = text.find(start); at != text.npos; at = text.find(start, at)) {
        at += start.size();
        found.push_back(text.substr(at, text.find(end, at) - at));
    }
    return found;
}

/// With ordinary spaces.
std::string markdown(const std::vector<Dungeon>& floors, const io::ExportOptions& options = {}) {
    std::string text = io::export_floors(floors, "md", options)->front().bytes;
    for (std::size_t at = 0; (at = text.find("\xc2\xa0", at)) != text.npos;)
        text.replace(at, 2, " ");
    return text;
}

std::string entry_in(const std::string& text, const std::string& anchor) {
    return all_between(text, "<a id=\"" + anchor + "\">", "<a id=").at(0);
}

/// The vault over itself. The red key is upstairs alone, and the lower exit is the goal.
std::vector<Dungeon> two_vaults() {
    DungeonParts lower = vault_parts();
    std::swap(lower.entrance, lower.exit);
    lower.markers = {{*lower.exit, std::string(goal_kind)}};
    lower.doors[0].key = "red";
    return {vault(), *Dungeon::from_parts(lower)};
}

TEST(Booklet, TellsOfEachRoomAndExit) {
    const std::string text = markdown({vault()});
    EXPECT_THAT(entry_in(text, "f1-r1"),
                AllOf(HasSubstr("### 1. Entrance\n\n20 \xc3\x97 20 ft"),
                      HasSubstr("**East wall.** Door to [room 2](#f1-r2), 20 ft on, through a "
                                "secret door."),
                      HasSubstr("**Key.** The red key opens"), HasSubstr("**Altar.** Sun."),
                      HasSubstr("The party starts here.")));
    EXPECT_THAT(entry_in(text, "f1-r2"),
                AllOf(HasSubstr("### 2. Throne\n\nboss, 25 \xc3\x97 25 ft"),
                      HasSubstr("**Monster.** Lich."), HasSubstr("**West wall.** Secret door to")));
    EXPECT_THAT(entry_in(text, "f1-passages"),
                AllOf(HasSubstr("**Trap.** Pit at (6, 2)."),
                      HasSubstr("**Locked door.** At (7, 4). Needs the red key, in [room 1]")));
}

TEST(Booklet, LeadsToEachNeighbourThroughEachDoor) {
    for (const char* preset : {"catacombs", "crypt", "keep", "sanctum"}) {
        const Dungeon map = *generate(*io::preset_recipe(preset), 2);
        const RoomGraph graph(map);
        const std::string text = markdown({map});
        std::vector<std::multiset<std::string>> doors(map.rooms().size());
        std::set<int> groups;
        for (const Door& door : map.doors()) {
            if (door.group && !groups.insert(*door.group).second) continue;
            for (const Direction wall :
                 {Direction::north, Direction::east, Direction::south, Direction::west}) {
                const int room = graph.room_at(door.position - step_of(wall));
                if (room == no_room) continue;
                doors[room].insert(std::string(direction_name(wall)).substr(1) +
                                   (door.secret ? " secret" : "") +
                                   (door.key.empty() ? "" : " key"));
            }
        }
        for (int room = 0; room < graph.size(); ++room) {
            const std::string entry = entry_in(text, "f1-r" + std::to_string(room + 1));
            std::set<int> reached;
            std::multiset<std::string> told;
            for (const std::string& exit : all_between(entry, "\n- **", "\n")) {
                for (const std::string& to : all_between(exit, " to [room ", "]")) {
                    reached.insert(std::stoi(to) - 1);
                }
                const std::string kind = all_between(exit, ".** ", " to ").at(0);
                if (!kind.ends_with("oor")) continue;
                told.insert(exit.substr(1, exit.find(' ') - 1) +
                            (kind.starts_with("Secret") ? " secret" : "") +
                            (exit.find(". Needs") == exit.npos ? "" : " key"));
            }
            EXPECT_EQ(told, doors[room]) << preset << entry;
            const std::vector<int> neighbours = graph.neighbours(room);
            if (entry.find("and farther") != entry.npos) continue;
            EXPECT_THAT(neighbours, testing::IsSubsetOf(reached)) << preset << entry;
            if (text.find("**Crossing") != text.npos || text.find("across the") != text.npos)
                continue;
            EXPECT_EQ(neighbours.size(), reached.size()) << preset << entry;
        }
    }
}

TEST(Booklet, SaysFromWhichSideADoorOpens) {
    DungeonParts parts = drawn_parts({"#######", "#..+..#", "#######"});
    parts.rooms = {{{1, 1, 2, 1}, {1, 1}}, {{4, 1, 2, 1}, {4, 1}}};
    parts.doors = {{.position = {3, 1}, .one_way = Direction::west}};
    std::string text = markdown({*Dungeon::from_parts(parts)});
    EXPECT_THAT(entry_in(text, "f1-r1"), HasSubstr("No way through from this side."));
    EXPECT_THAT(entry_in(text, "f1-r2"),
                HasSubstr("One-way door to [room 1](#f1-r1). No way back."));
    parts.doors[0].latch = true;
    text = markdown({*Dungeon::from_parts(parts)});
    EXPECT_THAT(entry_in(text, "f1-r1"), HasSubstr("The bar is on the far side."));
}

TEST(Booklet, FollowsStairsAndKeysBetweenFloors) {
    const std::string text = markdown(two_vaults());
    EXPECT_THAT(entry_in(text, "f1-r2"),
                HasSubstr("Down to [floor 2](#f2), arriving in [room 2](#f2-r2)."));
    EXPECT_THAT(entry_in(text, "f2-r2"),
                AllOf(HasSubstr("Up to [floor 1](#f1), arriving in [room 2](#f1-r2)."),
                      HasSubstr("Needs the red key, in [room 1](#f1-r1) on floor 1.")));
    EXPECT_THAT(entry_in(text, "f1-r1"), HasSubstr("[room 2](#f2-r2) on floor 2"));
    EXPECT_THAT(entry_in(text, "f2-r1"), AllOf(HasSubstr("no way down"), Not(HasSubstr("Stairs"))));
}

TEST(Booklet, SaysOnceWhatEveryFloorRepeats) {
    DungeonParts parts = vault_parts();
    parts.notes = {{"hook", "A bell tolls."},
                   {"wanderer", "Rats"},
                   {"wanderer", "Bats"},
                   {"key_name", "red: the Heron Key"},
                   {"weather", "Damp"}};
    parts.rooms[0].notes = {{"read_aloud", "It is dark."}};
    const Dungeon map = *Dungeon::from_parts(parts);
    const std::string text = markdown({map, map});
    EXPECT_EQ(all_between(text, "A bell tolls", ".").size(), 1U);
    EXPECT_EQ(all_between(text, "### Wanderers (d2)\n\n1. Rats\n2. Bats", "\n").size(), 2U);
    EXPECT_THAT(text, AllOf(HasSubstr("**Weather.** Damp"), HasSubstr("\n> It is dark."),
                            HasSubstr("Needs the Heron Key (red)"), Not(HasSubstr("red: the"))));
}

TEST(Booklet, HasNoLinkThatLeadsNowhere) {
    for_all(20, [] {
        std::vector<Dungeon> floors = two_vaults();
        floors.push_back(pick_rich_scatter());
        floors.push_back(floors[0]);
        const io::ExportOptions options{.view = static_cast<io::View>(pick(0, 1)),
                                        .tile_size = 1,
                                        .square = pick(0, 1) == 0 ? "" : "2in"};
        const std::string page = io::export_floors(floors, "html", options)->front().bytes;
        const std::vector<std::string> listed = all_between(page, " id=\"", "\"");
        const std::set<std::string> ids(listed.begin(), listed.end());
        RC_ASSERT(ids.size() == listed.size());
        for (const std::string& link : all_between(page, "href=\"", "\"")) {
            RC_ASSERT(link.starts_with('#') && ids.contains(link.substr(1)));
        }
    });
}

TEST(Booklet, GivesPlayersNoSpoiler) {
    DungeonParts parts = vault_parts();
    parts.notes = {{"background", "The butler did it"}};
    const Dungeon map = *Dungeon::from_parts(parts);
    EXPECT_THAT(exported(map, "html"), AllOf(HasSubstr("butler"), HasSubstr("Lich")));
    for (const io::ExportOptions& options :
         {io::ExportOptions{.view = io::View::player}, {.notes = false}, {.square = "1in"}}) {
        const std::string page = exported(map, "html", options);
        for (const char* spoiler : {"butler", "Lich", "ecret", "hrone", "marker", "<article"}) {
            EXPECT_THAT(page, Not(HasSubstr(spoiler)));
        }
    }
}

TEST(Booklet, ReadsLengthsAsPeopleTypeThem) {
    const auto size_at = [](const char* scale) {
        return all_between(markdown({vault()}, {.scale = scale}), "Entrance\n\n", " (").at(0);
    };
    for (const char* scale : {"1.5m", " 1,5 M", "metres", "1.50 meters"}) {
        EXPECT_EQ(size_at(scale), "6 \xc3\x97 6 m") << scale;
    }
    EXPECT_EQ(size_at("10'"), "40 \xc3\x97 40 ft");
    for (const char* scale : {"5", "", "0ft", "-5ft", "5 yards", "1.2.3m", "99999999999ft"}) {
        EXPECT_THAT(refusal_of(vault(), "html", {.scale = scale}), StartsWith("scale: ")) << scale;
    }
    for (const char* square : {"1 inch", "1\"", "25.4mm", "2,54 CM"}) {
        EXPECT_EQ(exported(vault(), "html", {.square = square}),
                  exported(vault(), "html", {.square = "1in"}));
    }
    for (const char* square : {"1", "in", "1mm", "5in", "1ft"}) {
        EXPECT_THAT(refusal_of(vault(), "html", {.square = square}), StartsWith("square: "));
    }
    EXPECT_THAT(refusal_of(vault(), "md", {.square = "1in"}), HasSubstr("write html"));
    const Dungeon field = *Dungeon::from_parts({100, 100, std::vector(10'000, Tile::floor)});
    EXPECT_THAT(refusal_of(field, "html", {.square = "4in"}), HasSubstr("more than 2000 sheets"));
}

TEST(Booklet, PutsEachTileOnOneSheetAndHasNoBareOne) {
    for_all(30, [] {
        const Dungeon map = without_spoilers(pick_scatter());
        const std::string page = exported(
            map, "html",
            {.tile_size = 1, .paper = static_cast<io::Paper>(pick(0, 3)), .square = "2in"});
        std::map<std::pair<int, int>, int> sheets_with;
        for (const std::string& box : all_between(page, "<rect ", "/>")) {
            const auto tiles = [&](const char* name) {
                return std::stoi(all_between(box, std::string(" ") + name + "=\"", "\"").at(0)) /
                       400;
            };
            int open = 0;
            for (int y = tiles("y"); y < tiles("y") + tiles("height"); ++y) {
                for (int x = tiles("x"); x < tiles("x") + tiles("width"); ++x) {
                    if (is_open(map, {x, y})) open += ++sheets_with[{x, y}];
                }
            }
            RC_ASSERT(open > 0);
        }
        for (int i = 0; i < map.width() * map.height(); ++i) {
            const Point p{i % map.width(), i / map.width()};
            RC_ASSERT((sheets_with[{p.x, p.y}] == 1) == is_open(map, p));
        }
    });
}

TEST(Pictures, LetterNoMarkerWithADigit) {
    DungeonParts parts = drawn_parts({"........................................"});
    parts.markers = {{{0, 0}, "monster", "2d4 giant rats"}};
    const auto letters = [&] {
        const std::string svg = exported(*Dungeon::from_parts(parts), "svg",
                                         {.style = io::Style::ink, .legend = false});
        return all_between(svg, "font-weight=\"bold\">", "<");
    };
    EXPECT_THAT(letters(), testing::ElementsAre("G"));
    for (int x = 1; x < 30; ++x) parts.markers.push_back({{x, 0}, "monster", std::to_string(x)});
    std::set<std::string> used;
    for (const std::string& letter : letters()) {
        EXPECT_TRUE(std::isalpha(letter.at(0)) != 0 && used.insert(letter).second) << letter;
    }
}

TEST(Pictures, ShowAGoalAndNoStairsOnTheLastFloor) {
    const std::vector<Dungeon> floors = two_vaults();
    for (const io::Style style : {io::Style::plain, io::Style::ink}) {
        EXPECT_THAT(exported(floors[0], "svg", {.style = style}), HasSubstr("class=\"exit\""));
        EXPECT_THAT(exported(floors[1], "svg", {.style = style}),
                    AllOf(HasSubstr("<title>goal"), Not(HasSubstr("class=\"exit\""))));
        EXPECT_THAT(exported(floors[1], "svg", {.style = style, .notes = false}),
                    Not(HasSubstr("class=\"exit\"")));
    }
    EXPECT_THAT(exported(floors[1], "dot"), AllOf(HasSubstr("goal"), Not(HasSubstr("exit"))));
}

TEST(Floors, AreHeldOrRefusedByEachFormat) {
    const std::vector<Dungeon> floors = two_vaults();
    for (const io::Format& format : io::formats()) {
        const auto files = io::export_floors(floors, format.name, {.tile_size = 2});
        ASSERT_EQ(static_cast<bool>(files), format.holds_floors) << format.name;
        if (!files) {
            EXPECT_THAT(files.error().message, HasSubstr("holds one floor, not 2"));
            continue;
        }
        const auto alone = io::export_map(floors[0], format.name, {.tile_size = 2});
        EXPECT_TRUE(files->size() > alone->size() ||
                    files->at(0).bytes.size() > alone->at(0).bytes.size());
    }
    EXPECT_FALSE(io::export_floors({}, "html"));
    DungeonParts parts = vault_parts();
    parts.title = "\a";
    const std::vector<Dungeon> spoilt{vault(), *Dungeon::from_parts(parts)};
    EXPECT_EQ(io::export_floors(spoilt, "html").error().path, "floors.1.title");
}

}  // namespace undercroft::test::booklets
