#include <algorithm>
#include <chrono>
#include <vector>

#include "measures.hpp"

namespace undercroft::bench {
namespace {

constexpr int step_units = 1024;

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
    using Clock = std::chrono::steady_clock;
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
    std::sort(steps.begin(), steps.end());
    state.counters["median"] = steps[steps.size() / 2];
    state.counters["p99"] = steps[steps.size() * 99 / 100];
}

}  // namespace undercroft::bench
