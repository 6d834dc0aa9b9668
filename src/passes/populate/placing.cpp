#include "passes/populate/placing.hpp"

#include "core/shuffled.hpp"
#include "passes/populate/table.hpp"

namespace undercroft::detail::passes {
namespace {

constexpr Share hidden_in_nooks(0.9);
constexpr int draws_in_a_room = 32;

/// Sets the tiles nearer to `center` than `radius`, two rows at a time.
struct DiscFiller {
    BitPlane* plane;
    Point center;
    int radius;
    int half_width = std::min(radius, plane->width());
    int dy = 0;

    [[nodiscard]] bool done() const { return dy == std::clamp(radius, 1, plane->height()); }
    int step() {
        int spent = cost::entry;
        for (; half_width > 0 && half_width * half_width + dy * dy >= radius * radius;
             --half_width) {
            spent += cost::tile;
        }
        const int begin = std::max(center.x - half_width, 0);
        const int end = std::min(center.x + half_width + 1, plane->width());
        for (const int y : {center.y - dy, center.y + dy}) {
            if (y >= 0 && y < plane->height()) spent += plane->set_run(y, begin, end);
        }
        ++dy;
        return spent;
    }
};

/// Await it: keeps later markers `radius` away from `center`.
auto crowd(Work& work, BitPlane& plane, Point center, int radius) {
    return work.run(DiscFiller{&plane, center, radius});
}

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
          crowded_(level.map.width, level.map.height) {}

    /// Adds up to `wanted` to the row's `earlier` markers, and gives how many.
    Task<int> place(std::span<const Marker> earlier, int wanted) {
        Work& work = level_.work;
        co_await crowded_.clear(work);
        // Nooks know nothing of distance, so the tiles that are too near count as crowded.
        co_await work.each(pool_.empty() ? 0 : first_,
                           [this](int number) { crowded_.set(spots_.tile(number)); });
        for (const Marker& marker : earlier)
            co_await crowd(work, crowded_, marker.position, spawn_.spacing);
        int placed = 0;
        for (; placed < wanted; ++placed) {
            found_.reset();
            if (!pool_.empty() && random_.chance(hidden_in_nooks)) co_await search_nooks();
            co_await work.repeat_while([this] { return !found_ && !anywhere_.empty(); }, try_cost_,
                                       [this] { offer(spots_.tile(first_ + anywhere_.deal())); });
            if (!found_) break;
            const Point tile = *found_;
            level_.mark(tile, spawn_.kind, spawn_.tag);
            co_await crowd(work, crowded_, tile, spawn_.spacing);
        }
        co_return placed;
    }

private:
    /// Nooks that are owed a reward get one marker each, the strongest first. Then any may get
    /// more.
    Task<> search_nooks() {
        static constexpr std::array rounds{Reward::earned, Reward::treasure_room, Reward::none};
        const std::span<Nook> nooks = spots_.nooks();
        while (!found_ && (pooled_ > 0 || round_ < rounds.size())) {
            if (pooled_ == 0) {
                const Reward sought = rounds[round_++];
                co_await level_.work.each(nooks.size(), [this, nooks, sought](std::size_t i) {
                    if (nooks[i].reward <= sought) pool_[pooled_++] = &nooks[i];
                });
            }
            const bool once = round_ < rounds.size();
            co_await level_.work.repeat_while([this] { return !found_ && pooled_ > 0; },
                                              [this, once] { return try_nook(once); });
        }
    }

    /// Gives the cost.
    int try_nook(bool once) {
        const int entry = random_.below(pooled_);
        Nook& nook = *pool_[entry];
        int draws = 0;
        for (; !found_ && draws < (nook.is_room ? draws_in_a_room : 1); ++draws) {
            if (const std::optional<Point> tile = spots_.draw_tile(nook, random_)) offer(*tile);
        }
        if (found_) nook.reward = Reward::none;
        if (once || !found_) pool_[entry] = pool_[--pooled_];
        return try_cost_ + draws * (cost::neighbours + static_cast<int>(spawn_.roles.size()));
    }

    void offer(Point tile) {
        if (suits(tile)) found_ = tile;
    }

    [[nodiscard]] bool suits(Point tile) const {
        if (crowded_.test(tile) || !level_.is_vacant(tile)) return false;
        if (spawn_.kind == key_kind && spots_.is_behind_secret(tile)) return false;
        if (spawn_.roles.empty()) return true;
        const std::string_view role = level_.role_at(tile);
        return std::find(spawn_.roles.begin(), spawn_.roles.end(), role) != spawn_.roles.end();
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
    std::optional<Point> found_;
    BitPlane crowded_;
};

}  // namespace

Task<int> place_markers(Level& level, Random& random, Spots& spots, const Spawn& spawn,
                        std::span<const Marker> earlier, int wanted) {
    RowPlacer placer(level, random, spots, spawn);
    co_return co_await placer.place(earlier, wanted);
}

}  // namespace undercroft::detail::passes
