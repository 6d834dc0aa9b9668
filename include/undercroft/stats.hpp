#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "undercroft/dungeon.hpp"
#include "undercroft/result.hpp"

namespace undercroft {

/// A share is a whole number of these parts, rounded down, so it is the same on every platform.
inline constexpr std::int64_t share_scale = 10'000;

/// Figures about one map. `statistics()` defines each.
struct Stats {
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::int64_t tiles = 0;
    std::int64_t rooms = 0;
    std::int64_t floor = 0;
    std::int64_t walls = 0;
    std::int64_t doors = 0;
    std::int64_t components = 0;
    std::int64_t path_length = 0;
    std::int64_t loops = 0;
    std::int64_t dead_ends = 0;
    std::int64_t floor_share = 0;  ///< Out of `share_scale`.
    std::int64_t secret_doors = 0;
    std::int64_t locks = 0;
    std::int64_t walkthrough_length = 0;
    std::int64_t backtracking = 0;

    /// A map with no floor is not connected.
    [[nodiscard]] bool connected() const { return components == 1; }

    friend bool operator==(const Stats&, const Stats&) = default;
};

Stats measure(const Dungeon& dungeon);

/// One entry of a map's `stats`.
struct Statistic {
    enum class Kind : std::uint8_t {
        count,
        share,  ///< Its value is out of `share_scale`, and its text a decimal from 0 to 1.
        words,  ///< Only its text means anything, and JSON quotes it.
    };

    std::string_view name;
    std::string_view definition;
    Kind kind;
    std::int64_t Stats::*field;

    [[nodiscard]] std::int64_t value(const Stats& stats) const { return stats.*field; }
    /// Such as `163`, `0.3525` or `verified by BFS`. None needs escaping.
    [[nodiscard]] std::string text(std::int64_t amount) const;
    [[nodiscard]] std::string text(const Stats& stats) const { return text(value(stats)); }
};

/// Every statistic, in the order of a map's JSON.
std::span<const Statistic> statistics();

/// A test of one statistic, such as `rooms>=12` or `floor_share < 40%`.
class Condition {
public:
    /// A name, one of `<` `<=` `=` `==` `!=` `>=` `>`, and a number. Spaces may surround each.
    static Result<Condition> parse(std::string_view text);

    [[nodiscard]] const Statistic& statistic() const { return *statistic_; }
    /// Its number, rounded up to a value that the statistic can have.
    [[nodiscard]] std::int64_t threshold() const { return (threshold_ + 1) / 2; }
    [[nodiscard]] bool holds(const Stats& stats) const;

private:
    Condition() = default;

    const Statistic* statistic_ = nullptr;
    std::int64_t threshold_ = 0;  // Doubled, and odd if it lies between two values.
    bool if_below_ = false;
    bool if_equal_ = false;
    bool if_above_ = false;
};

/// Quicker than measuring everything: statistics that no condition reads may be left at 0.
Stats measure(const Dungeon& dungeon, std::span<const Condition> conditions);

}  // namespace undercroft
