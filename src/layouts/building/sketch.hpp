#pragma once

// A drawing on its way from text to `Drawing`. The steps are in the order in which they are taken.

#include <array>
#include <span>
#include <string>

#include "layouts/building/legend.hpp"

namespace undercroft::detail::building {

/// A grid of cells, each known by its index. One sketch serves for many prefabs in turn.
struct Sketch {
    /// Cells of outside around the text: one for a missing outline, and one to look at.
    static constexpr int margin = 2;

    /// A character that means more than its ink.
    struct Stroke {
        int cell;
        const LegendEntry* entry;  // Null for a +.
        std::string_view symbol;
    };
    /// A cell where a doorway may be, with a straight way out.
    struct Way {
        int cell;
        int side;  // Of `directions`.
        const LegendEntry* door = nullptr;
    };

    const Prefab* prefab = nullptr;
    int width = 0;
    int height = 0;
    Point origin;                // The column and line, from 0, of the first cell.
    Point text_size;             // Of the rows, padded to a rectangle.
    std::array<int, 4> steps{};  // To the next cell in each of the `directions`.
    std::vector<Ink> inks;
    std::vector<Stroke> strokes;  // In reading order, as are the ways.
    std::vector<Way> ways;
    bool has_openings = true;  // Otherwise its ways are wherever they fit.
    std::vector<int> labels;   // What the last floods gave each cell, or 0.
    std::vector<int> queue;
    int reached = 0;  // The cells of the last flood, which start the queue.

    [[nodiscard]] int area() const { return width * height; }
    [[nodiscard]] Point point_of(int cell) const { return {cell % width, cell / width}; }
    [[nodiscard]] int cell_of(Point point) const { return point.y * width + point.x; }
    /// The legend's entry for a door, a marker or a terrain there, if any.
    [[nodiscard]] const LegendEntry* entry_at(int cell) const;
    /// `line 2, column 4`
    [[nodiscard]] std::string place_text(int cell) const;
    /// The path of the error starts in the prefab.
    [[nodiscard]] Error fault(int cell, const std::string& problem) const;
    [[nodiscard]] Error fault(Point in_text, const std::string& problem) const;

    void forget_labels() { labels.assign(inks.size(), 0); }
    /// Labels `from`, and the cells without a label that it reaches over ink of `least` or more.
    void flood(int from, Ink least, int label);
};

/// Turns the prefab's characters into ink.
Result<void> read_text(Sketch& sketch, const Prefab& prefab, const Legend& legend);

/// Makes each + and each drawn door an opening, an inner door or wall.
void settle_sockets(Sketch& sketch);

/// Refuses floor that cannot be reached from the rest through any door or, if the prefab asks for
/// repair, joins it.
Result<void> join_floor(Sketch& sketch);

/// Lists the ways in: at the openings or, if no corridor reaches any, anywhere along the outline.
void find_ways(Sketch& sketch);

/// Sorts the ports by what lies between them, and lists the drawing's keys and what it needs. The
/// drawing has its marks, doors and ports, which still count from the sketch's first cell.
Result<void> settle_barriers(Sketch& sketch, Drawing& drawing);

/// Takes all the steps.
Result<Drawing> read_drawing(Sketch& sketch, const Prefab& prefab, const Legend& legend,
                             int door_width);

}  // namespace undercroft::detail::building
