#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>

#include "undercroft/dungeon.hpp"
#include "undercroft/recipe.hpp"
#include "undercroft/result.hpp"
#include "undercroft/seed.hpp"
#include "undercroft/stage.hpp"

namespace undercroft {

namespace detail {
struct Diagnostics;
}

enum class Status : std::uint8_t { pending, ready, failed };

/// Makes one dungeon, a bounded amount of work at a time. The dungeon is the same however the work
/// is divided. Jobs share nothing, so each may run on its own thread. Destroying a job cancels it.
class Job {
public:
    /// Enough work to finish any job in one step.
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    /// Validates the recipe and keeps a copy. No work is done yet.
    static Result<Job> begin(Recipe recipe, Seed seed);

    Job(Job&& other) noexcept;
    Job& operator=(Job&& other) noexcept;
    ~Job();

    /// Does about `work` units, each about one tile visit. It may run over by one piece of work,
    /// which does not grow with the map, and later steps then do that much less. A finished job
    /// returns its status again. Negative work returns `failed`, with an `error`, and leaves the
    /// job as it was. If memory runs out, `std::bad_alloc` passes through and the job has failed.
    Status step(std::int64_t work = 1024);

    /// The dungeon, once: nothing while the job is pending, if it failed, or a second time.
    std::optional<Dungeon> take();

    /// Why the last step returned `failed`; otherwise null.
    [[nodiscard]] const Error* error() const;

    [[nodiscard]] Status status() const;
    [[nodiscard]] Stage stage() const;
    /// Its final value is the same for any budget, but may differ between releases.
    [[nodiscard]] std::int64_t work_done() const;
    /// From 1.
    [[nodiscard]] int attempt() const;

private:
    friend struct detail::Diagnostics;
    struct State;
    explicit Job(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// Makes a dungeon all at once.
Result<Dungeon> generate(const Recipe& recipe, Seed seed);

}  // namespace undercroft
