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

template <class Test>
Task<BitPlane> pack_tiles(Work& work, ConstTiles tiles, Test test) {
    BitPlane plane(tiles.width, tiles.height);
    co_await plane.clear(work);
    co_await plane.each_word(work, [&plane, tiles, test](int y, int word) {
        const Tile* from = &tiles[Point{word * word_bits, y}];
        const int count = std::min(word_bits, tiles.width - word * word_bits);
        // A whole word is quicker to test than a part, and the next row's tiles are there to read.
        std::array<Tile, word_bits> padded;
        if (tiles.cells + tiles.area() - from < word_bits) {
            padded.fill(Tile::wall);
            std::copy_n(from, count, padded.begin());
            from = padded.data();
        }
        std::array<std::uint8_t, word_bits> flags;
        for (int i = 0; i < word_bits; ++i) flags[i] = test(from[i]) ? 1 : 0;
        plane.row(y)[word] = pack_flags(flags.data()) & column_mask(0, 0, count);
        return cost::bytes(word_bits / 2);
    });
    co_return plane;
}

}  // namespace

Task<BitPlane> clear_plane(Work& work, int width, int height) {
    BitPlane plane(width, height);
    co_await plane.clear(work);
    co_return plane;
}

Task<BitPlane> copy_plane(Work& work, const BitPlane& plane) {
    BitPlane copy = co_await clear_plane(work, plane.width(), plane.height());
    co_await plane.each_word(work,
                             [&](int y, int word) { copy.row(y)[word] = plane.row(y)[word]; });
    co_return copy;
}

Task<BitPlane> pack_walkable(Work& work, ConstTiles tiles) {
    return pack_tiles(work, tiles, [](Tile tile) { return is_walkable(tile); });
}

Task<BitPlane> pack_obstacles(Work& work, ConstTiles tiles) {
    bool any = false;
    co_await work.spans(tiles.bounds(), [tiles, &any](int y, int begin, int end) {
        any = any || std::memchr(tiles.row(y) + begin, static_cast<int>(Tile::obstacle),
                                 end - begin) != nullptr;
    });
    if (!any) co_return BitPlane();
    const auto is_obstacle = [](Tile tile) { return tile == Tile::obstacle; };
    co_return co_await pack_tiles(work, tiles, is_obstacle);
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
