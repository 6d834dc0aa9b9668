#pragma once

// Each target takes any bytes, aborts if a promise is broken, and returns whether they were valid.

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace undercroft::fuzz {

bool recipe(std::string_view json);
/// A line for each `PATH=VALUE`.
bool settings(std::string_view lines);
/// In any format; the seeds decide which is explored.
bool map(std::string_view contents);
/// A line for the legend, then a map.
bool map_with_legend(std::string_view input);
/// Each is a Tiled map and then, after a `~`, the contents of every file that it names.
bool tiled_map(std::string_view input);
bool tiled_room(std::string_view input);
bool drawn_room(std::string_view drawing);
/// The CSV file of a `stock` pass.
bool stock_table(std::string_view csv);
bool condition(std::string_view text);
/// A line each for a format, its options and a seed, then a recipe or a map.
bool c_interface(std::string_view input);

struct Target {
    std::string_view name;  ///< Also its folder in seeds/.
    bool (*run)(std::string_view input);
};

inline constexpr std::array<Target, 14> targets{{{"recipe", recipe},
                                                 {"settings", settings},
                                                 {"saved_map", map},
                                                 {"text_map", map},
                                                 {"csv_map", map},
                                                 {"ldtk_map", map},
                                                 {"watabou_map", map},
                                                 {"map_legend", map_with_legend},
                                                 {"tiled_map", tiled_map},
                                                 {"tiled_room", tiled_room},
                                                 {"drawn_room", drawn_room},
                                                 {"stock_table", stock_table},
                                                 {"condition", condition},
                                                 {"c_interface", c_interface}}};

/// Larger maps are only begun, to keep runs quick.
inline constexpr int most_tiles = 64 * 64;

[[noreturn]] inline void broken(std::string_view promise) {
    std::fprintf(stderr, "Not true: %.*s\n", static_cast<int>(promise.size()), promise.data());
    std::abort();
}

inline void require(bool holds, std::string_view promise) {
    if (!holds) broken(promise);
}

inline std::string_view take_until(std::string_view& text, char end) {
    const std::string_view piece = text.substr(0, text.find(end));
    text.remove_prefix(piece.size() == text.size() ? piece.size() : piece.size() + 1);
    return piece;
}

}  // namespace undercroft::fuzz
