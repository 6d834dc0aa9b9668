#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "io/tiled/model.hpp"

namespace undercroft::io::tiled {

/// In pixels.
struct Spot {
    double x = 0;
    double y = 0;

    friend Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
    friend Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
};

/// Clockwise, in degrees. Quarter turns are exact.
Spot turned(Spot spot, double angle);

/// An object, with what its template and its tile give it.
struct Object {
    Node element{};
    const Model::Template* base = nullptr;
    const TileFacts* tile = nullptr;
    Gid gid = 0;
    std::string_view name{};
    std::string_view type{};
    bool visible = true;

    Spot origin{};  ///< From the map's corner. It turns about this.
    Spot size{};
    double rotation = 0;
    /// Where the origin is in its box, from 0 to 1 each way. Only a tile's is not the top left.
    Spot anchor{};
    Node shape{};                ///< Such as `ellipse`; null for a rectangle or a tile.
    std::vector<Spot> points{};  ///< Of a polygon or a line, from the origin.

    /// The elements that hold its properties, those that win first. Any may be null.
    [[nodiscard]] std::array<Node, 3> property_lists() const;
    [[nodiscard]] Spot middle() const;
    /// The tiles whose middles lie in the box around it, or else the one that its middle is on.
    [[nodiscard]] Rect tiles(Point tile_size) const;
    [[nodiscard]] bool covers(Spot spot) const;
};

/// Writes an object's position, size and rotation into an element.
void set_place(Node element, const Object& object);

/// An error of the visitor's gets the name of the layer and the object's id. An object is
/// skipped unread if its own class is not `wanted`.
Result<void> for_each_object(Model& model, const Layer& layer,
                             const std::function<Result<void>(const Object&)>& visit,
                             bool (*wanted)(std::string_view) = nullptr);

}  // namespace undercroft::io::tiled
