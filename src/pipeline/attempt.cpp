#include "pipeline/attempt.hpp"

#include "algorithms/seams.hpp"
#include "analysis/journeys.hpp"
#include "analysis/proof.hpp"
#include "pipeline/stairs.hpp"

namespace undercroft::detail {
namespace {

constexpr int tries_for_a_pass = 3;

Random streams_of(Seed effective, std::optional<int> depth) {
    const Random root(static_cast<std::uint64_t>(effective));
    return depth ? root.branch(static_cast<std::uint64_t>(*depth)) : root;
}

Random streams_of(Seed effective, const Recipe& recipe) {
    const Random floor = streams_of(effective, recipe.depth);
    return recipe.chunk ? stream_at(floor, recipe.chunk->x, recipe.chunk->y) : floor;
}

/// A drawn room with a role of its own keeps it.
auto name_endpoint_rooms(Work& work, Map& map) {
    return work.each_of(map.rooms, cost::entry, [&map](Room& room) {
        const bool start = map.entrance && room.bounds.contains(*map.entrance);
        const bool exit = map.exit && room.bounds.contains(*map.exit);
        if ((start || exit) && room.role == "normal") room.role = start ? "start" : "exit";
    });
}

class Attempt {
public:
    Attempt(Draft& draft, const Plan& plan, Failures& failures)
        : draft_(draft), plan_(plan), failures_(failures) {}

    /// Whether the draft is a map that the recipe asked for.
    Task<bool> run() {
        Map& map = draft_.map;
        co_await draft_.enter(Stage::allocate);
        map.width = draft_.recipe.width;
        map.height = draft_.recipe.height;
        map.cells = Buffer<Tile>(map.width * map.height);

        Result<void> outcome = co_await plan_.layout->carve(draft_);
        bool going = co_await judge(Plan::carving_step, outcome);
        if (!going) co_return false;
        outcome = co_await plan_.layout->finish(draft_);
        going = co_await judge(Plan::finishing_step, outcome);
        if (!going) co_return false;
        if (!plan_.traits.is_given) co_await name_endpoint_rooms(draft_.work, map);

        if (!plan_.passes.empty()) going = co_await run_passes();
        const std::vector<CarriedKey>& carried = draft_.carried;
        if (!going || (plan_.passes.empty() && !plan_.traits.has_barriers && carried.empty()))
            co_return going;
        co_await draft_.enter(Stage::prove_playable);
        draft_.claims.connected = plan_.traits.connected;
        outcome = co_await prove_playable(draft_.work, map, draft_.claims);
        if (!outcome)
            outcome = draft_.if_unproven ? *draft_.if_unproven : draft_.defect(outcome.error());
        if (outcome && !carried.empty()) {
            outcome = co_await analysis::prove_journeys(
                draft_.work, map, draft_.claims.brought_keys, carried, plan_.traits.depth);
        }
        co_return co_await judge(plan_.proof_step(), outcome);
    }

private:
    /// Whether the step succeeded, and the requirements that it settles are met.
    Task<bool> judge(int step, const Result<void>& outcome) {
        const std::int64_t achieved = std::exchange(draft_.achieved, 0);
        if (!outcome) failures_.add(step, achieved, outcome.error());
        if (!outcome || plan_.requirements.empty()) co_return static_cast<bool>(outcome);
        const std::optional<Stats> stats = co_await measure_for(draft_, plan_.requirements, step);
        co_return !stats || failures_.admit(step, *stats);
    }

    Task<bool> run_passes() {
        passes::Level level = co_await passes::Level::survey(draft_);
        int step = Plan::first_pass_step;
        for (const PlannedPass& pass : plan_.passes) {
            Result<void> outcome;
            if (plan_.traits.is_partial) {
                outcome = co_await try_fitted_pass(level, pass);
            } else {
                outcome = co_await try_pass(level, pass);
            }
            const bool going = co_await judge(step++, outcome);
            if (!going) co_return false;
        }
        if (plan_.traits.is_partial) co_await plan_.layout->settle(draft_);
        co_return true;
    }

    Task<Result<void>> try_fitted_pass(passes::Level& level, const PlannedPass& whole) {
        Pass options = draft_.recipe.passes[whole.index];
        const bool runs = co_await plan_.layout->fit(draft_, options);
        if (!runs) co_return Result<void>{};
        const auto make = [](const auto& kind) { return algorithm_of(kind); };
        const PlannedPass fitted{std::visit(make, options), whole.index, whole.occurrence};
        co_return co_await try_pass(level, fitted);
    }

    /// If every try fails, the error is that of the best.
    Task<Result<void>> try_pass(passes::Level& level, const PlannedPass& pass) {
        const std::string_view kind = kind_name(draft_.recipe.passes[pass.index]);
        const Random streams = draft_.streams.branch(kind).branch(pass.occurrence);
        Result<void> best;
        std::int64_t most = -1;
        for (std::uint64_t tries = 1; tries <= tries_for_a_pass; ++tries) {
            const Result<void> outcome =
                co_await pass.algorithm->apply(level, streams.branch(tries));
            if (outcome) co_return outcome;
            if (draft_.achieved > most) best = outcome;
            most = std::max(most, std::exchange(draft_.achieved, 0));
        }
        draft_.achieved = most;
        co_return error_within(pass.path(), best.error());
    }

    Draft& draft_;
    const Plan& plan_;
    Failures& failures_;
};

}  // namespace

Seed effective_seed(Seed seed, int attempt) {
    const auto earlier = static_cast<std::uint64_t>(attempt - 1);
    return static_cast<Seed>(static_cast<std::uint64_t>(seed) + earlier * 1442695040888963407U);
}

Task<std::optional<Map>> attempt_map(Work& work, Progress& progress, const Plan& plan, Seed seed,
                                     Failures& failures) {
    const Recipe& recipe = *plan.recipe;
    const Seed effective = effective_seed(seed, progress.attempt);
    Draft draft{work, progress, recipe, plan.traits, effective, streams_of(effective, recipe), {}};
    draft.seed = seed;
    const Traits::Adventure& adventure = plan.traits.adventure;
    const Point size =
        adventure.floors > 0 ? adventure.stairwell : Point{recipe.width, recipe.height};
    if (recipe.chunk) {
        draft.chunk = {streams_of(seed, recipe.depth).branch("world"), *recipe.chunk, size};
    } else if (recipe.depth) {
        draft.stairs = stairs_of(seed, size.x, size.y, *recipe.depth);
    }
    draft.carried = adventure.carried;
    for (const CarriedKey& key : adventure.carried) {
        if (key.lock_depth == plan.traits.depth) draft.claims.brought_keys.push_back(key.tag);
    }
    Attempt attempt(draft, plan, failures);
    const bool made = co_await attempt.run();
    if (!made) co_return std::nullopt;
    if (draft.chunk) {
        const Result<void> sealed = co_await finish_chunk(draft);
        if (!sealed) failures.add(plan.proof_step(), 0, sealed.error());
        if (!sealed) co_return std::nullopt;
    }
    Map& map = draft.map;
    if (plan.traits.depth == adventure.floors - 1 && map.exit) {
        co_await reserve_more(work, map.markers, 1);
        map.markers.push_back({*map.exit, std::string(goal_kind)});
    }
    co_return std::move(map);
}

}  // namespace undercroft::detail
