#include "layouts/flow/floor_plan.hpp"

namespace undercroft::detail::flow {

FloorPlan::FloorPlan(const Graph& graph, const std::vector<Design>& designs, const FlowStyle& style,
                     Point map_size)
    : graph_(&graph), designs_(&designs), taken_(map_size.x, map_size.y) {
    widths_.reserve(graph.edges.size());
    for (const Graph::Edge& edge : graph.edges) widths_.push_back(widths_of(*edge.link, style));
}

Task<> FloorPlan::clear(Work& work) {
    plots_.assign(graph_->nodes.size(), {});
    ways_.assign(graph_->edges.size(), {});
    co_await work.spend(cost::neighbours * std::ssize(ways_));
    co_await taken_.clear(work);
}

/// Where a drawing's outline is hollow, the ways in to two doorways may run into each other.
bool FloorPlan::meets_another_lead(int room, const Port& port) const {
    const Rect mine = inflated(run_of(port, -port.lead), 1);
    return std::ranges::any_of(graph_->nodes[room].edges, [&](int edge) {
        const std::size_t end = graph_->edges[edge].end_at(room);
        const Way& way = ways_[edge];
        const std::optional<Port> other = way.corridor ? way.corridor->ends[end] : way.stubs[end];
        return other && mine.intersects(run_of(*other, -other->lead));
    });
}

bool FloorPlan::can_open(int room, const Port& port, int ahead) const {
    if (!is_free(with_walls(run_of(port, ahead), port))) return false;
    const Plot& plot = *plots_[room];
    if (plot.drawing == nullptr) return true;
    // A drawing's doorway may be at the very corner of its box.
    const Rect behind = with_walls(port.across(port.mouth - port.out), port);
    for (const Point tile :
         {Point{behind.x, behind.y}, Point{behind.right() - 1, behind.bottom() - 1}}) {
        if (!plot.box.contains(tile) && taken_.test(tile)) return false;
    }
    return port.lead == 0 || !meets_another_lead(room, port);
}

void FloorPlan::add_free_parts(int room, const Opening& opening, int width,
                               std::vector<Opening>& list) const {
    const Opening middles = opening.middles(width);
    if (middles.length() <= 0) return;
    const auto is_clear = [&](int at) { return can_open(room, middles.port(at, width), 1); };
    const Port whole = opening.port((opening.first + opening.last) / 2, opening.length());
    if (can_open(room, whole, 1)) {
        list.push_back(middles);
        return;
    }
    if (middles.length() == 1) return;
    for (int at = middles.first; at <= middles.last; ++at) {
        if (!is_clear(at)) continue;
        Opening& part = list.emplace_back(middles);
        part.first = at;
        while (at < middles.last && is_clear(at + 1)) ++at;
        part.last = at++;
    }
}

void FloorPlan::mark(Rect area, bool taken) {
    const int stride = taken_.stride();
    for (int word = area.x / word_bits; word * word_bits < area.right(); ++word) {
        const Word mask = column_mask(word, area.x, area.right());
        const Word bits = taken ? mask : 0;
        Word* column = taken_.row(area.y) + word;
        for (int y = 0; y < area.h; ++y, column += stride) *column = (*column & ~mask) | bits;
    }
}

void FloorPlan::mark(const Way& way, bool taken) {
    for (const std::optional<Port>& stub : way.stubs) {
        if (stub) mark(run_of(*stub, 1), taken);
    }
    if (!way.corridor) return;
    for (const Port& end : way.corridor->ends) mark(end.across(end.mouth), taken);
    for (const Rect& leg : way.corridor->dug_legs()) mark(leg, taken);
}

void FloorPlan::put(int room, const Plot& plot) {
    plots_[room] = plot;
    mark(plot.box, true);
}

void FloorPlan::set_way(int edge, const Way& way) {
    mark(ways_[edge], false);
    ways_[edge] = way;
    mark(way, true);
}

void FloorPlan::take_up(int room) {
    mark(plots_[room]->box, false);
    plots_[room].reset();
}

void FloorPlan::lift(int room) {
    take_up(room);
    for (const int edge : graph_->nodes[room].edges) {
        const std::size_t far = 1 - graph_->edges[edge].end_at(room);
        const Way& old = ways_[edge];
        Way left;
        left.stubs[far] = old.corridor ? old.corridor->ends[far] : old.stubs[far];
        set_way(edge, left);
    }
}

}  // namespace undercroft::detail::flow
