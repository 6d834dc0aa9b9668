#include "io/formats/ink/legend.hpp"

#include <algorithm>
#include <array>

#include "io/formats/ink/terrain.hpp"
#include "io/formats/titles.hpp"
#include "text/words.hpp"

namespace undercroft::io::writing {
namespace {

constexpr std::size_t max_legend_entries = 60;  // In each part.
constexpr std::size_t max_room_lines = 8;

/// A door's rule is shown on a door, and a terrain's pattern on a patch of it.
void draw_sample(const Sign& sign, char letter, Stamp stamp, Canvas& canvas) {
    const Subject subject = sign.look->subject;
    if (subject == Subject::door_rule)
        draw_symbol(sign_of(Subject::door, "door"), 0, stamp, canvas);
    if (subject >= Subject::terrain) draw_swatch(sign, stamp, canvas);
    // A prop of several tiles lies along the line, and is smaller.
    stamp.tiles = sign.look->form.tiles;
    if (stamp.tiles.y > stamp.tiles.x) stamp.facing = Direction::east;
    const int area = stamp.tiles.x * stamp.tiles.y;
    if (area > 1) stamp.size = stamp.size * (area == 2 ? 75 : 55) / 100;
    draw_symbol(sign, letter, stamp, canvas);
}

}  // namespace

Legend::Legend(std::span<const Room> rooms, const SymbolTable& symbols, Font font, int em, int room)
    : font_(std::move(font)), em_(em), width_(room) {
    std::array<std::vector<Entry>, 2> parts;
    for (const auto& [sign, letter] : symbols.all()) {
        parts[sign.look->subject < Subject::prop ? 0 : 1].push_back(
            {sign, letter, capitalized(sign.words())});
    }
    for (std::vector<Entry>& part : parts) {
        if (part.size() > max_legend_entries) {
            const std::size_t left = part.size() - max_legend_entries;
            part.resize(max_legend_entries);
            part.push_back({{}, 0, "and " + std::to_string(left) + " more"});
        }
        for (const Entry& entry : part) {
            column_width_ = std::max(column_width_, 3 * em_ + font_.width_of(entry.words, em_ / 2));
        }
    }
    width_ = std::max(width_, column_width_);
    arrange(parts);
    list_rooms(rooms);
}

/// The parts share their columns, which are as few as leave no part any deeper.
void Legend::arrange(std::span<std::vector<Entry>> parts) {
    const auto shared_among = [](std::size_t count, int takers) {
        return (static_cast<int>(count) + takers - 1) / takers;
    };
    for (const std::vector<Entry>& part : parts) {
        const int rows = std::max(shared_among(part.size(), width_ / column_width_), 1);
        columns_ = std::max(columns_, shared_among(part.size(), rows));
    }
    const int pitch = em_ * 3 / 2;
    for (std::vector<Entry>& part : parts) {
        if (part.empty()) continue;
        if (!entries_.empty()) table_height_ += em_ / 2;
        for (int i = 0; i < std::ssize(part); ++i) {
            part[i].cell = {i % columns_, table_height_ + i / columns_ * pitch + pitch / 2};
            entries_.push_back(std::move(part[i]));
        }
        table_height_ += shared_among(part.size(), columns_) * pitch;
    }
}

void Legend::list_rooms(std::span<const Room> rooms) {
    std::map<std::string, std::vector<std::size_t>> numbers;
    for (std::size_t i = 0; i < rooms.size(); ++i) {
        const Room& room = rooms[i];
        const bool is_plain = room.role == "normal" || room.role == "start" || room.role == "exit";
        if (!name_of(room).empty() || !is_plain)
            numbers[detail::abridged(title_of(room))].push_back(i + 1);
    }
    // Each piece goes on the last line if it fits, after `joint`; false once the lines run out.
    const auto append = [&](std::string_view joint, const std::string& piece) {
        if (!room_lines_.empty()) {
            const std::string longer = room_lines_.back() + std::string(joint) + piece;
            const bool fits = font_.width_of(longer, em_ / 2) <= width_;
            if (fits || room_lines_.size() == max_room_lines) {
                room_lines_.back() = fits ? longer : room_lines_.back() + "...";
                return fits;
            }
        }
        room_lines_.push_back(piece);
        width_ = std::max(width_, font_.width_of(piece, em_ / 2));
        return true;
    };
    for (const auto& [title, list] : numbers) {
        // A title keeps its first few numbers on its own line.
        constexpr std::size_t kept = 6;
        std::string start = capitalized(title) + ": " + std::to_string(list[0]);
        for (std::size_t i = 1; i < std::min(list.size(), kept); ++i) {
            start += ", " + std::to_string(list[i]);
        }
        if (!append("  |  ", start)) return;
        for (std::size_t i = kept; i < list.size(); ++i) {
            if (!append(", ", std::to_string(list[i]))) return;
        }
    }
}

int Legend::height() const {
    return table_height_ + static_cast<int>(room_lines_.size()) * em_ * 5 / 4;
}

void Legend::draw(Point top, Canvas& canvas) const {
    for (const Entry& entry : entries_) {
        const Point at =
            top +
            Point{(2 * entry.cell.x - columns_) * column_width_ / 2 + em_ * 5 / 4, entry.cell.y};
        if (entry.sign) draw_sample(*entry.sign, entry.letter, {at, em_}, canvas);
        canvas.text({entry.words, at + Point{em_ * 11 / 10, 0}, em_ / 2, inks::pen, false});
    }
    Point at = top + Point{0, table_height_ + em_};
    for (const std::string& line : room_lines_) {
        canvas.text({line, at, em_ / 2, inks::pen});
        at.y += em_ * 5 / 4;
    }
}

}  // namespace undercroft::io::writing
