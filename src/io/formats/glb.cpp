#include "io/formats/gltf/scene.hpp"
#include "io/formats/picture/figure.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {
namespace {

/// Red, green and blue. glTF's colours are linear; squaring is close enough to undo sRGB.
void write_linear(Color color, Output& out) {
    Separator comma;
    for (const int shift : {16, 8, 0}) {
        const std::int64_t value = channel_of(color, shift);
        out << comma << Decimal{value * value * 1'000'000 / (255 * 255)};
    }
}

/// The nodes are the scene's pieces and the map's things, and then the children of those: a
/// collider for each piece, and a lamp for each prop that gives light.
class GltfWriter {
public:
    GltfWriter(const Dungeon& map, const gltf::Scene& scene, Output& out)
        : map_(map), scene_(scene), out_(out), roots_(scene.pieces.size() + count_things(map)) {}

    void write() {
        out_ << R"({"asset":{"version":"2.0","generator":"undercroft"},"scene":0,"scenes":[{)"
             << R"("extras":{)";
        write_members(properties_of(map_), out_);
        out_ << R"(},"nodes":[0)";
        for (std::size_t node = 1; node < roots_; ++node) out_ << ',' << node;
        out_ << R"(]}],"nodes":[)";
        write_nodes();
        out_ << ']';
        if (!lights_.empty()) write_lights();
        write_models();
        write_geometries();
        out_ << '}';
    }

private:
    /// `"key":[...]`, with `write_entry(entry, index)` for each entry.
    template <class Entry, class Write>
    void write_list(std::string_view key, const std::vector<Entry>& entries, Write write_entry) {
        out_ << '"' << key << "\":[";
        for (int i = 0; i < std::ssize(entries); ++i) {
            if (i > 0) out_ << ',';
            write_entry(entries[i], i);
        }
        out_ << ']';
    }

    void write_nodes() {
        Separator comma;
        std::size_t child = roots_;
        for (const gltf::Piece& piece : scene_.pieces) {
            out_ << comma << R"({"name":")" << piece.name << R"(","mesh":)" << piece.model
                 << R"(,"children":[)" << child++ << ']';
            if (!piece.extras.empty()) {
                write_members(piece.extras, out_ << R"(,"extras":{)");
                out_ << '}';
            }
            out_ << '}';
        }
        for_each_thing(map_, [&](const Thing& thing) {
            out_ << ',';
            write_thing(thing);
        });
        // Godot takes this ending for an order to keep the mesh only as a collision shape.
        for (const gltf::Piece& piece : scene_.pieces) {
            out_ << R"(,{"name":")" << piece.name << R"(_collision-colonly","mesh":)"
                 << piece.collider << '}';
        }
        for (std::size_t i = 0; i < lights_.size(); ++i) {
            out_ << R"(,{"name":"light_)" << i << R"(","translation":[0,)"
                 << Decimal{scene_.wall_height * 2 / 3}
                 << R"(,0],"extensions":{"KHR_lights_punctual":{"light":)" << i << "}}}";
        }
    }

    /// On the floor, in the middle of its tiles.
    void write_thing(const Thing& thing) {
        const Rect tiles = thing.tiles;
        out_ << R"({"name":")" << thing.type_name();
        if (!thing.properties.empty()) out_ << '_' << thing.index;
        out_ << R"(","translation":[)" << Decimal{(2 * tiles.x + tiles.w) * scene_.tile / 2}
             << ",0," << Decimal{(2 * tiles.y + tiles.h) * scene_.tile / 2} << ']';
        // About the y axis, so that the node's z axis, which is glTF's front, points that way.
        constexpr std::array<std::string_view, 4> rotations{"0,1,0,0", "0,0.70710678,0,0.70710678",
                                                            "", "0,-0.70710678,0,0.70710678"};
        const std::string_view rotation = rotations[static_cast<std::size_t>(thing.facing)];
        if (!rotation.empty()) out_ << R"(,"rotation":[)" << rotation << ']';
        if (thing.type == ThingType::door) {
            out_ << R"(,"mesh":)" << scene_.door_model(thing.color);
            if (tiles.w * tiles.h > 1) out_ << R"(,"scale":[)" << tiles.w * tiles.h << ",1,1]";
        }
        if (thing.type == ThingType::prop) {
            const Point size = stamp_over(tiles, thing.facing).tiles;
            out_ << R"(,"mesh":)" << scene_.prop_model(map_.props()[thing.index]);
            if (size != Point{1, 1}) out_ << R"(,"scale":[)" << size.x << ",1," << size.y << ']';
        }
        if (thing.type == ThingType::prop && map_.props()[thing.index].light) {
            out_ << R"(,"children":[)" << roots_ + scene_.pieces.size() + lights_.size() << ']';
            lights_.push_back(*map_.props()[thing.index].light);
        }
        out_ << R"(,"extras":{"type":")" << thing.type_name() << R"(","x":)" << tiles.x
             << R"(,"y":)" << tiles.y << R"(,"w":)" << tiles.w << R"(,"h":)" << tiles.h;
        if (!thing.properties.empty()) write_members(thing.properties, out_ << ',');
        out_ << "}}";
    }

    void write_lights() {
        out_
            << R"(,"extensionsUsed":["KHR_lights_punctual"],"extensions":{"KHR_lights_punctual":{)";
        write_list("lights", lights_, [&](const Light& light, int /*index*/) {
            write_linear(color_in(light.color), out_ << R"({"type":"point","color":[)");
            out_ << R"(],"range":)" << Decimal{light.radius * scene_.tile} << '}';
        });
        out_ << "}}";
    }

    void write_models() {
        out_ << ',';
        write_list("meshes", scene_.models, [&](const gltf::Model& model, int index) {
            out_ << R"({"name":")" << model.name << R"(","primitives":[)";
            Geometry::write_primitive(model.geometry, index, out_);
            out_ << "]}";
        });
        out_ << ',';
        write_list("materials", scene_.models, [&](const gltf::Model& model, int /*index*/) {
            out_ << R"({"name":")" << model.name << (model.color ? "" : R"(","alphaMode":"MASK)")
                 << R"(","pbrMetallicRoughness":{"metallicFactor":0,"baseColorFactor":[)";
            write_linear(model.color.value_or(0), out_);
            out_ << (model.color ? ",1]}}" : ",0]}}");
        });
    }

    void write_geometries() {
        out_ << ',';
        write_list("accessors", scene_.geometries, [&](const Geometry& geometry, int index) {
            geometry.write_accessors(index, out_);
        });
        std::int64_t offset = 0;
        out_ << ',';
        write_list("bufferViews", scene_.geometries, [&](const Geometry& geometry, int /*index*/) {
            geometry.write_views(offset, out_);
            offset += geometry.byte_count();
        });
        out_ << R"(,"buffers":[{"byteLength":)" << offset << "}]";
    }

    const Dungeon& map_;
    const gltf::Scene& scene_;
    Output& out_;
    std::size_t roots_;
    std::vector<Light> lights_;
};

Result<void> write_glb(const Dungeon& map, const ExportOptions& options, Sink& sink) {
    const gltf::Scene scene(map, options);
    std::string json = written_by([&](Output& out) { GltfWriter(map, scene, out).write(); });
    json.append((4 - json.size() % 4) % 4, ' ');
    std::int64_t buffer_bytes = 0;
    for (const Geometry& geometry : scene.geometries) buffer_bytes += geometry.byte_count();

    constexpr std::int64_t header_bytes = 12 + 8 + 8;
    const std::int64_t total = header_bytes + std::ssize(json) + buffer_bytes;
    if (total > UINT32_MAX) {
        return detail::bad_input("format", "this map needs " + std::to_string(total) +
                                               " bytes, and glb holds 4 GiB; make a smaller one");
    }
    Output out(sink);
    out << "glTF";
    write_little_endian(2, out);
    write_little_endian(static_cast<std::uint32_t>(total), out);
    write_little_endian(static_cast<std::uint32_t>(json.size()), out);
    out << "JSON" << json;
    write_little_endian(static_cast<std::uint32_t>(buffer_bytes), out);
    out << "BIN" << '\0';
    for (const Geometry& geometry : scene.geometries) geometry.write_bytes(out);
    out.flush();
    return {};
}

}  // namespace

const FileFormat glb_format{
    {"glb", "glb", "model/gltf-binary", "A 3D level, as binary glTF.", true},
    write_glb,
    Alphabet::unicode};

}  // namespace undercroft::io::writing
