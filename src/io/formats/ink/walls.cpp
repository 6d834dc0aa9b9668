#include "io/formats/ink/walls.hpp"

#include <algorithm>

namespace undercroft::io::writing {
namespace {

/// A corner of the tile grid that a wall passes through.
struct Post {
    Point corner;
    Point at;
    Finish finish = Finish::square;
    const Room* round_room = nullptr;
};

/// The ellipse is `inset` within the bounds.
Point onto_ellipse(Point at, Rect bounds, int inset = 0) {
    constexpr std::int64_t one = 1 << 14;
    const Point center = stamp_over(bounds, Direction::south).origin;
    const Point radii = Point{bounds.w, bounds.h} * (tile_units / 2) - Point{inset, inset};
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

Walls::Walls(const Dungeon& map, Smoothing smoothing) : tiles_(map), lines_(tiles_.outlines()) {
    if (smoothing == Smoothing::none) {
        for (Line& loop : lines_) {
            for (Point& corner : loop) corner = corner * tile_units;
        }
        return;
    }
    const Masonry& masonry = masonry_.emplace(map, lines_);
    for (Line& loop : lines_) {
        if (is_pillar(loop, masonry)) {
            loop = circle(middle_of(loop[0] - Point{0, 1}), tile_units * 36 / 100);
            std::reverse(loop.begin(), loop.end());
            continue;
        }
        std::vector<Post> posts = posts_along(loop, tiles_, masonry);
        straighten_mouths(posts);
        for (Post& post : posts) {
            if (post.finish == Finish::rough && smoothing != Smoothing::all) {
                post.finish = Finish::square;
            }
            if (post.finish == Finish::square && post.round_room != nullptr) {
                const Point corner = post.corner * tile_units;
                mouths_[{corner.x, corner.y}] = post.at;
            }
        }
        roughen(posts);
        loop = line_through(posts);
    }
}

Point Walls::moved(Point point) const {
    const auto found = mouths_.find({point.x, point.y});
    return found != mouths_.end() ? found->second : point;
}

Point Walls::shift_to_fit(Rect tiles) const {
    Point shift;
    if (!masonry_) return shift;
    if (const Point tile{tiles.x, tiles.y}; masonry_->finish_at(tile) == Finish::rough) {
        // A rough wall cuts across corners.
        for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            if (!tiles_.is_open(tile - step)) shift = shift + step * (tile_units / 6);
        }
        return shift.x != 0 && shift.y != 0 ? shift : Point{};
    }
    const auto squared = [](Point p) { return std::int64_t{p.x} * p.x + std::int64_t{p.y} * p.y; };
    for (const int y : {tiles.y, tiles.bottom() - 1}) {
        for (const int x : {tiles.x, tiles.right() - 1}) {
            const Room* room = masonry_->room_at({x, y});
            if (room == nullptr || masonry_->finish_at({x, y}) != Finish::round) continue;
            const Rect bounds = room->bounds;
            const Point center = stamp_over(bounds, Direction::south).origin;
            const Point at = middle_of({x, y});
            const Point limit = onto_ellipse(at, bounds, tile_units / 2);
            const bool outside = squared(at - center) > squared(limit - center);
            if (outside && squared(limit - at) > squared(shift)) shift = limit - at;
        }
    }
    return shift;
}

}  // namespace undercroft::io::writing
