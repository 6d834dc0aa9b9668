#include "passes/grounds.hpp"

#include <bit>

namespace undercroft::detail::passes {
namespace {

/// The walkable tiles of a word that have one walkable neighbour.
Word dead_ends_in(const BitPlane& walkable, int y, int word) {
    const auto [here, north, east, south, west] = Neighbours(walkable, y, word);
    return here & (north ^ south ^ east ^ west) & ~(north & south) & ~(east & west);
}

/// For each room, the tiles outside it that touch it.
Task<Buffer<int>> count_ways_in(const Level& level) {
    Buffer<int> ways_in(level.map.rooms.size());
    co_await level.work.fill(ways_in.span(), 0);
    co_await level.walkable.each_word(level.work, [&](int y, int word) {
        int cost = 2;
        for (Word rest = level.walkable.row(y)[word]; rest != 0; rest &= rest - 1, ++cost) {
            const Point at{word * word_bits + std::countr_zero(rest), y};
            if (level.room_at(at) != no_room) continue;
            for (const Point step : directions) {
                const int room =
                    level.walkable.test(at + step) ? level.room_at(at + step) : no_room;
                if (room != no_room) ++ways_in[room];
            }
            cost += 4;
        }
        return cost;
    });
    co_return ways_in;
}

}  // namespace

Task<> Grounds::find_plain_reach() {
    Work& work = level_.work;
    const std::vector<Door>& doors = level_.map.doors;
    bool has_secrets = false;
    co_await work.each(doors.size(), [&](std::size_t i) {
        if (!doors[i].secret) return;
        flood_.close(doors[i].position);
        has_secrets = true;
    });
    if (!has_secrets) co_return;
    in_plain_reach_ = BitPlane(level_.map.width, level_.map.height);
    co_await in_plain_reach_.clear(work);
    const auto note = [this](Point tile, int /*distance*/) {
        in_plain_reach_.set(tile);
        return level_.scattered(1);
    };
    co_await flood_.sweep(work, level_.entrance, note);
    co_await flood_.reopen(work);
}

Task<> Grounds::explore(std::vector<int> distances) {
    distances_ = std::move(distances);
    co_await flood_.reopen(level_.work);
    co_await find_plain_reach();
    const auto note = [this](Point /*tile*/, int distance) {
        while (firsts_.size() < distances_.size() && distances_[firsts_.size()] <= distance) {
            firsts_.push_back(count_);
        }
        ++count_;
        return level_.scattered(1);
    };
    co_await flood_.sweep(level_.work, level_.entrance, note);
    firsts_.resize(distances_.size(), count_);
}

int Grounds::first_at(int distance) const {
    const auto found = std::lower_bound(distances_.begin(), distances_.end(), distance);
    return firsts_[static_cast<std::size_t>(found - distances_.begin())];
}

Task<> Grounds::add_rooms_to_nooks() {
    Work& work = level_.work;
    const Map& map = level_.map;
    Buffer<int> ways_in = co_await count_ways_in(level_);
    // The rooms that the player starts and ends in are never out of the way.
    for (const Point end : {level_.entrance, level_.exit}) {
        if (level_.room_at(end) != no_room) ways_in[level_.room_at(end)] += 2;
    }
    Buffer<bool> locked(map.rooms.size());
    co_await work.fill(locked.span(), false);
    co_await work.each(map.doors.size(), [&](std::size_t i) {
        if (map.doors[i].key.empty()) return 2;
        for (const Point step : directions) {
            const int room = level_.room_at(map.doors[i].position + step);
            if (room != no_room) locked[room] = true;
        }
        return 8;
    });
    co_await work.each(map.rooms.size(), [&](std::size_t i) {
        const Room& room = map.rooms[i];
        Promise promise = room.role == "treasure" ? Promise::treasure_room : Promise::nothing;
        if (is_behind_secret(room.center) || (locked[i] && ways_in[i] == 1))
            promise = Promise::earned;
        if (promise != Promise::nothing || ways_in[i] == 1)
            nooks_[nook_count_++] = {static_cast<int>(i), true, promise};
        return 8;
    });
}

Task<> Grounds::find_nooks() {
    const BitPlane& walkable = level_.walkable;
    std::size_t most = level_.map.rooms.size();
    co_await walkable.each_word(level_.work, [&](int y, int word) {
        most += static_cast<std::size_t>(std::popcount(dead_ends_in(walkable, y, word)));
        return 2;
    });
    nooks_ = Buffer<Nook>(most);
    if (level_.has_rooms()) co_await add_rooms_to_nooks();
    co_await walkable.each_word(level_.work, [&](int y, int word) {
        int cost = 2;
        for (Word rest = dead_ends_in(walkable, y, word); rest != 0; rest &= rest - 1, cost += 3) {
            const Point at{word * word_bits + std::countr_zero(rest), y};
            if (level_.room_at(at) != no_room) continue;
            nooks_[nook_count_++] = {level_.map.tiles().index_of(at), false,
                                     is_behind_secret(at) ? Promise::earned : Promise::nothing};
        }
        return cost;
    });
}

std::optional<Point> Grounds::draw_tile(const Nook& nook, Random& random) const {
    if (!nook.is_room) return level_.map.tiles().point_of(nook.place);
    const Rect bounds = level_.map.rooms[static_cast<std::size_t>(nook.place)].bounds;
    const int x = bounds.x + random.below(bounds.w);
    const int y = bounds.y + random.below(bounds.h);
    if (level_.room_at({x, y}) != nook.place) return std::nullopt;
    return Point{x, y};
}

}  // namespace undercroft::detail::passes
