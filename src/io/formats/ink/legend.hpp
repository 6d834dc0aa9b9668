#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/formats/ink/symbols.hpp"
#include "io/formats/picture/font.hpp"

namespace undercroft::io::writing {

/// Columns of symbols with their meanings: first what matters to play, and below it the furniture
/// and the ground. Then the numbers of the rooms that are special.
class Legend {
public:
    /// `em` is the size of a symbol. The legend keeps within `room`, unless one entry is wider.
    Legend(std::span<const Room> rooms, const SymbolTable& symbols, Font font, int em, int room);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const;

    /// From the middle of its top edge.
    void draw(Point top, Canvas& canvas) const;

private:
    struct Entry {
        std::optional<Sign> sign;
        char letter;
        std::string words;
        Point cell{};  ///< Its column, and the depth of its middle.
    };

    void arrange(std::span<std::vector<Entry>> parts);
    void list_rooms(std::span<const Room> rooms);

    Font font_;
    int em_;
    int width_;
    int column_width_ = 1;
    int columns_ = 1;
    int table_height_ = 0;
    std::vector<Entry> entries_;
    std::vector<std::string> room_lines_;
};

}  // namespace undercroft::io::writing
