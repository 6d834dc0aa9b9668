#pragma once

// An orthogonal Tiled map, with its groups flattened and its tilesets and templates at hand.

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/tiled/layer_data.hpp"
#include "undercroft/geometry.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/option_json.hpp"

namespace undercroft::io::tiled {

/// Of the tilesets and templates of one map.
inline constexpr std::size_t max_named_files = 4096;
/// Of a coordinate, in pixels or in tiles.
inline constexpr double farthest = 1e8;

/// What a tileset says about one tile.
struct TileFacts {
    Node element{};     ///< Null if it says nothing.
    Node properties{};  ///< The element that holds them, as `property_of` takes it.
    std::string_view type{};
    std::optional<bool> collides{};
    std::size_t bytes = 0;  ///< Of its properties.
};

struct Tileset {
    Gid first = 1;
    Node element{};        ///< The tileset itself, or the mention of one that was not read.
    std::string source{};  ///< From the map's folder; empty if the map holds the tileset.
    std::optional<Error> unread{};
    /// For a file that the map names twice, both have the same.
    const std::map<Gid, TileFacts>* tiles = nullptr;

    [[nodiscard]] const TileFacts& tile(Gid gid) const;
};

struct Layer {
    Node element{};
    const Layer* group = nullptr;
    std::string_view name{};
    // These take in the groups around it.
    bool visible = true;
    bool collides = false;
    bool is_art = false;  ///< We stamped it.
    double x = 0;         ///< In pixels.
    double y = 0;
    double opacity = 1;

    [[nodiscard]] bool has_tiles() const { return is(element, "layer"); }
    [[nodiscard]] bool has_objects() const { return is(element, "objectgroup"); }
    /// Its offset, to the nearest tile.
    [[nodiscard]] Point shift(Point tile_size) const;
    /// `group/layer`, for a message.
    [[nodiscard]] std::string path() const;
    /// Whether it or a group around it has that name or path, in any case.
    [[nodiscard]] bool is_within(std::string_view wanted) const;
};

/// Reads the numbers of elements, and keeps the first fault.
class Numbers {
public:
    double number(pugi::xml_attribute attribute, double fallback = 0);
    /// Without a fallback, an absent attribute is a fault.
    std::int64_t integer(Node element, const char* name, Range<std::int64_t> range,
                         std::optional<std::int64_t> fallback = {});

    Result<void> status;
};

class Model {
public:
    struct Template {
        Node object{};
        std::string folder{};
        Gid gid = 0;  ///< As the map numbers it.
        std::size_t bytes = 0;
    };
    /// The tiles of part of one row, and where the first is, counted from the map's corner.
    using RowVisitor = std::function<void(Point first, std::span<const Gid> gids)>;

    Model() = default;
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    /// Call it once. A tileset that cannot be read is no error yet.
    Result<void> read(std::string_view contents, FileReader read_file);

    Node root;
    Point tile_size;
    /// In Tiled's own coordinates. For an infinite map, the smallest around its tiles.
    Rect bounds;
    std::deque<Tileset> tilesets;  ///< By their first tiles.
    std::deque<Layer> layers;      ///< From the bottom up, each group before what it holds.

    /// Null if there is none.
    [[nodiscard]] const Tileset* tileset_of(Gid gid) const;
    /// Leaves out what an offset has moved off the map.
    Result<void> for_each_row(const Layer& layer, const RowVisitor& visit);
    /// Each file is read once. It may add a tileset.
    Result<const Template*> template_at(std::string_view path);

    /// Counts what a small file can make large: compressed tiles, and what is used many times.
    Result<void> unpack(std::uint64_t bytes);

private:
    struct File {
        Tree tree{};
        std::optional<Error> error{};
        std::size_t bytes = 0;
        std::optional<Template> as_template{};
    };

    Result<void> read_header();
    Result<void> add_tileset(Gid first, Node mention, std::string_view folder);
    Result<void> add_layers(Node parent, const Layer* group);
    Result<void> count_packed_tiles();
    Result<void> find_bounds();
    /// `path` is from the map's folder, and `kind` the name of the root that it must have.
    Result<File*> file_at(const std::string& path, std::string_view kind);
    Result<Gid> gid_in_map(Gid gid, Node mention, std::string_view folder);
    /// With coordinates as Tiled has them.
    Result<void> for_each_piece(const Layer& layer,
                                const std::function<void(Rect, std::span<const Gid>)>& visit);

    Tree tree_;
    FileReader read_file_;
    std::map<std::string, File> files_;
    std::map<Node, std::map<Gid, TileFacts>> tiles_;
    std::vector<Gid> gids_;
    std::uint64_t unpacked_ = 0;
};

/// How many numbers a tileset takes up. Nothing if it does not say.
std::optional<Gid> size_of(const Tileset& tileset);

/// The error, with the layer's name before it.
Error error_in(const Layer& layer, const Error& error);

}  // namespace undercroft::io::tiled
