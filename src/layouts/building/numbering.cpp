#include "layouts/building/numbering.hpp"

namespace undercroft::detail::building {

Task<> number_rooms(Work& work, Map& map, const Walk& walk) {
    // By old index. The entry before the first stands for `no_room`, and is never new.
    constexpr int unseen = no_room - 1;
    Buffer<int> storage(map.rooms.size() + 1);
    co_await work.fill(storage.span(), unseen);
    int* const numbers = &storage[1];
    numbers[no_room] = no_room;

    const GridView<std::int32_t> grid = map.room_grid();
    int count = 0;
    const Flood::Trail trail = walk.flood.trail();
    co_await work.each(walk.tiles, [grid, numbers, trail, &count](int position) {
        std::int32_t& room = grid[trail.index_at(position)];
        int& number = numbers[room];
        if (number == unseen) number = count++;
        room = number;
    });
    assert(count == std::ssize(map.rooms));
    // No sweep reaches the obstacles of a drawn room.
    const ConstTiles tiles = map.tiles();
    std::size_t old = 0;
    const auto undrawn = [&] { return old < map.rooms.size() && !map.rooms[old].drawing; };
    for (; old < map.rooms.size(); ++old) {
        co_await work.repeat_while(undrawn, [&old] { ++old; });
        if (old == map.rooms.size()) break;
        const int number = numbers[old];
        co_await work.scan_tiles(map.rooms[old].bounds, [tiles, grid, number](Point tile) {
            if (tiles[tile] == Tile::obstacle) grid[tile] = number;
        });
    }

    // Each swap puts one room in its place.
    int room = 0;
    const auto move_home = [&map, numbers, &room] {
        const int home = numbers[room];
        if (home == room) {
            ++room;
            return cost::tile;
        }
        std::swap(map.rooms[room], map.rooms[home]);
        std::swap(numbers[room], numbers[home]);
        return 2 * cost::record;
    };
    co_await work.repeat_while([&] { return room < std::ssize(map.rooms); }, move_home);
}

}  // namespace undercroft::detail::building
