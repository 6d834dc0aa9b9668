#pragma once

#include "layouts/halls/stock.hpp"

namespace undercroft::detail::halls {

/// What a recipe asks of `halls`, checked and worked out once for all attempts.
struct Brief {
    const Halls* options;
    Point map_size;
    ShapePicker shapes;
    building::Library library{};
    Stock stock{};  // It points into the library's list, which a move leaves in place.
    int fewest_rooms = 0;
    int gap = 0;                     // The usual tiles between two rooms.
    std::int64_t required_area = 0;  // Of the stock, with gaps.
    std::int64_t mean_drawn_area = 0;

    static Result<Brief> of(const Halls& options, const Recipe& recipe);

    [[nodiscard]] bool is_all_drawn() const { return options->drawn_share == 1; }
    /// Whether it asks for nothing that release 1.0 lacked. Such maps are fixed, so they go without
    /// the later ways of saving an attempt.
    [[nodiscard]] bool is_plain() const {
        return !is_led_in() && !options->min_rooms && options->door_width == 1 &&
               options->stairs == StairPlacement::farthest && options->drawn_share == 0 &&
               !stock.has_doors;
    }
    /// Whether the level must grow from its entrance.
    [[nodiscard]] bool is_led_in() const {
        return options->max_rooms || options->symmetry > 0 || stock.has_gates ||
               options->stairs == StairPlacement::edge;
    }
    /// About how many tiles this many rooms take, with all that lies between them.
    [[nodiscard]] std::int64_t area_for(int rooms, int squeeze) const;
};

/// The size of the same proportions as `size` that has at least this area, or the largest.
Point size_with_area(Point size, std::int64_t area);

/// Adds a warning for each weight that has no effect.
void warn_of_weights(const Halls& options, std::vector<Warning>& warnings);

}  // namespace undercroft::detail::halls
