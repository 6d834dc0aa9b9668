#include "io/formats/ink/walls.hpp"

#include <algorithm>

#include "io/formats/ink/masonry.hpp"

namespace undercroft::io::writing {
namespace {

/// A corner of the tile grid that a wall passes through.
struct Post {
    Point corner;
    Point at;
    Finish finish = Finish::square;
    const Room* round_room = nullptr;
};

Point onto_ellipse(Point at, Rect bounds) {
    constexpr std::int64_t one = 1 << 14;
    const Point radii = Point{bounds.w, bounds.h} * (tile_units / 2);
    const Point center = Point{bounds.x, bounds.y} * tile_units + radii;
    const Point spoke = at - center;
    const std::int64_t x = spoke.x * one / radii.x;
    const std::int64_t y = spoke.y * one / radii.y;
    const std::int64_t length = std::max<std::int64_t>(square_root(x * x + y * y), 1);
    return center + Point{static_cast<int>(spoke.x * one / length),
                          static_cast<int>(spoke.y * one / length)};
}

/// Where a passage meets a cave or a round room, the post stays a sharp corner.
Post post_at(Point corner, const TileView& tiles, const Masonry& masonry) {
    Post post{corner, corner * tile_units, Finish::rough};
    for (const Point offset : {Point{0, 0}, Point{-1, 0}, Point{0, -1}, Point{-1, -1}}) {
        const Point tile = corner + offset;
        if (!tiles.is_open(tile)) continue;
        const Finish finish = masonry.finish_at(tile);
        post.finish = std::min(post.finish, finish);
        if (finish == Finish::round) post.round_room = masonry.room_at(tile);
    }
    if (post.round_room != nullptr) post.at = onto_ellipse(post.at, post.round_room->bounds);
    return post;
}

std::vector<Post> posts_along(const Line& loop, const TileView& tiles, const Masonry& masonry) {
    std::vector<Post> posts;
    for (const Point corner : corners_along(loop)) posts.push_back(post_at(corner, tiles, masonry));
    return posts;
}

/// The wall of a passage keeps its line where it meets a round room.
void straighten_mouths(std::vector<Post>& posts) {
    constexpr int reach = tile_units * 35 / 100;
    for (std::size_t i = 0; i < posts.size(); ++i) {
        Post& post = posts[i];
        if (post.round_room == nullptr || post.finish != Finish::square) continue;
        const Post& next = posts[(i + 1) % posts.size()];
        const Post& before = posts[(i + posts.size() - 1) % posts.size()];
        const Point outward =
            (next.round_room == post.round_room ? before : next).corner - post.corner;
        const Point moved = post.at - post.corner * tile_units;
        const int along = std::clamp(moved.x * outward.x + moved.y * outward.y, -2 * reach, reach);
        post.at = post.corner * tile_units + outward * along;
    }
}

/// Pulls each rough post toward its neighbours, which takes out the steps, and then shakes it.
void roughen(std::vector<Post>& posts) {
    Point before = posts.back().corner;
    for (std::size_t i = 0; i < posts.size(); ++i) {
        Post& post = posts[i];
        if (post.finish == Finish::rough) {
            const Point pull = before + posts[(i + 1) % posts.size()].corner - post.corner * 2;
            post.at =
                post.at + pull * (tile_units / 5) + jitter_at(post.corner, 1, tile_units / 10);
        }
        before = post.corner;
    }
}

Line line_through(const std::vector<Post>& posts) {
    Line line;
    for (std::size_t i = 0; i < posts.size(); ++i) {
        const Post& before = posts[(i + posts.size() - 1) % posts.size()];
        const Post& post = posts[i];
        const Post& next = posts[(i + 1) % posts.size()];
        const auto toward = [&](const Post& other, int parts) {
            const Point gap = other.at - post.at;
            return post.at + Point{gap.x / parts, gap.y / parts};
        };
        if (post.finish == Finish::rough) {
            line.push_back(toward(before, 4) + jitter_at(post.corner, 2, tile_units / 32));
            line.push_back(toward(next, 4) + jitter_at(post.corner, 3, tile_units / 32));
        } else if (post.finish == Finish::round) {
            line.push_back(onto_ellipse(toward(before, 3), post.round_room->bounds));
            line.push_back(post.at);
            line.push_back(onto_ellipse(toward(next, 3), post.round_room->bounds));
        } else if (post.at - before.at != next.at - post.at) {
            line.push_back(post.at);
        }
    }
    line.push_back(line.front());
    return line;
}

/// A loop around one wall tile runs east along its foot, then north.
bool is_pillar(const Line& loop, const Masonry& masonry) {
    return loop.size() == 5 && loop[2] - loop[0] == Point{1, -1} &&
           masonry.room_at(loop[0]) != nullptr && masonry.finish_at(loop[0]) != Finish::rough &&
           masonry.room_at(loop[0]) == masonry.room_at(loop[0] - Point{0, 2});
}

}  // namespace

Figure square_walls(const TileView& tiles) {
    Figure walls = tiles.outlines();
    for (Line& loop : walls) {
        for (Point& corner : loop) corner = corner * tile_units;
    }
    return walls;
}

Figure smooth_walls(const Dungeon& map) {
    const TileView tiles(map);
    Figure walls = tiles.outlines();
    const Masonry masonry(map, walls);
    for (Line& loop : walls) {
        if (is_pillar(loop, masonry)) {
            loop = circle(middle_of(loop[0] - Point{0, 1}), tile_units * 36 / 100);
            std::reverse(loop.begin(), loop.end());
            continue;
        }
        std::vector<Post> posts = posts_along(loop, tiles, masonry);
        straighten_mouths(posts);
        roughen(posts);
        loop = line_through(posts);
    }
    return walls;
}

}  // namespace undercroft::io::writing
