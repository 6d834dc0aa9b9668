#include "layouts/halls/brief.hpp"

#include "text/errors.hpp"

namespace undercroft::detail::halls {
namespace {

Result<void> check_sizes(const Brief& brief) {
    const Halls& options = *brief.options;
    if (brief.is_all_drawn()) return {};
    const int largest =
        std::min({brief.map_size.x - 2, brief.map_size.y - 2, options.max_room_size});
    if (options.min_room_size > largest) {
        return bad_input("layout.min_room_size", std::to_string(options.min_room_size) +
                                                     " is outside 3.." + std::to_string(largest) +
                                                     ", which max_room_size and the map allow");
    }
    if (options.door_width + 2 > largest) {
        return bad_input(
            "layout.door_width",
            "needs a max_room_size of " + std::to_string(options.door_width + 2) + " or more");
    }
    if (brief.shapes.has_shapes()) return {};
    return bad_input("layout.shapes",
                     "no shape can be used; give one a weight above 0 (all but rectangle need a "
                     "max_room_size of 5 or more), or set drawn_share to 1");
}

/// Where every room is a drawing, their limits are the level's.
Result<void> check_supply(const Brief& brief) {
    std::int64_t supply = brief.stock.required;
    for (const Drawing* drawing : brief.stock.weighted) {
        supply += drawing->prefab->max_count.value_or(1 << 30) - drawing->prefab->count;
    }
    if (!brief.is_all_drawn() || supply >= brief.fewest_rooms) return {};
    return bad_input("layout.drawn_share",
                     "at 1 every room is a drawing, but the prefabs give at most " +
                         std::to_string(supply) + " of the " + std::to_string(brief.fewest_rooms) +
                         " rooms needed; add drawings, or give them a count of 0 or a higher "
                         "max_count, so that they are drawn by weight");
}

Result<void> check_room_count(const Brief& brief) {
    const Halls& options = *brief.options;
    const int fewest = brief.fewest_rooms;
    if (options.max_rooms && *options.max_rooms < fewest) {
        const std::string cause =
            options.min_rooms == fewest ? "min_rooms, " : "the drawn rooms' counts, ";
        return bad_input("layout.max_rooms", std::to_string(*options.max_rooms) + " is less than " +
                                                 cause + std::to_string(fewest));
    }
    if (auto ok = check_supply(brief); !ok || !options.min_rooms) return ok;

    // No room is smaller, and neighbours can share a wall.
    const int least_side = options.drawn_share > 0 ? 1 : options.min_room_size;
    const std::int64_t least_area =
        brief.stock.required_area(1) +
        std::int64_t{fewest - brief.stock.required} * (least_side + 1) * (least_side + 1);
    if (least_area <= std::int64_t{brief.map_size.x - 1} * (brief.map_size.y - 1)) return {};
    const Point size = size_with_area(brief.map_size, 2 * brief.area_for(fewest, 0));
    const bool is_possible = std::max(size.x, size.y) < max_side;
    return bad_input(
        "layout.min_rooms",
        std::to_string(fewest) + " rooms do not fit in " +
            size_text(brief.map_size.x, brief.map_size.y) + "; lower it, or " +
            (is_possible ? "try size " + size_text(size.x, size.y) : "raise the size"));
}

}  // namespace

Result<Brief> Brief::of(const Halls& options, const Recipe& recipe) {
    const Point size{recipe.width, recipe.height};
    Brief brief{&options, size,
                ShapePicker(options.shapes, {options.min_room_size, options.max_room_size}, size,
                            options.door_width)};
    if (auto ok = check_sizes(brief); !ok) return ok.error();
    auto library =
        building::Library::read(options.legend, options.prefabs, options.door_width, recipe);
    if (!library) return library.error();
    brief.library = std::move(*library);
    Result<Stock> stock = Stock::of(brief.library, options, size);
    if (!stock) return stock.error();
    brief.stock = std::move(*stock);
    if (brief.is_plain()) return brief;

    brief.fewest_rooms = std::max(options.min_rooms.value_or(2), brief.stock.required);
    brief.gap = usual_gap(options);
    brief.required_area = brief.stock.required_area(brief.gap);
    brief.mean_drawn_area = brief.stock.mean_area(brief.gap + 1);
    if (auto ok = check_room_count(brief); !ok) return ok.error();
    return brief;
}

std::int64_t Brief::area_for(int rooms, int squeeze) const {
    const int others = std::max(rooms - stock.required, 0);
    const int drawn = stock.weighted.empty() ? 0 : Share(options->drawn_share).of(others);
    const std::int64_t side = shapes.mean_side(squeeze) + gap;
    return required_area + drawn * mean_drawn_area + (others - drawn) * side * side;
}

Point size_with_area(Point size, std::int64_t area) {
    const int longest = std::max(size.x, size.y);
    const auto scaled = [&](int side) {
        return Point{std::max(size.x * side / longest, 1), std::max(size.y * side / longest, 1)};
    };
    int low = 1;
    for (int high = max_side; low < high;) {
        const int middle = (low + high) / 2;
        if (std::int64_t{scaled(middle).x} * scaled(middle).y < area) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return scaled(low);
}

void warn_of_weights(const Halls& options, std::vector<Warning>& warnings) {
    for (const Prefab& prefab : options.prefabs) {
        const bool asks = prefab.weight > 1 || prefab.max_count;
        if (asks && is_weighted(prefab) && options.drawn_share == 0) {
            warnings.push_back(
                warning("layout.drawn_share", "is 0, so no room is drawn by weight; try 0.5"));
            return;
        }
        if (prefab.weight > 1 && !prefab.max_count && prefab.count > 0) {
            warnings.push_back(warning(building::path_of(prefab, options.prefabs) + ".weight",
                                       "has no effect, as count is exact; set count to 0, or give "
                                       "a max_count"));
            return;
        }
    }
}

}  // namespace undercroft::detail::halls
