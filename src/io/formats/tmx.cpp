#include "io/formats/tiled/tiled_map.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {
namespace {

/// ` name="value"`
template <class T>
struct Attribute {
    std::string_view name;
    T value;

    friend Output& operator<<(Output& out, const Attribute& attribute) {
        return out << ' ' << attribute.name << "=\"" << attribute.value << '"';
    }
};

template <class T>
Attribute<T> attribute(std::string_view name, T value) {
    return {name, value};
}

void write_tmx_properties(std::span<const Property> properties, Output& out) {
    if (properties.empty()) return;
    out << "<properties>";
    for (const Property& property : properties) {
        out << "<property" << attribute("name", property.name);
        if (const auto* text = std::get_if<std::string_view>(&property.value)) {
            out << attribute("value", Xml{*text});
        } else {
            out << attribute("type", tiled_type_of(property)) << attribute("value", property);
        }
        out << "/>";
    }
    out << "</properties>";
}

void write_tmx_built_in_tiles(Output& out) {
    for (int id = 0; id < tileset::columns * tileset::rows; ++id) {
        out << "  <tile" << attribute("id", id) << attribute("type", tileset::type_of(id)) << '>';
        write_tmx_properties({{{"collides", id >= tileset::first_wall}}}, out);
        out << "</tile>\n";
    }
    out << R"(  <wangsets><wangset name="walls" type="mixed" tile="-1">)" << '\n'
        << R"(   <wangcolor name="wall" color="#787388" tile="-1" probability="1"/>)" << '\n';
    for (int id = tileset::first_wall + 1; id < tileset::columns * tileset::rows; ++id) {
        out << "   <wangtile" << attribute("tileid", id)
            << attribute("wangid", WangId{tileset::wall_neighbours[id - tileset::first_wall]})
            << "/>\n";
    }
    out << "  </wangset></wangsets>\n";
}

void write_tmx_tileset(const TiledMap& tiled, Output& out) {
    out << R"( <tileset firstgid="1")";
    if (tiled.source == TilesetSource::tileset_file) {
        out << attribute("source", Xml{tiled.file}) << "/>\n";
        return;
    }
    out << attribute("name", Xml{tiled.tileset_name}) << attribute("tilewidth", tiled.tile_size)
        << attribute("tileheight", tiled.tile_size)
        << attribute("tilecount", tiled.columns * tiled.rows) << attribute("columns", tiled.columns)
        << ">\n  <image" << attribute("source", Xml{tiled.file})
        << attribute("width", tiled.columns * tiled.tile_size)
        << attribute("height", tiled.rows * tiled.tile_size) << "/>\n";
    if (tiled.source == TilesetSource::built_in) write_tmx_built_in_tiles(out);
    out << " </tileset>\n";
}

}  // namespace

Result<void> write_tmx(const Dungeon& map, const ExportOptions& options, Sink& sink) {
    const TiledMap tiled = begin_tiled_map(options, sink);
    const int size = tiled.tile_size;
    Output out(sink);
    out << R"(<?xml version="1.0" encoding="UTF-8"?>)" << '\n'
        << R"(<map version="1.8" orientation="orthogonal" renderorder="right-down" infinite="0")"
        << attribute("width", map.width()) << attribute("height", map.height())
        << attribute("tilewidth", size) << attribute("tileheight", size)
        << attribute("nextlayerid", next_layer_id)
        << attribute("nextobjectid", count_things(map) + 1) << ">\n";
    write_tmx_tileset(tiled, out);

    int layer_id = 0;
    for (const TileLayer& layer : tile_layers) {
        out << " <layer" << attribute("id", ++layer_id) << attribute("name", layer.name)
            << attribute("width", map.width()) << attribute("height", map.height())
            << ">\n  <data encoding=\"csv\">\n";
        layer.write_gids(map, tiled, out);
        out << "</data>\n </layer>\n";
    }
    int object_id = 0;
    const auto write_object = [&](const Thing& thing) {
        out << "  <object" << attribute("id", ++object_id) << attribute("name", Xml{thing.label})
            << attribute("type", thing.type_name()) << attribute("x", thing.tiles.x * size)
            << attribute("y", thing.tiles.y * size) << attribute("width", thing.tiles.w * size)
            << attribute("height", thing.tiles.h * size) << '>';
        write_tmx_properties(thing.properties, out);
        out << "</object>\n";
    };
    for (const ObjectLayer& layer : object_layers) {
        out << " <objectgroup" << attribute("id", ++layer_id) << attribute("name", layer.name)
            << attribute("color", Hex{layer.color}) << ">\n";
        for_each_thing(map, write_object, layer.first, layer.last);
        out << " </objectgroup>\n";
    }
    out << "</map>\n";
    out.flush();
    return {};
}

}  // namespace undercroft::io::writing
