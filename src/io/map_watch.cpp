#include "io/map_watch.hpp"

#include <utility>

#include "io/messages.hpp"
#include "io/text_file.hpp"
#include "undercroft/tile.hpp"

namespace undercroft::io {
namespace {

constexpr std::size_t max_bytes_without_progress = std::size_t{8} << 20;

bool is_blank_byte(char byte) {
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

}  // namespace

Result<void> MapWatch::look_at(std::string_view contents) {
    contents = without_byte_order_mark(contents);
    for (; at_ < contents.size(); ++at_) {
        take(contents);
        if (rows_ > max_side || columns_ > max_side) {
            return bad_input("", place_in(contents, at_) + ": " +
                                     past_side_limit(rows_ > max_side ? "rows" : "columns"));
        }
    }
    if (goes_on_after_end_) {
        return bad_input("", "more follows the end of the JSON; a pipe holds one map");
    }
    if (at_ - last_progress_ <= max_bytes_without_progress) return {};
    return too_large("blank space or one value in a piped map", max_bytes_without_progress);
}

void MapWatch::take(std::string_view contents) {
    const char byte = contents[at_];
    switch (within_) {
        case Within::nothing_yet:
            if (is_blank_byte(byte)) return;
            within_ = byte == '{' || byte == '[' || byte == '/' ? Within::json : Within::text_map;
            if (contents.substr(at_).starts_with("<?") || contents.substr(at_).starts_with("<map "))
                within_ = Within::xml;
            return take(contents);
        case Within::text_map:
            return take_text(byte);
        case Within::xml:
            last_progress_ = at_;
            return;
        case Within::json:
            return take_json(byte);
        case Within::string:
            if (byte == '\\') within_ = Within::escape;
            if (byte == '"') {
                within_ = Within::json;
                const std::string_view text = contents.substr(string_start_, at_ - string_start_);
                after_grid_key_ = text == "grid" || text == "room_grid" || text == "terrain_grid";
            }
            return;
        case Within::escape:
            within_ = Within::string;
            return;
        case Within::slash:
            within_ = byte == '*' ? Within::block_comment : Within::line_comment;
            return;
        case Within::line_comment:
            if (byte == '\n' || byte == '\r') within_ = Within::json;
            return;
        case Within::block_comment:
        case Within::block_comment_star:
            within_ = byte == '*' ? Within::block_comment_star
                      : byte == '/' && within_ == Within::block_comment_star
                          ? Within::json
                          : Within::block_comment;
            return;
    }
}

void MapWatch::take_text(char byte) {
    if (byte == '\n' || byte == '\r') {
        columns_ = 0;
        in_row_ = false;
    }
    const bool ends_cell = byte == ',' || byte == ';' || (byte == '\t' && in_row_);
    if (is_blank_byte(byte) && !ends_cell) return;
    if (!std::exchange(in_row_, true)) ++rows_;
    if (rows_ == 1 && ends_cell && !std::exchange(has_cells_, true)) columns_ = 0;
    const bool continues_character = (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
    if (has_cells_ ? !ends_cell : continues_character) return;
    ++columns_;
    last_progress_ = at_;
}

void MapWatch::take_json(char byte) {
    if (is_blank_byte(byte)) return;
    if (byte == '/') {
        within_ = Within::slash;
    } else if (ended_) {
        goes_on_after_end_ = true;
    } else if (byte == '"') {
        within_ = Within::string;
        string_start_ = at_ + 1;
    } else if (byte == '[' || byte == '{') {
        ++depth_;
        if (byte == '[' && (depth_ == 1 || (depth_ == 2 && grid_depth_ == 0 && after_grid_key_))) {
            grid_depth_ = depth_;
            rows_ = 1;
        }
        columns_ = 1;
    } else if (byte == ']' || byte == '}') {
        if (depth_ == grid_depth_) grid_depth_ = 0;
        ended_ = depth_-- <= 1;
    } else if (byte == ',') {
        last_progress_ = at_;
        if (grid_depth_ != 0) ++(depth_ == grid_depth_ ? rows_ : columns_);
    }
}

}  // namespace undercroft::io
