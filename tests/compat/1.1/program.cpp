// A program written against what release 1.1 added. It prints only what later releases promise to
// keep.

#include <iostream>
#include <numeric>
#include <undercroft/adventure.hpp>
#include <undercroft/door_rooms.hpp>
#include <undercroft/infer.hpp>
#include <undercroft/io/floors.hpp>
#include <undercroft/io/reports.hpp>
#include <undercroft/undercroft.hpp>

namespace {

namespace uc = undercroft;

template <class... Values>
void say(const char* what, const Values&... values) {
    std::cout << what;
    ((std::cout << ' ' << values), ...);
    std::cout << '\n';
}

// Fields are given by position as well as by name, so neither may change.
uc::Flow gatehouse() {
    const uc::Terrain lava{"lava", true, 1, ""};
    const uc::Prefab shop{.name = "shop",
                          .rows = {".....", ".~.$.", "....."},
                          .count = 0,
                          .weight = 2,
                          .max_count = 1,
                          .pool = "shop",
                          .repair = true,
                          .never_secret = true};
    return {{uc::FlowRoom{"gate", "start"},
             uc::FlowRoom{"hub", "normal", "", uc::RoomShape::round, 7, 9, {"rope"}, 1},
             {.id = "shop", .pool = "shop", .keys = {"skull"}},
             {.id = "ledge"},
             {.id = "throne", .role = "boss"}},
            {uc::FlowLink{"gate", "hub", "", false, false, false, "", 0, 1, 2},
             {.from = "hub", .to = "shop"},
             {.from = "shop", .to = "gate", .latch = true},
             {.from = "hub", .to = "ledge", .lock = "rope", .crossing = "chasm"},
             {.from = "ledge", .to = "throne", .lock = "skull"}},
            uc::FlowStyle{.max_room_size = 7,
                          .max_corridor = 20,
                          .prefabs = {shop},
                          .legend = {{"~", "", "", uc::LegendTile::obstacle, lava, false, ""},
                                     {.symbol = std::string(uc::other_symbols), .kind = "thing"}}}};
}

void flows(const uc::Dungeon& map) {
    say("flow", map.checksum(), map.origin()->algorithm());
    for (const uc::Room& room : map.rooms()) {
        const uc::DrawingTransform placed = room.drawing.value_or(uc::DrawingTransform{});
        say("room", room.node, placed.position.x, placed.turns, placed.mirrored);
    }
    const std::vector<uc::DoorRooms> joined = uc::door_rooms(map);
    for (std::size_t i = 0; const uc::Door& door : map.doors()) {
        say("door", door.key, door.group.value_or(-1), door.latch,
            door.one_way ? uc::direction_name(*door.one_way) : "", joined[i++][1]);
    }
    for (const uc::Terrain& it : map.terrains()) say("terrain", it.name, it.blocks, it.needs);
    const uc::CheckReport report = uc::check(map, {.keys = {"rope"}});
    for (const uc::Walkthrough::Step& step : report.walkthrough->steps)
        say("step", uc::action_name(step.action), step.room, step.terrain, report.obstacles);

    const uc::Cycles cycles{8, 10, uc::PatternWeights{.hub = 9, .chasm = 0}, {}, 1};
    const uc::Dungeon designed = *uc::generate({60, 44, cycles}, 7);
    say("cycles", designed.checksum(), designed.origin()->flow->links.size());
}

void dressing() {
    const uc::Landform pools{"water", uc::LandformShape::pool, 0.08, 30, false, 2};
    const uc::Furnishing lamp{"lamp", uc::Arrangement::corner, "", 1, 1, false, 0, 2, 1, true, 4};
    const uc::Purpose study{"study", 2,  {},    uc::PurposeShape::built, 12, {}, 0, {}, 2,
                            0,       {}, {lamp}};
    const uc::Spawn rats{.kind = "rat",
                         .count = 1,
                         .at = uc::SpawnPlace::wall,
                         .min_group = 2,
                         .max_group = 3,
                         .avoidable = true,
                         .max_per_room = 1};
    const uc::Recipe recipe{
        48,
        36,
        uc::Halls{
            .min_rooms = 8, .max_rooms = 10, .symmetry = 0.5, .stairs = uc::StairPlacement::center},
        {uc::TerrainPass{{pools}}, uc::Winding{0.5}, uc::Locks{.count = 1, .version = 2},
         uc::Furnish{{study}}, uc::Populate{{rats}, 0},
         uc::Stock{{uc::StockEntry{"title", "The {2d4} Wells"}}, 0.4, 0.1, 0.1, 0.3}}};
    const uc::Dungeon map = *uc::generate(recipe, 7);
    const std::vector<std::int32_t> ground = map.terrain_grid();
    say("dressed", map.checksum(), map.title(), map.notes()[0].kind == uc::note_kind::hook,
        std::accumulate(ground.begin(), ground.end(), 0),
        *map.terrain_at({0, 0}) == uc::no_terrain);
    for (const uc::Prop& prop : map.props()) {
        say("prop", prop.kind, prop.bounds.x, uc::direction_name(prop.facing), prop.blocks,
            prop.light->radius, map.rooms()[*map.room_at({prop.bounds.x, prop.bounds.y})].purpose);
    }
    say("views", uc::without_spoilers(map).markers().size(), uc::player_view(map).notes().size(),
        *uc::Dungeon::from_parts(map.parts()) == map);
    say("tiles", uc::blocks_sight(uc::Tile::obstacle), uc::is_solid(uc::Tile::wall),
        uc::kind_of(uc::Tile::obstacle).name, uc::Furnish::built_in_table().empty());

    const uc::Dungeon remade = *uc::reroll(map, uc::Selection{{}, {1, 2}, false}, 3);
    const uc::Recipe again = uc::reroll_recipe(map, {.rooms = {1, 2}});
    say("reroll", remade.checksum(), *uc::generate(again, 3) == remade, again.given_map()->width());
}

void floors_and_chunks() {
    uc::Recipe recipe{40, 30, uc::Halls{}};
    recipe.passes = {uc::Locks{.count = 0, .carried = {uc::CarriedKey{"moon", 0, 1}}}, uc::Stock{}};
    recipe.floors = {uc::Floor{}, uc::Floor{.width = 44}};
    const std::vector<uc::Dungeon> floors = *uc::generate_floors(recipe, 7);
    const uc::AdventureReport report = uc::check_floors(floors);
    say("floors", floors[1].checksum(), floors[1].is_last_floor(), uc::key_name(floors[0], "moon"),
        report.passed(), report.carried[0].tag, uc::floor_recipe(recipe, 1).width);
    const uc::io::ExportOptions book{.paper = uc::io::Paper::letter, .scale = "10ft"};
    say("booklet", uc::io::export_floors(floors, "html", book)->front().name,
        uc::io::find_format("html")->holds_floors, uc::io::report_json(report).front());

    const uc::Recipe world{.width = 32, .height = 32, .layout = uc::Caves{}, .chunk = {{-1, 5}}};
    const uc::Dungeon piece = *uc::generate(world, 7);
    const uc::Chunk chunk = *uc::chunk_of(piece);
    say("chunk", piece.checksum(), chunk.position.y, chunk.origin_x, chunk.openings[0].tiles.w,
        chunk.opens_to_all_sides(), uc::join_chunks({&piece, 1})->width(),
        uc::generate_chunks(world, 7, {0, 0}, {1, 1})->checksum());
}

void reading() {
    const uc::io::ReadOptions options{
        .legend = *uc::io::read_legend(R"({"7": {"tile": "wall"}, "0": {"tile": "floor"}})"),
        .infer = uc::io::Inference::never};
    const uc::io::MapFile file =
        *uc::io::read_map_file("7,7,7,7,7\n7,0,0,0,7\n7,0,0,0,7\n7,0,0,0,7\n7,7,7,7,7", options);
    const uc::Dungeon whole = uc::infer_parts(file.dungeon);
    const uc::Recipe own{.layout = uc::MapLayout{whole}, .passes = {uc::Furnish{}}};
    say("read", file.dungeon.rooms().size(), whole.rooms().size(), file.warnings.size(),
        uc::generate(own, 7)->checksum(), uc::warnings(own).size());
    const auto files = uc::io::files_in_memory({{"cell.txt", "#+#\n#.#\n###"}});
    const char* json = R"({"layout": {"kind": "halls", "prefabs": [{"file": "cell.txt"}]}})";
    say("files", uc::generate(uc::io::read_recipe(json, files)->recipe, 7)->checksum());
}

void play(const uc::Dungeon& map) {
    uc::Navigator player(map);
    const uc::Point start = *map.entrance();
    const uc::Point goal = *map.exit();
    say("locked", player.find_path(start, goal)->tiles.size());
    for (const char* tag : {"rope", "skull"}) say("key", static_cast<bool>(player.add_key(tag)));
    const uc::TileCosts path = *player.find_path(start, goal, uc::Travel{false, true, true, 500});
    const uc::Point next = path.tiles[1];
    say("path", path.costs.back(), player.key_count("rope"), *player.can_step(start, next));
    say("step", *player.step(start, next, {.diagonal = true}));
    say("field", player.distance_field({&goal, 1})->tiles.size());
    say("toward", *player.distance(start), *player.distance(*player.next_step(start)));
    say("view", player.field_of_view(start, 6)->size());
    say("sight", player.is_visible(next), *player.line_of_sight(start, goal));
    const uc::Point door = map.doors()[0].position;
    say("set", static_cast<bool>(player.set_door(door, uc::DoorState{true, false, false, false})),
        static_cast<bool>(player.set_blocked(door)));
    const uc::TileInfo info = *player.at(door);
    say("at", *info.door, info.door_state.open, info.blocked, info.blocks_sight,
        info.markers.size());
}

}  // namespace

int main() {
    const uc::Dungeon map = *uc::generate({56, 40, gatehouse()}, 7);
    flows(map);
    dressing();
    floors_and_chunks();
    reading();
    play(map);
}
