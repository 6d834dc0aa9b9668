// Reading, examining and writing a dungeon.

#include <memory>

#include "native.hpp"
#include "undercroft/check.hpp"
#include "undercroft/io/files.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/io/reports.hpp"
#include "undercroft/stats.hpp"
#include "undercroft/toolbox.hpp"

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
    // A room grid is empty if there are no rooms.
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

io::ExportOptions export_options(const nb::bytes& json) {
    io::ExportOptions options;
    must(io::read_options(view_of(json), OptionGroup::of(options)));
    return options;
}

nb::list export_files(const Dungeon& map, std::string_view format, const nb::bytes& json) {
    const io::ExportOptions options = export_options(json);
    const auto files = without_gil([&] { return must(io::export_map(map, format, options)); });
    return tuples_of(std::span(files), [](const io::ExportedFile& file) {
        return nb::make_tuple(file.name, nb::bytes(file.bytes.data(), file.bytes.size()));
    });
}

void bind_parts(nb::class_<Dungeon>& dungeon) {
    dungeon.def_prop_ro("width", &Dungeon::width)
        .def_prop_ro("height", &Dungeon::height)
        .def("checksum", &Dungeon::checksum)
        .def("equals", [](const Dungeon& a, const Dungeon& b) { return a == b; })
        .def("entrance", [](const Dungeon& map) { return endpoint(map.entrance()); })
        .def("exit", [](const Dungeon& map) { return endpoint(map.exit()); });
    dungeon.def("tiles", [](const Dungeon& map) {
        return rows_over(map, reinterpret_cast<const std::uint8_t*>(map.tiles().data()), map);
    });
    dungeon.def("rooms", [](const Dungeon& map) {
        return tuples_of(map.rooms(), [](const Room& room) {
            const auto [x, y, w, h] = room.bounds;
            return nb::make_tuple(x, y, w, h, to_pair(room.center), room.role, room.name);
        });
    });
    dungeon.def("doors", [](const Dungeon& map) {
        return tuples_of(map.doors(), [](const Door& door) {
            return nb::make_tuple(door.position.x, door.position.y, door.secret, door.key);
        });
    });
    dungeon.def("markers", [](const Dungeon& map) {
        return tuples_of(map.markers(), [](const Marker& marker) {
            return nb::make_tuple(marker.position.x, marker.position.y, marker.kind, marker.tag);
        });
    });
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
    dungeon.def("distances", [](const Dungeon& map, Pair from) {
        return computed_rows(map, [&] { return must(distance_map(grid_of(map), to_point(from))); });
    });
    dungeon.def("lock_zones", [](const Dungeon& map) {
        return computed_rows(map,
                             [&] { return check(map, {.route = false, .zones = true}).zones; });
    });
    dungeon.def("check", [](const Dungeon& map) {
        return without_gil([&] { return io::report_json(check(map)); });
    });
}

}  // namespace

void bind_dungeon(nb::module_& module) {
    nb::class_<Dungeon> dungeon(module, "Dungeon");
    bind_parts(dungeon);
    bind_analysis(dungeon);
    dungeon.def("export", export_files);
    dungeon.def("save", [](const Dungeon& map, const std::filesystem::path& path,
                           std::string_view format, const nb::bytes& json) {
        const io::ExportOptions options = export_options(json);
        without_gil([&] { must(io::save_map(map, path, format, options)); });
    });
    module.def("read_map", [](const nb::bytes& contents) {
        const std::string_view text = view_of(contents);
        return without_gil([&] { return must(io::read_map(text)); });
    });
    module.def("load_map", [](const std::filesystem::path& path) {
        return without_gil([&] { return must(io::load_map(path)); });
    });
    module.def("is_walkable",
               [](std::uint8_t tile) { return is_walkable(static_cast<Tile>(tile)); });
}

}  // namespace undercroft::python
