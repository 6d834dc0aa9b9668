#include "io/formats/booklet/model.hpp"

#include <algorithm>

#include "io/formats/booklet/entries.hpp"
#include "io/formats/ink/drawing.hpp"
#include "io/formats/picture/picture.hpp"
#include "io/formats/titles.hpp"
#include "undercroft/passes/stock.hpp"

namespace undercroft::io::writing::booklet {
namespace {

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string imprint_of(std::span<const NumberedFloor> floors) {
    std::size_t rooms = 0;
    for (const NumberedFloor& floor : floors) rooms += floor.map.rooms().size();
    std::string imprint = counted(floors.size(), "floor");
    if (rooms > 0) imprint += ", " + counted(rooms, "room");
    const std::optional<Origin>& origin = floors[0].map.origin();
    return origin ? imprint + ". Seed " + std::to_string(origin->seed) + "." : imprint + ".";
}

/// Each floor of an adventure repeats what is said of the whole.
void add_once(std::vector<std::string>& texts, const std::string& text) {
    if (std::ranges::find(texts, text) == texts.end()) texts.push_back(text);
}

std::vector<std::string> lines_in(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        if (!line.empty()) lines.emplace_back(line);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return lines;
}

void sort_notes(Chapter& chapter, Booklet& booklet) {
    for (const Note& note : chapter.floor->map.notes()) {
        if (note.kind == note_kind::hook) {
            add_once(booklet.hooks, note.text);
        } else if (note.kind == note_kind::background) {
            for (const std::string& line : lines_in(note.text)) add_once(booklet.background, line);
        } else if (note.kind == note_kind::rumor) {
            add_once(booklet.rumors.rows, note.text);
        } else if (note.kind == note_kind::wanderer) {
            chapter.wanderers.rows.push_back(note.text);
        } else if (note.kind != note_kind::key_name && note.kind != note_kind::passage) {
            chapter.notes.push_back(item_of(note));
        }
    }
}

void list_keys(const Gazetteer& gazetteer, int floor, std::vector<Item>& keys) {
    for (const std::string_view tag : gazetteer.keys_on(floor)) {
        Item key{capitalized(gazetteer.key_called(floor, tag))};
        gazetteer.locate_key(floor, tag, Gazetteer::elsewhere, key.phrase << "It lies ");
        gazetteer.tell_use(floor, tag, floor, key.phrase << ", and ");
        key.phrase << ".";
        keys.push_back(std::move(key));
    }
}

}  // namespace

Booklet outline_of(std::span<const NumberedFloor> floors, const ExportOptions& options) {
    const std::string& title = heading_of(floors[0].map, options);
    Booklet booklet{*scale_of(options), !numbers_rooms(options),
                    title.empty() ? "The Dungeon" : title};
    for (const NumberedFloor& floor : floors) {
        std::string heading = floor.stacked ? "Floor " + std::to_string(floor.number) : "The map";
        const bool has_own_title = std::ranges::any_of(floors, [&](const NumberedFloor& other) {
            return other.map.title() != floor.map.title();
        });
        if (has_own_title && !floor.map.title().empty()) heading += ": " + floor.map.title();
        booklet.chapters.push_back({&floor, std::move(heading)});
    }
    return booklet;
}

Booklet booklet_of(std::span<const NumberedFloor> floors, const ExportOptions& options) {
    Booklet booklet = outline_of(floors, options);
    if (booklet.is_handout) return booklet;
    booklet.imprint = imprint_of(floors);
    const Gazetteer gazetteer(floors);
    for (int floor = 0; floor < std::ssize(floors); ++floor) {
        sort_notes(booklet.chapters[floor], booklet);
        booklet.chapters[floor].entries = entries_of(floors, floor, gazetteer, booklet.scale);
    }
    for (int floor = 0; floor < std::ssize(floors) && booklet.has_overview(); ++floor) {
        list_keys(gazetteer, floor, booklet.keys);
    }
    return booklet;
}

}  // namespace undercroft::io::writing::booklet
