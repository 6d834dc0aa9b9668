#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "io/fields.hpp"
#include "io/messages.hpp"
#include "undercroft/tile.hpp"

namespace undercroft::io {

/// Gathers a rectangle of integers, row by row.
template <class Cell>
struct GridRows {
    Range<int> range;
    std::string wanted;  ///< The range in words.
    int width = 0;
    int height = 0;
    std::vector<Cell> cells{};

    /// Declines a row that does not fit, so that `add` says why.
    bool add_if_valid(std::span<const std::int32_t> row) {
        const int length = static_cast<int>(row.size());
        const auto fits = [this](int value) { return value >= range.min && value <= range.max; };
        if (height == max_side || (height > 0 && length != width) ||
            !std::all_of(row.begin(), row.end(), fits)) {
            return false;
        }
        width = length;
        ++height;
        cells.resize(cells.size() + row.size());
        std::transform(row.begin(), row.end(), cells.end() - length,
                       [](int value) { return static_cast<Cell>(value); });
        return true;
    }

    /// Takes a whole grid in place of rows, unless it is empty. Its values are not checked.
    Result<void> take_all(std::vector<Cell> all, int columns, int rows) {
        if (all.empty()) return {};
        if (height > 0) return bad_input("", "is given twice");
        if (all.size() != static_cast<std::size_t>(columns) * rows) {
            return bad_input("", "has " + std::to_string(all.size()) + " tiles, not " +
                                     detail::size_text(columns, rows));
        }
        width = columns;
        height = rows;
        cells = std::move(all);
        return {};
    }

    Result<void> add(const Json& row) {
        if (!row.is_array()) return wrong_value("", "a list of numbers", row);
        if (height == max_side) return bad_input("", past_side_limit("rows"));
        if (row.size() > max_side) return bad_input("", past_side_limit("columns"));
        const int length = static_cast<int>(row.size());
        if (length == 0) return bad_input("", "is empty");
        if (height++ == 0) width = length;
        if (length != width) return bad_input("", unequal_row(length, width));
        for (const Json& value : row.get_ref<const Json::array_t&>()) {
            const std::optional<int> number = integer_in(value, range);
            if (!number) return wrong_value(std::to_string(cells.size() % width), wanted, value);
            cells.push_back(static_cast<Cell>(*number));
        }
        return {};
    }
};

}  // namespace undercroft::io
