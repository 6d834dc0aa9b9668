#pragma once

#include <cstdint>
#include <string_view>

namespace undercroft::detail {

/// SplitMix64's output function: every input bit affects every output bit.
constexpr std::uint64_t mix(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
}

constexpr std::uint64_t fnv1a(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

/// A share of 0..1 as a whole number of 65536ths, so that generation does no floating-point work.
class Share {
public:
    static constexpr int bits = 16;
    static constexpr int whole = 1 << bits;

    /// Rounds to nearest. Scaling by a power of two is exact, so every CPU agrees.
    constexpr explicit Share(double share)
        : parts_((static_cast<int>(share * 2 * whole) + 1) / 2) {}

    [[nodiscard]] constexpr int parts() const { return parts_; }
    /// This share of `count`, rounded to nearest.
    [[nodiscard]] constexpr int of(int count) const {
        return static_cast<int>((std::int64_t{count} * parts_ + whole / 2) >> bits);
    }

    [[nodiscard]] constexpr Share complement() const { return with_parts(whole - parts_); }
    [[nodiscard]] constexpr Share squared() const { return with_parts(of(parts_)); }

private:
    static constexpr Share with_parts(int parts) {
        Share share(0);
        share.parts_ = parts;
        return share;
    }

    int parts_;
};

/// SplitMix64 (Steele, Lea and Flood, 2014). Never draw twice in one expression: compilers
/// order the draws differently.
class Random {
public:
    constexpr explicit Random(std::uint64_t state) : state_(state) {}

    /// An independent stream, which depends on this one's position and on `label`.
    [[nodiscard]] constexpr Random branch(std::uint64_t label) const {
        return Random(mix(mix(state_ + increment) ^ label));
    }
    [[nodiscard]] constexpr Random branch(std::string_view label) const {
        return branch(fnv1a(label));
    }

    constexpr std::uint64_t next() { return mix(state_ += increment); }

    /// From 0 to `count` - 1. The bias is under `count` / 2^32.
    constexpr int below(int count) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }
    /// Both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool chance(Share share) { return below(Share::whole) < share.parts(); }

    /// 64 bits, each set with the given chance. Each bit of the share, from the lowest, halves the
    /// chance so far (and) or halves its complement (or).
    constexpr std::uint64_t bits(Share share) {
        if (share.parts() == Share::whole) return ~std::uint64_t{0};
        std::uint64_t word = 0;
        const int parts = share.parts();
        for (int bit = parts & -parts; bit != 0 && bit < Share::whole; bit *= 2) {
            word = (parts & bit) != 0 ? word | next() : word & next();
        }
        return word;
    }

private:
    static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15;
    std::uint64_t state_;
};

}  // namespace undercroft::detail
