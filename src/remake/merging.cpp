// Old rooms keep their numbers, as far as there are new rooms to fill the gaps between them.

#include <limits>

#include "core/lists.hpp"
#include "remake/patch.hpp"

namespace undercroft::detail::remake {
namespace {

class Merger {
public:
    explicit Merger(Patch& patch)
        : patch_(patch),
          work_(patch.work),
          survey_(patch.survey),
          old_(*patch.survey.old),
          map_(patch.draft.map) {}

    Task<bool> run() {
        co_await patch_.site.hand_over();
        const ConstTiles tiles = map_.tiles();
        const auto is_gone = [tiles](const auto& thing) { return is_solid(tiles[thing.position]); };
        co_await remove_if(work_, map_.markers, is_gone);
        co_await remove_if(work_, map_.doors, is_gone);
        occupied_ = co_await clear_plane(work_, map_.width, map_.height);
        co_await work_.each_of(map_.markers, cost::entry,
                               [this](const Marker& marker) { occupied_.set(marker.position); });
        co_await inherit();
        map_.entrance = co_await move_stair(*old_.entrance, *old_.exit, "start");
        if (map_.entrance) map_.exit = co_await move_stair(*old_.exit, *map_.entrance, "exit");
        if (!map_.exit) co_return false;
        const bool carried = co_await merge_markers();
        if (!carried) co_return false;
        co_await merge_doors();
        co_await merge_rooms();
        map_.props.reserve(old_.props.size());
        co_await work_.each_of(old_.props, cost::record, [this](const Prop& prop) {
            if (is_all(survey_.part, prop.bounds, false)) map_.props.push_back(prop);
        });
        co_return true;
    }

private:
    [[nodiscard]] bool is_built(std::size_t room) const {
        return !patch_.pieces[patch_.rooms[room].piece].is_dropped;
    }

    /// Heirs take over their roles, and as many dead ends as before are treasure rooms.
    Task<> inherit() {
        heirs_ = co_await filled<int>(work_, old_.rooms.size(), no_room);
        co_await work_.each(patch_.rooms.size(), cost::record, [this](std::size_t i) {
            const int old_room = patch_.rooms[i].heir_of;
            if (old_room == no_room) return;
            heirs_[old_room] = static_cast<int>(i);
            map_.rooms[i].role = old_.rooms[old_room].role;
            map_.rooms[i].node = old_.rooms[old_room].node;
        });
        int treasuries = 0;
        co_await work_.each(old_.rooms.size(), cost::entry, [&](std::size_t i) {
            const bool is_lost = survey_.is_removed[i] && heirs_[i] == no_room;
            treasuries += is_lost && old_.rooms[i].role == "treasure" ? 1 : 0;
        });
        co_await work_.each(patch_.rooms.size(), cost::entry, [&](std::size_t i) {
            const NewRoom& room = patch_.rooms[i];
            if (treasuries == 0 || !is_built(i) || room.heir_of != no_room ||
                room.plot.drawing != nullptr || patch_.pieces[room.piece].passages != 1 ||
                patch_.style.ground != Ground::built) {
                return;
            }
            map_.rooms[i].role = "treasure";
            --treasuries;
        });
    }

    [[nodiscard]] int heir_at(Point old_tile) const {
        const int room = survey_.rooms.at(old_tile);
        return room == no_room ? no_room : heirs_[room];
    }

    [[nodiscard]] bool is_vacant(Point tile, int zone) {
        const int piece = patch_.piece_at(tile);
        if (piece == nothing || !survey_.part.test(tile) || occupied_.test(tile) ||
            patch_.is_guarded(tile) || patch_.set_of(piece).zone != zone) {
            return false;
        }
        // A drawing may have secret doors, and is not to be stood behind them.
        const int room = map_.room_grid()[tile];
        const building::Drawing* drawing =
            room == no_room ? nullptr : patch_.rooms[room].plot.drawing;
        return drawing == nullptr || !drawing->has_barriers ||
               patch_.rooms[room].heir_of != no_room;
    }

    /// The vacant tile of the zone with the best score, as near as there is any.
    template <class Score>
    Task<std::optional<Point>> find_spot(Rect near, int zone, Score score) {
        std::optional<Point> best;
        int most = std::numeric_limits<int>::min();
        for (int margin = 0;; margin = 2 * margin + 4) {
            const Rect window = inflated(near, margin);
            co_await each_in(work_, overlap(window, survey_.bounds), cost::trial, [&](Point tile) {
                if (!is_vacant(tile, zone)) return;
                const int points = score(tile);
                if (points > most) best = tile;
                most = std::max(most, points);
            });
            if (best || window.contains(survey_.bounds)) co_return best;
        }
    }

    /// A stair in the middle of its room goes to the middle of the heir, and any other as far from
    /// the other stair as the heir allows.
    Task<std::optional<Point>> move_stair(Point stair, Point other, const char* role) {
        std::optional<Point> moved = stair;
        if (const int heir = heir_at(stair); heir != no_room && !patch_.draft.recipe.depth) {
            const building::Plot& plot = patch_.rooms[heir].plot;
            const Room& room = map_.rooms[heir];
            const bool is_central = stair == old_.rooms[survey_.rooms.at(stair)].center;
            const auto score = [&](Point tile) {
                if (map_.room_grid()[tile] != heir) return -4 * max_side;
                if (plot.drawing != nullptr && plot.drawing->endpoint)
                    return -manhattan(tile, plot.placed(*plot.drawing->endpoint));
                return is_central ? -manhattan(tile, room.center) : manhattan(tile, other);
            };
            moved = co_await find_spot(room.bounds, survey_.zone_at(stair), score);
        }
        if (!moved || !is_walkable(map_.tiles()[*moved])) co_return std::nullopt;
        occupied_.set(*moved);
        const int room = map_.room_grid()[*moved];
        if (room != no_room && map_.rooms[room].role == "normal") map_.rooms[room].role = role;
        co_return moved;
    }

    /// Whether a pass or a drawing places such markers anew.
    bool is_replaced(const Marker& marker) {
        const int room = survey_.rooms.at(marker.position);
        const building::Drawing* drawing = room == no_room ? nullptr : survey_.drawings[room];
        work_.charge(cost::trial);
        const auto is_its = [&marker](const building::Drawing::Mark& mark) {
            return mark.legend->kind == marker.kind && mark.tag == marker.tag;
        };
        if (drawing != nullptr && std::any_of(drawing->marks.begin(), drawing->marks.end(), is_its))
            return true;
        return marker.kind != key_kind && is_spawned(patch_.draft.recipe, marker);
    }

    /// Into its room's heir, or else somewhere near in the same zone. A key goes out of the way.
    Task<std::optional<Point>> carry(const Marker& marker, const Marker* previous) {
        if (marker.position == old_.entrance) co_return map_.entrance;
        if (marker.position == old_.exit) co_return map_.exit;
        const int heir = heir_at(marker.position);
        Rect near = heir != no_room ? map_.rooms[heir].bounds : square_about(marker.position, 5);
        if (previous != nullptr && marker.group && previous->group == marker.group)
            near = square_about(previous->position, 1);
        const bool was_in_room = survey_.rooms.at(marker.position) != no_room;
        const auto score = [&](Point tile) {
            int walls = 0;
            for (const Point step : directions) {
                if (map_.tiles()[tile + step] == Tile::door) walls -= 4;
                walls += is_solid(map_.tiles()[tile + step]) ? 1 : 0;
            }
            const int room = map_.room_grid()[tile];
            const int place =
                room == heir && room != no_room ? 2 : (room != no_room) == was_in_room;
            const int aside = marker.kind == key_kind || walls < 0 ? walls : 0;
            return (place * 32 + aside) * 1024 + patch_.random.below(1024);
        };
        co_return co_await find_spot(near, survey_.zone_at(marker.position), score);
    }

    Task<bool> merge_markers() {
        std::vector<Marker> drawn = std::exchange(map_.markers, {});
        map_.markers.reserve(old_.markers.size() + drawn.size());
        for (const Marker& marker : old_.markers) {
            co_await work_.spend(cost::record);
            std::optional<Point> place = marker.position;
            if (survey_.part.test(marker.position)) {
                if (is_replaced(marker)) continue;
                place =
                    co_await carry(marker, map_.markers.empty() ? nullptr : &map_.markers.back());
            }
            if (!place) co_return false;
            occupied_.set(*place);
            map_.markers.push_back(marker);
            map_.markers.back().position = *place;
        }
        co_await work_.each_of(drawn, cost::record, [this](Marker& marker) {
            map_.markers.push_back(std::move(marker));
        });
        co_return true;
    }

    Task<> merge_doors() {
        std::vector<Door> kept;
        kept.reserve(old_.doors.size());
        int groups = 0;
        co_await work_.each_of(old_.doors, cost::record, [&](const Door& door) {
            if (survey_.part.test(door.position)) return;
            kept.push_back(door);
            groups = std::max(groups, door.group.value_or(-1) % (1 << 30) + 1);
        });
        co_await work_.each_of(map_.doors, cost::entry, [groups](Door& door) {
            if (door.group) *door.group += groups;
        });
        const auto in_order = [](const Door& a, const Door& b) {
            return reads_before(a.position, b.position);
        };
        co_await merge_into(work_, map_.doors, kept, in_order);
    }

    Task<> merge_rooms() {
        std::vector<Room> built = std::exchange(map_.rooms, {});
        Buffer<int> old_numbers(old_.rooms.size());
        Buffer<int> new_numbers(built.size());
        map_.rooms.reserve(old_.rooms.size() + built.size());
        const auto add_new = [&](std::size_t room) {
            new_numbers[room] = static_cast<int>(map_.rooms.size());
            map_.rooms.push_back(std::move(built[room]));
        };
        std::size_t next = 0;
        const auto add_next_spare = [&] {
            while (next < built.size() &&
                   (!is_built(next) || patch_.rooms[next].heir_of != no_room))
                ++next;
            if (next < built.size()) add_new(next++);
        };
        co_await work_.each(old_.rooms.size(), cost::record, [&](std::size_t room) {
            old_numbers[room] =
                survey_.is_removed[room] ? no_room : static_cast<int>(map_.rooms.size());
            if (!survey_.is_removed[room]) return map_.rooms.push_back(old_.rooms[room]);
            heirs_[room] != no_room ? add_new(heirs_[room]) : add_next_spare();
        });
        co_await work_.repeat_while([&] { return next < built.size(); }, cost::record,
                                    add_next_spare);
        const GridView<std::int32_t> grid = map_.room_grid();
        co_await work_.each_tile(grid.bounds(), cost::entry, [&](Point tile) {
            if (grid[tile] != no_room) {
                grid[tile] = new_numbers[grid[tile]];
            } else if (const int room = survey_.rooms.at(tile); room != no_room) {
                grid[tile] = old_numbers[room];
            }
        });
        if (map_.rooms.empty()) map_.room_cells = {};
    }

    Patch& patch_;
    Work& work_;
    const Survey& survey_;
    const Map& old_;
    Map& map_;
    Buffer<int> heirs_;  // For each old room.
    BitPlane occupied_;
};

}  // namespace

Task<bool> merge_with_old(Patch& patch) {
    Merger merger(patch);
    co_return co_await merger.run();
}

}  // namespace undercroft::detail::remake
