#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "io/formats/gltf/surfaces.hpp"
#include "io/formats/output.hpp"

namespace undercroft::io::writing {

/// Faces with their scale, as glTF's buffers hold them: vertices, then triangles.
struct Geometry {
    static constexpr int views = 2;
    static constexpr int accessors = 4;

    std::vector<Face> faces;  ///< At least one.
    /// Micrometres to a unit of the faces, along the ground and upward.
    std::int64_t across;
    std::int64_t up;
    /// Micrometres to one repeat of a texture.
    std::int64_t texture;

    [[nodiscard]] std::int64_t byte_count() const;

    /// The JSON of the geometry at `index`, whose bytes start at `offset`.
    void write_views(std::int64_t offset, Output& out) const;
    void write_accessors(int index, Output& out) const;
    static void write_primitive(int index, int material, Output& out);

    void write_bytes(Output& out) const;
};

void write_little_endian(std::uint32_t word, Output& out);

}  // namespace undercroft::io::writing
