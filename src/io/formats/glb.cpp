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

/// One floor, and where its entries start in each of the file's lists. Its nodes are its pieces and
/// its things, and then the children of those: a collider for each piece, and a lamp for each prop
/// that gives light.
struct Storey {
    const Dungeon* map;
    gltf::Scene scene;
    std::string prefix{};  ///< Of its nodes' names.
    std::size_t first_node = 0;
    int first_model = 0;
    int first_geometry = 0;

    [[nodiscard]] std::size_t first_child() const {
        return first_node + scene.pieces.size() + count_things(*map);
    }
};

/// Several floors each hang from a node of their own, and those come first.
std::vector<Storey> storeys_of(std::span<const NumberedFloor> floors,
                               const ExportOptions& options) {
    const bool several = floors.size() > 1;
    std::vector<Storey> storeys;
    std::size_t nodes = several ? floors.size() : 0;
    int models = 0;
    int geometries = 0;
    for (const NumberedFloor& floor : floors) {
        const Storey& storey = storeys.emplace_back(
            Storey{&floor.map, gltf::Scene(floor.map, options),
                   several ? "depth" + std::to_string(floor.number - 1) + "_" : "", nodes, models,
                   geometries});
        nodes = storey.first_child() + storey.scene.pieces.size();
        for (const Prop& prop : floor.map.props()) nodes += prop.light ? 1 : 0;
        models += static_cast<int>(storey.scene.models.size());
        geometries += static_cast<int>(storey.scene.geometries.size());
    }
    return storeys;
}

class GltfWriter {
public:
    GltfWriter(std::span<const Storey> storeys, Output& out) : storeys_(storeys), out_(out) {}

    void write() {
        out_ << R"({"asset":{"version":"2.0","generator":"undercroft"},"scene":0,"scenes":[{)";
        if (storeys_.size() == 1) {
            write_contents(storeys_[0], "nodes");
            out_ << R"(}],"nodes":[)";
        } else {
            write_range("nodes", 0, storeys_.size());
            out_ << R"(}],"nodes":[)";
            write_stack();
        }
        for (const Storey& storey : storeys_) write_nodes(storey);
        out_ << ']';
        if (!lights_.empty()) write_lights();
        write_models();
        write_geometries();
        out_ << '}';
    }

private:
    /// `"key":[...]`, with `write_entry(entry, index, storey)` for each entry of each scene's list.
    template <class Entry, class Write>
    void write_list(std::string_view key, std::vector<Entry> gltf::Scene::*list,
                    Write write_entry) {
        out_ << ",\"" << key << "\":[";
        int index = 0;
        for (const Storey& storey : storeys_) {
            for (const Entry& entry : storey.scene.*list) {
                if (index > 0) out_ << ',';
                write_entry(entry, index++, storey);
            }
        }
        out_ << ']';
    }

    void write_range(std::string_view key, std::size_t first, std::size_t end) {
        out_ << '"' << key << "\":[" << first;
        for (std::size_t node = first + 1; node < end; ++node) out_ << ',' << node;
        out_ << ']';
    }

    void write_contents(const Storey& storey, std::string_view key) {
        write_members(properties_of(*storey.map), out_ << R"("extras":{)");
        out_ << "},";
        write_range(key, storey.first_node, storey.first_child());
    }

    /// A tenth of the walls' height lies between their tops and the floor above.
    void write_stack() {
        std::int64_t height = 0;
        for (const Storey& storey : storeys_) {
            out_ << node_comma_ << R"({"name":")" << storey.prefix << R"(level","translation":[0,)"
                 << Decimal{height} << ",0],";
            write_contents(storey, "children");
            out_ << '}';
            height -= storey.scene.wall_height * 11 / 10;
        }
    }

    void write_nodes(const Storey& storey) {
        const gltf::Scene& scene = storey.scene;
        const auto begin_node = [&]() -> Output& {
            return out_ << node_comma_ << R"({"name":")" << storey.prefix;
        };
        const std::size_t first_light = lights_.size();
        next_child_ = storey.first_child();
        for (const gltf::Piece& piece : scene.pieces) {
            begin_node() << piece.name << R"(","mesh":)" << storey.first_model + piece.model
                         << R"(,"children":[)" << next_child_++ << ']';
            if (!piece.extras.empty()) {
                write_members(piece.extras, out_ << R"(,"extras":{)");
                out_ << '}';
            }
            out_ << '}';
        }
        for_each_thing(*storey.map, [&](const Thing& thing) {
            begin_node();
            write_thing(thing, storey);
        });
        // Godot takes this ending for an order to keep the mesh only as a collision shape.
        for (const gltf::Piece& piece : scene.pieces) {
            begin_node() << piece.name << R"(_collision-colonly","mesh":)"
                         << storey.first_model + piece.collider << '}';
        }
        for (std::size_t i = first_light; i < lights_.size(); ++i) {
            begin_node() << "light_" << i - first_light << R"(","translation":[0,)"
                         << Decimal{scene.wall_height * 2 / 3}
                         << R"(,0],"extensions":{"KHR_lights_punctual":{"light":)" << i << "}}}";
        }
    }

    /// On the floor, in the middle of its tiles. Its name is begun.
    void write_thing(const Thing& thing, const Storey& storey) {
        const gltf::Scene& scene = storey.scene;
        const std::span<const Prop> props = storey.map->props();
        const Rect tiles = thing.tiles;
        out_ << thing.type_name();
        if (!thing.properties.empty()) out_ << '_' << thing.index;
        out_ << R"(","translation":[)" << Decimal{(2 * tiles.x + tiles.w) * scene.tile / 2} << ",0,"
             << Decimal{(2 * tiles.y + tiles.h) * scene.tile / 2} << ']';
        // About the y axis, so that the node's z axis, which is glTF's front, points that way.
        constexpr std::array<std::string_view, 4> rotations{"0,1,0,0", "0,0.70710678,0,0.70710678",
                                                            "", "0,-0.70710678,0,0.70710678"};
        const std::string_view rotation = rotations[static_cast<std::size_t>(thing.facing)];
        if (!rotation.empty()) out_ << R"(,"rotation":[)" << rotation << ']';
        if (thing.type == ThingType::door) {
            out_ << R"(,"mesh":)" << storey.first_model + scene.door_model(thing.color);
            if (tiles.w * tiles.h > 1) out_ << R"(,"scale":[)" << tiles.w * tiles.h << ",1,1]";
        }
        if (thing.type == ThingType::prop) {
            const Point size = stamp_over(tiles, thing.facing).tiles;
            out_ << R"(,"mesh":)" << storey.first_model + scene.prop_model(props[thing.index]);
            if (size != Point{1, 1}) out_ << R"(,"scale":[)" << size.x << ",1," << size.y << ']';
        }
        if (thing.type == ThingType::prop && props[thing.index].light) {
            out_ << R"(,"children":[)" << next_child_++ << ']';
            lights_.push_back(*props[thing.index].light);
        }
        out_ << R"(,"extras":{"type":")" << thing.type_name() << R"(","x":)" << tiles.x
             << R"(,"y":)" << tiles.y << R"(,"w":)" << tiles.w << R"(,"h":)" << tiles.h;
        if (!thing.properties.empty()) write_members(thing.properties, out_ << ',');
        out_ << "}}";
    }

    void write_lights() {
        out_
            << R"(,"extensionsUsed":["KHR_lights_punctual"],"extensions":{"KHR_lights_punctual":{)";
        out_ << R"("lights":[)";
        Separator comma;
        for (const Light& light : lights_) {
            write_linear(color_in(light.color), out_ << comma << R"({"type":"point","color":[)");
            out_ << R"(],"range":)" << Decimal{light.radius * storeys_[0].scene.tile} << '}';
        }
        out_ << "]}}";
    }

    void write_models() {
        using gltf::Model;
        constexpr auto models = &gltf::Scene::models;
        write_list("meshes", models, [&](const Model& model, int index, const Storey& storey) {
            out_ << R"({"name":")" << model.name << R"(","primitives":[)";
            Geometry::write_primitive(storey.first_geometry + model.geometry, index, out_);
            out_ << "]}";
        });
        write_list("materials", models, [&](const Model& model, int, const Storey&) {
            out_ << R"({"name":")" << model.name << (model.color ? "" : R"(","alphaMode":"MASK)")
                 << R"(","pbrMetallicRoughness":{"metallicFactor":0,"baseColorFactor":[)";
            write_linear(model.color.value_or(0), out_);
            out_ << (model.color ? ",1]}}" : ",0]}}");
        });
    }

    void write_geometries() {
        constexpr auto geometries = &gltf::Scene::geometries;
        write_list("accessors", geometries,
                   [&](const Geometry& geometry, int index, const Storey&) {
                       geometry.write_accessors(index, out_);
                   });
        std::int64_t offset = 0;
        write_list("bufferViews", geometries, [&](const Geometry& geometry, int, const Storey&) {
            geometry.write_views(offset, out_);
            offset += geometry.byte_count();
        });
        out_ << R"(,"buffers":[{"byteLength":)" << offset << "}]";
    }

    std::span<const Storey> storeys_;
    Output& out_;
    Separator node_comma_;
    std::size_t next_child_ = 0;
    std::vector<Light> lights_;
};

Result<void> write_glb(std::span<const NumberedFloor> floors, const ExportOptions& options,
                       Sink& sink) {
    const std::vector<Storey> storeys = storeys_of(floors, options);
    std::string json = written_by([&](Output& out) { GltfWriter(storeys, out).write(); });
    json.append((4 - json.size() % 4) % 4, ' ');
    std::int64_t buffer_bytes = 0;
    for (const Storey& storey : storeys) {
        for (const Geometry& geometry : storey.scene.geometries) {
            buffer_bytes += geometry.byte_count();
        }
    }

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
    for (const Storey& storey : storeys) {
        for (const Geometry& geometry : storey.scene.geometries) geometry.write_bytes(out);
    }
    out.flush();
    return {};
}

}  // namespace

const FileFormat glb_format{
    {"glb", "glb", "model/gltf-binary", "A 3D level, as binary glTF.", true, true},
    write_glb,
    Alphabet::unicode};

}  // namespace undercroft::io::writing
