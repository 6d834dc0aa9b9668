#include "io/table_files.hpp"

#include <algorithm>
#include <charconv>

#include "io/csv_rows.hpp"
#include "io/messages.hpp"
#include "io/option_visitors.hpp"
#include "io/text_file.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::io {
namespace table_files {
namespace {

constexpr std::size_t most_cells = 16'384;  // As many as a sheet has.
constexpr int most_lines_above_header = 20;

constexpr std::array<std::string_view, 7> columns{"table",     "text", "weight", "min_depth",
                                                  "max_depth", "role", "unique"};

// A spreadsheet writes a tick box in the language that it is set to.
constexpr auto words_for_yes = std::to_array<std::string_view>(
    {"true", "yes", "y", "x", "1", "unique", "wahr", "vrai", "verdadero", "vero", "waar"});
constexpr auto words_for_no = std::to_array<std::string_view>(
    {"false", "no", "n", "-", "0", "falsch", "faux", "falso", "onwaar"});

/// The option that a cell of the header names; empty if it is none.
std::string_view column_of(std::string_view heading) {
    const auto found = std::ranges::find(columns, detail::bare_name(heading), detail::bare_name);
    return found == columns.end() ? "" : *found;
}

bool is_header(const CsvRow& row) {
    const auto has = [&row](std::string_view column) {
        return std::ranges::count(row.cells, column, column_of) > 0;
    };
    return has("table") && has("text");
}

Error in_row(int row, std::string_view problem) {
    return bad_input("", "row " + std::to_string(row) + ": " + std::string(problem));
}

Result<Json> value_of(std::string_view column, std::string_view cell) {
    if (column == "table" || column == "text" || column == "role") return Json(std::string(cell));
    if (column == "unique") {
        if (find_name(cell, words_for_yes)) return Json(true);
        if (find_name(cell, words_for_no)) return Json(false);
        return wrong_value(column, "yes, no or empty", std::string(cell));
    }
    // A column that shows decimals has 2.00, or 2,00.
    int number = 0;
    const char* end = cell.data() + cell.size();
    const auto [rest, problem] = std::from_chars(cell.data(), end, number);
    constexpr std::array<std::string_view, 8> zeros{"",    ".0",   ",0",      ".00",
                                                    ",00", "E+00", ".00E+00", ",00E+00"};
    if (problem == std::errc{} && std::ranges::count(zeros, std::string_view(rest, end)) > 0)
        return Json(number);
    return wrong_value(column, "a whole number", std::string(cell));
}

class TableReader {
public:
    explicit TableReader(Json& entries) : entries_(entries), inherited_(entries.size()) {}

    Result<void> read(std::string_view text) {
        // The separator is judged from the first row that is read, so that must be the header.
        for (;; ++lines_above_) {
            if (text.empty() || lines_above_ > most_lines_above_header) {
                return bad_input("",
                                 "has no header; its first row must name the columns, of which "
                                 "two are table and text");
            }
            std::string_view rest = text;
            bool found = false;
            const Result<void> line =
                read_csv_rows(take_line(rest), most_cells, [&](const CsvRow& row) {
                    found = is_header(row);
                    return Result<void>{};
                });
            if (line && found) break;
            text = rest;
        }
        const std::string padded = std::string(lines_above_, '\n').append(text);
        const Result<void> ok =
            read_csv_rows(padded, most_cells, [this](const CsvRow& row) { return take(row); });
        if (ok && rows_.empty()) return bad_input("", "has a header, but no entries below it");
        return ok ? check() : ok;
    }

private:
    Result<void> take_header(const CsvRow& row) {
        for (const std::string_view heading : row.cells) {
            const std::string_view column = column_of(heading);
            if (!column.empty() && std::ranges::count(header_, column) > 0)
                return in_row(row.number, "has two columns called " + std::string(column));
            // Other columns are the author's own, unless they look like a slip.
            if (column.empty() && heading.size() > 4 && detail::nearest_name(heading, columns)) {
                return in_row(row.number, "unknown column \"" + abridged(heading) + "\"; " +
                                              suggestion(heading, columns));
            }
            header_.push_back(column);
            headed_.push_back(!heading.empty());
        }
        return {};
    }

    Result<void> take(const CsvRow& row) {
        if (header_.empty()) return take_header(row);
        if (is_header(row)) return {};
        Json entry = Json::object();
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            const std::string_view cell = row.cells[i];
            if (cell.empty()) continue;
            if (!is_utf8(cell))
                return in_row(row.number, "is not UTF-8; save the file as \"CSV UTF-8\"");
            // Only an index may stand in a column with no heading, before all the others.
            if (i > 0 && (i >= header_.size() || !headed_[i])) {
                return in_row(row.number, "\"" + abridged(cell) +
                                              "\" is in no column; put a text that has the "
                                              "separator in it between quotes");
            }
            if (header_[i].empty()) continue;
            Result<Json> value = value_of(header_[i], cell);
            if (!value) return in_row(row.number, value.error().message);
            entry[std::string(header_[i])] = std::move(*value);
        }
        // A sheet with tick boxes has FALSE in rows that are otherwise empty.
        if (entry.empty() || (entry.size() == 1 && entry.contains("unique"))) return {};
        // Merged cells are saved with the value in the first row only.
        if (!entry.contains("table") && !rows_.empty()) entry["table"] = entries_.back()["table"];
        if (!entry.contains("table")) return in_row(row.number, "names no table");
        if (entries_.size() == max_stock_entries) {
            return in_row(row.number,
                          "is past the limit of " + std::to_string(max_stock_entries) + " entries");
        }
        entries_.push_back(std::move(entry));
        rows_.push_back(row.number);
        return {};
    }

    [[nodiscard]] Result<void> check() const {
        std::vector<StockEntry> table(entries_.size());
        for (std::size_t i = 0; i < table.size(); ++i) {
            const Result<void> ok = options_from_json(entries_[i], OptionGroup::of(table[i]));
            if (!ok) return error_within(std::to_string(i), ok.error());
        }
        Result<void> ok = Stock::check_table(table);
        if (ok) return ok;
        const Error& error = ok.error();
        std::size_t index = 0;
        std::from_chars(error.path.data(), error.path.data() + error.path.size(), index);
        if (index < inherited_) return error;
        return in_row(rows_[index - inherited_], error.message.substr(error.path.find('.') + 1));
    }

    Json& entries_;
    std::size_t inherited_;
    int lines_above_ = 0;
    std::vector<std::string_view> header_;  // The option of each column, or nothing.
    std::vector<bool> headed_;
    std::vector<int> rows_;  // Of each entry that the file gave.
};

}  // namespace
}  // namespace table_files

Result<void> add_table_file(Json& entries, std::string_view contents) {
    if (contents.size() > max_recipe_bytes) return too_large("a table", max_recipe_bytes);
    const Result<std::string_view> text = text_of_file(contents);
    if (!text) return text.error();
    return table_files::TableReader(entries).read(*text);
}

}  // namespace undercroft::io
