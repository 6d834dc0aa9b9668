// A small simulation, in integers. Links pull their rooms together, and rooms push each other and
// the links apart. At first unlinked rooms shun each other from afar, which unfolds the branches;
// then a weak pull gathers everything. The mesh names each room's near neighbours, so a sweep takes
// time in proportion to the rooms, and it refuses any move that would cross two links.
//
// The strengths were found by trial, for little work, short corridors and much floor.

#include "layouts/flow/sketch.hpp"

#include <cstdlib>

#include "core/grid.hpp"

namespace undercroft::detail::flow {
namespace {

/// Fine units in a tile.
constexpr int fine = 256;
/// Tiles of wall that two linked rooms try to share, so that a doorway is easily found.
constexpr int shared_wall = 6;
/// In tiles a sweep.
constexpr int top_speed = 3;

/// Within 7% of the true one.
int rough_length(Point p) {
    const int x = std::abs(p.x);
    const int y = std::abs(p.y);
    return std::max(x, y) + std::min(x, y) * 3 / 8;
}

/// The same direction, with the given length.
Point with_length(Point p, int length) {
    const int scale = length * 1024;
    const int old = rough_length(p) + 1;
    // The usual case needs only one division.
    if (old < 1 << 15) return {p.x * (scale / old) / 1024, p.y * (scale / old) / 1024};
    return {static_cast<int>(std::int64_t{p.x} * length / old),
            static_cast<int>(std::int64_t{p.y} * length / old)};
}

int signed_like(int sign, int amount) { return sign < 0 ? -amount : amount; }

/// How far `value` is outside -`limit`..`limit`, with its sign.
int excess_of(int value, int limit) { return value - std::clamp(value, -limit, limit); }

int whole_root(std::int64_t square) {
    int root = 0;
    for (int bit = 1 << 24; bit > 0; bit /= 2) {
        if (std::int64_t{root + bit} * (root + bit) <= square) root += bit;
    }
    return root;
}

/// A push is strong and a pull is weak, so a link gives way before a room does.
int push_for(int overlap) { return std::min(overlap, 4 * fine) / 2; }
int pull_for(int distance) {
    return std::min(distance, 4 * fine) * 15 / 64 + std::min(distance, 64 * fine) / 64;
}

}  // namespace

Sketch::Sketch(const std::vector<Body>& bodies, Rect area, int lane)
    : bodies_(bodies),
      area_(area),
      lane_(lane),
      halves_(bodies.size()),
      velocities_(bodies.size() + 3) {}

void Sketch::measure() {
    std::int64_t tiles = 0;
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        const int margin = 1 + bodies_[i].slack;
        const Point size = bodies_[i].size + Point{margin, margin};
        halves_[i] = size * (fine / 2);
        tiles += std::int64_t{size.x} * size.y;
    }
    const int width = std::min(whole_root(tiles * area_.w / area_.h) + 1, area_.w);
    huddle_ = Point{width, std::min(static_cast<int>(tiles / width) + 1, area_.h)} * (fine / 2);
}

Point Sketch::pin_of(int body) const {
    const Point tile = bodies_[body].pin.value_or(Point{}) - Point{area_.x, area_.y};
    return (tile * 2 + Point{1 - area_.w, 1 - area_.h}) * (fine / 2);
}

Point Sketch::doubled_center(int body) const {
    const Point at =
        mesh_.at(body) + Point{2 * area_.x + area_.w, 2 * area_.y + area_.h} * (fine / 2);
    return {(2 * at.x + fine / 2) / fine, (2 * at.y + fine / 2) / fine};
}

void Sketch::press_discs(int edge) {
    const int a = mesh_.tail(2 * edge);
    const int b = mesh_.head(2 * edge);
    const Point apart = mesh_.at(b) - mesh_.at(a);
    const Point reach = halves_[a] + halves_[b];
    // The discs are smaller than the boxes, so that they can still slip past each other.
    const int gap = rough_length(apart) - (reach.x + reach.y) * 13 / 32;
    const bool linked = edge < mesh_.graph_edges();
    const int shyness = linked ? 0 : std::clamp(aura_ - gap, 0, aura_) * 3 / 256;
    if (gap >= 0 && !linked && shyness == 0) return;
    const int closing = gap < 0 ? -push_for(-gap) : linked ? pull_for(gap) : 0;
    const Point force = with_length(apart, closing - shyness);
    velocities_[a] = velocities_[a] + force;
    velocities_[b] = velocities_[b] - force;
}

void Sketch::press_boxes(int edge) {
    const int a = mesh_.tail(2 * edge);
    const int b = mesh_.head(2 * edge);
    const Point apart = mesh_.at(b) - mesh_.at(a);
    const Point gap = Point{std::abs(apart.x), std::abs(apart.y)} - halves_[a] - halves_[b];
    const bool abreast = gap.x > gap.y;
    const int between = abreast ? gap.x : gap.y;
    const bool linked = edge < mesh_.graph_edges();
    if (between >= 0 && !linked) return;
    const int closing = between < 0 ? -push_for(-between) : pull_for(between) * 11 / 16;
    int sliding = 0;
    if (linked) {
        const int slack = (bodies_[a].slack + bodies_[b].slack) * fine / 2;
        const int leeway = abreast ? std::abs(apart.y) : std::abs(apart.x);
        sliding = pull_for(std::clamp((abreast ? gap.y : gap.x) + shared_wall * fine + slack, 0,
                                      leeway)) *
                  8 / 16;
    }
    const Point force{signed_like(apart.x, abreast ? closing : sliding),
                      signed_like(apart.y, abreast ? sliding : closing)};
    velocities_[a] = velocities_[a] + force;
    velocities_[b] = velocities_[b] - force;
}

/// Keeps the room that is next to a link off it.
void Sketch::clear_lane(int dart) {
    const int room = mesh_.apex(dart);
    if (mesh_.is_frame(room)) return;
    const int a = mesh_.tail(dart);
    const int b = mesh_.head(dart);
    const Point along = mesh_.at(b) - mesh_.at(a);
    const Point offset = mesh_.at(room) - mesh_.at(a);
    const int length = rough_length(along) + 1;
    const Point half = halves_[room];
    // These two are times the length.
    const std::int64_t needed =
        dot(half, {std::abs(along.y), std::abs(along.x)}) + std::int64_t{length} * lane_ * fine / 2;
    const std::int64_t overlap = needed - cross(along, offset);
    if (overlap <= 0 || dot(along, offset) <= 0 || dot(along, offset - along) >= 0) return;
    const int push = push_for(static_cast<int>(overlap / length)) * 19 / 16;
    const Point half_force = with_length({-along.y, along.x}, push / 2);
    velocities_[room] = velocities_[room] + half_force * 2;
    velocities_[a] = velocities_[a] - half_force;
    velocities_[b] = velocities_[b] - half_force;
}

/// What draws a body towards its pin, into the huddle, and away from the edge of the map.
Point Sketch::pull_on(int vertex) const {
    const Point at = mesh_.at(vertex);
    const auto against = [](int excess, int amount) { return signed_like(-excess, amount); };
    if (pinned_ && bodies_[vertex].pin) {
        const Point off = at - pin_of(vertex);
        return {against(off.x, push_for(std::abs(off.x))),
                against(off.y, push_for(std::abs(off.y)))};
    }
    const auto along = [&](int position, int focus, int half, int huddle, int side) {
        const int astray = excess_of(position - focus, std::max(huddle - half, 0));
        const int outside = excess_of(position, std::max(side * fine / 2 - half, 0));
        return against(astray, std::min(std::abs(astray), 4 * fine) * squeeze_ / 256) +
               against(outside, aura_ > 0 ? 0 : push_for(std::abs(outside)));
    };
    return {along(at.x, focus_.x, halves_[vertex].x, huddle_.x, area_.w),
            along(at.y, focus_.y, halves_[vertex].y, huddle_.y, area_.h)};
}

void Sketch::advance(int vertex) {
    constexpr int fastest = top_speed * fine;
    Point velocity = velocities_[vertex] + pull_on(vertex);
    velocity = {std::clamp(velocity.x, -fastest, fastest),
                std::clamp(velocity.y, -fastest, fastest)};
    for (int tries = 0; tries < 3; ++tries) {
        if (mesh_.move(vertex, mesh_.at(vertex) + velocity)) break;
        velocity = {velocity.x / 4, velocity.y / 4};
    }
    velocities_[vertex] = {velocity.x * inertia_ / 64, velocity.y * inertia_ / 64};
}

Task<> Sketch::relax(Work& work, Outline outline, int sweeps) {
    // A wider sketch needs more momentum to settle, and less pull, which adds up across it.
    const int span = std::max(whole_root(std::ssize(bodies_)), 3);
    const int unfolding = outline == Outline::disc ? sweeps * 6 / 16 : 0;
    inertia_ = 64 - (outline == Outline::disc ? 48 : 80) / span;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        aura_ = sweep < unfolding ? 2 * span * fine * (unfolding - sweep) / unfolding : 0;
        squeeze_ = sweep < unfolding ? 0 : (outline == Outline::disc ? 100 : 40) / span;
        co_await work.each(mesh_.edges(), cost::neighbours, [this, outline](int edge) {
            mesh_.flip_if_thin(edge);
            if (mesh_.is_frame(std::max(mesh_.tail(2 * edge), mesh_.head(2 * edge)))) return;
            if (outline == Outline::disc) {
                press_discs(edge);
            } else {
                press_boxes(edge);
            }
        });
        co_await work.each(2 * mesh_.graph_edges(), cost::neighbours,
                           [this](int dart) { clear_lane(dart); });
        co_await work.each(static_cast<int>(bodies_.size()), cost::record,
                           [this](int vertex) { advance(vertex); });
    }
}

void Sketch::turn_to_pins() {
    std::vector<int> ends;
    for (int i = 0; i < std::ssize(bodies_); ++i) {
        if (bodies_[i].pin) ends.push_back(i);
    }
    if (ends.size() < 2) return;
    mesh_.turn(mesh_.at(ends[1]) - mesh_.at(ends[0]), pin_of(ends[1]) - pin_of(ends[0]));
    const Point sum = pin_of(ends[0]) + pin_of(ends[1]);
    focus_ = {
        std::clamp(sum.x / 2, huddle_.x - area_.w * fine / 2, area_.w * fine / 2 - huddle_.x),
        std::clamp(sum.y / 2, huddle_.y - area_.h * fine / 2, area_.h * fine / 2 - huddle_.y)};
    pinned_ = true;
}

Task<> Sketch::draw(Work& work, const Embedding& embedding, Random& random) {
    measure();
    // The mesh cannot start very long and thin.
    const Point start{std::min(huddle_.x, 3 * huddle_.y), std::min(huddle_.y, 3 * huddle_.x)};
    co_await mesh_.build(work, embedding, start, (area_.w + area_.h) * fine, random);
    const int sweeps = 24 + 2 * static_cast<int>(bodies_.size());
    co_await relax(work, Outline::disc, sweeps);
    turn_to_pins();
    if (pinned_) co_await relax(work, Outline::disc, sweeps + (area_.w + area_.h) / 4);
    co_await settle(work);
}

Task<> Sketch::settle(Work& work) {
    measure();
    co_await relax(work, Outline::box, 20 + static_cast<int>(bodies_.size()) / 8);
}

}  // namespace undercroft::detail::flow
