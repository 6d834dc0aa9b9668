#pragma once

#include <algorithm>
#include <concepts>
#include <coroutine>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <type_traits>

#include "core/task.hpp"
#include "undercroft/geometry.hpp"

namespace undercroft::detail {

/// A hot loop, kept out of coroutine frames so that its state stays in registers. `step` does a
/// piece of work whose size does not grow with the map, and returns its cost, at least 1.
template <class K>
concept Kernel = requires(K kernel) {
    { kernel.done() } -> std::same_as<bool>;
    { kernel.step() } -> std::same_as<int>;
};

/// The budget, and the loop that runs tasks until it is spent. A unit is about one tile visit
/// (a few nanoseconds).
///
/// Work is charged after it is done, so the balance can dip below zero by one piece; later steps
/// pay that off first. So pieces need not divide, and the total is the same for any budget.
class Work {
public:
    Work() = default;
    Work(const Work&) = delete;
    Work& operator=(const Work&) = delete;

    /// Charges without pausing, for plain functions. A later await pauses if need be.
    void charge(std::int64_t units) { balance_ -= units; }

    /// Await it: charges, then pauses if the budget is spent.
    [[nodiscard]] auto spend(std::int64_t units) {
        struct Pause : std::suspend_always {
            bool funded;
            [[nodiscard]] bool await_ready() const noexcept { return funded; }
        };
        charge(units);
        return Pause{{}, balance_ > 0};
    }

    /// Await it: steps the kernel until it is done, and gives its final state.
    template <Kernel K>
    [[nodiscard]] auto run(K kernel) {
        return Run<K>{this, kernel};
    }

    /// Await it: calls `body(i)` for each i below `count`. It returns its cost, or nothing for 1.
    template <class Index, class Body>
    [[nodiscard]] auto each(Index count, Body body) {
        return run(Each<Index, Body>{0, count, body});
    }

    /// Await it: calls `body()` while `more()`. It returns its cost, or nothing for 1.
    template <class More, class Body>
    [[nodiscard]] auto repeat_while(More more, Body body) {
        return run(Repeat<More, Body>{more, body});
    }

    /// Await it: calls `body(y, x_begin, x_end)` for short pieces of each row of `area`, in reading
    /// order. It returns its cost, or nothing if it only copies or fills bytes.
    template <class Body>
    [[nodiscard]] auto spans(Rect area, Body body) {
        return run(Spans<Body>{area, area.x, area.w > 0 ? area.y : area.bottom(), body});
    }

    /// Await it: sets every element.
    template <class T>
    [[nodiscard]] auto fill(std::span<T> values, std::type_identity_t<T> value) {
        static constexpr std::size_t piece = 1024 / sizeof(T);
        return each((values.size() + piece - 1) / piece, [values, value](std::size_t i) {
            const std::size_t count = std::min(piece, values.size() - i * piece);
            std::fill_n(values.data() + i * piece, count, value);
            return bulk_cost(count * sizeof(T));
        });
    }

    /// The cost of filling or copying memory, the first touch of its pages included.
    static constexpr int bulk_cost(std::size_t bytes) { return 1 + static_cast<int>(bytes / 16); }

    /// The task must outlive the calls to `advance`.
    void start(TaskFrame& root) {
        innermost_ = &root;
        root.innermost = &innermost_;
    }

    /// Adds to the budget and works until it is spent. True once the root task is done and paid.
    bool advance(std::int64_t units);

    [[nodiscard]] std::int64_t done() const { return done_; }

    /// Runs a task that was made with this budget to its end.
    template <class T>
    T finish(Task<T> task) {
        start(task.frame());
        advance(std::numeric_limits<std::int64_t>::max());
        return task.await_resume();
    }

private:
    template <class Body, class... Arguments>
    static int cost_of(int otherwise, Body& body, Arguments... arguments) {
        if constexpr (std::is_void_v<std::invoke_result_t<Body&, Arguments...>>) {
            body(arguments...);
            return otherwise;
        } else {
            return body(arguments...);
        }
    }

    template <class Index, class Body>
    struct Each {
        Index next;
        Index count;
        Body body;
        [[nodiscard]] bool done() const { return next >= count; }
        int step() { return cost_of(1, body, next++); }
    };

    template <class More, class Body>
    struct Repeat {
        More more;
        Body body;
        bool done() { return !more(); }
        int step() { return cost_of(1, body); }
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
            const int cost = cost_of(bulk_cost(static_cast<std::size_t>(end - x)), body, y, x, end);
            x = end;
            if (x == area.right()) {
                x = area.x;
                ++y;
            }
            return cost;
        }
    };

    template <class K>
    struct Run {
        Work* work;
        K kernel;

        static bool proceed(void* erased) {
            Run& self = *static_cast<Run*>(erased);
            K local = self.kernel;
            std::int64_t spent = 0;
            const std::int64_t allowance = self.work->balance_;
            while (spent < allowance && !local.done()) spent += local.step();
            self.work->balance_ -= spent;
            // Lambdas cannot be assigned.
            std::construct_at(&self.kernel, local);
            return local.done();
        }

        bool await_ready() { return proceed(this); }
        void await_suspend(std::coroutine_handle<> /*caller*/) noexcept {
            work->paused_kernel_ = this;
            work->proceed_ = &proceed;
        }
        K await_resume() const noexcept { return kernel; }

        static_assert(std::is_trivially_destructible_v<K>, "capture owners by reference");
    };

    std::int64_t balance_ = 0;
    std::int64_t done_ = 0;
    TaskFrame* innermost_ = nullptr;
    void* paused_kernel_ = nullptr;
    bool (*proceed_)(void*) = nullptr;
};

}  // namespace undercroft::detail
