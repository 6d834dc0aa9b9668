#include <algorithm>
#include <array>
#include <utility>

#include "io/formats/ascii_symbols.hpp"
#include "io/json_text.hpp"
#include "io/messages.hpp"
#include "io/readers/readers.hpp"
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

class TextMapReader {
public:
    explicit TextMapReader(std::string_view text) : text_(without_trailing_blanks(text)) {}

    Result<ParsedMap> read() {
        if (text_.empty()) return bad_input("", "empty, where a map was expected");
        const std::size_t first_tile = text_.find_first_not_of(blanks);
        if (looks_like_a_name(text_.substr(first_tile))) {
            return bad_input("", "a name or a few words, where a map's contents were expected");
        }
        std::string_view rest = text_.substr(text_.find_last_of("\r\n", first_tile) + 1);
        indent_ = rest.find_first_not_of(blanks);
        for (; !rest.empty(); ++parts_.height) {
            if (auto ok = read_row(without_trailing_blanks(take_line(rest))); !ok)
                return ok.error();
        }
        if (parts_.markers.size() == parts_.tiles.size()) {
            return bad_input("", "only letters, where a map of # and . was expected");
        }
        return ParsedMap{.parts = std::move(parts_), .whole = true};
    }

private:
    /// `where` is a part of the text.
    [[nodiscard]] Error error_at(std::string_view where, const std::string& problem) const {
        const auto offset = static_cast<std::size_t>(where.data() - text_.data());
        return bad_input("", place_in(text_, offset) + ": " + problem);
    }

    Result<void> read_row(std::string_view row) {
        if (row.empty()) return error_at(row, "a blank line inside the map");
        if (row.find_first_not_of(blanks) != indent_) {
            return error_at(row, "this row starts in another column than the first row");
        }
        row.remove_prefix(indent_);
        if (parts_.height == max_side) return error_at(row, past_side_limit("rows"));
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (x == max_side) return error_at(row.substr(x), past_side_limit("columns"));
            if (!place(row[x], {static_cast<int>(x), parts_.height})) return refusal(row.substr(x));
        }
        const int length = static_cast<int>(row.size());
        if (parts_.height == 0) parts_.width = length;
        if (length == parts_.width) return {};
        return error_at(row.substr(std::min(length, parts_.width)),
                        "this row " + unequal_row(length, parts_.width));
    }

    bool place(char symbol, Point point) {
        const auto kind = std::find(tile_symbols.begin(), tile_symbols.end(), symbol);
        const bool bare = kind != tile_symbols.end();
        parts_.tiles.push_back(bare ? static_cast<Tile>(kind - tile_symbols.begin()) : Tile::floor);
        if (bare) return true;
        if (symbol == ascii::entrance) return !std::exchange(parts_.entrance, point);
        if (symbol == ascii::exit) return !std::exchange(parts_.exit, point);
        if (!ascii::is_marker(symbol)) return false;
        parts_.markers.push_back({.position = point, .kind = ascii::kind_of(symbol)});
        return true;
    }

    [[nodiscard]] Error refusal(std::string_view rest) const {
        if (rest[0] == ascii::entrance) return error_at(rest, "a second entrance");
        if (rest[0] == ascii::exit) return error_at(rest, "a second exit");
        return error_at(rest, json_string(first_character(rest)) +
                                  " is not a tile; a map has # wall, . floor, + door, * obstacle, "
                                  "< entrance, > exit and letters for markers");
    }

    std::string_view text_;
    std::size_t indent_ = 0;
    DungeonParts parts_;
};

}  // namespace

const MapReader text_reader{
    [](const MapSource&) { return true; },
    [](const MapSource& source) { return TextMapReader(source.text).read(); }};

}  // namespace undercroft::io::reading
