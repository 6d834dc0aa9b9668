#pragma once

#include <optional>
#include <string>

#include "command.hpp"
#include "option_flags.hpp"
#include "undercroft/io/formats.hpp"

namespace undercroft::cli {

/// Where maps go, and in what form.
struct Destination {
    io::Format format{};
    io::ExportOptions options{};
    std::optional<std::string> file{};  ///< Standard output if there is none.

    /// A file is saved whole or not at all, with its side files. Any threads may save files.
    [[nodiscard]] Result<void> write(const Dungeon& map) const;
};

/// `--format`, `-o`, and a flag for each export option.
class OutputFlags {
public:
    /// Declares them under a heading of their own, so call it after the command's own arguments.
    void declare(Arguments& arguments,
                 const std::string& file_help = "Write to this file, not to standard output.");

    [[nodiscard]] Result<Destination> destination() const;
    /// Also refuses what the recipe's maps could not be written as, before any is made.
    [[nodiscard]] Result<Destination> destination(const Recipe& recipe) const;

private:
    std::optional<std::string> format_;
    std::optional<std::string> file_;
    OptionFlags export_options_;
};

}  // namespace undercroft::cli
