// A river follows a meandering guide along one axis of the map. Its course is the cheapest line
// within a band about the guide, found by dynamic programming, so it bends round doorways and drawn
// rooms, crosses corridors squarely and favours open floor. It is then widened as far as its share
// allows. A share too large for one stream goes into tributaries.

#include "passes/terrain/rivers.hpp"

#include <bit>
#include <limits>

#include "passes/terrain/noise.hpp"

namespace undercroft::detail::passes::dressing {
namespace {

constexpr int river_band = 10;  // How far a course may stray from its guide, in tiles.
constexpr int river_lanes = 2 * river_band + 1;
// Widths are in tiles, measured along the map's other axis.
constexpr int narrow_river = 3;
constexpr int wide_river = 6;

/// One stream. Its coordinates are `along` the axis that it follows, and `across` it.
struct Stream {
    bool east_west;
    int first;  // Along.
    int step;   // 1 or -1.
    int length;
    int anchor;  // The step at which its guide is at `anchor_across`.
    int anchor_across;
    bool is_tributary;  // Then its course starts exactly at the anchor.
    int tiles;

    [[nodiscard]] Point tile(int steps, int across) const {
        const int along = first + step * steps;
        return east_west ? Point{along, across} : Point{across, along};
    }
};

/// A rectangle with its axes swapped if need be, so that x runs along the stream.
Rect along_stream(Rect area, bool east_west) {
    return east_west ? area : Rect{area.y, area.x, area.h, area.w};
}

class RiverBed {
public:
    RiverBed(Canvas& canvas, Random& random, const Landform& row, Rect area, BitPlane& wet)
        : canvas_(canvas), random_(random), blocks_(row.blocks), area_(area), wet_(wet) {}

    /// Gives the course: where it is across, at each step.
    Task<Buffer<int>> run(const Stream& stream) {
        Buffer<int> course(stream.length);
        co_await draw_guide(stream, course);
        co_await find_course(stream, course);
        co_await widen(stream, course);
        co_return course;
    }

    [[nodiscard]] int laid() const { return laid_; }

private:
    /// Bends to left and right in turn, about a line that drifts a little.
    Task<> draw_guide(const Stream& stream, Buffer<int>& guide) {
        const Rect area = along_stream(area_, stream.east_west);
        const int drift = random_.between(-unity, unity) * std::min(area.h / 3, stream.length / 2);
        int from = 0;
        int to = random_.below(2) == 0 ? unity : -unity;
        int bend = 0;
        int done = 0;
        co_await canvas_.work.each(stream.length, cost::neighbours, [&](int steps) {
            if (done == bend) {
                bend = random_.between(6, 13);
                from = to;
                to = random_.between(bend * unity / 7, bend * unity * 2 / 5) * (from < 0 ? 1 : -1);
                done = 0;
            }
            const auto drifted = static_cast<int>(std::int64_t{drift} * steps / stream.length);
            guide[steps] = (ease(from, to, done++ * unity / bend) + drifted) >> 8;
        });
        const int shift = stream.anchor_across - guide[stream.anchor];
        co_await canvas_.work.each(stream.length, [&](int steps) {
            guide[steps] = std::clamp(guide[steps] + shift, area.y, area.bottom() - 1);
        });
    }

    [[nodiscard]] bool takes(Point p) const {
        if (!area_.contains(p)) return false;
        return canvas_.rock.test(p) ||
               (canvas_.bare.test(p) && !(blocks_ && canvas_.fixed.test(p)));
    }

    [[nodiscard]] int price_of(Point p) const {
        constexpr int barred = 3000;
        if (!area_.contains(p)) return 4 * barred;
        if (canvas_.rock.test(p)) return 10;
        if (wet_.test(p)) return 0;
        if (!takes(p)) return barred;
        return canvas_.is_kept_corridor(p) ? 70 : 0;
    }

    /// Turns the guide into the course. A lane is a distance from the guide, and the course moves
    /// by at most one lane a step.
    Task<> find_course(const Stream& stream, Buffer<int>& line) {
        using Lanes = std::array<int, river_lanes + 2>;  // With a closed lane on each side.
        constexpr int closed = std::numeric_limits<int>::max() / 2;
        Lanes best;
        best.fill(stream.is_tributary ? closed : 0);
        best[river_band + 1] = 0;
        best.front() = best.back() = closed;
        Buffer<std::int8_t> moves(stream.length * river_lanes);
        co_await canvas_.work.each(stream.length, 4 * river_lanes, [&](int steps) {
            // The guide moves by at most `slack` less one, and a course fills the tiles it skips.
            constexpr int slack = 5;
            const int shift = steps == 0 ? 0 : line[steps - 1] - line[steps];
            std::array<int, river_lanes + 2 * slack> prices{};
            for (int i = slack - 1 + std::min(shift, 0);
                 i <= slack + river_lanes + std::max(shift, 0); ++i)
                prices[i] = price_of(stream.tile(steps, line[steps] + i - slack - river_band));
            Lanes next = best;
            for (int lane = 0; lane < river_lanes; ++lane) {
                const int* here = prices.data() + slack + lane;
                int cheapest = closed;
                for (const int move : {0, -1, 1}) {
                    int price = best[lane + 1 + move] + (move == 0 ? 0 : 12);
                    for (int i = std::min(shift + move, 0); i <= std::max(shift + move, 0); ++i)
                        price += here[i];
                    if (move != 0 && (price >= cheapest || steps == 0)) continue;
                    cheapest = price;
                    moves[steps * river_lanes + lane] = static_cast<std::int8_t>(move);
                }
                const int banks = std::min(here[-1], 60) + std::min(here[1], 60);
                const int strayed = std::abs(lane - river_band) * (steps == stream.anchor ? 60 : 2);
                next[lane + 1] = std::min(cheapest + banks / 2 + strayed, closed);
            }
            best = next;
        });
        auto lane = static_cast<int>(std::min_element(best.begin(), best.end()) - best.begin()) - 1;
        co_await canvas_.work.each(stream.length, cost::entry, [&](int back) {
            const int steps = stream.length - 1 - back;
            line[steps] += lane - river_band;
            lane += moves[steps * river_lanes + lane];
        });
    }

    void flood(Point p) {
        if (!takes(p)) return;
        // What is sure to become a bridge does not count.
        const bool is_bridge = blocks_ && canvas_.open.test(p) &&
                               (canvas_.is_kept_corridor(p) || canvas_.level.draft.traits.lattice);
        laid_ += is_bridge ? 0 : 1;
        wet_.set(p);
        canvas_.bare.reset(p);
        canvas_.rock.reset(p);
    }

    /// Each step gets its part of what is left, so what one could not take goes to the next.
    Task<> widen(const Stream& stream, const Buffer<int>& course) {
        const Noise swell{random_.next(), 3};
        const int goal = laid_ + stream.tiles;
        const int most = (stream.tiles / stream.length + 3) * unity;
        co_await canvas_.work.each(stream.length, 2 * cost::trial, [&](int steps) {
            const int previous = course[std::max(steps - 1, 0)];
            std::array<int, 2> banks{std::min(previous, course[steps]),
                                     std::max(previous, course[steps])};
            const int from_end =
                std::min(stream.is_tributary ? stream.length : steps, stream.length - 1 - steps);
            const bool at_edge = !inflated(area_, -3).contains(stream.tile(steps, previous));
            const int due = std::min((goal - laid_) * unity / (stream.length - steps), most);
            // Where it runs aslant it needs more tiles a step to look as wide.
            const int slant = (banks[1] - banks[0]) * unity * 2 / 3;
            int width = std::max(
                (due * (176 + swell.at({steps, 0}) * 5 / 8) / unity + slant + unity / 3) / unity,
                2);
            if (!at_edge) width = std::min(width, 1 + 2 * from_end);

            for (int across = banks[0]; across <= banks[1]; ++across)
                flood(stream.tile(steps, across));
            for (int turn = 0; turn < 2 * width && banks[1] - banks[0] + 1 < width; ++turn) {
                int& bank = banks[turn % 2];
                const int beyond = bank + (turn % 2 == 0 ? -1 : 1);
                if (!spreads(stream.tile(steps, bank), stream.tile(steps, beyond))) continue;
                flood(stream.tile(steps, beyond));
                bank = beyond;
            }
        });
    }

    /// A river keeps out of a corridor that merely runs beside it.
    [[nodiscard]] bool spreads(Point from, Point to) const {
        return takes(to) && wet_.test(from) &&
               (!canvas_.is_kept_corridor(to) || canvas_.is_kept_corridor(from));
    }

    Canvas& canvas_;
    Random& random_;
    bool blocks_;
    Rect area_;
    BitPlane& wet_;
    int laid_ = 0;
};

/// The level's floor with some rock about it, which may be far less than the map.
Task<Rect> river_country(const Level& level) {
    Point low = level.entrance;
    Point high = level.entrance;
    co_await level.walkable.each_word(level.work, [&](int y, int word) {
        const Word bits = level.walkable.row(y)[word];
        if (bits == 0) return;
        const int left = word * word_bits;
        low = {std::min(low.x, left + std::countr_zero(bits)), std::min(low.y, y)};
        high = {std::max(high.x, left + word_bits - 1 - std::countl_zero(bits)), y};
    });
    constexpr int margin = 4;
    co_return spanning({std::max(low.x - margin, 1), std::max(low.y - margin, 1)},
                       {std::min(high.x + margin, level.map.width - 2),
                        std::min(high.y + margin, level.map.height - 2)});
}

/// Open floor in the middle half of the area, if a few draws find any.
Point pick_midstream(Canvas& canvas, Random& random, Rect area) {
    Point p;
    for (int draws = 0; draws < 16; ++draws) {
        p.x = area.x + area.w / 4 + random.below(area.w / 2 + 1);
        p.y = area.y + area.h / 4 + random.below(area.h / 2 + 1);
        if (canvas.may_block(p)) break;
    }
    canvas.work.charge(2 * cost::trial);
    return p;
}

/// It follows the longer axis if it can run most of that, and otherwise the shorter.
Stream plan_main_stream(Rect country, Point through, int wanted) {
    const int most = std::max(wanted / narrow_river, 1);
    const bool east_west =
        (country.w >= country.h) == (5 * most >= 4 * std::max(country.w, country.h));
    const Rect area = along_stream(country, east_west);
    const Point anchor = east_west ? through : Point{through.y, through.x};
    const int length = 5 * most >= 4 * area.w ? area.w : most;
    const int first = std::clamp(anchor.x - length / 2, area.x, area.right() - length);
    const int tiles = wanted > wide_river * length ? (wide_river - 1) * length : wanted;
    return {east_west, first, 1, length, anchor.x - first, anchor.y, false, tiles};
}

}  // namespace

Task<> lay_river(Canvas& canvas, Random& random, const Landform& row, int wanted,
                 std::optional<Point> through, BitPlane& wet) {
    const Rect country = co_await river_country(canvas.level);
    if (!through) through = pick_midstream(canvas, random, country);
    const Stream main = plan_main_stream(country, *through, wanted);
    RiverBed bed(canvas, random, row, country, wet);
    const Buffer<int> course = co_await bed.run(main);
    if (main.tiles == wanted) co_return;

    // Tributaries join at even intervals, from each side in turn.
    const Rect area = along_stream(country, main.east_west);
    const int each = (narrow_river + 1) * area.h / 2;
    const int count = std::clamp((wanted - main.tiles + each - 1) / each, 1, main.length / 4 + 1);
    const int side = random.below(2);
    for (int i = 0; i < count; ++i) {
        const int mouth = (2 * i + 1) * main.length / (2 * count);
        const int across = std::clamp(course[mouth], area.y, area.bottom() - 1);
        const int step = (i + side) % 2 == 0 ? 1 : -1;
        const int tiles = (wanted - bed.laid()) / (count - i);
        const int length =
            std::min(step > 0 ? area.bottom() - across : across - area.y + 1, tiles / narrow_river);
        if (length < 1) continue;
        const Stream tributary{!main.east_west,
                               across,
                               step,
                               length,
                               0,
                               main.first + mouth,
                               true,
                               std::min(tiles, wide_river * length)};
        co_await bed.run(tributary);
    }
}

}  // namespace undercroft::detail::passes::dressing
