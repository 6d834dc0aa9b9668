#include "layouts/halls/reflection.hpp"

namespace undercroft::detail::halls {

std::optional<Proposal> Reflection::operator()(const Proposal& proposal) const {
    const Reflection& mirror = *this;
    Proposal image = proposal;
    Plot& plot = image.plot;
    plot.box = mirror(plot.box);
    plot.shape.corner ^= flips_x ? 1 : 2;
    if (plot.drawing != nullptr) {
        // A mirror reverses the turns before it, and flipping y is flipping x and a half turn.
        plot.pose = {!plot.pose.mirrored, ((flips_x ? 4 : 6) - plot.pose.turns) % 4};
        const Prefab& prefab = *plot.drawing->prefab;
        if (!prefab.mirror || (!prefab.rotate && plot.pose.turns != 0)) return std::nullopt;
    }
    image.link.from = proposal.link.from.moved(mirror);
    image.link.to = proposal.link.to.moved(mirror);
    for (Rect& leg : image.link.legs) {
        if (leg.w > 0) leg = mirror(leg);
    }
    return image;
}

FloorMask Reflection::operator()(const FloorMask& floor, Rect box) const {
    FloorMask image{};
    for (int y = 0; y < box.h; ++y) {
        if (!flips_x) image[y] = floor[box.h - 1 - y];
        for (int x = 0; flips_x && x < box.w; ++x) image[y] = image[y] << 1 | ((floor[y] >> x) & 1);
    }
    return image;
}

bool are_apart(const Proposal& a, const Proposal& b) {
    const auto parts_of = [](const Proposal& each) {
        const Link& link = each.link;
        return std::array{each.plot.box, link.legs[0], link.legs[1],
                          link.from.across(link.from.mouth), link.to.across(link.to.mouth)};
    };
    for (const Rect mine : parts_of(a)) {
        for (const Rect theirs : parts_of(b)) {
            if (mine.w > 0 && theirs.w > 0 && inflated(mine, 1).intersects(theirs)) return false;
        }
    }
    return true;
}

}  // namespace undercroft::detail::halls
