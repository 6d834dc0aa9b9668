#include "io/formats/tiled/tiled_map.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {
namespace {

void write_tmj_properties(std::span<const Property> properties, Output& out) {
    out << R"("properties":[)";
    Separator comma;
    for (const Property& property : properties) {
        out << comma << R"({"name":")" << property.name << R"(","type":")"
            << tiled_type_of(property) << R"(","value":)" << property << '}';
    }
    out << ']';
}

void write_tmj_tile(const TileFacts& tile, int size, Output& out) {
    out << "\n{\"id\":" << tile.id << R"(,"type":")" << tile.type << "\",";
    write_tmj_properties(tile.properties, out);
    if (tile.collides) {
        out << R"(,"objectgroup":{"type":"objectgroup","name":"","draworder":"index","x":0,"y":0,)"
            << R"("opacity":1,"visible":true,"objects":[{"id":1,"name":"","type":"","x":0,"y":0,)"
            << R"("width":)" << size << R"(,"height":)" << size
            << R"(,"rotation":0,"visible":true}]})";
    }
    out << '}';
}

void write_tmj_wang_set(std::span<const WangTile> tiles, Output& out) {
    out << R"(,"wangsets":[{"name":"walls","type":"mixed","tile":-1,"colors":[)";
    Separator color_comma;
    for (const WangColor& color : wang_colors) {
        out << color_comma << R"({"name":")" << color.name << R"(","color":")" << Hex{color.color}
            << R"(","tile":-1,"probability":1})";
    }
    out << R"(],"wangtiles":[)";
    Separator comma;
    for (const WangTile tile : tiles) {
        out << comma << "\n{\"tileid\":" << tile.id << R"(,"wangid":[)" << tile << "]}";
    }
    out << "]}]";
}

void write_tmj_tileset(const TilesetEntry& set, int size, Output& out) {
    out << R"({"firstgid":)" << set.first_gid;
    if (set.external) {
        out << R"(,"source":)" << Json{set.file} << '}';
        return;
    }
    out << R"(,"name":)" << Json{set.name} << R"(,"tilewidth":)" << size << R"(,"tileheight":)"
        << size << R"(,"margin":0,"spacing":0,"tilecount":)" << set.columns * set.rows
        << R"(,"columns":)" << set.columns << R"(,"image":)" << Json{set.file}
        << R"(,"imagewidth":)" << set.columns * size << R"(,"imageheight":)" << set.rows * size
        << R"(,"tiles":[)";
    Separator comma;
    for (const TileFacts& tile : set.tiles) write_tmj_tile(tile, size, out << comma);
    out << ']';
    if (!set.wang_tiles.empty()) write_tmj_wang_set(set.wang_tiles, out);
    out << '}';
}

Result<void> write_tmj(const Dungeon& map, const ExportOptions& options, Sink& sink) {
    const Result<TiledMap> begun = begin_tiled_map(map, options, /*as_json=*/true, sink);
    if (!begun) return begun.error();
    const TiledMap& tiled = *begun;
    const int size = tiled.tile_size;
    Output out(sink);
    out << R"({"type":"map","version":"1.8","orientation":"orthogonal","renderorder":"right-down",)"
        << R"("infinite":false,"width":)" << map.width() << R"(,"height":)" << map.height()
        << R"(,"tilewidth":)" << size << R"(,"tileheight":)" << size << R"(,"nextlayerid":)"
        << tiled.next_layer_id() << R"(,"nextobjectid":)"
        << count_things(map) + tiled.art.objects + 1 << ",\n";
    write_tmj_properties(tiled.properties, out);
    out << ",\n\"tilesets\":[";
    Separator set_comma;
    for (const TilesetEntry& set : tiled.tilesets) write_tmj_tileset(set, size, out << set_comma);
    for (const std::string& set : tiled.art.tilesets) out << set_comma << set;
    out << "],\n\"layers\":[";

    int layer_id = 0;
    Separator layer_comma;
    const auto begin_layer = [&](std::string_view type, std::string_view name) -> Output& {
        return out << layer_comma << "\n{\"id\":" << ++layer_id << R"(,"type":")" << type
                   << R"(","name":")" << name << R"(","x":0,"y":0,"opacity":1,"visible":true,)";
    };
    for (const TileLayer& layer : tiled.tile_layers) {
        if (layer.has_fixtures()) {
            for (const std::string& art : tiled.art.layers) out << layer_comma << '\n' << art;
        }
        begin_layer("tilelayer", layer.name)
            << R"("width":)" << map.width() << R"(,"height":)" << map.height();
        if (layer.is_shifted) out << R"(,"offsetx":)" << -size / 2 << R"(,"offsety":)" << -size / 2;
        if (!layer.art.empty()) write_tmj_properties(layer.properties(), out << ',');
        out << ",\"data\":[\n";
        layer.write_gids(map, tiled, layer, out);
        out << "]}";
    }
    int object_id = 0;
    for (const ObjectLayer& layer : tiled.object_layers) {
        begin_layer("objectgroup", layer.name)
            << R"("draworder":"topdown","color":")" << Hex{layer.color} << R"(","objects":[)";
        Separator comma;
        const auto write_object = [&](const Thing& thing) {
            out << comma << "\n{\"id\":" << ++object_id << R"(,"name":)" << Json{thing.label}
                << R"(,"type":")" << thing.type_name() << R"(","x":)" << thing.tiles.x * size
                << R"(,"y":)" << thing.tiles.y * size << R"(,"width":)" << thing.tiles.w * size
                << R"(,"height":)" << thing.tiles.h * size << R"(,"rotation":0,"visible":true,)";
            write_tmj_properties(object_properties(thing), out);
            out << '}';
        };
        for_each_thing(map, write_object, layer.first, layer.last);
        out << "]}";
    }
    out << "]}\n";
    out.flush();
    return {};
}

}  // namespace

const FileFormat tmj_format{
    {"tmj", "tmj", "application/json", "A Tiled map as JSON, which Phaser reads."},
    write_tmj,
    Alphabet::unicode,
    check_tiled};

}  // namespace undercroft::io::writing
