#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "command.hpp"
#include "option_flags.hpp"
#include "output_file.hpp"
#include "sources.hpp"
#include "undercroft/io/files.hpp"
#include "undercroft/io/formats.hpp"

namespace undercroft::cli {

/// Where maps go, and in what form. Any threads may use it.
struct Destination {
    io::Format format{};
    io::ExportOptions options{};
    std::optional<std::string> file{};  ///< Standard output if there is none.
    io::SaveOptions saving{};
    Sources sources{};        ///< Empty with `--force`.
    std::string seed_text{};  ///< For `{seed}` in the title, if the seed was text.

    /// Refuses a `file` that `write` could not or should not write, before the map is made.
    [[nodiscard]] Result<void> check_file() const;
    /// A file is saved whole or not at all, with its side files.
    [[nodiscard]] Result<void> write(const Dungeon& map) const;

    /// The same for several floors: in one file, or in a file each if its name has `{depth}`.
    [[nodiscard]] Result<void> write(std::span<const Dungeon> floors) const;

    [[nodiscard]] bool has_file_for_each_floor() const;
    /// Whether the recipe is an adventure with no depth, of which `write` takes every floor. Where
    /// that would be only the first, it warns.
    [[nodiscard]] bool takes_all_floors(const Recipe& recipe) const;

    /// `options`, with the map's seed and depth in the title.
    [[nodiscard]] io::ExportOptions options_for(const Dungeon& map) const;
    /// These take a map that was exported to memory.
    [[nodiscard]] Result<void> save(const std::string& name, std::string_view bytes,
                                    std::span<const io::ExportedFile> side_files) const;
    void print_map(std::string_view bytes) const;

private:
    [[nodiscard]] bool is_on_screen() const;
    [[nodiscard]] Result<void> write_together(std::span<const Dungeon> floors) const;
    [[nodiscard]] Result<void> write_apart(std::span<const Dungeon> floors) const;
};

/// `--format`, `-o`, `--force`, and a flag for each export option.
class OutputFlags {
public:
    /// Declares them under a heading of their own, so call it after the command's own arguments.
    void declare(Arguments& arguments, const Argument& file = output_argument());

    [[nodiscard]] Result<Destination> destination(Sources sources) const;
    /// Also refuses what the recipe's maps could not be written as, before any is made.
    [[nodiscard]] Result<Destination> destination(Sources sources, const Recipe& recipe) const;

private:
    [[nodiscard]] Result<io::Format> format_for(const std::optional<std::string>& file) const;

    std::optional<std::string> format_;
    std::optional<std::string> file_;
    bool force_ = false;
    OptionFlags export_options_;
};

}  // namespace undercroft::cli
