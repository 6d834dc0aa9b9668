#include "passes/populate/spots.hpp"

namespace undercroft::detail::passes {
namespace {

/// The walkable tiles of a word that have one walkable neighbour.
Word dead_ends_in(const BitPlane& walkable, int y, int word) {
    const auto [here, north, east, south, west] = Neighbours(walkable, y, word);
    return here & (north ^ south ^ east ^ west) & ~(north & south) & ~(east & west);
}

/// For each room, the tiles outside it that touch it.
Task<Buffer<int>> count_ways_in(const Level& level) {
    Buffer<int> ways_in = co_await filled<int>(level.work, level.map.rooms.size(), 0);
    const auto walkable = [&](int y, int word) { return level.walkable.row(y)[word]; };
    co_await level.walkable.each_tile(level.work, walkable, cost::entry, [&](Point at) {
        if (level.room_at(at) != no_room) return;
        for (const Point step : directions) {
            const int room = level.walkable.test(at + step) ? level.room_at(at + step) : no_room;
            if (room != no_room) ++ways_in[room];
        }
    });
    co_return ways_in;
}

}  // namespace

Task<> Spots::find_plain_reach() {
    Work& work = level_.work;
    // A key must not be put where only a hazard leads, any more than behind a secret door.
    const BitPlane& hazards = level_.hazards;
    const auto all = [&hazards](int y, int word) { return hazards.row(y)[word]; };
    co_await hazards.each_tile(work, all, cost::tile, [this](Point tile) { flood_.close(tile); });
    bool has_secrets = !hazards.empty();
    co_await work.each_of(level_.map.doors, cost::entry, [&](const Door& door) {
        if (!door.secret) return;
        flood_.close(door.position);
        has_secrets = true;
    });
    if (!has_secrets) co_return;
    in_plain_reach_ = co_await clear_plane(work, level_.map.width, level_.map.height);
    const auto note = [this](Point tile, int /*distance*/) {
        in_plain_reach_.set(tile);
        return level_.scattered(cost::tile);
    };
    co_await flood_.sweep(work, level_.entrance, note);
    co_await level_.reopen(flood_);
}

Task<> Spots::explore(std::vector<int> distances) {
    distances_ = std::move(distances);
    co_await level_.reopen(flood_);
    co_await find_plain_reach();
    const Sweep sweep = co_await flood_.sweep(level_.work, level_.entrance);
    count_ = sweep.reached;
    int number = 0;
    int distance = 0;
    for (const int wanted : distances_) {
        co_await level_.work.repeat_while(
            [&] { return distance < wanted && number < count_; },
            [&] { distance += ++number < count_ && flood_.is_a_step_farther(number) ? 1 : 0; });
        firsts_.push_back(number);
    }
}

int Spots::first_at(int distance) const {
    const auto found = std::lower_bound(distances_.begin(), distances_.end(), distance);
    return firsts_[static_cast<std::size_t>(found - distances_.begin())];
}

Task<> Spots::add_rooms_to_nooks() {
    Work& work = level_.work;
    const Map& map = level_.map;
    Buffer<int> ways_in = co_await count_ways_in(level_);
    // The rooms that the player starts and ends in are never out of the way.
    for (const Point end : {level_.entrance, level_.exit}) {
        if (level_.room_at(end) != no_room) ways_in[level_.room_at(end)] += 2;
    }
    Buffer<bool> locked = co_await filled<bool>(work, map.rooms.size(), false);
    co_await work.each_of(map.doors, cost::neighbours, [&](const Door& door) {
        if (door.key.empty()) return;
        for (const Point step : directions) {
            const int room = level_.room_at(door.position + step);
            if (room != no_room) locked[room] = true;
        }
    });
    co_await work.each(map.rooms.size(), cost::lookup, [&](std::size_t i) {
        const Room& room = map.rooms[i];
        Reward reward = room.role == "treasure" ? Reward::treasure_room : Reward::nothing;
        if (is_behind_secret(room.center) || (locked[i] && ways_in[i] == 1))
            reward = Reward::earned;
        if (reward != Reward::nothing || ways_in[i] == 1)
            nooks_[nook_count_++] = {static_cast<int>(i), true, reward};
    });
}

Task<> Spots::find_nooks() {
    const BitPlane& walkable = level_.walkable;
    const auto dead_ends = [&walkable](int y, int word) { return dead_ends_in(walkable, y, word); };
    std::size_t most = level_.map.rooms.size();
    co_await walkable.each_tile(level_.work, dead_ends, cost::tile,
                                [&most](Point /*at*/) { ++most; });
    nooks_ = Buffer<Nook>(most);
    if (level_.has_rooms()) co_await add_rooms_to_nooks();
    co_await walkable.each_tile(level_.work, dead_ends, cost::neighbours, [&](Point at) {
        if (level_.room_at(at) != no_room) return;
        nooks_[nook_count_++] = {level_.map.tiles().index_of(at), false,
                                 is_behind_secret(at) ? Reward::earned : Reward::nothing};
    });
}

std::optional<Point> Spots::draw_tile(const Nook& nook, Random& random) const {
    if (!nook.is_room) return level_.map.tiles().point_of(nook.place);
    const Rect bounds = level_.map.rooms[static_cast<std::size_t>(nook.place)].bounds;
    const int x = bounds.x + random.below(bounds.w);
    const int y = bounds.y + random.below(bounds.h);
    if (level_.room_at({x, y}) != nook.place) return std::nullopt;
    return Point{x, y};
}

}  // namespace undercroft::detail::passes
