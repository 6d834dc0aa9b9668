// Labels the dry floor, and joins the pieces as Kruskal's algorithm does: by straight spans, the
// shortest first, and then by whatever way a search from every shore at once finds. A crossing lies
// only where there was floor, so it never opens a way that the layout did not have.

#include "passes/terrain/crossings.hpp"

#include "algorithms/components.hpp"
#include "algorithms/disjoint_sets.hpp"

namespace undercroft::detail::passes::dressing {
namespace {

constexpr int longest_span = 14;  // In tiles.
constexpr int least_shore = 6;    // A piece of floor any smaller is a scrap.

/// If a blocked tile and another meet at a corner, the open tiles across that corner meet only
/// there. Calls `body` with those two.
template <class Body>
void each_pinch_at(const BitPlane& open, Point blocked, Body body) {
    for (const Point step : directions) {
        const Point side{-step.y, step.x};
        if (open.test(blocked + step) && open.test(blocked + side) &&
            !open.test(blocked + step + side)) {
            body(blocked + step, blocked + side);
        }
    }
}

class Crosser {
public:
    Crosser(Canvas& canvas, BitPlane& flooded, BitPlane& crossings)
        : canvas_(canvas), work_(canvas.work), flooded_(flooded), crossings_(crossings) {}

    Task<> run() {
        co_await flood_pinches();
        dry_ = co_await label_components(work_, canvas_.open);
        co_await flood_scraps();
        size_ = co_await count_set(work_, flooded_);
        pieces_ = DisjointSets(dry_.count);
        co_await pieces_.reset(work_);
        co_await span_straight();
        co_await span_crooked();
        co_await open_pinches();
    }

private:
    struct Span {
        int first;  // A tile's index.
        int near;   // The pieces at its ends.
        int far;
        std::int8_t length;
        std::int8_t rank;
        bool east_west;
    };

    /// A flooded tile that the search has reached.
    struct Wade {
        int tile;
        int from;  // The entry before it, or -1 on a shore.
        int piece;
    };

    void flood(Point p) {
        flooded_.set(p);
        canvas_.open.reset(p);
        canvas_.bare.reset(p);
    }
    void take_back(Point p) {
        crossings_.set(p);
        flooded_.reset(p);
        canvas_.open.set(p);
    }

    Task<> flood_pinches() {
        co_await each_set(work_, flooded_, cost::lookup, [this](Point p) {
            each_pinch_at(canvas_.open, p, [this](Point a, Point b) {
                if (canvas_.may_block(a) || canvas_.may_block(b))
                    flood(canvas_.may_block(a) ? a : b);
            });
        });
    }

    Task<> flood_scraps() {
        // A piece with a tile that must stay counts as large.
        Buffer<int> sizes = co_await filled<int>(work_, dry_.count, 0);
        Buffer<bool> on_shore = co_await filled<bool>(work_, dry_.count, false);
        co_await dry_.each_run(work_, [&](int y, int run) {
            const int piece = dry_.labels[run];
            int x = dry_.begin(run);
            for (; x < dry_.end(run) && sizes[piece] < least_shore; ++x) {
                sizes[piece] += canvas_.may_block({x, y}) ? 1 : least_shore;
                for (const Point step : directions)
                    on_shore[piece] = on_shore[piece] || flooded_.test(Point{x, y} + step);
            }
            return cost::entry + cost::neighbours * (x - dry_.begin(run));
        });
        co_await dry_.each_run(work_, [&](int y, int run) {
            if (sizes[dry_.labels[run]] >= least_shore || !on_shore[dry_.labels[run]]) return;
            for (int x = dry_.begin(run); x < dry_.end(run); ++x) flood({x, y});
        });
    }

    /// A span ranks by its length, and lower if it has no water on one side to be a bridge over.
    [[nodiscard]] std::optional<Span> span_from(Point first, Point step) const {
        if (!canvas_.open.test(first - step)) return std::nullopt;
        const Point side{step.y, step.x};
        int length = 0;
        int flaws = 0;
        Point p = first;
        for (; flooded_.test(p) && length < longest_span; p = p + step, ++length) {
            if (!flooded_.test(p + side) || !flooded_.test(p - side)) flaws = 2;
        }
        if (!canvas_.open.test(p)) return std::nullopt;
        return Span{canvas_.level.map.tiles().index_of(first),
                    dry_.label_at(first - step),
                    dry_.label_at(p),
                    static_cast<std::int8_t>(length),
                    static_cast<std::int8_t>(length + flaws),
                    step.x != 0};
    }

    Task<> span_straight() {
        Buffer<Span> spans(2 * size_);
        int count = 0;
        co_await each_set(work_, flooded_, cost::trial, [&](Point p) {
            for (const Point step : {Point{1, 0}, Point{0, 1}}) {
                const std::optional<Span> span = span_from(p, step);
                if (span && span->near != span->far) spans[count++] = *span;
            }
        });
        for (int rank = 1; rank <= longest_span + 2; ++rank) {
            co_await work_.each(count, cost::entry, [&](int i) {
                const Span span = spans[i];
                if (span.rank != rank || !pieces_.unite(span.near, span.far)) return;
                const Point first = canvas_.level.map.tiles().point_of(span.first);
                const Point step = span.east_west ? Point{1, 0} : Point{0, 1};
                for (int k = 0; k < span.length; ++k) take_back(first + step * k);
            });
        }
    }

    /// Breadth-first over what was flooded, spans included. Where the searches from two pieces that
    /// are still apart meet, both their trails become a crossing.
    Task<> span_crooked() {
        const Tiles tiles = canvas_.level.map.tiles();
        BitPlane unseen = co_await plane_of(canvas_.level, [this](int y, int word) {
            return flooded_.row(y)[word] | crossings_.row(y)[word];
        });
        const auto was_flooded = [this](Point p) { return flooded_.test(p) || crossings_.test(p); };
        Buffer<Wade> queue(size_);
        Buffer<int> entry_at(tiles.area());  // Written only where the search goes.
        int count = 0;
        const auto reach = [&](Point p, int from, int piece) {
            unseen.reset(p);
            entry_at[tiles.index_of(p)] = count;
            queue[count++] = {tiles.index_of(p), from, piece};
        };
        co_await each_set(work_, unseen, cost::trial, [&](Point p) {
            for (const Point step : directions) {
                if (unseen.test(p) && canvas_.open.test(p + step) && !crossings_.test(p + step))
                    reach(p, -1, dry_.label_at(p + step));
            }
        });
        std::vector<int> trails;  // At most eight wait at once.
        int next = 0;
        const auto advance = [&] {
            if (!trails.empty()) {
                const Wade wade = queue[trails.back()];
                take_back(tiles.point_of(wade.tile));
                trails.back() = wade.from;
                if (wade.from < 0) trails.pop_back();
                return;
            }
            const Wade wade = queue[next];
            for (const Point step : directions) {
                const Point p = tiles.point_of(wade.tile) + step;
                if (unseen.test(p)) {
                    reach(p, next, wade.piece);
                } else if (was_flooded(p)) {
                    const int other = entry_at[tiles.index_of(p)];
                    if (pieces_.unite(wade.piece, queue[other].piece))
                        trails.insert(trails.end(), {next, other});
                } else if (canvas_.open.test(p) && pieces_.unite(wade.piece, dry_.label_at(p))) {
                    trails.push_back(next);
                }
            }
            ++next;
        };
        co_await work_.repeat_while([&] { return next < count || !trails.empty(); },
                                    canvas_.level.scattered(cost::trial), advance);
    }

    /// Taking a tile back can pinch the next, so it goes on until none is left.
    Task<> open_pinches() {
        for (bool found = true; found;) {
            found = false;
            co_await each_set(work_, flooded_, cost::lookup, [&](Point p) {
                each_pinch_at(canvas_.open, p, [&](Point /*a*/, Point /*b*/) {
                    take_back(p);
                    found = true;
                });
            });
        }
    }

    Canvas& canvas_;
    Work& work_;
    BitPlane& flooded_;
    BitPlane& crossings_;
    Components dry_;
    DisjointSets pieces_{0};
    int size_ = 0;  // Of what was flooded.
};

}  // namespace

Task<BitPlane> cross_cuts(Canvas& canvas, BitPlane& flooded) {
    BitPlane crossings = co_await canvas.blank();
    Crosser crosser(canvas, flooded, crossings);
    co_await crosser.run();
    co_return crossings;
}

}  // namespace undercroft::detail::passes::dressing
