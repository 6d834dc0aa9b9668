// Makes a `Drawing` of a sketch. Until `frame`, its points count from the sketch's first cell.

#include "layouts/building/sketch.hpp"

namespace undercroft::detail::building {
namespace {

/// Each place where `width` ways lie side by side.
void list_ports(const Sketch& sketch, int width, Drawing& drawing) {
    drawing.ports.reserve(sketch.ways.size());
    for (auto first = sketch.ways.begin(); first != sketch.ways.end(); ++first) {
        Port port{sketch.point_of(first->cell), directions[first->side], 0, width, first->door};
        const int step = sketch.cell_of(port.along());
        bool is_whole = true;
        for (int cell = first->cell + step; cell < first->cell + width * step; cell += step) {
            auto way = std::partition_point(first, sketch.ways.end(),
                                            [cell](const auto& each) { return each.cell < cell; });
            while (way != sketch.ways.end() && way->cell == cell && way->side != first->side) ++way;
            is_whole = is_whole && way != sketch.ways.end() && way->cell == cell &&
                       way->door == first->door;
        }
        port.mouth = port.mouth + port.along() * ((width - 1) / 2);
        if (is_whole) drawing.ports.push_back(port);
    }
}

void list_marks(const Sketch& sketch, Drawing& drawing) {
    for (const Sketch::Stroke& stroke : sketch.strokes) {
        const LegendEntry* entry = stroke.entry;
        if (entry == nullptr || (entry->kind.empty() && entry->terrain.name.empty())) continue;
        // Repair may have bridged an obstacle.
        if (entry->terrain.blocks && sketch.inks[stroke.cell] >= Ink::floor) continue;
        const bool is_other = entry->symbol == other_symbols && entry->tag.empty();
        drawing.marks.push_back(
            {sketch.point_of(stroke.cell), entry, is_other ? stroke.symbol : entry->tag});
    }
}

/// Like doors side by side, that are passed from the same side, are one wide door.
void list_doors(Sketch& sketch, Drawing& drawing) {
    const auto is_door = [](Ink ink) { return ink == Ink::door || ink == Ink::barrier; };
    if (std::none_of(sketch.inks.begin(), sketch.inks.end(), is_door)) return;
    sketch.forget_labels();
    for (int cell = 0; cell < sketch.area(); ++cell) {
        if (!is_door(sketch.inks[cell]) || sketch.labels[cell] != 0) continue;
        const LegendEntry* entry = sketch.entry_at(cell);
        const auto belongs = [&](int at, int through) {
            return sketch.inks[at] == sketch.inks[cell] && sketch.entry_at(at) == entry &&
                   sketch.labels[at] == 0 &&
                   std::min(sketch.inks[at - through], sketch.inks[at + through]) >= Ink::crossing;
        };
        int last = cell;
        for (const auto& [along, through] : {std::pair{1, sketch.width}, {sketch.width, 1}}) {
            if (last != cell || !belongs(cell, through)) continue;
            while (belongs(last + along, through)) sketch.labels[last += along] = 1;
        }
        const bool is_drawn = entry != nullptr && entry->effective_tile() == LegendTile::door;
        drawing.doors.push_back({spanning(sketch.point_of(cell), sketch.point_of(last)),
                                 is_drawn ? entry->secret : sketch.inks[cell] == Ink::barrier,
                                 is_drawn ? std::string_view(entry->key) : ""});
    }
}

/// Around the cells whose ink is `least` or more.
Rect bounds_of(const Sketch& sketch, Ink least) {
    Extent extent;
    for (int y = 0; y < sketch.height; ++y) {
        const Ink* row = &sketch.inks[static_cast<std::size_t>(sketch.cell_of({0, y}))];
        int left = 0;
        int right = sketch.width - 1;
        while (left <= right && row[left] < least) ++left;
        while (left < right && row[right] < least) --right;
        if (left <= right) extent.add(Rect{left, y, right - left + 1, 1});
    }
    return *extent.rect;
}

/// The first in reading order among the nearest cells that pass the test.
template <class Test>
std::optional<Point> nearest_to_middle(const Drawing& drawing, Test test) {
    const Point middle = drawing.floor_bounds.center();
    for (int distance = 0; distance <= drawing.size.x + drawing.size.y; ++distance) {
        for (int dy = -distance; dy <= distance; ++dy) {
            const int dx = distance - std::abs(dy);
            for (const Point tile : {middle + Point{-dx, dy}, middle + Point{dx, dy}}) {
                if (test(drawing.at(tile))) return tile;
            }
        }
    }
    return std::nullopt;
}

/// So that no pass digs in past its doors, or where a corridor is not meant to be.
void complete_outline(Sketch& sketch) {
    for (int cell = 0; cell < sketch.area(); ++cell) {
        if (!is_ground(sketch.inks[cell])) continue;
        for (const int row : {cell - sketch.width, cell, cell + sketch.width}) {
            for (const int near : {row - 1, row, row + 1}) {
                sketch.inks[near] = std::max(sketch.inks[near], Ink::wall);
            }
        }
    }
}

/// Cuts the drawing's cells out of the sketch, and gives the box's top left there.
Point frame(const Sketch& sketch, Drawing& drawing) {
    const Rect ground = bounds_of(sketch, Ink::obstacle);
    Extent inked{inflated(ground, 1)};
    inked.add(bounds_of(sketch, Ink::wall));
    const Rect whole = *inked.rect;
    const Point corner{whole.x + 1, whole.y + 1};
    drawing.size = {whole.w - 2, whole.h - 2};
    drawing.floor_bounds = {ground.x - corner.x, ground.y - corner.y, ground.w, ground.h};
    const Point text = (sketch.origin + corner) * -1;
    drawing.text = {text.x, text.y, sketch.text_size.x, sketch.text_size.y};
    drawing.cells.reserve(static_cast<std::size_t>(whole.w) * static_cast<std::size_t>(whole.h));
    for (int y = whole.y; y < whole.bottom(); ++y) {
        const auto first = sketch.inks.begin() + sketch.cell_of({whole.x, y});
        drawing.cells.insert(drawing.cells.end(), first, first + whole.w);
    }

    for (Drawing::Mark& mark : drawing.marks) mark.tile = mark.tile - corner;
    for (Drawing::InnerDoor& door : drawing.doors) {
        door.tiles.x -= corner.x;
        door.tiles.y -= corner.y;
    }
    for (std::vector<Port>* ports : {&drawing.ports, &drawing.ports_beyond}) {
        for (Port& port : *ports) {
            port.mouth = port.mouth - corner;
            for (; drawing.extent().contains(port.mouth + port.out); ++port.lead) {
                port.mouth = port.mouth + port.out;
            }
        }
    }
    return corner;
}

Error no_way_in(const Sketch& sketch, int door_width) {
    if (sketch.ways.empty()) {
        return sketch.fault(sketch.cell_of({Sketch::margin, Sketch::margin}),
                            "no corridor can reach the floor; draw an opening with floor behind "
                            "it, walls beside it and a straight way out");
    }
    const std::string width = std::to_string(door_width);
    return sketch.fault(
        sketch.ways.front().cell,
        "no opening is as wide as door_width; draw " + width + " side by side, such as " +
            std::string(static_cast<std::size_t>(door_width), '+') + ", or lower door_width");
}

}  // namespace

Result<Drawing> read_drawing(Sketch& sketch, const Prefab& prefab, const Legend& legend,
                             int door_width) {
    if (auto ok = read_text(sketch, prefab, legend); !ok) return ok.error();
    settle_sockets(sketch);
    if (auto ok = join_floor(sketch); !ok) return ok.error();
    find_ways(sketch);

    Drawing drawing;
    drawing.prefab = &prefab;
    list_ports(sketch, door_width, drawing);
    if (drawing.ports.empty()) return no_way_in(sketch, door_width);
    list_marks(sketch, drawing);
    list_doors(sketch, drawing);
    if (auto ok = settle_barriers(sketch, drawing); !ok) return ok.error();
    if (drawing.has_barriers || !drawing.doors.empty() || !sketch.has_openings) {
        complete_outline(sketch);
    }

    const Point corner = frame(sketch, drawing);
    drawing.center = *nearest_to_middle(drawing, [](Ink ink) { return ink >= Ink::floor; });
    drawing.endpoint = nearest_to_middle(drawing, [](Ink ink) { return ink == Ink::floor; });
    drawing.threshold = drawing.ports.front().doorway() - drawing.ports.front().out;
    if (!drawing.endpoint && (drawing.holds_entrance() || drawing.holds_exit())) {
        return sketch.fault(sketch.cell_of(corner + drawing.center),
                            "a start, boss or exit room needs a . for its stair, which no secret "
                            "door hides");
    }
    return drawing;
}

}  // namespace undercroft::detail::building
