#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/formats/booklet/phrase.hpp"
#include "io/formats/writers.hpp"
#include "undercroft/door_rooms.hpp"

namespace undercroft::io::writing::booklet {

/// `(3, 5)`, with a space that does not break.
std::string tile_text(Point tile);

/// Says where things are, on any of the floors, which it refers to. A floor is an index into them.
class Gazetteer {
public:
    explicit Gazetteer(std::span<const NumberedFloor> floors);

    /// In place of the floor that the reader is on.
    static constexpr int elsewhere = -1;

    [[nodiscard]] int room_at(int floor, Point tile) const;
    /// `room 4`, as a link.
    [[nodiscard]] Words room(int floor, int index) const;
    /// `in room 4` or `at (3, 5)`, and then the floor unless that is `here`.
    void locate(int floor, Point tile, int here, Phrase& phrase) const;

    /// `the red key`, `the Heron Key (red)` or `a small key`.
    [[nodiscard]] std::string key_called(int floor, std::string_view tag) const;
    /// Where the keys for a lock on this floor lie, and `here` as for `locate`.
    void locate_key(int floor, std::string_view tag, int here, Phrase& phrase) const;
    /// What a key on this floor does, as a verb and its objects.
    void tell_use(int floor, std::string_view tag, int here, Phrase& phrase) const;
    /// The tags of the keys that lie on the floor.
    [[nodiscard]] std::vector<std::string_view> keys_on(int floor) const;

private:
    struct Lock {
        Point tile;
        DoorRooms between{no_room, no_room};
        const Terrain* crossing = nullptr;  ///< If so it is no door.
    };
    struct Index {
        std::vector<std::int32_t> rooms;
        std::map<std::string_view, std::vector<Point>> keys{};
        std::map<std::string_view, std::vector<Lock>> locks{};
    };

    void name_floor(int floor, int here, Phrase& phrase) const;
    void name_lock(int floor, const Lock& lock, int here, Phrase& phrase) const;

    std::span<const NumberedFloor> floors_;
    std::vector<Index> indices_;
};

}  // namespace undercroft::io::writing::booklet
