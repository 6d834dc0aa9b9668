#pragma once

#include "undercroft/layouts/flow.hpp"
#include "undercroft/options.hpp"

namespace undercroft {

/// How often each pattern is tried, relative to the others, from 0 to 100.
struct PatternWeights {
    int lock_and_key = 5;
    int two_ways = 3;
    int hub = 3;
    int hidden_shortcut = 2;
    int drop = 3;
    int chasm = 2;
    int two_keys = 2;
    int vault = 2;
    int way_back = 2;
    int ordeal = 2;
    int secret_room = 1;

    friend bool operator==(const PatternWeights&, const PatternWeights&) = default;
};

inline void describe(OptionVisitor& visitor, PatternWeights& weights) {
    const auto weight = [&visitor](Option option, int& value) {
        visitor.integer(option, value, {0, 100});
    };
    weight({"lock_and_key", "A lock that is seen before its key, with a quick way back."},
           weights.lock_and_key);
    weight({"two_ways", "A short, guarded way and a long, safe one."}, weights.two_ways);
    weight({"hub", "A hub with wings, one of which has the key to go on."}, weights.hub);
    weight({"hidden_shortcut", "A secret room that cuts a corner."}, weights.hidden_shortcut);
    weight({"drop", "A reward on a way that ends in a one-way drop."}, weights.drop);
    weight({"chasm", "A reward that is seen across a chasm before it can be reached."},
           weights.chasm);
    weight({"two_keys", "A gate that takes two keys."}, weights.two_keys);
    weight({"vault", "A vault on one way round, and its key on the other."}, weights.vault);
    weight({"way_back", "A barred door that opens from the far side."}, weights.way_back);
    weight({"ordeal", "A side loop with a guard before its reward."}, weights.ordeal);
    weight({"secret_room", "A reward behind a secret door."}, weights.secret_room);
}

struct Cycles {
    static constexpr Option kind{
        "cycles", "Loops within loops, with locks, keys and secrets, designed for you.", "1.1"};
    static constexpr int latest_version = 1;
    static constexpr int min_side = 15;

    int min_rooms = 14;
    int max_rooms = 20;
    PatternWeights patterns{};
    FlowStyle style{};
    int version = 1;  ///< Of the algorithm, up to `latest_version`.

    friend bool operator==(const Cycles&, const Cycles&) = default;
};

inline void describe(OptionVisitor& visitor, Cycles& options) {
    constexpr Range<int> rooms{5, 64};
    visitor.integer({"min_rooms", "The fewest rooms."}, options.min_rooms, rooms);
    visitor.integer({"max_rooms", "The most rooms."}, options.max_rooms, rooms);
    visitor.group({"patterns", "How often each pattern is tried, relative to the others."},
                  OptionGroup::of(options.patterns));
    describe(visitor, options.style);
}

namespace detail {
std::unique_ptr<LayoutAlgorithm> algorithm_of(const Cycles& options);
}  // namespace detail

}  // namespace undercroft
