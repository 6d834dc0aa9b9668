#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace undercroft::detail {

/// `std::popcount` is a library call on the x86-64 baseline.
constexpr int count_bits(std::uint64_t bits) {
    bits -= (bits >> 1) & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
    return static_cast<int>((((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >>
                            56);
}

/// 64 bytes that are each 0 or 1, as bits from the lowest up.
inline std::uint64_t pack_flags(const std::uint8_t* flags) {
    std::uint64_t bits = 0;
    for (int shift = 0; shift < 64; shift += 8, flags += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, flags, sizeof eight);
        // The product has each byte's low bit in its top byte.
        constexpr std::uint64_t gather =
            std::endian::native == std::endian::little ? 0x0102040810204080 : 0x8040201008040201;
        bits |= (eight * gather) >> 56 << shift;
    }
    return bits;
}

}  // namespace undercroft::detail
