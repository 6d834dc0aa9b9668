#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/result.hpp"

namespace undercroft::cli {

/// The files that a command works from, which its output must not destroy. A file is known under
/// any spelling of its name, and through any link.
class Sources {
public:
    static constexpr std::string_view map = "map";

    /// `kind` is a word for messages, such as `recipe`.
    void add(std::filesystem::path file, std::string_view kind);
    /// The same, where `-` is standard input, which may come from a file.
    void add_argument(const std::string& argument, std::string_view kind);

    /// Of the recipe or the first map, if that is a file.
    [[nodiscard]] std::optional<std::filesystem::path> folder() const {
        for (const Source& source : sources_) {
            const bool is_main = source.kind == map || source.kind == "recipe";
            if (is_main && source.file != "/dev/stdin") return source.file.parent_path();
        }
        return {};
    }

    [[nodiscard]] bool empty() const { return sources_.empty(); }
    [[nodiscard]] bool include(const std::string& output) const { return find(output) != nullptr; }

    /// Refuses an output that is a source, except a map: a map may take a map's place.
    [[nodiscard]] Result<void> check_name(const std::string& output) const;
    /// Refuses an output that is a source, unless `contents` hold all that the source does.
    [[nodiscard]] Result<void> check_contents(const std::string& output,
                                              std::string_view contents) const;

private:
    struct Source {
        std::filesystem::path file;
        std::string_view kind;
    };

    [[nodiscard]] const Source* find(const std::string& output) const;

    std::vector<Source> sources_;
};

}  // namespace undercroft::cli
