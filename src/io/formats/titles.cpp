#include "io/formats/titles.hpp"

namespace undercroft::io::writing {

std::string capitalized(std::string_view words) {
    if (words.empty() || words[0] < 'a' || words[0] > 'z') return std::string(words);
    return static_cast<char>(words[0] - 'a' + 'A') + std::string(words.substr(1));
}

const std::string& name_of(const Room& room) {
    if (!room.name.empty()) return room.name;
    // A node such as guard2 says no more than the role.
    const std::string_view stem =
        std::string_view(room.node).substr(0, room.node.find_last_not_of("0123456789") + 1);
    return room.purpose.empty() && stem != room.role ? room.node : room.purpose;
}

std::string title_of(const Room& room) {
    const std::string& name = name_of(room);
    if (name.empty()) return room.role + " room";
    const bool role_says_more = room.role != "normal" && room.role != name;
    return role_says_more ? name + " (" + room.role + ")" : name;
}

std::string title_of(const Door& door) {
    std::string title = door.secret ? "Secret door" : "Door";
    if (door.one_way) {
        title += door.latch ? ", barred until passed to the " : ", one-way to the ";
        title += direction_name(*door.one_way);
    }
    return door.key.empty() ? title : title + ", locked: " + door.key;
}

std::string title_of(const Marker& marker) {
    const std::string title = marker.tag.empty() ? marker.kind : marker.kind + ": " + marker.tag;
    return marker.group ? title + ", pack " + std::to_string(*marker.group) : title;
}

std::string lines_of(std::span<const Note> notes) {
    std::string lines;
    for (const Note& note : notes) {
        lines.append("\n")
            .append(note.kind)
            .append(note.kind.empty() ? "" : ": ")
            .append(note.text);
    }
    return lines;
}

}  // namespace undercroft::io::writing
