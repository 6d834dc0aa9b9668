#include "io/formats/output.hpp"
#include "io/formats/picture/picture.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {
namespace {

/// A place on the map, counted in half tiles.
struct HalfTiles {
    Point point;
};

Output& operator<<(Output& out, HalfTiles place) {
    constexpr std::int64_t half = 500'000;
    return out << R"({"x":)" << Decimal{place.point.x * half} << R"(,"y":)"
               << Decimal{place.point.y * half} << '}';
}

void write_sight_walls(const TileView& terrain, Output& out) {
    Separator loop_comma;
    for (const Line& loop : terrain.outlines()) {
        out << loop_comma << "\n[";
        Separator comma;
        for (const Point corner : loop) out << comma << HalfTiles{corner * 2};
        out << ']';
    }
}

/// Each runs through the middle of its tile, from wall to wall.
void write_portals(const Dungeon& map, const TileView& terrain, Output& out) {
    Separator comma;
    for (const Door& door : map.doors()) {
        const bool upright = terrain.is_upright_door(door.position);
        const Point middle = door.position * 2 + Point{1, 1};
        const Point arm = upright ? Point{0, 1} : Point{1, 0};
        out << comma << "\n{\"position\":" << HalfTiles{middle} << R"(,"bounds":[)"
            << HalfTiles{middle - arm} << ',' << HalfTiles{middle + arm} << R"(],"rotation":)"
            << (upright ? "1.570796" : "0") << R"(,"closed":true,"freestanding":false})";
    }
}

}  // namespace

Result<void> check_uvtt(int width, int height, const ExportOptions& options) {
    return check_pixels({width, height, options.tile_size.value_or(battle_tile_size)});
}

Result<void> write_uvtt(const Dungeon& map, const ExportOptions& options, Sink& sink) {
    const Picture picture = inked_battle_map(map, options);
    MemorySink png;
    if (auto drawn = write_picture_as_png(picture, png); !drawn) return drawn;

    const TileView terrain(map);
    Output out(sink);
    out << R"({"format":0.3,"resolution":{"map_origin":{"x":0,"y":0},"map_size":)"
        << HalfTiles{Point{map.width(), map.height()} * 2} << R"(,"pixels_per_grid":)"
        << picture.size.tile_size << "},\n\"line_of_sight\":[";
    write_sight_walls(terrain, out);
    out << "],\n\"objects_line_of_sight\":[],\n\"portals\":[";
    write_portals(map, terrain, out);
    out << "],\n"
        << R"("environment":{"baked_lighting":false,"ambient_light":"ffffffff"},"lights":[],)"
        << "\n\"image\":\"" << Base64{png.bytes} << "\"}\n";
    out.flush();
    return {};
}

}  // namespace undercroft::io::writing
