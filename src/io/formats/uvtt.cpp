#include "io/formats/ink/drawing.hpp"
#include "io/formats/output.hpp"
#include "io/formats/picture/picture.hpp"
#include "io/formats/portals.hpp"
#include "io/formats/tabletop.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {
namespace {

/// A point in the units of a drawing, which is written in tiles.
struct InTiles {
    Point point;
};

Output& operator<<(Output& out, InTiles place) {
    constexpr std::int64_t unit = 1'000'000 / tile_units;
    return out << R"({"x":)" << Decimal{place.point.x * unit} << R"(,"y":)"
               << Decimal{place.point.y * unit} << '}';
}

constexpr int half_tile = tile_units / 2;

void write_sight_walls(const Walls& walls, Output& out) {
    Separator loop_comma;
    for (const Line& loop : walls.lines()) {
        out << loop_comma << "\n[";
        Separator comma;
        for (const Point corner : loop) out << comma << InTiles{corner};
        out << ']';
    }
}

void write_portals(const Dungeon& map, const Walls& walls, Output& out) {
    Separator comma;
    for (const Portal& portal : portals_of(map)) {
        const Point from = walls.moved(portal.from * half_tile);
        const Point to = walls.moved(portal.to * half_tile);
        const Point sum = from + to;
        out << comma << "\n{\"position\":" << InTiles{{sum.x / 2, sum.y / 2}} << R"(,"bounds":[)"
            << InTiles{from} << ',' << InTiles{to} << R"(],"rotation":)"
            << (portal.from.x == portal.to.x ? "1.570796" : "0")
            << R"(,"closed":true,"freestanding":false})";
    }
}

void write_lights(const Dungeon& map, const Walls& walls, Output& out) {
    const TileView tiles(map);
    Separator comma;
    for (const Prop& prop : map.props()) {
        if (!prop.light) continue;
        out << comma << "\n{\"position\":" << InTiles{light_position(prop, tiles, walls)}
            << R"(,"range":)" << prop.light->radius << R"(,"intensity":1,"color":"ff)"
            << lower_case(prop.light->color).substr(1) << R"(","shadows":true})";
    }
}

Result<void> check_uvtt(int width, int height, const ExportOptions& options) {
    return check_pixels({width, height, pixels_per_square(width, height, options)});
}

Result<void> write_uvtt(const Dungeon& map, const ExportOptions& options, Sink& sink) {
    const int tile_size = pixels_per_square(map.width(), map.height(), options);
    const Picture picture = inked_battle_map(map, options, tile_size);
    MemorySink png;
    if (auto drawn = write_picture_as_png(picture, font_of(options), png); !drawn) return drawn;

    const Walls walls(map, battle_map_smoothing(options));
    Output out(sink);
    out << R"({"format":0.3,"resolution":{"map_origin":{"x":0,"y":0},"map_size":)"
        << InTiles{Point{map.width(), map.height()} * tile_units} << R"(,"pixels_per_grid":)"
        << tile_size << "},\n\"line_of_sight\":[";
    write_sight_walls(walls, out);
    out << "],\n\"objects_line_of_sight\":[],\n\"portals\":[";
    write_portals(map, walls, out);
    out << "],\n"
        << R"("environment":{"baked_lighting":false,"ambient_light":"ffffffff"},"lights":[)";
    write_lights(map, walls, out);
    out << "],\n\"image\":\"" << Base64{png.bytes} << "\"}\n";
    out.flush();
    return {};
}

}  // namespace

const FileFormat uvtt_format{{"uvtt", "uvtt dd2vtt", "application/json",
                              "Universal VTT: a picture, walls and doors for a virtual tabletop."},
                             write_uvtt,
                             Alphabet::any_bytes,
                             check_uvtt};

}  // namespace undercroft::io::writing
