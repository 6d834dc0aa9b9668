#include "sources.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "inputs.hpp"
#include "text/errors.hpp"

namespace undercroft::cli {
namespace {

/// Every key in a valid map file, as it is spelled, sorted. Nothing if the file has a comment.
std::optional<std::vector<std::string_view>> keys_in(std::string_view map) {
    std::vector<std::string_view> keys;
    std::string_view last_string;
    for (std::size_t at = 0; at < map.size(); ++at) {
        if (map[at] == '/') return {};
        if (map[at] == ':') keys.push_back(last_string);
        if (map[at] != '"') continue;
        const std::size_t start = ++at;
        while (at < map.size() && map[at] != '"') at += map[at] == '\\' ? 2 : 1;
        last_string = map.substr(start, at - start);
    }
    std::sort(keys.begin(), keys.end());
    return keys;
}

/// A file may hold more than its map: comments, and keys that a game has added.
bool holds_all_of(std::string_view old_file, std::string_view new_file) {
    if (old_file == new_file) return true;
    const Result<io::MapFile> old_map = io::read_map_file(old_file);
    const Result<io::MapFile> new_map = io::read_map_file(new_file);
    if (!old_map || !new_map || old_map->dungeon != new_map->dungeon ||
        old_map->warnings != new_map->warnings) {
        return false;
    }
    const auto old_keys = keys_in(old_file);
    // An editor's file may hold art, which is no part of its map.
    const auto has = [&](std::string_view key) {
        return std::ranges::binary_search(*old_keys, key);
    };
    if (old_keys && has("layers") && !has("grid")) return false;
    const auto new_keys = keys_in(new_file);
    return old_keys && new_keys &&
           std::includes(new_keys->begin(), new_keys->end(), old_keys->begin(), old_keys->end());
}

Error would_be_lost(const std::string& output, std::string_view kind) {
    return detail::bad_input(output, "is the " + std::string(kind) +
                                         " that this command works from, and " +
                                         (kind == Sources::map ? "some of it" : "it") +
                                         " would be lost; write to another file, or add --force");
}

}  // namespace

void Sources::add(std::filesystem::path file, std::string_view kind) {
    sources_.push_back({std::move(file), kind});
}

void Sources::add_argument(const std::string& argument, std::string_view kind) {
    add(path_of(argument == "-" ? "/dev/stdin" : argument), kind);
}

const Sources::Source* Sources::find(const std::string& output) const {
    const std::filesystem::path file = path_of(output);
    std::error_code absent;
    if (sources_.empty() || !std::filesystem::is_regular_file(file, absent)) return nullptr;
    for (const Source& source : sources_) {
        if (std::filesystem::equivalent(source.file, file, absent)) return &source;
    }
    return nullptr;
}

Result<void> Sources::check_name(const std::string& output) const {
    const Source* source = find(output);
    if (source == nullptr || source->kind == map) return {};
    return would_be_lost(output, source->kind);
}

Result<void> Sources::check_contents(const std::string& output, std::string_view contents) const {
    const Source* source = find(output);
    if (source == nullptr) return {};
    if (source->kind == map) {
        const Result<std::string> old = io::read_file(path_of(output), io::FileKind::map);
        if (old && holds_all_of(*old, contents)) return {};
    }
    return would_be_lost(output, source->kind);
}

}  // namespace undercroft::cli
