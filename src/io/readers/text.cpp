// Maps as text. Spaces and rows of unequal length are taken only where they cannot be a slip of
// the hand, since one missing character moves every tile after it.

#include "io/readers/text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "io/formats/ascii_symbols.hpp"
#include "io/json_text.hpp"
#include "io/messages.hpp"
#include "io/readers/map_legend.hpp"
#include "io/text_file.hpp"

namespace undercroft::io::reading {
namespace {

constexpr std::string_view blanks = " \t\r\n";

/// In the order of `Tile`.
constexpr std::array tile_symbols{ascii::floor, ascii::wall, ascii::door, ascii::obstacle};
static_assert(tile_symbols.size() == tile_kinds.size());

std::string_view without_trailing_blanks(std::string_view text) {
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Letters and dots are tiles, so `map.json` would read as a map of one row.
bool looks_like_a_name(std::string_view text) {
    constexpr std::size_t longest_path = 4096;
    return text.size() <= longest_path &&
           text.find_first_of("#+<>\r\n") == std::string_view::npos && !text.ends_with('.');
}

/// How many characters it has, up to one more than a map can.
int length_of_row(std::string_view row) {
    int length = 0;
    for (std::size_t at = 0; at < row.size() && length <= max_side; ++length) {
        at +=
            static_cast<unsigned char>(row[at]) < 0x80 ? 1 : first_character(row.substr(at)).size();
    }
    return length;
}

class TextMapReader {
public:
    TextMapReader(std::span<const std::string_view> rows, const ReadOptions& options,
                  MapLegend legend, const PlaceName& place)
        : rows_(rows),
          legend_(std::move(legend)),
          has_legend_(!options.legend.empty()),
          place_(place) {
        for (std::size_t i = 0; i < tile_symbols.size(); ++i) {
            bare_[static_cast<unsigned char>(tile_symbols[i])] = static_cast<Tile>(i);
        }
        for (const LegendEntry& entry : options.legend) {
            if (entry.symbol.size() != 1 || entry.symbol == " ") continue;
            bare_[static_cast<unsigned char>(entry.symbol[0])] =
                is_plain(entry) ? std::optional(tile_of(entry)) : std::nullopt;
        }
    }

    Result<ParsedMap> read() {
        Result<void> ok = measure();
        if (ok && !has_legend_) ok = refuse_slips();
        for (int y = 0; ok && y < parts_.height; ++y) ok = read_row(y);
        if (ok && !has_legend_) ok = judge_outside();
        if (ok && has_spaces_ && legend_.find(" ") != nullptr) ok = paint_enclosed_spaces();
        if (!ok) return ok.error();
        if (!has_legend_ && parts_.markers.size() == parts_.tiles.size()) {
            return bad_input("", "only letters, where a map of # and . was expected");
        }
        warn_of_guesses();
        return ParsedMap{.parts = std::move(parts_),
                         .warnings = std::move(warnings_),
                         .whole = !has_legend_ && outside_.empty(),
                         .used_legend = true};
    }

private:
    [[nodiscard]] Error error_at(Point tile, const std::string& problem) const {
        return bad_input("", place_(tile.y, tile.x) + ": " + problem);
    }
    void warn_at(Point tile, const std::string& problem) {
        warnings_.push_back(detail::warning("", place_(tile.y, tile.x) + ": " + problem));
    }

    [[nodiscard]] Rect bounds() const { return {0, 0, parts_.width, parts_.height}; }
    [[nodiscard]] std::size_t index_of(Point tile) const {
        return static_cast<std::size_t>(tile.y) * parts_.width + tile.x;
    }
    [[nodiscard]] bool is_outside(Point tile) const {
        return bounds().contains(tile) && outside_[index_of(tile)];
    }

    Result<void> measure() {
        for (const std::string_view row : rows_) {
            lengths_.push_back(length_of_row(row));
            if (lengths_.back() > max_side) {
                return error_at({max_side, parts_.height}, past_side_limit("columns"));
            }
            parts_.width = std::max(parts_.width, lengths_.back());
            has_spaces_ = has_spaces_ || row.find(' ') != std::string_view::npos;
            ++parts_.height;
        }
        if (parts_.width == 0) return bad_input("", "empty, where a map was expected");
        is_ragged_ = std::ranges::count(lengths_, parts_.width) != parts_.height;
        return {};
    }

    /// Whether it is mostly letters and digits, as no map without a legend is.
    [[nodiscard]] bool is_prose() const {
        std::int64_t balance = 0;
        for (const std::string_view row : rows_) {
            for (const char byte : row) {
                if (byte != ' ') balance += ascii::is_marker(byte) ? 1 : -1;
            }
        }
        return balance > 0;
    }

    static Error not_a_map() {
        return bad_input("",
                         "words or code, where a map of # and . was expected; for a map drawn "
                         "in letters, give a legend (--legend)");
    }

    [[nodiscard]] Error unequal(int y) const {
        return error_at({std::min(lengths_[y], lengths_[0]), y},
                        "this row " + unequal_row(lengths_[y], lengths_[0]));
    }

    /// The first row whose length is not that of the first. There must be one.
    [[nodiscard]] int first_unequal_row() const {
        const auto differs = [this](int length) { return length != lengths_[0]; };
        return static_cast<int>(std::ranges::find_if(lengths_, differs) - lengths_.begin());
    }

    /// One row that is out of line with all the others is a mistake, and not a shape.
    [[nodiscard]] Result<void> refuse_slips() const {
        if (!has_spaces_ && !is_ragged_) return {};
        if (is_prose()) return not_a_map();
        const auto indent = [this](int y) {
            return static_cast<int>(rows_[y].find_first_not_of(blanks));
        };
        int like_first = 0;
        bool all_as_long = true;
        for (int y = 0; y < parts_.height; ++y) {
            if (indent(y) < 0) return error_at({0, y}, "a blank line inside the map");
            like_first += lengths_[y] == lengths_[0] ? 1 : 0;
            all_as_long = all_as_long && lengths_[y] - indent(y) == lengths_[0] - indent(0);
        }
        if (!is_ragged_ || (like_first > 1 && like_first < parts_.height - 1)) return {};
        if (all_as_long) {
            return error_at({0, first_unequal_row()},
                            "this row starts in another column than the first row");
        }
        return has_spaces_ ? Result<void>() : unequal(first_unequal_row());
    }

    Result<void> read_row(int y) {
        parts_.tiles.resize(index_of({0, y + 1}), Tile::wall);
        if (has_spaces_ || is_ragged_) outside_.resize(parts_.tiles.size());
        Tile* const tiles = &parts_.tiles[index_of({0, y})];
        std::string_view rest = rows_[y];
        for (int x = 0; x < parts_.width; ++x) {
            const char byte = rest.empty() ? ' ' : rest[0];
            std::size_t length = rest.empty() ? 0 : 1;
            if (const std::optional<Tile> tile = bare_[static_cast<unsigned char>(byte)]) {
                tiles[x] = *tile;
            } else if (byte == ' ') {
                outside_[index_of({x, y})] = true;
            } else {
                length = first_character(rest).size();
                if (auto ok = place(rest.substr(0, length), {x, y}); !ok) return ok;
            }
            rest.remove_prefix(length);
        }
        return {};
    }

    Result<void> place(std::string_view symbol, Point tile) {
        if (!is_utf8(symbol)) return error_at(tile, "this is not UTF-8; save the file as UTF-8");
        const LegendEntry* entry = legend_.find(symbol);
        if (entry == nullptr && symbol[0] == ascii::entrance) entry = &entrance_;
        if (entry == nullptr && symbol[0] == ascii::exit) entry = &exit_;
        if (entry == nullptr && symbol != "\t") entry = legend_.others();
        if (entry != nullptr) {
            const Result<void> painted = paint(parts_, tile, *entry, symbol);
            return painted ? painted : error_at(tile, painted.error().message);
        }
        if (!ascii::is_marker(symbol[0])) return refusal(symbol, tile);
        parts_.tiles[index_of(tile)] = Tile::floor;
        parts_.markers.push_back({.position = tile, .kind = ascii::kind_of(symbol[0])});
        // With a legend it is somebody else's map, where even our own letters are a guess.
        if (has_legend_ || parts_.markers.back().kind == symbol)
            guesses_.try_emplace(symbol[0], tile);
        return {};
    }

    [[nodiscard]] Error refusal(std::string_view symbol, Point tile) const {
        if (symbol == "\t") return error_at(tile, "a tab has no one width; use spaces");
        if (has_legend_) return error_at(tile, json_string(symbol) + " is not in the legend");
        if (is_prose()) return not_a_map();
        return error_at(tile, json_string(symbol) +
                                  " is not a tile; a map has # wall, . floor, + door, * obstacle, "
                                  "< entrance, > exit and letters for markers, or what a legend "
                                  "(--legend) says");
    }

    /// Walls should keep the outside from the floor. If not, the spaces may mean something else.
    Result<void> judge_outside() {
        if (outside_.empty()) return {};
        const std::string advice =
            R"(if spaces are floor, give the legend {" ": {"tile": "floor"}})";
        const auto has_floor = [](std::string_view row) {
            return row.find(ascii::floor) != row.npos;
        };
        const bool is_floorless = std::none_of(rows_.begin(), rows_.end(), has_floor);
        for (int y = 0; y < parts_.height; ++y) {
            const auto indent = static_cast<int>(rows_[y].find_first_not_of(' '));
            for (int x = 0; x < parts_.width; ++x) {
                if (!is_outside({x, y})) continue;
                if (is_floorless && x > indent && x < lengths_[y]) {
                    return error_at({x, y},
                                    R"(" " is not a tile, and the map has no . floor; )" + advice);
                }
                if (!touches_floor({x, y})) continue;
                if (!has_spaces_) return unequal(first_unequal_row());
                warn_at({x, y}, "a space beside floor is read as solid rock; " + advice);
                return {};
            }
        }
        if (!has_spaces_) {
            const int y = first_unequal_row();
            warn_at({std::min(lengths_[y], lengths_[0]), y},
                    "rows differ in length, and what they lack is read as solid rock");
        }
        return {};
    }

    [[nodiscard]] bool touches_floor(Point tile) const {
        return std::ranges::any_of(all_directions, [&](Direction way) {
            const Point next = tile + step_of(way);
            return bounds().contains(next) && is_walkable(parts_.tiles[index_of(next)]);
        });
    }

    /// A single space in the outer wall is a way in, as a maze has, and lets no outside in.
    [[nodiscard]] bool opens_to_outside(Point tile, Point along) const {
        const auto is_drawn = [this](Point p) { return bounds().contains(p) && !is_outside(p); };
        return is_outside(tile) && !(is_drawn(tile - along) && is_drawn(tile + along));
    }

    Result<void> paint_enclosed_spaces() {
        std::vector<Point> open;
        const auto seed = [&](Point tile, Point along) {
            if (opens_to_outside(tile, along)) open.push_back(tile);
        };
        for (int x = 0; x < parts_.width; ++x) {
            for (const int y : {0, parts_.height - 1}) seed({x, y}, {1, 0});
        }
        for (int y = 0; y < parts_.height; ++y) {
            for (const int x : {0, parts_.width - 1}) seed({x, y}, {0, 1});
        }
        // Ring by ring, so that the list stays as short as an outline.
        for (std::vector<Point> ring; !open.empty(); ring.clear()) {
            ring.swap(open);
            for (const Point tile : ring) {
                if (!is_outside(tile)) continue;
                outside_[index_of(tile)] = false;
                for (const Direction way : all_directions) {
                    if (is_outside(tile + step_of(way))) open.push_back(tile + step_of(way));
                }
            }
        }
        const LegendEntry& entry = *legend_.find(" ");
        if (tile_of(entry) != Tile::wall &&
            std::find(outside_.begin(), outside_.end(), true) == outside_.end()) {
            warnings_.push_back(detail::warning(
                "legend", "the entry for the space is not used, since the walls enclose no space"));
        }
        for (int y = 0; y < parts_.height; ++y) {
            for (int x = 0; x < parts_.width; ++x) {
                if (!is_outside({x, y})) continue;
                if (auto ok = paint(parts_, {x, y}, entry, " "); !ok)
                    return error_at({x, y}, ok.error().message);
            }
        }
        return {};
    }

    void warn_of_guesses() {
        for (const auto& [letter, tile] : guesses_) {
            const std::string symbol = json_string({&letter, 1});
            std::string problem = symbol +
                                  " is guessed to be a marker on floor, which is walked through; "
                                  "if it is not, give a legend (--legend) such as {";
            warn_at(tile, problem.append(symbol).append(R"(: {"tile": "obstacle"}})"));
        }
    }

    std::span<const std::string_view> rows_;
    MapLegend legend_;
    bool has_legend_;
    const PlaceName& place_;
    const LegendEntry entrance_{.kind = "entrance"};
    const LegendEntry exit_{.kind = "exit"};
    /// By byte, the characters that only set a tile.
    std::array<std::optional<Tile>, 256> bare_{};

    std::vector<int> lengths_;
    bool has_spaces_ = false;
    bool is_ragged_ = false;
    /// For each tile, whether it is a space or lies past its row's end. Empty if none can be.
    std::vector<bool> outside_;
    /// Where each letter was first seen.
    std::map<char, Point> guesses_;
    DungeonParts parts_;
    std::vector<Warning> warnings_;
};

/// Blank lines around the map, an indent that all rows share, and trailing spaces are ignored.
Result<ParsedMap> read_text(const MapSource& source) {
    const std::string_view text = without_trailing_blanks(source.text);
    if (text.empty()) return bad_input("", "empty, where a map was expected");
    const std::size_t first_tile = text.find_first_not_of(blanks);
    if (source.options.legend.empty() && looks_like_a_name(text.substr(first_tile))) {
        return bad_input("", "a name or a few words, where a map's contents were expected");
    }
    const auto offset_of = [text](std::string_view part) {
        return static_cast<std::size_t>(part.data() - text.data());
    };
    std::vector<std::string_view> rows;
    std::size_t indent = std::string_view::npos;
    for (auto rest = text.substr(text.find_last_of("\r\n", first_tile) + 1); !rest.empty();) {
        if (rows.size() == max_side) {
            return bad_input("", place_in(text, offset_of(rest)) + ": " + past_side_limit("rows"));
        }
        rows.push_back(without_trailing_blanks(take_line(rest)));
        indent = std::min(indent, rows.back().find_first_not_of(blanks));
    }
    for (std::string_view& row : rows) row.remove_prefix(std::min(indent, row.size()));

    // Counting lines takes a pass over the text, and a map may have many warnings.
    const std::size_t first_line = line_number(text, first_tile);
    return read_text_rows(rows, source.options, [&](std::size_t row, std::size_t column) {
        return "line " + std::to_string(first_line + row) + ", column " +
               std::to_string((rows[row].empty() ? 0 : indent) + column + 1);
    });
}

}  // namespace

Result<ParsedMap> read_text_rows(std::span<const std::string_view> rows, const ReadOptions& options,
                                 const PlaceName& place) {
    Result<MapLegend> legend = MapLegend::of(options.legend, MapLegend::Keys::characters);
    if (!legend) return legend.error();
    return TextMapReader(rows, options, std::move(*legend), place).read();
}

const MapReader text_reader{[](const MapSource& /*source*/) { return true; }, read_text};

}  // namespace undercroft::io::reading
