#include "io/tiled/art.hpp"

#include <algorithm>
#include <set>

#include "io/formats/texts.hpp"
#include "io/messages.hpp"
#include "io/text_file.hpp"
#include "io/tiled/classes.hpp"
#include "io/tiled/objects.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::io::tiled {
namespace {

std::string whole_name(const Layer& layer) {
    return (layer.group != nullptr ? whole_name(*layer.group) + "/" : "") + std::string(layer.name);
}

void copy_attributes(Node from, Node to, std::initializer_list<const char*> names) {
    for (const char* name : names) {
        if (!from.attribute(name).empty()) set_attribute(to, name, text_of(from, name));
    }
}

class ArtWriter {
public:
    explicit ArtWriter(Model& model) : model_(model), layers_(add_child(tree_, "layers")) {}

    Result<std::string> write(std::string_view shown, std::string_view folder) {
        for (const Layer& layer : model_.layers) {
            if (auto ok = add_layer(layer); !ok) return ok.error();
        }
        const Node map = add_child(tree_, "map");
        add_attribute(map, "orientation", "orthogonal");
        for (const auto& [name, value] : {std::pair{"width", model_.bounds.w},
                                          {"height", model_.bounds.h},
                                          {"tilewidth", model_.tile_size.x},
                                          {"tileheight", model_.tile_size.y}}) {
            add_attribute(map, name, std::to_string(value));
        }
        add_property(map, shown_property, "string", shown);
        Gid next = 1;
        for (const Tileset& tileset : model_.tilesets) {
            next = tileset.first + size_of(tileset).value_or(1);
            if (!used_.contains(&tileset)) continue;
            if (auto ok = add_tileset(tileset, map); !ok) return ok.error();
        }
        for (const auto& [image, object] : pictures_)
            add_picture_tileset(image, object, next++, map);
        for (const Node layer : layers_.children()) add_copy(map, layer);
        move_paths(map, folder);
        std::string text = xml_of(map);
        if (!writing::xml_can_hold(text))
            return bad_input("", "has a control character, which XML cannot hold");
        if (text.size() > max_recipe_bytes) return too_large("a drawing's art", max_recipe_bytes);
        return text;
    }

private:
    Result<void> use(Gid gid) {
        if (unflipped(gid) == 0) return {};
        const Tileset* tileset = model_.tileset_of(gid);
        if (tileset == nullptr)
            return bad_input("", "tile " + std::to_string(unflipped(gid)) + " is in no tileset");
        if (tileset->unread) return *tileset->unread;
        used_.insert(tileset);
        return {};
    }

    Result<void> add_layer(const Layer& layer) {
        if (is(layer.element, "group")) return {};
        if (++layer_count_ > max_art_layers) {
            return bad_input("",
                             "a drawing has at most " + std::to_string(max_art_layers) + " layers");
        }
        const Node copy = add_child(layers_, layer.has_tiles() ? "layer" : "objectgroup");
        add_attribute(copy, "name", whole_name(layer));
        if (!layer.visible) add_attribute(copy, "visible", "0");
        if (layer.opacity != 1) add_attribute(copy, "opacity", number_text(layer.opacity));
        copy_attributes(
            layer.element, copy,
            {"class", "color", "draworder", "tintcolor", "mode", "parallaxx", "parallaxy"});
        if (const Node properties = layer.element.child("properties")) add_copy(copy, properties);
        if (layer.has_objects()) {
            return for_each_object(model_, layer,
                                   [&](const Object& object) { return add_object(object, copy); });
        }
        return layer.has_tiles() ? add_tiles(layer, copy) : add_picture(layer, copy);
    }

    Result<void> add_tiles(const Layer& layer, Node copy) {
        // Whole tiles of the offset have moved the tiles themselves.
        const Point shift = layer.shift(model_.tile_size);
        const Spot rest{layer.x - 1.0 * shift.x * model_.tile_size.x,
                        layer.y - 1.0 * shift.y * model_.tile_size.y};
        if (rest.x != 0) add_attribute(copy, "offsetx", number_text(rest.x));
        if (rest.y != 0) add_attribute(copy, "offsety", number_text(rest.y));
        std::vector<Gid> all(static_cast<std::size_t>(model_.bounds.w) * model_.bounds.h);
        Result<void> ok = model_.for_each_row(layer, [&](Point first, std::span<const Gid> gids) {
            std::copy(gids.begin(), gids.end(), all.begin() + first.y * model_.bounds.w + first.x);
        });
        for (const Gid gid : all) {
            if (ok) ok = use(gid);
        }
        encode_tiles(copy, all, model_.bounds.w);
        return ok;
    }

    Result<void> add_object(const Object& object, Node layer) {
        if (class_named(object.type) == Class::opening) return {};
        if (object.base != nullptr && (borrowed_ += object.base->bytes) > 4 * max_recipe_bytes) {
            return too_large("a drawing's art", max_recipe_bytes);
        }
        const Node base = object.base != nullptr ? object.base->object : Node();
        const Node copy = add_child(layer, "object");
        copy_attributes(base, copy, {"name", "opacity"});
        copy_attributes(object.element, copy, {"id", "name", "opacity"});
        if (!object.type.empty()) add_attribute(copy, "type", object.type);
        if (unflipped(object.gid) != 0) add_attribute(copy, "gid", std::to_string(object.gid));
        if (!object.visible) add_attribute(copy, "visible", "0");
        set_place(copy, object);
        std::set<std::string_view> names;
        Node properties;
        for (const Node from : {object.element, base}) {
            for (const Node property : from.child("properties").children("property")) {
                if (!names.insert(text_of(property, "name")).second) continue;
                if (properties.empty()) properties = add_child(copy, "properties");
                const Node added = add_copy(properties, property);
                if (from == base) move_paths(added, object.base->folder);
            }
        }
        if (!object.shape.empty()) add_copy(copy, object.shape);
        return use(object.gid);
    }

    /// An image layer cannot be turned, but an object that shows its picture can.
    Result<void> add_picture(const Layer& layer, Node copy) {
        const Node image = layer.element.child("image");
        if (text_of(image, "source").empty()) return {};
        Numbers numbers;
        const Object picture{.origin = {layer.x - 1.0 * model_.bounds.x * model_.tile_size.x,
                                        layer.y - 1.0 * model_.bounds.y * model_.tile_size.y},
                             .size = {numbers.number(image.attribute("width")),
                                      numbers.number(image.attribute("height"))}};
        if (picture.size.x <= 0 || picture.size.y <= 0) {
            return error_in(
                layer, bad_input("", "its picture's size is not saved; save the room as .tmx"));
        }
        const Node object = add_child(copy, "object");
        set_place(object, picture);
        pictures_.emplace_back(image, object);
        return {};
    }

    static void add_picture_tileset(Node image, Node object, Gid gid, Node map) {
        add_attribute(object, "gid", std::to_string(gid));
        const Node tileset = add_child(map, "tileset");
        add_attribute(tileset, "firstgid", std::to_string(gid));
        add_attribute(tileset, "name", text_of(image.parent(), "name"));
        add_attribute(tileset, "tilewidth", text_of(image, "width"));
        add_attribute(tileset, "tileheight", text_of(image, "height"));
        add_attribute(tileset, "tilecount", "1");
        add_attribute(tileset, "columns", "1");
        add_attribute(tileset, "objectalignment", "topleft");
        add_copy(tileset, image);
    }

    static Result<void> add_tileset(const Tileset& tileset, Node map) {
        const std::optional<Gid> size = size_of(tileset);
        if (!size) {
            return bad_input("",
                             "the tileset \"" + abridged(text_of(tileset.element, "name")) +
                                 "\" does not say how many tiles it has; save it again in Tiled");
        }
        const Node copy =
            tileset.source.empty() ? add_copy(map, tileset.element) : add_child(map, "tileset");
        set_attribute(copy, "firstgid", std::to_string(tileset.first));
        if (tileset.source.empty()) return {};
        add_attribute(copy, "source", tileset.source);
        add_attribute(copy, "tilecount", std::to_string(*size));
        copy_attributes(tileset.element, copy, {"objectalignment"});
        if (!tileset.element.child("image").empty())
            copy_attributes(tileset.element, copy, {"tilewidth", "tileheight"});
        return {};
    }

    Model& model_;
    pugi::xml_document tree_;
    Node layers_;
    std::size_t layer_count_ = 0;
    std::size_t borrowed_ = 0;  ///< Bytes of templates.
    std::set<const Tileset*> used_;
    std::vector<std::pair<Node, Node>> pictures_;  ///< An image, and the object that shows it.
};

}  // namespace

Result<std::string> art_of(Model& model, std::string_view shown, std::string_view folder) {
    return ArtWriter(model).write(shown, folder);
}

}  // namespace undercroft::io::tiled
