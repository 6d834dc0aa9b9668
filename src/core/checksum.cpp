// The order of the words is part of the map format: see docs/architecture.md.

#include <array>
#include <bit>
#include <cstring>

#include "core/map.hpp"
#include "core/random.hpp"

namespace undercroft {
namespace {

class Checksum {
public:
    void word(std::uint64_t value) {
        state_ = (state_ ^ value) * 0x9e3779b97f4a7c15;
        state_ ^= state_ >> 32;
    }

    void pair(int low, int high) {
        word(static_cast<std::uint32_t>(low) | std::uint64_t{static_cast<std::uint32_t>(high)}
                                                   << 32);
    }

    void point(Point p) { pair(p.x, p.y); }

    /// The length, then little-endian words, the last padded with zeros.
    void bytes(const void* data, std::size_t size) {
        word(size);
        const auto* next = static_cast<const unsigned char*>(data);
        for (; size >= 8; size -= 8, next += 8) word(little_endian(next, 8));
        if (size > 0) word(little_endian(next, size));
    }

    void text(std::string_view value) { bytes(value.data(), value.size()); }

    [[nodiscard]] std::string hex() const {
        std::string digits(16, '0');
        std::uint64_t rest = detail::mix(state_);
        for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, rest >>= 4) {
            *digit = "0123456789abcdef"[rest & 15];
        }
        return digits;
    }

private:
    static std::uint64_t little_endian(const unsigned char* from, std::size_t count) {
        std::array<unsigned char, 8> ordered{};
        std::memcpy(ordered.data(), from, count);
        if (std::endian::native == std::endian::big) std::reverse(ordered.begin(), ordered.end());
        std::uint64_t value = 0;
        std::memcpy(&value, ordered.data(), sizeof value);
        return value;
    }

    std::uint64_t state_ = 0;
};

// Each of these adds words only for a map that uses it, so that older maps keep their checksums.

void add_door_rules(Checksum& sum, std::span<const Door> doors) {
    for (const Door& door : doors) {
        if (!door.group && !door.one_way) continue;
        sum.text("door");
        sum.point(door.position);
        sum.pair(door.group.value_or(-1), door.one_way ? static_cast<int>(*door.one_way) : -1);
        sum.word(door.latch ? 1 : 0);
    }
}

void add_packs(Checksum& sum, std::span<const Marker> markers) {
    for (std::size_t i = 0; i < markers.size(); ++i) {
        if (!markers[i].group) continue;
        sum.text("pack");
        sum.pair(static_cast<int>(i), *markers[i].group);
    }
}

void add_terrains(Checksum& sum, const detail::Map& map) {
    for (const Terrain& terrain : map.terrains) {
        sum.text("terrain");
        sum.text(terrain.name);
        sum.pair(terrain.blocks ? 1 : 0, terrain.cost);
        sum.text(terrain.needs);
    }
    if (!map.terrains.empty()) sum.bytes(map.terrain_cells.data(), map.terrain_cells.size());
}

void add_props(Checksum& sum, std::span<const Prop> props) {
    for (const Prop& prop : props) {
        sum.text("prop");
        sum.pair(prop.bounds.x, prop.bounds.y);
        sum.pair(prop.bounds.w, prop.bounds.h);
        sum.text(prop.kind);
        sum.pair(static_cast<int>(prop.facing), prop.blocks ? 1 : 0);
        sum.word(prop.light ? prop.light->radius : 0);
        sum.text(prop.light ? std::string_view(prop.light->color) : "");
    }
}

}  // namespace

std::string Dungeon::checksum() const {
    Checksum sum;
    sum.pair(width(), height());
    sum.bytes(tiles().data(), tiles().size());
    sum.word(rooms().size());
    for (const Room& room : rooms()) {
        sum.pair(room.bounds.x, room.bounds.y);
        sum.pair(room.bounds.w, room.bounds.h);
    }
    sum.point(entrance().value_or(Point{-1, -1}));
    sum.point(exit().value_or(Point{-1, -1}));
    sum.word(doors().size());
    for (const Door& door : doors()) {
        sum.point(door.position);
        sum.word(door.secret ? 1 : 0);
        sum.text(door.key);
    }
    sum.word(markers().size());
    for (const Marker& marker : markers()) {
        sum.point(marker.position);
        sum.text(marker.kind);
        sum.text(marker.tag);
    }
    add_door_rules(sum, doors());
    add_packs(sum, markers());
    add_terrains(sum, *map_);
    add_props(sum, props());
    return sum.hex();
}

}  // namespace undercroft
