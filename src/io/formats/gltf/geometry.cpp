#include "io/formats/gltf/geometry.hpp"

#include <algorithm>
#include <bit>

namespace undercroft::io::writing {
namespace {

/// A position, a normal and a place on a texture.
constexpr std::int64_t vertex_bytes = (3 + 3 + 2) * 4;
constexpr std::array<std::uint32_t, 6> face_triangles{0, 1, 2, 0, 2, 3};
constexpr std::int64_t index_bytes = 4;

/// With a divisor below 2^28, a quotient is never so near halfway between two floats that the
/// precision of the division could matter, so every CPU agrees.
void write_quotient(std::int64_t dividend, std::int64_t divisor, Output& out) {
    const auto value =
        static_cast<float>(static_cast<double>(dividend) / static_cast<double>(divisor));
    write_little_endian(std::bit_cast<std::uint32_t>(value), out);
}

}  // namespace

void write_little_endian(std::uint32_t word, Output& out) {
    char* at = out.reserve(4);
    for (int shift = 0; shift < 32; shift += 8) *at++ = static_cast<char>(word >> shift & 0xff);
    out.advance(at);
}

std::int64_t Geometry::byte_count() const {
    return std::ssize(faces) * (4 * vertex_bytes + 6 * index_bytes);
}

void Geometry::write_views(std::int64_t offset, Output& out) const {
    const std::int64_t vertices = std::ssize(faces) * 4 * vertex_bytes;
    out << R"({"buffer":0,"target":34962,"byteStride":)" << vertex_bytes << R"(,"byteOffset":)"
        << offset << R"(,"byteLength":)" << vertices
        << R"(},{"buffer":0,"target":34963,"byteOffset":)" << offset + vertices
        << R"(,"byteLength":)" << byte_count() - vertices << '}';
}

void Geometry::write_accessors(int index, Output& out) const {
    Triple low = faces[0].corners()[0];
    Triple high = low;
    for (const Face& face : faces) {
        for (const Triple& corner : face.corners()) {
            for (int axis = 0; axis < 3; ++axis) {
                low[axis] = std::min(low[axis], corner[axis]);
                high[axis] = std::max(high[axis], corner[axis]);
            }
        }
    }
    const auto begin_floats = [&](std::string_view type, int offset) -> Output& {
        return out << R"({"bufferView":)" << index * views << R"(,"byteOffset":)" << offset
                   << R"(,"componentType":5126,"type":")" << type << R"(","count":)"
                   << faces.size() * 4;
    };
    begin_floats("VEC3", 0);
    for (const auto& [name, bound] : {std::pair{"min", low}, std::pair{"max", high}}) {
        out << ",\"" << name << "\":[" << Decimal{bound[0] * across} << ','
            << Decimal{bound[1] * up} << ',' << Decimal{bound[2] * across} << ']';
    }
    out << "},";
    begin_floats("VEC3", 12) << "},";
    begin_floats("VEC2", 24) << R"(},{"bufferView":)" << index * views + 1
                             << R"(,"componentType":5125,"type":"SCALAR","count":)"
                             << faces.size() * face_triangles.size() << '}';
}

void Geometry::write_primitive(int index, int material, Output& out) {
    const int first = index * accessors;
    out << R"({"attributes":{"POSITION":)" << first << R"(,"NORMAL":)" << first + 1
        << R"(,"TEXCOORD_0":)" << first + 2 << R"(},"indices":)" << first + 3 << R"(,"material":)"
        << material << '}';
}

void Geometry::write_bytes(Output& out) const {
    constexpr std::int64_t meter = 1'000'000;
    constexpr std::int64_t texels = 1 << 16;
    for (const Face& face : faces) {
        const Triple normal = face.normal();
        for (const Triple& corner : face.corners()) {
            const std::array place{corner[0] * across, corner[1] * up, corner[2] * across};
            for (const std::int64_t length : place) write_quotient(length, meter, out);
            for (const int part : normal) write_quotient(part, 1, out);
            // A texture reads left to right and top to bottom, from in front of the face.
            const bool level = normal[1] != 0;
            const std::int64_t u = level ? place[0] : place[0] * normal[2] - place[2] * normal[0];
            const std::int64_t v = level ? place[2] : -place[1];
            write_quotient(u * texels / texture, texels, out);
            write_quotient(v * texels / texture, texels, out);
        }
    }
    for (std::uint32_t first = 0; first < faces.size() * 4; first += 4) {
        for (const std::uint32_t corner : face_triangles) write_little_endian(first + corner, out);
    }
}

}  // namespace undercroft::io::writing
