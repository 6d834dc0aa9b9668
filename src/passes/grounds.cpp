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
    Buffer<int> ways_in(level_.map.rooms.size());
    co_await work.fill(ways_in.span(), 0);
    co_await work.each(level_.has_rooms() ? count_ : 0, [&](int number) {
        const Point at = tile(number);
        if (level_.room_at(at) != no_room) return 1;
        for (const Point step : directions) {
            const int room = level_.walkable.test(at + step) ? level_.room_at(at + step) : no_room;
            if (room != no_room) ++ways_in[room];
        }
        return 4;
    });
    // The rooms that the player starts and ends in are never out of the way.
    for (const Point end : {level_.entrance, level_.exit}) {
        if (level_.room_at(end) != no_room) ways_in[level_.room_at(end)] += 2;
    }
    nooks_ = Buffer<int>(count_);
    co_await work.each(count_, [&](int number) {
        const Point at = tile(number);
        const int room = level_.room_at(at);
        const bool is_nook = room != no_room ? ways_in[room] == 1 || is_behind_secret(at)
                                             : level_.open_sides(at) == 1 ||
                                                   (!level_.has_rooms() && is_behind_secret(at));
        nooks_[nook_count_] = number;
        nook_count_ += is_nook ? 1 : 0;
        return 2;
    });
}

}  // namespace undercroft::detail::passes
