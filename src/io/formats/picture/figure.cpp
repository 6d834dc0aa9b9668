#include "io/formats/picture/figure.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

namespace undercroft::io::writing {

/// By de Casteljau's steps, with the divisions left until the end.
void append_curve(Line& line, std::initializer_list<Point> points) {
    constexpr int pieces = 6;
    const Point start = line.back();
    for (int i = 1; i <= pieces; ++i) {
        std::array<Point, 4> sums{};
        std::transform(points.begin(), points.end(), sums.begin() + 1,
                       [start](Point point) { return point - start; });
        int divisor = 1;
        for (std::size_t left = points.size(); left > 0; --left, divisor *= pieces) {
            for (std::size_t k = 0; k < left; ++k) {
                sums[k] = sums[k] * (pieces - i) + sums[k + 1] * i;
            }
        }
        line.push_back(start + Point{sums[0].x / divisor, sums[0].y / divisor});
    }
}

Stamp stamp_over(Rect tiles, Direction facing) {
    const Point middle = Point{2 * tiles.x + tiles.w, 2 * tiles.y + tiles.h} * (tile_units / 2);
    const bool sideways = step_of(facing).x != 0;
    return {middle, tile_units, facing,
            sideways ? Point{tiles.h, tiles.w} : Point{tiles.w, tiles.h}};
}

Figure figure_of(std::string_view design, Stamp stamp) {
    const char* at = design.data();
    const char* const end = at + design.size();
    const auto length = [&] {
        int value = 0;
        at = std::from_chars(*at == ' ' ? at + 1 : at, end, value).ptr;
        return value * stamp.size / 100;
    };
    const auto point = [&] {
        const int x = length();
        const int y = length();
        const Point side = step_toward({}, {x, y});
        const Point slack = (stamp.tiles - Point{1, 1}) * (stamp.size / 2);
        const Point down = step_of(stamp.facing);
        return stamp.origin + turned_left(down) * (x + side.x * slack.x) +
               down * (y + side.y * slack.y);
    };
    Figure figure;
    while (at != end) {
        const char command = *at++;
        const Point first = command == 'Z' ? figure.back().front() : point();
        if (command == 'M') {
            figure.push_back({first});
        } else if (command == 'O') {
            figure.push_back(circle(first, length()));
        } else if (command == 'R') {
            const Point last = point();
            const Point low{std::min(first.x, last.x), std::min(first.y, last.y)};
            const Point size = first + last - low * 2;
            figure.push_back(border_of({low.x, low.y, size.x, size.y}));
        } else if (command == 'Q') {
            append_curve(figure.back(), {first, point()});
        } else {
            figure.back().push_back(first);
        }
    }
    return figure;
}

Line circle(Point center, int radius) {
    Line line;
    for (int angle = 0; angle <= full_turn; ++angle) {
        const Point spoke = bearing(angle) * radius;
        line.push_back(center + Point{spoke.x / bearing_length, spoke.y / bearing_length});
    }
    return line;
}

Line border_of(Rect rect) {
    return {{rect.x, rect.y},
            {rect.right(), rect.y},
            {rect.right(), rect.bottom()},
            {rect.x, rect.bottom()},
            {rect.x, rect.y}};
}

Point bearing(int angle) {
    constexpr int quarter = full_turn / 4;
    constexpr std::array<int, quarter + 1> cosines{1024, 1004, 946, 851, 724, 569, 392, 200, 0};
    Point vector{cosines[angle % quarter], cosines[quarter - angle % quarter]};
    for (int turns = angle / quarter % 4; turns > 0; --turns) vector = {-vector.y, vector.x};
    return vector;
}

std::int64_t square_root(std::int64_t value) {
    if (value <= 0) return 0;
    // Newton's method, which falls to the root from any guess above it.
    std::int64_t root = std::int64_t{2} << (std::bit_width(static_cast<std::uint64_t>(value)) / 2);
    for (std::int64_t next = 0; (next = (root + value / root) / 2) < root;) root = next;
    return root;
}

std::uint32_t noise_at(Point place, std::uint32_t purpose) {
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    std::uint64_t noise = purpose;
    for (const int part : {place.x, place.y, 0}) {
        noise = (noise ^ noise >> 32 ^ static_cast<std::uint32_t>(part)) * golden_ratio + 1;
    }
    return static_cast<std::uint32_t>(noise >> 32);
}

Point jitter_at(Point place, std::uint32_t purpose, int reach) {
    const std::uint32_t noise = noise_at(place, purpose);
    const int span = 2 * reach + 1;
    return {static_cast<int>(noise & 0xffff) % span - reach,
            static_cast<int>(noise >> 16) % span - reach};
}

}  // namespace undercroft::io::writing
