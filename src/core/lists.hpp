#pragma once

// The standard library's operations on long lists, paid for element by element.

#include <cassert>
#include <utility>
#include <vector>

#include "core/buffer.hpp"
#include "core/work.hpp"

namespace undercroft::detail {

/// A buffer with every element set.
template <class T, class Size>
Task<Buffer<T>> filled(Work& work, Size size, std::type_identity_t<T> value) {
    Buffer<T> buffer(size);
    co_await work.fill(buffer.span(), value);
    co_return buffer;
}

/// Makes room for `more` elements, so that adding them moves nothing.
template <class T>
Task<> reserve_more(Work& work, std::vector<T>& values, std::size_t more) {
    if (values.size() + more <= values.capacity()) co_return;
    std::vector<T> moved;
    moved.reserve(values.size() + more);
    co_await work.each_of(values, cost::record,
                          [&](T& value) { moved.push_back(std::move(value)); });
    values = std::move(moved);
}

/// Drops the elements from `size` on.
template <class T>
[[nodiscard]] auto truncate(Work& work, std::vector<T>& values, std::size_t size) {
    return work.each(values.size() - size, cost::entry,
                     [&values](std::size_t) { values.pop_back(); });
}

/// Drops the elements that pass the test, and keeps the others in order.
template <class T, class Test>
Task<> remove_if(Work& work, std::vector<T>& values, Test test) {
    std::size_t kept = 0;
    co_await work.each_of(values, cost::lookup, [&](T& value) {
        if (test(value)) return;
        if (&value != &values[kept]) values[kept] = std::move(value);
        ++kept;
    });
    co_await truncate(work, values, kept);
}

/// Moves the sorted `added` into the sorted `values`. It fills from the back, so it needs no third
/// list.
template <class T, class Less>
Task<> merge_into(Work& work, std::vector<T>& values, std::vector<T>& added, Less less) {
    if (values.empty()) values.swap(added);
    std::size_t unmoved = values.size();
    co_await reserve_more(work, values, added.size());
    co_await work.each(added.size(), cost::record, [&](std::size_t) { values.emplace_back(); });
    const auto move_last = [&] {
        T& slot = values[unmoved + added.size() - 1];
        if (unmoved > 0 && less(added.back(), values[unmoved - 1])) {
            slot = std::move(values[--unmoved]);
        } else {
            slot = std::move(added.back());
            added.pop_back();
        }
    };
    co_await work.repeat_while([&] { return !added.empty(); }, cost::record, move_last);
}

}  // namespace undercroft::detail
