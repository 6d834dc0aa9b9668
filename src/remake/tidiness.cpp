// The router makes each passage tidy. These flaws show only where several meet.

#include "remake/patch.hpp"

namespace undercroft::detail::remake {
namespace {

/// False if passages that were dug side by side have merged into a wider one.
Task<bool> is_slender(Draft& draft, const Survey& survey, int corridor_width) {
    const Map& map = draft.map;
    int widest = corridor_width;
    co_await draft.work.each_of(survey.stubs, cost::entry, [&widest](const Stub& stub) {
        widest = std::max(widest, stub.end.width);
    });
    const auto is_corridor = [&map](Point tile) {
        return map.tiles().bounds().contains(tile) && is_walkable(map.tiles()[tile]) &&
               (map.room_cells.empty() || map.room_grid()[tile] == no_room);
    };
    const auto is_slim = [&](Point corner) {
        return !every_tile({corner.x, corner.y, widest + 1, widest + 1}, is_corridor);
    };
    bool slender = true;
    co_await each_set(draft.work, survey.part, cost::entry, [&](Point tile) {
        if (survey.is_corridor(tile) || !is_corridor(tile)) return;
        const Rect corners{tile.x - widest, tile.y - widest, widest + 1, widest + 1};
        slender = slender && every_tile(corners, is_slim);
        draft.work.charge(cost::entry * corners.w * corners.h);
    });
    co_return slender;
}

/// False if a stub is one line thick, and narrower passages on both sides leave its ends as nubs.
Task<bool> stubs_lead_on(Draft& draft, const Survey& survey) {
    const auto is_dead_end = [](ConstTiles tiles, Point tile) {
        return std::ranges::count_if(directions, [&](Point step) {
                   return tiles.bounds().contains(tile + step) && !is_solid(tiles[tile + step]);
               }) < 2;
    };
    const auto leads_on = [&](Point tile) {
        return !is_dead_end(draft.map.tiles(), tile) || is_dead_end(survey.old->tiles(), tile);
    };
    bool all = true;
    co_await draft.work.each_of(survey.stubs, cost::trial, [&](const Stub& stub) {
        all = all && every_tile(stub.end.across(stub.end.mouth), leads_on);
    });
    co_return all;
}

}  // namespace

Task<bool> has_tidy_passages(Patch& patch) {
    bool tidy = co_await is_slender(patch.draft, patch.survey, patch.style.corridor_width);
    if (tidy) tidy = co_await stubs_lead_on(patch.draft, patch.survey);
    co_return tidy;
}

}  // namespace undercroft::detail::remake
