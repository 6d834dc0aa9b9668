#include "passes/stock/survey.hpp"

#include "core/shuffled.hpp"

namespace undercroft::detail::passes::stock {
namespace {

/// A room's text names no more kinds of prop or marker than this.
constexpr std::size_t most_tallies = 32;

void tally(std::vector<Tally>& tallies, std::string_view kind, std::string_view tag, Point at) {
    auto same = std::ranges::find_if(
        tallies, [&](const Tally& each) { return each.kind == kind && each.tag == tag; });
    if (same != tallies.end()) {
        ++same->count;
    } else if (tallies.size() < most_tallies) {
        tallies.push_back({kind, tag, 1, at});
    }
}

/// A prop on a wall belongs to the room that it faces.
int room_of(const Level& level, const Prop& prop) {
    const Point corner{prop.bounds.x, prop.bounds.y};
    const Point ahead = corner + step_of(prop.facing);
    const bool is_on_wall = level.is_rock(corner) && level.interior().contains(ahead);
    return level.room_at(is_on_wall ? ahead : corner);
}

bool holds_treasure(const Room& room, const Contents& contents) {
    return room.role == "treasure" || room.role == "reward" ||
           contents.has_marker(note_kind::treasure);
}

/// Gives rooms an encounter, those with the strongest claim first.
class Allotter {
public:
    Allotter(Level& level, Random& random, std::vector<Contents>& rooms)
        : level_(level), random_(random), rooms_(rooms) {}

    /// `claim(room, contents)` is from 0, the strongest, to `weakest`; any other rules it out.
    template <class Claim, class Give>
    Task<> deal(int wanted, Claim claim, Give give) {
        for (int rank = 0; rank <= weakest && wanted > 0; ++rank) {
            Shuffled order(static_cast<int>(rooms_.size()), random_);
            const auto offer = [&] {
                const int room = order.deal();
                Contents& contents = rooms_[room];
                if (contents.is_written || claim(level_.map.rooms[room], contents) != rank) return;
                give(contents);
                --wanted;
            };
            co_await level_.work.repeat_while([&] { return wanted > 0 && !order.empty(); },
                                              cost::trial, offer);
        }
    }

    Task<> deal_encounters(std::string_view kind, int wanted) {
        const int marked = co_await level_.work.count_if(
            rooms_, [kind](const Contents& room) { return room.has_marker(kind); });
        const auto claim = [this, kind](const Room& room, const Contents& contents) {
            return claim_to(kind, room, contents);
        };
        // The boss is not crowded out by the monsters of other passes.
        const auto is_boss = [claim](const Room& room, const Contents& contents) {
            return claim(room, contents) == 0 ? 0 : ruled_out;
        };
        const auto give = [kind](Contents& room) { room.encounter = kind; };
        if (wanted > 0 && wanted <= marked) {
            co_await deal(1, is_boss, give);
        } else {
            co_await deal(wanted - marked, claim, give);
        }
    }

    static constexpr int weakest = 4;
    static constexpr int ruled_out = -1;

private:
    [[nodiscard]] int claim_to(std::string_view kind, const Room& room,
                               const Contents& contents) const {
        using namespace note_kind;
        if (contents.vacant == 0 || contents.has(monster) || contents.has(trap) ||
            contents.has(special)) {
            return ruled_out;
        }
        if (kind == monster && contents.is_final) return 0;
        if (kind == monster && (room.role == "boss" || room.role == "guard")) return 1;
        // The party has somewhere to catch its breath, unless the shares leave no choice.
        if (room.role == "rest" || &contents == at(level_.entrance)) return weakest;
        const bool needs_guard = holds_treasure(room, contents) || contents.has_marker(key_kind);
        return needs_guard && kind != special ? 2 : 3;
    }

    [[nodiscard]] const Contents* at(Point tile) const {
        return level_.room_at(tile) == no_room ? nullptr : &rooms_[level_.room_at(tile)];
    }

    Level& level_;
    Random& random_;
    std::vector<Contents>& rooms_;
};

int claim_to_treasure(const Room& room, const Contents& contents) {
    const int free_tiles = contents.vacant - (contents.encounter.empty() ? 0 : 1);
    if (free_tiles <= 0 || contents.has_marker(note_kind::treasure)) return Allotter::ruled_out;
    const bool has_monster = contents.has(note_kind::monster);
    if (!has_monster && !contents.has(note_kind::trap)) return Allotter::weakest;
    if (contents.is_final || room.role == "boss") return 0;
    if (holds_treasure(room, contents)) return 1;
    return has_monster ? 2 : 3;
}

}  // namespace

bool ends_adventure(const Draft& draft) {
    const int floors = draft.traits.adventure.floors;
    // A floor that is rerolled or dressed has left its adventure, but still has the goal.
    const Dungeon* given = draft.recipe.given_map();
    if (given != nullptr && draft.recipe.depth && given->is_last_floor()) return true;
    return floors > 0 ? draft.traits.depth == floors - 1 : !draft.recipe.depth;
}

Task<std::vector<Contents>> survey_rooms(Level& level) {
    Work& work = level.work;
    const Map& map = level.map;
    std::vector<Contents> rooms;
    if (!level.has_rooms()) co_return rooms;
    rooms.reserve(map.rooms.size());
    co_await work.each_of(map.rooms, cost::record, [&rooms](const Room& room) {
        rooms.push_back({.is_written = !room.notes.empty()});
    });
    co_await work.each_of(map.props, cost::trial, [&](const Prop& prop) {
        const int room = room_of(level, prop);
        if (room != no_room) tally(rooms[room].props, prop.kind, "", prop.bounds.center());
    });
    co_await work.each_of(map.markers, cost::trial, [&](const Marker& marker) {
        const int room = level.room_at(marker.position);
        if (room != no_room) tally(rooms[room].markers, marker.kind, marker.tag, marker.position);
    });
    co_await work.each_of(map.doors, cost::neighbours, [&](const Door& door) {
        if (!door.secret || !level.interior().contains(door.position)) return;
        for (std::size_t wall = 0; wall < 4; ++wall) {
            const int room = level.room_at(door.position - step_of(static_cast<Direction>(wall)));
            if (room != no_room) rooms[room].secret_doors[wall] = true;
        }
    });
    co_await work.each_tile(map.tiles().bounds(), cost::entry, [&](Point tile) {
        if (level.room_at(tile) == no_room) return;
        Contents& room = rooms[level.room_at(tile)];
        room.vacant += level.is_vacant(tile) ? 1 : 0;
        const int terrain = level.terrain_at(tile);
        if (terrain != no_terrain && std::ranges::count(room.terrains, terrain) == 0)
            room.terrains.push_back(terrain);
    });
    if (ends_adventure(level.draft) && level.room_at(level.exit) != no_room)
        rooms[level.room_at(level.exit)].is_final = true;
    co_return rooms;
}

Task<> allot(Level& level, Random& random, const Stock& options, std::vector<Contents>& rooms) {
    const int count = static_cast<int>(rooms.size());
    Allotter allotter(level, random, rooms);
    // Rounding the running total keeps shares that add up to 1 from leaving a room over.
    const std::array shares{std::pair{note_kind::monster, Share(options.monster_share)},
                            std::pair{note_kind::trap, Share(options.trap_share)},
                            std::pair{note_kind::special, Share(options.special_share)}};
    std::int64_t parts = 0;
    int given = 0;
    for (const auto& share : shares) {
        parts += share.second.parts();
        const auto total = static_cast<int>((parts * count + Share::whole / 2) >> Share::bits);
        const bool needs_boss = share.first == note_kind::monster && parts > 0;
        co_await allotter.deal_encounters(share.first, std::max(total - given, needs_boss ? 1 : 0));
        given = total;
    }
    const int marked = co_await level.work.count_if(
        rooms, [](const Contents& room) { return room.has_marker(note_kind::treasure); });
    co_await allotter.deal(Share(options.treasure_share).of(count) - marked, claim_to_treasure,
                           [](Contents& room) { room.gets_treasure = true; });
}

}  // namespace undercroft::detail::passes::stock
