// Maps as CSV: a tile number in each cell or, as people draw in spreadsheets, a character.

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "io/csv_rows.hpp"
#include "io/json.hpp"
#include "io/messages.hpp"
#include "io/readers/numbers.hpp"
#include "io/readers/text.hpp"
#include "io/text_file.hpp"

namespace undercroft::io::reading {
namespace {

bool is_digit_byte(char byte) { return byte >= '0' && byte <= '9'; }

/// Tiled's flips make a number of 32 bits, which programs write with or without a sign.
std::optional<std::int32_t> number_in_cell(std::string_view cell) {
    if (cell.empty()) return empty_cell;
    std::int64_t number = 0;
    const auto [stop, problem] = std::from_chars(cell.data(), cell.data() + cell.size(), number);
    if (problem != std::errc() || stop != cell.data() + cell.size()) {
        // Such as 1.0, from a column that is formatted with decimals.
        const std::optional<std::int64_t> whole = as_integer(untyped_word(cell));
        if (!whole) return {};
        number = *whole;
    }
    const bool fits = number >= std::numeric_limits<std::int32_t>::min() &&
                      number <= std::numeric_limits<std::uint32_t>::max();
    return fits ? std::optional(static_cast<std::int32_t>(number)) : std::nullopt;
}

class CsvMapReader {
public:
    Result<ParsedMap> read(const MapSource& source) {
        // A row may end with a separator.
        const auto take = [this](const CsvRow& row) { return take_row(row); };
        cells_.reserve(std::min(source.text.size() / 2 + 1, std::size_t{max_side} * max_side));
        if (auto ok = read_csv_rows(source.text, max_side + 1, take); !ok) return ok.error();
        if (rows_.empty()) return bad_input("", "empty, where a map was expected");
        for (const Row& row : rows_) {
            if (row.cells >= right_) continue;
            return bad_input("", "row " + std::to_string(row.number) + ": has " +
                                     std::to_string(row.cells) + " cells, but another row has " +
                                     std::to_string(right_));
        }
        const PlaceName place = [this](std::size_t row, std::size_t column) {
            return place_of_cell(rows_[row].number, left_ + column);
        };
        Result<ParsedMap> map =
            is_drawn_ ? read_drawn(source.options, place) : read_numbered(source.options, place);
        if (!map) return map;
        map->whole = false;
        for (std::size_t y = 1; y < rows_.size(); ++y) {
            if (rows_[y].number == rows_[y - 1].number + 1) continue;
            map->warnings.push_back(detail::warning(
                "", "row " + std::to_string(rows_[y - 1].number + 1) +
                        ": empty rows are skipped; if they are rock, put a wall in each"));
            break;
        }
        return map;
    }

private:
    struct Row {
        int number;
        std::size_t cells;
        std::size_t filled;  ///< Up to the last that is not empty.
        std::string drawn{};
    };

    static std::string place_of_cell(int row, std::size_t column) {
        return "row " + std::to_string(row) + ", column " + std::to_string(column + 1);
    }

    Result<void> take_row(const CsvRow& row) {
        std::size_t first = 0;
        std::size_t end = row.cells.size();
        while (row.cells[first].empty()) ++first;
        while (row.cells[end - 1].empty()) --end;
        if (rows_.size() == max_side || end > max_side) {
            return bad_input("", place_of_cell(row.number, end > max_side ? max_side : 0) + ": " +
                                     past_side_limit(end > max_side ? "columns" : "rows"));
        }
        if (rows_.empty()) is_drawn_ = !number_in_cell(row.cells[first]);
        left_ = std::min(left_, first);
        right_ = std::max(right_, end);
        Row& kept = rows_.emplace_back(Row{row.number, row.cells.size(), end});
        for (std::size_t x = 0; x < end; ++x) {
            const std::string_view cell = row.cells[x];
            if (!is_drawn_ && cell.size() == 1 && is_digit_byte(cell[0])) {
                cells_.push_back(cell[0] - '0');
            } else if (is_drawn_ && (cell.empty() || first_character(cell) == cell)) {
                kept.drawn += cell.empty() ? " " : cell;
            } else if (const auto number = is_drawn_ ? std::nullopt : number_in_cell(cell)) {
                cells_.push_back(*number);
            } else {
                return bad_input("", place_of_cell(row.number, x) + ": \"" + abridged(cell) +
                                         "\" is not a tile; a map has a number in every cell, or "
                                         "one character in every cell, and no title or headings");
            }
        }
        return {};
    }

    Result<ParsedMap> read_drawn(const ReadOptions& options, const PlaceName& place) const {
        std::vector<std::string_view> drawn;
        drawn.reserve(rows_.size());
        for (const Row& row : rows_) drawn.push_back(std::string_view(row.drawn).substr(left_));
        return read_text_rows(drawn, options, place);
    }

    /// Empty columns on either side are no part of the map.
    Result<ParsedMap> read_numbered(const ReadOptions& options, const PlaceName& place) {
        const std::size_t width = right_ - left_;
        if (left_ > 0 || cells_.size() != width * rows_.size()) {
            std::vector<std::int32_t> padded(width * rows_.size(), empty_cell);
            const std::int32_t* from = cells_.data();
            for (std::size_t y = 0; y < rows_.size(); from += rows_[y++].filled) {
                std::copy(from + left_, from + rows_[y].filled, &padded[y * width]);
            }
            cells_ = std::move(padded);
        }
        return read_tile_numbers(cells_, static_cast<int>(width), options, place);
    }

    std::vector<Row> rows_;
    std::vector<std::int32_t> cells_;
    bool is_drawn_ = false;
    std::size_t left_ = max_side;
    std::size_t right_ = 0;
};

/// Whether its separators could not be the tiles of a text map.
bool is_row_of_cells(std::string_view line) {
    if (line.starts_with("sep=") || (line.size() == 1 && is_digit_byte(line[0]))) return true;
    const std::size_t separator = line.find_first_of(",;\t");
    if (separator == std::string_view::npos) return false;
    if (line.find_first_not_of("0123456789,;\t \"+-.e") == std::string_view::npos &&
        std::any_of(line.begin(), line.end(), is_digit_byte)) {
        return true;
    }
    // Else no two characters are side by side, but for the quotes around a cell.
    bool after_cell = false;
    for (const char mark = line[separator]; !line.empty();) {
        const std::string_view character = first_character(line);
        line.remove_prefix(character.size());
        if (character[0] == '"') continue;
        if (after_cell && character[0] != mark) return false;
        after_cell = character[0] != mark;
    }
    return true;
}

bool is_csv_map(const MapSource& source) {
    constexpr std::size_t enough = 4096;
    constexpr std::string_view space = " \t\r\n";
    if (source.is_json() || !source.xml_root().empty()) return false;
    std::string_view start = source.text;
    start = start.substr(std::min(start.find_first_not_of(space), start.size()), enough);
    const bool is_named = source.is_named(".csv") || source.is_named(".tsv");
    if (is_named && start.find_first_of(",;\t0123456789") != std::string_view::npos) return true;
    const auto is_separator = [](const LegendEntry& entry) {
        return entry.symbol == "," || entry.symbol == ";";
    };
    if (std::ranges::any_of(source.options.legend, is_separator)) return false;
    const std::string_view line = take_line(start);
    return is_row_of_cells(line.substr(0, line.find_last_not_of(space) + 1));
}

}  // namespace

const MapReader csv_reader{is_csv_map,
                           [](const MapSource& source) { return CsvMapReader().read(source); }};

}  // namespace undercroft::io::reading
