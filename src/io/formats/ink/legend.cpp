#include "io/formats/ink/legend.hpp"

#include <algorithm>

#include "io/formats/ink/terrain.hpp"
#include "io/formats/titles.hpp"
#include "text/words.hpp"

namespace undercroft::io::writing {
namespace {

constexpr std::size_t max_legend_entries = 60;
constexpr std::size_t max_room_lines = 8;

std::string capitalized(std::string_view words) {
    if (words.empty() || words[0] < 'a' || words[0] > 'z') return std::string(words);
    return static_cast<char>(words[0] - 'a' + 'A') + std::string(words.substr(1));
}

/// A door's rule is shown on a door, and a terrain's pattern on a patch of it.
void draw_sample(const Sign& sign, char letter, Stamp stamp, Canvas& canvas) {
    const Subject subject = sign.look->subject;
    if (subject == Subject::door_rule)
        draw_symbol(sign_of(Subject::door, "door"), 0, stamp, canvas);
    if (subject >= Subject::terrain) draw_swatch(sign, stamp, canvas);
    draw_symbol(sign, letter, stamp, canvas);
}

}  // namespace

Legend::Legend(std::span<const Room> rooms, const SymbolTable& symbols, Font font, int em, int room)
    : font_(std::move(font)), em_(em), width_(room) {
    for (const auto& [sign, letter] : symbols.all()) {
        const std::size_t left = symbols.all().size() - entries_.size();
        if (entries_.size() == max_legend_entries) {
            entries_.push_back({{}, 0, "and " + std::to_string(left) + " more"});
            break;
        }
        entries_.push_back({sign, letter, capitalized(sign.words())});
    }
    for (const Entry& entry : entries_) {
        column_width_ = std::max(column_width_, 3 * em_ + font_.width_of(entry.words, em_ / 2));
    }
    width_ = std::max(width_, column_width_);
    const int columns = width_ / column_width_;
    rows_ = (static_cast<int>(entries_.size()) + columns - 1) / columns;
    list_rooms(rooms);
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
        if (!append("  |  ", capitalized(title) + ": " + std::to_string(list[0]))) return;
        for (std::size_t i = 1; i < list.size(); ++i) {
            if (!append(", ", std::to_string(list[i]))) return;
        }
    }
}

int Legend::height() const {
    return rows_ * em_ * 3 / 2 + static_cast<int>(room_lines_.size()) * em_ * 5 / 4;
}

void Legend::draw(Point top, Canvas& canvas) const {
    const int count = static_cast<int>(entries_.size());
    for (int i = 0; i < count; ++i) {
        const int columns = (count + rows_ - 1) / rows_;
        const Point at = top + Point{(2 * (i / rows_) - columns) * column_width_ / 2 + em_ * 5 / 4,
                                     (2 * (i % rows_) + 1) * em_ * 3 / 4};
        const Entry& entry = entries_[i];
        if (entry.sign) draw_sample(*entry.sign, entry.letter, {at, em_}, canvas);
        canvas.text({entry.words, at + Point{em_ * 11 / 10, 0}, em_ / 2, inks::pen, false});
    }
    Point at = top + Point{0, rows_ * em_ * 3 / 2 + em_ * 3 / 4};
    for (const std::string& line : room_lines_) {
        canvas.text({line, at, em_ / 2, inks::pen});
        at.y += em_ * 5 / 4;
    }
}

}  // namespace undercroft::io::writing
