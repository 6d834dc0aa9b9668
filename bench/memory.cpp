#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

#include "measures.hpp"

namespace {

bool counting = false;
std::int64_t live_bytes = 0;
std::int64_t peak_bytes = 0;

}  // namespace

// Not inlined, or g++ pairs `new` with the `free` inside and warns.
[[gnu::noinline]] void* operator new(std::size_t size) {
    void* block = std::malloc(size);
    if (block == nullptr) throw std::bad_alloc();
    if (counting) {
        live_bytes += static_cast<std::int64_t>(malloc_usable_size(block));
        peak_bytes = std::max(peak_bytes, live_bytes);
    }
    return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
    if (counting) live_bytes -= static_cast<std::int64_t>(malloc_usable_size(block));
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

void undercroft::bench::measure_memory(benchmark::State& state, const Recipe& recipe) {
    live_bytes = peak_bytes = 0;
    Seed seed = 0;
    while (state.KeepRunning()) {
        counting = true;
        benchmark::DoNotOptimize(generate(recipe, seed++)->width());
        counting = false;
    }
    state.counters["bytes_per_tile"] =
        static_cast<double>(peak_bytes) / (recipe.width * recipe.height);
}
