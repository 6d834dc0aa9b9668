// The solver is given a strip of a map, with a walled column for each room, key and barred way.
// Contacts that no tiles make then join the columns as the schematic says. So a level is judged by
// the same rules, and in the same words, before it is laid out as after.

#include "analysis/schematic.hpp"

#include "analysis/solver.hpp"
#include "core/lists.hpp"

namespace undercroft::detail::analysis {
namespace {

class Strip {
public:
    Strip(Work& work, const Schematic& level) : work_(work), level_(level) {}

    Task<std::string> judge() {
        std::size_t columns = level_.rooms.size() + level_.ways.size();
        for (const Schematic::Place& room : level_.rooms) columns += room.keys.size();
        map_.width = 2 * static_cast<int>(columns) + 3;
        map_.height = 5;
        map_.cells = co_await filled<Tile>(work_, map_.width * map_.height, Tile::wall);
        map_.room_cells = co_await filled<std::int32_t>(work_, map_.cells.size(), no_room);
        co_await work_.each_of(level_.rooms, cost::record, [this](const Schematic::Place& room) {
            const Point tile = next_column();
            map_.tiles()[tile] = Tile::floor;
            map_.room_grid()[tile] = static_cast<std::int32_t>(map_.rooms.size());
            map_.rooms.push_back({.center = tile, .node = std::string(room.id)});
        });
        map_.entrance = map_.rooms[level_.entrance].center;
        map_.exit = map_.rooms[level_.exit].center;
        co_await work_.each(static_cast<int>(level_.rooms.size()), cost::record,
                            [this](int room) { add_keys(room); });
        for (const Schematic::Way& way : level_.ways) co_await add_way(way);

        Places places = co_await find_places(work_, map_, level_.brought_keys);
        co_await work_.each_of(joins_, cost::lookup, [&places](const std::array<Point, 2>& tiles) {
            places.contacts.push_back({places.at(tiles[0]), places.at(tiles[1]), Direction::south});
        });
        Finding finding = co_await solve(work_, map_, places);
        co_return std::move(finding.reason);
    }

private:
    Point next_column() { return {2 * columns_++ + 1, 2}; }

    void add_floor(Point tile, int room) {
        map_.tiles()[tile] = Tile::floor;
        map_.room_grid()[tile] = room;
        joins_.push_back({tile, map_.rooms[room].center});
    }

    void add_keys(int room) {
        for (const std::string& tag : level_.rooms[room].keys) {
            const Point tile = next_column();
            add_floor(tile, room);
            map_.markers.push_back({tile, std::string(key_kind), tag});
        }
    }

    Task<> add_way(const Schematic::Way& way) {
        co_await work_.spend(cost::record);
        if (way.lock.empty() && !way.secret && !way.one_way) {
            joins_.push_back({map_.rooms[way.from].center, map_.rooms[way.to].center});
            co_return;
        }
        const Point tile = next_column();
        add_floor(tile + step_of(Direction::north), way.from);
        add_floor(tile + step_of(Direction::south), way.to);
        if (way.crossing.empty()) {
            Door door{.position = tile,
                      .secret = way.secret,
                      .key = std::string(way.lock),
                      .latch = way.latch};
            if (way.one_way) door.one_way = Direction::south;
            map_.tiles()[tile] = Tile::door;
            map_.doors.push_back(std::move(door));
            co_return;
        }
        const Terrain terrain{
            .name = std::string(way.crossing), .blocks = true, .needs = std::string(way.lock)};
        const int index = co_await add_terrain(work_, map_, terrain);
        map_.tiles()[tile] = Tile::obstacle;
        map_.terrain_grid()[tile] = static_cast<std::int8_t>(index);
    }

    Work& work_;
    const Schematic& level_;
    Map map_;
    int columns_ = 0;
    std::vector<std::array<Point, 2>> joins_;  // A tile, and the room's own that it touches.
};

}  // namespace

Task<std::string> find_fault(Work& work, const Schematic& level) {
    Strip strip(work, level);
    co_return co_await strip.judge();
}

}  // namespace undercroft::detail::analysis
