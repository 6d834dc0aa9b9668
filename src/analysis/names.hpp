#pragma once

#include <string>
#include <utility>

#include "analysis/barriers.hpp"

namespace undercroft::detail::analysis {

/// What a reason calls the things on a map. Rooms are numbered from 1, as on the printed map.
class Names {
public:
    static Task<Names> of(Work& work, const Map& map) {
        RoomLookup rooms = co_await RoomLookup::of(work, map);
        co_return Names(map, std::move(rooms));
    }

    /// `the exit in room 9 at (3, 4)`
    [[nodiscard]] std::string exit() const;
    /// `the red key in room 2 at (3, 4)`
    [[nodiscard]] std::string key(const Key& key) const;
    /// `the red door between rooms 2 and 5 at (3, 4)`, or `the lava at (3, 4)`
    [[nodiscard]] std::string lock(const Barrier& barrier) const;
    /// `the one-way door of room 2 at (3, 4)`
    [[nodiscard]] std::string one_way(const Barrier& barrier) const;

private:
    Names(const Map& map, RoomLookup rooms) : map_(&map), rooms_(std::move(rooms)) {}

    /// A schematic's rooms have no bounds, and go by their ids. Its tiles mean nothing to a reader.
    [[nodiscard]] bool is_schematic() const;
    [[nodiscard]] std::string room_number(int room) const;
    [[nodiscard]] std::string at_tile(Point tile) const;
    [[nodiscard]] std::string on_floor(Point tile) const;
    [[nodiscard]] std::string in_doorway(Point tile) const;

    const Map* map_;
    RoomLookup rooms_;
};

/// The first barrier that has this lock; null if only the entrance's door has it.
Task<const Barrier*> first_with_lock(Work& work, const Barriers& barriers, Item lock);

/// The first element that passes the test; null if none does.
template <class List, class Test>
Task<const typename List::value_type*> first_of(Work& work, const List& list, Test test) {
    std::size_t index = 0;
    co_await work.repeat_while([&] { return index < list.size() && !test(list[index]); },
                               cost::lookup, [&index] { ++index; });
    co_return index < list.size() ? &list[index] : nullptr;
}

}  // namespace undercroft::detail::analysis
