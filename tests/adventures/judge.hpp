#pragma once

// What `stock` promises of any map, judged from the map alone.

#include <algorithm>
#include <string>
#include <vector>

#include "undercroft/adventure.hpp"

namespace undercroft::test {

inline std::string text_of(std::span<const Note> notes, std::string_view kind) {
    std::string text;
    for (const Note& note : notes) {
        if (note.kind == kind) (text += text.empty() ? "" : "\n") += note.text;
    }
    return text;
}

inline std::vector<Marker> markers_in(const Dungeon& map, int room, std::string_view kind) {
    std::vector<Marker> found;
    for (const Marker& marker : map.markers()) {
        if (marker.kind == kind && *map.room_at(marker.position) == room) found.push_back(marker);
    }
    return found;
}

inline std::string room_text_fault(const Dungeon& map, int room) {
    const std::vector<Note>& notes = map.rooms()[room].notes;
    if (notes.empty() || notes[0].kind != "read_aloud") return "has no line to read aloud";
    for (const Note& note : notes) {
        if (note.text.empty() || note.text.find_first_of("{}|") != std::string::npos)
            return "has an unfinished note: " + note.text;
    }
    bool is_empty = true;
    for (const std::string_view kind : {"monster", "trap", "special", "treasure"}) {
        const std::string text = text_of(notes, kind);
        const std::vector<Marker> markers = markers_in(map, room, kind);
        if (text.empty() != markers.empty()) return "disagrees on its " + std::string(kind);
        for (const Marker& marker : markers) {
            if (marker.tag != "boss" && text.find(marker.tag) == std::string::npos)
                return "does not speak of its " + marker.tag;
        }
        is_empty = is_empty && (kind == "treasure" || markers.empty());
    }
    if (is_empty == text_of(notes, "empty").empty()) return "disagrees on being empty";
    const std::vector<Marker> keys = markers_in(map, room, key_kind);
    if (keys.empty() != text_of(notes, "key").empty()) return "disagrees on its key";
    for (const Marker& key : keys) {
        // The name may open a sentence, and so have gained a capital.
        const std::string_view name = key_name(map, key.tag);
        if (name.empty() || text_of(notes, "key").find(name.substr(1)) == std::string::npos)
            return "does not name its " + key.tag + " key";
    }
    return "";
}

/// For the built-in tables.
inline std::string stock_fault(const Dungeon& map, const Recipe& recipe) {
    if (recipe.passes.empty() || !std::holds_alternative<Stock>(recipe.passes.back())) return "";
    if (map.title().empty() || text_of(map.notes(), "hook").empty()) return "there is no story";
    for (int room = 0; room < std::ssize(map.rooms()); ++room) {
        const std::string fault = room_text_fault(map, room);
        if (!fault.empty()) return "room " + std::to_string(room + 1) + " " + fault;
    }
    return "";
}

}  // namespace undercroft::test
