#include <limits>

#include "algorithms/endpoints.hpp"
#include "layouts/halls/joining.hpp"
#include "layouts/halls/numbering.hpp"
#include "layouts/layouts.hpp"
#include "text/errors.hpp"

namespace undercroft::detail {
namespace halls {
namespace {

/// An endpoint that the stairs or a drawn room fix, and that a tree of rooms grows from.
struct Root {
    std::optional<Point>* endpoint;
    const Drawing* drawing = nullptr;
    std::optional<Point> stair{};
};

std::vector<Root> roots_of(Draft& draft, const std::vector<Drawing>& drawings) {
    Root start{&draft.map.entrance};
    Root finish{&draft.map.exit};
    for (const Drawing& drawing : drawings) {
        if (drawing.holds_entrance()) start.drawing = &drawing;
        if (drawing.holds_exit()) finish.drawing = &drawing;
    }
    if (draft.stairs) {
        start.stair = draft.stairs->up;
        finish.stair = draft.stairs->down;
    }
    std::vector<Root> roots;
    for (const Root& root : {start, finish}) {
        if (root.drawing != nullptr || root.stair) roots.push_back(root);
    }
    return roots;
}

Error no_space_for(const Drawing* drawing) {
    if (drawing == nullptr) {
        return unsatisfiable("layout.min_room_size",
                             "there is no space for joined rooms at both ends of the level; raise "
                             "the size, or lower min_room_size or the size of drawn rooms");
    }
    return unsatisfiable("layout.prefabs", "there is no space for drawn room \"" +
                                               drawing->prefab->name +
                                               "\"; raise the size or density, or lower count");
}

Task<Result<void>> plant_roots(Growth& growth, const std::vector<Root>& roots) {
    if (roots.empty()) {
        const std::optional<Point> planted = co_await growth.plant(nullptr, {}, {});
        if (!planted) co_return no_space_for(nullptr);
    }
    for (std::size_t i = 0; i < roots.size(); ++i) {
        const Root& root = roots[i];
        const Root& other = roots[roots.size() - 1 - i];
        const std::optional<Point> avoid = other.stair ? other.stair : *other.endpoint;
        *root.endpoint = co_await growth.plant(root.drawing, root.stair, avoid);
        if (!*root.endpoint) co_return no_space_for(root.drawing);
    }
    co_return Result<void>{};
}

/// The default options promise ten rooms and 30% floor at 80x50; a rare attempt falls short.
bool is_meagre(const Map& map, const Halls& options, const Site& site, std::size_t rooms) {
    if (map.width != 80 || map.height != 50 || options != Halls{}) return false;
    return rooms < 10 || 10 * site.room_floor() < 3 * map.width * map.height;
}

/// Every other dead end that holds no endpoint.
Task<> name_treasure_rooms(Work& work, Map& map, const std::deque<BuiltRoom>& built) {
    co_await work.each(built.size(), [&, dead_ends = 0](std::size_t i) mutable {
        Room& room = map.rooms[i];
        const bool spare = built[i].links == 1 && built[i].plot.drawing == nullptr &&
                           !room.bounds.contains(*map.entrance) && !room.bounds.contains(*map.exit);
        if (spare && dead_ends++ % 2 == 0) room.role = "treasure";
        return 4;
    });
}

}  // namespace
}  // namespace halls

Result<void> check_layout(const Recipe& recipe, const Halls& options) {
    const int largest = std::min({recipe.width - 2, recipe.height - 2, options.max_room_size});
    if (options.min_room_size > largest) {
        return bad_input("layout.min_room_size", std::to_string(options.min_room_size) +
                                                     " is outside 3.." + std::to_string(largest) +
                                                     ", which max_room_size and the map allow");
    }
    if (!halls::ShapePicker(options, recipe.width, recipe.height).has_shapes()) {
        return bad_input("layout.shapes",
                         "no shape can be used; give one a weight above 0 (all but rectangle need "
                         "a max_room_size of 5 or more)");
    }
    if (options.prefabs.empty()) return {};
    Work work;
    const auto drawings = work.finish(halls::read_drawings(work, recipe, options));
    if (!drawings) return drawings.error();
    return {};
}

Task<Result<void>> lay_out(Draft& draft, const Halls& options) {
    using namespace halls;
    Random random = draft.streams.branch(Halls::kind.name);
    const auto drawings = co_await read_drawings(draft.work, draft.recipe, options);
    const ShapePicker shapes(options, draft.map.width, draft.map.height);
    Site site(draft);
    Proposer proposer(site, random, options, shapes);
    Growth growth(draft, site, random, proposer);
    co_await site.clear(!drawings->empty());
    co_await growth.schedule(*drawings, Share(options.density));

    co_await draft.enter(Stage::carve_rooms);
    const std::vector<Root> roots = roots_of(draft, *drawings);
    Result<void> outcome = co_await plant_roots(growth, roots);
    if (!outcome) co_return outcome;
    // The exit's tree gets an antechamber at once, and then only what the entrance's leaves.
    constexpr int all = std::numeric_limits<int>::max();
    const bool two_trees = roots.size() == 2;
    if (two_trees) co_await growth.grow(1, 1);
    co_await growth.grow(0, all);
    if (two_trees) co_await growth.grow(1, all);
    if (growth.unplaced() != nullptr) co_return no_space_for(growth.unplaced());
    if (!drawings->empty() && !growth.has_spread()) {
        co_return unsatisfiable(
            "layout.prefabs",
            "the drawn rooms block the way to the rest of the map; add a + or raise the size");
    }
    if (is_meagre(draft.map, options, site, growth.rooms().size())) co_return no_space_for(nullptr);

    if (two_trees) {
        co_await draft.enter(Stage::join_rooms);
        const bool joined =
            co_await join_trees(draft, site, growth.rooms(), options.corridor_width);
        if (!joined) co_return no_space_for(nullptr);
    }
    co_await site.hand_over_rooms();
    draft.tidy_corridor_width = options.corridor_width;

    outcome = co_await verify_and_select_endpoints(draft);
    if (!outcome) co_return outcome;
    co_await name_treasure_rooms(draft.work, draft.map, growth.rooms());
    co_await number_rooms_from(draft.work, draft.map, *draft.map.entrance);
    co_return outcome;
}

}  // namespace undercroft::detail
