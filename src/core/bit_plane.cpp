#include "core/bit_plane.hpp"

#include <array>
#include <cstring>

#include "core/bit_tricks.hpp"

namespace undercroft::detail {
namespace {

/// For each byte of floor bits, its eight tiles.
constexpr auto tiles_of_byte = [] {
    std::array<std::array<Tile, 8>, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (unsigned bit = 0; bit < 8; ++bit) {
            table[byte][bit] = ((byte >> bit) & 1) != 0 ? Tile::floor : Tile::wall;
        }
    }
    return table;
}();

}  // namespace

Task<BitPlane> clear_plane(Work& work, int width, int height) {
    BitPlane plane(width, height);
    co_await plane.clear(work);
    co_return plane;
}

Task<BitPlane> pack_walkable(Work& work, ConstTiles tiles) {
    BitPlane plane(tiles.width, tiles.height);
    co_await plane.clear(work);
    co_await plane.each_word(work, [&plane, tiles](int y, int word) {
        const Tile* from = &tiles[Point{word * word_bits, y}];
        const int count = std::min(word_bits, tiles.width - word * word_bits);
        std::array<std::uint8_t, word_bits> walkable{};
        for (int i = 0; i < count; ++i) walkable[i] = is_walkable(from[i]) ? 1 : 0;
        plane.row(y)[word] = pack_flags(walkable.data());
        return cost::bytes(word_bits / 2);
    });
    co_return plane;
}

Task<> unpack_floor(Work& work, const BitPlane& floor, Tiles tiles) {
    co_await floor.each_word(work, [&floor, tiles](int y, int word) {
        Tile* to = &tiles[Point{word * word_bits, y}];
        int count = std::min(word_bits, tiles.width - word * word_bits);
        Word bits = floor.row(y)[word];
        for (; count >= 8; count -= 8, to += 8, bits >>= 8) {
            std::memcpy(to, tiles_of_byte[bits & 255].data(), 8);
        }
        std::copy_n(tiles_of_byte[bits & 255].data(), count, to);
        return cost::bytes(word_bits);
    });
}

}  // namespace undercroft::detail
