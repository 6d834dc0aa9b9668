#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/map.hpp"

namespace undercroft::detail::analysis {

/// One bit for each lock. A lock is a colour, however many doors have it, or one small-key door.
using LockSet = std::uint64_t;

constexpr LockSet lowest_lock(LockSet locks) { return locks & (~locks + 1); }

/// A door that is locked, secret or both.
struct Gate {
    const Door* door = nullptr;
    LockSet lock = 0;
};

/// A key that fits some door.
struct Key {
    const Marker* marker = nullptr;
    LockSet colour = 0;  // None for a small key.
};

/// A map's obstacles and what opens them. It points into the map.
struct LockList {
    std::vector<Gate> gates;  // In reading order.
    std::vector<Key> keys;
    LockSet colours = 0;
    LockSet small = 0;
    int count = 0;  // Past `max_checked_locks`, only this and `secret_doors` mean anything.
    int locked_doors = 0;
    int secret_doors = 0;
};

Task<LockList> list_locks(Work& work, const Map& map);

}  // namespace undercroft::detail::analysis
