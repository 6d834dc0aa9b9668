// A map in play. Travel is three flags and the greatest cost, and a door's state four flags.

#include "handle.hpp"

namespace undercroft::godot {
namespace {

Travel travel_from(In in, int first) {
    return {in.flag(first), in.flag(first + 1), in.flag(first + 2), in.small_integer(first + 3)};
}

void new_navigator(Handle& self, In /*in*/, Out out) {
    Navigator made(held(self.map));
    static_cast<Handle*>(out.object())->navigator = std::move(made);
}

void add_key(Handle& self, In in, Out /*out*/) {
    must(held(self.navigator).add_key(in.text(0), in.small_integer(1)));
}

void key_count(Handle& self, In in, Out out) {
    out.integer(held(self.navigator).key_count(in.text(0)));
}

void set_door(Handle& self, In in, Out /*out*/) {
    const DoorState state{in.flag(1), in.flag(2), in.flag(3), in.flag(4)};
    must(held(self.navigator).set_door(in.point(0), state));
}

void set_blocked(Handle& self, In in, Out /*out*/) {
    must(held(self.navigator).set_blocked(in.point(0), in.flag(1)));
}

void can_step(Handle& self, In in, Out out) {
    out.flag(must(held(self.navigator).can_step(in.point(0), in.point(1), travel_from(in, 2))));
}

void take_step(Handle& self, In in, Out out) {
    out.flag(must(held(self.navigator).step(in.point(0), in.point(1), travel_from(in, 2))));
}

void find_path(Handle& self, In in, Out out) {
    self.last_tiles =
        must(held(self.navigator).find_path(in.point(0), in.point(1), travel_from(in, 2)));
    out.points(self.last_tiles.tiles);
}

/// (travel, goal...)
void distance_field(Handle& self, In in, Out out) {
    std::vector<Point> goals;
    for (int i = 4; i < in.size(); ++i) goals.push_back(in.point(i));
    self.last_tiles = must(held(self.navigator).distance_field(goals, travel_from(in, 0)));
    out.integer(std::ssize(self.last_tiles.tiles));
}

void last_tiles(Handle& self, In /*in*/, Out out) { out.points(self.last_tiles.tiles); }
void last_costs(Handle& self, In /*in*/, Out out) { out.integers(self.last_tiles.costs); }

void distance(Handle& self, In in, Out out) {
    out.integer(held(self.navigator).distance(in.point(0)).value_or(-1));
}

void next_step(Handle& self, In in, Out out) {
    out.point(held(self.navigator).next_step(in.point(0)).value_or(in.point(0)));
}

void field_of_view(Handle& self, In in, Out out) {
    out.points(must(held(self.navigator).field_of_view(in.point(0), in.small_integer(1))));
}

void is_visible(Handle& self, In in, Out out) {
    out.flag(held(self.navigator).is_visible(in.point(0)));
}

void line_of_sight(Handle& self, In in, Out out) {
    out.flag(must(held(self.navigator).line_of_sight(in.point(0), in.point(1))));
}

/// The fields of `TileInfo` in order, with the markers last.
void describe_tile(Handle& self, In in, Out out) {
    const TileInfo info = must(held(self.navigator).at(in.point(0)));
    const DoorState door = info.door_state;
    std::vector<std::int32_t> fields{
        static_cast<int>(info.tile),
        info.room,
        info.terrain,
        info.door.value_or(-1),
        door.open | door.hidden << 1 | door.locked << 2 | door.latched << 3,
        info.prop.value_or(-1),
        info.blocked,
        info.blocks_sight};
    fields.insert(fields.end(), info.markers.begin(), info.markers.end());
    out.integers(fields);
}

}  // namespace

std::vector<Method> navigator_methods() {
    return {method<new_navigator>("navigator"),
            method<add_key>("add_key"),
            method<key_count>("key_count"),
            method<set_door>("set_door"),
            method<set_blocked>("set_blocked"),
            method<can_step>("can_step"),
            method<take_step>("step"),
            method<find_path>("find_path"),
            method<distance_field>("distance_field"),
            method<last_tiles>("last_tiles"),
            method<last_costs>("last_costs"),
            method<distance>("distance"),
            method<next_step>("next_step"),
            method<field_of_view>("field_of_view"),
            method<is_visible>("is_visible"),
            method<line_of_sight>("line_of_sight"),
            method<describe_tile>("at")};
}

}  // namespace undercroft::godot
