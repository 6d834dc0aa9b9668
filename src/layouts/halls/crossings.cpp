#include "layouts/halls/crossings.hpp"

#include "layouts/halls/joining.hpp"

namespace undercroft::detail::halls {

std::vector<Crossing> plan_crossings(const ChunkFrame& chunk, const Brief& brief, Site& site) {
    constexpr int length_for_two = 40;
    const int width = corridor_width_of(*brief.options);
    const int depth = std::clamp(std::min(chunk.size.x, chunk.size.y) / 10, width, 5);
    // Lanes keep clear of those of the next side, and of each other.
    const int margin = depth + width + 1;
    std::vector<Crossing> crossings;
    for (const Direction side : all_directions) {
        const Edge edge = chunk.edge(side);
        Random random = chunk.seam(side);
        const int count = edge.length >= length_for_two ? random.between(1, 2) : 1;
        const int stretch = (edge.length - 2 * margin) / count;
        for (int i = 0; i < count; ++i) {
            const int spare = i + 1 < count ? width + 1 : 0;
            const Point mouth = edge.at(margin + i * stretch + random.below(stretch - spare));
            const Port port{.mouth = mouth, .out = edge.inward, .width = width};
            building::Extent lane{port.across(mouth + edge.inward)};
            lane.add(mouth + edge.inward * depth);
            site.take(*lane.rect);
            crossings.push_back({port, *lane.rect});
        }
    }
    return crossings;
}

Task<bool> dig_crossings(Draft& draft, Site& site, std::deque<BuiltRoom>& rooms,
                         const std::vector<Crossing>& crossings) {
    for (const Crossing& crossing : crossings) {
        site.release(crossing.lane);
        const bool is_joined = co_await join_from_edge(draft.work, site, rooms, crossing.port);
        if (!is_joined) co_return false;
        const Rect mouth = crossing.port.across(crossing.port.mouth);
        co_await draft.work.each_tile(mouth, cost::tile,
                                      [&](Point tile) { draft.map.tiles()[tile] = Tile::floor; });
    }
    co_return true;
}

}  // namespace undercroft::detail::halls
