// Repair grows the joined floor as Prim's algorithm grows a tree. One search spreads from it
// through the walls; on meeting other floor, it digs the way that it came, and spreads from that
// too.

#include <functional>
#include <limits>
#include <queue>

#include "layouts/building/sketch.hpp"

namespace undercroft::detail::building {
namespace {

constexpr int joined = 1;  // The label of the floor that can be reached.
constexpr std::size_t most_places_listed = 100;

class Repair {
public:
    explicit Repair(Sketch& sketch)
        : sketch_(sketch),
          prices_(sketch.inks.size(), std::numeric_limits<int>::max()),
          came_from_(sketch.inks.size()) {}

    /// The sketch's last flood is the joined floor.
    void run() {
        spread_from_flood();
        while (!frontier_.empty()) {
            const auto [price, cell] = frontier_.top();
            frontier_.pop();
            if (price != prices_[cell]) continue;
            if (sketch_.inks[cell] >= Ink::floor && sketch_.labels[cell] != joined) {
                dig_back_from(cell);
            } else {
                spread_from(cell);
            }
        }
        hang_doors();
    }

private:
    /// The count of tiles decides. Among equals it spares obstacles, and the outline most.
    [[nodiscard]] int price_of(int cell) const {
        constexpr int tile = 1024;
        const Ink ink = sketch_.inks[cell];
        if (ink >= Ink::crossing) return 0;
        if (ink == Ink::obstacle) return tile + 1;
        const bool is_outline =
            ink != Ink::wall ||
            std::any_of(sketch_.steps.begin(), sketch_.steps.end(),
                        [&](int step) { return sketch_.inks[cell + step] == Ink::outside; });
        return tile + (is_outline ? 2 : 0);
    }

    void spread_from(int cell) {
        const Rect text = inflated({0, 0, sketch_.width, sketch_.height}, -Sketch::margin);
        for (const int step : sketch_.steps) {
            const int next = cell + step;
            if (prices_[next] <= prices_[cell] || !text.contains(sketch_.point_of(next))) continue;
            const int price = prices_[cell] + price_of(next);
            if (price >= prices_[next]) continue;
            prices_[next] = price;
            came_from_[next] = cell;
            frontier_.emplace(price, next);
        }
    }

    void spread_from_flood() {
        const std::span cells(sketch_.queue.data(), static_cast<std::size_t>(sketch_.reached));
        for (const int cell : cells) prices_[cell] = 0;
        for (const int cell : cells) spread_from(cell);
    }

    void dig_back_from(int floor) {
        std::vector<int>& tunnel = tunnels_.emplace_back();
        for (int cell = floor; sketch_.labels[cell] != joined; cell = came_from_[cell]) {
            Ink& ink = sketch_.inks[cell];
            if (ink >= Ink::crossing) continue;
            if (ink != Ink::obstacle) tunnel.push_back(cell);
            ink = Ink::floor;
        }
        sketch_.flood(floor, Ink::crossing, joined);
        spread_from_flood();
    }

    /// One for each tunnel, where it has a wall on each side. None may hide a key.
    void hang_doors() {
        const bool has_key =
            std::any_of(sketch_.strokes.begin(), sketch_.strokes.end(),
                        [](auto& s) { return s.entry != nullptr && s.entry->kind == key_kind; });
        const bool may_hide = !has_key && !sketch_.prefab->never_secret;
        const auto fits = [this](int cell) {
            const auto ink = [&](int side) { return sketch_.inks[cell + sketch_.steps[side % 4]]; };
            const auto leads = [&](int side) {
                return std::min(ink(side), ink(side + 2)) >= Ink::floor &&
                       !is_ground(std::max(ink(side + 1), ink(side + 3)));
            };
            return leads(0) || leads(1);
        };
        for (const std::vector<int>& tunnel : tunnels_) {
            const auto door = std::find_if(tunnel.rbegin(), tunnel.rend(), fits);
            if (door != tunnel.rend()) sketch_.inks[*door] = may_hide ? Ink::barrier : Ink::door;
        }
    }

    using Step = std::pair<int, int>;  // The price and the cell, so no two are equal.

    Sketch& sketch_;
    std::vector<int> prices_;
    std::vector<int> came_from_;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> frontier_;
    std::vector<std::vector<int>> tunnels_;  // The walls dug, from the far end.
};

/// Floor inside the first opening, or else the first floor.
int first_floor(const Sketch& sketch) {
    for (const Sketch::Stroke& stroke : sketch.strokes) {
        if (sketch.inks[stroke.cell] != Ink::opening) continue;
        for (const int step : sketch.steps) {
            if (sketch.inks[stroke.cell + step] >= Ink::floor) return stroke.cell + step;
        }
    }
    const auto is_floor = [](Ink ink) { return ink >= Ink::floor; };
    return static_cast<int>(std::find_if(sketch.inks.begin(), sketch.inks.end(), is_floor) -
                            sketch.inks.begin());
}

Error list_sealed_floor(Sketch& sketch) {
    std::vector<int> places;
    for (int cell = 0; cell < sketch.area(); ++cell) {
        if (sketch.inks[cell] < Ink::floor || sketch.labels[cell] != 0) continue;
        places.push_back(cell);
        sketch.flood(cell, Ink::crossing, joined);
    }
    std::string problem = "this floor is sealed off from the rest, or meets it only at a corner";
    for (std::size_t i = 1; i < std::min(places.size(), most_places_listed); ++i) {
        problem += (i == 1 ? ", as is the floor at " : "; at ") + sketch.place_text(places[i]);
    }
    if (places.size() > most_places_listed) {
        problem +=
            "; and at " + std::to_string(places.size() - most_places_listed) + " more places";
    }
    return sketch.fault(places[0], problem + "; draw a way in, or set \"repair\": true");
}

}  // namespace

Result<void> join_floor(Sketch& sketch) {
    const int start = first_floor(sketch);
    if (start == sketch.area()) return sketch.fault(Point{}, "the drawing has no floor");
    sketch.forget_labels();
    sketch.flood(start, Ink::crossing, joined);
    const auto is_passable = [](Ink ink) { return ink >= Ink::crossing; };
    if (sketch.reached == std::count_if(sketch.inks.begin(), sketch.inks.end(), is_passable))
        return {};

    if (sketch.prefab->repair) Repair(sketch).run();
    for (int cell = 0; cell < sketch.area(); ++cell) {
        Ink& ink = sketch.inks[cell];
        if (sketch.labels[cell] != 0 || ink < Ink::crossing) continue;
        if (ink >= Ink::floor) return list_sealed_floor(sketch);
    }
    // What is left leads from nowhere to nowhere.
    for (int cell = 0; cell < sketch.area(); ++cell) {
        Ink& ink = sketch.inks[cell];
        if (sketch.labels[cell] != 0 || ink < Ink::crossing) continue;
        ink = ink == Ink::crossing ? Ink::obstacle : Ink::wall;
    }
    return {};
}

}  // namespace undercroft::detail::building
