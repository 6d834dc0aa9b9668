#include "layouts/building/sketch.hpp"

#include "layouts/building/library.hpp"
#include "text/errors.hpp"
#include "text/utf8.hpp"

namespace undercroft::detail::building {
namespace {

std::string line_and_column(Point in_text) {
    return "line " + std::to_string(std::max(in_text.y, 0) + 1) + ", column " +
           std::to_string(std::max(in_text.x, 0) + 1);
}

/// A row without the byte-order mark and line ending that its file may have left in it.
std::string_view row_of(const Prefab& prefab, int line) {
    std::string_view text = prefab.rows[static_cast<std::size_t>(line)];
    if (line == 0 && text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    while (text.ends_with('\r') || text.ends_with('\n')) text.remove_suffix(1);
    return text;
}

std::string_view without_last_blanks(std::string_view text) {
    const auto is_blank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

/// Of valid UTF-8.
int count_characters(std::string_view text) {
    int count = 0;
    for (const char byte : text) count += (static_cast<unsigned char>(byte) & 0xc0) != 0x80 ? 1 : 0;
    return count;
}

/// Sizes the grid to the characters other than spaces.
Result<void> lay_out(Sketch& sketch) {
    const Prefab& prefab = *sketch.prefab;
    Extent inked;
    sketch.text_size = {0, static_cast<int>(prefab.rows.size())};
    for (int line = 0; line < sketch.text_size.y; ++line) {
        const std::string_view row = row_of(prefab, line);
        const std::string_view text = without_last_blanks(row);
        const int length = count_characters(text);
        const auto blanks = static_cast<int>(row.size() - text.size());
        sketch.text_size.x = std::max(sketch.text_size.x, length + blanks);
        if (text.empty()) continue;
        const auto first = static_cast<int>(text.find_first_not_of(' '));
        inked.add(Rect{first, line, length - first, 1});
        if (std::max(inked.rect->w, inked.rect->h) > Drawing::max_size) {
            return sketch.fault(
                {std::min(length - 1, inked.rect->x + Drawing::max_size), line},
                "a drawing is at most " + size_text(Drawing::max_size, Drawing::max_size));
        }
    }
    const Rect grid = inflated(inked.rect.value_or(Rect{}), Sketch::margin);
    sketch.origin = {grid.x, grid.y};
    sketch.width = grid.w;
    sketch.height = grid.h;
    sketch.steps = {-grid.w, 1, grid.w, -1};
    sketch.inks.assign(static_cast<std::size_t>(sketch.area()), Ink::outside);
    sketch.strokes.clear();
    sketch.ways.clear();
    sketch.has_openings = true;
    return {};
}

Result<void> read_line(Sketch& sketch, int line, const Legend& legend) {
    const std::string_view text = without_last_blanks(row_of(*sketch.prefab, line));
    if (text.empty()) return {};
    std::size_t at = text.find_first_not_of(' ');
    int cell = sketch.cell_of(Point{static_cast<int>(at), line} - sketch.origin);
    for (Ink* const inks = sketch.inks.data(); at < text.size(); ++cell) {
        inks[cell] = legend.plain_ink(text[at]);
        if (inks[cell] != Ink::reserved) {
            ++at;
            continue;
        }
        const std::string_view symbol = first_character(text.substr(at));
        at += symbol.size();
        const std::optional<Legend::Meaning> meaning = legend.find(symbol);
        if (!meaning) {
            const std::string name = symbol == "\t" ? "a tab" : "'" + std::string(symbol) + "'";
            return sketch.fault(cell, name + " is not # . + or a space, and is not in the legend");
        }
        inks[cell] = meaning->ink;
        sketch.strokes.push_back({cell, meaning->entry, symbol});
    }
    return {};
}

/// A space is enclosed if no steps over outside lead from it to the margin.
void fill_enclosed_spaces(Sketch& sketch, const Legend& legend) {
    sketch.forget_labels();
    sketch.queue.assign(1, 0);
    for (std::size_t head = 0; head < sketch.queue.size(); ++head) {
        for (const int step : sketch.steps) {
            const int next = sketch.queue[head] + step;
            if (next < 0 || next >= sketch.area()) continue;
            if (sketch.labels[next] != 0 || sketch.inks[next] != Ink::outside) continue;
            sketch.labels[next] = 1;
            sketch.queue.push_back(next);
        }
    }
    const Legend::Meaning space = *legend.enclosed_space();
    for (int line = 0; line < sketch.text_size.y; ++line) {
        std::string_view text = without_last_blanks(row_of(*sketch.prefab, line));
        for (Point at = Point{0, line} - sketch.origin; !text.empty(); ++at.x) {
            const std::string_view symbol = first_character(text);
            text.remove_prefix(symbol.size());
            if (at.x < 0 || symbol != " " || sketch.labels[sketch.cell_of(at)] != 0) continue;
            sketch.inks[sketch.cell_of(at)] = space.ink;
            sketch.strokes.push_back({sketch.cell_of(at), space.entry, symbol});
        }
    }
    std::sort(sketch.strokes.begin(), sketch.strokes.end(),
              [](const auto& a, const auto& b) { return a.cell < b.cell; });
}

}  // namespace

const LegendEntry* Sketch::entry_at(int cell) const {
    const auto found = std::partition_point(
        strokes.begin(), strokes.end(), [cell](const Stroke& each) { return each.cell < cell; });
    return found != strokes.end() && found->cell == cell ? found->entry : nullptr;
}

std::string Sketch::place_text(int cell) const { return line_and_column(point_of(cell) + origin); }

Error Sketch::fault(int cell, const std::string& problem) const {
    return fault(point_of(cell) + origin, problem);
}

Error Sketch::fault(Point in_text, const std::string& problem) const {
    return bad_input("rows", name_of(*prefab) + ", " + line_and_column(in_text) + ": " + problem);
}

void Sketch::flood(int from, Ink least, int label) {
    queue.resize(inks.size() + 1);
    const Ink* const ink = inks.data();
    int* const labelled = labels.data();
    int* tail = queue.data();
    *tail++ = from;
    labelled[from] = label;
    for (const int* head = queue.data(); head != tail; ++head) {
        for (const int step : steps) {
            const int next = *head + step;
            if (labelled[next] != 0 || ink[next] < least) continue;
            labelled[next] = label;
            *tail++ = next;
        }
    }
    reached = static_cast<int>(tail - queue.data());
}

Result<void> read_text(Sketch& sketch, const Prefab& prefab, const Legend& legend) {
    sketch.prefab = &prefab;
    Result<void> ok = lay_out(sketch);
    for (int line = 0; ok && line < sketch.text_size.y; ++line)
        ok = read_line(sketch, line, legend);
    if (ok && legend.enclosed_space()) fill_enclosed_spaces(sketch, legend);
    return ok;
}

}  // namespace undercroft::detail::building
