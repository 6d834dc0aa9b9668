#include "analysis/barriers.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace undercroft::detail::analysis {
namespace {

/// Keeps the work on one barrier from growing with the map.
constexpr int longest_crossing = 16;

int find_barrier(const std::deque<Barrier>& list, int begin, int end, Point tile) {
    const auto found =
        std::partition_point(list.begin() + begin, list.begin() + end, [tile](const Barrier& each) {
            return reads_before(each.position + Point{each.length - 1, 0}, tile);
        });
    const auto index = static_cast<int>(found - list.begin());
    return index == end || reads_before(tile, found->position) ? -1 : index;
}

class BarrierLister {
public:
    BarrierLister(Work& work, const Map& map)
        : work_(work),
          map_(map),
          entrance_door_(map.entrance ? door_at(map, *map.entrance) : nullptr) {}

    Task<Barriers> list(std::span<const std::string> brought) {
        const int one_way_tiles = co_await work_.count_if(map_.doors, never_opens_back);
        found_.one_way = one_way_tiles > 0;
        co_await work_.each(map_.doors.size(), [this](std::size_t i) {
            const Door& door = map_.doors[i];
            if (!door.secret && door.key.empty() && !door.one_way) return cost::entry;
            add_door(door);
            return cost::record;
        });
        found_.first_key_tile = found_.size();

        // A key fits only if its lock is known, so a crossing's lock comes before the keys.
        const BitPlane crossable = co_await pack_crossable(work_, map_);
        const auto all = [&crossable](int y, int word) { return crossable.row(y)[word]; };
        co_await crossable.each_tile(work_, all, cost::lookup,
                                     [this](Point tile) { crossing_lock(tile); });
        co_await add_keys();
        found_.first_crossing = found_.size();
        co_await crossable.each_tile(work_, all, cost::lookup,
                                     [this](Point tile) { add_crossing(tile); });

        co_await work_.each_of(brought, cost::lookup, [this](const std::string& tag) {
            found_.brought_small_keys += tag == small_key ? 1 : 0;
            found_.brought.add(unique_lock(tag));
        });
        co_return std::move(found_);
    }

private:
    [[nodiscard]] Item unique_lock(std::string_view tag) const {
        const auto known = unique_locks_.find(tag);
        return known == unique_locks_.end() ? no_item : known->second;
    }

    /// The tag's lock, which is a new one for each small-key door.
    Item lock_for(std::string_view tag) {
        if (const Item known = unique_lock(tag); known != no_item) return known;
        const Item lock = std::min(found_.lock_count++, max_checked_locks - 1);
        if (found_.lock_count <= max_checked_locks) found_.tags.push_back(tag);
        if (tag != small_key) unique_locks_.emplace(tag, lock);
        (tag == small_key ? found_.small_doors : found_.unique_locks).add(lock);
        found_.items.add(lock);
        return lock;
    }

    Item other_item() {
        if (!found_.one_way) return no_item;
        const Item item = std::min(max_checked_locks + found_.other_item_count++, item_limit - 1);
        found_.items.add(item);
        return item;
    }

    void add_door(const Door& door) {
        Barrier barrier;
        if (const Door* earlier = earlier_tile_of(map_, door)) {
            const int index = find_barrier(found_.list, 0, found_.size(), earlier->position);
            if (index >= 0) barrier = found_.list[index];
        } else {
            found_.secret_doors += door.secret ? 1 : 0;
            barrier.lock = door.key.empty() ? no_item : lock_for(door.key);
            barrier.secret = door.secret;
            barrier.secret_item = door.secret ? other_item() : no_item;
            barrier.latch_item = door.latch ? other_item() : no_item;
        }
        // A player who starts in a doorway has opened its door already.
        if (same_door(&door, entrance_door_)) {
            if (!never_opens_back(door)) return;
            barrier = {};
        }
        barrier.position = door.position;
        barrier.door = &door;
        found_.list.push_back(barrier);
    }

    Item crossing_lock(Point tile) {
        return lock_for(map_.terrains[map_.terrain_grid()[tile]].needs);
    }

    void add_crossing(Point tile) {
        const Item lock = crossing_lock(tile);
        if (found_.size() > found_.first_crossing) {
            Barrier& last = found_.list.back();
            if (last.lock == lock && last.length < longest_crossing &&
                last.position + Point{last.length, 0} == tile) {
                ++last.length;
                return;
            }
        }
        found_.list.push_back({.position = tile, .lock = lock});
    }

    Task<> add_keys() {
        if (found_.lock_count == 0) co_return;
        found_.keys.reserve(map_.markers.size());
        std::set<int> tiles;
        co_await work_.each_of(map_.markers, cost::lookup, [&](const Marker& marker) {
            if (marker.kind != key_kind) return;
            const bool small = marker.tag == small_key && !found_.small_doors.empty();
            const Item item = small ? other_item() : unique_lock(marker.tag);
            if (!small && item == no_item) return;
            if (small) found_.small_keys.add(item);
            found_.keys.push_back({&marker, item, small});
            if (found_.one_way) tiles.insert(map_.tiles().index_of(marker.position));
        });
        for (const int index : tiles) {
            const Point tile = map_.tiles().point_of(index);
            if (find_barrier(found_.list, 0, found_.first_key_tile, tile) < 0) {
                found_.list.push_back({.position = tile});
            }
            co_await work_.spend(cost::lookup);
        }
    }

    Work& work_;
    const Map& map_;
    const Door* entrance_door_;
    std::map<std::string_view, Item> unique_locks_;
    Barriers found_;
};

}  // namespace

int Barriers::find(Point tile) const {
    int index = find_barrier(list, 0, first_key_tile, tile);
    if (index < 0) index = find_barrier(list, first_key_tile, first_crossing, tile);
    return index < 0 ? find_barrier(list, first_crossing, size(), tile) : index;
}

Task<Barriers> list_barriers(Work& work, const Map& map, std::span<const std::string> brought) {
    BarrierLister lister(work, map);
    co_return co_await lister.list(brought);
}

}  // namespace undercroft::detail::analysis
