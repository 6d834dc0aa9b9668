// A program written against release 1.0. It prints only what later releases promise to keep.

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <random>
#include <string>
#include <undercroft/classic.hpp>
#include <undercroft/io/files.hpp>
#include <undercroft/io/formats.hpp>
#include <undercroft/io/maps.hpp>
#include <undercroft/io/option_json.hpp>
#include <undercroft/io/recipes.hpp>
#include <undercroft/io/reports.hpp>
#include <undercroft/room_graph.hpp>
#include <undercroft/toolbox.hpp>
#include <undercroft/undercroft.hpp>
#include <variant>
#include <vector>

namespace {

namespace uc = undercroft;

template <class... Values>
void say(const char* what, const Values&... values) {
    std::cout << what;
    ((std::cout << ' ' << values), ...);
    std::cout << '\n';
}

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

void layouts() {
    // Fields are given by position as well as by name, so neither may change.
    const std::vector<uc::Layout> all{
        uc::Rooms{0.6, 4, true, 1},
        uc::Caves{0.55, uc::Tunnels::chain, 3, 5, 1},
        uc::Maze{true, 1},
        uc::Halls{0.7, 4, 9, 2, uc::ShapeWeights{1, 2, 3, 4, 5, 6}, {}, 1},
        uc::Classic{9, 4, 1, true, 6, 1},
        uc::ClassicRooms{.min_leaf = 9, .min_room = 3, .margin = 2, .connect_all = false},
        uc::ClassicCave{.fill = 0.4, .iters = 3, .wall_threshold = 5}};
    for (const uc::Layout& layout : all) {
        const uc::Dungeon map = *uc::generate({48, 32, layout}, 7);
        say("layout", layout.index(), uc::kind_name(layout), map.origin()->algorithm(),
            map.checksum());
    }
}

uc::Recipe shrine_recipe() {
    const uc::Prefab shrine{.name = "shrine",
                            .rows = {"#######", "#.....#", "+..A..+", "#.....#", "#######"},
                            .role = "boss",
                            .count = 1,
                            .legend = {uc::LegendEntry{"A", "altar", "stone"}},
                            .rotate = true,
                            .mirror = false};
    const uc::Spawn rats{.kind = "monster", .tag = "rat", .count = 3, .spacing = 2};
    const uc::Spawn gold{"treasure", "gold", 1, 2, {}, {}, 0, 0, 0, {}, uc::Placement::anywhere};
    return {.width = 60,
            .height = 40,
            .layout = uc::Halls{.density = 0.6, .prefabs = {shrine}},
            .passes = {uc::Shortcuts{2, 20, 1}, uc::Doors{0.8, 0.2, 1},
                       uc::Locks{2, uc::Keys::unique, 1}, uc::Populate{{rats, gold}, 0, 1}},
            .depth = 2,
            .require = {"rooms>=8"}};
}

void parts(const uc::Dungeon& map) {
    say("map", map.width(), map.height(), map.checksum(), map.origin()->seed,
        map.origin()->effective_seed, map.origin()->attempt);
    say("ends", map.entrance()->x, map.entrance()->y, map.exit()->x, map.exit()->y);
    for (const uc::Room& room : map.rooms()) {
        if (room.role == "normal") continue;
        say("room", room.bounds.x, room.bounds.y, room.bounds.right(), room.bounds.bottom(),
            room.role, '"' + room.name + '"', *map.room_at(room.center));
    }
    for (const uc::Door& door : map.doors()) {
        if (door.key.empty()) continue;
        say("lock", door.position.x, door.position.y, door.secret, door.key,
            *map.tile(door.position) == uc::Tile::door);
    }
    for (const uc::Marker& marker : map.markers()) {
        say("marker", marker.position.x, marker.position.y, marker.kind, marker.tag,
            marker.kind == uc::key_kind);
    }
    say("tiles", std::ranges::count_if(map.tiles(), uc::is_walkable),
        std::ranges::count(map.room_grid(), uc::no_room));
}

void analysis(const uc::Dungeon& map) {
    const uc::Stats stats = uc::measure(map);
    say("stats", stats.rooms, stats.floor, stats.walls, stats.doors, stats.path_length,
        stats.dead_ends, stats.floor_share, stats.secret_doors, stats.locks, stats.connected());
    const uc::Condition condition = *uc::Condition::parse("floor_share < 90%");
    say("condition", condition.statistic().name, condition.statistic().text(stats),
        condition.holds(stats), uc::statistics().front().name);

    const uc::CheckReport report = uc::check(map, {.route = true, .zones = true});
    say("check", uc::verdict_name(report.verdict), report.passed(), report.components.size(),
        report.border_break_count, *std::ranges::max_element(report.zones),
        report.walkthrough->length, report.walkthrough->route.size());
    for (const uc::Walkthrough::Step& step : report.walkthrough->steps) {
        say("step", uc::action_name(step.action), '"' + step.key + '"', step.distance);
    }
    say("reports", has(uc::io::report_json(report), "\"verdict\""),
        has(uc::io::stats_json(stats), "\"path_length\""), uc::io::report_text(report).empty(),
        uc::io::stats_text(stats).empty());

    const uc::RoomGraph graph(map);
    say("graph", graph.size(), graph.neighbours(1).size(), *graph.distance(1),
        graph.room_at(*map.exit()));
}

void jobs(const uc::Recipe& recipe, uc::Seed seed, const uc::Dungeon& map) {
    uc::Job job = *uc::Job::begin(recipe, seed);
    while (job.step(500) == uc::Status::pending) continue;
    say("job", job.status() == uc::Status::ready, uc::stage_name(job.stage()), job.attempt(),
        job.work_done() > 0, job.error() == nullptr, *job.take() == map);
    say("taken", job.take().has_value());
}

void errors() {
    const uc::Error bad = uc::validate({.layout = uc::Caves{.density = 1.5}}).error();
    say("bad", bad.code == uc::ErrorCode::bad_input, bad.path, bad.message.empty());
    const uc::Recipe crowded{.width = 20, .height = 20, .require = {"rooms>=90"}};
    say("unmet", uc::generate(crowded, 1).error().code == uc::ErrorCode::unsatisfiable);
}

void own_map() {
    using enum uc::Tile;
    const uc::Dungeon map = *uc::Dungeon::from_parts({5,
                                                      1,
                                                      {floor, floor, door, floor, floor},
                                                      uc::Point{0, 0},
                                                      uc::Point{4, 0},
                                                      {uc::Room{{0, 0, 2, 1}, {1, 0}, "start", ""}},
                                                      {},
                                                      {uc::Door{{2, 0}, false, "red"}},
                                                      {uc::Marker{{3, 0}, "key", "red"}}});
    say("own", map.checksum(), map.origin().has_value(), uc::verdict_name(uc::check(map).verdict));
}

void toolbox() {
    std::vector<uc::Tile> tiles(std::size_t{24} * 12, uc::Tile::wall);
    const uc::Grid grid{tiles, 24, 12};
    const uc::BspTree tree = *uc::partition(24, 12, 3, {.min_leaf = 6, .min_room = 3});
    std::vector<uc::Rect> rooms;
    for (const uc::BspNode& node : tree) {
        if (node.is_leaf() && node.room && uc::stamp_room(grid, *node.room)) {
            rooms.push_back(*node.room);
        }
    }
    say("parts", uc::component_labels(grid)->count, uc::connected_components(grid)->size());
    const uc::Point from = rooms.front().center();
    const auto path = *uc::find_path(grid, from, rooms.back().center(), 8);
    say("path", path.size(), *uc::carve_path(grid, path, rooms));
    say("carved", uc::carve_tree_corridors(grid, tree) && uc::carve_corridor(grid, from, {1, 10}));
    say("farthest", std::ranges::max(*uc::distance_map(grid, from)));
    std::cout << *uc::to_ascii(grid) << '\n';
    say("smoothed", uc::smooth_step(grid) ? *uc::keep_largest_component(grid) : -1);

    const uc::Dungeon classic = *uc::generate({44, 26, uc::Classic{}}, 1337);
    say("classic", uc::bsp_tree(classic)->size(), uc::split_advice(classic).has_value(),
        uc::grid_of(classic).width);
}

void recipes(const uc::Recipe& recipe) {
    const uc::io::RecipeFile read = *uc::io::read_recipe(uc::io::write_recipe(recipe, 5));
    say("recipe", read.recipe == recipe, *read.seed, read.checksum.has_value());
    const std::vector<uc::io::Setting> settings{{"layout.density", "0.3"}, {"width", "33", true}};
    const uc::Recipe set = uc::io::read_recipe("{}", {}, settings)->recipe;
    say("settings", set.width, std::get<uc::Rooms>(set.layout).density);
    for (const char* name : {"caverns", "cellar", "crypt", "keep", "labyrinth", "mine", "temple"}) {
        say("preset", uc::io::find_preset(name)->name,
            uc::generate(*uc::io::preset_recipe(name), 7)->checksum());
    }
    uc::io::ExportOptions options;
    const auto group = uc::OptionGroup::of(options);
    if (uc::io::read_options(R"({"style": "ink", "tile_size": 9})", group)) {
        say("options", options.style == uc::io::Style::ink, *options.tile_size,
            has(uc::io::write_options(group), "\"tile_size\""));
    }
    say("schemas", has(uc::io::recipe_schema(), "\"passes\""),
        has(uc::io::map_schema(), "\"grid\""), uc::io::presets().size() >= 7);
}

struct Collector : uc::io::Sink {
    std::string text;
    void write(std::string_view bytes) override { text += bytes; }
    void side_file(std::string_view /*name*/, std::string_view /*bytes*/) override {}
};

void formats(const uc::Dungeon& map) {
    const uc::io::ExportOptions options{"level", uc::io::Style::plain, uc::io::View::master, 8};
    for (const char* name :
         {"ascii", "json", "csv", "tmx", "tmj", "ldtk", "svg", "png", "uvtt", "glb", "checksum"}) {
        say("format", name, uc::io::find_format(name)->binary,
            uc::io::export_map(map, name, options)->front().name);
    }
    say("extension", uc::io::format_of_file("a.TMX")->name,
        static_cast<bool>(uc::io::check_export(8192, 8192, "png", options)));
    Collector json;
    if (uc::io::write_map(map, "json", {}, json)) {
        say("json", *uc::io::read_map(json.text) == map,
            *uc::io::read_map_file(json.text)->checksum);
    }
}

void files(const uc::Dungeon& map) {
    const auto file = std::filesystem::temp_directory_path() /
                      ("undercroft-" + std::to_string(std::random_device()()) + ".json");
    if (uc::io::save_map(map, file)) {
        say("file", *uc::io::load_map(file) == map, *uc::io::load_recipe(file)->seed);
    }
    if (uc::io::save_file(file, "{}")) {
        say("text", *uc::io::read_file(file, uc::io::FileKind::recipe));
    }
    std::filesystem::remove(file);
}

}  // namespace

int main() {
    const uc::Recipe recipe = shrine_recipe();
    const uc::Seed seed = *uc::parse_seed("dragon");
    const uc::Dungeon map = *uc::generate(recipe, seed);
    say("version", uc::version.substr(0, 1));
    layouts();
    parts(map);
    analysis(map);
    jobs(recipe, seed, map);
    errors();
    own_map();
    toolbox();
    recipes(recipe);
    formats(map);
    files(map);
}
