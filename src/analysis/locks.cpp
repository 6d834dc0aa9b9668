#include "analysis/locks.hpp"

#include <map>

#include "undercroft/check.hpp"

namespace undercroft::detail::analysis {

Task<LockList> list_locks(Work& work, const Map& map) {
    LockList list;
    std::map<std::string_view, LockSet> colour_of;
    const auto lock_of = [&list, &colour_of](std::string_view tag) {
        const LockSet next = list.count < max_checked_locks ? LockSet{1} << list.count : 0;
        if (tag == small_key) {
            list.small |= next;
        } else {
            const auto [entry, added] = colour_of.try_emplace(tag, next);
            if (!added) return entry->second;
            list.colours |= next;
        }
        ++list.count;
        return next;
    };

    list.gates.reserve(map.doors.size());
    co_await work.each(map.doors.size(), [&](std::size_t index) {
        const Door& door = map.doors[index];
        if (!door.secret && door.key.empty()) return 1;
        list.secret_doors += door.secret ? 1 : 0;
        list.locked_doors += door.key.empty() ? 0 : 1;
        const LockSet lock = door.key.empty() ? 0 : lock_of(door.key);
        // A player who starts in a doorway is past its door already.
        if (door.position != map.entrance) list.gates.push_back({&door, lock});
        return 8;
    });
    if (list.count == 0) co_return list;

    list.keys.reserve(map.markers.size());
    co_await work.each(map.markers.size(), [&](std::size_t index) {
        const Marker& marker = map.markers[index];
        if (marker.kind != key_kind) return 2;
        if (marker.tag == small_key && list.small != 0) list.keys.push_back({&marker, 0});
        const auto colour = colour_of.find(marker.tag);
        if (colour != colour_of.end()) list.keys.push_back({&marker, colour->second});
        return 8;
    });
    co_return list;
}

}  // namespace undercroft::detail::analysis
