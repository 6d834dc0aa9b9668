#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "sources.hpp"
#include "undercroft/io/maps.hpp"

namespace undercroft::cli {

/// The help of an argument that names a map.
inline constexpr const char* map_help =
    "A map: JSON, text, CSV, Tiled, LDtk or Watabou's JSON; - is standard input.";

/// `--legend` and the other flags that say how to read a map.
class ReadFlags {
public:
    /// Declares them under a heading of their own, so call it after the command's own arguments.
    void declare(Arguments& arguments);

    /// Adds the legend's file.
    void add_to(Sources& sources) const;
    /// As `read_map_input`, with the flags.
    [[nodiscard]] Result<io::MapFile> read(const std::string& argument) const;
    /// The same, or each line of a `.jsonl`.
    [[nodiscard]] Result<std::vector<io::MapFile>> read_floors(const std::string& argument) const;

private:
    std::optional<std::string> legend_;
    std::optional<std::string> wall_layer_;
    std::optional<std::string> level_;
    std::optional<std::string> infer_;
};

}  // namespace undercroft::cli
