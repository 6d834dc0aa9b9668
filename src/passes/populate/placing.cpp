#include "passes/populate/placing.hpp"

#include "core/shuffled.hpp"
#include "passes/populate/rules.hpp"
#include "passes/populate/table.hpp"
#include "passes/populate/ways.hpp"

namespace undercroft::detail::passes {
namespace {

constexpr Share hidden_in_nooks(0.9);
constexpr int draws_in_a_room = 32;
/// The most steps from a guard to what it guards.
constexpr int guard_steps = 4;

/// Places one row's markers. A place that does not suit never will, so none is tried again.
class RowPlacer {
public:
    RowPlacer(Level& level, Random& random, Spots& spots, const Spawn& spawn)
        : level_(level),
          random_(random),
          spots_(spots),
          spawn_(spawn),
          first_(spots.first_at(spawn.min_distance)),
          try_cost_(level.scattered(cost::trial) + static_cast<int>(spawn.roles.size())),
          anywhere_(spots.count() - first_, random),
          pool_(is_hidden(spawn) ? spots.nooks().size() : 0),
          rules_(level, spots, spawn) {}

    /// Adds up to `wanted` to the row's `earlier` markers or packs, and gives how many.
    Task<int> place(std::span<const Marker> earlier, int wanted) {
        // Only the dealt tiles know their distance, so for all others the near ones are ruled out.
        const bool only_dealt = pool_.empty() && !is_pack(spawn_) && spawn_.guards.empty();
        co_await rules_.prepare(only_dealt ? 0 : first_);
        co_await rules_.note(earlier);
        if (!spawn_.guards.empty()) co_return co_await place_guards(wanted);
        int placed = 0;
        for (; placed < wanted; ++placed) {
            if (!pool_.empty() && random_.chance(hidden_in_nooks)) co_await search_nooks();
            co_await level_.work.repeat_while(
                [this] { return found_.empty() && !anywhere_.empty(); }, try_cost_,
                [this] { offer(spots_.tile(first_ + anywhere_.deal())); });
            if (found_.empty()) break;
            co_await rules_.note(mark_found());
        }
        co_return placed;
    }

private:
    /// Everything gets one guard before anything gets a second.
    Task<int> place_guards(int wanted) {
        const std::vector<Marker>& markers = level_.map.markers;
        const Ways ways = co_await Ways::from_entrance(level_);
        const auto candidates = static_cast<int>(markers.size());
        int placed = 0;
        for (int before = -1; placed > before && placed < wanted;) {
            before = placed;
            for (Shuffled order(candidates, random_); !order.empty() && placed < wanted;) {
                const Marker& marker = markers[order.deal()];
                if (marker.kind == spawn_.guards) offer_way_to(marker.position, ways);
                co_await level_.work.spend(cost::lookup);
                if (found_.empty()) continue;
                co_await rules_.note(mark_found());
                ++placed;
            }
        }
        co_return placed;
    }

    void offer_way_to(Point goal, const Ways& ways) {
        guarded_ =
            tiles_near(level_, goal, guard_steps, SIZE_MAX, 0, [](Point /*tile*/) { return true; });
        std::vector<Point> way;
        for (auto at = ways.back_from(goal); at && std::ssize(way) < guard_steps;
             at = ways.back_from(*at)) {
            way.push_back(*at);
        }
        for (Shuffled order(static_cast<int>(way.size()), random_);
             !order.empty() && found_.empty();) {
            offer(way[order.deal()]);
        }
    }

    /// Gives the new markers.
    std::span<const Marker> mark_found() {
        for (const Point tile : found_) {
            level_.mark(tile, spawn_.kind, spawn_.tag);
            if (is_pack(spawn_)) level_.map.markers.back().group = level_.packs;
            if (spawn_.avoidable) level_.hazards.set(tile);
        }
        level_.packs += is_pack(spawn_) ? 1 : 0;
        const std::span<const Marker> added = std::span(level_.map.markers).last(found_.size());
        found_.clear();
        return added;
    }

    /// Nooks that are owed a reward get one marker each, the strongest first. Then any may get
    /// more.
    Task<> search_nooks() {
        static constexpr std::array rounds{Reward::earned, Reward::treasure_room, Reward::nothing};
        const std::span<Nook> nooks = spots_.nooks();
        while (found_.empty() && (pooled_ > 0 || round_ < rounds.size())) {
            if (pooled_ == 0) {
                const Reward sought = rounds[round_++];
                co_await level_.work.each(nooks.size(), [this, nooks, sought](std::size_t i) {
                    if (nooks[i].reward <= sought) pool_[pooled_++] = &nooks[i];
                });
            }
            const bool once = round_ < rounds.size();
            co_await level_.work.repeat_while([this] { return found_.empty() && pooled_ > 0; },
                                              [this, once] { return try_nook(once); });
        }
    }

    /// Gives the cost.
    int try_nook(bool once) {
        const int entry = random_.below(pooled_);
        Nook& nook = *pool_[entry];
        int draws = 0;
        for (; found_.empty() && draws < (nook.is_room ? draws_in_a_room : 1); ++draws) {
            if (const std::optional<Point> tile = spots_.draw_tile(nook, random_)) offer(*tile);
        }
        if (!found_.empty()) nook.reward = Reward::nothing;
        if (once || found_.empty()) pool_[entry] = pool_[--pooled_];
        return try_cost_ + draws * (cost::neighbours + static_cast<int>(spawn_.roles.size()));
    }

    /// Takes the tile if it suits, and for a pack those around it in the same room.
    void offer(Point tile) {
        if (!rules_.suits_leader(tile)) return;
        if (!is_pack(spawn_)) return found_.push_back(tile);
        const int size = random_.between(spawn_.min_group, largest_pack(spawn_));
        const auto takes_member = [&](Point other) {
            const bool near = guarded_.empty() ||
                              std::find(guarded_.begin(), guarded_.end(), other) != guarded_.end();
            return near && level_.room_at(other) == level_.room_at(tile) && rules_.suits(other);
        };
        found_ = tiles_near(level_, tile, size, size, random_.below(4), takes_member);
        if (std::ssize(found_) < spawn_.min_group) found_.clear();
    }

    Level& level_;
    Random& random_;
    Spots& spots_;
    const Spawn& spawn_;
    int first_;
    int try_cost_;
    Shuffled anywhere_;
    Buffer<Nook*> pool_;  // The nooks left in this round.
    int pooled_ = 0;
    std::size_t round_ = 0;
    RowRules rules_;
    std::vector<Point> found_;    // A marker's tile, or a pack's.
    std::vector<Point> guarded_;  // The tiles near what is being guarded.
};

}  // namespace

Task<int> place_markers(Level& level, Random& random, Spots& spots, const Spawn& spawn,
                        std::span<const Marker> earlier, int wanted) {
    RowPlacer placer(level, random, spots, spawn);
    co_return co_await placer.place(earlier, wanted);
}

}  // namespace undercroft::detail::passes
