// Sketch, place, polish. The rooms are placed from the middle of the sketch outward. One that finds
// no place has those around it ripped up, and goes before them. If that keeps happening, the rooms
// that were in trouble get more rock around them, the sketch settles again, and placing starts
// over.

#include "layouts/flow/arrange.hpp"

#include "layouts/flow/placer.hpp"
#include "layouts/flow/sketch.hpp"

namespace undercroft::detail::flow {
namespace {

/// Times that placing starts over on one sketch.
constexpr int rounds = 4;
/// Times that one room may find no place in a round.
constexpr int most_failures = 5;
constexpr int polishing_passes = 2;
/// A corridor of no more tiles than this is not worth moving a room for.
constexpr int short_corridor = 2;
/// In half tiles: how far polishing draws a room towards the middle of the level.
constexpr int inward_step = 3;

class Arranger {
public:
    Arranger(Draft& draft, FloorPlan& plan, int max_corridor, Random& random)
        : draft_(draft),
          work_(draft.work),
          plan_(plan),
          graph_(plan.graph()),
          max_corridor_(max_corridor),
          random_(random),
          sketched_(graph_.nodes.size()),
          failures_(graph_.nodes.size()),
          placer_(work_, plan, sketched_, max_corridor, random) {}

    Task<Result<void>> run() {
        co_await draft_.enter(Stage::split_rooms);
        const Adjacency adjacency = co_await adjacency_of(work_, graph_);
        const std::optional<Embedding> embedding = co_await embed(work_, adjacency, random_);
        if (!embedding) co_return draft_.defect("the flow's links must cross");
        co_await make_bodies(adjacency.size());
        Sketch sketch(bodies_, plan_.area(), lane_);
        co_await sketch.draw(work_, *embedding, random_);

        co_await draft_.enter(Stage::carve_rooms);
        for (int round = 0; round < rounds; ++round) {
            if (round > 0) {
                loosen();
                co_await sketch.settle(work_);
            }
            copy_boxes(sketch);
            const bool placed = co_await place_all();
            if (!placed) continue;
            co_await draft_.enter(Stage::join_rooms);
            co_await polish();
            co_return Result<void>{};
        }
        co_return no_space();
    }

private:
    [[nodiscard]] int degree(int room) const {
        return static_cast<int>(graph_.nodes[room].edges.size());
    }

    [[nodiscard]] std::optional<Point> pin_of(int room) const {
        if (!draft_.stairs || (room != graph_.start && room != graph_.exit)) return std::nullopt;
        return room == graph_.start ? draft_.stairs->up : draft_.stairs->down;
    }

    /// Those past the rooms are the bends that keep double links apart.
    Task<> make_bodies(std::size_t count) {
        for (int edge = 0; edge < std::ssize(graph_.edges); ++edge) {
            lane_ = std::max(lane_, plan_.widths(edge).corridor + 2);
        }
        bodies_.assign(count, {{lane_ - 2, lane_ - 2}});
        std::vector<Opening> openings;
        for (int room = 0; room < graph_.size(); ++room) {
            const Design& design = plan_.design(room);
            design.list_openings(design.wish, openings);
            int wall = 0;
            for (const Opening& opening : openings) wall += opening.length();
            // The fewer places a room has for its doorways, the farther its corridors must go.
            int slack = wall > 3 * degree(room) + 4 ? 0 : design.wish.drawing != nullptr ? 3 : 2;
            if (degree(room) > 3) slack += 1;
            bodies_[room] = {{design.wish.box.w, design.wish.box.h},
                             max_corridor_ < 3 ? 0 : slack,
                             pin_of(room)};
            co_await work_.spend(cost::trial);
        }
    }

    void copy_boxes(const Sketch& sketch) {
        for (int room = 0; room < graph_.size(); ++room) {
            const Point size = bodies_[room].size;
            const Point corner = sketch.doubled_center(room) - size;
            sketched_[room] = {corner.x / 2, corner.y / 2, size.x, size.y};
        }
        work_.charge(cost::neighbours * graph_.size());
    }

    void loosen() {
        for (int room = 0; room < graph_.size(); ++room) {
            bodies_[room].slack += std::min((failures_[room] + 1) / 2, 2);
        }
    }

    /// Those at the stairs; then, from the middle out, those with most placed neighbours and those
    /// that have been in trouble.
    [[nodiscard]] int next_room(Point middle) const {
        int best = none;
        int most = 0;
        for (int room = 0; room < graph_.size(); ++room) {
            if (plan_.plot(room)) continue;
            int placed = 0;
            for (const int edge : graph_.nodes[room].edges) {
                placed += plan_.plot(graph_.edges[edge].other(room)) ? 1 : 0;
            }
            const int merit = (pin_of(room) ? 1 << 20 : 0) + (placed > 0 ? 1 << 16 : 0) +
                              50 * placed + 3 * degree(room) + 10 * failures_[room] -
                              manhattan(doubled_center(sketched_[room]), middle);
            if (best != none && merit <= most) continue;
            best = room;
            most = merit;
        }
        work_.charge(cost::entry * graph_.size());
        return best;
    }

    /// The target follows the neighbours part of the way from their sketched places. With each
    /// failure the room looks farther and harder, and takes longer corridors.
    [[nodiscard]] Brief brief_for(int room) const {
        const int failures = failures_[room];
        Point drift;
        int placed = 0;
        for (const int edge : graph_.nodes[room].edges) {
            const int other = graph_.edges[edge].other(room);
            if (!plan_.plot(other)) continue;
            drift =
                drift + doubled_center(plan_.plot(other)->box) - doubled_center(sketched_[other]);
            ++placed;
        }
        const int share = 8 * std::max(placed, 1);
        return {.room = room,
                .target = doubled_center(sketched_[room]) +
                          Point{drift.x * 3 / share, drift.y * 3 / share},
                .stray_price = 4,
                .roam = 1 + 2 * failures,
                .places = 8 + 4 * placed + 9 * failures +
                          (plan_.design(room).wish.drawing != nullptr ? 12 : 0),
                .detour = 14 + 4 * failures + 2 * (lane_ - 3) + bodies_[room].slack,
                .pin = pin_of(room)};
    }

    /// Lifts some of the room's neighbours and of the rooms in its way, and more each time.
    void rip_up_around(int room) {
        const Rect zone = inflated(sketched_[room], failures_[room] * 3 / 4);
        for (const int edge : graph_.nodes[room].edges) {
            const int other = graph_.edges[edge].other(room);
            if (plan_.plot(other) && random_.below(8) < 5) plan_.lift(other);
        }
        for (int other = 0; other < graph_.size(); ++other) {
            const std::optional<Plot>& plot = plan_.plot(other);
            if (plot && plot->box.intersects(zone) && random_.below(8) < 6) plan_.lift(other);
        }
        work_.charge(cost::entry * graph_.size() + 8 * cost::trial);
    }

    Task<bool> place_all() {
        co_await plan_.clear(work_);
        std::fill(failures_.begin(), failures_.end(), 0);
        Rect whole = sketched_.front();
        for (const Rect& box : sketched_) whole = around(whole, box);
        int patience = 12 + graph_.size() * 3 / 2;
        int room = next_room(doubled_center(whole));
        while (room != none) {
            const Brief brief = brief_for(room);
            const bool placed = co_await placer_.place(brief);
            if (placed) {
                room = next_room(doubled_center(whole));
                continue;
            }
            if (++failures_[room] > most_failures || --patience == 0) co_return false;
            rip_up_around(room);
        }
        co_return true;
    }

    /// Gives each room more chances, now that all its neighbours are known.
    Task<> polish() {
        for (int pass = 0; pass < polishing_passes; ++pass) {
            for (int room = 0; room < graph_.size() && graph_.size() > 1; ++room) {
                Rect others = plan_.plot(room == 0 ? 1 : 0)->box;
                for (int other = 0; other < graph_.size(); ++other) {
                    if (other != room) others = around(others, plan_.plot(other)->box);
                }
                co_await work_.spend(cost::entry * graph_.size());
                int longest = 0;
                for (const int edge : graph_.nodes[room].edges) {
                    longest = std::max(longest, plan_.way(edge).corridor->length);
                }
                const Rect box = plan_.plot(room)->box;
                if (longest <= short_corridor && others.contains(box)) continue;
                const Point middle = doubled_center(box);
                const Point inward = doubled_center(others) - middle;
                const Brief brief{
                    .room = room,
                    .target = middle + Point{std::clamp(inward.x, -inward_step, inward_step),
                                             std::clamp(inward.y, -inward_step, inward_step)},
                    .stray_price = 2,
                    .roam = degree(room) == 1 ? 12 : 2,
                    .places = 24,
                    .detour = longest + 2,
                    .pin = pin_of(room),
                    .bounds = others};
                co_await placer_.improve(brief);
            }
        }
    }

    Error no_space() {
        const auto room = static_cast<int>(std::ranges::max_element(failures_) - failures_.begin());
        draft_.achieved = 0;
        for (int each = 0; each < graph_.size(); ++each)
            draft_.achieved += plan_.plot(each) ? 1 : 0;
        const std::string problem =
            "there is no space for " + graph_.name_of(room) + " and its links";
        if (!draft_.stairs) {
            return unsatisfiable(graph_.path_of(room),
                                 problem + "; raise the size or max_corridor");
        }
        return unsatisfiable(graph_.path_of(room),
                             problem + " between the stairs, which this seed and size put at " +
                                 point_text(draft_.stairs->up) + " and " +
                                 point_text(draft_.stairs->down) +
                                 "; change the seed or the size, or raise max_corridor");
    }

    Draft& draft_;
    Work& work_;
    FloorPlan& plan_;
    const Graph& graph_;
    int max_corridor_;
    Random& random_;
    int lane_ = 3;
    std::vector<Body> bodies_;
    std::vector<Rect> sketched_;
    std::vector<int> failures_;  // For each room, since placing last started.
    Placer placer_;
};

}  // namespace

Task<Result<void>> arrange(Draft& draft, FloorPlan& plan, int max_corridor, Random& random) {
    Arranger arranger(draft, plan, max_corridor, random);
    co_return co_await arranger.run();
}

}  // namespace undercroft::detail::flow
