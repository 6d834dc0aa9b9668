#include "dressing/judge.hpp"
#include "dressing/samples.hpp"
#include "passes/levels.hpp"
#include "support/tidy.hpp"

namespace undercroft::test {
namespace {

/// Plain rectangles, furnished by these rules alone.
Dungeon rooms_with(std::vector<Furnishing> rules) {
    const Halls halls{.min_room_size = 7, .shapes = {1, 0, 0, 0, 0, 0}};
    const Furnish furnish{{{.name = "den", .props = std::move(rules)}}};
    return *generate({.width = 60, .height = 40, .layout = halls, .passes = {furnish}}, 3);
}

/// Calls `body(room, props)` for each room with any props of this kind. There must be a few.
template <class Body>
void for_rooms_with(const Dungeon& map, std::string_view kind, Body body) {
    int rooms = 0;
    for (const Room& room : map.rooms()) {
        std::vector<Prop> props;
        std::copy_if(map.props().begin(), map.props().end(), std::back_inserter(props),
                     [&](const Prop& prop) {
                         return prop.kind == kind && room.bounds.contains(prop.bounds);
                     });
        if (props.empty()) continue;
        ++rooms;
        body(room, props);
    }
    EXPECT_GE(rooms, 5) << kind;
}

Rect moved(Rect area, Point by) { return {area.x + by.x, area.y + by.y, area.w, area.h}; }
Rect mirrored(Rect area, Rect room, bool east_west) {
    return east_west ? Rect{room.x + room.right() - area.right(), area.y, area.w, area.h}
                     : Rect{area.x, room.y + room.bottom() - area.bottom(), area.w, area.h};
}
bool faces_east_or_west(const Prop& prop) { return step_of(prop.facing).x != 0; }
bool backs_onto_wall(const Prop& prop, const Room& room) {
    return !room.bounds.contains(moved(prop.bounds, step_of(prop.facing) * -1));
}
bool has_prop_at(const Dungeon& map, std::string_view kind, Rect area) {
    return std::any_of(map.props().begin(), map.props().end(), [&](const Prop& prop) {
        return prop.kind == kind && prop.bounds.intersects(area);
    });
}

TEST(Furnish, KeepsItsPromisesOnEveryLayout) {
    for_all(40, [] {
        Recipe recipe = pick_level();
        Halls* halls = std::get_if<Halls>(&recipe.layout);
        if (halls != nullptr && pick(0, 1) == 1) halls->prefabs = {drawn_cell()};
        recipe.passes = {Doors{.secret = 0.3}, random_furnish(pick), Populate{}};
        const Result<Dungeon> map = generate(recipe, pick_seed());
        RC_PRE(static_cast<bool>(map));
        RC_ASSERT(dressing_fault(*map, recipe) == "");
        if (halls != nullptr) RC_ASSERT(untidy(*map, halls->corridor_width) == "");
    });
}

TEST(Furnish, NearlyEveryRoomGetsAPurposeAndProps) {
    std::set<std::string> purposes;
    for (Seed seed = 0; seed < 6; ++seed) {
        Recipe recipe = halls_with({TerrainPass{}, Doors{}, Furnish{}});
        if (seed % 3 == 2) recipe.layout = Rooms{};
        const Dungeon map = *generate(recipe, seed);
        const Ground ground{map};
        std::set<int> furnished;
        for (const Prop& prop : map.props()) {
            furnished.insert(ground.room({prop.bounds.x, prop.bounds.y}));
            if (prop.kind == "torch" || prop.kind == "brazier") {
                EXPECT_TRUE(prop.light);
            }
        }
        EXPECT_GE(100 * furnished.size(), 85 * map.rooms().size());
        for (const int room : furnished) purposes.insert(map.rooms()[room].purpose);
    }
    EXPECT_GE(purposes.size(), 16U);
    EXPECT_FALSE(purposes.contains(""));
}

TEST(Furnish, CavesGetTheirOwnProps) {
    const Dungeon map = *generate({.layout = Caves{}, .passes = {Furnish{}}}, 1);
    std::set<std::string> kinds;
    for (const Prop& prop : map.props()) kinds.insert(prop.kind);
    EXPECT_THAT(kinds, testing::IsSupersetOf({"stalagmite", "mushrooms", "boulder"}));
    EXPECT_FALSE(kinds.contains("bookshelf") || kinds.contains("table"));
}

TEST(Furnish, WallPropsFaceInAndCornerPropsTouchTwoWalls) {
    const Dungeon map = rooms_with({{.kind = "urn", .at = Arrangement::corner},
                                    {.kind = "bed", .length = 2, .gap = 1, .max_count = 3}});
    for_rooms_with(map, "bed", [](const Room& room, const std::vector<Prop>& beds) {
        EXPECT_LE(beds.size(), 3U);
        for (const Prop& bed : beds) {
            EXPECT_TRUE(backs_onto_wall(bed, room));
            EXPECT_EQ(faces_east_or_west(bed) ? bed.bounds.w : bed.bounds.h, 2);
        }
    });
    for_rooms_with(map, "urn", [](const Room& room, const std::vector<Prop>& urns) {
        for (const Prop& urn : urns) {
            EXPECT_THAT(urn.bounds.x, testing::AnyOf(room.bounds.x, room.bounds.right() - 1));
            EXPECT_THAT(urn.bounds.y, testing::AnyOf(room.bounds.y, room.bounds.bottom() - 1));
        }
    });
}

TEST(Furnish, ACentrepieceIsCentredAndItsChairsFaceIt) {
    const Dungeon map = rooms_with(
        {{.kind = "table", .at = Arrangement::center, .width = 2, .stretch = true},
         {.kind = "chair", .at = Arrangement::beside, .next_to = "table", .blocks = false}});
    for_rooms_with(map, "table", [](const Room& room, const std::vector<Prop>& tables) {
        ASSERT_EQ(tables.size(), 1U);
        for (const bool axis : {false, true})
            EXPECT_EQ(mirrored(tables[0].bounds, room.bounds, axis), tables[0].bounds);
    });
    for_rooms_with(map, "chair", [&map](const Room& /*room*/, const std::vector<Prop>& chairs) {
        for (const Prop& chair : chairs)
            EXPECT_TRUE(has_prop_at(map, "table", moved(chair.bounds, step_of(chair.facing))));
    });
}

TEST(Furnish, AThroneFacesADoorBetweenAPairWithACarpetBeforeIt) {
    const Dungeon map = rooms_with(
        {{.kind = "throne", .at = Arrangement::opposite_door, .stretch = true},
         {.kind = "brazier", .at = Arrangement::pairs, .next_to = "throne", .gap = 1, .light = 6},
         {.kind = "carpet", .at = Arrangement::before, .next_to = "throne", .blocks = false}});
    const Ground ground{map};
    for_rooms_with(map, "throne", [&](const Room& room, const std::vector<Prop>& thrones) {
        const Prop& throne = thrones[0];
        const Point ahead = step_of(throne.facing);
        EXPECT_TRUE(backs_onto_wall(throne, room));
        EXPECT_EQ(mirrored(throne.bounds, room.bounds, ahead.x == 0), throne.bounds);
        EXPECT_TRUE(has_prop_at(map, "carpet", moved(throne.bounds, ahead)));
        const Rect past_far_wall = moved(room.bounds, ahead);
        const int doors = ground.count(
            [&](Point p) { return past_far_wall.contains(p) && ground.is_doorway(p); });
        if (room.role == "treasure") {
            EXPECT_EQ(doors, 1);
        }
    });
    for_rooms_with(map, "brazier", [](const Room& room, const std::vector<Prop>& pair) {
        ASSERT_EQ(pair.size(), 2U);
        EXPECT_EQ(mirrored(pair[0].bounds, room.bounds, !faces_east_or_west(pair[0])),
                  pair[1].bounds);
        EXPECT_EQ(pair[0].light, (Light{6, "#ffb060"}));
    });
}

TEST(Furnish, RowsAndColonnadesMirrorAboutTheAxis) {
    for (const Arrangement at : {Arrangement::rows, Arrangement::pairs}) {
        const Dungeon map = rooms_with({{.kind = "post", .at = at, .gap = 1}});
        for_rooms_with(map, "post", [&](const Room& room, const std::vector<Prop>& posts) {
            if (room.role == "start" || room.role == "exit") return;  // A stair may take a place.
            EXPECT_GE(posts.size(), 4U);
            for (const Prop& post : posts) {
                const bool axis = faces_east_or_west(post) == (at == Arrangement::pairs);
                EXPECT_TRUE(has_prop_at(map, "post", mirrored(post.bounds, room.bounds, axis)));
            }
        });
    }
}

TEST(Furnish, APurposeSuitsItsRoom) {
    const std::vector<Furnishing> torch{{.kind = "torch", .blocks = false}};
    const Furnish furnish{
        {{.name = "vault", .roles = {"treasure"}, .props = torch},
         {.name = "rotunda", .shape = PurposeShape::round, .props = torch},
         {.name = "closet", .max_tiles = 30, .props = torch},
         {.name = "crossing", .min_doors = 3, .max_count = 1, .props = torch},
         {.name = "deep", .min_depth = 1, .props = torch},
         {.name = "other", .weight = 0, .shape = PurposeShape::any, .props = torch}}};
    const Dungeon map =
        *generate({.width = 110, .height = 70, .layout = Halls{}, .passes = {furnish}}, 2);
    const Ground ground{map};
    std::map<std::string, int> counts;
    for (const Room& room : map.rooms()) {
        const int index = ground.room(room.center);
        ++counts[room.purpose];
        if (room.purpose == "vault") {
            EXPECT_EQ(room.role, "treasure");
        } else if (room.purpose == "rotunda") {
            EXPECT_NE(ground.room({room.bounds.x, room.bounds.y}), index);
        } else if (room.purpose == "closet") {
            EXPECT_LE(std::count(ground.rooms.begin(), ground.rooms.end(), index), 30);
        }
    }
    using testing::Gt, testing::Pair;
    EXPECT_THAT(counts, testing::ElementsAre(Pair("closet", Gt(0)), Pair("crossing", 1),
                                             Pair("other", Gt(0)), Pair("rotunda", Gt(0)),
                                             Pair("vault", Gt(0))));
}

TEST(Furnish, ARowWithNoPropsIsTheBuiltInPurposeOfItsName) {
    const Furnish furnish{{{.name = "library", .max_count = 2}}};
    const Dungeon map = *generate(halls_with({furnish}), 1);
    const auto is_library = [](const Room& room) { return room.purpose == "library"; };
    EXPECT_EQ(std::count_if(map.rooms().begin(), map.rooms().end(), is_library), 2);
    EXPECT_TRUE(has_prop_at(map, "bookshelf", {0, 0, map.width(), map.height()}));
    EXPECT_EQ(generate(halls_with({Furnish{Furnish::built_in_table()}}), 1)->checksum(),
              generate(halls_with({Furnish{}}), 1)->checksum());
}

TEST(Furnish, RefusesATableThatMakesNoSense) {
    const auto refuses = [](Purpose row, const std::string& path, const std::string& words) {
        expect_refusal(halls_with({Furnish{{std::move(row)}}}), "passes.0.table.0." + path, words);
    };
    const auto refuses_rule = [&](Furnishing rule, const std::string& option,
                                  const std::string& words) {
        refuses({.name = "den", .props = {{.kind = "table"}, std::move(rule)}}, "props.1." + option,
                words);
    };
    refuses({}, "name", "missing");
    refuses({.name = "libary"}, "name", "did you mean \"library\"");
    refuses({.name = "store", .roles = {"tresure"}}, "roles", "did you mean \"treasure\"");
    refuses({.name = "cell", .min_tiles = 500}, "max_tiles", "less than min_tiles");
    refuses_rule({}, "kind", "missing");
    refuses_rule({.kind = "chair", .at = Arrangement::beside}, "next_to", "missing");
    refuses_rule({.kind = "chair", .at = Arrangement::before, .next_to = "tabel"}, "next_to",
                 "table");
    refuses_rule({.kind = "chair", .next_to = "table"}, "next_to", "means nothing");
    refuses_rule({.kind = "urn", .at = Arrangement::pairs, .max_count = 1}, "max_count", "pair");
    refuses_rule({.kind = "lamp", .color = "red"}, "color", "#ffcc66");
    expect_refusal({.layout = Caves{}, .passes = {Furnish{{{.name = "library"}}}}},
                   "passes.0.table", "no rooms");
}

}  // namespace
}  // namespace undercroft::test
