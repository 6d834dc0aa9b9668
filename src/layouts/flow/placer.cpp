// A room is tried in a few dozen places near its target, most of them with its openings lined up
// with its neighbours'. Each is priced as if nothing were in the way of its corridors. They are
// then dug in earnest, cheapest first, until no other can be cheaper.

#include "layouts/flow/placer.hpp"

namespace undercroft::detail::flow {
namespace {

// Prices. Only their ratios matter.
constexpr int tile_price = 6;     // Of corridor. Long ones cost more than their share.
constexpr int turn_price = 3;     // Of each bend.
constexpr int resize_price = 2;   // Of each tile by which a side differs from the wish.
constexpr int sprawl_price = 14;  // Of each row or column that the whole level gains.

/// Places whose corridors are dug for one room, and searches for bent ones among those.
constexpr int most_joins = 14;
constexpr int most_searches = 5;

/// Long enough to be seen as terrain, and short enough to see across.
constexpr int crossing_length = 3;

int corridor_price(Estimate corridor, bool is_crossing) {
    const int length = std::abs(corridor.length - (is_crossing ? crossing_length : 1));
    return tile_price * length + length * length / 4 +
           turn_price * corridor.bends * (is_crossing ? 4 : 1);
}

/// How ill an opening suits a room that is expected in this box.
int facing_price(const Opening& opening, Rect box) {
    const Point middle = doubled_center(box);
    const int across = opening.is_row() ? middle.y : middle.x;
    const int along = opening.is_row() ? middle.x : middle.y;
    const int depth = opening.is_row() ? box.h : box.w;
    const int ahead = (across - 2 * opening.line - 1) * opening.sense() - depth - 1;
    const int aside = std::max({2 * opening.first + 1 - along, along - 2 * opening.last - 1, 0});
    return (2 * std::max(ahead, 0) + 8 * std::max(-ahead - 2, 0) + 3 * std::max(aside - 2, 0)) / 4;
}

/// Where a box's corner may be along one axis, and which ends of that bring it against a neighbour.
struct Leeway {
    int low = 0;
    int high = 0;
    std::optional<int> snug_low{};
    std::optional<int> snug_high{};

    [[nodiscard]] bool allows(int from, int to) const {
        return std::max(low, from) <= std::min(high, to);
    }
    void narrow(int from, int to) {
        low = std::max(low, from);
        high = std::min(high, to);
    }
    /// Mostly against a neighbour, and otherwise within `roam` of the target.
    int choose(int target, int roam, Random& random) const {
        const int roll = random.below(32);
        const std::optional<int> snug =
            snug_high && (!snug_low || roll % 2 == 1) ? snug_high : snug_low;
        return std::clamp(snug && roll < 22 ? *snug : target + random.between(-roam, roam), low,
                          high);
    }
};

/// Keeps to the places where `mine`, of a box at the origin, faces `theirs` at least `gap` away.
bool line_up(std::array<Leeway, 2>& axes, const Opening& mine, const Opening& theirs, int gap) {
    Leeway& across = axes[mine.is_row() ? 1 : 0];
    Leeway& along = axes[mine.is_row() ? 0 : 1];
    const int snug = theirs.line - mine.line - mine.sense() * (gap - 1);
    const int from = mine.sense() > 0 ? across.low : snug;
    const int to = mine.sense() > 0 ? snug : across.high;
    if (!across.allows(from, to) ||
        !along.allows(theirs.first - mine.last, theirs.last - mine.first)) {
        return false;
    }
    across.narrow(from, to);
    along.narrow(theirs.first - mine.last, theirs.last - mine.first);
    (mine.sense() > 0 ? across.snug_high : across.snug_low) = snug;
    return true;
}

/// Lengthens a rectangle along one axis to meet its neighbours, as far as `most` allows.
void stretch(const Leeway& axis, int most, int& corner, int& size) {
    const int after = std::clamp(axis.snug_high.value_or(corner) - corner, 0, most - size);
    const int before = std::clamp(corner - axis.snug_low.value_or(corner), 0, most - size - after);
    corner -= before;
    size += before + after;
}

}  // namespace

Placer::Placer(Work& work, FloorPlan& plan, const std::vector<Rect>& sketched, int max_corridor,
               Random& random)
    : work_(work),
      plan_(plan),
      sketched_(sketched),
      max_corridor_(max_corridor),
      random_(random),
      router_(plan, max_corridor) {}

void Placer::record(Outcome& outcome, int price) const {
    outcome.plot = plan_.plot(brief_.room);
    outcome.ways.clear();
    for (const int edge : plan_.graph().nodes[brief_.room].edges)
        outcome.ways.push_back(plan_.way(edge));
    outcome.price = price;
}

void Placer::clear_ways() {
    if (plan_.plot(brief_.room)) plan_.take_up(brief_.room);
    for (const int edge : plan_.graph().nodes[brief_.room].edges) plan_.set_way(edge, {});
}

void Placer::restore(const Outcome& outcome) {
    if (outcome.plot) plan_.put(brief_.room, *outcome.plot);
    const std::vector<int>& edges = plan_.graph().nodes[brief_.room].edges;
    for (std::size_t i = 0; i < edges.size(); ++i) plan_.set_way(edges[i], outcome.ways[i]);
}

void Placer::list_free(int room, int width, std::vector<Opening>& list) {
    list.clear();
    plan_.design(room).list_openings(*plan_.plot(room), listed_);
    for (const Opening& opening : listed_) {
        plan_.add_free_parts(room, opening, width, list);
        work_.charge(cost::neighbours * opening.length());
    }
}

Task<> Placer::survey() {
    const Graph& graph = plan_.graph();
    const int room = brief_.room;
    ties_.resize(graph.nodes[room].edges.size());
    for (std::size_t i = 0; i < ties_.size(); ++i) {
        Tie& tie = ties_[i];
        tie.edge = graph.nodes[room].edges[i];
        tie.other = graph.edges[tie.edge].other(room);
        tie.widths = plan_.widths(tie.edge);
        tie.is_crossing = graph.edges[tie.edge].is_crossing();
        tie.is_due = plan_.plot(tie.other).has_value();
        tie.limit = std::min(gap_between(sketched_[room], sketched_[tie.other]) + brief_.detour,
                             max_corridor_);
        if (tie.is_due) list_free(tie.other, tie.widths.door, tie.free);
        co_await work_.spend(cost::record);
    }
    expected_.clear();
    if (brief_.bounds) co_return;
    const Rect near = inflated(sketched_[room], brief_.roam + 6);
    for (int other = 0; other < graph.size(); ++other) {
        if (other == room || plan_.plot(other) || !near.intersects(sketched_[other])) continue;
        expected_.push_back(inflated(sketched_[other], 1));
    }
    work_.charge(graph.size());
}

/// Mostly one that faces the target.
const Opening* Placer::pick_opening(const Tie& tie) {
    const Opening* best = nullptr;
    int least = priceless;
    for (std::size_t i = 0; i < tie.free.size(); ++i) {
        const int price = tie.facing[i] + random_.below(5 * brief_.roam + 1);
        if (price >= least) continue;
        least = price;
        best = &tie.free[i];
    }
    return best;
}

/// A variation of the room, lined up with most of its placed neighbours. It may be on taken ground.
std::optional<Plot> Placer::propose() {
    const Design& design = plan_.design(brief_.room);
    Plot plot = design.vary(random_);
    Rect& box = plot.box;
    const Rect area = plan_.area();
    std::array<Leeway, 2> axes{{{area.x, area.right() - box.w}, {area.y, area.bottom() - box.h}}};
    if (brief_.pin) {
        axes[0].narrow(brief_.pin->x - box.w + 1, brief_.pin->x);
        axes[1].narrow(brief_.pin->y - box.h + 1, brief_.pin->y);
    }
    if (axes[0].low > axes[0].high || axes[1].low > axes[1].high) return std::nullopt;

    design.list_openings(plot, openings_);
    const int ties = static_cast<int>(ties_.size());
    const int first = random_.below(ties);
    for (int i = 0; i < ties; ++i) {
        const Tie& tie = ties_[(first + i) % ties];
        if (!tie.is_due || random_.below(4) == 0) continue;
        const Opening* theirs = pick_opening(tie);
        const int count = static_cast<int>(openings_.size());
        const int turn = random_.below(count);
        for (int k = 0; k < count && theirs != nullptr; ++k) {
            const Opening& opening = openings_[(turn + k) % count];
            if (opening.side != (theirs->side + 2) % 4) continue;
            const Opening mine = opening.middles(tie.widths.door);
            const int gap = tie.is_crossing ? std::min(crossing_length, max_corridor_) : 1;
            if (mine.length() > 0 && line_up(axes, mine, *theirs, gap)) break;
        }
    }

    box.x = axes[0].choose((brief_.target.x - box.w) / 2, brief_.roam, random_);
    box.y = axes[1].choose((brief_.target.y - box.h) / 2, brief_.roam, random_);
    if (design.stretches() && random_.below(4) != 0) {
        stretch(axes[0], design.sides.max, box.x, box.w);
        stretch(axes[1], design.sides.max, box.y, box.h);
        plot.shape.w = box.w;
        plot.shape.h = box.h;
    }
    return plot;
}

void Placer::consider() {
    const std::optional<Plot> plot = propose();
    if (!plot || !plan_.is_free(inflated(plot->box, 1))) return;
    const auto is_same = [&plot](const Candidate& other) {
        return other.plot.box == plot->box && other.plot.pose.turns == plot->pose.turns &&
               other.plot.pose.mirrored == plot->pose.mirrored &&
               other.plot.shape.corner == plot->shape.corner;
    };
    int price = price_of(*plot);
    if (price >= best_.price || std::ranges::any_of(candidates_, is_same)) return;
    if (brief_.pin && !plan_.design(brief_.room).has_free_floor(*plot, *brief_.pin)) return;
    price += match_openings(*plot);
    if (price < best_.price) candidates_.push_back({*plot, price});
}

/// Of all but its corridors.
int Placer::price_of(const Plot& plot) const {
    const Rect box = plot.box;
    const Rect wish = plan_.design(brief_.room).wish.box;
    int price = brief_.stray_price * manhattan(doubled_center(box), brief_.target) / 4;
    price += resize_price * (std::abs(std::max(box.w, box.h) - std::max(wish.w, wish.h)) +
                             std::abs(std::min(box.w, box.h) - std::min(wish.w, wish.h)));
    for (const Rect& other : expected_) {
        const int across = std::min(box.right(), other.right()) - std::max(box.x, other.x);
        const int down = std::min(box.bottom(), other.bottom()) - std::max(box.y, other.y);
        if (across > 0 && down > 0) price += 3 * across * down / 2;
    }
    if (brief_.bounds) {
        const Rect whole = around(*brief_.bounds, box);
        price += sprawl_price * (whole.w - brief_.bounds->w + whole.h - brief_.bounds->h);
    }
    // A stair in a corner or a doorway would look like an accident.
    if (brief_.pin) price += manhattan(doubled_center(box), *brief_.pin * 2 + Point{1, 1});
    return price;
}

/// Of serving the tie from this opening. It says which of the other room's that takes.
int Placer::price_of(const Tie& tie, const Opening& opening, int& theirs) const {
    const Opening mine = opening.middles(tie.widths.door);
    if (mine.length() <= 0) return priceless;
    if (!tie.is_due) return facing_price(mine, sketched_[tie.other]);
    int least = priceless;
    for (int i = 0; i < std::ssize(tie.free); ++i) {
        const Estimate estimate = estimate_between(mine, tie.free[i], tie.widths.corridor);
        if (estimate.length > tie.limit) continue;
        const int price = corridor_price(estimate, tie.is_crossing);
        if (price >= least) continue;
        least = price;
        theirs = i;
    }
    return least;
}

/// Gives each tie an opening, the one with most to lose first, and adds up their prices.
int Placer::match_openings(const Plot& plot) {
    plan_.design(brief_.room).list_openings(plot, openings_);
    const std::size_t count = openings_.size();
    prices_.resize(ties_.size() * count);
    partners_.resize(prices_.size());
    wall_left_.resize(count);
    for (std::size_t k = 0; k < count; ++k) wall_left_[k] = openings_[k].length();
    for (std::size_t i = 0; i < ties_.size(); ++i) {
        ties_[i].mine = none;
        for (std::size_t k = 0; k < count; ++k) {
            prices_[i * count + k] = price_of(ties_[i], openings_[k], partners_[i * count + k]);
        }
    }
    work_.charge(cost::lookup * std::ssize(prices_));
    int total = 0;
    for (std::size_t matched = 0; matched < ties_.size(); ++matched) {
        int most_regret = -1;
        std::size_t chosen = 0;
        for (std::size_t i = 0; i < ties_.size(); ++i) {
            if (ties_[i].mine != none) continue;
            std::size_t best = 0;
            int least = priceless;
            int second = priceless;
            for (std::size_t k = 0; k < count; ++k) {
                const int price =
                    wall_left_[k] < ties_[i].widths.door ? priceless : prices_[i * count + k];
                second = std::min(second, std::max(least, price));
                if (price < least) best = i * count + k;
                least = std::min(least, price);
            }
            if (least == priceless) return priceless;
            if (second - least > most_regret) chosen = best;
            most_regret = std::max(most_regret, second - least);
        }
        Tie& tie = ties_[chosen / count];
        tie.mine = static_cast<int>(chosen % count);
        tie.theirs = partners_[chosen];
        tie.price = prices_[chosen];
        // Two doorways in one short wall crowd their rooms, so only a room with many links has
        // them.
        wall_left_[tie.mine] -= tie.widths.door + (ties_.size() > 4 ? 1 : 3);
        total += tie.price;
    }
    return total;
}

void Placer::dig(const Tie& tie, const Corridor& corridor) {
    const bool outward = plan_.graph().edges[tie.edge].ends[0] == brief_.room;
    plan_.set_way(tie.edge, {outward ? corridor : corridor.reversed()});
}

/// Keeps a doorway clear for the tie: in the opening that it was matched with, if that is free.
bool Placer::keep_doorway(Tie& tie) {
    const int room = brief_.room;
    const Rect there = tie.is_due ? plan_.plot(tie.other)->box : sketched_[tie.other];
    free_.clear();
    plan_.add_free_parts(room, openings_[tie.mine], tie.widths.door, free_);
    if (free_.empty()) list_free(room, tie.widths.door, free_);
    if (free_.empty()) return false;
    const Opening& best = *std::ranges::min_element(
        free_, {}, [there](const Opening& each) { return facing_price(each, there); });
    if (!tie.is_due) tie.price = facing_price(best, there);
    const int toward = best.is_row() ? there.center().x : there.center().y;
    FloorPlan::Way way;
    way.stubs[plan_.graph().edges[tie.edge].end_at(room)] =
        best.port(std::clamp(toward, best.first, best.last), tie.widths.door);
    plan_.set_way(tie.edge, way);
    return true;
}

/// Puts the room there and digs its corridors. Gives the price, or gives up at `bound`.
Task<int> Placer::join(const Plot& plot, int bound) {
    const int room = brief_.room;
    int price = price_of(plot) + match_openings(plot);
    plan_.put(room, plot);
    co_await work_.spend(4 * cost::trial);
    for (Tie& tie : ties_) {
        if (!tie.is_due) continue;
        const std::optional<Corridor> corridor = straight_corridor(
            plan_, {room, tie.other}, openings_[tie.mine].middles(tie.widths.door),
            tie.free[tie.theirs], tie.widths);
        if (corridor) dig(tie, *corridor);
    }
    for (Tie& tie : ties_) {
        if (plan_.way(tie.edge).corridor) continue;
        price -= tie.price;
        if (!keep_doorway(tie)) co_return priceless;
        price += tie.price;
        co_await work_.spend(4 * cost::trial);
    }

    for (const Tie& tie : ties_) {
        if (!tie.is_due || plan_.way(tie.edge).corridor) continue;
        if (price >= bound) co_return priceless;
        price -= tie.price;
        int limit = tie.limit;
        while (!tie.is_crossing && limit > 1 && price + corridor_price({limit, 0}, false) >= bound)
            --limit;
        plan_.set_way(tie.edge, {});
        list_free(room, tie.widths.door, free_);
        list_free(tie.other, tie.widths.door, far_free_);
        ++searches_;
        const std::optional<Corridor> corridor =
            co_await router_.find(work_, free_, far_free_, tie.widths, limit);
        if (!corridor) co_return priceless;
        dig(tie, *corridor);
        price += corridor_price({corridor->length, corridor->bends}, tie.is_crossing);
    }
    co_return price;
}

/// Beats `best_` if it can, and leaves the plan with whichever is better.
Task<bool> Placer::search() {
    clear_ways();
    co_await survey();
    const Rect wish = plan_.design(brief_.room).wish.box;
    const Rect aim{(brief_.target.x - wish.w) / 2, (brief_.target.y - wish.h) / 2, wish.w, wish.h};
    for (Tie& tie : ties_) {
        tie.facing.clear();
        if (!tie.is_due) continue;
        for (const Opening& opening : tie.free) tie.facing.push_back(facing_price(opening, aim));
    }
    candidates_.clear();
    for (int place = 0; place < brief_.places; ++place) {
        consider();
        co_await work_.spend(3 * cost::trial);
    }

    searches_ = 0;
    for (int tries = 0; tries < most_joins && searches_ < most_searches && !candidates_.empty();
         ++tries) {
        const auto cheapest = std::ranges::min_element(candidates_, {}, &Candidate::price);
        if (cheapest->price + 1 >= best_.price) break;
        cheapest->price = priceless;
        const int price = co_await join(cheapest->plot, best_.price);
        if (price < best_.price) record(best_, price);
        clear_ways();
    }
    restore(best_);
    co_return best_.plot.has_value();
}

Task<bool> Placer::place(const Brief& brief) {
    brief_ = brief;
    record(best_, priceless);
    return search();
}

Task<bool> Placer::improve(const Brief& brief) {
    brief_ = brief;
    expected_.clear();
    int price = price_of(*plan_.plot(brief.room));
    for (const int edge : plan_.graph().nodes[brief.room].edges) {
        const Corridor& corridor = *plan_.way(edge).corridor;
        price += corridor_price({corridor.length, corridor.bends},
                                plan_.graph().edges[edge].is_crossing());
    }
    record(best_, price);
    return search();
}

}  // namespace undercroft::detail::flow
