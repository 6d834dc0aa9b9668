// Every passable tile belongs to a place: a room, a stretch of corridor, a door that is more than
// plain, or a body of terrain that a key crosses. Places that touch are joined. Empty dead ends are
// dropped, and a chain of places that only leads from one to the next becomes a single edge.

#include "io/formats/graph/level_graph.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "io/formats/titles.hpp"
#include "undercroft/toolbox.hpp"

namespace undercroft::io::writing {
namespace {

constexpr int no_place = -1;

struct Place {
    std::vector<std::string> lines{};
    std::set<int> beside{};
    bool is_room = false;
    bool has_stair = false;
    bool has_key = false;
    const Door* door = nullptr;
    bool is_crossing = false;
    int entered_from = no_place;  // Of a one-way door.

    [[nodiscard]] bool is_only_a_way() const { return !is_room && !has_stair && !has_key; }
};

class PlaceFinder {
public:
    explicit PlaceFinder(const Dungeon& map) : map_(map), place_of_(map.tiles().size(), no_place) {}

    std::vector<Place> find() && {
        add_rooms();
        add_doors();
        const std::vector<std::int32_t> terrain = map_.terrain_grid();
        for (std::size_t kind = 0; kind < map_.terrains().size(); ++kind) {
            const Terrain& crossed = map_.terrains()[kind];
            if (crossed.needs.empty()) continue;
            add_bodies({.lines = {crossed.name + ", needs " + crossed.needs}, .is_crossing = true},
                       [&](std::size_t i) { return terrain[i] == static_cast<int>(kind); });
        }
        add_bodies({}, [this](std::size_t i) {
            return is_walkable(map_.tiles()[i]) && place_of_[i] == no_place;
        });
        add_contents();
        join();
        return std::move(places_);
    }

private:
    int& at(Point p) { return place_of_[p.y * map_.width() + p.x]; }

    void add_rooms() {
        for (const Room& room : map_.rooms()) {
            Place& place = places_.emplace_back();
            place.is_room = true;
            place.lines = {std::to_string(places_.size()) +
                           (name_of(room).empty() ? "" : " " + name_of(room))};
            if (room.role != "normal" && room.role != name_of(room))
                place.lines.push_back(room.role);
        }
        const std::vector<std::int32_t> rooms = map_.room_grid();
        for (std::size_t i = 0; i < rooms.size(); ++i) {
            if (is_walkable(map_.tiles()[i])) place_of_[i] = rooms[i];
        }
    }

    void add_doors() {
        std::map<int, int> place_of_group;
        for (const Door& door : map_.doors()) {
            if (!door.secret && door.key.empty() && !door.one_way) continue;
            const auto next = static_cast<int>(places_.size());
            at(door.position) =
                door.group ? place_of_group.try_emplace(*door.group, next).first->second : next;
            if (at(door.position) != next) continue;
            Place& place = places_.emplace_back();
            place.door = &door;
            if (!door.key.empty()) place.lines.push_back(door.key + " lock");
            if (door.secret) place.lines.emplace_back("secret");
            if (door.one_way) place.lines.emplace_back(door.latch ? "barred" : "one way");
        }
    }

    /// A place like this one for each connected body of the tiles that pass the test.
    template <class Test>
    void add_bodies(const Place& like, Test test) {
        std::vector<Tile> tiles(place_of_.size());
        for (std::size_t i = 0; i < tiles.size(); ++i)
            tiles[i] = test(i) ? Tile::floor : Tile::wall;
        const ComponentLabels bodies = *component_labels({tiles, map_.width(), map_.height()});
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            if (bodies.labels[i] != no_component)
                place_of_[i] = static_cast<int>(places_.size()) + bodies.labels[i];
        }
        places_.insert(places_.end(), bodies.count, like);
    }

    void add_contents() {
        for (const auto& [stair, name] : {std::pair{map_.entrance(), "entrance"},
                                          {map_.exit(), map_.is_last_floor() ? "goal" : "exit"}}) {
            if (!stair) continue;
            Place& place = places_[at(*stair)];
            place.has_stair = true;
            if (std::count(place.lines.begin(), place.lines.end(), name) == 0)
                place.lines.emplace_back(name);
        }
        for (const Marker& marker : map_.markers()) {
            if (marker.kind != key_kind) continue;
            places_[at(marker.position)].has_key = true;
            places_[at(marker.position)].lines.push_back(marker.tag.empty() ? "key"
                                                                            : marker.tag + " key");
        }
    }

    void join() {
        const Rect bounds{0, 0, map_.width(), map_.height()};
        const auto place_at = [&](Point p) { return bounds.contains(p) ? at(p) : no_place; };
        for (int y = 0; y < bounds.h; ++y) {
            for (int x = 0; x < bounds.w; ++x) {
                const int here = at({x, y});
                for (const int next : {place_at({x + 1, y}), place_at({x, y + 1})}) {
                    if (here == no_place || next == no_place || here == next) continue;
                    places_[here].beside.insert(next);
                    places_[next].beside.insert(here);
                }
            }
        }
        for (Place& place : places_) {
            if (place.door == nullptr || !place.door->one_way) continue;
            place.entered_from = place_at(place.door->position - step_of(*place.door->one_way));
        }
    }

    const Dungeon& map_;
    std::vector<int> place_of_;
    std::vector<Place> places_;
};

/// A lock is worth showing even if it leads nowhere.
void drop_dead_ends(std::vector<Place>& places) {
    for (int first = 0; first < std::ssize(places); ++first) {
        for (int end = first; places[end].is_only_a_way() && places[end].lines.empty() &&
                              places[end].beside.size() == 1;) {
            const int next = *places[end].beside.begin();
            places[end].beside.clear();
            places[next].beside.erase(std::exchange(end, next));
        }
    }
}

bool is_node(const Place& place) {
    return !place.is_only_a_way() ||
           (place.beside.size() != 2 && !(place.beside.empty() && place.lines.empty()));
}

/// Follows the chain that leaves `from` by `first`. Its ends are still numbered as places.
LevelGraph::Edge follow(const std::vector<Place>& places, int from, int first) {
    LevelGraph::Edge edge{from, first};
    int previous = from;
    while (!is_node(places[edge.to])) {
        const Place& way = places[edge.to];
        edge.lines.insert(edge.lines.end(), way.lines.begin(), way.lines.end());
        edge.secret = edge.secret || (way.door != nullptr && way.door->secret);
        edge.locked =
            edge.locked || way.is_crossing || (way.door != nullptr && !way.door->key.empty());
        if (way.door != nullptr && way.door->one_way)
            (way.entered_from == previous ? edge.forward_only : edge.backward_only) = true;
        const int next =
            *way.beside.begin() == previous ? *way.beside.rbegin() : *way.beside.begin();
        previous = std::exchange(edge.to, next);
    }
    // The same chain is met again from its other end, and only one of the two is kept.
    if (std::pair(edge.to, previous) < std::pair(from, first)) edge.to = no_place;
    return edge;
}

}  // namespace

LevelGraph graph_of(const Dungeon& map) {
    std::vector<Place> places = PlaceFinder(map).find();
    drop_dead_ends(places);

    LevelGraph graph;
    std::vector<int> node_of(places.size(), no_place);
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Place& place = places[i];
        if (!is_node(place)) continue;
        node_of[i] = static_cast<int>(graph.nodes.size());
        const std::string id =
            (place.is_room ? "room" : "place") + std::to_string(graph.nodes.size() + 1);
        graph.nodes.push_back({id, place.lines, place.is_room, place.has_stair});
    }
    for (int from = 0; from < std::ssize(places); ++from) {
        if (node_of[from] == no_place) continue;
        for (const int first : places[from].beside) {
            LevelGraph::Edge edge = follow(places, from, first);
            if (edge.to == no_place) continue;
            edge.from = node_of[edge.from];
            edge.to = node_of[edge.to];
            graph.edges.push_back(std::move(edge));
        }
    }
    return graph;
}

}  // namespace undercroft::io::writing
