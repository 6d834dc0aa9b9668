#include "io/tiled/model.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <utility>

#include "io/formats/texts.hpp"
#include "io/messages.hpp"
#include "io/readers/saved_things.hpp"
#include "io/text_file.hpp"
#include "io/tiled/classes.hpp"

namespace undercroft::io::tiled {
namespace {

constexpr Range<std::int64_t> any_place{-std::int64_t{100'000'000}, 100'000'000};
constexpr Range<std::int64_t> any_side{0, max_side};
constexpr Range<std::int64_t> any_first_gid{1, largest_gid};

std::size_t bytes_of_properties(Node holder) {
    std::size_t bytes = 32 * std::distance(holder.begin(), holder.end());
    for (const Node property : holder.child("properties").children()) {
        bytes += 32 + text_of(property, "name").size() + value_of(property).size();
    }
    return bytes;
}

Result<void> list_tiles(Node tileset, std::map<Gid, TileFacts>& tiles) {
    Numbers numbers;
    for (const Node element : tileset.children("tile")) {
        // Old files describe a tile in two places.
        TileFacts& tile = tiles[static_cast<Gid>(numbers.integer(element, "id", {0, largest_gid}))];
        if (tile.element.empty()) tile.element = element;
        if (tile.type.empty()) tile.type = class_of(element);
        if (!element.child("properties").empty()) tile.properties = element.child("properties");
        tile.bytes += bytes_of_properties(element) + class_of(element).size();
        if (!tile.collides && !element.child("objectgroup").child("object").empty()) {
            tile.collides = true;
        }
        if (const Node flag = property_of(element, "collides"))
            tile.collides = is_true(value_of(flag));
    }
    return numbers.status;
}

/// Only what Tiled could have saved as one, so that a map cannot have us open any other file.
Result<void> check_file_name(const std::string& path, std::string_view kind) {
    if (is_absolute(path)) return bad_input("", "its path must be relative to the map");
    const std::string name = writing::lower_case(path);
    const std::array<std::string_view, 4> endings{
        kind == "tileset" ? ".tsx" : ".tx", kind == "tileset" ? ".tsj" : ".tj", ".json", ".xml"};
    for (const std::string_view ending : endings) {
        if (name.ends_with(ending)) return {};
    }
    return bad_input("", "its name must end in one of " + comma_list(endings));
}

/// The nearest whole number of tiles, and the lesser of two.
int whole_tiles(double pixels, int tile_size) {
    const double tiles = std::ceil(std::abs(pixels) / tile_size - 0.5);
    return static_cast<int>(pixels < 0 ? -tiles : tiles);
}

}  // namespace

double Numbers::number(pugi::xml_attribute attribute, double fallback) {
    if (attribute.empty()) return fallback;
    const std::optional<double> value = number_in(attribute.value());
    if (value && std::abs(*value) <= farthest) return *value;
    if (status) {
        status = bad_input(attribute.name(), "must be a number of at most 100000000, not \"" +
                                                 abridged(attribute.value()) + "\"");
    }
    return fallback;
}

std::int64_t Numbers::integer(Node element, const char* name, Range<std::int64_t> range,
                              std::optional<std::int64_t> fallback) {
    const pugi::xml_attribute attribute = element.attribute(name);
    if (attribute.empty() && fallback) return *fallback;
    const double value = number_in(attribute.value()).value_or(0.5);
    if (value == std::floor(value) && value >= static_cast<double>(range.min) &&
        value <= static_cast<double>(range.max)) {
        return static_cast<std::int64_t>(value);
    }
    const std::string wanted = std::to_string(range.min) + ".." + std::to_string(range.max);
    if (status) {
        status =
            bad_input(name, attribute.empty() ? "is missing"
                                              : "must be an integer in " + wanted + ", not \"" +
                                                    abridged(attribute.value()) + "\"");
    }
    return range.min;
}

const TileFacts& Tileset::tile(Gid gid) const {
    static const TileFacts nothing;
    const auto found = tiles->find(unflipped(gid) - first);
    return found == tiles->end() ? nothing : found->second;
}

std::optional<Gid> size_of(const Tileset& tileset) {
    const Node set = tileset.element;
    Gid size = set.attribute("tilecount").as_uint();
    if (const Node image = set.child("image"); size == 0 && !image.empty()) {
        const auto across = [&](const char* whole, const char* part) {
            return image.attribute(whole).as_uint() / std::max(set.attribute(part).as_uint(), 1U);
        };
        size = across("width", "tilewidth") * across("height", "tileheight");
        if (size == 0) return {};
    }
    // A collection of images keeps the gaps that removed ones leave.
    if (!tileset.tiles->empty()) size = std::max(size, tileset.tiles->rbegin()->first + 1);
    if (size == 0 || size > largest_gid) return {};
    return size;
}

Point Layer::shift(Point tile_size) const {
    return {whole_tiles(x, tile_size.x), whole_tiles(y, tile_size.y)};
}

std::string Layer::path() const {
    return (group != nullptr ? group->path() + "/" : "") + abridged(name);
}

bool Layer::is_within(std::string_view wanted) const {
    std::string_view rest = wanted;
    for (const Layer* step = this; step != nullptr && rest.size() >= step->name.size();
         step = step->group) {
        if (same_name(rest, step->name)) return true;
        const std::size_t start = rest.size() - step->name.size();
        if (start == 0 || rest[start - 1] != '/' || !same_name(rest.substr(start), step->name))
            break;
        rest = rest.substr(0, start - 1);
    }
    return group != nullptr && group->is_within(wanted);
}

Error error_in(const Layer& layer, const Error& error) {
    return bad_input("", "layer \"" + layer.path() + "\": " + error.message);
}

Result<void> Model::read(std::string_view contents, FileReader read_file) {
    Result<Tree> tree = parse_tree(contents);
    if (!tree) return tree.error();
    tree_ = std::move(*tree);
    read_file_ = std::move(read_file);
    root = tree_->document_element();
    if (auto ok = read_header(); !ok) return ok;
    if (auto ok = add_layers(root, nullptr); !ok) return ok;
    if (auto ok = count_packed_tiles(); !ok) return ok;
    for (const Node mention : root.children("tileset")) {
        Numbers numbers;
        const auto first = static_cast<Gid>(numbers.integer(mention, "firstgid", any_first_gid));
        const Result<void> added =
            numbers.status ? add_tileset(first, mention, "") : numbers.status;
        if (!added)
            return error_within("tilesets." + std::to_string(tilesets.size()), added.error());
    }
    return is_true(text_of(root, "infinite")) ? find_bounds() : Result<void>();
}

Result<void> Model::read_header() {
    if (is(root, "tileset") || is(root, "template")) {
        return bad_input("", "a Tiled " + std::string(root.name()) + ", where a map was expected");
    }
    if (!is(root, "map")) return bad_input("", "not a Tiled map");
    const std::string_view orientation = text_of(root, "orientation");
    if (!orientation.empty() && orientation != "orthogonal") {
        return bad_input("orientation", "this Tiled map is " + abridged(orientation) +
                                            ", and only orthogonal ones can be read");
    }
    Numbers numbers;
    const auto positive = [&](const char* name, int most) {
        return static_cast<int>(numbers.integer(root, name, {1, most}));
    };
    if (!is_true(text_of(root, "infinite"))) {
        bounds = {0, 0, positive("width", max_side), positive("height", max_side)};
    }
    tile_size = {positive("tilewidth", 1 << 16), positive("tileheight", 1 << 16)};
    return numbers.status;
}

Result<void> Model::add_layers(Node parent, const Layer* group) {
    for (const Node element : parent.children()) {
        const std::string_view kind = element.name();
        if (kind != "layer" && kind != "objectgroup" && kind != "group" && kind != "imagelayer") {
            continue;
        }
        Layer& layer = layers.emplace_back(group != nullptr ? *group : Layer{});
        layer.element = element;
        layer.group = group;
        layer.name = text_of(element, "name");
        layer.visible = layer.visible && element.attribute("visible").as_bool(true);
        layer.collides = layer.collides || is_true(value_of(property_of(element, "collides")));
        layer.is_art = layer.is_art || is_true(value_of(property_of(element, art_property)));
        Numbers numbers;
        layer.x += numbers.number(element.attribute("offsetx"));
        layer.y += numbers.number(element.attribute("offsety"));
        layer.opacity *= std::clamp(numbers.number(element.attribute("opacity"), 1), 0.0, 1.0);
        if (!numbers.status) return error_in(layer, numbers.status.error());
        if (std::max(std::abs(layer.x), std::abs(layer.y)) > farthest) {
            return error_in(layer, bad_input("", "its offset is too large"));
        }
        if (kind != "group") continue;
        if (auto ok = add_layers(element, &layer); !ok) return ok;
    }
    return {};
}

/// Before any is unpacked, so that too many are refused at once.
Result<void> Model::count_packed_tiles() {
    for (const Layer& layer : layers) {
        const Node data = layer.element.child("data");
        if (text_of(data, "compression").empty()) continue;
        const auto area = [](Node piece, Point usual) {
            Numbers numbers;
            return numbers.integer(piece, "width", any_side, usual.x) *
                   numbers.integer(piece, "height", any_side, usual.y);
        };
        std::int64_t count = 0;
        for (const Node chunk : data.children("chunk")) count += area(chunk, {});
        if (data.child("chunk").empty()) count = area(layer.element, {bounds.w, bounds.h});
        if (auto ok = unpack(static_cast<std::uint64_t>(count) * sizeof(Gid)); !ok) return ok;
    }
    return {};
}

Result<void> Model::unpack(std::uint64_t bytes) {
    unpacked_ += bytes;
    if (unpacked_ <= max_map_bytes) return {};
    return too_large("a Tiled map once it is unpacked", max_map_bytes);
}

Result<Model::File*> Model::file_at(const std::string& path, std::string_view kind) {
    const auto [place, is_new] = files_.try_emplace(std::string(kind) + " " + path);
    File& file = place->second;
    if (!is_new) return &file;
    if (files_.size() > max_named_files) {
        return bad_input("", "the map names more than " + std::to_string(max_named_files) +
                                 " tilesets and templates, which is the limit");
    }
    const Result<void> allowed = check_file_name(path, kind);
    const Result<std::string> contents = !allowed     ? allowed.error()
                                         : read_file_ ? read_file_(path)
                                                      : bad_input("", "files cannot be read here");
    std::string problem = contents ? "" : contents.error().message;
    if (contents) {
        file.bytes = contents->size();
        if (auto ok = unpack(file.bytes); !ok) return ok.error();
        // The parser's own message might quote a file that is none of the map's business.
        Result<Tree> tree = parse_tree(*contents);
        Node top = tree ? (*tree)->document_element() : Node();
        const bool is_untyped = is(top, "map") && !top.attribute("tilecount").empty();
        if (is_untyped) top.set_name("tileset");
        if (is(top, kind)) file.tree = std::move(*tree);
        problem = "it is damaged, or is not a Tiled " + std::string(kind);
    }
    if (!file.tree) {
        file.error = bad_input("", "the " + std::string(kind) + " \"" + abridged(path) +
                                       "\" cannot be read: " + problem);
    }
    return &file;
}

Result<void> Model::add_tileset(Gid first, Node mention, std::string_view folder) {
    if (!tilesets.empty() && first < tilesets.back().first) {
        return bad_input("firstgid", "is less than that of the tileset before it");
    }
    Tileset tileset{first, mention, path_within(folder, text_of(mention, "source"))};
    if (!tileset.source.empty()) {
        const Result<File*> file = file_at(tileset.source, "tileset");
        if (!file) return file.error();
        tileset.unread = (*file)->error;
        if (!tileset.unread) tileset.element = (*file)->tree->document_element();
    }
    const auto [tiles, is_new] = tiles_.try_emplace(tileset.element);
    if (is_new) {
        if (auto ok = list_tiles(tileset.element, tiles->second); !ok)
            return error_within("tiles", ok.error());
    }
    tileset.tiles = &tiles->second;
    tilesets.push_back(std::move(tileset));
    if (tilesets.size() <= max_named_files) return {};
    return bad_input("", "the limit is " + std::to_string(max_named_files) + " tilesets");
}

const Tileset* Model::tileset_of(Gid gid) const {
    const auto next =
        std::partition_point(tilesets.begin(), tilesets.end(),
                             [gid](const Tileset& each) { return each.first <= unflipped(gid); });
    return next == tilesets.begin() ? nullptr : &*(next - 1);
}

Result<Gid> Model::gid_in_map(Gid gid, Node mention, std::string_view folder) {
    const std::string source = path_within(folder, text_of(mention, "source"));
    const Gid first = mention.attribute("firstgid").as_uint(1);
    if (source.empty() || unflipped(gid) < first) return bad_input("gid", "is in no tileset");
    const auto same = std::find_if(tilesets.begin(), tilesets.end(),
                                   [&](const Tileset& each) { return each.source == source; });
    const bool is_known = same != tilesets.end();
    const Gid start = is_known ? same->first
                      : tilesets.empty()
                          ? 1
                          : tilesets.back().first + size_of(tilesets.back()).value_or(1 << 20);
    if (start + (unflipped(gid) - first) > largest_gid) return bad_input("gid", "is too large");
    if (!is_known) {
        if (auto ok = add_tileset(start, mention, folder); !ok) return ok.error();
    }
    return gid - first + start;
}

Result<const Model::Template*> Model::template_at(std::string_view path) {
    const std::string source = path_within("", path);
    const Result<File*> found = file_at(source, "template");
    if (!found) return found.error();
    File& file = **found;
    if (file.error) return *file.error;
    if (file.as_template) return &*file.as_template;
    const Node top = file.tree->document_element();
    Template made{top.child("object"), std::string(folder_of(source)), 0, file.bytes};
    if (const Gid gid = made.object.attribute("gid").as_uint(); gid != 0) {
        const Result<Gid> in_map = gid_in_map(gid, top.child("tileset"), made.folder);
        if (!in_map) return bad_input("", abridged(source) + ": " + in_map.error().message);
        made.gid = *in_map;
    }
    return &file.as_template.emplace(std::move(made));
}

Result<void> Model::for_each_piece(const Layer& layer,
                                   const std::function<void(Rect, std::span<const Gid>)>& visit) {
    const Node data = layer.element.child("data");
    const Point shift = layer.shift(tile_size);
    const auto read_piece = [&](Node sized, Node piece, Point usual) -> Result<void> {
        Numbers numbers;
        const auto get = [&](const char* name, Range<std::int64_t> range, int fallback) {
            return static_cast<int>(numbers.integer(sized, name, range, fallback));
        };
        const Rect area{get("x", any_place, 0) + shift.x, get("y", any_place, 0) + shift.y,
                        get("width", any_side, usual.x), get("height", any_side, usual.y)};
        const auto count = static_cast<std::size_t>(area.w) * static_cast<std::size_t>(area.h);
        const Result<void> ok =
            numbers.status ? decode_tiles(data, piece, count, gids_) : numbers.status;
        if (!ok) return error_in(layer, ok.error());
        visit(area, gids_);
        return {};
    };
    if (data.child("chunk").empty() && !is_true(text_of(root, "infinite"))) {
        return read_piece(layer.element, data, {bounds.w, bounds.h});
    }
    for (const Node chunk : data.children("chunk")) {
        if (auto ok = read_piece(chunk, chunk, {}); !ok) return ok;
    }
    // Some programs call a map infinite and still give its layers whole.
    const bool is_whole =
        std::string_view(data.child_value()).find_first_not_of(" \t\r\n") != std::string_view::npos;
    if (!is_whole || !data.child("chunk").empty()) return {};
    return read_piece(layer.element, data, {});
}

Result<void> Model::find_bounds() {
    constexpr int most = std::numeric_limits<int>::max();
    Point least{most, most};
    Point greatest{-most, -most};
    const auto extend = [&](Rect area, std::span<const Gid> gids) {
        for (std::size_t i = 0; i < gids.size(); ++i) {
            if (unflipped(gids[i]) == 0) continue;
            const Point tile{area.x + static_cast<int>(i) % area.w,
                             area.y + static_cast<int>(i) / area.w};
            least = {std::min(least.x, tile.x), std::min(least.y, tile.y)};
            greatest = {std::max(greatest.x, tile.x), std::max(greatest.y, tile.y)};
        }
    };
    for (const Layer& layer : layers) {
        if (!layer.has_tiles()) continue;
        if (auto ok = for_each_piece(layer, extend); !ok) return ok;
    }
    if (least.x == most) return bad_input("", "this infinite map has no tiles");
    bounds = {least.x, least.y, greatest.x - least.x + 1, greatest.y - least.y + 1};
    if (std::max(bounds.w, bounds.h) <= max_side) return {};
    return bad_input("",
                     "its tiles span " + past_side_limit(bounds.w > max_side ? "columns" : "rows"));
}

Result<void> Model::for_each_row(const Layer& layer, const RowVisitor& visit) {
    return for_each_piece(layer, [&](Rect area, std::span<const Gid> gids) {
        const Rect seen = reading::clipped(area, bounds);
        for (int y = seen.y; y < seen.bottom(); ++y) {
            visit({seen.x - bounds.x, y - bounds.y},
                  gids.subspan((y - area.y) * area.w + seen.x - area.x, seen.w));
        }
    });
}

}  // namespace undercroft::io::tiled
