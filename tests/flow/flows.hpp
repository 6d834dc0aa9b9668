#pragma once

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "pipeline/diagnostics.hpp"
#include "support/flow_oracle.hpp"
#include "undercroft/check.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/room_graph.hpp"

namespace undercroft::test {

/// Rooms "0", "1" and so on, and plain links.
inline Flow flow_of(int rooms, const std::vector<std::pair<int, int>>& links) {
    Flow flow;
    for (int room = 0; room < rooms; ++room) flow.rooms.push_back({.id = std::to_string(room)});
    for (const auto& link : links)
        flow.links.push_back({std::to_string(link.first), std::to_string(link.second)});
    return flow;
}

inline Flow grid_flow(int side) {
    std::vector<std::pair<int, int>> links;
    for (int room = 0; room < side * side; ++room) {
        if (room % side > 0) links.emplace_back(room - 1, room);
        if (room >= side) links.emplace_back(room - side, room);
    }
    return flow_of(side * side, links);
}

/// `layout` has the layout's keys but its kind, without the braces.
inline Recipe flow_recipe(const std::string& layout) {
    const auto file = io::read_recipe(R"({"layout": {"kind": "flow", )" + layout + "}}");
    EXPECT_TRUE(file) << file.error().message;
    return file ? file->recipe : Recipe{};
}

/// It throws if there is no map, and fails the test if any attempt broke a promise.
inline Dungeon built(const Recipe& recipe, Seed seed) {
    Result<Job> job = Job::begin(recipe, seed);
    if (!job) throw std::runtime_error(job.error().message);
    job->step(Job::unlimited);
    EXPECT_EQ(detail::Diagnostics::of(*job).last_defect, "") << "seed " << seed;
    const std::optional<Dungeon> map = job->take();
    if (!map) throw std::runtime_error(job->error()->message);
    return *map;
}

/// Null if the map lacks it.
inline const Room* room_of(const Dungeon& map, const std::string& node) {
    const auto found = std::ranges::find(map.rooms(), node, &Room::node);
    return found == map.rooms().end() ? nullptr : &*found;
}

inline std::string node_at(const Dungeon& map, std::optional<Point> tile) {
    const int room = RoomGraph(map).room_at(tile.value_or(Point{}));
    return room == no_room ? "no room" : map.rooms()[room].node;
}

}  // namespace undercroft::test
