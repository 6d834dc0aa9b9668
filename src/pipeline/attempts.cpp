#include "pipeline/attempts.hpp"

#include "layouts/layouts.hpp"
#include "pipeline/passes.hpp"
#include "pipeline/requirements.hpp"
#include "pipeline/stairs.hpp"

namespace undercroft::detail {
namespace {

/// Bare caves get the specified four. Otherwise small maps get many, since attempts are cheap, and
/// large maps few, so that a hopeless recipe ends soon.
int attempt_limit(const Recipe& recipe) {
    const bool bare = recipe.passes.empty() && recipe.require.empty();
    if (bare && std::holds_alternative<Caves>(recipe.layout)) return 4;
    return std::clamp((1 << 24) / (recipe.width * recipe.height), 8, 1000);
}

Seed seed_of_attempt(Seed seed, int attempt) {
    const auto earlier = static_cast<std::uint64_t>(attempt - 1);
    return static_cast<Seed>(static_cast<std::uint64_t>(seed) + earlier * 1442695040888963407U);
}

Random streams_of(Seed effective_seed, std::optional<int> depth) {
    const Random root(static_cast<std::uint64_t>(effective_seed));
    return depth ? root.branch(static_cast<std::uint64_t>(*depth)) : root;
}

/// A drawn room with a role of its own keeps it.
Task<> name_endpoint_rooms(Work& work, Map& map) {
    co_await work.each(map.rooms.size(), [&map](std::size_t index) {
        Room& room = map.rooms[index];
        const bool start = map.entrance && room.bounds.contains(*map.entrance);
        const bool exit = map.exit && room.bounds.contains(*map.exit);
        if ((start || exit) && room.role == "normal") room.role = start ? "start" : "exit";
        return 2;
    });
}

Task<Result<void>> run_attempt(Draft& draft) {
    const Recipe& recipe = draft.recipe;
    co_await draft.enter(Stage::allocate);
    draft.map.width = recipe.width;
    draft.map.height = recipe.height;
    draft.map.cells = Buffer<Tile>(recipe.width * recipe.height);

    const auto start_layout = [&draft](const auto& layout) { return lay_out(draft, layout); };
    Task<Result<void>> layout = std::visit(start_layout, recipe.layout);
    Result<void> outcome = co_await layout;
    if (outcome) co_await name_endpoint_rooms(draft.work, draft.map);
    if (outcome && !recipe.passes.empty()) outcome = co_await run_passes(draft);
    if (outcome && !recipe.require.empty()) outcome = co_await meet_requirements(draft);
    co_return outcome;
}

}  // namespace

Task<Result<Dungeon>> make_dungeon(Work& work, Progress& progress, Recipe& recipe, Seed seed) {
    std::optional<Stairs> stairs;
    if (recipe.depth) stairs = stairs_of(seed, recipe.width, recipe.height, *recipe.depth);
    const int limit = attempt_limit(recipe);
    for (;; ++progress.attempt) {
        const Seed effective = seed_of_attempt(seed, progress.attempt);
        Draft draft{work,  progress.stage, recipe, effective, streams_of(effective, recipe.depth),
                    stairs};
        const Result<void> outcome = co_await run_attempt(draft);
        if (outcome) {
            draft.map.origin = Origin{std::move(recipe), seed, effective, progress.attempt};
            co_return Map::publish(std::move(draft.map));
        }
        Error error = outcome.error();
        if (error.code != ErrorCode::unsatisfiable) co_return error;
        if (progress.attempt == limit) {
            error.message += " (gave up after " + std::to_string(limit) + " attempts)";
            co_return error;
        }
        co_await draft.enter(Stage::retry);
    }
}

}  // namespace undercroft::detail
