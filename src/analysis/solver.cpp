#include "analysis/solver.hpp"

#include "analysis/reasons.hpp"

namespace undercroft::detail::analysis {
namespace {

/// What all the games on a graph come to.
struct Survey {
    bool gave_up = false;
    bool won = false;
    const Key* missed_key = nullptr;
    /// Looked for only on a map without one-way doors.
    std::optional<Stranding> stranding{};

    [[nodiscard]] bool has_all_in_reach() const { return won && missed_key == nullptr; }
};

Task<Survey> survey_games(Work& work, ZoneGraph& graph, Secrets secrets) {
    GameSearch games(work, graph);
    games.rules.secrets = secrets;
    graph.start_afresh();
    const Player start = graph.start();
    co_await games.run(start, GameSearch::Until::surveyed);

    Survey survey{.gave_up = games.gave_up(), .won = games.won()};
    if (!graph.ever_reached_all_keys()) {
        survey.missed_key = co_await first_of(work, graph.barriers().keys, [&](const Key& key) {
            return !graph.ever_reached(graph.node_at(key.marker->position));
        });
    }
    if (!graph.barriers().one_way && games.dead_end() != nowhere) {
        survey.stranding.emplace().small_doors = co_await games.small_doors_to(games.dead_end());
    }
    co_return survey;
}

Finding past_limit(int count, const std::string& things, int limit) {
    return {Verdict::undecided, "the map has " + std::to_string(count) + " " + things +
                                    "; the checker's limit is " + std::to_string(limit)};
}

/// A player who can always walk back loses only by wasting small keys, and then ends with no choice
/// left. That is looked for with no secret door found, and with all of them.
Task<Finding> solve_two_way(Work& work, const Map& map, const Places& places) {
    const Barriers& barriers = places.barriers;
    ZoneGraph plain_graph = co_await ZoneGraph::build(work, map, places, Secrets::hidden);
    const Survey plain = co_await survey_games(work, plain_graph, Secrets::hidden);
    if (plain.has_all_in_reach() && plain.stranding) {
        co_return co_await explain_stranding(work, map, barriers, *plain.stranding);
    }
    if (plain.gave_up) co_return too_many_games(barriers);
    // A secret door can do harm only by offering more ways to waste a small key.
    const bool secrets_may_harm = barriers.secret_doors > 0 && !barriers.small_doors.empty();
    if (plain.has_all_in_reach() && !secrets_may_harm) co_return Finding{};

    ZoneGraph keen_graph = co_await ZoneGraph::build(work, map, places, Secrets::found);
    const Survey keen = co_await survey_games(work, keen_graph, Secrets::found);
    if (keen.gave_up) co_return too_many_games(barriers);
    if (!keen.has_all_in_reach()) {
        co_return co_await explain_loss(work, map, places, keen_graph, keen.won, keen.missed_key);
    }
    if (!plain.has_all_in_reach()) co_return co_await explain_secret(work, map, plain.missed_key);
    if (keen.stranding) co_return co_await explain_stranding(work, map, barriers, *keen.stranding);
    co_return Finding{};
}

Task<Finding> solve_one_way(Work& work, const Map& map, const Places& places) {
    const Barriers& barriers = places.barriers;
    ZoneGraph graph = co_await ZoneGraph::build(work, map, places, Secrets::found);
    OneWayAnalysis analysis(work, graph);
    co_await analysis.prepare();
    const Survey plain = co_await survey_games(work, graph, Secrets::hidden);
    if (plain.gave_up) co_return too_many_games(barriers);
    if (!plain.has_all_in_reach()) {
        const Survey keen = co_await survey_games(work, graph, Secrets::found);
        if (keen.gave_up) co_return too_many_games(barriers);
        if (keen.has_all_in_reach()) co_return co_await explain_secret(work, map, plain.missed_key);
        co_return co_await explain_loss(work, map, places, graph, keen.won, keen.missed_key);
    }
    const std::optional<Stranding> stranding = co_await analysis.find_stranding();
    if (stranding) co_return co_await explain_stranding(work, map, barriers, *stranding);
    co_return analysis.gave_up() ? too_many_games(barriers) : Finding{};
}

}  // namespace

Finding too_many_games(const Barriers& barriers) {
    const std::string choices =
        barriers.one_way ? "pass the one-way doors and gather the keys" : "spend the small keys";
    return {Verdict::undecided, "there are too many ways to " + choices +
                                    "; the checker stops at " + std::to_string(max_checked_states) +
                                    " states or " + std::to_string(max_checked_visits) +
                                    " visits to doors"};
}

Task<Finding> solve(Work& work, const Map& map, const Places& places) {
    const Barriers& barriers = places.barriers;
    if (!map.entrance || !map.exit) {
        const char* missing = map.entrance ? "exit" : map.exit ? "entrance" : "entrance or exit";
        co_return Finding{Verdict::no_endpoints, std::string("the map has no ") + missing};
    }
    if (barriers.lock_count > max_checked_locks) {
        co_return past_limit(barriers.lock_count, "locks", max_checked_locks);
    }
    if (barriers.other_item_count > max_checked_items) {
        co_return past_limit(barriers.other_item_count,
                             "latches, secret doors and small keys, and a one-way door",
                             max_checked_items);
    }
    if (barriers.one_way) co_return co_await solve_one_way(work, map, places);
    co_return co_await solve_two_way(work, map, places);
}

}  // namespace undercroft::detail::analysis
