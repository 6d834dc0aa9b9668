#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/dungeon.hpp"
#include "undercroft/io/read_options.hpp"

// Every reader, in the order in which they are offered a file. Each defines NAME_reader in a file
// of its own. Our JSON takes any JSON that is left, and text takes anything.
// clang-format off
#define UNDERCROFT_READERS(reader) \
    reader(tiled) \
    reader(ldtk) \
    reader(watabou) \
    reader(foreign) \
    reader(csv) \
    reader(json) \
    reader(text)
// clang-format on

namespace undercroft::io::reading {

/// A file to read, with what a first look at it has shown.
class MapSource {
public:
    /// `contents` has no byte-order mark and no zero byte.
    MapSource(std::string_view contents, const ReadOptions& how);

    const std::string_view text;
    const ReadOptions& options;

    [[nodiscard]] bool is_json() const { return is_json_; }
    /// Of a JSON object. One whose `grid` is a list is ours, and has no other key here.
    [[nodiscard]] std::span<const std::string_view> keys() const { return keys_; }
    [[nodiscard]] bool has_key(std::string_view key) const;
    /// The name of the first element, if it is XML.
    [[nodiscard]] std::string_view xml_root() const { return xml_root_; }
    /// Whether the file's name ends so, in any case. `extension` is like `.csv`.
    [[nodiscard]] bool is_named(std::string_view extension) const;

private:
    bool is_json_ = false;
    std::vector<std::string_view> keys_;
    std::string_view xml_root_;
};

/// What a reader found. `read_map_file` makes the dungeon of it.
struct ParsedMap {
    DungeonParts parts{};
    std::optional<std::string> checksum{};  ///< As it was saved.
    std::vector<Warning> warnings{};
    /// It is in a format of ours, so it gets no rooms or endpoints unless they are asked for.
    bool whole = false;
    /// An option that was given and not used is warned of.
    bool used_legend = false;
    bool used_wall_layer = false;
    bool used_level = false;
};

struct MapReader {
    /// A quick look. The first reader that says yes gets the file, and its error is final.
    bool (*recognises)(const MapSource& source);
    Result<ParsedMap> (*read)(const MapSource& source);
};

#define UNDERCROFT_DECLARE_READER(name) extern const MapReader name##_reader;
UNDERCROFT_READERS(UNDERCROFT_DECLARE_READER)
#undef UNDERCROFT_DECLARE_READER

/// A map in our JSON, whose tiles and parts are not yet checked against each other.
Result<ParsedMap> parse_map_json(std::string_view json);

}  // namespace undercroft::io::reading
