// `map`: proves the user's map once, and then hands a copy of it to the passes of each attempt.

#include "undercroft/layouts/map.hpp"

#include <set>

#include "algorithms/components.hpp"
#include "algorithms/doorways.hpp"
#include "algorithms/infer.hpp"
#include "analysis/ground.hpp"
#include "analysis/proof.hpp"
#include "core/lists.hpp"
#include "remake/remake.hpp"
#include "text/errors.hpp"

namespace undercroft::detail {
namespace remake {
namespace {

constexpr int widest_doorway = 3;

template <class T>
Task<> copy_cells(Work& work, const Buffer<T>& from, Buffer<T>& to) {
    static constexpr std::size_t piece = 256;
    to = Buffer<T>(from.size());
    co_await work.each(
        (from.size() + piece - 1) / piece, cost::bytes(piece * sizeof(T)), [&](std::size_t i) {
            std::copy_n(&from[i * piece], std::min(piece, from.size() - i * piece), &to[i * piece]);
        });
}

template <class T>
Task<> copy_list(Work& work, const std::vector<T>& from, std::vector<T>& to) {
    to.reserve(from.size());
    co_await work.each_of(from, cost::record, [&to](const T& entry) { to.push_back(entry); });
}

/// All but its origin.
Task<> copy_map(Work& work, const Map& from, Map& to) {
    to.width = from.width;
    to.height = from.height;
    to.entrance = from.entrance;
    to.exit = from.exit;
    to.terrains = from.terrains;
    to.title = from.title;
    co_await copy_cells(work, from.cells, to.cells);
    co_await copy_cells(work, from.room_cells, to.room_cells);
    co_await copy_cells(work, from.terrain_cells, to.terrain_cells);
    co_await copy_list(work, from.rooms, to.rooms);
    co_await copy_list(work, from.doors, to.doors);
    co_await copy_list(work, from.markers, to.markers);
    co_await copy_list(work, from.props, to.props);
    co_await copy_list(work, from.notes, to.notes);
}

/// An error that names the first walkable tile that is cut off from the entrance, if any is.
Task<Result<void>> check_in_one_piece(Work& work, const Map& map) {
    const BitPlane passable = co_await analysis::pack_passable(work, map);
    const Components parts = co_await label_components(work, passable);
    const int main = parts.label_at(*map.entrance);
    std::optional<Point> stray;
    const auto all = [&passable](int y, int word) { return passable.row(y)[word]; };
    if (parts.count > 1) {
        co_await passable.each_tile(work, all, cost::lookup, [&](Point tile) {
            if (!stray && is_walkable(map.tiles()[tile]) && parts.label_at(tile) != main)
                stray = tile;
        });
    }
    if (!stray) co_return Result<void>{};
    co_return bad_input("layout", "the map is split: " + point_text(*stray) +
                                      " cannot be reached from the entrance at " +
                                      point_text(*map.entrance) + "; join it or fill it in");
}

/// The lines of two or three tiles, between two walls, that lead into a room or hold a wide door.
Task<> find_wide_doorways(Draft& draft) {
    const Map& map = draft.map;
    const ConstTiles tiles = map.tiles();
    const auto room_at = [&map](Point p) {
        return map.rooms.empty() ? no_room : map.room_grid()[p];
    };
    const auto is_doorway = [&](Point p, Point through) {
        if (!is_walkable(tiles[p]) || room_at(p) != no_room) return false;
        return tiles[p] == Tile::door || room_at(p - through) != no_room ||
               room_at(p + through) != no_room;
    };
    const Rect interior = inflated(tiles.bounds(), -1);
    if (interior.w < 1 || interior.h < 1) co_return;
    co_await draft.work.each_tile(interior, cost::entry, [&](Point first) {
        for (const Point along : {Point{1, 0}, Point{0, 1}}) {
            if (!is_solid(tiles[first - along])) continue;
            int width = 0;
            while (width < widest_doorway && interior.contains(first + along * width) &&
                   is_doorway(first + along * width, {along.y, along.x})) {
                ++width;
            }
            if (width > 1 && is_solid(tiles[first + along * width]))
                draft.wide_doorways.push_back(spanning(first, first + along * (width - 1)));
        }
    });
}

/// Passes keep out of a drawn room and its walls, as they do where it was first placed.
Task<> mark_drawn_rooms(Draft& draft) {
    const Map& map = draft.map;
    for (std::size_t i = 0; i < map.rooms.size(); ++i) {
        co_await draft.work.spend(cost::entry);
        if (!map.rooms[i].drawing) continue;
        if (draft.drawn.empty())
            draft.drawn = co_await clear_plane(draft.work, map.width, map.height);
        const Rect walls = overlap(inflated(map.rooms[i].bounds, 1), map.tiles().bounds());
        co_await mark_area(draft.work, draft.drawn, walls);
    }
}

class MapAlgorithm final : public LayoutAlgorithm {
public:
    explicit MapAlgorithm(const MapLayout& options) : options_(options) {}

    Result<void> check(const Recipe& /*recipe*/) override {
        if (options_.map.get() != nullptr) return {};
        return bad_input("layout.file",
                         "is missing; name a map to start from, or give it as \"map\"");
    }

    void declare(Traits& traits) const override {
        declare_given(given(), traits);
        traits.has_rooms = !given().rooms.empty();
        traits.exact_graph = true;
        traits.attempts = 1;
    }

    [[nodiscard]] Result<void> check_traits(const Traits& traits) const override {
        if (traits.adventure.floors < 2) return {};
        return bad_input("layout.kind",
                         "a map has its own stairs, which would not meet those of the other "
                         "floors; make it with a recipe of its own");
    }

    void warn(std::vector<Warning>& warnings) const override {
        warn_of_given(options_.map, "layout", warnings);
    }

    Task<Result<void>> prepare(Work& work) override {
        co_await copy_map(work, given(), whole_);
        co_await ensure_room_grid(work, whole_);
        co_await infer_endpoints(work, whole_);
        if (!whole_.entrance || !whole_.exit)
            co_return bad_input("layout", "the map has no floor for an entrance and an exit");
        const Result<void> joined = co_await check_in_one_piece(work, whole_);
        if (!joined) co_return joined;
        Result<Claims> claims = co_await claims_of(work, whole_, {});
        if (!claims)
            co_return bad_input("layout", "the map cannot be won: " + claims.error().message);
        claims_ = std::move(*claims);
        co_return joined;
    }

    Task<Result<void>> carve(Draft& draft) override {
        co_await copy_map(draft.work, whole_, draft.map);
        draft.claims = claims_;
        if (draft.recipe.passes.empty()) co_return Result<void>{};
        co_await find_wide_doorways(draft);
        co_await mark_drawn_rooms(draft);
        co_return Result<void>{};
    }

    /// The rooms that hold the endpoints get their roles, unless they have others.
    Task<Result<void>> finish(Draft& draft) override {
        Map& map = draft.map;
        for (const auto& [end, role] : {std::pair{*map.entrance, "start"}, {*map.exit, "exit"}}) {
            const int room = map.rooms.empty() ? no_room : map.room_grid()[end];
            if (room != no_room && map.rooms[room].role == "normal") map.rooms[room].role = role;
        }
        co_return Result<void>{};
    }

private:
    [[nodiscard]] const Map& given() const { return Map::of(*options_.map.get()); }

    const MapLayout& options_;
    Map whole_;  // With the endpoints that it lacked.
    Claims claims_;
};

}  // namespace

void declare_given(const Map& map, Traits& traits) {
    traits.is_given = true;
    traits.has_barriers = true;
    std::set<std::string_view> roles;
    for (const Room& room : map.rooms) roles.insert(room.role);
    for (const std::string_view role : roles) traits.roles.push_back({role});
    std::set<std::string_view> tags;
    for (const Marker& marker : map.markers) {
        if (marker.kind == key_kind) tags.insert(marker.tag);
    }
    for (const Door& door : map.doors) tags.insert(door.key);
    for (const Terrain& terrain : map.terrains) tags.insert(terrain.needs);
    tags.erase("");
    for (const std::string_view tag : tags)
        traits.keys.push_back({tag, "the map", Traits::Key::Use::reserved});
}

void warn_of_given(const SharedMap& map, std::string_view path, std::vector<Warning>& warnings) {
    for (const Warning& each : map.warnings()) warnings.push_back(warning(path, each.message));
}

}  // namespace remake

std::unique_ptr<LayoutAlgorithm> algorithm_of(const MapLayout& options) {
    return std::make_unique<remake::MapAlgorithm>(options);
}

}  // namespace undercroft::detail
