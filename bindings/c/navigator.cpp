// A map in play.

#include "undercroft/navigator.hpp"

#include <type_traits>

#include "handle.hpp"

using namespace undercroft;
using namespace undercroft::c;

struct uc_navigator : Handle<Navigator> {};

// Lists are lent as they are.
static_assert(sizeof(Point) == sizeof(uc_point) && std::is_same_v<int, int32_t>);
static_assert(UC_MAX_TRAVEL_COST == max_travel_cost && UC_MAX_SIGHT_RADIUS == max_sight_radius);

namespace {

/// What `answer` makes of the value that `ask` returns; or -1, and the handle has the error.
template <class Ask, class Answer>
int32_t query(uc_navigator* handle, Ask ask, Answer answer) noexcept {
    Navigator* navigator = value_of(handle);
    if (navigator == nullptr) return -1;
    try {
        handle->failure.clear();
        const auto result = ask(*navigator);
        if (result) return answer(result);
        handle->failure.set(result.error());
    } catch (...) {
        handle->failure.set_to_current_exception();
    }
    return -1;
}

int32_t done(const Result<void>& /*result*/) { return 0; }
int32_t yes_or_no(const Result<bool>& result) { return *result; }

int32_t lend(TileCosts list, uc_tile_list* out) {
    if (out != nullptr)
        *out = {reinterpret_cast<const uc_point*>(list.tiles.data()), list.costs.data()};
    return static_cast<int32_t>(list.tiles.size());
}

Travel travel_of(int32_t bits, int32_t max_cost = max_travel_cost) {
    return {.diagonal = (bits & UC_DIAGONAL) != 0,
            .opens_doors = (bits & UC_OPENS_NO_DOORS) == 0,
            .uses_keys = (bits & UC_USES_NO_KEYS) == 0,
            .max_cost = max_cost};
}

DoorState door_state_of(int32_t bits) {
    return {.open = (bits & UC_DOOR_OPEN) != 0,
            .hidden = (bits & UC_DOOR_HIDDEN) != 0,
            .locked = (bits & UC_DOOR_LOCKED) != 0,
            .latched = (bits & UC_DOOR_LATCHED) != 0};
}

int32_t bits_of(DoorState state) {
    return (state.open ? UC_DOOR_OPEN : 0) | (state.hidden ? UC_DOOR_HIDDEN : 0) |
           (state.locked ? UC_DOOR_LOCKED : 0) | (state.latched ? UC_DOOR_LATCHED : 0);
}

}  // namespace

uc_navigator* uc_navigator_new(const uc_dungeon* dungeon) {
    return derive<uc_navigator>(dungeon, [](const Dungeon& map) { return Navigator(map); });
}

const uc_error* uc_navigator_error(const uc_navigator* navigator) { return error_of(navigator); }
void uc_navigator_free(uc_navigator* navigator) { release(navigator); }

int32_t uc_navigator_add_key(uc_navigator* navigator, const char* tag, int32_t count) {
    const auto add = [&](Navigator& play) -> Result<void> {
        if (tag == nullptr) return null_argument("the key's tag");
        return count != 0 ? play.add_key(tag, count) : Result<void>{};
    };
    return query(navigator, add, [&](const auto&) { return navigator->value->key_count(tag); });
}

int32_t uc_navigator_key_count(uc_navigator* navigator, const char* tag) {
    return uc_navigator_add_key(navigator, tag, 0);
}

int32_t uc_navigator_set_door(uc_navigator* navigator, int32_t x, int32_t y, int32_t state) {
    const auto set = [&](Navigator& play) { return play.set_door({x, y}, door_state_of(state)); };
    return query(navigator, set, done);
}

int32_t uc_navigator_set_blocked(uc_navigator* navigator, int32_t x, int32_t y, int32_t blocked) {
    const auto set = [&](Navigator& play) { return play.set_blocked({x, y}, blocked != 0); };
    return query(navigator, set, done);
}

int32_t uc_navigator_can_step(uc_navigator* navigator, int32_t x, int32_t y, int32_t to_x,
                              int32_t to_y, int32_t travel) {
    const auto ask = [&](Navigator& play) {
        return play.can_step({x, y}, {to_x, to_y}, travel_of(travel));
    };
    return query(navigator, ask, yes_or_no);
}

int32_t uc_navigator_step(uc_navigator* navigator, int32_t x, int32_t y, int32_t to_x, int32_t to_y,
                          int32_t travel) {
    const auto ask = [&](Navigator& play) {
        return play.step({x, y}, {to_x, to_y}, travel_of(travel));
    };
    return query(navigator, ask, yes_or_no);
}

int32_t uc_navigator_find_path(uc_navigator* navigator, int32_t x, int32_t y, int32_t to_x,
                               int32_t to_y, int32_t travel, int32_t max_cost, uc_tile_list* out) {
    const auto ask = [&](Navigator& play) {
        return play.find_path({x, y}, {to_x, to_y}, travel_of(travel, max_cost));
    };
    return query(navigator, ask, [out](const auto& path) { return lend(*path, out); });
}

int32_t uc_navigator_distance_field(uc_navigator* navigator, const uc_point* goals, int32_t count,
                                    int32_t travel, int32_t max_cost, uc_tile_list* out) {
    const auto ask = [&](Navigator& play) -> Result<TileCosts> {
        if (count < 0) return Error{.path = "count", .message = "count: is negative"};
        if (goals == nullptr && count > 0) return null_argument("the array of goals");
        const std::span points(reinterpret_cast<const Point*>(goals), count);
        return play.distance_field(points, travel_of(travel, max_cost));
    };
    return query(navigator, ask, [out](const auto& field) { return lend(*field, out); });
}

int32_t uc_navigator_field_of_view(uc_navigator* navigator, int32_t x, int32_t y, int32_t radius,
                                   uc_tile_list* out) {
    const auto ask = [&](Navigator& play) { return play.field_of_view({x, y}, radius); };
    return query(navigator, ask, [out](const auto& seen) { return lend({*seen}, out); });
}

int32_t uc_navigator_distance(const uc_navigator* navigator, int32_t x, int32_t y) {
    return value_of(navigator) ? navigator->value->distance({x, y}).value_or(-1) : -1;
}

int32_t uc_navigator_next_step(const uc_navigator* navigator, int32_t x, int32_t y, uc_point* out) {
    const auto next = value_of(navigator) ? navigator->value->next_step({x, y}) : std::nullopt;
    if (next && out != nullptr) *out = {next->x, next->y};
    return next.has_value();
}

int32_t uc_navigator_is_visible(const uc_navigator* navigator, int32_t x, int32_t y) {
    return value_of(navigator) && navigator->value->is_visible({x, y});
}

int32_t uc_navigator_line_of_sight(uc_navigator* navigator, int32_t x, int32_t y, int32_t to_x,
                                   int32_t to_y) {
    const auto ask = [&](Navigator& play) { return play.line_of_sight({x, y}, {to_x, to_y}); };
    return query(navigator, ask, yes_or_no);
}

int32_t uc_navigator_at(uc_navigator* navigator, int32_t x, int32_t y, uc_tile_info* out) {
    const auto ask = [&](Navigator& play) { return play.at({x, y}); };
    return query(navigator, ask, [out](const Result<TileInfo>& info) {
        if (out == nullptr) return 0;
        *out = {.tile = static_cast<int32_t>(info->tile),
                .room = info->room,
                .terrain = info->terrain,
                .prop = info->prop.value_or(-1),
                .door = info->door.value_or(-1),
                .door_state = bits_of(info->door_state),
                .blocked = info->blocked,
                .blocks_sight = info->blocks_sight,
                .marker_count = static_cast<int32_t>(info->markers.size()),
                .markers = info->markers.data()};
        return 0;
    });
}
