#pragma once

// The loops behind `Work::each` and its kin.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <type_traits>

#include "core/cost.hpp"
#include "undercroft/geometry.hpp"

namespace undercroft::detail {

/// A hot loop, kept out of coroutine frames so that its state stays in registers. `step` does a
/// piece of work whose size does not grow with the map, and returns its cost, at least 1.
template <class K>
concept Kernel = requires(K kernel) {
    { kernel.done() } -> std::same_as<bool>;
    { kernel.step() } -> std::same_as<int>;
};

/// A kernel may say that its steps never call `Work::charge`, and then runs a little faster.
template <class K>
concept NeverCharges = K::never_charges;

namespace kernels {

/// Calls the body, and gives the cost that it returns, if it returns one.
template <class Body, class... Arguments>
int cost_of(int otherwise, Body& body, Arguments... arguments) {
    if constexpr (std::is_void_v<std::invoke_result_t<Body&, Arguments...>>) {
        body(arguments...);
        return otherwise;
    } else {
        return body(arguments...);
    }
}

template <class Body>
struct Priced {
    int price;
    Body body;

    template <class... Arguments>
    int operator()(Arguments... arguments) {
        body(arguments...);
        return price;
    }
};

template <class Index, class Body>
struct Each {
    Index next;
    Index count;
    Body body;

    [[nodiscard]] bool done() const { return next >= count; }
    int step() { return cost_of(cost::tile, body, next++); }
};

template <class List, class Test>
struct Count {
    const List* list;
    Test test;
    std::size_t next = 0;
    int count = 0;

    [[nodiscard]] bool done() const { return next == list->size(); }
    int step() {
        count += test((*list)[next++]) ? 1 : 0;
        return cost::entry;
    }
    [[nodiscard]] int result() const { return count; }
};

template <class More, class Body>
struct Repeat {
    More more;
    Body body;

    bool done() { return !more(); }
    int step() { return cost_of(cost::tile, body); }
};

template <class Body>
struct Spans {
    static constexpr int longest = 128;
    Rect area;
    int x;
    int y;
    Body body;

    [[nodiscard]] bool done() const { return y >= area.bottom(); }
    int step() {
        const int end = std::min(x + longest, area.right());
        const int spent = cost_of(cost::bytes(static_cast<std::size_t>(end - x)), body, y, x, end);
        x = end;
        if (x == area.right()) {
            x = area.x;
            ++y;
        }
        return spent;
    }
};

}  // namespace kernels
}  // namespace undercroft::detail
