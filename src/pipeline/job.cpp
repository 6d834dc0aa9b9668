#include "undercroft/job.hpp"

#include "pipeline/adventure.hpp"
#include "pipeline/attempt.hpp"
#include "pipeline/diagnostics.hpp"
#include "pipeline/size_advice.hpp"

namespace undercroft {
namespace detail {
namespace {

/// Makes attempts until one succeeds. The recipe moves into the dungeon.
Task<Result<Dungeon>> make_dungeon(Work& work, Progress& progress, Recipe& recipe, const Plan& plan,
                                   Seed seed) {
    if (plan.traits.is_given) {
        const Result<void> prepared = co_await plan.layout->prepare(work);
        if (!prepared) co_return prepared.error();
    }
    const int limit = plan.attempt_limit();
    Failures failures(plan);
    for (;; ++progress.attempt) {
        std::optional<Map> map = co_await attempt_map(work, progress, plan, seed, failures);
        if (map) {
            Origin& origin = map->origin ? *map->origin : map->origin.emplace();
            origin = {std::move(recipe), seed, effective_seed(seed, progress.attempt),
                      progress.attempt, std::move(origin.flow)};
            co_return Map::publish(std::move(*map));
        }
        if (progress.attempt == limit) break;
        progress.stage = Stage::retry;
        co_await work.spend(1);
    }
    Error error = failures.blame();
    // Another size would change the other floors or chunks, which are not tried.
    std::optional<Point> size;
    if (recipe.floors.empty() && !recipe.chunk && !plan.traits.is_given)
        size = co_await find_working_size(work, plan, seed, failures);
    if (size) error.message += "; size " + size_text(size->x, size->y) + " works with this seed";
    if (recipe.chunk) error.message += ", in chunk " + point_text(*recipe.chunk);
    error.message += " (gave up after " + std::to_string(limit) + " attempts)";
    co_return recipe.floors.empty() ? error : error_of_floor(recipe, plan.traits.depth, error);
}

}  // namespace
}  // namespace detail

struct Job::State {
    State(Recipe own_recipe, Seed seed)
        : recipe(std::move(own_recipe)),
          task(detail::make_dungeon(work, progress, recipe, plan, seed)) {
        work.start(task.frame());
    }

    void advance(std::int64_t units) {
        // If an allocation throws, the task cannot go on, and the job is left like this. The
        // message is short enough for every library's strings to hold without allocating.
        status = Status::failed;
        failure = {ErrorCode::unsatisfiable, "", "no memory"};
        if (!work.advance(units)) {
            status = Status::pending;
            return;
        }
        Result<Dungeon> outcome = task.await_resume();
        if (outcome) {
            dungeon = std::move(*outcome);
            status = Status::ready;
        } else {
            failure = outcome.error();
        }
        progress.stage = Stage::complete;
    }

    Recipe recipe;
    Recipe floor;  // In an adventure, what the plan is of.
    detail::Plan plan;
    detail::Work work;
    detail::Progress progress;
    detail::Task<Result<Dungeon>> task;
    Status status = Status::pending;
    std::optional<Dungeon> dungeon;
    Error failure;                 // Meaningful once the job has failed.
    std::optional<Error> refusal;  // Of the last step.
};

Job::Job(std::unique_ptr<State> state) : state_(std::move(state)) {}
Job::Job(Job&& other) noexcept = default;
Job& Job::operator=(Job&& other) noexcept = default;
Job::~Job() = default;

Result<Job> Job::begin(Recipe recipe, Seed seed) {
    auto state = std::make_unique<State>(std::move(recipe), seed);
    Recipe& whole = state->recipe;
    if (!whole.floors.empty()) whole.depth = whole.depth.value_or(0);
    Result<detail::Plan> plan =
        whole.floors.empty() ? detail::Plan::of(whole) : detail::plan_floor(whole, state->floor);
    if (!plan) return plan.error();
    state->plan = std::move(*plan);
    return Job(std::move(state));
}

Status Job::step(std::int64_t work) {
    state_->refusal.reset();
    if (work < 0) {
        state_->refusal = detail::check_range("work", work, 0, unlimited).error();
        return Status::failed;
    }
    if (state_->status == Status::pending) state_->advance(work);
    return state_->status;
}

std::optional<Dungeon> Job::take() { return std::exchange(state_->dungeon, std::nullopt); }

const Error* Job::error() const {
    if (state_->refusal) return &*state_->refusal;
    return state_->status == Status::failed ? &state_->failure : nullptr;
}

Status Job::status() const { return state_->status; }
Stage Job::stage() const { return state_->progress.stage; }
std::int64_t Job::work_done() const { return state_->work.done(); }
int Job::attempt() const { return state_->progress.attempt; }

detail::Diagnostics detail::Diagnostics::of(const Job& job) {
    const Progress& progress = job.state_->progress;
    return {job.state_->work.debt(), progress.defects, progress.last_defect};
}

Result<Dungeon> generate(const Recipe& recipe, Seed seed) {
    Result<Job> job = Job::begin(recipe, seed);
    if (!job) return job.error();
    job->step(Job::unlimited);
    if (std::optional<Dungeon> dungeon = job->take()) return std::move(*dungeon);
    return *job->error();
}

}  // namespace undercroft
