#include "io/formats/texts.hpp"

#include "io/json_text.hpp"
#include "text/errors.hpp"
#include "text/utf8.hpp"

namespace undercroft::io::writing {
namespace {

/// Keeps the first fault. Paths are built only for that one.
class TextChecker {
public:
    explicit TextChecker(Alphabet alphabet) : alphabet_(alphabet) {}

    Result<void> verdict;

    void field(std::string_view name, std::string_view text) {
        if (!verdict) return;
        if (!detail::is_utf8(text)) {
            verdict = detail::bad_input(name, "is not UTF-8");
        } else if (alphabet_ == Alphabet::xml && !xml_can_hold(text)) {
            verdict = detail::bad_input(name, "has a control character, which XML cannot hold");
        }
    }

    template <class T>
    void list(std::string_view name, std::span<const T> entries) {
        for (std::size_t i = 0; i < entries.size() && verdict; ++i) {
            entry(entries[i]);
            if (verdict) continue;
            verdict =
                detail::error_within(detail::child_path(name, std::to_string(i)), verdict.error());
        }
    }

private:
    void entry(const Note& note) {
        field("kind", note.kind);
        field("text", note.text);
    }
    void entry(const Room& room) {
        field("role", room.role);
        field("name", room.name);
        field("node", room.node);
        field("purpose", room.purpose);
        list<Note>("notes", room.notes);
    }
    void entry(const Door& door) { field("key", door.key); }
    void entry(const Marker& marker) {
        field("kind", marker.kind);
        field("tag", marker.tag);
    }
    void entry(const Terrain& terrain) {
        field("name", terrain.name);
        field("needs", terrain.needs);
    }
    void entry(const Prop& prop) { field("kind", prop.kind); }

    Alphabet alphabet_;
};

}  // namespace

bool xml_can_hold(std::string_view text) {
    for (const char c : text) {
        if (static_cast<unsigned char>(c) < ' ' && c != '\t' && c != '\n' && c != '\r')
            return false;
    }
    // U+FFFE and U+FFFF.
    return text.find("\xef\xbf\xbe") == std::string_view::npos &&
           text.find("\xef\xbf\xbf") == std::string_view::npos;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

Result<void> check_texts(const Dungeon& map, const ExportOptions& options, Alphabet alphabet) {
    if (alphabet == Alphabet::any_bytes) return {};
    TextChecker check(alphabet);
    check.field("name", options.name);
    check.field("title", options.title);
    check.field("tileset", options.tileset);
    check.list("rooms", map.rooms());
    check.list("doors", map.doors());
    check.list("markers", map.markers());
    check.list("terrains", map.terrains());
    check.list("props", map.props());
    check.field("title", map.title());
    check.list("notes", map.notes());
    if (map.origin()) check.field("recipe", recipe_line(map.origin()->recipe));
    return check.verdict;
}

}  // namespace undercroft::io::writing
