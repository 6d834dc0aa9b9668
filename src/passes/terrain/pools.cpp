// A pool fills like a hollow in the ground: from a seed, it always takes the lowest tile on its
// shore. The hollow is a tilted oval with a lobe, roughened by noise. A pool that blocks passes
// over any tile that would cut something off, and one that stays too small is drained again.

#include "passes/terrain/pools.hpp"

#include <functional>
#include <limits>

#include "algorithms/cuts.hpp"
#include "core/shuffled.hpp"
#include "passes/terrain/noise.hpp"

namespace undercroft::detail::passes::dressing {
namespace {

/// In tiles: how far out of their way a pool may send a player.
constexpr int pool_detour = 12;

int sides_in(const BitPlane& plane, Point p) {
    int count = 0;
    for (const Point step : directions) count += plane.test(p + step) ? 1 : 0;
    return count;
}

bool all_in(const BitPlane& plane, Point center, int radius) {
    if (!inflated(plane.bounds(), -radius).contains(center)) return false;
    for (int dy = -radius; dy <= radius; ++dy) {
        for (int dx = -radius; dx <= radius; ++dx) {
            if (!plane.test(center + Point{dx, dy})) return false;
        }
    }
    return true;
}

/// Grows one body at a time.
class Pool {
public:
    Pool(Canvas& canvas, Random& random, const Landform& row, Cutting cutting, BitPlane& wet)
        : canvas_(canvas),
          random_(random),
          wet_(wet),
          blocks_(row.blocks),
          guarded_(row.blocks && cutting == Cutting::never),
          ragged_(row.shape == LandformShape::patch),
          noise_{random.next(), row.size > 120 && !ragged_ ? 3 : 2} {}

    [[nodiscard]] bool takes(Point p) const {
        return blocks_ ? canvas_.may_block(p) : canvas_.bare.test(p);
    }
    [[nodiscard]] int size() const { return static_cast<int>(tiles_.size()); }
    /// In the order that they were taken.
    [[nodiscard]] const std::vector<Point>& tiles() const { return tiles_; }

    /// Grows a new body of up to `wanted` tiles. One that `keeps_shape` stops short
    /// rather than squeeze into whatever space is left.
    Task<> grow(Point seed, int wanted, bool keeps_shape) {
        seed_ = seed;
        stretch_ = random_.between(-6, 6);
        tilt_ = random_.between(-12, 12);
        // A second, smaller hollow about one radius away gives it a lobe.
        int radius = 2;
        while (3 * radius * radius < wanted) ++radius;
        lobe_.x = random_.between(-radius, radius);
        lobe_.y = (radius - std::abs(lobe_.x) / 2) * (random_.below(2) == 0 ? 1 : -1);
        // An oval of n tiles is about 5n deep.
        brim_ = keeps_shape ? 10 * std::max(wanted, 2 * least_body) * unity : deepest;
        tiles_.clear();
        shore_.assign(1, entry_for(seed, 0));
        while (size() < wanted && !shore_.empty()) co_await canvas_.work.spend(rise());
    }

    /// Await it: undoes the last `grow`.
    [[nodiscard]] auto drain() {
        return canvas_.work.each_of(tiles_, cost::entry, [this](Point p) {
            wet_.reset(p);
            canvas_.bare.set(p);
            canvas_.open.set(p);
        });
    }

private:
    static constexpr std::int64_t deepest = (std::int64_t{1} << 37) - 1;
    static constexpr int coordinate_bits = 13;
    static_assert(max_side <= 1 << coordinate_bits);

    /// Entries sort by height and then by place, so every heap gives the same order.
    static std::int64_t entry_for(Point p, std::int64_t height) {
        return (height << coordinate_bits | p.y) << coordinate_bits | p.x;
    }

    [[nodiscard]] std::int64_t height_of(Point p) const {
        const auto [dx, dy] = p - seed_;
        const auto [lx, ly] = p - seed_ - lobe_;
        const std::int64_t oval =
            std::min((16 + stretch_) * dx * dx + (16 - stretch_) * dy * dy + tilt_ * dx * dy,
                     24 * (lx * lx + ly * ly) + 2 * (lobe_.x * lobe_.x + lobe_.y * lobe_.y));
        const int wet_sides = sides_in(wet_, p);
        const int walls = 4 - sides_in(canvas_.level.walkable, p);
        if (ragged_) {
            const Noise grain{noise_.key, 0};
            return (oval + 60) * (16 + (noise_.at(p) + 2 * grain.at(p)) / 2) * (walls > 0 ? 2 : 3) /
                   4;
        }
        // Water fills notches and lies against a cave's walls, but a room's would give it straight
        // edges.
        const bool in_room = canvas_.in_room.test(p);
        if (wet_sides + (in_room ? 0 : walls) >= 3) return oval * unity / 4;
        const int by_wall = walls == 0 ? 4 : in_room ? 7 : 3;
        return oval * (96 + noise_.at(p) * 5 / 4) * by_wall / 4;
    }

    /// Gives the cost. A tile is queued again by each neighbour, so one passed over gets more
    /// turns.
    int rise() {
        std::pop_heap(shore_.begin(), shore_.end(), std::greater<>());
        constexpr int mask = (1 << coordinate_bits) - 1;
        const Point p{static_cast<int>(shore_.back() & mask),
                      static_cast<int>(shore_.back() >> coordinate_bits & mask)};
        shore_.pop_back();
        if (wet_.test(p)) return cost::lookup;
        const Rect tile{p.x, p.y, 1, 1};
        if (guarded_ && (would_pinch(canvas_.open, tile) ||
                         would_cut(canvas_.work, canvas_.open, tile, pool_detour))) {
            return cost::lookup;
        }
        tiles_.push_back(p);
        wet_.set(p);
        canvas_.bare.reset(p);
        if (blocks_) canvas_.open.reset(p);
        for (const Point step : directions) {
            const std::int64_t height = takes(p + step) ? height_of(p + step) : deepest;
            if (height >= brim_) continue;
            shore_.push_back(entry_for(p + step, height));
            std::push_heap(shore_.begin(), shore_.end(), std::greater<>());
        }
        return 2 * cost::trial;
    }

    Canvas& canvas_;
    Random& random_;
    BitPlane& wet_;
    bool blocks_;
    bool guarded_;
    bool ragged_;
    Noise noise_;
    Point seed_;
    Point lobe_;  // From the seed.
    int stretch_ = 0;
    int tilt_ = 0;
    std::int64_t brim_ = 0;
    std::vector<Point> tiles_;         // Never longer than `size` allows, whatever the map.
    std::vector<std::int64_t> shore_;  // A heap.
};

/// Deals the map's tiles in a random order.
class Seeds {
public:
    Seeds(const Level& level, Random& random)
        : level_(level), order_(level.map.tiles().area(), random) {}

    /// Await it: goes on to the next tile that suits, if there is one.
    template <class Suits>
    [[nodiscard]] auto advance(Suits suits) {
        found.reset();
        return level_.work.repeat_while(
            [this] { return !found && !order_.empty(); }, level_.scattered(cost::neighbours),
            [this, suits] {
                const Point p = level_.map.tiles().point_of(order_.deal());
                if (suits(p)) found = p;
            });
    }

    std::optional<Point> found;

private:
    const Level& level_;
    Shuffled order_;
};

/// A pool leaves over half of a room dry.
int most_for_room_at(const Level& level, Point p) {
    if (level.room_at(p) == no_room) return std::numeric_limits<int>::max();
    const Rect bounds = level.map.rooms[static_cast<std::size_t>(level.room_at(p))].bounds;
    return std::max(bounds.w * bounds.h * 2 / 5, least_body);
}

/// A corner or a dead end.
bool is_nook(const BitPlane& open, Point p) {
    return !(open.test(p + Point{1, 0}) && open.test(p - Point{1, 0})) &&
           !(open.test(p + Point{0, 1}) && open.test(p - Point{0, 1}));
}

constexpr int least_refuge = 4;  // In tiles.
constexpr int moat_width = 2;

/// The pool's tiles in order of their steps from its shore, less those that form the moat.
Task<std::vector<Point>> tiles_behind_moat(Canvas& canvas, const Pool& pool, BitPlane& seen) {
    std::vector<Point> order;
    co_await canvas.work.each_of(pool.tiles(), cost::neighbours, [&](Point p) {
        if (sides_in(canvas.open, p) == 0) return;
        order.push_back(p);
        seen.set(p);
    });
    std::size_t moat = 0;
    for (std::size_t next = 0, steps = 1; next < order.size(); ++steps) {
        if (steps <= moat_width) moat = order.size();
        co_await canvas.work.each(order.size() - next, cost::trial, [&](std::size_t /*i*/) {
            const Point from = order[next++];
            for (const Point p : pool.tiles()) {
                if (manhattan(p, from) != 1 || seen.test(p)) continue;
                order.push_back(p);
                seen.set(p);
            }
        });
    }
    for (const Point p : order) seen.reset(p);
    order.erase(order.begin(), order.begin() + static_cast<std::ptrdiff_t>(moat));
    co_return order;
}

/// Sets in `dry` a clump of the tiles, about the last of them, and gives its size.
Task<int> choose_refuge(Work& work, const std::vector<Point>& behind, int most, BitPlane& dry) {
    int size = 0;
    for (int before = -1; size != before;) {
        before = size;
        co_await work.each(behind.size(), cost::lookup, [&](std::size_t i) {
            const Point p = behind[behind.size() - 1 - i];
            if (size == most || dry.test(p) || (size > 0 && sides_in(dry, p) == 0)) return;
            for (const Point step : directions) {
                const Point side{-step.y, step.x};
                if (dry.test(p + step + side) && !dry.test(p + step) && !dry.test(p + side)) return;
            }
            dry.set(p);
            ++size;
        });
    }
    co_return size;
}

/// Dries a refuge at the back of the pool, if it is deep enough, and gives its farthest tile.
Task<std::optional<Point>> hollow_out(Canvas& canvas, const Pool& pool, int most_wet,
                                      BitPlane& scratch, BitPlane& wet) {
    if (pool.size() < least_body + least_refuge) co_return std::nullopt;
    const std::vector<Point> behind = co_await tiles_behind_moat(canvas, pool, scratch);
    const int size = co_await choose_refuge(canvas.work, behind, pool.size() - least_body, scratch);
    const bool suits = size >= least_refuge && pool.size() - size <= most_wet;
    co_await canvas.work.each_of(behind, cost::entry, [&](Point p) {
        // It stays out of `open` and `bare`, so that nothing later fills or bridges it.
        if (suits && scratch.test(p)) wet.reset(p);
        scratch.reset(p);
    });
    if (!suits) co_return std::nullopt;
    co_return behind.back();
}

}  // namespace

Task<> lay_pools(Canvas& canvas, Random& random, const Landform& row, Cutting cutting, int wanted,
                 BitPlane& wet) {
    Pool pool(canvas, random, row, cutting, wet);
    int left = wanted;
    const auto wants_more = [&] { return left >= least_body / 2; };
    // Seeds need less and less clear floor about them, until any will do.
    const int least_clearance = cutting == Cutting::allowed ? 1 : 0;
    for (int clearance = row.shape == LandformShape::patch ? 1 : 2;
         clearance >= least_clearance && wants_more(); --clearance) {
        Seeds seeds(canvas.level, random);
        while (wants_more()) {
            co_await seeds.advance(
                [&](Point p) { return pool.takes(p) && all_in(canvas.bare, p, clearance); });
            if (!seeds.found) break;
            int size = random.between(row.size * 3 / 5, row.size * 7 / 5);
            if (left - size < least_body) size = left;
            if (clearance > 0) size = std::min(size, most_for_room_at(canvas.level, *seeds.found));
            co_await pool.grow(*seeds.found, std::max(size, least_body), clearance > 0);
            if (pool.size() >= least_body) {
                left -= pool.size();
            } else {
                co_await pool.drain();
            }
        }
    }
}

Task<std::optional<Point>> lay_moat(Canvas& canvas, Random& random, const Landform& row, int most,
                                    BitPlane& wet) {
    Pool pool(canvas, random, row, Cutting::never, wet);
    BitPlane scratch = co_await canvas.blank();
    // The corners of treasure rooms come first, then all corners, then anywhere.
    for (const int round : {0, 1, 2}) {
        Seeds seeds(canvas.level, random);
        for (int tries = 0; tries < 64; ++tries) {
            co_await seeds.advance([&](Point p) {
                return pool.takes(p) && (round == 2 || is_nook(canvas.open, p)) &&
                       (round > 0 || canvas.level.role_at(p) == "treasure");
            });
            if (!seeds.found) break;
            co_await pool.grow(*seeds.found, std::min(most * random.between(5, 8) / 4, 48), false);
            const std::optional<Point> heart =
                co_await hollow_out(canvas, pool, most, scratch, wet);
            if (heart) co_return heart;
            co_await pool.drain();
        }
    }
    co_return std::nullopt;
}

}  // namespace undercroft::detail::passes::dressing
