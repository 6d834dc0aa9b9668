#include "navigation/contents.hpp"

#include <algorithm>
#include <utility>

namespace undercroft::detail::navigation {

Contents::ByTile::ByTile(std::vector<std::pair<int, int>> tiles_and_items) {
    std::ranges::sort(tiles_and_items);
    for (const auto& [tile, item] : tiles_and_items) {
        tiles.push_back(tile);
        items.push_back(item);
    }
}

std::span<const int> Contents::ByTile::at(int tile) const {
    const auto [first, end] = std::equal_range(tiles.begin(), tiles.end(), tile);
    return std::span(items).subspan(first - tiles.begin(), end - first);
}

Contents::Contents(const Dungeon& dungeon) : width_(dungeon.width()), rooms_(dungeon.room_grid()) {
    std::vector<std::pair<int, int>> props;
    for (int index = 0; const Prop& prop : dungeon.props()) {
        for (int y = prop.bounds.y; y < prop.bounds.bottom(); ++y) {
            for (int x = prop.bounds.x; x < prop.bounds.right(); ++x)
                props.emplace_back(y * width_ + x, index);
        }
        ++index;
    }
    props_ = ByTile(std::move(props));

    std::vector<std::pair<int, int>> markers;
    for (int index = 0; const Marker& marker : dungeon.markers())
        markers.emplace_back(marker.position.y * width_ + marker.position.x, index++);
    markers_ = ByTile(std::move(markers));
}

void Contents::describe(Point tile, TileInfo& info) const {
    const int index = tile.y * width_ + tile.x;
    if (!rooms_.empty()) info.room = rooms_[index];
    if (const std::span<const int> props = props_.at(index); !props.empty())
        info.prop = props.back();
    info.markers = markers_.at(index);
}

}  // namespace undercroft::detail::navigation
