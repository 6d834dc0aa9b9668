#pragma once

// Which of the user's tiles has which colours at its sides and corners.

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/tiled/layer_data.hpp"
#include "undercroft/geometry.hpp"

namespace undercroft::io::writing {

struct WangSet {
    /// A colour counts from 1. This one is for all that the set's tiles leave open.
    static constexpr std::uint8_t unset = 0;
    /// Clockwise from the north side, as Tiled orders them, so corners have odd places.
    static constexpr std::array<Point, 8> places{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    using Pattern = std::array<std::uint8_t, places.size()>;

    struct Choice {
        io::tiled::Gid tile;  ///< Its id, and its flips.
        std::int64_t weight;
    };

    std::vector<std::string> colors{};
    std::map<Pattern, std::vector<Choice>> tiles{};
    /// A sheet's tile for a shape that joins no neighbour.
    std::optional<io::tiled::Gid> lone{};
    bool has_sides = false;
    bool has_corners = false;
    std::optional<int> tile_size{};

    /// `color` in all the places that the set uses.
    [[nodiscard]] Pattern whole(std::uint8_t color) const;
    /// The likeliest tile that is all of this colour.
    [[nodiscard]] std::optional<int> whole_tile(std::uint8_t color) const;
    /// `unset` if the set lacks the tile, and nothing if it has several colours.
    [[nodiscard]] std::optional<std::uint8_t> color_of_tile(int id) const;
    /// In any case.
    [[nodiscard]] std::optional<std::uint8_t> color_named(std::string_view name) const;
};

/// From the text of a `.tsx` or `.tsj`, with the flips and turns that the tileset allows.
Result<WangSet> read_wang_set(std::string_view tileset, std::string_view name);

/// A common layout of one shape's tiles, in an image of `size` tiles, from the tile `first`.
Result<WangSet> sheet_wang_set(std::string_view layout, Point size, int first);

}  // namespace undercroft::io::writing
