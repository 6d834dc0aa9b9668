#include "targets.hpp"
#include "undercroft/check.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/io/reports.hpp"
#include "undercroft/job.hpp"

namespace undercroft::fuzz {
namespace {

template <class T>
bool accepted(const Result<T>& result) {
    if (result) return true;
    require(result.error().code == ErrorCode::bad_input, "a refusal is bad input");
    require(!result.error().message.empty(), "a refusal says why");
    return false;
}

void check_saving(const Dungeon& dungeon) {
    const Result<Dungeon> again = io::read_map(io::export_map(dungeon, "json")->front().bytes);
    require(again && *again == dungeon, "a map reads back equal");
}

void check_tiled_saving(const Dungeon& dungeon, std::size_t choice) {
    // With these, no picture is drawn unless the map needs tiles of ours.
    const io::ExportOptions options{
        .tileset = "own.tsx", .floor_id = 0, .wall_id = 1, .door_id = 2};
    const auto files = io::export_map(dungeon, choice % 2 == 0 ? "tmx" : "tmj", options);
    if (!accepted(files)) return;
    const Result<Dungeon> again = io::read_map(files->front().bytes);
    require(again && again->checksum() == dungeon.checksum(), "a Tiled map reads back");
}

/// libFuzzer's timeout catches a recipe that never ends.
bool check_recipe(const Result<io::RecipeFile>& file) {
    if (!accepted(file)) return false;
    const Recipe& given = file->recipe;
    const Result<io::RecipeFile> again = io::read_recipe(io::write_recipe(given, file->seed));
    require(again && again->recipe == given && again->seed == file->seed, "a recipe reads back");

    const Recipe floor = floor_recipe(given, given.depth.value_or(0));
    const int tiles = floor.width * floor.height;
    if (tiles > 256 * most_tiles) return true;
    Result<Job> job = Job::begin(given, file->seed.value_or(1));
    require(static_cast<bool>(job), "a valid recipe begins");
    if (job->step(tiles <= most_tiles ? Job::unlimited : 20'000) == Status::failed) {
        require(job->error()->code == ErrorCode::unsatisfiable, "bad input is refused up front");
    }
    if (const std::optional<Dungeon> dungeon = job->take()) {
        // A later floor may need keys from above.
        const bool stands_alone = given.floors.empty() || given.depth.value_or(0) == 0;
        require(dungeon->origin()->algorithm().starts_with("classic") || !stands_alone ||
                    check(*dungeon).passed(),
                "a map is playable");
        check_saving(*dungeon);
    }
    return true;
}

}  // namespace

bool recipe(std::string_view json) { return check_recipe(io::read_recipe(json)); }

bool settings(std::string_view lines) {
    std::vector<io::Setting> all;
    while (!lines.empty()) {
        std::string_view line = take_until(lines, '\n');
        const std::string_view path = take_until(line, '=');
        all.push_back({std::string(path), std::string(line)});
    }
    return check_recipe(io::read_recipe(R"({"width": 40, "height": 30})", {}, all));
}

bool stock_table(std::string_view csv) {
    constexpr std::string_view json = R"({"width": 30, "height": 24, "layout": {"kind": "halls"},
        "passes": [{"kind": "locks", "count": 1}, {"kind": "furnish"},
                   {"kind": "stock", "file": "tables.csv"}], "floors": [{}, {}]})";
    const std::array<io::Setting, 2> varied{
        {{"seed", std::to_string(csv.size())}, {"depth", std::to_string(csv.size() % 2)}}};
    const auto file = [csv](std::string_view) { return std::string(csv); };
    return check_recipe(io::read_recipe(json, file, varied));
}

bool drawn_room(std::string_view drawing) {
    constexpr std::string_view json = R"({"width": 48, "height": 36,
        "layout": {"kind": "halls", "prefabs": [{"name": "drawn", "file": "drawn.txt",
            "legend": {"B": {"kind": "monster"}, "\u00e9": {"kind": "treasure"}}}]},
        "passes": [{"kind": "shortcuts"}, {"kind": "doors"}, {"kind": "locks", "count": 1}]})";
    const std::array<io::Setting, 2> varied{
        {{"seed", std::to_string(drawing.size())},
         {"layout.prefabs.0.role", std::array{"normal", "start", "boss"}[drawing.size() % 3]}}};
    const auto file = [drawing](std::string_view) { return std::string(drawing); };
    return check_recipe(io::read_recipe(json, file, varied));
}

bool map(std::string_view contents) {
    const Result<Dungeon> dungeon = io::read_map(contents);
    if (!accepted(dungeon)) return false;
    // A few rectangles can stand for millions of tiles.
    if (dungeon->width() * dungeon->height() > 16 * most_tiles) return true;
    check_saving(*dungeon);
    const CheckReport report = check(*dungeon, {.zones = true});
    require(!io::report_json(report).empty() && !io::report_text(report).empty(), "it reports");

    // One format a run, since pictures are slow.
    const std::size_t choice = contents.size();
    const io::ExportOptions options{.style = static_cast<io::Style>(choice / 16 % 2),
                                    .view = static_cast<io::View>(choice / 32 % 2),
                                    .tile_size = 2};
    accepted(io::export_map(*dungeon, io::formats()[choice % io::formats().size()].name, options));
    return true;
}

bool map_with_legend(std::string_view input) {
    Result<std::vector<LegendEntry>> legend = io::read_legend(take_until(input, '\n'));
    if (!accepted(legend)) return false;
    const Result<io::MapFile> file =
        io::read_map_file(input, {.legend = std::move(*legend), .infer = io::Inference::always});
    if (!accepted(file)) return false;
    if (file->dungeon.width() * file->dungeon.height() <= most_tiles) check_saving(file->dungeon);
    return true;
}

bool tiled_map(std::string_view input) {
    const std::string_view contents = take_until(input, '~');
    const auto named = [input](std::string_view) { return std::string(input); };
    const Result<io::MapFile> file =
        io::read_map_file(contents, {.infer = io::Inference::never, .read_file = named});
    if (!accepted(file)) return false;
    if (file->dungeon.width() * file->dungeon.height() <= most_tiles)
        check_tiled_saving(file->dungeon, contents.size());
    return true;
}

bool tiled_room(std::string_view input) {
    const std::string_view room = take_until(input, '~');
    const auto named = [&](std::string_view name) {
        return std::string(name == "room.tmx" ? room : input);
    };
    const Result<io::RecipeFile> file = io::read_recipe(
        R"({"width": 32, "height": 24, "layout": {"kind": "halls", "prefabs": [{"file": "room.tmx"}]}})",
        named);
    if (!accepted(file)) return false;
    const Result<Dungeon> dungeon = generate(file->recipe, static_cast<Seed>(room.size()));
    if (dungeon) check_tiled_saving(*dungeon, room.size());
    return true;
}

bool condition(std::string_view text) {
    const Result<Condition> parsed = Condition::parse(text);
    const Recipe requiring{.require = {std::string(text)}};
    if (!accepted(parsed)) {
        require(!validate(requiring), "a recipe refuses a bad condition");
        return false;
    }
    const Dungeon dungeon = *io::read_map("#######\n#<.+.>#\n#.###.#\n#.....#\n#######");
    require(parsed->holds(measure(dungeon)) == parsed->holds(measure(dungeon, {&*parsed, 1})),
            "measuring only what is asked gives the same answer");
    return true;
}

}  // namespace undercroft::fuzz
