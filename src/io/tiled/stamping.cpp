#include "io/tiled/stamping.hpp"

#include <algorithm>
#include <list>
#include <map>
#include <utility>

#include "io/formats/texts.hpp"
#include "io/json_parser.hpp"
#include "io/json_text.hpp"
#include "io/messages.hpp"
#include "io/recipe_json.hpp"
#include "io/tiled/art.hpp"
#include "io/tiled/classes.hpp"
#include "io/tiled/objects.hpp"
#include "undercroft/adventure.hpp"

namespace undercroft::io::tiled {
namespace {

/// How a room's drawing lies on the map.
struct Pose {
    DrawingTransform how;
    Point size;  ///< Of the drawing, upright.

    /// A spot of a box of the drawing's size, in units of which a tile has `scale`.
    [[nodiscard]] Spot place(Spot spot, double scale) const {
        Spot box{size.x * scale, size.y * scale};
        if (how.mirrored) spot.x = box.x - spot.x;
        for (int turn = 0; turn < how.turns; ++turn) {
            spot = {box.y - spot.y, spot.x};
            std::swap(box.x, box.y);
        }
        return spot + Spot{how.position.x * scale, how.position.y * scale};
    }
    [[nodiscard]] Spot direction(Spot step) const { return place(step, 0); }

    [[nodiscard]] Rect place(Rect tiles) const {
        const Spot a = place({1.0 * tiles.x, 1.0 * tiles.y}, 1);
        const Spot b = place({1.0 * tiles.right(), 1.0 * tiles.bottom()}, 1);
        return {static_cast<int>(std::min(a.x, b.x)), static_cast<int>(std::min(a.y, b.y)),
                static_cast<int>(std::abs(a.x - b.x)), static_cast<int>(std::abs(a.y - b.y))};
    }

    [[nodiscard]] Gid flip(Gid gid) const {
        if (how.mirrored) gid ^= flipped_across;
        for (int turn = 0; turn < how.turns; ++turn) {
            gid = unflipped(gid) | ((gid & flipped_down) == 0 ? flipped_across : 0) |
                  ((gid & flipped_across) != 0 ? flipped_down : 0) | (~gid & flipped_diagonally);
        }
        return gid;
    }
};

/// The same object in its place on the map. Shapes stay unturned where they can, since many games
/// ignore an object's rotation, and text stays upright.
Object posed(Object object, const Pose& pose, double scale) {
    const bool is_text = is(object.shape, "text");
    if (object.gid == 0 && (object.rotation == 0 || is_text)) {
        const bool has_points = !object.points.empty();
        const Spot middle = pose.place(has_points ? object.origin : object.middle(), scale);
        if (pose.how.turns % 2 == 1 && !is_text) std::swap(object.size.x, object.size.y);
        const Spot half = turned({object.size.x / 2, object.size.y / 2}, object.rotation);
        object.origin = has_points ? middle : middle - half;
        for (Spot& point : object.points) point = pose.direction(point);
        return object;
    }
    object.origin = pose.place(object.origin, scale);
    object.rotation =
        (pose.how.mirrored ? -object.rotation : object.rotation) + 90 * pose.how.turns;
    if (!pose.how.mirrored) return object;
    if (object.gid != 0) object.gid ^= flipped_across;
    for (Spot& point : object.points) point.x = -point.x;
    if (object.points.empty()) {
        object.origin =
            object.origin + turned({(2 * object.anchor.x - 1) * object.size.x, 0}, object.rotation);
    }
    return object;
}

/// One drawing's art, read once for all its rooms.
struct RoomArt {
    Model model;
    std::string_view shown;
    std::map<const Layer*, std::vector<Gid>> tiles;
    std::map<const Layer*, std::string> headers;  ///< Layers with the same are merged.
    std::map<const Tileset*, Gid> first_gids;     ///< In the map.
};

struct StampedLayer {
    std::string header;
    std::string offset;
    Node element;
    std::vector<std::pair<std::size_t, Gid>> tiles{};
};

/// Finds drawings at any depth, since floors and rerolls have layouts of their own.
void find_drawings_with_art(Json& value, std::vector<Json*>& found) {
    if (!value.is_structured()) return;
    const Json* art = member(value, "art");
    if (art != nullptr && art->is_string() && member(value, "rows") != nullptr)
        found.push_back(&value);
    for (Json& child : value) find_drawings_with_art(child, found);
}

/// Null if none of its drawings has art.
Result<Json> json_with_art(const Recipe& recipe) {
    const std::string text = recipe_line(recipe);
    if (text.find(R"("art":)") == std::string::npos) return Json();
    Result<Json> json = parse_json(text);
    return json ? std::move(json) : error_within("recipe", json.error());
}

Result<Recipe> with_own_art_in(const Recipe& recipe, std::string_view folder) {
    Result<Json> json = json_with_art(recipe);
    if (!json) return json.error();
    std::vector<Json*> drawings;
    find_drawings_with_art(*json, drawings);
    if (drawings.empty()) return recipe;
    for (Json* drawing : drawings) {
        const Result<Tree> art = parse_tree(*as_text((*drawing)["art"]));
        if (!art) return error_within("art", art.error());
        move_paths((*art)->document_element(), folder);
        (*drawing)["art"] = xml_of((*art)->document_element());
    }
    Result<RecipeFile> moved = recipe_from_json(*json);
    if (!moved) return error_within("recipe", moved.error());
    return std::move(moved->recipe);
}

class Stamper {
public:
    Stamper(const Dungeon& map, const StampingPlace& place)
        : map_(map), place_(place), next_gid_(place.next_gid) {}

    Result<StampedArt> stamp(const std::map<std::string, std::string>& texts) {
        for (const Room& room : map_.rooms()) {
            const auto text = texts.find(room.name);
            if (!room.drawing || text == texts.end() || text->second.empty()) continue;
            const auto [art, is_new] = arts_.try_emplace(room.name);
            Result<void> ok = is_new ? read_art(text->second, art->second) : Result<void>();
            if (ok) ok = stamp_room(*room.drawing, art->second);
            if (ok) continue;
            if (ok.error().path == "tile_size") return ok.error();
            return bad_input("",
                             "the art of \"" + abridged(room.name) + "\": " + ok.error().message);
        }
        std::size_t id = place_.next_layer_id;
        for (const StampedLayer& layer : layers_) {
            set_attribute(layer.element, "id", std::to_string(id++));
            if (is(layer.element, "layer")) {
                std::vector<Gid> gids(map_.tiles().size());
                for (const auto& [index, gid] : layer.tiles) gids[index] = gid;
                encode_tiles(layer.element, gids, map_.width());
            }
            stamped_.layers.push_back(spelled(layer.element));
            tree_.remove_child(layer.element);
        }
        std::sort(stamped_.pictured_doors.begin(), stamped_.pictured_doors.end());
        return std::move(stamped_);
    }

private:
    [[nodiscard]] std::string spelled(Node element) const {
        return place_.as_json ? json_of(element) : xml_of(element);
    }

    Result<void> read_art(std::string_view text, RoomArt& art) {
        Model& model = art.model;
        if (auto ok = model.read(text, {}); !ok) return ok;
        if (!writing::xml_can_hold(xml_of(model.root)))
            return bad_input("", "has a control character");
        const int size = model.tile_size.x;
        if (place_.tile_size.value_or(size) != size) {
            return bad_input("tile_size", "the rooms that were drawn in Tiled have tiles of " +
                                              std::to_string(size) + " pixels, so leave it out");
        }
        if (size > 512 || model.tile_size.y != size ||
            std::exchange(stamped_.tile_size, size).value_or(size) != size) {
            return bad_input("", "its tiles are not the size of those of the other rooms");
        }
        art.shown = value_of(property_of(model.root, shown_property));
        if (std::ssize(art.shown) != std::int64_t{model.bounds.w} * model.bounds.h) {
            return bad_input(shown_property,
                             "needs a character for each tile; give the room as a \"file\"");
        }

        for (const Tileset& tileset : model.tilesets) {
            if (auto ok = add_tileset(tileset, art); !ok) return ok;
        }
        for (const Layer& layer : model.layers) {
            if (!layer.has_tiles() && !layer.has_objects()) continue;
            if (auto ok = read_layer(layer, art); !ok) return ok;
        }
        return {};
    }

    Result<void> read_layer(const Layer& layer, RoomArt& art) {
        const Node header = add_header(layer);
        std::string text = xml_of(header);
        tree_.remove_child(header);
        // Two of one room that look alike are still two.
        const auto is_same = [&](const auto& each) { return each.second.starts_with(text); };
        text += std::to_string(std::count_if(art.headers.begin(), art.headers.end(), is_same));
        art.headers[&layer] = std::move(text);
        if (art.headers.size() > max_art_layers) return bad_input("", "has too many layers");
        if (!layer.has_tiles()) return {};
        std::vector<Gid>& all = art.tiles[&layer];
        all.resize(art.shown.size());
        return art.model.for_each_row(layer, [&](Point first, std::span<const Gid> gids) {
            std::copy(gids.begin(), gids.end(),
                      all.begin() + first.y * art.model.bounds.w + first.x);
        });
    }

    /// A layer with nothing on it.
    Node add_header(const Layer& layer) {
        const Node header = add_child(tree_, layer.element.name());
        const auto& ours = place_.layer_names;
        const bool is_taken = std::find(ours.begin(), ours.end(), layer.name) != ours.end();
        add_attribute(header, "name", (is_taken ? "art/" : "") + std::string(layer.name));
        for (const char* name : {"class", "visible", "opacity", "color", "draworder", "tintcolor",
                                 "mode", "parallaxx", "parallaxy"}) {
            if (!layer.element.attribute(name).empty())
                add_attribute(header, name, text_of(layer.element, name));
        }
        if (const Node properties = layer.element.child("properties")) add_copy(header, properties);
        if (!layer.is_art) add_property(header, art_property, "bool", "true");
        return header;
    }

    /// Rooms that use the same one share it.
    Result<void> add_tileset(const Tileset& tileset, RoomArt& art) {
        const std::string_view source = text_of(tileset.element, "source");
        if (!source.empty() && source == path_within("", place_.first_tileset)) {
            art.first_gids[&tileset] = 1;
            return {};
        }
        Node copy = source.empty() ? add_copy(tree_, tileset.element) : add_child(tree_, "tileset");
        copy.remove_attribute("firstgid");
        if (!source.empty()) add_attribute(copy, "source", source);
        const auto [known, is_new] =
            first_gids_.try_emplace(xml_of(copy), static_cast<Gid>(next_gid_));
        art.first_gids[&tileset] = known->second;
        if (!is_new) return {};
        add_attribute(copy, "firstgid", std::to_string(next_gid_));
        stamped_.tilesets.push_back(spelled(copy));
        next_gid_ += size_of(tileset).value_or(largest_gid);
        if (next_gid_ <= largest_gid) return {};
        return bad_input("", "its tilesets have more tiles than Tiled can number");
    }

    static Gid renumbered(Gid gid, const RoomArt& art) {
        const Tileset* tileset = art.model.tileset_of(gid);
        return tileset == nullptr ? 0 : gid - tileset->first + art.first_gids.at(tileset);
    }

    /// The one that is like it, or else a new one at `next`, which then moves past it.
    StampedLayer& layer_like(const Layer& layer, const RoomArt& art, const Pose& pose,
                             std::list<StampedLayer>::iterator& next) {
        const Spot offset = layer.has_tiles() ? pose.direction({layer.x, layer.y}) : Spot{};
        const bool has_offset = offset.x != 0 || offset.y != 0;
        const std::string offset_text =
            has_offset ? number_text(offset.x) + "," + number_text(offset.y) : "";
        const std::string& header = art.headers.at(&layer);
        auto found = std::find_if(layers_.begin(), layers_.end(), [&](const StampedLayer& each) {
            return each.header == header && each.offset == offset_text;
        });
        if (found == layers_.end()) {
            found = layers_.insert(next, {header, offset_text, add_header(layer)});
            if (has_offset) add_attribute(found->element, "offsetx", number_text(offset.x));
            if (has_offset) add_attribute(found->element, "offsety", number_text(offset.y));
        }
        next = std::next(found);
        return *found;
    }

    [[nodiscard]] std::optional<std::size_t> index_on_map(Point tile) const {
        if (!Rect{0, 0, map_.width(), map_.height()}.contains(tile)) return {};
        return static_cast<std::size_t>(tile.y) * map_.width() + tile.x;
    }

    /// Which tile of the drawing to show at another.
    struct Source {
        std::optional<std::size_t> index{};
        bool is_bare = false;  ///< Its lowest layer alone.
    };

    /// A wall that a corridor has opened gets the floor beside it, and an opening that none came
    /// to gets the wall beside it.
    Source source_of(Point tile, const RoomArt& art, const Pose& pose) {
        const Rect box{0, 0, pose.size.x, pose.size.y};
        const auto index_of = [&](Point p) { return static_cast<std::size_t>(p.y) * box.w + p.x; };
        const Rect placed = pose.place(Rect{tile.x, tile.y, 1, 1});
        const std::optional<std::size_t> on_map = index_on_map({placed.x, placed.y});
        const char shown = art.shown[index_of(tile)];
        if (!on_map || shown == shows_nothing) return {};
        const Tile real = map_.tiles()[*on_map];
        if (shown == shows_door && real == Tile::door) stamped_.pictured_doors.push_back(*on_map);
        const bool is_opened =
            shown == shows_wall ? !is_solid(real) : shown == shows_obstacle && is_walkable(real);
        if (!is_opened && (shown == shows_wall || !is_solid(real))) return {index_of(tile)};
        constexpr int reach = 4;
        for (int distance = 1; distance <= reach; ++distance) {
            for (const Point step : {Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                const Point other = tile + step * distance;
                if (!box.contains(other) ||
                    art.shown[index_of(other)] != (is_opened ? shows_floor : shows_wall))
                    continue;
                return {index_of(other), is_opened};
            }
        }
        return {};
    }

    Result<void> stamp_room(const DrawingTransform& how, RoomArt& art) {
        const Pose pose{how, {art.model.bounds.w, art.model.bounds.h}};
        if (std::max(std::abs(1.0 * how.position.x), std::abs(1.0 * how.position.y)) > 2 * max_side)
            return {};
        std::vector<Source> sources;
        sources.reserve(art.shown.size());
        for (int i = 0; i < std::ssize(art.shown); ++i) {
            sources.push_back(source_of({i % pose.size.x, i / pose.size.x}, art, pose));
        }
        auto next = layers_.begin();
        std::map<std::string_view, std::string> new_ids;
        std::vector<Node> objects;
        for (const Layer& layer : art.model.layers) {
            if (!art.headers.contains(&layer)) continue;
            StampedLayer& into = layer_like(layer, art, pose, next);
            if (layer.has_tiles()) stamp_tiles(layer, art, pose, sources, into);
            Result<void> ok = for_each_object(art.model, layer, [&](const Object& object) {
                const Node copy = stamp_object(object, art, pose, into.element);
                objects.push_back(copy);
                new_ids[text_of(object.element, "id")] = text_of(copy, "id");
                return Result<void>();
            });
            if (!ok) return ok;
        }
        for (const Node object : objects) relink(object, new_ids);
        return {};
    }

    void stamp_tiles(const Layer& layer, const RoomArt& art, const Pose& pose,
                     std::vector<Source>& sources, StampedLayer& into) const {
        const std::vector<Gid>& gids = art.tiles.at(&layer);
        for (int i = 0; i < std::ssize(sources); ++i) {
            Source& source = sources[i];
            const Gid gid = source.index ? gids[*source.index] : 0;
            const Tileset* tileset = art.model.tileset_of(gid);
            if (tileset == nullptr || (source.is_bare && !layer.visible)) continue;
            if (source.is_bare) source.index.reset();
            // A tile that is larger than the grid stands on the bottom left of what it covers.
            const auto tiles = [&](const char* side) {
                const int pixels = tileset->element.attribute(side).as_int();
                const bool is_uniform =
                    !tileset->source.empty() || !tileset->element.child("image").empty();
                return is_uniform ? std::clamp(pixels / *stamped_.tile_size, 1, max_side) : 1;
            };
            Point size{tiles("tilewidth"), tiles("tileheight")};
            if ((gid & flipped_diagonally) != 0) std::swap(size.x, size.y);
            const Rect area =
                pose.place(Rect{i % pose.size.x, i / pose.size.x + 1 - size.y, size.x, size.y});
            if (const auto index = index_on_map({area.x, area.bottom() - 1})) {
                into.tiles.emplace_back(*index, pose.flip(renumbered(gid, art)));
            }
        }
    }

    /// Null for a door that was not hung.
    Node stamp_object(const Object& upright, const RoomArt& art, const Pose& pose, Node layer) {
        const int size = *stamped_.tile_size;
        const Object object = posed(upright, pose, size);
        if (is_door_class(class_named(object.type))) {
            const Point middle = object.tiles({size, size}).center();
            const std::optional<std::size_t> index = index_on_map(middle);
            if (!index || is_solid(map_.tiles()[*index])) return {};
        }
        const Node copy = add_copy(layer, object.element);
        set_attribute(copy, "id", std::to_string(place_.next_object_id + stamped_.objects++));
        if (object.gid != 0)
            set_attribute(copy, "gid", std::to_string(renumbered(object.gid, art)));
        set_place(copy, object);
        std::string points;
        for (const Spot point : object.points) {
            points +=
                (points.empty() ? "" : " ") + number_text(point.x) + "," + number_text(point.y);
        }
        if (!points.empty()) set_attribute(copy.child(object.shape.name()), "points", points);
        return copy;
    }

    /// Properties that point at an object point at its copy in the same room.
    static void relink(Node element, const std::map<std::string_view, std::string>& new_ids) {
        for (const Node child : element.children()) relink(child, new_ids);
        if (is(element, "object") || text_of(element, "type") != "object") return;
        const auto found = new_ids.find(value_of(element));
        set_attribute(element, "value",
                      found == new_ids.end() || found->second.empty() ? "0" : found->second);
    }

    const Dungeon& map_;
    const StampingPlace& place_;
    std::int64_t next_gid_;
    StampedArt stamped_;
    pugi::xml_document tree_;
    std::map<std::string, RoomArt> arts_;
    std::map<std::string, Gid> first_gids_;  ///< By a tileset's XML.
    std::list<StampedLayer> layers_;
};

}  // namespace

Result<Dungeon> with_art_in(const Dungeon& map, std::string_view folder) {
    if (folder.empty() || !map.origin()) return map;
    Result<Recipe> recipe = with_own_art_in(map.origin()->recipe, folder);
    if (!recipe) return recipe.error();
    auto* const layout = std::get_if<MapLayout>(&recipe->layout);
    if (layout != nullptr && layout->map.get() != nullptr) {
        const Result<Dungeon> given = with_art_in(*layout->map.get(), folder);
        if (!given) return given.error();
        layout->map = SharedMap(*given, layout->map.warnings());
    }
    if (*recipe == map.origin()->recipe) return map;
    DungeonParts parts = map.parts();
    parts.origin->recipe = std::move(*recipe);
    return Dungeon::from_parts(std::move(parts));
}

Result<StampedArt> stamp_art(const Dungeon& map, const StampingPlace& place) {
    const auto is_drawn = [](const Room& room) { return room.drawing.has_value(); };
    if (std::none_of(map.rooms().begin(), map.rooms().end(), is_drawn)) return StampedArt{};
    std::map<std::string, std::string> arts;
    // The rooms may be those of the map that this one was made from.
    for (const Dungeon* each = &map; each != nullptr && each->origin();
         each = each->origin()->recipe.given_map()) {
        // An adventure's other floors may have other drawings of the same names.
        const Recipe& whole = each->origin()->recipe;
        Result<Json> recipe = json_with_art(floor_recipe(whole, whole.depth.value_or(0)));
        if (!recipe) return recipe.error();
        std::vector<Json*> drawings;
        find_drawings_with_art(*recipe, drawings);
        for (Json* drawing : drawings) {
            const std::string name = as_text((*drawing)["name"]).value_or("");
            arts.try_emplace(name, *as_text((*drawing)["art"]));
        }
    }
    return Stamper(map, place).stamp(arts);
}

}  // namespace undercroft::io::tiled
