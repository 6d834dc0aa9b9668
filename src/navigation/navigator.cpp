// Checks the arguments, and makes each query's memory when it is first asked for.

#include "undercroft/navigator.hpp"

#include <algorithm>
#include <limits>

#include "navigation/contents.hpp"
#include "navigation/search.hpp"
#include "navigation/sight.hpp"
#include "text/errors.hpp"

namespace undercroft {

using detail::navigation::Search;

struct detail::NavigatorState {
    /// A search, and its way in the order of walking.
    struct Paths : Search {
        explicit Paths(const navigation::Board& board) : Search(board) {
            tiles.reserve(board.ground_count());
            costs.reserve(board.ground_count());
        }
        std::vector<Point> tiles;
        std::vector<int> costs;
    };

    explicit NavigatorState(const Dungeon& map) : dungeon(map), board(Map::of(dungeon)) {}

    [[nodiscard]] Result<void> check(std::string_view name, Point tile) const {
        if (board.bounds().contains(tile)) return {};
        return check_point(name, tile, dungeon.width(), dungeon.height());
    }
    static Result<void> check(const Travel& travel) {
        return check_range("max_cost", travel.max_cost, 0, max_travel_cost);
    }
    template <class Part, class From>
    static Part& made(std::optional<Part>& part, const From& from) {
        return part ? *part : part.emplace(from);
    }

    Dungeon dungeon;
    navigation::Board board;
    std::optional<Paths> paths;
    std::optional<Search> field;
    std::optional<navigation::Sight> sight;
    std::optional<navigation::Contents> contents;
};

Navigator::Navigator(const Dungeon& dungeon)
    : state_(std::make_unique<detail::NavigatorState>(dungeon)) {}
Navigator::Navigator(Navigator&& other) noexcept = default;
Navigator& Navigator::operator=(Navigator&& other) noexcept = default;
Navigator::~Navigator() = default;

const Dungeon& Navigator::dungeon() const { return state_->dungeon; }

Result<void> Navigator::add_key(std::string_view tag, int count) {
    if (tag.empty()) return detail::bad_input("tag", "is empty, and no lock takes such a key");
    const int held = key_count(tag);
    const int room = std::numeric_limits<int>::max() - held;
    if (auto ok = detail::check_range("count", count, -held, room); !ok) return ok;
    state_->board.set_key_count(tag, held + count);
    return {};
}

int Navigator::key_count(std::string_view tag) const { return state_->board.key_count(tag); }

Result<void> Navigator::set_door(Point tile, DoorState state) {
    if (auto ok = state_->check("tile", tile); !ok) return ok;
    const std::optional<int> door = state_->board.door_at(state_->board.cell_of(tile));
    if (!door) return detail::bad_input("tile", "there is no door at " + detail::point_text(tile));
    if (state.open && state != DoorState{.open = true})
        return detail::bad_input("state", "an open door cannot be hidden, locked or latched");
    state_->board.set_door(*door, state);
    return {};
}

Result<void> Navigator::set_blocked(Point tile, bool blocked) {
    if (auto ok = state_->check("tile", tile); !ok) return ok;
    state_->board.set_blocked(state_->board.cell_of(tile), blocked);
    return {};
}

Result<bool> Navigator::can_step(Point from, Point to, Travel travel) const {
    using namespace detail::navigation;
    if (auto ok = state_->check("from", from); !ok) return ok.error();
    const Board& board = state_->board;
    if (!board.bounds().contains(to)) return false;
    const auto way = static_cast<int>(std::ranges::find(ways, to - from) - ways.begin());
    if (way >= (travel.diagonal ? static_cast<int>(ways.size()) : straight_ways)) return false;
    const int start = board.cell_of(from);
    const int end = board.cell_of(to);
    return board.price(start, travel) != 0 && board.price(end, travel) != 0 &&
           !board.is_blocked(end) && board.leads(start, end, way, travel);
}

Result<bool> Navigator::step(Point from, Point to, Travel travel) {
    Result<bool> can = can_step(from, to, travel);
    if (!can || !*can) return can;
    detail::navigation::Board& board = state_->board;
    if (const std::optional<int> door = board.door_at(board.cell_of(to))) {
        if (board.state_of(*door).locked && dungeon().doors()[*door].key == small_key)
            board.set_key_count(small_key, key_count(small_key) - 1);
        board.set_door(*door, {.open = true});
    }
    return true;
}

Result<TileCosts> Navigator::find_path(Point from, Point to, Travel travel) {
    if (auto ok = state_->check("from", from); !ok) return ok.error();
    if (auto ok = state_->check("to", to); !ok) return ok.error();
    if (auto ok = state_->check(travel); !ok) return ok.error();
    auto& paths = state_->made(state_->paths, state_->board);
    paths.run({&to, 1}, from, travel);
    paths.tiles.clear();
    paths.costs.clear();
    const TileCosts reached = paths.reached();
    const int first = paths.node_at(from);
    for (int node = first; node != Search::no_node; node = paths.onward_from(node)) {
        paths.tiles.push_back(reached.tiles[node]);
        paths.costs.push_back(reached.costs[first] - reached.costs[node]);
    }
    return TileCosts{paths.tiles, paths.costs};
}

Result<TileCosts> Navigator::distance_field(std::span<const Point> goals, Travel travel) {
    for (const Point goal : goals) {
        if (auto ok = state_->check("goals", goal); !ok) return ok.error();
    }
    if (auto ok = state_->check(travel); !ok) return ok.error();
    Search& field = state_->made(state_->field, state_->board);
    field.run(goals, std::nullopt, travel);
    return field.reached();
}

std::optional<int> Navigator::distance(Point tile) const {
    const int node = state_->field ? state_->field->node_at(tile) : Search::no_node;
    if (node == Search::no_node) return std::nullopt;
    return state_->field->reached().costs[node];
}

std::optional<Point> Navigator::next_step(Point tile) const {
    int node = state_->field ? state_->field->node_at(tile) : Search::no_node;
    if (node != Search::no_node) node = state_->field->onward_from(node);
    if (node == Search::no_node) return std::nullopt;
    return state_->field->reached().tiles[node];
}

Result<std::span<const Point>> Navigator::field_of_view(Point eye, int radius) {
    if (auto ok = state_->check("eye", eye); !ok) return ok.error();
    if (auto ok = detail::check_range("radius", radius, 0, max_sight_radius); !ok)
        return ok.error();
    return state_->made(state_->sight, state_->board).look(eye, radius);
}

bool Navigator::is_visible(Point tile) const { return state_->sight && state_->sight->saw(tile); }

Result<bool> Navigator::line_of_sight(Point eye, Point target) {
    if (auto ok = state_->check("eye", eye); !ok) return ok.error();
    if (auto ok = state_->check("target", target); !ok) return ok.error();
    return state_->made(state_->sight, state_->board).sees(eye, target);
}

Result<TileInfo> Navigator::at(Point tile) {
    if (auto ok = state_->check("tile", tile); !ok) return ok.error();
    const detail::navigation::Board& board = state_->board;
    const int cell = board.cell_of(tile);
    TileInfo info{.tile = *dungeon().tile(tile),
                  .terrain = *dungeon().terrain_at(tile),
                  .door = board.door_at(cell),
                  .blocked = board.is_blocked(cell),
                  .blocks_sight = board.blocks_sight(cell)};
    if (info.door) info.door_state = board.state_of(*info.door);
    state_->made(state_->contents, dungeon()).describe(tile, info);
    return info;
}

}  // namespace undercroft
