// The first look at a file, which tells readers whose it is. It judges nothing: that is for the
// parser of the reader that takes it.

#include <algorithm>

#include "io/messages.hpp"
#include "io/readers/readers.hpp"

namespace undercroft::io::reading {
namespace {

constexpr std::string_view white_space = " \t\r\n";

std::string_view from_first_word(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(white_space), text.size()));
}

/// What follows the first `end`, or nothing.
std::string_view text_after(std::string_view text, std::string_view end) {
    const std::size_t at = text.find(end);
    return at == std::string_view::npos ? std::string_view() : text.substr(at + end.size());
}

/// Of the JSON string that `text` starts with, without its quotes.
std::size_t string_length(std::string_view text) {
    std::size_t at = 1;
    while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
    return std::min(at, text.size()) - 1;
}

std::vector<std::string_view> outermost_keys(std::string_view json) {
    constexpr std::size_t most_keys = 512;
    std::vector<std::string_view> keys;
    std::size_t depth = 0;
    while (keys.size() < most_keys) {
        const auto mark = std::find_if(json.begin(), json.end(), [](char c) {
            return c == '"' || c == '/' || c == '{' || c == '}' || c == '[' || c == ']';
        });
        json.remove_prefix(static_cast<std::size_t>(mark - json.begin()));
        if (json.empty() || (depth == 0 && json[0] != '{' && json[0] != '/')) break;
        if (json[0] == '/') {
            json = text_after(json.substr(1), json.starts_with("/*") ? "*/" : "\n");
        } else if (json[0] == '"') {
            const std::string_view word = json.substr(1, string_length(json));
            json = from_first_word(json.substr(std::min(word.size() + 2, json.size())));
            if (depth != 1 || !json.starts_with(':')) continue;
            const bool is_list = from_first_word(json.substr(1)).starts_with('[');
            if (word == "grid" && is_list) return {word};
            keys.push_back(word);
        } else {
            depth = json[0] == '{' || json[0] == '[' ? depth + 1 : depth - 1;
            json.remove_prefix(1);
        }
    }
    return keys;
}

std::string_view first_element(std::string_view text) {
    while (text.starts_with("<?") || text.starts_with("<!")) {
        text = from_first_word(text_after(text, text.starts_with("<!--") ? "-->" : ">"));
    }
    if (!text.starts_with('<')) return {};
    constexpr std::size_t enough = 4096;
    text = text.substr(0, enough);
    const std::size_t end = text.find_first_not_of(
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789:_-", 1);
    // A text map may start with `<k>`, but has no attribute and no closing tag.
    const bool is_xml =
        text.find('=') != std::string_view::npos || text.find('/') != std::string_view::npos;
    if (end == std::string_view::npos || end == 1 || !is_xml) return {};
    const bool name_ends = text.substr(end, 1).find_first_of(" \t\r\n/>") == 0;
    return name_ends ? text.substr(1, end - 1) : std::string_view();
}

/// A legend may give a meaning to the character that JSON starts with.
bool starts_with_tiles(std::string_view text, const ReadOptions& options) {
    const auto is_first = [text](const LegendEntry& entry) {
        return entry.symbol == text.substr(0, 1);
    };
    return std::any_of(options.legend.begin(), options.legend.end(), is_first) &&
           !from_first_word(text.substr(1)).starts_with('"');
}

}  // namespace

MapSource::MapSource(std::string_view contents, const ReadOptions& how)
    : text(contents), options(how) {
    const std::string_view start = from_first_word(text);
    is_json_ = start.substr(0, 1).find_first_of("{[/") == 0 && !starts_with_tiles(start, options);
    if (is_json_) keys_ = outermost_keys(start);
    xml_root_ = first_element(start);
}

bool MapSource::has_key(std::string_view key) const {
    return std::find(keys_.begin(), keys_.end(), key) != keys_.end();
}

bool MapSource::is_named(std::string_view extension) const {
    const std::string_view name = options.file_name;
    return name.size() >= extension.size() &&
           same_name(name.substr(name.size() - extension.size()), extension);
}

}  // namespace undercroft::io::reading
