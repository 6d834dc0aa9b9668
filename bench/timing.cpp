#include <algorithm>
#include <chrono>
#include <vector>

#include "measures.hpp"

namespace undercroft::bench {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int step_units = 1024;

void count_spread(benchmark::State& state, std::vector<float>& times) {
    std::sort(times.begin(), times.end());
    state.counters["median"] = times[times.size() / 2];
    state.counters["p99"] = times[times.size() * 99 / 100];
}

}  // namespace

void time_whole(benchmark::State& state, const Recipe& recipe) {
    Seed seed = 0;
    while (state.KeepRunning()) benchmark::DoNotOptimize(generate(recipe, seed++)->width());
}

void time_stepped(benchmark::State& state, const Recipe& recipe) {
    Seed seed = 0;
    while (state.KeepRunning()) {
        Job job = *Job::begin(recipe, seed++);
        while (job.step(step_units) == Status::pending) continue;
        benchmark::DoNotOptimize(job.take().value().width());
    }
}

void time_each_step(benchmark::State& state, const Recipe& recipe) {
    std::vector<float> steps;
    Seed seed = 0;
    while (state.KeepRunning()) {
        Job job = *Job::begin(recipe, seed++);
        while (job.status() == Status::pending) {
            const Clock::time_point start = Clock::now();
            job.step(step_units);
            steps.push_back(std::chrono::duration<float, std::micro>(Clock::now() - start).count());
        }
    }
    count_spread(state, steps);
}

void time_each_map(benchmark::State& state, const std::vector<Recipe>& recipes) {
    std::vector<float> maps;
    for (Seed seed = 0; state.KeepRunning(); ++seed) {
        for (const Recipe& recipe : recipes) {
            const Clock::time_point start = Clock::now();
            benchmark::DoNotOptimize(generate(recipe, seed)->width());
            maps.push_back(std::chrono::duration<float, std::micro>(Clock::now() - start).count());
        }
    }
    count_spread(state, maps);
}

}  // namespace undercroft::bench
