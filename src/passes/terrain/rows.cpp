#include "passes/terrain/rows.hpp"

#include "algorithms/components.hpp"
#include "passes/terrain/crossings.hpp"
#include "passes/terrain/noise.hpp"
#include "passes/terrain/pools.hpp"
#include "passes/terrain/rivers.hpp"

namespace undercroft::detail::passes::dressing {
namespace {

/// Whether new floor may be dug anywhere without breaking a promise of the layout's.
bool takes_channels(const Traits& traits) {
    return traits.connected && !traits.tidy && !traits.lattice && !traits.has_barriers &&
           !traits.exact_graph;
}

class RowLayer {
public:
    RowLayer(Canvas& canvas, Random& random, const Landform& row, int wanted)
        : canvas_(canvas),
          level_(canvas.level),
          work_(canvas.work),
          random_(random),
          row_(row),
          wanted_(wanted) {}

    Task<Result<void>> run() {
        wet_ = co_await canvas_.blank();
        crossings_ = co_await canvas_.blank();
        culvert_ = co_await canvas_.blank();
        if (!row_.needs.empty()) {
            const Result<void> guarded = co_await guard_a_place();
            if (!guarded) co_return guarded;
        }
        int left = wanted_ - co_await count_set(work_, wet_);
        if (row_.shape == LandformShape::river) {
            co_await run_river(left);
        } else {
            if (row_.bridges) {
                const BitPlane moat = co_await copy_of(wet_);
                co_await lay_pools(canvas_, random_, row_, Cutting::allowed, left, wet_);
                co_await cross(moat);
                left = wanted_ - co_await count_set(work_, wet_);
            }
            co_await lay_pools(canvas_, random_, row_, Cutting::never, left, wet_);
        }
        const Result<void> as_asked = co_await verify();
        if (as_asked) co_await hand_over();
        co_return as_asked;
    }

private:
    Task<BitPlane> copy_of(const BitPlane& plane) {
        return plane_of(level_, [&plane](int y, int word) { return plane.row(y)[word]; });
    }

    Task<Result<void>> guard_a_place() {
        const int most =
            std::clamp(row_.shape == LandformShape::river ? wanted_ / 4 : wanted_, least_body, 28);
        BitPlane island = co_await copy_of(canvas_.open);
        refuge_ = co_await lay_moat(canvas_, random_, row_, most, wet_);
        if (!refuge_) {
            co_return unsatisfiable(
                "needs", "there is no side place for it to guard; raise share or the size");
        }
        // No river may dig a way in from behind.
        co_await island.each_word(work_, [&](int y, int word) {
            island.row(y)[word] &= ~canvas_.open.row(y)[word] & ~wet_.row(y)[word];
        });
        co_await island.each_word(
            work_, [&](int y, int word) { canvas_.rock.row(y)[word] &= ~around(island, y, word); });
        if (!row_.prize.empty()) canvas_.markers.push_back({*refuge_, row_.prize, ""});
        // One landing is enough to keep the moat in reach, and leaves a river free to join it.
        std::optional<Point> landing;
        const auto shore = [this](int y, int word) {
            return beside(wet_, y, word) & canvas_.open.row(y)[word];
        };
        co_await wet_.each_tile(work_, shore, cost::entry, [&](Point p) {
            if (!landing || manhattan(p, *refuge_) < manhattan(*landing, *refuge_)) landing = p;
        });
        canvas_.fixed.set(*landing);
        co_return Result<void>{};
    }

    Task<> run_river(int wanted) {
        const BitPlane moat = co_await copy_of(wet_);
        co_await lay_river(canvas_, random_, row_, wanted, refuge_, wet_);
        if (row_.blocks) co_await cross(moat);
        co_await culvert_.each_word(work_, [this](int y, int word) {
            culvert_.row(y)[word] =
                wet_.row(y)[word] & ~level_.walkable.row(y)[word] & ~canvas_.open.row(y)[word];
        });
        if (!row_.blocks && takes_channels(level_.draft.traits)) co_await dig_channels();
    }

    /// Opens the river's way through the rock, wherever that can be reached.
    Task<> dig_channels() {
        const BitPlane ground = co_await plane_of(level_, [this](int y, int word) {
            return canvas_.open.row(y)[word] | culvert_.row(y)[word];
        });
        const Components pieces = co_await label_components(work_, ground);
        Buffer<bool> has_floor = co_await filled<bool>(work_, pieces.count, false);
        const auto mouths = [this](int y, int word) {
            return culvert_.row(y)[word] & beside(canvas_.open, y, word);
        };
        co_await culvert_.each_tile(work_, mouths, cost::lookup,
                                    [&](Point p) { has_floor[pieces.label_at(p)] = true; });
        co_await each_set(work_, culvert_, cost::lookup, [&](Point p) {
            if (!has_floor[pieces.label_at(p)]) return;
            culvert_.reset(p);
            canvas_.open.set(p);
            canvas_.fixed.set(p);
        });
    }

    /// Takes the wet floor out of `open`, and mends what that cuts.
    Task<> cross(const BitPlane& moat) {
        BitPlane flooded = co_await canvas_.blank();
        const auto fresh = [&](int y, int word) { return wet_.row(y)[word] & ~moat.row(y)[word]; };
        const bool is_river = row_.shape == LandformShape::river;
        co_await wet_.each_tile(work_, fresh, cost::neighbours, [&](Point p) {
            if (canvas_.is_kept_corridor(p)) {
                crossings_.set(p);
            } else if (!is_river || canvas_.open.test(p)) {
                flooded.set(p);
                canvas_.open.reset(p);
            }
        });
        const BitPlane spans = co_await cross_cuts(canvas_, flooded);
        co_await wet_.each_word(work_, [&](int y, int word) {
            crossings_.row(y)[word] |= spans.row(y)[word];
            wet_.row(y)[word] =
                (wet_.row(y)[word] | flooded.row(y)[word]) & ~crossings_.row(y)[word];
            return cost::entry;
        });
        co_await canvas_.fix_shores(crossings_);
    }

    Task<Result<void>> verify() {
        const int laid = co_await count_set(work_, wet_);
        level_.draft.achieved += std::min(laid, wanted_);
        // With room for the rounding of `wanted_`, which grows with the map.
        if (4 * std::abs(laid - wanted_) + 3 + wanted_ / 64 > wanted_) {
            std::string problem = "it came to " + std::to_string(laid) + " tiles, not " +
                                  std::to_string(wanted_) + "; ";
            if (laid > wanted_)
                co_return unsatisfiable("share", problem + "raise share or the size");
            problem += "lower share";
            if (row_.blocks && row_.shape != LandformShape::river)
                problem += row_.bridges ? ", or make it a river" : ", or allow bridges";
            co_return unsatisfiable("share", problem);
        }
        const BitPlane bodies = co_await plane_of(level_, [this](int y, int word) {
            return wet_.row(y)[word] | (row_.bridges ? crossings_.row(y)[word] : 0);
        });
        const Components pieces = co_await label_components(work_, bodies);
        if (laid >= least_body * pieces.count) co_return Result<void>{};
        co_return unsatisfiable("share",
                                "its " + std::to_string(laid) + " tiles fell into " +
                                    std::to_string(pieces.count) +
                                    " bodies, of under ten on average; raise share" +
                                    (row_.blocks && !row_.bridges ? ", or allow bridges" : ""));
    }

    /// The floor beside the terrain, and here and there the next tile too.
    Task<> add_rim() {
        BitPlane rim = co_await plane_of(level_, [this](int y, int word) {
            return beside(wet_, y, word) & canvas_.bare.row(y)[word];
        });
        const BitPlane outer = co_await plane_of(level_, [&](int y, int word) {
            return beside(rim, y, word) & canvas_.bare.row(y)[word] & ~rim.row(y)[word];
        });
        const Noise shelf{random_.next(), 2};
        co_await each_set(work_, outer, cost::trial, [&](Point p) {
            const bool at_corner = (around(wet_, p.y, p.x >> 6) >> (p.x & 63) & 1) != 0;
            if (shelf.at(p) > (at_corner ? 80 : 160)) rim.set(p);
        });
        co_await rim.each_word(
            work_, [&](int y, int word) { canvas_.bare.row(y)[word] &= ~rim.row(y)[word]; });
        Terrain terrain{.name = row_.rim, .cost = row_.rim_cost};
        co_await canvas_.add_layer(std::move(terrain), std::move(rim));
    }

    Task<> hand_over() {
        if (!row_.rim.empty()) co_await add_rim();
        co_await wet_.each_word(
            work_, [this](int y, int word) { wet_.row(y)[word] &= ~culvert_.row(y)[word]; });
        if (!row_.needs.empty()) co_await canvas_.fix_shores(wet_);
        Terrain own{row_.name, row_.blocks, row_.cost, row_.needs};
        co_await canvas_.add_layer(std::move(own), std::move(wet_));
        Terrain in_rock{row_.name, true, row_.cost};
        co_await canvas_.add_layer(std::move(in_rock), std::move(culvert_));
        Terrain bridge{std::string(bridge_terrain)};
        if (row_.bridges) co_await canvas_.add_layer(std::move(bridge), std::move(crossings_));
    }

    Canvas& canvas_;
    Level& level_;
    Work& work_;
    Random& random_;
    const Landform& row_;
    int wanted_;
    BitPlane wet_;        // The row's own terrain.
    BitPlane crossings_;  // Bridges, or floor that was left to pass on.
    BitPlane culvert_;    // The part of `wet_` that runs through rock, where no one may go.
    std::optional<Point> refuge_;
};

}  // namespace

Task<Result<void>> lay_row(Canvas& canvas, Random& random, const Landform& row, int wanted) {
    RowLayer layer(canvas, random, row, wanted);
    co_return co_await layer.run();
}

}  // namespace undercroft::detail::passes::dressing
