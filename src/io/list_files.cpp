#include "io/messages.hpp"
#include "io/open_file.hpp"
#include "io/tiled_drawings.hpp"
#include "undercroft/drawn_rooms.hpp"
#include "undercroft/io/files.hpp"

namespace undercroft::io {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view wildcards = "*?";

/// `*` stands for any characters, and `?` for one.
bool matches_pattern(std::string_view pattern, std::string_view name) {
    std::optional<std::pair<std::string_view, std::string_view>> after_star;
    while (!name.empty()) {
        const std::size_t length = first_character(name).size();
        if (pattern.starts_with('*')) {
            pattern.remove_prefix(1);
            after_star.emplace(pattern, name);
        } else if (pattern.starts_with('?') || pattern.starts_with(name.substr(0, length))) {
            pattern.remove_prefix(pattern.starts_with('?') ? 1 : length);
            name.remove_prefix(length);
        } else if (after_star) {
            after_star->second.remove_prefix(first_character(after_star->second).size());
            pattern = after_star->first;
            name = after_star->second;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*') == std::string_view::npos;
}

/// What systems and editors leave in a folder.
bool is_litter(std::string_view name) { return name.starts_with('.') || name.ends_with('~'); }

Result<std::vector<std::string>> list_matches(const fs::path& base, std::string_view given) {
    std::string pattern(given);
    std::error_code problem;
    const bool is_folder = fs::is_directory(base / path_from_utf8(pattern), problem);
    if (is_folder) pattern += pattern.empty() || pattern.ends_with('/') ? "*.txt" : "/*.txt";
    const std::string prefix = pattern.substr(0, pattern.rfind('/') + 1);
    if (prefix.find_first_of(wildcards) != std::string::npos) {
        return bad_input("", "* and ? may stand in the file's name only, not in a folder's");
    }
    const fs::path folder = base / path_from_utf8(prefix);
    std::vector<std::string> names;
    fs::directory_iterator entry(folder.empty() ? "." : folder, problem);
    for (; !problem && entry != fs::directory_iterator() && names.size() <= max_prefabs;
         entry.increment(problem)) {
        const std::string name = path_in_utf8(entry->path().filename());
        const bool matches =
            matches_pattern(std::string_view(pattern).substr(prefix.size()), name) ||
            (is_folder && is_tiled_drawing(name));
        if (is_litter(name) || !matches) continue;
        // A broken link is listed, so that reading it says what is wrong.
        std::error_code unknown;
        if (entry->is_directory(unknown)) continue;
        if (!is_utf8(name))
            return bad_input(prefix + name, "the name is not UTF-8; rename the file");
        names.push_back(prefix + name);
    }
    if (problem) return error_in_file(folder, bad_input("", problem.message()));
    if (names.empty()) return bad_input("", "no file matches " + abridged(pattern));
    return names;
}

}  // namespace

FileLister files_in(const fs::path& folder) {
    return [folder](std::string_view pattern) { return list_matches(folder, pattern); };
}

}  // namespace undercroft::io
