#pragma once

// As much of an LDtk project, or of a level saved on its own, as a map can use.

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "undercroft/geometry.hpp"
#include "undercroft/result.hpp"

namespace undercroft::io::reading::ldtk {

/// Names and values, as text. A field that is null, a list or an object has an empty value.
using FieldValues = std::vector<std::pair<std::string, std::string>>;

/// Lengths are in pixels.
struct Entity {
    std::string name;
    Point at;     ///< Of its pivot.
    Point pivot;  ///< In thousandths of its size.
    Point size;
    FieldValues fields;
};

struct Layer {
    std::string name;
    std::string type;
    Point size;  ///< In cells.
    int cell_pixels = 0;
    Point offset;                     ///< In pixels.
    std::vector<std::int32_t> cells;  ///< Of an IntGrid, where 0 is empty.
    std::vector<Point> tiles;         ///< The top left pixel of each tile of art.
    std::vector<Entity> entities;
};

struct Level {
    std::string name;
    std::string own_file;  ///< If the project keeps its levels in separate files.
    FieldValues fields;
    std::vector<Layer> layers;
};

/// What the values of an IntGrid layer are called.
struct LayerDefinition {
    std::string name;
    std::vector<std::pair<int, std::string>> values;
};

struct Project {
    std::vector<LayerDefinition> definitions;
    std::vector<Level> levels;
};

/// The column or row of cells that holds a pixel.
constexpr int rounded_down(std::int64_t pixels, int cell) {
    return static_cast<int>(pixels / cell - (pixels % cell < 0 ? 1 : 0));
}

Result<Project> parse_project(std::string_view json, bool is_one_level);

}  // namespace undercroft::io::reading::ldtk
