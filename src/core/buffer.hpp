#pragma once

#include <cassert>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>

namespace undercroft::detail {

/// A fixed array that starts uninitialised, so that clearing it can be charged to the budget.
template <class T>
class Buffer {
    static_assert(std::is_trivially_default_constructible_v<T>,
                  "constructing would be unpaid work");

public:
    Buffer() = default;
    template <class Size>
    explicit Buffer(Size size)
        : values_(new T[static_cast<std::size_t>(size)]), size_(static_cast<std::size_t>(size)) {}
    Buffer(Buffer&& other) noexcept { *this = std::move(other); }
    Buffer& operator=(Buffer&& other) noexcept {
        values_ = std::move(other.values_);
        size_ = std::exchange(other.size_, 0);
        return *this;
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] T* data() { return values_.get(); }
    [[nodiscard]] const T* data() const { return values_.get(); }
    [[nodiscard]] std::span<T> span() { return {data(), size_}; }
    [[nodiscard]] std::span<const T> span() const { return {data(), size_}; }

    template <class Index>
    T& operator[](Index index) {
        assert(static_cast<std::size_t>(index) < size_);
        return data()[index];
    }
    template <class Index>
    const T& operator[](Index index) const {
        assert(static_cast<std::size_t>(index) < size_);
        return data()[index];
    }

private:
    std::unique_ptr<T[]> values_;
    std::size_t size_ = 0;
};

}  // namespace undercroft::detail
