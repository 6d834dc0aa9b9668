#include "remake/style.hpp"

#include "layouts/building/shape.hpp"
#include "text/errors.hpp"

namespace undercroft::detail::remake {
namespace {

/// Has a case for each layout.
struct StyleReader {
    const Recipe& recipe;
    Style& style;

    template <class Options>
    Result<void> rooms_like(const Options& options) const {
        if (options.min_room_size > options.max_room_size) {
            return bad_input("layout.min_room_size", std::to_string(options.min_room_size) +
                                                         " is above max_room_size, " +
                                                         std::to_string(options.max_room_size));
        }
        style.sides = {options.min_room_size, options.max_room_size};
        if (options.shapes != ShapeWeights{0, 0, 0, 0, 0, 0}) style.shapes = options.shapes;
        style.door_width = options.door_width;
        style.corridor_width = std::max(options.corridor_width, options.door_width);
        style.drawn_share = options.drawn_share;
        Result<building::Library> library =
            building::Library::read(options.legend, options.prefabs, options.door_width, recipe);
        if (!library) return library.error();
        style.library = std::move(*library);
        return {};
    }

    [[nodiscard]] Result<void> rectangles(int least, int most) const {
        least = std::clamp(least, 3, building::greatest_side);
        style.sides = {least, std::clamp(most, least, building::greatest_side)};
        return {};
    }

    Result<void> operator()(const Halls& halls) const {
        style.density = halls.density;
        style.counts_rooms = halls.min_rooms || halls.max_rooms;
        return rooms_like(halls);
    }
    Result<void> operator()(const Flow& flow) const {
        style.flow = &flow;
        style.counts_rooms = true;
        return rooms_like(flow.style);
    }
    Result<void> operator()(const Cycles& cycles) const {
        style.counts_rooms = true;
        return rooms_like(cycles.style);
    }
    Result<void> operator()(const Rooms& rooms) const {
        // A plot is at most twice the least that the layout cuts, less its walls.
        const int spare = 2 * rooms.min_room_size + 5;
        return rectangles(rooms.min_room_size,
                          rooms.min_room_size + Share(rooms.density).of(spare));
    }
    Result<void> operator()(const Classic& classic) const {
        return rectangles(classic.min_room, classic.min_leaf * 3 / 2 - 2 * classic.margin);
    }
    Result<void> operator()(const ClassicRooms& classic) const {
        return rectangles(classic.min_room, classic.min_leaf * 3 / 2 - 2 * classic.margin);
    }
    Result<void> operator()(const Caves& caves) const {
        style.ground = Ground::open;
        style.caves = caves;
        return {};
    }
    Result<void> operator()(const ClassicCave& cave) const {
        // Its walls are counted among eight tiles and not nine, which leaves more floor.
        const int floor = std::min(Share(cave.fill).complement().of(64) + 2, 64);
        return (*this)(Caves{.density = floor / 64.0, .smoothing = std::min(cave.iters, 8)});
    }
    Result<void> operator()(const Maze& maze) const {
        style.ground = Ground::lattice;
        style.maze_loops = maze.loops;
        return {};
    }
    Result<void> operator()(const MapLayout& /*map*/) const {
        return bad_input("layout.kind", "map is no style for a new part; choose another layout");
    }
};

}  // namespace

Result<Style> Style::of(const Recipe& recipe) {
    Style style;
    if (auto ok = std::visit(StyleReader{recipe, style}, recipe.layout); !ok) return ok.error();
    for (const Pass& pass : recipe.passes) {
        const Doors* doors = std::get_if<Doors>(&pass);
        style.hides_doors = style.hides_doors || (doors != nullptr && doors->secret > 0);
        style.digs_shortcuts = style.digs_shortcuts || std::holds_alternative<Shortcuts>(pass);
    }
    return style;
}

const building::Drawing* Style::drawing_of(const Room& room) const {
    if (room.name.empty() && !room.drawing) return nullptr;
    for (const building::Drawing& drawing : library.drawings) {
        if (drawing.prefab->name == room.name) return &drawing;
    }
    return nullptr;
}

}  // namespace undercroft::detail::remake
