#pragma once

#include <coroutine>
#include <cstdlib>
#include <optional>
#include <type_traits>
#include <utility>

namespace undercroft::detail {

/// A task's place in the chain of tasks that await each other.
struct TaskFrame {
    std::coroutine_handle<> handle;
    TaskFrame* caller = nullptr;
    TaskFrame** innermost = nullptr;  // Where the driving loop looks for the frame to resume.

    static std::suspend_always initial_suspend() noexcept { return {}; }
    static std::suspend_always final_suspend() noexcept { return {}; }
    [[noreturn]] static void unhandled_exception() {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        throw;
#else
        std::abort();
#endif
    }
};

template <class T>
struct TaskValue : TaskFrame {
    std::optional<T> value;
    void return_value(T result) { value.emplace(std::move(result)); }
    T take() { return std::move(*value); }
};

template <>
struct TaskValue<void> : TaskFrame {
    static void return_void() {}
    static void take() {}
};

/// A function that can pause when the budget is spent. It starts when it is awaited, or handed to
/// `Work::start`. Awaiting returns to one driving loop instead of jumping to the callee: symmetric
/// transfer overflows the stack in unoptimised builds and does not compile for WebAssembly.
///
/// g++ 12 destroys an aggregate temporary inside a `co_await` expression twice, and mishandles
/// `co_await` inside `?:`, `&&` and `||`. Pass named locals, and await in a statement of its own.
template <class T = void>
class [[nodiscard]] Task {
public:
    struct promise_type : TaskValue<T> {
        Task get_return_object() {
            this->handle = std::coroutine_handle<promise_type>::from_promise(*this);
            return Task(this);
        }
    };

    Task(Task&& other) noexcept : promise_(std::exchange(other.promise_, nullptr)) {}
    Task& operator=(Task&&) = delete;
    ~Task() {
        if (promise_ != nullptr) promise_->handle.destroy();
    }

    [[nodiscard]] TaskFrame& frame() const { return *promise_; }

    static bool await_ready() noexcept { return false; }
    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> caller) noexcept {
        promise_->caller = &caller.promise();
        promise_->innermost = caller.promise().innermost;
        *promise_->innermost = promise_;
    }
    T await_resume() { return promise_->take(); }

private:
    explicit Task(promise_type* promise) : promise_(promise) {}

    promise_type* promise_;
};

}  // namespace undercroft::detail
