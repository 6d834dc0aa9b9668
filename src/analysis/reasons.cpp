#include "analysis/reasons.hpp"

#include <cassert>
#include <map>

#include "text/words.hpp"

namespace undercroft::detail::analysis {
namespace {

constexpr Rules past_one_way_doors{.passes = WayBack::unproved};

/// The doors that are tried as the one to blame, before the first is taken.
constexpr std::size_t most_suspects = 64;

Task<const Key*> first_key_for(Work& work, const Barriers& barriers, Item lock) {
    return first_of(work, barriers.keys, [lock](const Key& key) { return key.item == lock; });
}

/// Opens more and more of the map, until it finds what stands in the way.
class LossExplainer {
public:
    LossExplainer(Work& work, const Map& map, const Places& places, ZoneGraph& graph, Names names)
        : work_(work),
          map_(map),
          places_(places),
          barriers_(places.barriers),
          graph_(graph),
          names_(std::move(names)) {}

    Task<Finding> explain(bool won, const Key* missed_key) {
        co_await note_where_games_ended();
        const Exploration unlocked = co_await explore_unlocked(ItemSet{});
        if (!unlocked.reached_goal) {
            const std::string cause = co_await one_way_cause(map_.exit.value_or(Point{}));
            co_return Finding{Verdict::exit_out_of_reach,
                              cause.empty()
                                  ? "walls cut " + names_.exit() + " off from the entrance"
                                  : names_.exit() + " is out of reach" + cause};
        }
        const std::string trapped = co_await key_behind_own_lock();
        if (!trapped.empty()) co_return Finding{Verdict::key_out_of_reach, trapped};
        if (!won) {
            const std::string cause = co_await lock_cause();
            co_return Finding{Verdict::exit_out_of_reach,
                              names_.exit() + " is out of reach: " + cause};
        }
        assert(missed_key != nullptr);
        const std::string cause = co_await one_way_cause(missed_key->marker->position);
        co_return Finding{Verdict::key_out_of_reach,
                          names_.key(*missed_key) + " is out of reach" + cause};
    }

private:
    /// Before other explorations blur it.
    Task<> note_where_games_ended() {
        co_await work_.each_of(barriers_.list, cost::lookup, [this](const Barrier& barrier) {
            const int node = graph_.node_at(barrier.position);
            if (barrier.lock == no_item || node == nowhere) return;
            if (!graph_.ever_halted_at(node) || graph_.ever_reached(node)) return;
            never_opened_.try_emplace(barrier.lock, &barrier);
        });
        co_await work_.each_of(barriers_.keys, cost::lookup, [this](const Key& key) {
            if (graph_.ever_reached(graph_.node_at(key.marker->position))) taken_.add(key.item);
        });
    }

    /// From the entrance, with every lock open but those `shut`.
    Task<Exploration> explore_unlocked(ItemSet shut, bool takes_their_keys = true) {
        const Player start = graph_.start();
        const Player player{start.node, (barriers_.locks() - shut) | start.held};
        Rules rules = past_one_way_doors;
        if (!takes_their_keys) rules.withheld = shut;
        co_return co_await graph_.explore(work_, player, rules);
    }

    [[nodiscard]] bool reached(Point tile) {
        const int node = graph_.node_at(tile);
        return node != nowhere && graph_.reached(node);
    }

    /// The end of a sentence, if one-way doors alone keep the player from the tile; else nothing.
    Task<std::string> one_way_cause(Point tile) {
        const Point entrance = map_.entrance.value_or(Point{});
        const bool joined = co_await are_joined(work_, places_, entrance, tile);
        co_await explore_unlocked(ItemSet{});
        if (!joined || reached(tile)) co_return "";

        std::vector<const Barrier*> suspects;
        co_await work_.each_of(barriers_.list, cost::trial, [&](const Barrier& barrier) {
            if (!barrier.has_direction() || suspects.size() == most_suspects) return;
            const Point step = step_of(barrier.door->one_way.value_or(Direction::north));
            const bool faces_player = reached(barrier.position + step) &&
                                      !reached(barrier.position - step) &&
                                      graph_.node_at(barrier.position - step) != nowhere;
            if (faces_player) suspects.push_back(&barrier);
        });
        if (suspects.empty()) co_return ": the way to it leads sideways through a one-way door";

        const Barrier* blamed = suspects.front();
        for (const Barrier* suspect : suspects) {
            const Point step = step_of(suspect->door->one_way.value_or(Direction::north));
            const Player beyond{graph_.node_at(suspect->position - step), barriers_.locks()};
            co_await graph_.explore(work_, beyond, past_one_way_doors);
            if (!reached(tile)) continue;
            blamed = suspect;
            break;
        }
        co_return ": " + names_.one_way(*blamed) + " opens only from the other side";
    }

    /// A sentence on a key that the player lacks even with every other lock open; else nothing.
    Task<std::string> key_behind_own_lock() {
        for (const Item lock : barriers_.unique_locks) {
            const Exploration without = co_await explore_unlocked(ItemSet::of(lock));
            if (!without.blocked.has(lock)) continue;
            co_await explore_unlocked(ItemSet{});
            const Key* key = co_await first_of(work_, barriers_.keys, [&](const Key& each) {
                return each.item == lock && reached(each.marker->position);
            });
            if (key == nullptr) continue;
            const Barrier* barrier = co_await first_with_lock(work_, barriers_, lock);
            if (barrier->door != nullptr) co_return names_.key(*key) + " is behind its own door";
            co_return names_.key(*key) + " is beyond " + names_.lock(*barrier) + ", which needs it";
        }
        co_return "";
    }

    /// Blames a lock that no game opened: if it can, one that leads to the exit by itself.
    Task<std::string> lock_cause() {
        assert(!never_opened_.empty());
        ItemSet shut;
        for (const auto& entry : never_opened_) shut.add(entry.first);
        const Barrier* blamed = never_opened_.begin()->second;
        for (const auto& entry : never_opened_) {
            const ItemSet others = shut - ItemSet::of(entry.first);
            const Exploration beyond = co_await explore_unlocked(others, false);
            if (!beyond.reached_goal) continue;
            blamed = entry.second;
            break;
        }

        const std::string name = names_.lock(*blamed);
        if (barriers_.takes_small_key(blamed->lock)) co_return "no small key is left for " + name;
        const Key* key = co_await first_key_for(work_, barriers_, blamed->lock);
        if (key == nullptr) co_return "the map has no key for " + name;
        co_return name + " needs " + names_.key(*key) +
            (taken_.has(blamed->lock) ? ", which no player can bring there"
                                      : ", which is out of reach too");
    }

    Work& work_;
    const Map& map_;
    const Places& places_;
    const Barriers& barriers_;
    ZoneGraph& graph_;
    Names names_;
    std::map<Item, const Barrier*> never_opened_;  // For each lock, the first that stopped a game.
    ItemSet taken_;                                // The keys that some game took.
};

}  // namespace

Task<Finding> explain_loss(Work& work, const Map& map, const Places& places, ZoneGraph& graph,
                           bool won, const Key* missed_key) {
    Names names = co_await Names::of(work, map);
    LossExplainer explainer(work, map, places, graph, std::move(names));
    co_return co_await explainer.explain(won, missed_key);
}

Task<Finding> explain_secret(Work& work, const Map& map, const Key* missed_key) {
    const Names names = co_await Names::of(work, map);
    const std::string goal = missed_key != nullptr ? names.key(*missed_key) : names.exit();
    co_return Finding{Verdict::secret_door_needed,
                      goal + " can be reached only through a secret door"};
}

Task<Finding> explain_stranding(Work& work, const Map& map, const Barriers& barriers,
                                const Stranding& stranding) {
    const Names names = co_await Names::of(work, map);
    std::string deeds;
    for (const Item lock : stranding.small_doors) {
        const Barrier* door = co_await first_with_lock(work, barriers, lock);
        deeds += (deeds.empty() ? "opens " : ", then ") + names.lock(*door);
    }
    if (stranding.one_way != nullptr) {
        deeds += (deeds.empty() ? "goes through " : ", then goes through ") +
                 names.one_way(*stranding.one_way);
    }
    if (stranding.missing_key != no_item) {
        const Key* key = co_await first_key_for(work, barriers, stranding.missing_key);
        const std::string tag = abridged(barriers.tags[stranding.missing_key]);
        deeds += " without " + (key != nullptr ? names.key(*key) : "a " + tag + " key");
    }
    const char* outcome = stranding.secret_way_out ? " can go on only through a secret door"
                          : stranding.one_way != nullptr
                              ? " can no longer reach the exit"
                              : " runs out of small keys before the exit is in reach";
    co_return Finding{Verdict::can_be_stranded, "a player who " + deeds + outcome};
}

}  // namespace undercroft::detail::analysis
