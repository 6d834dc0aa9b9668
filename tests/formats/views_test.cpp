#include "undercroft/views.hpp"

#include <gmock/gmock.h>

#include "formats/exports.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::test {
namespace {

std::string seen_text(const DungeonParts& parts) {
    return exported(player_view(*Dungeon::from_parts(parts)), "ascii");
}

int open_neighbours(const Dungeon& map, Point p) {
    return static_cast<int>(std::ranges::count_if(
        north_east_south_west, [&](Point step) { return is_open(map, p + step); }));
}

/// Tiles outside rooms where a passage ends in the view, though it goes on in the map.
int count_stubs(const Dungeon& map, const Dungeon& view) {
    return static_cast<int>(std::ranges::count_if(walkable_tiles(view), [&](Point p) {
        return *view.room_at(p) == no_room && p != view.entrance() && p != view.exit() &&
               open_neighbours(view, p) <= 1 && open_neighbours(map, p) > 1;
    }));
}

TEST(PlayerView, ShowsWhatIsFoundWithoutSecretDoors) {
    EXPECT_EQ(exported(vault(), "ascii", {.view = io::View::player}),
              "###############\n"
              "#<...##########\n"
              "#....+..#######\n"
              "#....##.#######\n"
              "#....##+#######\n"
              "#######.#######\n"
              "###############\n");
}

TEST(PlayerView, HidesACorridorThatLeadsOnlyToASecretDoorBackToItsJunction) {
    EXPECT_EQ(seen_text(drawn_parts({"<.......",  //
                                     "###.####",  //
                                     "..S.+.S.",  //
                                     "########"})),
              "<.......\n########\n########\n########\n");
}

TEST(PlayerView, HidesAWideCorridorAndItsDoorButKeepsARealDeadEnd) {
    DungeonParts parts = drawn_parts({"<..#...####",  //
                                      "...+...####",  //
                                      "...##.....#",  //
                                      "#+###.....S",  //
                                      "#.#########",  //
                                      "...S#######"});
    parts.rooms = {{{0, 0, 3, 3}, {1, 1}}};
    EXPECT_EQ(seen_text(parts),
              "<..########\n...########\n...########\n#+#########\n#.#########\n..#########\n");
}

TEST(PlayerView, OfACryptHasNoCorridorThatEndsInNothing) {
    const Recipe crypt = *io::preset_recipe("crypt");
    int stubs_at_secret_doors = 0;
    for (Seed seed = 1; seed <= 25; ++seed) {
        const Dungeon map = *generate(crypt, seed);
        stubs_at_secret_doors += count_stubs(map, without_spoilers(map));
        EXPECT_EQ(count_stubs(map, player_view(map)), 0) << seed;
    }
    EXPECT_GT(stubs_at_secret_doors, 25);
}

/// However wide, a corridor that is left joins two doors, since `halls` digs no other.
TEST(PlayerView, OfHallsKeepsOnlyCorridorsThatLeadSomewhere) {
    for_all(40, [] {
        const Recipe recipe{.width = 50,
                            .height = 36,
                            .layout = pick_halls(),
                            .passes = {Doors{.share = 1, .secret = 0.4}}};
        const Result<Dungeon> map = generate(recipe, pick_seed());
        RC_PRE(static_cast<bool>(map));
        const Dungeon view = player_view(*map);
        DungeonParts corridors{
            view.width(), view.height(), {view.tiles().begin(), view.tiles().end()}};
        const std::vector<std::int32_t> rooms = view.room_grid();
        for (std::size_t i = 0; i < rooms.size(); ++i) {
            if (rooms[i] != no_room) corridors.tiles[i] = Tile::wall;
        }
        const Dungeon between_rooms = *Dungeon::from_parts(corridors);
        for (const Door& door : view.doors()) {
            const PlainFlood flood = plain_flood(between_rooms, door.position);
            const auto doors_reached = std::ranges::count_if(view.doors(), [&](const Door& other) {
                return flood.distances[index_of(view, other.position)] >= 0;
            });
            RC_ASSERT(doors_reached >= 2 ||
                      (flood.reached == 1 && open_neighbours(view, door.position) == 2));
        }
    });
}

TEST(PlayerView, HidesWhatOnlySecretDoorsLeadToAndCutsNothingOff) {
    for_all(300, [] {
        const Dungeon map = pick_scatter();
        if (!map.entrance()) return;
        DungeonParts shut{map.width(), map.height(), {map.tiles().begin(), map.tiles().end()}};
        for (const Door& door : map.doors()) {
            if (door.secret) shut.tiles[index_of(map, door.position)] = Tile::wall;
        }
        const PlainFlood with = plain_flood(map, *map.entrance());
        const PlainFlood without = plain_flood(*Dungeon::from_parts(shut), *map.entrance());
        const Dungeon seen = player_view(map);
        const PlainFlood in_view = plain_flood(seen, *map.entrance());
        RC_ASSERT(count_stubs(map, seen) == 0);
        for (const Point p : walkable_tiles(map)) {
            const int i = index_of(map, p);
            if (with.distances[i] < 0) continue;
            if (is_open(seen, p)) {
                RC_ASSERT(seen.tiles()[i] == map.tiles()[i]);
                RC_ASSERT(in_view.distances[i] >= 0 &&
                          in_view.distances[i] == without.distances[i]);
            } else if (without.distances[i] >= 0) {
                // All that goes besides is a blind passage, and no real dead end.
                const auto ways_in = std::ranges::count_if(
                    north_east_south_west, [&](Point step) { return is_open(seen, p + step); });
                RC_ASSERT(ways_in <= 1 && open_neighbours(map, p) > 1);
            }
        }
    });
}

TEST(PlayerView, SeesAcrossObstacles) {
    EXPECT_EQ(seen_text(drawn_parts({"<.*..", "..#..", "..S.."})), "<.*..\n..#..\n..#..\n");
}

TEST(PlayerView, MeasuresAPartlyHiddenRoomAfresh) {
    DungeonParts parts = drawn_parts({"<..#....", "...S....", "...#...."});
    parts.rooms = {{{0, 0, 8, 3}, {4, 1}, "treasure"}};
    EXPECT_THAT(player_view(*Dungeon::from_parts(parts)).parts().rooms,
                testing::ElementsAre(Room{{0, 0, 3, 3}, {1, 1}}));
}

TEST(PlayerView, KeepsWhatThePlayersWouldSee) {
    const Dungeon map = forge();
    const DungeonParts seen = player_view(map).parts();
    EXPECT_EQ(seen.title, map.title());
    EXPECT_EQ(seen.props, map.parts().props);
    EXPECT_EQ(seen.terrains, map.parts().terrains);
    EXPECT_EQ(seen.terrain_grid, map.terrain_grid());
    std::vector<Door> doors = map.parts().doors;
    std::erase_if(doors, [](const Door& door) { return door.secret; });
    EXPECT_EQ(seen.doors, doors);
}

TEST(PlayerView, IsTheSameWhateverIsHidden) {
    DungeonParts other = vault_parts();
    other.tiles[3 * other.width + 12] = Tile::wall;
    other.markers = {{{2, 2}, "monster", "mimic", 4}};
    other.rooms[0] = {{1, 1, 4, 4},       {2, 2},   "treasure",          "", "node",
                      DrawingTransform{}, "shrine", {{"trap", "A pit."}}};
    other.exit = Point{10, 1};
    other.origin = Origin{.seed = 99};
    other.notes = {{"hook", "The lich waits."}};
    other.terrains = {{"water"}};
    other.terrain_grid.assign(other.tiles.size(), no_terrain);
    other.terrain_grid[2 * other.width + 11] = 0;
    other.tiles[4 * other.width + 11] = Tile::obstacle;
    other.props = {{{11, 4, 1, 1}, "statue", Direction::north, true},
                   {{8, 3, 1, 1}, "torch", Direction::east, false, Light{}}};
    const io::ExportOptions options{
        .style = io::Style::ink, .view = io::View::player, .tile_size = 8, .spoilers = true};
    for (const io::Format& format : io::formats()) {
        EXPECT_TRUE(exported(vault(), format.name, options) ==
                    exported(*Dungeon::from_parts(other), format.name, options))
            << format.name;
    }
}

}  // namespace
}  // namespace undercroft::test
