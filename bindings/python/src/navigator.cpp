// A map in play. Queries are too short to be worth releasing the GIL, which also guards them.

#include "undercroft/navigator.hpp"

#include <algorithm>

#include "native.hpp"

namespace undercroft::python {
namespace {

using TravelFields = std::tuple<bool, bool, bool, int>;
using DoorFields = std::tuple<bool, bool, bool, bool>;
using Numbers = nb::ndarray<nb::numpy, const int>;

Travel to_travel(TravelFields fields) {
    const auto [diagonal, opens_doors, uses_keys, max_cost] = fields;
    return {diagonal, opens_doors, uses_keys, max_cost};
}

/// A row of x and y for each.
nb::object copy_of(std::span<const Point> tiles) {
    static_assert(sizeof(Point) == 2 * sizeof(int));
    return nb::cast(Numbers(tiles.data(), {tiles.size(), 2}), nb::rv_policy::copy);
}

nb::tuple copy_of(TileCosts list) {
    const Numbers costs(list.costs.data(), {list.costs.size()});
    return nb::make_tuple(copy_of(list.tiles), nb::cast(costs, nb::rv_policy::copy));
}

nb::tuple fields_of(const TileInfo& info) {
    const auto [open, hidden, locked, latched] = info.door_state;
    return nb::make_tuple(static_cast<int>(info.tile), info.room, info.terrain,
                          info.prop.value_or(-1), info.door.value_or(-1),
                          DoorFields(open, hidden, locked, latched),
                          std::vector<int>(info.markers.begin(), info.markers.end()), info.blocked,
                          info.blocks_sight);
}

}  // namespace

void bind_navigator(nb::module_& module) {
    module.attr("max_travel_cost") = max_travel_cost;
    module.attr("max_sight_radius") = max_sight_radius;
    nb::class_<Navigator> type(module, "Navigator");
    type.def(nb::init<const Dungeon&>());
    type.def("add_key", [](Navigator& play, const nb::bytes& tag, int count) {
        must(play.add_key(view_of(tag), count));
    });
    type.def("key_count", [](const Navigator& play, const nb::bytes& tag) {
        return play.key_count(view_of(tag));
    });
    type.def("set_door", [](Navigator& play, Pair tile, DoorFields state) {
        const auto [open, hidden, locked, latched] = state;
        must(play.set_door(to_point(tile), {open, hidden, locked, latched}));
    });
    type.def("set_blocked", [](Navigator& play, Pair tile, bool blocked) {
        must(play.set_blocked(to_point(tile), blocked));
    });
    type.def("can_step", [](const Navigator& play, Pair from, Pair to, TravelFields travel) {
        return must(play.can_step(to_point(from), to_point(to), to_travel(travel)));
    });
    type.def("step", [](Navigator& play, Pair from, Pair to, TravelFields travel) {
        return must(play.step(to_point(from), to_point(to), to_travel(travel)));
    });
    type.def("find_path", [](Navigator& play, Pair from, Pair to, TravelFields travel) {
        return copy_of(must(play.find_path(to_point(from), to_point(to), to_travel(travel))));
    });
    type.def("distance_field",
             [](Navigator& play, const std::vector<Pair>& goals, TravelFields travel) {
                 std::vector<Point> points(goals.size());
                 std::ranges::transform(goals, points.begin(), to_point);
                 return copy_of(must(play.distance_field(points, to_travel(travel))));
             });
    type.def("distance",
             [](const Navigator& play, Pair tile) { return play.distance(to_point(tile)); });
    type.def("next_step", [](const Navigator& play, Pair tile) {
        const std::optional<Point> next = play.next_step(to_point(tile));
        return next ? std::optional(to_pair(*next)) : std::nullopt;
    });
    type.def("field_of_view", [](Navigator& play, Pair eye, int radius) {
        return copy_of(must(play.field_of_view(to_point(eye), radius)));
    });
    type.def("is_visible",
             [](const Navigator& play, Pair tile) { return play.is_visible(to_point(tile)); });
    type.def("line_of_sight", [](Navigator& play, Pair eye, Pair target) {
        return must(play.line_of_sight(to_point(eye), to_point(target)));
    });
    type.def("at",
             [](Navigator& play, Pair tile) { return fields_of(must(play.at(to_point(tile)))); });
}

}  // namespace undercroft::python
