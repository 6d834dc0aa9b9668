#pragma once

#include <benchmark/benchmark.h>

#include <string>
#include <vector>

#include "undercroft/undercroft.hpp"

namespace undercroft::bench {

/// `generate`, on a new seed each time.
void time_whole(benchmark::State& state, const Recipe& recipe);
/// The same maps in steps of 1,024 units.
void time_stepped(benchmark::State& state, const Recipe& recipe);
/// Counters `median` and `p99`: microseconds in one such step.
void time_each_step(benchmark::State& state, const Recipe& recipe);
/// Counters `median` and `p99`: microseconds for one map, of the recipes in turn.
void time_each_map(benchmark::State& state, const std::vector<Recipe>& recipes);
/// Counter `bytes_per_tile`: the most that was allocated at once, touched or not.
void measure_memory(benchmark::State& state, const Recipe& recipe);
/// Writes one map to a sink that only counts.
void time_format(benchmark::State& state, const Recipe& recipe, const std::string& format);
/// Reads one map back from memory.
void time_reading(benchmark::State& state, const Recipe& recipe, const std::string& format);
/// Writes an adventure's floors: as one booklet, or each as an inked PNG.
void time_floors(benchmark::State& state, const Recipe& recipe, bool as_booklet);
/// libtcod doing the work of `rooms`, at the recipe's size.
void time_libtcod(benchmark::State& state, const Recipe& recipe);

enum class Query : std::uint8_t { short_path, long_path, field, view };

/// One kind of a game's queries, on the recipe's map.
void time_our_query(benchmark::State& state, const Recipe& recipe, Query query);
void time_libtcod_query(benchmark::State& state, const Recipe& recipe, Query query);

}  // namespace undercroft::bench
