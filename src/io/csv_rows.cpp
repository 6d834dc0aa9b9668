// The CSV library finds the end of each cell and undoes its quoting. Its own reader wants the
// columns at compile time and ends a row at any line break, so the rows are gathered here.

#include "io/csv_rows.hpp"

#define CSV_IO_NO_THREAD
#include <csv.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "io/messages.hpp"
#include "io/text_file.hpp"

namespace undercroft::io {
namespace {

using QuotedCell = ::io::double_quote_escape<',', '"'>;
using BareCell = ::io::no_quote_escape<','>;
using CellPadding = ::io::trim_chars<' ', '\t'>;

char separator_of(std::string_view text) {
    constexpr std::string_view separators = ",;\t";
    std::array<std::size_t, separators.size()> counts{};
    bool quoted = false;
    for (const char byte : text.substr(std::min(text.find_first_not_of(" \r\n"), text.size()))) {
        quoted = quoted != (byte == '"');
        if (quoted) continue;
        if (byte == '\n' || byte == '\r') break;
        if (const std::size_t i = separators.find(byte); i < counts.size()) ++counts[i];
    }
    return separators[std::max_element(counts.begin(), counts.end()) - counts.begin()];
}

class CsvCursor {
public:
    explicit CsvCursor(std::string_view text) : text_(text), marks_(text) {
        const char separator = separator_of(text);
        for (char& byte : marks_) {
            const bool ends_cell = byte == separator || byte == '\n' || byte == '\r';
            byte = ends_cell ? ',' : byte == ',' ? '_' : byte;
        }
    }

    [[nodiscard]] bool at_end() const { return at_ >= text_.size(); }

    Result<void> take_row(std::size_t max_cells, std::vector<std::string_view>& cells) {
        cells.clear();
        for (bool more = true; more; ++at_) {
            if (cells.size() == max_cells) {
                return bad_input("", "has more than " + std::to_string(max_cells) + " cells");
            }
            while (marks_[at_] == ' ') ++at_;
            if (marks_[at_] != '"') {
                cells.push_back(take_bare_cell());
            } else if (auto ok = take_quoted_cell(cells.emplace_back()); !ok) {
                return ok;
            }
            more = !at_end() && text_[at_] != '\n' && text_[at_] != '\r';
            if (!more && text_.substr(at_).starts_with("\r\n")) ++at_;
        }
        return {};
    }

private:
    /// A quote inside it is just a character, as spreadsheets take it.
    std::string_view take_bare_cell() {
        const char* first = &marks_[at_];
        const auto length = static_cast<std::size_t>(BareCell::find_next_column_end(first) - first);
        std::string_view cell(text_.data() + at_, length);
        at_ += length;
        while (cell.ends_with(' ')) cell.remove_suffix(1);
        return cell;
    }

    Result<void> take_quoted_cell(std::string_view& cell) {
        char* first = &marks_[at_];
        std::size_t length = 0;
        try {
            length = static_cast<std::size_t>(QuotedCell::find_next_column_end(first) - first);
        } catch (const ::io::error::escaped_string_not_closed&) {
            return bad_input("", "a quote is never closed");
        }
        // The cell's marks are spent, so its text can take their place.
        char* last = first;
        for (const std::size_t end = at_ + length; at_ < end; ++at_) {
            if (text_.substr(at_).starts_with("\r\n")) continue;
            *last++ = text_[at_] == '\r' ? '\n' : text_[at_];
        }
        CellPadding::trim(first, last);
        if (last[-1] != '"') {
            return bad_input("",
                             "text follows a closing quote; put the whole cell in quotes, and "
                             "write each quote inside it twice");
        }
        QuotedCell::unescape(first, last);
        cell = {first, static_cast<std::size_t>(last - first)};
        return {};
    }

    std::string_view text_;
    /// The text with a comma for each byte that can end a cell, and for no other.
    std::string marks_;
    std::size_t at_ = 0;
};

}  // namespace

Result<void> read_csv_rows(std::string_view contents, std::size_t max_cells,
                           const std::function<Result<void>(const CsvRow& row)>& take) {
    const Result<std::string_view> text = text_of_file(contents);
    if (!text) return text.error();
    CsvCursor cursor(*text);
    std::vector<std::string_view> cells;
    for (int number = 1; !cursor.at_end(); ++number) {
        if (auto ok = cursor.take_row(max_cells, cells); !ok) {
            return bad_input("", "row " + std::to_string(number) + ": " + ok.error().message);
        }
        const auto is_empty = [](std::string_view cell) { return cell.empty(); };
        if (std::all_of(cells.begin(), cells.end(), is_empty)) continue;
        // Excel writes this line to name the separator.
        if (number == 1 && cells[0] == "sep=") continue;
        if (auto ok = take({number, cells}); !ok) return ok;
    }
    return {};
}

}  // namespace undercroft::io
