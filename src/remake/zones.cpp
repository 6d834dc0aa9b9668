// A reroll keeps the puzzle by keeping its zones: each stays in one piece, holds the same keys, and
// meets the same others through the same doors. Then no lock can be bypassed, and none is lost.

#include "algorithms/components.hpp"
#include "algorithms/disjoint_sets.hpp"
#include "core/lists.hpp"
#include "remake/planes.hpp"
#include "remake/survey.hpp"

namespace undercroft::detail::remake {
namespace {

/// In steps: how far from the old floor a new room's middle may be.
constexpr int reach_of_floor = 4;

class ZoneFinder {
public:
    ZoneFinder(Work& work, const Style& style, Survey& survey)
        : work_(work), style_(style), survey_(survey), map_(*survey.old), tiles_(map_.tiles()) {}

    Task<> run() {
        survey_.barriers = co_await clear_plane(work_, map_.width, map_.height);
        co_await each_set(work_, survey_.passable, cost::tile, [this](Point tile) {
            if (tiles_[tile] == Tile::obstacle) survey_.barriers.set(tile);
        });
        co_await work_.each_of(map_.doors, cost::entry, [this](const Door& door) {
            if (is_barrier(door)) survey_.barriers.set(door.position);
        });
        co_await label();
        co_await drop_secrets();
        co_await label();
        co_await share_out_rock();
        co_await work_.each_of(survey_.stubs, cost::lookup, [this](Stub& stub) {
            stub.zone = survey_.zone_at(stub.end.mouth + stub.end.out);
        });
        co_await list_doors();
        if (!style_.digs_shortcuts && style_.ground == Ground::built) co_await list_loops();
    }

private:
    Task<> label() {
        open_ = co_await clear_plane(work_, map_.width, map_.height);
        co_await assign(work_, open_, [this](int y, int word) {
            return survey_.passable.row(y)[word] & ~survey_.barriers.row(y)[word];
        });
        labels_ = co_await label_components(work_, open_);
        std::deque<Survey::Zone>& zones = survey_.zones;
        zones.clear();
        co_await each_set(work_, open_, cost::lookup, [&](Point tile) {
            const int zone = labels_.label_at(tile);
            if (zone == std::ssize(zones)) zones.push_back({tile});
            if (!survey_.part.test(tile)) zones[zone].is_inner = false;
        });
        co_await work_.each_of(map_.rooms, cost::lookup, [&](const Room& room) {
            if (open_.test(room.center)) ++zones[labels_.label_at(room.center)].rooms;
        });
    }

    /// Whether a secret door beside this tile is worth making again, and must be.
    [[nodiscard]] bool is_designed(Point tile) const {
        const int room = survey_.rooms.at(tile);
        return room != no_room && (map_.rooms[room].drawing || !map_.rooms[room].node.empty());
    }
    [[nodiscard]] bool is_pocket(Point tile) const {
        const Survey::Zone& zone = survey_.zones[labels_.label_at(tile)];
        return zone.is_inner && zone.rooms == 0;
    }

    /// A secret door that the doors pass can replace, or that hides no room, parts no zones.
    Task<> drop_secrets() {
        co_await work_.each_of(map_.doors, cost::trial, [this](const Door& door) {
            const Point at = door.position;
            if (!door.key.empty() || door.one_way || !survey_.part.test(at)) return;
            if (const std::optional<Point> step = way_through(map_, door);
                step && survey_.rooms.at(at) == no_room) {
                const bool is_wanted =
                    !style_.hides_doors || is_designed(at - *step) || is_designed(at + *step);
                if (is_wanted && !is_pocket(at - *step) && !is_pocket(at + *step)) return;
            }
            survey_.barriers.reset(at);
        });
    }

    /// A flood from the zones through all else. Whatever the old map left cut off joins the
    /// nearest zone.
    Task<> share_out_rock() {
        const Components wholes = co_await label_components(work_, survey_.passable);
        const int main = wholes.label_at(*map_.entrance);
        survey_.is_split = wholes.count > 1;
        survey_.zone_cells = co_await filled<int>(work_, map_.cells.size(), nothing);
        survey_.near_floor = co_await clear_plane(work_, map_.width, map_.height);
        const GridView<int> zones{survey_.zone_cells.data(), map_.width, map_.height};
        // Built ground is joined only at its stubs, so what merely lies near gets no share.
        const bool all_spread =
            survey_.ground != Ground::built || survey_.is_split || survey_.floor == 0;
        Buffer<int> queue(map_.cells.size());
        int tail = 0;
        co_await each_set(work_, open_, 2 * cost::lookup, [&](Point tile) {
            if (wholes.label_at(tile) != main) return;
            zones[tile] = labels_.label_at(tile);
            if (all_spread || survey_.part.test(tile)) queue[tail++] = zones.index_of(tile);
        });
        int head = 0;
        int steps = 0;
        int next_ring = tail;
        co_await work_.repeat_while(
            [&] { return head < tail; }, cost::neighbours,
            [&] {
                if (head == next_ring) {
                    ++steps;
                    next_ring = tail;
                }
                const Point tile = zones.point_of(queue[head++]);
                if (steps <= reach_of_floor) survey_.near_floor.set(tile);
                for (const Point step : directions) {
                    if (!zones.bounds().contains(tile + step) || zones[tile + step] != nothing)
                        continue;
                    zones[tile + step] = zones[tile];
                    queue[tail++] = zones.index_of(tile + step);
                }
            });
        if (!survey_.is_split) co_return;
        co_await each_set(work_, open_, 2 * cost::lookup, [&](Point tile) {
            if (wholes.label_at(tile) == main) return;
            Survey::Zone& stray = survey_.zones[labels_.label_at(tile)];
            zones[tile] = zones[stray.sample];
            stray.is_inner = false;
            if (zones[tile] != nothing) survey_.zones[zones[tile]].is_inner = false;
            survey_.near_floor.set(tile);
        });
    }

    Task<> list_doors() {
        co_await work_.each_of(map_.doors, cost::trial, [this](const Door& door) {
            const Point at = door.position;
            if (!survey_.part.test(at) || !survey_.barriers.test(at)) return;
            if (analysis::earlier_tile_of(map_, door) != nullptr) return;
            Point onward = *way_through(map_, door);
            if (door.one_way) {
                onward = step_of(*door.one_way);
            } else if (survey_.rooms.at(at + onward) == no_room) {
                onward = onward * -1;
            }
            survey_.ways.push_back(
                {door, at, {survey_.zone_at(at - onward), survey_.zone_at(at + onward)}});
        });
    }

    /// One for each loop of rooms and corridors that lies wholly in the part.
    Task<> list_loops() {
        BitPlane corridors = co_await clear_plane(work_, map_.width, map_.height);
        co_await each_set(work_, open_, cost::entry, [&](Point tile) {
            if (survey_.part.test(tile) && survey_.is_corridor(tile)) corridors.set(tile);
        });
        const Components runs = co_await label_components(work_, corridors);
        DisjointSets joined(runs.count + static_cast<int>(map_.rooms.size()));
        co_await joined.reset(work_);
        co_await each_set(work_, corridors, cost::trial, [&](Point tile) {
            for (const Point step : directions) {
                const int room = survey_.rooms.at(tile + step);
                const Point before = tile - Point{std::abs(step.y), std::abs(step.x)};
                if (room == no_room || !survey_.is_removed[room] || corridors.test(before))
                    continue;
                const int zone = survey_.zone_at(tile);
                if (!joined.unite(runs.label_at(tile), runs.count + room))
                    survey_.ways.push_back({std::nullopt, tile, {zone, zone}});
            }
        });
    }

    Work& work_;
    const Style& style_;
    Survey& survey_;
    const Map& map_;
    ConstTiles tiles_;
    BitPlane open_;  // Passable, and no barrier.
    Components labels_;
};

}  // namespace

Task<> find_zones(Work& work, const Style& style, Survey& survey) {
    ZoneFinder finder(work, style, survey);
    co_await finder.run();
}

Task<BitPlane> largest_share(Work& work, const Survey& survey) {
    Buffer<int> sizes = co_await filled<int>(work, survey.zones.size(), 0);
    int largest = 0;
    co_await each_set(work, survey.part, cost::entry, [&](Point tile) {
        const int zone = survey.zone_at(tile);
        if (zone != nothing && survey.passable.test(tile) && ++sizes[zone] > sizes[largest])
            largest = zone;
    });
    BitPlane share = co_await copy_plane(work, survey.part);
    co_await each_set(work, survey.part, cost::entry, [&](Point tile) {
        if (survey.zone_at(tile) != largest || survey.barriers.test(tile)) share.reset(tile);
    });
    co_return share;
}

}  // namespace undercroft::detail::remake
