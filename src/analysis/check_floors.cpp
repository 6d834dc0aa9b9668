// Each floor is checked alone, for a player who brings the keys that it lacks. Then each such key's
// journey is checked.

#include <algorithm>

#include "analysis/journeys.hpp"
#include "analysis/proof.hpp"
#include "text/words.hpp"
#include "undercroft/adventure.hpp"

namespace undercroft {
namespace detail::analysis {
namespace {

int count_keys(const Dungeon& floor, std::string_view tag) {
    return static_cast<int>(std::ranges::count_if(floor.markers(), [tag](const Marker& marker) {
        return marker.kind == key_kind && marker.tag == tag;
    }));
}

/// Runs a task that no job waits for.
template <class Make>
auto at_once(Make make) {
    Work work;
    return work.finish(make(work));
}

class FloorChecker {
public:
    FloorChecker(std::span<const Dungeon> floors, const CheckOptions& options)
        : floors_(floors),
          options_(options),
          given_small_keys_(static_cast<int>(std::ranges::count(options.keys, small_key))) {}

    AdventureReport run() {
        const int count = static_cast<int>(floors_.size());
        if (count == 0) report_ = {.verdict = Verdict::no_endpoints, .reason = "there is no floor"};
        for (int depth = 1; depth < count; ++depth) check_stairs(depth);
        for (int depth = 0; depth < count; ++depth) {
            const std::size_t first = report_.carried.size();
            CheckOptions options = options_;
            options.keys = brought_.emplace_back(keys_for(depth));
            const CheckReport& own = report_.floors.emplace_back(check(floors_[depth], options));
            blame(depth, {own.verdict, own.reason});
            for (const CarriedKey& key : std::span(report_.carried).subspan(first)) {
                if (report_.verdict == Verdict::playable) check_journey(key);
            }
        }
        return std::move(report_);
    }

private:
    [[nodiscard]] const Map& map_at(int depth) const { return Map::of(floors_[depth]); }

    /// Keeps the first fault.
    void blame(int depth, const Finding& finding) {
        if (finding.verdict == Verdict::playable || report_.verdict != Verdict::playable) return;
        report_.verdict = finding.verdict;
        report_.reason = "at depth " + std::to_string(depth) + ", " + finding.reason;
    }

    void check_stairs(int depth) {
        const std::optional<Point> down = floors_[depth - 1].exit();
        const std::optional<Point> up = floors_[depth].entrance();
        if (floors_[depth - 1].is_last_floor()) {
            blame(depth - 1, {Verdict::stairs_do_not_meet,
                              "the map has the goal and no way down, so it must come last"});
        } else if (down && up && *down != *up) {
            blame(depth, {Verdict::stairs_do_not_meet,
                          "the entrance is at " + point_text(*up) +
                              ", but the stairs from above come down at " + point_text(*down)});
        }
    }

    /// The nearest floor above that has the key in reach, or failing that has it at all.
    [[nodiscard]] std::optional<int> source_of(std::string_view tag, int depth) const {
        std::optional<int> nearest;
        for (int above = depth - 1; above >= 0; --above) {
            if (count_keys(floors_[above], tag) == 0) continue;
            if (report_.verdict != Verdict::playable) return above;
            if (judge(above, tag).finding.verdict == Verdict::playable) return above;
            nearest = nearest.value_or(above);
        }
        return nearest;
    }

    [[nodiscard]] KeySource judge(int depth, std::string_view tag) const {
        return at_once(
            [&](Work& work) { return judge_source(work, map_at(depth), brought_[depth], tag); });
    }

    /// Also lists those that come from other floors.
    std::vector<std::string> keys_for(int depth) {
        const Barriers barriers =
            at_once([&](Work& work) { return list_barriers(work, map_at(depth), {}); });
        std::vector<std::string> keys = options_.keys;
        std::erase(keys, small_key);
        for (const Item lock : barriers.unique_locks) {
            const std::string tag(barriers.tags[lock]);
            if (count_keys(floors_[depth], tag) > 0 || std::ranges::count(keys, tag) > 0) continue;
            const std::optional<int> source = source_of(tag, depth);
            if (!source) continue;
            keys.push_back(tag);
            report_.carried.push_back({tag, *source, depth});
        }

        // A player may open every small lock, so only what is over on a floor is sure to be left.
        keys.insert(keys.end(), static_cast<std::size_t>(given_small_keys_),
                    std::string(small_key));
        int over = count_keys(floors_[depth], small_key) - barriers.small_doors.size();
        const int spent = std::clamp(-over, 0, given_small_keys_);
        given_small_keys_ -= spent;
        over += spent;
        for (int above = depth - 1; above >= 0; --above) {
            for (; over < 0 && spare_small_keys_[above] > 0; ++over) {
                --spare_small_keys_[above];
                keys.emplace_back(small_key);
                report_.carried.push_back({std::string(small_key), above, depth});
            }
        }
        spare_small_keys_.push_back(std::max(over, 0));
        return keys;
    }

    /// A key that opens only a side room must be in reach, but may be left behind.
    void check_journey(const CarriedKey& key) {
        const KeySource source = judge(key.key_depth, key.tag);
        if (source.finding.verdict != Verdict::can_be_stranded)
            blame(key.key_depth, source.finding);
        if (source.is_unavoidable || !is_needed(key)) return;
        blame(key.key_depth, source.finding);
        for (int depth = key.key_depth + 1; depth <= key.lock_depth; ++depth) {
            blame(depth, at_once([&](Work& work) {
                      return judge_way_back(work, map_at(depth), brought_[depth], key.tag);
                  }));
        }
    }

    /// Whether a player who lacks it can fail to get through the lock's floor.
    [[nodiscard]] bool is_needed(const CarriedKey& key) const {
        std::vector<std::string> held = brought_[key.lock_depth];
        std::erase(held, key.tag);
        const CheckReport without = check(floors_[key.lock_depth], {.route = false, .keys = held});
        if (without.verdict != Verdict::key_out_of_reach)
            return without.verdict != Verdict::playable;
        const Result<Claims> claims = at_once([&](Work& work) {
            return claims_of(work, map_at(key.lock_depth), brought_[key.lock_depth]);
        });
        return !claims || std::ranges::count(claims->needed_keys, key.tag) > 0;
    }

    std::span<const Dungeon> floors_;
    const CheckOptions& options_;
    int given_small_keys_;
    std::vector<std::vector<std::string>> brought_;  // To each floor so far.
    std::vector<int> spare_small_keys_;              // On each floor so far.
    AdventureReport report_;
};

}  // namespace
}  // namespace detail::analysis

bool AdventureReport::passed() const {
    return verdict == Verdict::playable && std::ranges::all_of(floors, &CheckReport::passed);
}

AdventureReport check_floors(std::span<const Dungeon> floors, const CheckOptions& options) {
    return detail::analysis::FloorChecker(floors, options).run();
}

}  // namespace undercroft
