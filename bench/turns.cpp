// A game's queries, by us and by libtcod, on one map with its doors open. Short paths and fields of
// view are taken in turn along the way from the entrance to the exit.

#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <algorithm>
#include <memory>

#include "measures.hpp"

namespace undercroft::bench {
namespace {

constexpr int sight_radius = 10;
constexpr std::size_t short_steps = 3;

Navigator with_open_doors(const Dungeon& map) {
    Navigator play(map);
    for (const Door& door : map.doors())
        static_cast<void>(play.set_door(door.position, {.open = true}));
    return play;
}

/// `ask` is given the two ends of a path; other queries start from the first.
template <class Ask>
void time_queries(benchmark::State& state, Navigator& play, Query query, Ask ask) {
    const TileCosts path = *play.find_path(*play.dungeon().entrance(), *play.dungeon().exit());
    const std::vector<Point> way(path.tiles.begin(), path.tiles.end());
    const bool is_whole = query == Query::long_path || query == Query::field;
    const std::size_t steps = is_whole ? way.size() - 1 : short_steps;
    ask(way.front(), way[steps]);  // The first call allocates.
    for (std::size_t at = 0; state.KeepRunning(); at = at + steps + 1 < way.size() ? at + 1 : 0)
        benchmark::DoNotOptimize(ask(way[at], way[at + steps]));
}

}  // namespace

void time_our_query(benchmark::State& state, const Recipe& recipe, Query query) {
    Navigator play = with_open_doors(*generate(recipe, 1));
    time_queries(state, play, query, [&](Point from, Point to) {
        if (query == Query::field) return play.distance_field({&from, 1})->tiles.size();
        if (query == Query::view) return play.field_of_view(from, sight_radius)->size();
        return play.find_path(from, to)->tiles.size();
    });
}

void time_libtcod_query(benchmark::State& state, const Recipe& recipe, Query query) {
    Navigator play = with_open_doors(*generate(recipe, 1));
    const std::unique_ptr<TCOD_Map, decltype(&TCOD_map_delete)> map(
        TCOD_map_new(recipe.width, recipe.height), TCOD_map_delete);
    for (int i = 0; const Tile tile : play.dungeon().tiles()) {
        TCOD_map_set_properties(map.get(), i % recipe.width, i / recipe.width, !is_solid(tile),
                                is_walkable(tile));
        ++i;
    }
    TCOD_Path* path = TCOD_path_new_using_map(map.get(), 0);
    TCOD_Dijkstra* field = TCOD_dijkstra_new(map.get(), 0);
    time_queries(state, play, query, [&](Point from, Point to) -> int {
        if (query == Query::view) {
            return TCOD_map_compute_fov(map.get(), from.x, from.y, sight_radius, true,
                                        FOV_SYMMETRIC_SHADOWCAST);
        }
        if (query != Query::field) return TCOD_path_compute(path, from.x, from.y, to.x, to.y);
        TCOD_dijkstra_compute(field, from.x, from.y);
        return 0;
    });
    TCOD_dijkstra_delete(field);
    TCOD_path_delete(path);
}

}  // namespace undercroft::bench
