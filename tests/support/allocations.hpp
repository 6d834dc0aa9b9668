#pragma once

// Replaces the global allocator, so include it in one file of a test program.

#include <cstdlib>
#include <new>

namespace undercroft::test {

inline long live_allocations = 0;
/// Never reduced by freeing.
inline std::size_t bytes_allocated = 0;
/// How many more allocations succeed before one fails. Negative for all of them.
inline long allocations_left = -1;

}  // namespace undercroft::test

// NOLINTBEGIN(misc-definitions-in-headers): the language forbids inline replacements.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    if (undercroft::test::allocations_left-- == 0) return nullptr;
    ++undercroft::test::live_allocations;
    undercroft::test::bytes_allocated += size;
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    if (void* block = operator new(size, std::nothrow)) return block;
    throw std::bad_alloc();
}

void operator delete(void* block) noexcept {
    if (block != nullptr) --undercroft::test::live_allocations;
    std::free(block);
}

void* operator new[](std::size_t size) { return operator new(size); }
void operator delete[](void* block) noexcept { operator delete(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }
void operator delete[](void* block, std::size_t /*size*/) noexcept { operator delete(block); }
// NOLINTEND(misc-definitions-in-headers)
