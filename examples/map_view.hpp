#pragma once

// A dungeon from above.

#include <algorithm>
#include <undercroft/undercroft.hpp>

#include "window.hpp"

namespace uc = undercroft;

inline constexpr SDL_Color wall_blue{30, 70, 110, 255};
inline constexpr SDL_Color floor_grey{170, 180, 195, 255};
inline constexpr SDL_Color obstacle_slate{95, 100, 115, 255};
inline constexpr SDL_Color door_brown{150, 85, 40, 255};
inline constexpr SDL_Color marker_purple{140, 60, 170, 255};
inline constexpr SDL_Color entrance_green{70, 230, 130, 255};
inline constexpr SDL_Color exit_gold{255, 185, 70, 255};
inline constexpr SDL_Color player_red{220, 40, 60, 255};

/// The value, or the end of the program with the reason that there is none.
template <class T>
T value_of(uc::Result<T> result) {
    if (!result) require(false, result.error().message);
    return std::move(*result);
}

inline bool is_open(const uc::Dungeon& dungeon, uc::Point point) {
    const uc::Result<uc::Tile> tile = dungeon.tile(point);
    return tile && uc::is_walkable(*tile);
}

/// Fits the dungeon into a part of the window.
class MapView {
public:
    MapView(Window& window, const uc::Dungeon& dungeon,
            SDL_Rect area = {8, 8, Window::width - 16, Window::view_height - 16})
        : window_(window),
          dungeon_(dungeon),
          size_(std::max(1, std::min(area.w / dungeon.width(), area.h / dungeon.height()))),
          left_(area.x + (area.w - size_ * dungeon.width()) / 2),
          top_(area.y + (area.h - size_ * dungeon.height()) / 2) {}

    void draw() const {
        const int width = dungeon_.width();
        window_.fill({left_, top_, size_ * width, size_ * dungeon_.height()}, wall_blue);
        const std::span<const uc::Tile> tiles = dungeon_.tiles();
        for (int y = 0; y < dungeon_.height(); ++y) {
            for (int x = 0; x < width; ++x) {
                const uc::Tile tile = tiles[y * width + x];
                if (uc::is_solid(tile)) continue;
                paint({x, y}, uc::is_walkable(tile) ? floor_grey : obstacle_slate);
            }
        }
        for (const uc::Door& door : dungeon_.doors()) paint(door.position, door_brown);
        for (const uc::Marker& item : dungeon_.markers()) paint(item.position, marker_purple, -2);
        // On a big map, these two would be lost at their true size.
        const int extra = std::max(0, 4 - size_ / 2);
        if (const auto entrance = dungeon_.entrance()) paint(*entrance, entrance_green, extra);
        if (const auto exit = dungeon_.exit()) paint(*exit, exit_gold, extra);
    }

    /// One tile, grown by `extra` pixels on each side.
    void paint(uc::Point tile, SDL_Color color, int extra = 0) const {
        const int gap = size_ >= 10 ? 1 : 0;
        const int side = std::max(1, size_ - gap + 2 * extra);
        window_.fill({left_ + tile.x * size_ - extra, top_ + tile.y * size_ - extra, side, side},
                     color);
    }

private:
    Window& window_;
    const uc::Dungeon& dungeon_;
    int size_;  // Of a tile, in pixels.
    int left_;
    int top_;
};
