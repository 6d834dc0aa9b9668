#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "undercroft/result.hpp"

namespace undercroft::io {

/// Counts the rows and columns of a map as it comes down a pipe, which may never end. It refuses
/// only what is past a limit, and leaves all else for the reader to judge.
class MapWatch {
public:
    /// `contents` is all that has come so far.
    Result<void> look_at(std::string_view contents);

private:
    enum class Within : std::uint8_t {
        nothing_yet,
        text_map,
        xml,
        json,
        string,
        escape,
        slash,
        line_comment,
        block_comment,
        block_comment_star,
    };

    void take(std::string_view contents);
    void take_text(char byte);
    void take_json(char byte);

    Within within_ = Within::nothing_yet;
    std::size_t at_ = 0;
    std::size_t last_progress_ = 0;  ///< Where the last tile of text, or comma of JSON, was.
    int rows_ = 0;
    int columns_ = 0;
    bool in_row_ = false;
    bool has_cells_ = false;  ///< The first row has commas or the like, and they count the columns.

    std::size_t string_start_ = 0;
    std::size_t depth_ = 0;
    std::size_t grid_depth_ = 0;  ///< Of the list of rows; 0 outside one.
    bool after_grid_key_ = false;
    bool ended_ = false;
    bool goes_on_after_end_ = false;
};

}  // namespace undercroft::io
