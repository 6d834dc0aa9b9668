#include "passes/grounds.hpp"

namespace undercroft::detail::passes {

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
    const auto note = [this](Point tile, int /*distance*/) { in_plain_reach_.set(tile); };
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
    };
    co_await flood_.sweep(level_.work, level_.entrance, note);
    firsts_.resize(distances_.size(), count_);
}

int Grounds::first_at(int distance) const {
    const auto found = std::lower_bound(distances_.begin(), distances_.end(), distance);
    return firsts_[static_cast<std::size_t>(found - distances_.begin())];
}

Task<> Grounds::find_nooks() {
    Work& work = level_.work;
    const std::vector<Room>& rooms = level_.map.rooms;
    Buffer<int> ways_in(rooms.size());
    promises_ = Buffer<Promise>(rooms.size());
    co_await work.each(rooms.size(), [&](std::size_t room) {
        ways_in[room] = 0;
        promises_[room] =
            rooms[room].role == "treasure" ? Promise::treasure_room : Promise::nothing;
        if (is_behind_secret(rooms[room].center)) promises_[room] = Promise::earned;
        return 4;
    });
    co_await work.each(level_.has_rooms() ? count_ : 0, [&](int number) {
        const Point at = tile(number);
        if (level_.room_at(at) != no_room) return 2;
        for (const Point step : directions) {
            const int room = level_.walkable.test(at + step) ? level_.room_at(at + step) : no_room;
            if (room != no_room) ++ways_in[room];
        }
        return 6;
    });
    // The rooms that the player starts and ends in are never out of the way.
    for (const Point end : {level_.entrance, level_.exit}) {
        if (level_.room_at(end) != no_room) ways_in[level_.room_at(end)] += 2;
    }
    const std::vector<Door>& doors = level_.map.doors;
    co_await work.each(level_.has_rooms() ? doors.size() : 0, [&](std::size_t i) {
        if (doors[i].key.empty()) return 1;
        for (const Point step : directions) {
            const int room = level_.room_at(doors[i].position + step);
            if (room != no_room && ways_in[room] == 1) promises_[room] = Promise::earned;
        }
        return 6;
    });
    nooks_ = Buffer<int>(count_);
    co_await work.each(count_, [&](int number) {
        const Point at = tile(number);
        const int room = level_.room_at(at);
        const bool is_nook = room == no_room
                                 ? level_.open_sides(at) == 1
                                 : ways_in[room] == 1 || promises_[room] != Promise::nothing;
        if (is_nook) nooks_[nook_count_++] = number;
        return 3;
    });
}

Promise Grounds::promise_of(Point nook) const {
    const int room = level_.room_at(nook);
    if (room != no_room) return promises_[room];
    return is_behind_secret(nook) ? Promise::earned : Promise::nothing;
}

void Grounds::keep_promise(Point tile) {
    const int room = level_.room_at(tile);
    if (room != no_room) promises_[room] = Promise::nothing;
}

}  // namespace undercroft::detail::passes
