// The part starts as what was asked for, and then gives up whatever would look broken if it were
// cut: rooms, pools, props, and corridors as far as a clean cross-section.

#include "algorithms/components.hpp"
#include "algorithms/doorways.hpp"
#include "core/lists.hpp"
#include "remake/planes.hpp"
#include "remake/survey.hpp"
#include "text/errors.hpp"

namespace undercroft::detail::remake {
namespace {

/// In tiles: the rock around a chosen room that the new one may take.
constexpr int room_margin = 3;
constexpr int widest_passage = 3;
/// A corridor of more tiles is a cave or a maze, and belongs to no room.
constexpr int longest_corridor = 400;
/// A corridor of no more tiles, between two that stay, could hardly run another way.
constexpr int scrap = 24;

class PartFinder {
public:
    PartFinder(Work& work, const Selection& asked, const BitPlane* within, Survey& survey)
        : work_(work),
          within_(within),
          asked_(asked),
          survey_(survey),
          map_(*survey.old),
          tiles_(map_.tiles()),
          part_(survey.part) {}

    Task<> run() {
        part_ = co_await clear_plane(work_, map_.width, map_.height);
        survey_.is_removed = co_await filled<bool>(work_, map_.rooms.size(), false);
        if (asked_.rooms.empty()) {
            co_await select_area();
        } else {
            co_await select_rooms();
        }
        if (within_ != nullptr) co_await confine();
        co_await keep_puzzle_rooms();
        co_await keep_rooms();
        co_await classify();
        co_await keep_landmarks();
        if (survey_.ground == Ground::built) {
            co_await keep_scraps();
            co_await keep_to_clean_lines();
        } else {
            co_await keep_cut_terrain();
        }
        co_await measure();
    }

private:
    [[nodiscard]] bool in_removed_room(Point tile) const {
        const int room = survey_.rooms.at(tile);
        return room != no_room && survey_.is_removed[room];
    }
    [[nodiscard]] bool is_passable(Point tile) const {
        return tiles_.bounds().contains(tile) && survey_.passable.test(tile);
    }
    /// A room that goes, goes whole.
    void keep(Rect area) {
        for_tiles(overlap(area, tiles_.bounds()), [this](Point tile) {
            if (!in_removed_room(tile)) part_.reset(tile);
        });
        work_.charge(cost::entry * area.w * area.h);
    }

    /// Also turns it inside out for `keep`.
    [[nodiscard]] auto clip_to_interior() {
        return assign(work_, part_, [this](int y, int word) -> Word {
            if (y == 0 || y == map_.height - 1) return 0;
            const Word chosen = part_.row(y)[word];
            return (asked_.keep ? ~chosen : chosen) & column_mask(word, 1, map_.width - 1);
        });
    }

    Task<> select_area() {
        co_await mark_area(work_, part_, asked_.area);
        co_await clip_to_interior();
        co_await work_.fill(survey_.is_removed.span(), true);
        co_await work_.each_tile(tiles_.bounds(), cost::tile, [this](Point tile) {
            const int room = survey_.rooms.at(tile);
            if (room != no_room && !part_.test(tile)) survey_.is_removed[room] = false;
        });
    }

    Task<> select_rooms() {
        Buffer<bool>& chosen = survey_.is_removed;
        for (const int room : asked_.rooms) {
            chosen[room] = true;
            const Rect around = inflated(map_.rooms[room].bounds, room_margin);
            if (!asked_.keep) co_await mark_area(work_, part_, overlap(around, tiles_.bounds()));
            co_await work_.spend(cost::entry);
        }
        co_await select_corridors_among(chosen);
        co_await clip_to_interior();
        co_await work_.each_of(chosen, cost::tile, [this](bool& is) { is = is != asked_.keep; });
    }

    /// Adds the corridors that lead to no other room.
    Task<> select_corridors_among(const Buffer<bool>& chosen) {
        BitPlane corridors = co_await corridor_plane(false);
        const Components runs = co_await label_components(work_, corridors);
        Buffer<int> sizes = co_await filled<int>(work_, runs.count, 0);
        Buffer<int> ends = co_await filled<int>(work_, runs.count, 0);
        co_await each_set(work_, corridors, cost::trial, [&](Point tile) {
            const int run = runs.label_at(tile);
            ++sizes[run];
            for (const Point step : directions) {
                const int room = survey_.rooms.at(tile + step);
                if (room != no_room && chosen[room]) ++ends[run];
                if (room != no_room && !chosen[room]) sizes[run] = longest_corridor + 1;
            }
        });
        co_await each_set(work_, corridors, cost::trial, [&](Point tile) {
            const int run = runs.label_at(tile);
            if (ends[run] == 0 || sizes[run] > longest_corridor) return;
            for_tiles(overlap(square_about(tile, asked_.keep ? 0 : room_margin), tiles_.bounds()),
                      [this](Point near) { part_.set(near); });
        });
    }

    Task<BitPlane> corridor_plane(bool only_in_part) {
        BitPlane plane = co_await copy_plane(work_, survey_.passable);
        co_await each_set(work_, survey_.passable, cost::entry, [&](Point tile) {
            if (survey_.rooms.at(tile) != no_room || (only_in_part && !part_.test(tile)))
                plane.reset(tile);
        });
        co_return plane;
    }

    Task<> confine() {
        co_await work_.each(map_.rooms.size(), cost::entry, [this](std::size_t room) {
            if (!within_->test(map_.rooms[room].center)) survey_.is_removed[room] = false;
        });
        const auto beyond = [this](int y, int word) {
            return part_.row(y)[word] & ~within_->row(y)[word];
        };
        co_await each_selected(work_, part_, beyond, cost::entry,
                               [this](Point tile) { keep(square_about(tile, 0)); });
    }

    /// A lock within a room cannot be moved to a doorway.
    Task<> keep_puzzle_rooms() {
        const auto keep_room_at = [this](Point tile) {
            if (in_removed_room(tile)) survey_.is_removed[survey_.rooms.at(tile)] = false;
        };
        co_await work_.each_of(map_.doors, cost::trial, [&](const Door& door) {
            if (door.key.empty() && !door.one_way) return;
            keep_room_at(door.position);
            const std::optional<Point> through = way_through(map_, door);
            for (const Point step : directions) {
                const int room = survey_.rooms.at(door.position + step);
                if (!through || room == survey_.rooms.at(door.position - step))
                    keep_room_at(door.position + step);
            }
        });
        co_await each_set(work_, survey_.passable, cost::tile, [&](Point tile) {
            if (tiles_[tile] == Tile::obstacle) keep_room_at(tile);
        });
    }

    /// With their walls and doorways.
    Task<> keep_rooms() {
        BitPlane kept = co_await clear_plane(work_, map_.width, map_.height);
        co_await work_.each_tile(tiles_.bounds(), cost::tile, [&](Point tile) {
            if (survey_.rooms.at(tile) != no_room && !in_removed_room(tile)) kept.set(tile);
        });
        const auto walls = [&](int y, int word) {
            return around(kept, y, word) & part_.row(y)[word];
        };
        co_await each_selected(work_, part_, walls, cost::entry,
                               [this](Point tile) { keep(square_about(tile, 0)); });
    }

    Task<> classify() {
        int cells = 0;
        int open_cells = 0;
        int off_lattice = 0;
        int loose = 0;  // Floor outside the rooms.
        int wide = 0;   // That of it which is too broad for a corridor.
        co_await each_set(work_, part_, cost::trial, [&](Point tile) {
            const bool is_cell = tile.x % 2 == 1 && tile.y % 2 == 1;
            cells += is_cell ? 1 : 0;
            if (!survey_.passable.test(tile)) return;
            open_cells += is_cell ? 1 : 0;
            off_lattice += tile.x % 2 == 0 && tile.y % 2 == 0 ? 1 : 0;
            if (!survey_.is_corridor(tile)) return;
            ++loose;
            const Rect square{tile.x - 1, tile.y - 1, widest_passage + 1, widest_passage + 1};
            wide += every_tile(square, [this](Point p) { return survey_.is_corridor(p); }) ? 1 : 0;
        });
        if (off_lattice == 0 && 4 * open_cells > 3 * cells) {
            survey_.ground = Ground::lattice;
        } else if (map_.rooms.empty() || 16 * wide > loose) {
            survey_.ground = Ground::open;
        }
    }

    /// Crossings, stairs outside rooms, the doors that cannot be made again, and cut props. Where
    /// new floor may meet old floor anywhere, these and all doors that stay keep their walls too.
    Task<> keep_landmarks() {
        const int walls = survey_.ground == Ground::built ? 0 : 1;
        co_await each_set(work_, survey_.passable, cost::tile, [&](Point tile) {
            if (tiles_[tile] == Tile::obstacle) keep(square_about(tile, walls));
        });
        for (const Point end : {*map_.entrance, *map_.exit}) {
            if (!in_removed_room(end)) keep(square_about(end, walls));
        }
        co_await work_.each_of(map_.props, cost::trial, [this](const Prop& prop) {
            if (!is_all(part_, prop.bounds, true)) keep(prop.bounds);
        });
        // A door that another's walls take in needs its own, so go round until none is added.
        BitPlane done = co_await clear_plane(work_, map_.width, map_.height);
        for (bool added = true; std::exchange(added, false);) {
            co_await work_.each_of(map_.doors, cost::trial, [&](const Door& door) {
                const bool is_odd = is_barrier(door) && !way_through(map_, door);
                if (done.test(door.position) || (part_.test(door.position) && !is_odd)) return;
                if (in_removed_room(door.position)) return;
                done.set(door.position);
                keep(square_about(door.position, walls));
                added = walls > 0;
            });
        }
    }

    /// A pool or a river that the edge cuts stays whole, with its shore.
    Task<> keep_cut_terrain() {
        if (map_.terrains.empty()) co_return;
        BitPlane covered = co_await clear_plane(work_, map_.width, map_.height);
        co_await work_.scan_tiles(tiles_.bounds(), [&](Point tile) {
            if (map_.terrain_grid()[tile] != no_terrain) covered.set(tile);
        });
        const Components bodies = co_await label_components(work_, covered);
        Buffer<bool> is_cut = co_await filled<bool>(work_, bodies.count, false);
        co_await each_set(work_, covered, cost::lookup, [&](Point tile) {
            if (!part_.test(tile)) is_cut[bodies.label_at(tile)] = true;
        });
        co_await each_set(work_, covered, cost::lookup, [&](Point tile) {
            if (is_cut[bodies.label_at(tile)]) keep(square_about(tile, 1));
        });
        co_await keep_landmarks();
    }

    /// Corridors that only pass through stay if they are short or have a barrier.
    Task<> keep_scraps() {
        const BitPlane corridors = co_await corridor_plane(true);
        const Components runs = co_await label_components(work_, corridors);
        Buffer<int> sizes = co_await filled<int>(work_, runs.count, 0);
        Buffer<bool> leads_to_room = co_await filled<bool>(work_, runs.count, false);
        co_await each_set(work_, corridors, cost::trial, [&](Point tile) {
            const int run = runs.label_at(tile);
            ++sizes[run];
            for (const Point step : directions)
                leads_to_room[run] = leads_to_room[run] || in_removed_room(tile + step);
        });
        co_await work_.each_of(map_.doors, cost::lookup, [&](const Door& door) {
            if (is_barrier(door) && corridors.test(door.position))
                sizes[runs.label_at(door.position)] = 0;
        });
        co_await each_set(work_, corridors, cost::lookup, [&](Point tile) {
            const int run = runs.label_at(tile);
            if (!leads_to_room[run] && sizes[run] <= scrap) part_.reset(tile);
        });
    }

    /// The passage's cross-section through a tile, if it is narrow and runs straight on.
    [[nodiscard]] std::optional<Port> clean_line(Point tile, Point out) const {
        Port line{.mouth = tile, .out = out, .width = 0};
        const Point along = line.along();
        Point first = tile;
        while (is_passable(first - along) && manhattan(first, tile) < widest_passage)
            first = first - along;
        for (Point at = first; is_passable(at); at = at + along) {
            // The first line of a wide corridor would be left as two niches.
            const bool is_ledge =
                at != first && !(is_passable(at - out) && is_passable(first - out));
            const Door* ahead = analysis::door_at(map_, at + out);
            if (++line.width > widest_passage || !survey_.is_corridor(at) ||
                !is_passable(at + out) || is_ledge || (ahead != nullptr && is_barrier(*ahead))) {
                return std::nullopt;
            }
        }
        line.mouth = first + along * ((line.width - 1) / 2);
        return line;
    }

    /// Whether something that stays is too near for a passage to leave the line.
    [[nodiscard]] bool is_crowded(const Port& line) const {
        const auto stays = [this](Point tile) {
            return tiles_.bounds().contains(tile) && !part_.test(tile) && !is_solid(tiles_[tile]);
        };
        return std::ranges::any_of(flanks_of(line, 1), stays);
    }

    [[nodiscard]] bool goes(Point tile) const { return is_passable(tile) && part_.test(tile); }

    Task<> keep_to_clean_lines() {
        const auto at_the_edge = [this](int y, int word) {
            return survey_.passable.row(y)[word] & ~part_.row(y)[word] & beside(part_, y, word);
        };
        std::deque<Point> edge;
        bool has_grown = true;
        const auto look_at_next = [&] {
            const Point tile = edge.front();
            edge.pop_front();
            for (const Point out : directions) {
                const Point next = tile + out;
                if (!goes(next) || !survey_.is_corridor(next)) continue;
                const std::optional<Port> line = clean_line(tile, out);
                if (line && !is_crowded(*line)) continue;
                part_.reset(next);
                edge.push_back(next);
                has_grown = true;
            }
        };
        // What one round keeps may crowd a line that it had passed.
        while (std::exchange(has_grown, false)) {
            co_await each_selected(work_, part_, at_the_edge, cost::entry,
                                   [&edge](Point tile) { edge.push_back(tile); });
            co_await work_.repeat_while([&edge] { return !edge.empty(); }, 4 * cost::trial,
                                        look_at_next);
        }
        co_await each_selected(work_, part_, at_the_edge, 4 * cost::trial,
                               [this](Point tile) { note_ends_at(tile); });
    }

    void note_ends_at(Point tile) {
        if (!survey_.is_corridor(tile)) return;
        int ways_on = 0;
        bool is_loose = false;
        for (const Point out : directions) {
            if (!goes(tile + out)) {
                ways_on += is_passable(tile + out) ? 1 : 0;
                continue;
            }
            const std::optional<Port> line = clean_line(tile, out);
            const auto is_end = [&](Point at) { return !part_.test(at) && part_.test(at + out); };
            if (!line || !every_tile(line->across(line->mouth), is_end)) {
                is_loose = true;
            } else if (line->mouth == tile) {
                survey_.stubs.push_back({*line, nothing});
            }
        }
        if (is_loose && ways_on < 2) survey_.loose_ends.push_back(tile);
    }

    Task<> measure() {
        building::Extent extent;
        co_await each_set(work_, part_, cost::entry, [&](Point tile) {
            extent.add(tile);
            ++survey_.tiles;
            if (!survey_.passable.test(tile)) return;
            ++survey_.floor;
            survey_.room_floor += survey_.rooms.at(tile) != no_room ? 1 : 0;
        });
        survey_.bounds = extent.rect.value_or(Rect{});
    }

    Work& work_;
    const BitPlane* within_;
    const Selection& asked_;
    Survey& survey_;
    const Map& map_;
    ConstTiles tiles_;
    BitPlane& part_;
};

}  // namespace

std::optional<Point> way_through(const Map& map, const Door& door) {
    const ConstTiles tiles = map.tiles();
    if (!inflated(tiles.bounds(), -1).contains(door.position)) return std::nullopt;
    const auto is_end = [&](Point tile) {
        return !is_walkable(tiles[tile]) ||
               analysis::same_door(&door, analysis::door_at(map, tile));
    };
    for (const Point through : {Point{1, 0}, Point{0, 1}}) {
        const Point along{through.y, through.x};
        if (tiles[door.position - through] == Tile::floor &&
            tiles[door.position + through] == Tile::floor && is_end(door.position - along) &&
            is_end(door.position + along) &&
            (!door.one_way || (step_of(*door.one_way).x == 0) == (through.x == 0))) {
            return through;
        }
    }
    return std::nullopt;
}

Task<Result<void>> find_part(Work& work, const Selection& asked, const BitPlane* within,
                             Survey& survey) {
    constexpr int least_tiles = 9;
    survey.rooms = co_await analysis::RoomLookup::of(work, *survey.old);
    survey.passable = co_await analysis::pack_passable(work, *survey.old);
    PartFinder finder(work, asked, within, survey);
    co_await finder.run();
    const int removed =
        co_await work.count_if(survey.is_removed.span(), [](bool is) { return is; });
    if (!asked.rooms.empty() && !asked.keep && removed == 0) {
        co_return bad_input("reroll.rooms",
                            "a room with a lock inside it stays as it is; choose other rooms");
    }
    // Rock alone must have space for the smallest room and a passage to it.
    bool has_space = survey.floor > 0;
    co_await each_set(work, survey.part, cost::neighbours, [&](Point tile) {
        has_space = has_space || is_all(survey.part, square_about(tile, 2), true);
    });
    if (survey.tiles >= least_tiles && has_space) co_return Result<void>{};
    co_return bad_input(asked.rooms.empty() ? "reroll.area" : "reroll.rooms",
                        asked.keep ? "keeps the whole map, so nothing is left to remake"
                                   : "holds nothing to remake, since a room that its edge cuts "
                                     "stays whole; make it larger, or choose rooms");
}

}  // namespace undercroft::detail::remake
