// `halls`: plants a first room, and grows a tree of rooms from it until the map is full. Where the
// stairs or drawings fix both endpoints, a tree grows from each and one corridor joins the two.

#include <limits>

#include "layouts/building/library.hpp"
#include "layouts/building/numbering.hpp"
#include "layouts/halls/joining.hpp"
#include "layouts/layout.hpp"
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

/// Stairs are the same in every attempt, so where there are any they are the likely cause.
Error no_space_for_ends(const Draft& draft) {
    if (!draft.stairs) {
        return unsatisfiable("layout.min_room_size",
                             "there is no space for joined rooms at both ends of the level; raise "
                             "the size, or lower min_room_size or the size of drawn rooms");
    }
    return unsatisfiable(
        "depth",
        "there is no space for joined rooms at both stairs, which this seed and size put at " +
            point_text(draft.stairs->up) + " and " + point_text(draft.stairs->down) +
            "; change the seed or the size, which moves the stairs of every floor");
}

Error no_space_for(const Drawing& drawing, std::optional<Point> stair) {
    const std::string room = "there is no space for drawn room \"" + drawing.prefab->name + "\"";
    return unsatisfiable("layout.prefabs",
                         stair ? room + " at the stair, which this seed and size put at " +
                                     point_text(*stair) + "; change the seed, or raise the size"
                               : room + "; raise the size or density, or lower count");
}

Task<Result<void>> plant_roots(Draft& draft, Growth& growth, const std::vector<Root>& roots) {
    if (roots.empty()) {
        const std::optional<Point> planted = co_await growth.plant(nullptr, {}, {});
        if (!planted) co_return no_space_for_ends(draft);
    }
    for (std::size_t i = 0; i < roots.size(); ++i) {
        const Root& root = roots[i];
        const Root& other = roots[roots.size() - 1 - i];
        const std::optional<Point> avoid = other.stair ? other.stair : *other.endpoint;
        *root.endpoint = co_await growth.plant(root.drawing, root.stair, avoid);
        if (!*root.endpoint && root.drawing != nullptr)
            co_return no_space_for(*root.drawing, root.stair);
        if (!*root.endpoint) co_return no_space_for_ends(draft);
        ++draft.achieved;
    }
    co_return Result<void>{};
}

/// The default options promise ten rooms and 30% floor at 80x50; a rare attempt falls short.
bool is_meagre(const Map& map, const Halls& options, const Site& site, std::size_t rooms) {
    if (map.width != 80 || map.height != 50 || options != Halls{}) return false;
    return rooms < 10 || 10 * site.room_floor() < 3 * map.width * map.height;
}

/// Fills the map from the roots. `achieved` rises with each drawing placed and each hurdle passed.
Task<Result<void>> grow_trees(Draft& draft, Growth& growth, std::size_t roots, bool has_drawings) {
    constexpr int all = std::numeric_limits<int>::max();
    const int due = growth.unplaced_count();
    // The exit's tree gets an antechamber at once, and then only what the entrance's leaves.
    if (roots == 2) co_await growth.grow(1, 1);
    co_await growth.grow(0, all);
    if (roots == 2) co_await growth.grow(1, all);
    draft.achieved += due - growth.unplaced_count();
    if (growth.unplaced() != nullptr) {
        Error error = no_space_for(*growth.unplaced(), {});
        if (due > 1)
            error.message += " (" + std::to_string(due - growth.unplaced_count()) + " of " +
                             std::to_string(due) + " drawings fitted)";
        co_return error;
    }
    if (has_drawings && !growth.has_spread()) {
        co_return unsatisfiable(
            "layout.prefabs",
            "the drawn rooms block the way to the rest of the map; add a + or raise the size");
    }
    ++draft.achieved;
    co_return Result<void>{};
}

class HallsAlgorithm final : public LayoutAlgorithm {
public:
    explicit HallsAlgorithm(const Halls& options) : options_(options) {}

    Result<void> check(const Recipe& recipe) override {
        const int largest = std::min({recipe.width - 2, recipe.height - 2, options_.max_room_size});
        if (options_.min_room_size > largest) {
            return bad_input("layout.min_room_size", std::to_string(options_.min_room_size) +
                                                         " is outside 3.." +
                                                         std::to_string(largest) +
                                                         ", which max_room_size and the map allow");
        }
        if (!shapes_for(recipe).has_shapes()) {
            return bad_input(
                "layout.shapes",
                "no shape can be used; give one a weight above 0 (all but rectangle need "
                "a max_room_size of 5 or more)");
        }
        auto library = building::Library::read(options_.legend, options_.prefabs, 1, recipe);
        if (!library) return library.error();
        library_ = std::move(*library);
        drawings_ = library_.drawings;
        std::erase_if(drawings_, [](const Drawing& each) { return each.prefab->count == 0; });
        return check_counts(recipe);
    }

    void declare(Traits& traits) const override {
        traits.has_rooms = true;
        traits.tidy = true;
        traits.roles.push_back({"treasure"});
        library_.declare(options_.prefabs, traits,
                         [](const Drawing& each) { return each.prefab->count > 0; });
    }

    void warn(std::vector<Warning>& warnings) const override {
        building::warn_of_drawings(options_.legend, options_.prefabs, warnings);
    }

    Task<Result<void>> carve(Draft& draft) override {
        Random random = draft.streams.branch(Halls::kind.name);
        const ShapePicker shapes = shapes_for(draft.recipe);
        Site site(draft);
        Proposer proposer(site, random, options_, shapes);
        Growth growth(draft, site, random, proposer);
        co_await site.clear(!drawings_.empty());
        co_await growth.schedule(drawings_, Share(options_.density));

        co_await draft.enter(Stage::carve_rooms);
        const std::vector<Root> roots = roots_of(draft, drawings_);
        Result<void> outcome = co_await plant_roots(draft, growth, roots);
        if (outcome) outcome = co_await grow_trees(draft, growth, roots.size(), !drawings_.empty());
        if (!outcome) co_return outcome;
        std::deque<BuiltRoom>& built = growth.rooms();
        if (is_meagre(draft.map, options_, site, built.size())) co_return no_space_for_ends(draft);

        if (roots.size() == 2) {
            co_await draft.enter(Stage::join_rooms);
            const bool joined = co_await join_trees(draft, site, built, options_.corridor_width);
            if (!joined) co_return no_space_for_ends(draft);
        }
        co_await site.hand_over();
        is_spare_ = Buffer<bool>(built.size());
        co_await draft.work.each(built.size(), cost::entry, [&](std::size_t i) {
            is_spare_[i] = built[i].links == 1 && built[i].plot.drawing == nullptr;
        });
        co_return outcome;
    }

    Task<Result<void>> finish(Draft& draft) override {
        const Result<void> outcome = co_await verify_and_select_endpoints(draft);
        if (!outcome) co_return outcome;
        co_await name_treasure_rooms(draft.work, draft.map);
        co_await building::number_rooms_from(draft.work, draft.map, *draft.map.entrance);
        co_return outcome;
    }

private:
    [[nodiscard]] Result<void> check_counts(const Recipe& recipe) const {
        std::int64_t area_left = std::int64_t{recipe.width - 1} * (recipe.height - 1);
        int entrances = 0;
        int exits = 0;
        for (const Drawing& drawing : drawings_) {
            const Prefab& prefab = *drawing.prefab;
            const auto refuse = [&](const std::string& problem) {
                return bad_input(building::path_of(prefab, options_.prefabs) + ".count",
                                 "with " + building::name_of(prefab) + ", " + problem);
            };
            // Neighbours can share a wall.
            area_left -= std::int64_t{prefab.count} * (drawing.size.x + 1) * (drawing.size.y + 1);
            entrances += drawing.holds_entrance() ? prefab.count : 0;
            exits += drawing.holds_exit() ? prefab.count : 0;
            if (area_left < 0) {
                return refuse(
                    "the drawings cover more than the map; lower count or raise the size");
            }
            if (entrances > 1 || exits > 1) {
                return refuse(entrances > 1 ? "there are several start rooms for one entrance; "
                                              "give the others another role"
                                            : "there are several boss or exit rooms for one exit; "
                                              "give the others another role");
            }
        }
        return {};
    }

    [[nodiscard]] ShapePicker shapes_for(const Recipe& recipe) const {
        return {options_.shapes,
                {options_.min_room_size, options_.max_room_size},
                {recipe.width, recipe.height}};
    }

    /// Every other dead end that holds no endpoint.
    Task<> name_treasure_rooms(Work& work, Map& map) const {
        int dead_ends = 0;
        co_await work.each(map.rooms.size(), cost::neighbours, [&](std::size_t i) {
            Room& room = map.rooms[i];
            const bool empty =
                !room.bounds.contains(*map.entrance) && !room.bounds.contains(*map.exit);
            if (is_spare_[i] && empty && dead_ends++ % 2 == 0) room.role = "treasure";
        });
    }

    const Halls& options_;
    building::Library library_;
    std::vector<Drawing> drawings_;
    Buffer<bool> is_spare_;  // For each room of this attempt: a dead end that nobody drew.
};

}  // namespace
}  // namespace halls

std::unique_ptr<LayoutAlgorithm> algorithm_of(const Halls& options) {
    return std::make_unique<halls::HallsAlgorithm>(options);
}

}  // namespace undercroft::detail
