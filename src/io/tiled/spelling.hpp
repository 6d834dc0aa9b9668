#pragma once

// Where Tiled's JSON is spelled otherwise than its XML.

#include <array>
#include <string_view>

namespace undercroft::io::tiled {

/// A list in JSON. In XML its entries are elements, which may have one more around them.
struct ListSpelling {
    const char* key;
    const char* element;
    const char* wrapper = nullptr;
};

inline constexpr std::array<ListSpelling, 12> list_spellings{{
    {"properties", "property", "properties"},
    {"objects", "object"},
    {"tilesets", "tileset"},
    {"layers", "layer"},
    {"tiles", "tile"},
    {"chunks", "chunk", "data"},
    {"animation", "frame", "animation"},
    {"wangsets", "wangset", "wangsets"},
    {"colors", "wangcolor"},
    {"wangtiles", "wangtile"},
    {"terrains", "terrain", "terraintypes"},
    {"value", "item"},
}};

/// A key in JSON that is an attribute of a child element in XML.
struct MovedKey {
    const char* key;
    const char* element;
    const char* attribute;
};

inline constexpr std::array<MovedKey, 6> moved_keys{{
    {"image", "image", "source"},
    {"imagewidth", "image", "width"},
    {"imageheight", "image", "height"},
    {"transparentcolor", "image", "trans"},
    {"encoding", "data", "encoding"},
    {"compression", "data", "compression"},
}};

/// An object in JSON, and an element of the same name in XML.
inline constexpr std::array<std::string_view, 7> single_elements{
    "objectgroup", "object", "tileset", "text", "tileoffset", "grid", "transformations"};

/// `true` in JSON, and an empty element in XML.
inline constexpr std::array<std::string_view, 3> shape_flags{"ellipse", "point", "capsule"};

/// A list of `{x, y}` in JSON, and an element with `points` in XML.
inline constexpr std::array<std::string_view, 2> point_lists{"polygon", "polyline"};

}  // namespace undercroft::io::tiled
