#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "undercroft/options.hpp"

namespace undercroft::io {

enum class Style : std::uint8_t { plain, ink };
enum class View : std::uint8_t { master, player };

/// Each format reads the options that mean something to it.
struct ExportOptions {
    std::string name = "map";
    Style style = Style::plain;
    View view = View::master;
    std::optional<int> tile_size{};
};

inline void describe(OptionVisitor& visitor, ExportOptions& options) {
    visitor.text({"name", "The file's name without its extension; side files are named after it."},
                 options.name);
    visitor.choice_of({"style", "Pictures: plain tiles, or an inked map for printing."},
                      options.style, std::array<std::string_view, 2>{"plain", "ink"});
    visitor.choice_of({"view", "The player's view hides secret doors, keys and markers."},
                      options.view, std::array<std::string_view, 2>{"master", "player"});
    visitor.optional_integer({"tile_size", "Pixels to a tile. Each format has its own default."},
                             options.tile_size, {1, 512});
}

}  // namespace undercroft::io
