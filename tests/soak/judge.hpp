#pragma once

// What a recipe promises of its map. Each function gives the first broken promise, or nothing.

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>

#include "adventures/judge.hpp"
#include "analysis/player.hpp"
#include "chunks/judge.hpp"
#include "dressing/judge.hpp"
#include "flow/judge.hpp"
#include "remake/judge.hpp"
#include "soak/markers.hpp"
#include "soak/puzzle.hpp"
#include "support/oracle.hpp"
#include "support/tidy.hpp"
#include "undercroft/classic.hpp"

namespace undercroft::test {

inline bool is_classic(const Recipe& recipe) {
    return kind_name(recipe.layout).starts_with("classic");
}

inline std::span<const Prefab> prefabs_of(const Layout& layout) {
    if (const auto* halls = std::get_if<Halls>(&layout)) return halls->prefabs;
    if (const auto* flow = std::get_if<Flow>(&layout)) return flow->style.prefabs;
    if (const auto* cycles = std::get_if<Cycles>(&layout)) return cycles->style.prefabs;
    return {};
}

/// A classic map may be split or empty, if it says so.
inline std::string classic_fault(const Dungeon& map) {
    const std::vector<Point> tiles = walkable_tiles(map);
    const bool whole = tiles.size() >= 2 && plain_flood(map, tiles[0]).reached == tiles.size();
    if (whole == split_advice(map).has_value()) return "the warning does not match the map";
    if (whole && (!map.entrance() || !map.exit() || map.entrance() == map.exit()))
        return "bad endpoints";
    return "";
}

/// Whether a door has floor before and behind it, and at each end something that cannot be walked.
inline bool stands_between_walls(const Board& board, const Door& door) {
    const auto is_own = [&](Point tile) {
        return board.passable(tile) && board.door(tile) != nullptr && door.group &&
               board.door(tile)->group == door.group;
    };
    const auto faces = [&](Point ahead, Point side) {
        const Point at = door.position;
        const auto is_way = [&](Point tile) { return board.passable(tile) && !is_own(tile); };
        return is_way(at + ahead) && is_way(at - ahead) && !is_way(at + side) && !is_way(at - side);
    };
    return faces({1, 0}, {0, 1}) || faces({0, 1}, {1, 0});
}

inline std::string doors_fault(const Dungeon& map, const Recipe& recipe) {
    if (std::count(map.tiles().begin(), map.tiles().end(), Tile::door) != std::ssize(map.doors())) {
        return "doors and door tiles differ in number";
    }
    if (map.doors().empty()) return "";
    const Board board(map, {}, false);
    const bool is_flow = (map.origin() && map.origin()->flow) || kind_name(recipe.layout) == "flow";
    // A link's or a secret room's door stands wherever the drawing has one of its own.
    const bool layout_hangs_doors =
        is_flow || std::ranges::any_of(prefabs_of(recipe.layout), &Prefab::secret);
    const auto is_drawn = [&map](const Door& door) {
        return std::ranges::any_of(map.rooms(), [&door](const Room& room) {
            return room.drawing && room.bounds.contains(door.position);
        });
    };
    for (const Door& door : map.doors()) {
        const Point at = door.position;
        if (map.tiles()[index_of(map, at)] != Tile::door) return "a door is not on a door tile";
        if (std::holds_alternative<Classic>(recipe.layout))
            continue;  // It places its own, loosely.
        if (at == map.entrance() || at == map.exit()) return "a door is on the stairs";
        if (!stands_between_walls(board, door)) return "a door is not between two walls";
        for (const Point step : {Point{1, 0}, Point{1, 1}, Point{0, 1}, Point{-1, 1}}) {
            const Door* other = board.passable(at + step) ? board.door(at + step) : nullptr;
            if (other == nullptr || (door.group && other->group == door.group)) continue;
            if (!layout_hangs_doors || (!is_drawn(door) && !is_drawn(*other))) return "doors touch";
        }
    }
    return "";
}

inline std::string locks_fault(const Dungeon& map, const Recipe& recipe) {
    // These locks may guard side rooms.
    const bool has_vaults =
        std::any_of(recipe.passes.begin(), recipe.passes.end(), [](const Pass& pass) {
            return std::holds_alternative<Locks>(pass) && std::get<Locks>(pass).vaults > 0;
        });
    if (has_vaults || std::holds_alternative<Flow>(recipe.layout) ||
        std::holds_alternative<Cycles>(recipe.layout))
        return Puzzle(map).play_fault();
    int unique = 0;
    int small = 0;
    int for_later = 0;
    std::vector<std::string> brought;
    for (const Pass& pass : recipe.passes) {
        if (const auto* locks = std::get_if<Locks>(&pass)) {
            (locks->keys == Keys::small ? small : unique) += locks->count;
            for (const CarriedKey& key : locks->carried) {
                if (key.key_depth == recipe.depth.value_or(0)) ++for_later;
                if (key.lock_depth == recipe.depth.value_or(0)) brought.push_back(key.tag);
            }
        }
    }
    const auto from_above = static_cast<int>(brought.size());
    const bool plain = std::all_of(map.doors().begin(), map.doors().end(), [](const Door& door) {
        return !door.secret && door.key.empty() && !door.one_way;
    });
    if (plain && unique + small == 0) return "";
    if (!map.entrance() || !map.exit()) return unique + small == 0 ? "" : "locks without endpoints";
    if (const auto* halls = std::get_if<Halls>(&recipe.layout)) {
        const auto is_lock = [](const LegendEntry& entry) { return !entry.key.empty(); };
        if (std::ranges::any_of(halls->legend, is_lock)) return Puzzle(map).play_fault();
    }
    // Terrain that needs a key is a lock that the exit does not need.
    const auto needs_key = [](const Terrain& terrain) { return !terrain.needs.empty(); };
    if (std::any_of(map.terrains().begin(), map.terrains().end(), needs_key))
        return Puzzle(map).play_fault();
    return Puzzle(map, brought).fault(unique + from_above, small, for_later - from_above);
}

/// Steps between two tiles without entering the `shut` ones, or `limit` if that is fewer.
inline int steps_between(const Dungeon& map, Point from, Point to, std::set<int> shut, int limit) {
    std::vector<Point> level{from};
    shut.insert(index_of(map, from));
    for (int steps = 0; steps < limit; ++steps) {
        std::vector<Point> next;
        for (const Point tile : level) {
            if (tile == to) return steps;
            for (const Point step : north_east_south_west) {
                // A walk that needs a key to cross terrain is not one that a shortcut must beat.
                if (!walkable(map, tile + step) || !is_walkable(*map.tile(tile + step))) continue;
                if (shut.insert(index_of(map, tile + step)).second) {
                    next.push_back(tile + step);
                }
            }
        }
        level = std::move(next);
    }
    return limit;
}

/// The passages are what can be walked on `map` and is wall on `bare`.
inline std::string passages_fault(const Dungeon& map, const Dungeon& bare, Shortcuts promised) {
    const auto is_dug = [&](Point tile) {
        return walkable(map, tile) && is_solid(*bare.tile(tile));
    };
    int count = 0;
    for (const Point first : walkable_tiles(map)) {
        if (!is_dug(first) || is_dug(first - Point{1, 0}) || is_dug(first - Point{0, 1})) continue;
        if (++count > promised.max_count) return "too many shortcuts";
        Point size{1, 1};
        while (is_dug(first + Point{size.x, 0})) ++size.x;
        while (is_dug(first + Point{0, size.y})) ++size.y;
        std::set<int> passage;
        for (int i = 0; i < size.x * size.y; ++i) {
            passage.insert(index_of(map, first + Point{i % size.x, i / size.x}));
        }
        const bool runs_east = walkable(map, first + Point{size.x, 0});
        const Point step = runs_east ? Point{1, 0} : Point{0, 1};
        const int length = runs_east ? size.x : size.y;
        const int least = length + 1 + promised.min_saving;
        // A wide passage has several lanes, of which one must save enough.
        bool saves = false;
        for (int lane = 0; lane < (runs_east ? size.y : size.x); ++lane) {
            const Point start = first + Point{step.y, step.x} * lane - step;
            const Point end = start + step * (length + 1);
            if (!walkable(map, start) || !walkable(map, end)) return "a shortcut leads nowhere";
            saves = saves || steps_between(map, start, end, passage, least) == least;
        }
        if (!saves) return "a shortcut saves too little";
    }
    return "";
}

/// Compares the map with its layout and terrain alone, where those can be made again.
inline std::string shortcuts_fault(const Dungeon& map, const Recipe& recipe) {
    std::optional<Shortcuts> promised;
    for (const Pass& pass : recipe.passes) {
        const auto* shortcuts = std::get_if<Shortcuts>(&pass);
        if (shortcuts == nullptr) continue;
        if (!promised) promised = Shortcuts{0, shortcuts->min_saving};
        promised->max_count += shortcuts->max_count;
        promised->min_saving = std::min(promised->min_saving, shortcuts->min_saving);
    }
    if (!promised) return "";
    const auto passes_up_to = [&](int phase) {
        const auto is_early = [phase](const Pass& pass) {
            return std::visit([](const auto& options) { return options.phase; }, pass) <= phase;
        };
        return with_first_passes(
            map, std::count_if(recipe.passes.begin(), recipe.passes.end(), is_early));
    };
    const std::optional<Dungeon> bare = passes_up_to(Winding::phase);
    // Where there are no rooms, `locks` walls up one tile of a shortcut and leaves the rest.
    const std::optional<Dungeon> dug = map.rooms().empty() ? passes_up_to(Shortcuts::phase) : map;
    return bare && dug ? passages_fault(*dug, *bare, *promised) : "";
}

template <class Row>
bool is_on_floor(const Row& row, const Recipe& recipe) {
    const int depth = recipe.depth.value_or(0);
    return depth >= row.min_depth && depth <= row.max_depth.value_or(depth);
}

inline std::string drawings_fault(const Dungeon& map, const Recipe& recipe) {
    const std::span<const Prefab> prefabs = prefabs_of(recipe.layout);
    if (prefabs.empty()) return "";
    std::vector<bool> secret(map.tiles().size());
    for (const Door& door : map.doors()) secret[index_of(map, door.position)] = door.secret;
    const std::vector<bool> in_plain_reach = reach_without(map, secret);
    const std::vector<std::int32_t> grid = map.room_grid();
    std::vector<bool> is_plain(map.rooms().size());
    for (std::size_t i = 0; i < grid.size(); ++i) {
        if (grid[i] != no_room && in_plain_reach[i]) is_plain[grid[i]] = true;
    }
    for (std::size_t i = 0; i < is_plain.size(); ++i) {
        const auto prefab = std::ranges::find(prefabs, map.rooms()[i].name, &Prefab::name);
        if (prefab == prefabs.end()) continue;
        if (!is_on_floor(*prefab, recipe)) return prefab->name + " is on the wrong floor";
        if (prefab->secret && is_plain[i]) return prefab->name + " is not secret";
        if (prefab->never_secret && !is_plain[i]) return prefab->name + " is secret";
    }
    return "";
}

/// Of the soak's own rows, whose names are unique.
inline std::string purposes_fault(const Dungeon& map, const Recipe& recipe) {
    const std::vector<std::int32_t> grid = map.room_grid();
    for (const Pass& pass : recipe.passes) {
        const auto* furnish = std::get_if<Furnish>(&pass);
        for (const Purpose& row : furnish != nullptr ? furnish->table : std::vector<Purpose>{}) {
            if (!row.name.starts_with("den")) continue;
            int count = 0;
            for (int room = 0; room < std::ssize(map.rooms()); ++room) {
                if (map.rooms()[room].purpose != row.name) continue;
                if (!is_on_floor(row, recipe)) return row.name + " is on the wrong floor";
                if (++count > row.max_count.value_or(INT32_MAX)) return row.name + " is too common";
                if (!row.roles.empty() &&
                    std::ranges::count(row.roles, map.rooms()[room].role) == 0)
                    return row.name + " has the wrong role";
                if (std::ranges::count(grid, room) < row.min_tiles) return row.name + " is small";
            }
        }
    }
    return "";
}

inline std::string halls_fault(const Dungeon& map, const Recipe& recipe) {
    const auto* halls = std::get_if<Halls>(&recipe.layout);
    if (halls == nullptr) return "";
    const auto name_at = [&map](std::optional<Point> tile) {
        const int room = *map.room_at(tile.value());
        return room == no_room ? "" : map.rooms()[room].name;
    };
    if (std::ssize(map.rooms()) < halls->min_rooms.value_or(0)) return "too few rooms";
    if (std::ssize(map.rooms()) > halls->max_rooms.value_or(INT32_MAX)) return "too many rooms";
    for (const Prefab& prefab : halls->prefabs) {
        const auto named = [&prefab](const Room& room) { return room.name == prefab.name; };
        const auto copies = std::count_if(map.rooms().begin(), map.rooms().end(), named);
        if (!is_on_floor(prefab, recipe)) continue;
        const bool is_open_ended = halls->drawn_share > 0 && prefab.count == 0;
        if (copies < prefab.count ||
            copies > prefab.max_count.value_or(is_open_ended ? INT32_MAX : prefab.count)) {
            return "the wrong number of " + prefab.name;
        }
        if (copies == 0) continue;
        const bool is_led_in = halls->stairs == StairPlacement::edge && !recipe.depth;
        if (prefab.role == "start" && !is_led_in && name_at(map.entrance()) != prefab.name)
            return "the start room lacks the entrance";
        if (prefab.role == "boss" && name_at(map.exit()) != prefab.name)
            return "the boss room lacks the exit";
    }
    if (*halls == Halls{} && recipe.width == 80 && recipe.height == 50 &&
        (map.rooms().size() < 10 ||
         std::ssize(map.tiles()) - std::count(map.tiles().begin(), map.tiles().end(), Tile::wall) <
             1200)) {
        return "default halls are too sparse";
    }
    return untidy(map, halls->corridor_width, halls->door_width);
}

inline std::string stairs_fault(const Dungeon& map, const Recipe& recipe) {
    if (!recipe.depth) return "";
    const Point up = map.entrance().value();
    const Point down = map.exit().value();
    if ((up.x & up.y & down.x & down.y & 1) == 0) return "stairs are on an even coordinate";
    // The stairs keep to the smallest floor.
    const Recipe& whole = map.origin().value().recipe;
    Recipe below{.width = map.width(), .height = map.height(), .depth = *recipe.depth + 1};
    for (const Floor& floor : whole.floors) {
        below.width = std::min(below.width, floor.width.value_or(whole.width));
        below.height = std::min(below.height, floor.height.value_or(whole.height));
    }
    if (std::abs(up.x - down.x) + std::abs(up.y - down.y) < (below.width + below.height) / 4) {
        return "stairs are too near each other";
    }
    return generate(below, map.origin().value().seed)->entrance() == down ? ""
                                                                          : "stairs do not line up";
}

/// The library's own checker must agree, and its walkthrough must work.
inline std::string report_fault(const Dungeon& map, const Recipe& recipe) {
    const CheckReport report = check(map);
    for (const std::string& condition : recipe.require) {
        if (!Condition::parse(condition)->holds(report.stats)) return condition + " is not met";
    }
    if (recipe.chunk) return report.passed() ? "" : "the checker fails a chunk";
    if (split_advice(map)) return "";
    if (!report.passed() || !report.walkthrough) return "the checker says: " + report.reason;
    const std::vector<int> distances = Board(map, {}, false).distances();
    if (report.stats.path_length != distances[index_of(map, map.exit().value())]) {
        return "wrong path_length";
    }
    return walkthrough_fault(map, *report.walkthrough);
}

inline std::string map_fault(const Dungeon& map, const Recipe& recipe) {
    if (recipe.given_map() != nullptr) return remade_fault(map, recipe);
    if (map.width() != recipe.width || map.height() != recipe.height) return "wrong size";
    if (recipe.chunk) {
        const std::string fault = chunk_fault(map, recipe);
        return fault.empty() ? markers_fault(map, recipe) : fault;
    }
    std::string fault = is_classic(recipe) ? classic_fault(map) : broken_promise(map);
    for (const auto next :
         {doors_fault, locks_fault, shortcuts_fault, markers_fault, halls_fault, flow_fault,
          drawings_fault, purposes_fault, stairs_fault, dressing_fault, stock_fault}) {
        if (fault.empty()) fault = next(map, recipe);
    }
    return fault;
}

}  // namespace undercroft::test
