#include "passes/shortcuts/pacing.hpp"

namespace undercroft::detail::passes {
namespace {

/// Of the steps from the entrance to the exit, which all the shortcuts together may save.
constexpr Share most_saved(0.2);
/// In tiles. A room farther along a corridor than this no longer feels like its own.
constexpr std::size_t longest_corridor = 400;

}  // namespace

Task<> Pacing::measure(Flood& flood) {
    Work& work = level_.work;
    const Tiles tiles = level_.map.tiles();
    progress_ = Buffer<int>(tiles.area());
    seen_ = co_await clear_plane(work, tiles.width, tiles.height);
    const auto outward = [&](Point tile, int steps) { progress_[tiles.index_of(tile)] = steps; };
    const auto homeward = [&](Point tile, int steps) { progress_[tiles.index_of(tile)] -= steps; };
    co_await level_.reopen(flood);
    co_await flood.sweep(work, level_.entrance, outward);
    if (!level_.steps_to_spare)
        level_.steps_to_spare = most_saved.of(progress_[tiles.index_of(level_.exit)]);
    co_await level_.reopen(flood);
    co_await flood.sweep(work, level_.exit, homeward);
    co_await flood.reopen(work);
}

int Pacing::saving_of(const Passage& passage) const {
    const auto progress_at = [this](Point tile) {
        return progress_[level_.map.tiles().index_of(tile)];
    };
    int skipped = 0;
    for (int lane = 0; lane < passage.width; ++lane) {
        const Point aside = passage.side() * lane;
        skipped = std::max(skipped, std::abs(progress_at(passage.from + aside) -
                                             progress_at(passage.to() + aside)));
    }
    return std::max(0, skipped / 2 - (passage.length + 1));
}

Task<std::vector<int>> Pacing::rooms_at(Point end) {
    std::vector<int> rooms;
    std::vector<Point> reached{end};
    seen_.set(end);
    std::size_t next = 0;
    const auto visit = [&] {
        const Point tile = reached[next++];
        if (level_.room_at(tile) != no_room) return rooms.push_back(level_.room_at(tile));
        for (const Point step : directions) {
            if (!level_.walkable.test(tile + step) || seen_.test(tile + step)) continue;
            seen_.set(tile + step);
            reached.push_back(tile + step);
        }
    };
    const auto more = [&] { return next < std::min(reached.size(), longest_corridor); };
    co_await level_.work.repeat_while(more, cost::lookup, visit);
    co_await level_.work.each_of(reached, cost::tile, [this](Point tile) { seen_.reset(tile); });
    co_return rooms;
}

Task<bool> Pacing::leads_somewhere_new(const Passage& passage) {
    if (!level_.has_rooms()) co_return true;
    const std::vector<int> here = co_await rooms_at(passage.from);
    const std::vector<int> there = co_await rooms_at(passage.to());
    const int shared = co_await level_.work.count_if(here, [&there](int room) {
        return std::find(there.begin(), there.end(), room) != there.end();
    });
    co_return shared == 0;
}

}  // namespace undercroft::detail::passes
