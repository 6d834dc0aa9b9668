#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "layouts/flow/design.hpp"
#include "layouts/flow/graph.hpp"

namespace undercroft::detail::flow {

/// In tiles. A corridor is never narrower than its doorways.
struct Widths {
    int door = 1;
    int corridor = 1;
};

inline Widths widths_of(const FlowLink& link, const FlowStyle& style) {
    if (link.width) return {*link.width, *link.width};
    return {style.door_width, std::max(style.door_width, style.corridor_width)};
}

/// What joins two rooms: a doorway in each, which may be the same one, and the legs between.
struct Corridor {
    static constexpr int most_legs = 7;

    std::array<Port, 2> ends{};
    std::array<Rect, most_legs> legs{};
    int leg_count = 0;
    int length = 0;  // In tiles, its doorways included.
    int bends = 0;

    [[nodiscard]] std::span<const Rect> dug_legs() const {
        return {legs.data(), static_cast<std::size_t>(leg_count)};
    }
    [[nodiscard]] Corridor reversed() const {
        Corridor other = *this;
        std::swap(other.ends[0], other.ends[1]);
        return other;
    }
};

/// The rooms and corridors placed so far, any of which can be lifted again. Each keeps a tile of
/// rock from all the others, and meets them only at doorways, which is what makes the map tidy.
class FloorPlan {
public:
    /// What stands for an edge on the ground.
    struct Way {
        std::optional<Corridor> corridor{};
        /// Until it has one: the doorways that its rooms keep clear for it.
        std::array<std::optional<Port>, 2> stubs{};
    };

    FloorPlan(const Graph& graph, const std::vector<Design>& designs, const FlowStyle& style,
              Point map_size);

    /// Await it first.
    Task<> clear(Work& work);

    [[nodiscard]] const Graph& graph() const { return *graph_; }
    [[nodiscard]] const Design& design(int room) const { return (*designs_)[room]; }
    [[nodiscard]] Widths widths(int edge) const { return widths_[edge]; }
    /// Where rooms and corridors may be.
    [[nodiscard]] Rect area() const { return inflated(taken_.bounds(), -1); }
    [[nodiscard]] const std::optional<Plot>& plot(int room) const { return plots_[room]; }
    [[nodiscard]] const Way& way(int edge) const { return ways_[edge]; }

    /// False if any of it is taken or off the map.
    [[nodiscard]] bool is_free(Rect area) const;
    /// Whether a placed room can have this doorway, with `ahead` tiles free beyond its mouth.
    [[nodiscard]] bool can_open(int room, const Port& port, int ahead) const;
    /// Adds the middle lines of the doorways that a placed room can still have in this opening.
    void add_free_parts(int room, const Opening& opening, int width,
                        std::vector<Opening>& list) const;

    void put(int room, const Plot& plot);
    /// Takes the room alone off the ground.
    void take_up(int room);
    /// Replaces what the edge had.
    void set_way(int edge, const Way& way);
    /// Its neighbours keep their doorways clear for it.
    void lift(int room);

private:
    void mark(Rect area, bool taken);
    void mark(const Way& way, bool taken);
    [[nodiscard]] bool meets_another_lead(int room, const Port& port) const;

    const Graph* graph_;
    const std::vector<Design>* designs_;
    std::vector<Widths> widths_;
    std::vector<std::optional<Plot>> plots_;
    std::vector<Way> ways_;
    BitPlane taken_;
};

/// The smallest rectangle that holds both.
constexpr Rect around(Rect a, Rect b) {
    return spanning({std::min(a.x, b.x), std::min(a.y, b.y)},
                    {std::max(a.right(), b.right()) - 1, std::max(a.bottom(), b.bottom()) - 1});
}

/// The tiles of a port's width, from its mouth to `ahead` tiles beyond.
inline Rect run_of(const Port& port, int ahead) {
    return around(port.across(port.mouth), port.across(port.mouth + port.out * ahead));
}

/// With a tile more on each side of the way out of the port.
inline Rect with_walls(Rect area, const Port& port) {
    const Point side = port.along();
    return {area.x - side.x, area.y - side.y, area.w + 2 * side.x, area.h + 2 * side.y};
}

inline bool FloorPlan::is_free(Rect area) const {
    if (!taken_.bounds().contains(area)) return false;
    const int stride = taken_.stride();
    const Word* top = taken_.row(area.y);
    for (int x = area.x; x < area.right(); x = (x | 63) + 1) {
        const Word* column = top + (x >> 6);
        Word seen = 0;
        for (int y = 0; y < area.h; ++y, column += stride) seen |= *column;
        if ((seen >> (x & 63) << std::max(word_bits - (area.right() - x), 0)) != 0) return false;
    }
    return true;
}

}  // namespace undercroft::detail::flow
