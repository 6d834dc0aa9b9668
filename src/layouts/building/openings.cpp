// A doorway needs floor behind it, no ground beside it, and a straight way out of the drawing that
// has no ground beside it either.

#include <limits>

#include "layouts/building/sketch.hpp"

namespace undercroft::detail::building {
namespace {

/// What a corridor passes between a doorway and the outside.
struct Passage {
    int walls = 0;  // Past the doorway itself.
    bool has_opening = false;
};

/// `most_walls` is how many it may dig through.
std::optional<Passage> passage_from(const Sketch& sketch, int cell, int side, int most_walls) {
    const int across = sketch.steps[(side + 1) % 4];
    const Point at = sketch.point_of(cell);
    const int length =
        std::array{at.y, sketch.width - 1 - at.x, sketch.height - 1 - at.y, at.x}[side];
    Passage passage;
    for (int lead = 0; lead < length; ++lead, cell += sketch.steps[side]) {
        if (is_ground(sketch.inks[cell + across]) || is_ground(sketch.inks[cell - across]))
            return {};
        const Ink ink = sketch.inks[cell];
        passage.has_opening = passage.has_opening || ink == Ink::opening;
        if (lead == 0) continue;
        if (ink >= Ink::socket || (ink == Ink::wall && ++passage.walls > most_walls)) return {};
    }
    return passage;
}

/// The first direction in which a corridor could leave, with `least` or more behind the cell.
std::optional<int> way_out(const Sketch& sketch, int cell, Ink least) {
    for (int side = 0; side < 4; ++side) {
        if (sketch.inks[cell - sketch.steps[side]] < least) continue;
        if (passage_from(sketch, cell, side, 0)) return side;
    }
    return std::nullopt;
}

bool is_inside(const Sketch& sketch, int cell) {
    for (const int row : {cell - sketch.width, cell, cell + sketch.width}) {
        for (const int near : {row - 1, row, row + 1}) {
            if (sketch.inks[near] == Ink::outside) return false;
        }
    }
    return true;
}

bool joins_floor(const Sketch& sketch, int cell) {
    const auto is_floor = [&](int step) { return sketch.inks[cell + step] >= Ink::floor; };
    return std::count_if(sketch.steps.begin(), sketch.steps.end(), is_floor) >= 2;
}

Ink door_ink(const LegendEntry* entry) {
    return entry != nullptr && (entry->secret || !entry->key.empty()) ? Ink::barrier : Ink::door;
}

/// Through the fewest walls, and towards an opening if any can be reached that way.
void find_ways_anywhere(Sketch& sketch) {
    int best = std::numeric_limits<int>::max();
    for (int cell = sketch.width; cell < sketch.area() - sketch.width; ++cell) {
        for (int side = 0; side < 4 && !is_ground(sketch.inks[cell]); ++side) {
            if (sketch.inks[cell - sketch.steps[side]] < Ink::floor) continue;
            const auto passage = passage_from(sketch, cell, side, Drawing::max_size);
            if (!passage) continue;
            const int price = passage->walls + (passage->has_opening ? 0 : Drawing::max_size);
            if (price < best) sketch.ways.clear();
            best = std::min(best, price);
            if (price == best) sketch.ways.push_back({cell, side});
        }
    }
}

}  // namespace

void settle_sockets(Sketch& sketch) {
    std::vector<Ink>& inks = sketch.inks;
    const auto each_socket = [&](auto body) {
        for (const Sketch::Stroke& stroke : sketch.strokes) {
            if (inks[stroke.cell] == Ink::socket)
                inks[stroke.cell] = body(stroke.cell, stroke.entry);
        }
    };
    // Sockets side by side are one wide opening, so none becomes a door before all were tried.
    each_socket([&](int cell, const LegendEntry* /*entry*/) {
        return way_out(sketch, cell, Ink::floor) ? Ink::opening : Ink::socket;
    });
    each_socket([&](int cell, const LegendEntry* entry) {
        return is_inside(sketch, cell) || joins_floor(sketch, cell) ? door_ink(entry)
                                                                    : Ink::opening;
    });
}

void find_ways(Sketch& sketch) {
    for (const Sketch::Stroke& stroke : sketch.strokes) {
        if (sketch.inks[stroke.cell] != Ink::opening) continue;
        const std::optional<int> side = way_out(sketch, stroke.cell, Ink::door);
        if (!side) continue;
        const bool is_door =
            stroke.entry != nullptr && stroke.entry->effective_tile() == LegendTile::door;
        sketch.ways.push_back({stroke.cell, *side, is_door ? stroke.entry : nullptr});
    }
    if (!sketch.ways.empty()) return;
    find_ways_anywhere(sketch);
    sketch.has_openings = false;
}

}  // namespace undercroft::detail::building
