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
        if (const auto* text = std::get_if<std::string>(&property.value)) {
            out << attribute("value", Xml{*text});
        } else {
            out << attribute("type", tiled_type_of(property)) << attribute("value", property);
        }
        out << "/>";
    }
    out << "</properties>";
}

void write_tmx_tile(const TileFacts& tile, int size, Output& out) {
    out << "  <tile" << attribute("id", tile.id) << attribute("type", tile.type) << '>';
    write_tmx_properties(tile.properties, out);
    if (tile.collides) {
        out << R"(<objectgroup draworder="index"><object id="1" x="0" y="0")"
            << attribute("width", size) << attribute("height", size) << "/></objectgroup>";
    }
    out << "</tile>\n";
}

void write_tmx_wang_set(std::span<const WangTile> tiles, Output& out) {
    out << R"(  <wangsets><wangset name="walls" type="mixed" tile="-1">)" << '\n';
    for (const WangColor& color : wang_colors) {
        out << "   <wangcolor" << attribute("name", color.name)
            << attribute("color", Hex{color.color}) << R"( tile="-1" probability="1"/>)" << '\n';
    }
    for (const WangTile tile : tiles) {
        out << "   <wangtile" << attribute("tileid", tile.id) << attribute("wangid", tile)
            << "/>\n";
    }
    out << "  </wangset></wangsets>\n";
}

void write_tmx_tileset(const TilesetEntry& set, int size, Output& out) {
    out << " <tileset" << attribute("firstgid", set.first_gid);
    if (set.external) {
        out << attribute("source", Xml{set.file}) << "/>\n";
        return;
    }
    out << attribute("name", Xml{set.name}) << attribute("tilewidth", size)
        << attribute("tileheight", size) << attribute("tilecount", set.columns * set.rows)
        << attribute("columns", set.columns) << ">\n  <image" << attribute("source", Xml{set.file})
        << attribute("width", set.columns * size) << attribute("height", set.rows * size) << "/>\n";
    for (const TileFacts& tile : set.tiles) write_tmx_tile(tile, size, out);
    if (!set.wang_tiles.empty()) write_tmx_wang_set(set.wang_tiles, out);
    out << " </tileset>\n";
}

Result<void> write_tmx(const Dungeon& map, const ExportOptions& options, Sink& sink) {
    const Result<TiledMap> begun = begin_tiled_map(map, options, /*as_json=*/false, sink);
    if (!begun) return begun.error();
    const TiledMap& tiled = *begun;
    const int size = tiled.tile_size;
    Output out(sink);
    out << R"(<?xml version="1.0" encoding="UTF-8"?>)" << '\n'
        << R"(<map version="1.8" orientation="orthogonal" renderorder="right-down" infinite="0")"
        << attribute("width", map.width()) << attribute("height", map.height())
        << attribute("tilewidth", size) << attribute("tileheight", size)
        << attribute("nextlayerid", tiled.next_layer_id())
        << attribute("nextobjectid", count_things(map) + tiled.art.objects + 1) << ">\n";
    write_tmx_properties(tiled.properties, out);
    for (const TilesetEntry& set : tiled.tilesets) write_tmx_tileset(set, size, out);
    for (const std::string& set : tiled.art.tilesets) out << ' ' << set << '\n';

    int layer_id = 0;
    for (const TileLayer& layer : tiled.tile_layers) {
        if (layer.has_fixtures()) {
            for (const std::string& art : tiled.art.layers) out << ' ' << art << '\n';
        }
        out << " <layer" << attribute("id", ++layer_id) << attribute("name", layer.name)
            << attribute("width", map.width()) << attribute("height", map.height());
        if (layer.is_shifted)
            out << attribute("offsetx", -size / 2) << attribute("offsety", -size / 2);
        write_tmx_properties(layer.properties(), out << '>');
        out << "\n  <data encoding=\"csv\">\n";
        layer.write_gids(map, tiled, layer, out);
        out << "</data>\n </layer>\n";
    }
    int object_id = 0;
    const auto write_object = [&](const Thing& thing) {
        out << "  <object" << attribute("id", ++object_id) << attribute("name", Xml{thing.label})
            << attribute("type", thing.type_name()) << attribute("x", thing.tiles.x * size)
            << attribute("y", thing.tiles.y * size) << attribute("width", thing.tiles.w * size)
            << attribute("height", thing.tiles.h * size) << '>';
        write_tmx_properties(object_properties(thing), out);
        out << "</object>\n";
    };
    for (const ObjectLayer& layer : tiled.object_layers) {
        out << " <objectgroup" << attribute("id", ++layer_id) << attribute("name", layer.name)
            << attribute("color", Hex{layer.color}) << ">\n";
        for_each_thing(map, write_object, layer.first, layer.last);
        out << " </objectgroup>\n";
    }
    out << "</map>\n";
    out.flush();
    return {};
}

}  // namespace

const FileFormat tmx_format{
    {"tmx", "tmx", "application/xml", "A Tiled map, with its tileset beside it."},
    write_tmx,
    Alphabet::xml,
    check_tiled};

}  // namespace undercroft::io::writing
