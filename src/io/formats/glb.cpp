#include <algorithm>
#include <cmath>

#include "io/formats/gltf/geometry.hpp"
#include "io/formats/things.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {
namespace {

/// Scaling by a power of two is exact, so every CPU rounds alike.
std::int64_t micrometers(double meters) {
    const auto scaled = static_cast<std::int64_t>(std::ldexp(meters, 32));
    return (scaled * 1'000'000 + (std::int64_t{1} << 31)) >> 32;
}

/// glTF's colours are linear; squaring is close enough to undo sRGB.
Decimal linear_channel(Color color, int shift) {
    const std::int64_t value = color >> shift & 0xff;
    return {value * value * 1'000'000 / (255 * 255)};
}

/// A mesh, with a material of its own.
struct Model {
    std::string_view name;
    int geometry;
    Color color;
};

class Level {
public:
    Level(const Dungeon& map, const ExportOptions& options)
        : map_(map), tile_(micrometers(options.tile_meters)) {
        const TileView terrain(map);
        const std::int64_t height = micrometers(options.wall_height);
        const auto add = [&](std::string_view name, std::vector<Face> faces, Color color) {
            if (faces.empty()) return;
            models_.push_back({name, static_cast<int>(geometries_.size()), color});
            geometries_.push_back({std::move(faces), tile_, height, tile_});
        };
        add("floor", floor_faces(terrain), floor_color);
        add("walls", wall_faces(terrain), 0x787388);
        fixed_models_ = static_cast<int>(models_.size());
        if (map.doors().empty()) return;

        // A door is a tile wide and an eighth of one thick, about its node.
        geometries_.push_back({box_faces({-8, -1, 16, 2}), tile_ / 16, height, tile_});
        const auto add_door = [&](const Thing& door) {
            if (door_model(door.color) < std::ssize(models_)) return;
            const std::string_view name = !door.label.empty()        ? key_color(door.label).tag
                                          : door.color == door_color ? "door"
                                                                     : "secret";
            models_.push_back({name, fixed_models_, door.color});
        };
        for_each_thing(map, add_door, ThingType::door, ThingType::door);
    }

    [[nodiscard]] std::int64_t byte_count() const {
        std::int64_t count = 0;
        for (const Geometry& geometry : geometries_) count += geometry.byte_count();
        return count;
    }

    void write_bytes(Output& out) const {
        for (const Geometry& geometry : geometries_) geometry.write_bytes(out);
    }

    void write_json(Output& out) const {
        out << R"({"asset":{"version":"2.0","generator":"undercroft"},"scene":0,"scenes":[{"nodes":[0)";
        for (std::size_t node = 1; node < fixed_models_ + count_things(map_); ++node) {
            out << ',' << node;
        }
        out << R"(]}],"nodes":[)";
        for (int i = 0; i < fixed_models_; ++i) {
            out << (i > 0 ? "," : "") << R"({"name":")" << models_[i].name << R"(","mesh":)" << i
                << '}';
        }
        for_each_thing(map_, [&](const Thing& thing) { write_node(thing, out << ','); });
        out << ']';

        const auto write_list = [&](std::string_view key, const auto& entries, auto write_entry) {
            out << ",\"" << key << "\":[";
            Separator comma;
            for (int i = 0; i < std::ssize(entries); ++i) {
                out << comma;
                write_entry(entries[i], i);
            }
            out << ']';
        };
        write_list("meshes", models_, [&](const Model& model, int index) {
            out << R"({"name":")" << model.name << R"(","primitives":[)";
            Geometry::write_primitive(model.geometry, index, out);
            out << "]}";
        });
        write_list("materials", models_, [&](const Model& model, int /*index*/) {
            out << R"({"name":")" << model.name
                << R"(","pbrMetallicRoughness":{"metallicFactor":0,"baseColorFactor":[)";
            for (const int shift : {16, 8, 0}) out << linear_channel(model.color, shift) << ',';
            out << "1]}}";
        });
        write_list("accessors", geometries_, [&](const Geometry& geometry, int index) {
            geometry.write_accessors(index, out);
        });
        std::int64_t offset = 0;
        write_list("bufferViews", geometries_, [&](const Geometry& geometry, int /*index*/) {
            geometry.write_views(offset, out);
            offset += geometry.byte_count();
        });
        out << R"(,"buffers":[{"byteLength":)" << offset << "}]}";
    }

private:
    /// The number of models, if there is none of this colour yet.
    [[nodiscard]] int door_model(Color color) const {
        const auto found =
            std::find_if(models_.begin() + fixed_models_, models_.end(),
                         [color](const Model& model) { return model.color == color; });
        return static_cast<int>(found - models_.begin());
    }

    /// On the floor, in the middle of its tiles.
    void write_node(const Thing& thing, Output& out) const {
        const Rect tiles = thing.tiles;
        out << R"({"name":")" << thing.type_name();
        if (!thing.properties.empty()) out << '_' << thing.index;
        out << R"(","translation":[)" << Decimal{(2 * tiles.x + tiles.w) * tile_ / 2} << ",0,"
            << Decimal{(2 * tiles.y + tiles.h) * tile_ / 2} << ']';
        if (thing.type == ThingType::door) {
            out << R"(,"mesh":)" << door_model(thing.color);
            if (TileView(map_).is_upright_door({tiles.x, tiles.y})) {
                out << R"(,"rotation":[0,0.70710678,0,0.70710678])";
            }
        }
        out << R"(,"extras":{"type":")" << thing.type_name() << R"(","x":)" << tiles.x << R"(,"y":)"
            << tiles.y << R"(,"w":)" << tiles.w << R"(,"h":)" << tiles.h;
        for (const Property& property : thing.properties) {
            out << ",\"" << property.name << "\":" << property;
        }
        out << "}}";
    }

    const Dungeon& map_;
    std::int64_t tile_;
    std::vector<Geometry> geometries_;
    std::vector<Model> models_;
    int fixed_models_ = 0;  ///< The floor and the walls, which come first in every list.
};

}  // namespace

Result<void> write_glb(const Dungeon& map, const ExportOptions& options, Sink& sink) {
    const Level level(map, options);
    MemorySink json;
    Output json_out(json);
    level.write_json(json_out);
    json_out.flush();
    json.bytes.append((4 - json.bytes.size() % 4) % 4, ' ');

    constexpr std::int64_t header_bytes = 12 + 8 + 8;
    const std::int64_t total = header_bytes + std::ssize(json.bytes) + level.byte_count();
    if (total > UINT32_MAX) {
        return refusal("format", "this map needs " + std::to_string(total) +
                                     " bytes, and glb holds 4 GiB; make a smaller one");
    }
    Output out(sink);
    out << "glTF";
    write_little_endian(2, out);
    write_little_endian(static_cast<std::uint32_t>(total), out);
    write_little_endian(static_cast<std::uint32_t>(json.bytes.size()), out);
    out << "JSON" << json.bytes;
    write_little_endian(static_cast<std::uint32_t>(level.byte_count()), out);
    out << "BIN" << '\0';
    level.write_bytes(out);
    out.flush();
    return {};
}

}  // namespace undercroft::io::writing
