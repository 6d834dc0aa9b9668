#pragma once

#include <algorithm>
#include <concepts>
#include <coroutine>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <memory>
#include <span>
#include <type_traits>

#include "core/cost.hpp"
#include "core/kernels.hpp"
#include "core/task.hpp"
#include "undercroft/geometry.hpp"

namespace undercroft::detail {

/// The budget, and the loop that runs tasks until it is spent.
///
/// Work is charged after it is done, so the balance can dip below zero by one piece; later steps
/// pay that debt off first. So pieces need not divide, and the total is the same for any budget.
///
/// Write a short or cold loop as a plain loop that awaits `spend`. Write one over tiles or a long
/// list with `each` and its kin, whose bodies run outside the coroutine's frame.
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

    /// Await it: steps the kernel until it is done, and gives its `result()`, or else the kernel.
    template <Kernel K>
    [[nodiscard]] auto run(K kernel) {
        return Run<K>{this, kernel};
    }

    /// Await it: calls `body(i)` for each i below `count`. It returns its cost, or nothing for 1.
    template <class Index, class Body>
    [[nodiscard]] auto each(Index count, Body body) {
        return run(kernels::Each<Index, Body>{0, count, body});
    }
    /// The same, at a fixed cost for each.
    template <class Index, class Body>
    [[nodiscard]] auto each(Index count, int cost_each, Body body) {
        return each(count, kernels::Priced<Body>{cost_each, body});
    }

    /// Await it: calls `body(element)` for each element of a list that keeps its size meanwhile.
    template <class List, class Body>
    [[nodiscard]] auto each_of(List& list, int cost_each, Body body) {
        return each(std::size(list), cost_each, [&list, body](std::size_t i) { body(list[i]); });
    }

    /// Await it: gives the number of elements that pass the test.
    template <class List, class Test>
    [[nodiscard]] auto count_if(const List& list, Test test) {
        return run(kernels::Count<List, Test>{&list, test});
    }

    /// Await it: calls `body()` while `more()`. It returns its cost, or nothing for 1.
    template <class More, class Body>
    [[nodiscard]] auto repeat_while(More more, Body body) {
        return run(kernels::Repeat<More, Body>{more, body});
    }
    /// The same, at a fixed cost for each.
    template <class More, class Body>
    [[nodiscard]] auto repeat_while(More more, int cost_each, Body body) {
        return repeat_while(more, kernels::Priced<Body>{cost_each, body});
    }

    /// Await it: calls `body(y, x_begin, x_end)` for short pieces of each row of `area`, in reading
    /// order. It returns its cost, or nothing if it only copies or fills bytes.
    template <class Body>
    [[nodiscard]] auto spans(Rect area, Body body) {
        return run(kernels::Spans<Body>{area, area.x, area.w > 0 ? area.y : area.bottom(), body});
    }

    /// Await it: calls `body(point)` for each tile of `area`, in reading order.
    template <class Body>
    [[nodiscard]] auto each_tile(Rect area, int cost_each, Body body) {
        return spans(area, [cost_each, body](int y, int begin, int end) {
            for (int x = begin; x < end; ++x) body(Point{x, y});
            return cost_each * (end - begin);
        });
    }
    /// The same, for a body of a few instructions.
    template <class Body>
    [[nodiscard]] auto scan_tiles(Rect area, Body body) {
        return spans(area, [body](int y, int begin, int end) {
            for (int x = begin; x < end; ++x) body(Point{x, y});
            return cost::scan(end - begin);
        });
    }

    /// Await it: sets every element.
    template <class T>
    [[nodiscard]] auto fill(std::span<T> values, std::type_identity_t<T> value) {
        static constexpr std::size_t piece = 1024 / sizeof(T);
        return each((values.size() + piece - 1) / piece, [values, value](std::size_t i) {
            const std::size_t count = std::min(piece, values.size() - i * piece);
            std::fill_n(values.data() + i * piece, count, value);
            return cost::bytes(count * sizeof(T));
        });
    }

    /// The task must outlive the calls to `advance`.
    void start(TaskFrame& root) {
        innermost_ = &root;
        root.innermost = &innermost_;
    }

    /// Adds to the budget and works until it is spent. True once the root task is done and paid.
    bool advance(std::int64_t units);

    /// The work that has been paid for.
    [[nodiscard]] std::int64_t done() const { return done_; }
    /// The work that was done ahead of the budget.
    [[nodiscard]] std::int64_t debt() const { return -balance_; }

    /// Runs a task that was made with this budget to its end.
    template <class T>
    T finish(Task<T> task) {
        start(task.frame());
        advance(std::numeric_limits<std::int64_t>::max());
        return task.await_resume();
    }

private:
    template <class K>
    struct Run {
        Work* work;
        K kernel;

        static bool proceed(void* erased) {
            Run& self = *static_cast<Run*>(erased);
            K local = self.kernel;
            std::int64_t& balance = self.work->balance_;
            if constexpr (NeverCharges<K>) {
                std::int64_t left = balance;
                while (left > 0 && !local.done()) left -= local.step();
                balance = left;
            } else {
                std::int64_t spent = 0;
                while (spent < balance && !local.done()) spent += local.step();
                balance -= spent;
            }
            // Lambdas cannot be assigned.
            std::construct_at(&self.kernel, local);
            return local.done();
        }

        bool await_ready() { return proceed(this); }
        void await_suspend(std::coroutine_handle<> /*caller*/) noexcept {
            work->paused_kernel_ = this;
            work->proceed_ = &proceed;
        }
        auto await_resume() const noexcept {
            if constexpr (requires { kernel.result(); }) {
                return kernel.result();
            } else {
                return kernel;
            }
        }

        static_assert(std::is_trivially_destructible_v<K>, "capture owners by reference");
    };

    std::int64_t balance_ = 0;
    std::int64_t done_ = 0;
    TaskFrame* innermost_ = nullptr;
    void* paused_kernel_ = nullptr;
    bool (*proceed_)(void*) = nullptr;
};

}  // namespace undercroft::detail
