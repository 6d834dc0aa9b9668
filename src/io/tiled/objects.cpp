#include "io/tiled/objects.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "io/messages.hpp"

namespace undercroft::io::tiled {
namespace {

Spot anchor_of(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

Node shape_in(Node object) {
    for (const Node child : object.children()) {
        if (child.type() == pugi::node_element && !is(child, "properties")) return child;
    }
    return {};
}

Result<void> read_points(std::string_view text, std::vector<Spot>& points) {
    while (!text.empty()) {
        const std::string_view pair = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(text.size(), pair.size() + 1));
        if (pair.empty()) continue;
        const std::optional<double> x = number_in(pair.substr(0, pair.find(',')));
        const std::optional<double> y = number_in(pair.substr(pair.find(',') + 1));
        if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > farthest) {
            return bad_input("points", "\"" + abridged(pair) + "\" is not x,y");
        }
        points.push_back({*x, *y});
    }
    return {};
}

/// The size that a tile's object has unless it says otherwise.
Spot size_of_tile(const Tileset& tileset, const TileFacts& tile, Point grid) {
    const auto side = [&](const char* name, const char* in_tileset, int usual) {
        const int shared = tileset.element.attribute(in_tileset).as_int(usual);
        const int of_image = tile.element.child("image").attribute(name).as_int(shared);
        return static_cast<double>(
            std::clamp(tile.element.attribute(name).as_int(of_image), 0, 1 << 16));
    };
    return {side("width", "tilewidth", grid.x), side("height", "tileheight", grid.y)};
}

Result<Object> read_object(Model& model, const Layer& layer, Node element) {
    Object object{element};
    if (const std::string_view path = text_of(element, "template"); !path.empty()) {
        const Result<const Model::Template*> base = model.template_at(path);
        if (!base) return base.error();
        object.base = *base;
    }
    const Node base = object.base != nullptr ? object.base->object : Node();
    const auto attribute = [&](const char* name) {
        const pugi::xml_attribute own = element.attribute(name);
        return own.empty() ? base.attribute(name) : own;
    };
    Numbers numbers;
    object.gid =
        static_cast<Gid>(numbers.integer(element, "gid", {0, std::numeric_limits<Gid>::max()},
                                         object.base != nullptr ? object.base->gid : 0));
    object.name = attribute("name").value();
    object.type = class_of(element).empty() ? class_of(base) : class_of(element);
    object.visible = attribute("visible").as_bool(true);
    object.origin = {
        numbers.number(element.attribute("x")) + layer.x - 1.0 * model.bounds.x * model.tile_size.x,
        numbers.number(element.attribute("y")) + layer.y -
            1.0 * model.bounds.y * model.tile_size.y};
    object.size = {numbers.number(attribute("width")), numbers.number(attribute("height"))};
    object.rotation = numbers.number(attribute("rotation"));
    object.shape = shape_in(element).empty() ? shape_in(base) : shape_in(element);
    if (!numbers.status) return numbers.status.error();
    if (auto ok = read_points(text_of(object.shape, "points"), object.points); !ok)
        return ok.error();

    std::size_t borrowed = object.base != nullptr ? object.base->bytes : 0;
    if (unflipped(object.gid) != 0) {
        const Tileset* tileset = model.tileset_of(object.gid);
        if (tileset == nullptr) return bad_input("gid", "is in no tileset");
        object.tile = &tileset->tile(object.gid);
        object.anchor = anchor_of(text_of(tileset->element, "objectalignment"));
        if (object.type.empty()) object.type = object.tile->type;
        if (object.size.x == 0 && object.size.y == 0) {
            object.size = size_of_tile(*tileset, *object.tile, model.tile_size);
        }
        borrowed += object.tile->bytes;
    }
    if (auto ok = model.unpack(borrowed); !ok) return ok.error();
    return object;
}

/// The top left and the bottom right of the box around it.
std::pair<Spot, Spot> box_around(const Object& object) {
    const Spot corner{-object.anchor.x * object.size.x, -object.anchor.y * object.size.y};
    const std::array corners{corner, corner + Spot{object.size.x, 0}, corner + object.size,
                             corner + Spot{0, object.size.y}};
    constexpr double endless = std::numeric_limits<double>::infinity();
    Spot least{endless, endless};
    Spot greatest{-endless, -endless};
    for (const Spot local :
         object.points.empty() ? std::span<const Spot>(corners) : object.points) {
        const Spot spot = object.origin + turned(local, object.rotation);
        least = {std::min(least.x, spot.x), std::min(least.y, spot.y)};
        greatest = {std::max(greatest.x, spot.x), std::max(greatest.y, spot.y)};
    }
    return {least, greatest};
}

}  // namespace

Spot turned(Spot spot, double angle) {
    if (const double quarters = angle / 90; quarters == std::floor(quarters)) {
        for (auto turn = static_cast<std::int64_t>(quarters) & 3; turn > 0; --turn)
            spot = {-spot.y, spot.x};
        return spot;
    }
    const double radians = (angle - 360 * std::floor(angle / 360)) * std::numbers::pi / 180;
    const Spot unit{std::cos(radians), std::sin(radians)};
    return {spot.x * unit.x - spot.y * unit.y, spot.x * unit.y + spot.y * unit.x};
}

std::array<Node, 3> Object::property_lists() const {
    return {element.child("properties"),
            base != nullptr ? base->object.child("properties") : Node(),
            tile != nullptr ? tile->properties : Node()};
}

Spot Object::middle() const {
    const auto [least, greatest] = box_around(*this);
    return {(least.x + greatest.x) / 2, (least.y + greatest.y) / 2};
}

Rect Object::tiles(Point tile_size) const {
    const auto span = [](double from, double to, int side) {
        const auto whole = [](double at) {
            return static_cast<int>(std::clamp(at, -farthest, farthest));
        };
        const int first = whole(std::ceil(from / side - 0.5));
        const int end = whole(std::ceil(to / side - 0.5));
        return end > first ? Point{first, end - first}
                           : Point{whole(std::floor((from + to) / 2 / side)), 1};
    };
    const auto [least, greatest] = box_around(*this);
    const Point across = span(least.x, greatest.x, tile_size.x);
    const Point down = span(least.y, greatest.y, tile_size.y);
    return {across.x, down.x, across.y, down.y};
}

bool Object::covers(Spot spot) const {
    const Spot local = turned(spot - origin, -rotation);
    if (is(shape, "polygon")) {
        bool inside = false;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Spot a = points[i];
            const Spot b = points[(i + 1) % points.size()];
            if ((a.y > local.y) == (b.y > local.y)) continue;
            if (local.x < a.x + (b.x - a.x) * (local.y - a.y) / (b.y - a.y)) inside = !inside;
        }
        return inside;
    }
    if (size.x <= 0 || size.y <= 0) return false;
    // From the middle of its box, where the sides are at a half.
    const Spot part{local.x / size.x + anchor.x - 0.5, local.y / size.y + anchor.y - 0.5};
    if (is(shape, "ellipse")) return part.x * part.x + part.y * part.y <= 0.25;
    return std::max(std::abs(part.x), std::abs(part.y)) <= 0.5;
}

void set_place(Node element, const Object& object) {
    set_attribute(element, "x", number_text(object.origin.x));
    set_attribute(element, "y", number_text(object.origin.y));
    const double rotation = object.rotation - 360 * std::floor(object.rotation / 360);
    for (const auto& [name, value] :
         {std::pair{"width", object.size.x}, {"height", object.size.y}, {"rotation", rotation}}) {
        element.remove_attribute(name);
        if (value != 0) add_attribute(element, name, number_text(value));
    }
}

Result<void> for_each_object(Model& model, const Layer& layer,
                             const std::function<Result<void>(const Object&)>& visit,
                             bool (*wanted)(std::string_view)) {
    for (const Node element : layer.element.children("object")) {
        if (wanted != nullptr && !wanted(class_of(element))) continue;
        const Result<Object> object = read_object(model, layer, element);
        const Result<void> done = object ? visit(*object) : object.error();
        if (done) continue;
        return error_in(layer, bad_input("", "object " + abridged(text_of(element, "id")) + ": " +
                                                 done.error().message));
    }
    return {};
}

}  // namespace undercroft::io::tiled
