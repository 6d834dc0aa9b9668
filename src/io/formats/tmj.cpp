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

void write_tmj_built_in_tiles(Output& out) {
    out << R"(,"tiles":[)";
    Separator tile_comma;
    for (int id = 0; id < tileset::columns * tileset::rows; ++id) {
        out << tile_comma << "\n{\"id\":" << id << R"(,"type":")" << tileset::type_of(id) << "\",";
        write_tmj_properties({{{"collides", id >= tileset::first_wall}}}, out);
        out << '}';
    }
    out << R"(],"wangsets":[{"name":"walls","type":"mixed","tile":-1,)"
        << R"("colors":[{"name":"wall","color":"#787388","tile":-1,"probability":1}],)"
        << R"("wangtiles":[)";
    Separator comma;
    for (int id = tileset::first_wall + 1; id < tileset::columns * tileset::rows; ++id) {
        out << comma << "\n{\"tileid\":" << id << R"(,"wangid":[)"
            << WangId{tileset::wall_neighbours[id - tileset::first_wall]} << "]}";
    }
    out << "]}]";
}

void write_tmj_tileset(const TiledMap& tiled, Output& out) {
    out << R"({"firstgid":1,)";
    if (tiled.source == TilesetSource::tileset_file) {
        out << R"("source":)" << Json{tiled.file} << '}';
        return;
    }
    out << R"("name":)" << Json{tiled.tileset_name} << R"(,"tilewidth":)" << tiled.tile_size
        << R"(,"tileheight":)" << tiled.tile_size << R"(,"margin":0,"spacing":0,"tilecount":)"
        << tiled.columns * tiled.rows << R"(,"columns":)" << tiled.columns << R"(,"image":)"
        << Json{tiled.file} << R"(,"imagewidth":)" << tiled.columns * tiled.tile_size
        << R"(,"imageheight":)" << tiled.rows * tiled.tile_size;
    if (tiled.source == TilesetSource::built_in) write_tmj_built_in_tiles(out);
    out << '}';
}

}  // namespace

Result<void> write_tmj(const Dungeon& map, const ExportOptions& options, Sink& sink) {
    const TiledMap tiled = begin_tiled_map(options, sink);
    const int size = tiled.tile_size;
    Output out(sink);
    out << R"({"type":"map","version":"1.8","orientation":"orthogonal","renderorder":"right-down",)"
        << R"("infinite":false,"width":)" << map.width() << R"(,"height":)" << map.height()
        << R"(,"tilewidth":)" << size << R"(,"tileheight":)" << size << R"(,"nextlayerid":)"
        << next_layer_id << R"(,"nextobjectid":)" << count_things(map) + 1 << ",\n\"tilesets\":[";
    write_tmj_tileset(tiled, out);
    out << "],\n\"layers\":[";

    int layer_id = 0;
    Separator layer_comma;
    const auto begin_layer = [&](std::string_view type, std::string_view name) -> Output& {
        return out << layer_comma << "\n{\"id\":" << ++layer_id << R"(,"type":")" << type
                   << R"(","name":")" << name << R"(","x":0,"y":0,"opacity":1,"visible":true,)";
    };
    for (const TileLayer& layer : tile_layers) {
        begin_layer("tilelayer", layer.name)
            << R"("width":)" << map.width() << R"(,"height":)" << map.height() << ",\"data\":[\n";
        layer.write_gids(map, tiled, out);
        out << "]}";
    }
    int object_id = 0;
    for (const ObjectLayer& layer : object_layers) {
        begin_layer("objectgroup", layer.name)
            << R"("draworder":"topdown","color":")" << Hex{layer.color} << R"(","objects":[)";
        Separator comma;
        const auto write_object = [&](const Thing& thing) {
            out << comma << "\n{\"id\":" << ++object_id << R"(,"name":)" << Json{thing.label}
                << R"(,"type":")" << thing.type_name() << R"(","x":)" << thing.tiles.x * size
                << R"(,"y":)" << thing.tiles.y * size << R"(,"width":)" << thing.tiles.w * size
                << R"(,"height":)" << thing.tiles.h * size << R"(,"rotation":0,"visible":true,)";
            write_tmj_properties(thing.properties, out);
            out << '}';
        };
        for_each_thing(map, write_object, layer.first, layer.last);
        out << "]}";
    }
    out << "]}\n";
    out.flush();
    return {};
}

}  // namespace undercroft::io::writing
