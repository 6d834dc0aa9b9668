#include "passes/furnish/floor.hpp"

#include "algorithms/cuts.hpp"

namespace undercroft::detail::passes::dressing {
namespace {

/// In tiles: how far out of their way a prop may send a player.
constexpr int prop_detour = 4;

bool is_against_wall(const Furnishing& rule) {
    return rule.at == Arrangement::wall || rule.at == Arrangement::opposite_door;
}

/// Whether one can walk all round it.
bool stands_free(const Furnishing& rule) {
    return rule.at == Arrangement::center || rule.at == Arrangement::rows ||
           (rule.at == Arrangement::pairs && rule.next_to.empty());
}

void set_area(BitPlane& plane, Rect area) {
    for (int y = area.y; y < area.bottom(); ++y) plane.set_run(y, area.x, area.right());
}

}  // namespace

Task<Floor> Floor::survey(Level& level) {
    Openings found = co_await Openings::survey(level);
    Floor floor{level, std::move(found)};
    const Openings& openings = floor.openings;
    floor.vacant = co_await plane_of(level, [&](int y, int word) {
        return openings.open.row(y)[word] & ~openings.approaches.row(y)[word] &
               ~level.occupied.row(y)[word];
    });
    // Where there are no rooms, any narrows may be called a doorway.
    const BitPlane narrows = co_await plane_of(level, [&](int y, int word) -> Word {
        const auto [here, north, east, south, west] = Neighbours(level.walkable, y, word);
        return level.has_rooms() ? 0 : here & (~(north | south) | ~(east | west));
    });
    const BitPlane landmarks = co_await plane_of(level, [&](int y, int word) {
        return level.occupied.row(y)[word] & ~openings.covered.row(y)[word];
    });
    floor.lanes = co_await plane_of(level, [&](int y, int word) {
        const Word drawn = level.draft.drawn.empty() ? 0 : level.draft.drawn.row(y)[word];
        return beside(narrows, y, word) | beside(level.occupied, y, word) |
               around(landmarks, y, word) | drawn;
    });
    co_await level.work.each_of(level.draft.never_secret, cost::entry,
                                [&](Point p) { floor.lanes.set(p); });
    // Rows leave aisles anyway, and look better unbroken, so this much is only a courtesy.
    floor.fronts = co_await plane_of(
        level, [&](int y, int word) { return beside(openings.approaches, y, word); });
    co_return floor;
}

bool Floor::offers(const Bay& bay, const Furnishing& rule, Point p) const {
    if (!bay.bounds.contains(p) || !vacant.test(p) || level.room_at(p) != bay.room) return false;
    if (!rule.blocks) return rule.at == Arrangement::wall || !openings.covered.test(p);
    if (openings.covered.test(p) || lanes.test(p)) return false;
    const bool belongs = !rule.next_to.empty() && rule.at != Arrangement::beside;
    return belongs || stands_free(rule) || !fronts.test(p);
}

bool Floor::fits_alone(const Bay& bay, const Furnishing& rule, Frame place) const {
    const Rect area = place.area;
    level.work.charge(cost::neighbours + area.w * area.h);
    if (!all_tiles(area, [&](Point p) { return offers(bay, rule, p); })) return false;
    const auto is_open = [this](Point p) { return openings.open.test(p); };
    if (is_against_wall(rule)) {
        if (!all_tiles(place.behind(), [this](Point p) { return is_wall(level, p); })) return false;
        if (!all_tiles(place.ahead(), is_open)) return false;
    }
    if (!rule.blocks) return true;
    if (stands_free(rule)) return all_tiles(inflated(area, 1), is_open);
    return std::max(area.w, area.h) <= max_cut_side && !would_pinch(openings.open, area) &&
           !would_cut(level.work, openings.open, area, prop_detour);
}

bool Floor::fits(const Bay& bay, const Furnishing& rule, std::span<const Frame> places) {
    if (!fits_alone(bay, rule, places.front())) return false;
    if (places.size() == 1) return true;
    // Two may cut off what neither does alone.
    const Rect first = places.front().area;
    const auto close = [this](Point p) {
        openings.open.reset(p);
        return true;
    };
    if (rule.blocks) all_tiles(first, close);
    const bool rest_fit = fits(bay, rule, places.subspan(1));
    set_area(openings.open, first);
    return rest_fit;
}

void Floor::take(const Furnishing& rule, Frame place) {
    level.work.charge(cost::neighbours + cost::entry * place.area.w * place.area.h);
    all_tiles(place.area, [&](Point p) {
        if (rule.blocks) {
            level.block(p);
            openings.open.reset(p);
        }
        level.occupied.set(p);
        vacant.reset(p);
        return true;
    });
    if (is_against_wall(rule)) set_area(fronts, place.ahead());
    if (rule.blocks && stands_free(rule)) set_area(fronts, inflated(place.area, 1));
}

}  // namespace undercroft::detail::passes::dressing
