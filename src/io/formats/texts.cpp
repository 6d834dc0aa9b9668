#include "io/formats/texts.hpp"

#include <algorithm>

#include "io/formats/writers.hpp"
#include "io/json_text.hpp"

namespace undercroft::io::writing {
namespace {

std::size_t count_replacement_characters(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = 0; (at = text.find("\xef\xbf\xbd", at)) != text.npos; ++at) ++count;
    return count;
}

/// The JSON library puts U+FFFD for whatever is not UTF-8.
bool is_unicode(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; }) ||
           count_replacement_characters(json_string(text)) == count_replacement_characters(text);
}

bool xml_can_hold(std::string_view text) {
    for (const char c : text) {
        if (static_cast<unsigned char>(c) < ' ' && c != '\t' && c != '\n' && c != '\r')
            return false;
    }
    // U+FFFE and U+FFFF.
    return text.find("\xef\xbf\xbe") == std::string_view::npos &&
           text.find("\xef\xbf\xbf") == std::string_view::npos;
}

}  // namespace

Result<void> check_texts(const Dungeon& map, const ExportOptions& options, Alphabet alphabet) {
    Result<void> verdict;
    if (alphabet == Alphabet::any_bytes) return verdict;
    const auto check = [&](std::string_view text, const auto& path) {
        if (!verdict) return;
        if (!is_unicode(text)) {
            verdict = refusal(path(), "is not UTF-8");
        } else if (alphabet == Alphabet::xml && !xml_can_hold(text)) {
            verdict = refusal(path(), "has a control character, which XML cannot hold");
        }
    };
    const auto check_each = [&](auto entries, auto field, const char* list, const char* name) {
        for (std::size_t i = 0; i < entries.size(); ++i) {
            check(entries[i].*field, [&] { return list + ("." + std::to_string(i)) + "." + name; });
        }
    };
    check(options.name, [] { return "name"; });
    check(options.title, [] { return "title"; });
    check(options.tileset, [] { return "tileset"; });
    check_each(map.rooms(), &Room::role, "rooms", "role");
    check_each(map.rooms(), &Room::name, "rooms", "name");
    check_each(map.doors(), &Door::key, "doors", "key");
    check_each(map.markers(), &Marker::kind, "markers", "kind");
    check_each(map.markers(), &Marker::tag, "markers", "tag");
    return verdict;
}

}  // namespace undercroft::io::writing
