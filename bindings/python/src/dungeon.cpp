// Reading, examining and writing a dungeon.

#include <memory>

#include "native.hpp"
#include "undercroft/adventure.hpp"
#include "undercroft/check.hpp"
#include "undercroft/chunks.hpp"
#include "undercroft/door_rooms.hpp"
#include "undercroft/io/files.hpp"
#include "undercroft/io/floors.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/io/reports.hpp"
#include "undercroft/stats.hpp"
#include "undercroft/toolbox.hpp"
#include "undercroft/views.hpp"

namespace undercroft::python {
namespace {

template <class Cell>
using Rows = nb::ndarray<nb::numpy, Cell, nb::ndim<2>>;

/// An array over `cells`, which last as long as `holder` does.
template <class Cell, class Holder>
Rows<Cell> rows_over(const Dungeon& map, Cell* cells, Holder holder) {
    auto held = std::make_unique<Holder>(std::move(holder));
    const nb::capsule owner(held.get(),
                            [](void* done) noexcept { delete static_cast<Holder*>(done); });
    static_cast<void>(held.release());
    return {cells,
            {static_cast<std::size_t>(map.height()), static_cast<std::size_t>(map.width())},
            owner};
}

template <class Compute>
Rows<std::int32_t> computed_rows(const Dungeon& map, Compute compute) {
    std::vector<std::int32_t> numbers = without_gil(compute);
    // A room or terrain grid is empty if the map has none.
    static_assert(no_room == no_terrain);
    numbers.resize(map.tiles().size(), no_room);
    std::int32_t* cells = numbers.data();
    return rows_over(map, cells, std::move(numbers));
}

std::optional<Pair> endpoint(std::optional<Point> point) {
    return point ? std::optional(to_pair(*point)) : std::nullopt;
}

template <class Part, class Fields>
nb::list tuples_of(std::span<const Part> parts, Fields fields) {
    nb::list list;
    for (const Part& part : parts) list.append(fields(part));
    return list;
}

/// None for empty text.
nb::object text_or_none(std::string_view text) {
    return text.empty() ? nb::none() : nb::cast(text);
}

nb::tuple note_fields(const Note& note) { return nb::make_tuple(note.kind, note.text); }

nb::tuple room_fields(const Room& room) {
    const auto [x, y, w, h] = room.bounds;
    nb::object drawing = nb::none();
    if (const auto& placed = room.drawing) {
        drawing =
            nb::make_tuple(placed->position.x, placed->position.y, placed->turns, placed->mirrored);
    }
    return nb::make_tuple(x, y, w, h, to_pair(room.center), room.role, room.name, room.node,
                          drawing, room.purpose, tuples_of(std::span(room.notes), note_fields));
}

nb::tuple door_fields(const Door& door) {
    return nb::make_tuple(
        door.position.x, door.position.y, door.secret, text_or_none(door.key), door.group,
        text_or_none(door.one_way ? direction_name(*door.one_way) : ""), door.latch);
}

nb::tuple marker_fields(const Marker& marker) {
    return nb::make_tuple(marker.position.x, marker.position.y, marker.kind, marker.tag,
                          marker.group);
}

nb::tuple terrain_fields(const Terrain& terrain) {
    return nb::make_tuple(terrain.name, terrain.blocks, terrain.cost, text_or_none(terrain.needs));
}

nb::tuple prop_fields(const Prop& prop) {
    const auto [x, y, w, h] = prop.bounds;
    nb::object light = nb::none();
    if (prop.light) light = nb::make_tuple(prop.light->radius, prop.light->color);
    return nb::make_tuple(x, y, w, h, prop.kind, direction_name(prop.facing), prop.blocks, light);
}

template <class Cell>
using GivenRows = nb::ndarray<const Cell, nb::ndim<2>, nb::c_contig, nb::device::cpu>;

std::vector<std::int32_t> copy_layer(const std::optional<GivenRows<std::int32_t>>& rows) {
    if (!rows) return {};
    return {rows->data(), rows->data() + rows->size()};
}

/// The map and its warnings.
template <class Read>
nb::tuple map_from(Read read) {
    const io::MapFile file = without_gil([&] { return must(read()); });
    return nb::make_tuple(file.dungeon, warning_tuples(file.warnings));
}

nb::tuple from_parts(const GivenRows<std::uint8_t>& tiles,
                     const std::optional<GivenRows<std::int32_t>>& room_grid,
                     const std::optional<GivenRows<std::int32_t>>& terrain_grid,
                     const nb::bytes& json) {
    const auto* first = reinterpret_cast<const Tile*>(tiles.data());
    io::MapGrids grids{static_cast<int>(tiles.shape(1)),
                       static_cast<int>(tiles.shape(0)),
                       {first, first + tiles.size()},
                       copy_layer(room_grid),
                       copy_layer(terrain_grid)};
    const std::string_view text = view_of(json);
    return map_from([&] { return io::read_map_parts(std::move(grids), text); });
}

io::ReadOptions reading_options(const nb::bytes& json) {
    io::ReadOptions options;
    must(io::read_options(view_of(json), OptionGroup::of(options)));
    return options;
}

nb::tuple read_map_bytes(const nb::bytes& contents, const nb::bytes& json,
                         const NamedBytes& files) {
    io::ReadOptions options = reading_options(json);
    options.read_file = reader_of(files);
    const std::string_view text = view_of(contents);
    return map_from([&] { return io::read_map_file(text, options); });
}

nb::dict stats_of(const Dungeon& map) {
    const Stats stats = without_gil([&] { return measure(map); });
    nb::dict named;
    for (const Statistic& statistic : statistics()) {
        const nb::object name = nb::cast(statistic.name);
        const std::int64_t value = statistic.value(stats);
        if (statistic.kind == Statistic::Kind::count) {
            named[name] = value;
        } else if (statistic.kind == Statistic::Kind::share) {
            named[name] = static_cast<double>(value) / static_cast<double>(share_scale);
        } else {
            named[name] = statistic.text(value);
        }
    }
    return named;
}

std::vector<Dungeon> floors_in(const nb::list& floors) {
    std::vector<Dungeon> maps;
    for (const nb::handle floor : floors) maps.push_back(nb::cast<const Dungeon&>(floor));
    return maps;
}

io::ExportOptions export_options(const nb::bytes& json) {
    io::ExportOptions options;
    must(io::read_options(view_of(json), OptionGroup::of(options)));
    must(io::load_font(options));
    return options;
}

nb::list export_files(const nb::list& floors, std::string_view format, const nb::bytes& json) {
    io::ExportOptions options = export_options(json);
    must(io::load_tileset(options, {}));
    const std::vector<Dungeon> maps = floors_in(floors);
    const auto files = without_gil([&] { return must(io::export_floors(maps, format, options)); });
    return tuples_of(std::span(files), [](const io::ExportedFile& file) {
        return nb::make_tuple(file.name, nb::bytes(file.bytes.data(), file.bytes.size()));
    });
}

nb::object chunk_fields(const Dungeon& map) {
    const std::optional<Chunk> chunk = chunk_of(map);
    if (!chunk) return nb::none();
    const nb::list openings =
        tuples_of(std::span(chunk->openings), [](const ChunkOpening& opening) {
            const auto [x, y, w, h] = opening.tiles;
            return nb::make_tuple(x, y, w, h, direction_name(opening.side));
        });
    return nb::make_tuple(to_pair(chunk->position), std::pair(chunk->origin_x, chunk->origin_y),
                          openings);
}

void bind_parts(nb::class_<Dungeon>& dungeon) {
    dungeon.def("chunk", chunk_fields);
    dungeon.def_prop_ro("width", &Dungeon::width)
        .def_prop_ro("height", &Dungeon::height)
        .def("checksum", &Dungeon::checksum)
        .def("equals", [](const Dungeon& a, const Dungeon& b) { return a == b; })
        .def("entrance", [](const Dungeon& map) { return endpoint(map.entrance()); })
        .def("exit", [](const Dungeon& map) { return endpoint(map.exit()); });
    dungeon.def("tiles", [](const Dungeon& map) {
        return rows_over(map, reinterpret_cast<const std::uint8_t*>(map.tiles().data()), map);
    });
    dungeon.def("rooms", [](const Dungeon& map) { return tuples_of(map.rooms(), room_fields); });
    dungeon.def("doors", [](const Dungeon& map) { return tuples_of(map.doors(), door_fields); });
    dungeon.def("markers",
                [](const Dungeon& map) { return tuples_of(map.markers(), marker_fields); });
    dungeon.def("terrains",
                [](const Dungeon& map) { return tuples_of(map.terrains(), terrain_fields); });
    dungeon.def("props", [](const Dungeon& map) { return tuples_of(map.props(), prop_fields); });
    dungeon.def("notes", [](const Dungeon& map) { return tuples_of(map.notes(), note_fields); });
    dungeon.def("title", &Dungeon::title);
    dungeon.def("is_last_floor", &Dungeon::is_last_floor);
    dungeon.def("origin", [](const Dungeon& map) -> nb::object {
        const std::optional<Origin>& origin = map.origin();
        if (!origin) return nb::none();
        return nb::make_tuple(origin->seed, io::RecipeFile{origin->recipe, origin->seed});
    });
}

void bind_analysis(nb::class_<Dungeon>& dungeon) {
    dungeon.def("stats", stats_of);
    dungeon.def("room_grid", [](const Dungeon& map) {
        return computed_rows(map, [&] { return map.room_grid(); });
    });
    dungeon.def("terrain_grid", [](const Dungeon& map) {
        return computed_rows(map, [&] { return map.terrain_grid(); });
    });
    dungeon.def("distances", [](const Dungeon& map, Pair from) {
        return computed_rows(map, [&] { return must(distance_map(grid_of(map), to_point(from))); });
    });
    dungeon.def("lock_zones", [](const Dungeon& map) {
        return computed_rows(map,
                             [&] { return check(map, {.route = false, .zones = true}).zones; });
    });
    dungeon.def("door_rooms", [](const Dungeon& map) {
        nb::list pairs;
        for (const DoorRooms& rooms : door_rooms(map))
            pairs.append(nb::make_tuple(rooms[0], rooms[1]));
        return pairs;
    });
    dungeon.def("without_spoilers", without_spoilers, nb::call_guard<nb::gil_scoped_release>());
    dungeon.def("player_view", player_view, nb::call_guard<nb::gil_scoped_release>());
    dungeon.def("check", [](const Dungeon& map, const std::vector<std::string>& keys) {
        return without_gil([&] { return io::report_json(check(map, {.keys = keys})); });
    });
}

}  // namespace

void bind_dungeon(nb::module_& module) {
    nb::class_<Dungeon> dungeon(module, "Dungeon");
    bind_parts(dungeon);
    bind_analysis(dungeon);
    module.def("join_chunks", [](const nb::list& chunks) {
        const std::vector<Dungeon> maps = floors_in(chunks);
        return without_gil([&] { return must(join_chunks(maps)); });
    });
    module.def("check_floors", [](const nb::list& floors, const std::vector<std::string>& keys) {
        const std::vector<Dungeon> maps = floors_in(floors);
        return without_gil([&] { return io::report_json(check_floors(maps, {.keys = keys})); });
    });
    module.def("export_floors", export_files);
    module.def("save_floors", [](const nb::list& floors, const std::filesystem::path& path,
                                 std::string_view format, const nb::bytes& json, bool force) {
        const io::ExportOptions options = export_options(json);
        const std::vector<Dungeon> maps = floors_in(floors);
        without_gil([&] { must(io::save_floors(maps, path, format, options, {.force = force})); });
    });
    module.def("read_map", read_map_bytes);
    module.def("load_map", [](const std::filesystem::path& path, const nb::bytes& json) {
        const io::ReadOptions options = reading_options(json);
        return map_from([&] { return io::load_map_file(path, options); });
    });
    module.def("from_parts", from_parts, nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg());
    module.def("tile_kinds", [] {
        return tuples_of(std::span<const TileKind>(tile_kinds), [](const TileKind& kind) {
            return nb::make_tuple(kind.walkable, kind.blocks_sight, kind.solid);
        });
    });
}

}  // namespace undercroft::python
