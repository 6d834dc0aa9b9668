#include "analysis/walkthrough.hpp"

#include <cassert>
#include <set>

#include "analysis/one_way.hpp"
#include "analysis/tile_search.hpp"

namespace undercroft::detail::analysis {
namespace {

/// What a player still needs to reach the exit.
struct Plan {
    std::vector<Item> small_doors{};  // The fewest that will do, in an order that works.
    ItemSet unique_keys{};            // Enough for that order, and none to spare.
};

Task<std::optional<Plan>> make_plan(Work& work, ZoneGraph& graph, const Player& player) {
    GameSearch search(work, graph);
    search.rules.secrets = Secrets::hidden;
    co_await search.run(player, GameSearch::Until::won);
    assert(search.won() || search.gave_up());
    if (!search.won()) co_return std::nullopt;
    Plan plan;
    plan.small_doors = co_await search.small_doors_to(search.winner());

    search.small_door_order = plan.small_doors;
    // A door's way back may need a key that is withheld.
    search.rules.passes = WayBack::direct;
    const ItemSet keys = graph.barriers().unique_locks - player.held;
    ItemSet spare;
    for (const Item key : keys) {
        search.rules.withheld = spare.with(key);
        // Most keys are needed even with every advantage, which is far quicker to find out.
        const Player favoured{player.node, player.held | graph.barriers().small_doors};
        const Rules anyhow{.secrets = Secrets::hidden,
                           .passes = WayBack::unproved,
                           .withheld = search.rules.withheld};
        const Exploration at_best = co_await graph.explore(work, favoured, anyhow);
        if (at_best.reached_goal) co_await search.run(player, GameSearch::Until::won);
        (at_best.reached_goal && search.won() ? spare : plan.unique_keys).add(key);
    }
    co_return plan;
}

/// Plays a plan one leg at a time: searches what is open, and walks to the nearest thing that the
/// plan needs. Each leg gains an item, so the walk ends. A leg through a one-way door may spoil the
/// plan, but on a playable map there is always another.
class Walker {
public:
    Walker(Work& work, const Map& map, ZoneGraph& graph, WalkDetail detail)
        : work_(work),
          map_(map),
          graph_(graph),
          barriers_(graph.barriers()),
          detail_(detail),
          search_(map),
          trodden_(map.width, map.height),
          goals_(map.width, map.height),
          key_tiles_(map.width, map.height),
          taken_(barriers_.keys.size()),
          at_(map.entrance.value_or(Point{})),
          held_(barriers_.brought),
          spare_small_keys_(barriers_.brought_small_keys) {}

    Task<std::optional<Walkthrough>> walk() {
        co_await begin();
        while (at_ != map_.exit) {
            if (barriers_.one_way) co_await take_keys();
            if (needs_plan_) {
                const Player player{graph_.node_at(at_), held_};
                std::optional<Plan> plan = co_await make_plan(work_, graph_, player);
                if (!plan) co_return std::nullopt;
                plan_ = std::move(*plan);
                needs_plan_ = false;
            }
            co_await take_keys();
            co_await walk_leg();
        }
        record(Walkthrough::Action::leave);
        co_return std::move(result_);
    }

private:
    using Action = Walkthrough::Action;

    Task<> begin() {
        crossable_ = co_await pack_crossable(work_, map_);
        if (detail_ != WalkDetail::lengths) rooms_ = co_await RoomLookup::of(work_, map_);
        co_await work_.fill(taken_.span(), false);
        co_await trodden_.clear(work_);
        trodden_.set(at_);
        if (detail_ == WalkDetail::route) result_.route.push_back(at_);
        record(Action::enter);
    }

    [[nodiscard]] bool is_new(std::size_t index) const {
        const Key& key = barriers_.keys[index];
        return key.small ? !taken_[index] : !held_.has(key.item);
    }

    [[nodiscard]] bool wants(std::size_t index) const {
        const Key& key = barriers_.keys[index];
        if (!is_new(index)) return false;
        if (key.small) return spare_small_keys_ < std::ssize(plan_.small_doors);
        return plan_.unique_keys.has(key.item);
    }

    /// With one-way doors, the map is safe only for a player who takes the keys that they step on.
    [[nodiscard]] bool takes(std::size_t index) const {
        return barriers_.one_way ? is_new(index) : wants(index);
    }

    Task<> take_keys() {
        co_await work_.each(barriers_.keys.size(), cost::entry, [this](std::size_t index) {
            const Key& key = barriers_.keys[index];
            if (key.marker->position != at_ || !takes(index)) return;
            taken_[index] = true;
            held_.add(key.item);
            spare_small_keys_ += key.small ? 1 : 0;
            record(Action::take_key, key.marker->tag);
        });
    }

    /// Returns its cost.
    int prepare_barrier(const Barrier& barrier) {
        const bool is_next_door = spare_small_keys_ > 0 && !plan_.small_doors.empty() &&
                                  barrier.lock == plan_.small_doors.front();
        if (barrier.secret || (held_.lacks(barrier.lock) && !is_next_door)) {
            for (int i = 0; i < barrier.length; ++i) search_.close(barrier.position + Point{i, 0});
        } else if (is_next_door) {
            goals_.set(barrier.position);
        } else if (barrier.has_direction() && barrier.door->latch && has_opened(*barrier.door)) {
            search_.lift_latch(barrier.position);
        }
        return cost::entry + barrier.length;
    }

    Task<> walk_leg() {
        co_await search_.reopen(work_, crossable_);
        co_await goals_.clear(work_);
        co_await key_tiles_.clear(work_);
        goals_.set(map_.exit.value_or(Point{}));
        co_await work_.each(barriers_.size(),
                            [this](int index) { return prepare_barrier(barriers_.list[index]); });
        co_await work_.each(barriers_.keys.size(), cost::neighbours, [this](std::size_t index) {
            const Point tile = barriers_.keys[index].marker->position;
            if (wants(index)) goals_.set(tile);
            if (takes(index)) key_tiles_.set(tile);
        });

        const std::optional<Point> nearest = co_await search_.run(
            work_, at_, [this](Point tile, int /*distance*/) { return goals_.test(tile); });
        // The plan works, so something that it needs is in reach.
        if (!nearest) std::abort();
        const Point goal = *nearest;
        assert(goal != at_);
        co_await search_.mark_way(work_, at_, goal);
        co_await work_.repeat_while([this, goal] { return at_ != goal && !key_tiles_.test(at_); },
                                    [this] { return step(); });
    }

    /// Returns its cost.
    int step() {
        const Point from = at_;
        heading_ = step_of(search_.heading(at_));
        at_ = at_ + heading_;
        ++result_.length;
        if (detail_ == WalkDetail::route) result_.route.push_back(at_);
        const bool again = trodden_.test(at_);
        result_.backtracking += again ? 1 : 0;

        const ConstTiles tiles = map_.tiles();
        int spent = cost::entry;
        if (tiles[at_] == Tile::door) {
            if (const int index = barriers_.find(at_); index >= 0) pass(barriers_.list[index]);
            spent = cost::record;
        } else if (!is_walkable(tiles[at_]) && !again) {
            cross(from);
        }
        if (barriers_.one_way && tiles[from] == Tile::door) {
            needs_plan_ = needs_plan_ || never_opens_back(*door_at(map_, from));
        }
        trodden_.set(at_);
        return spent;
    }

    [[nodiscard]] bool has_opened(const Door& door) const {
        return door.group ? opened_groups_.contains(*door.group) : trodden_.test(door.position);
    }

    void pass(const Barrier& barrier) {
        if (barrier.door == nullptr) return;  // A key lies in a plain doorway.
        const Door& door = *barrier.door;
        if (!has_opened(door)) {
            if (held_.lacks(barrier.lock)) {
                assert(spare_small_keys_ > 0 && barrier.lock == plan_.small_doors.front());
                --spare_small_keys_;
                plan_.small_doors.erase(plan_.small_doors.begin());
            }
            held_.add(barrier.lock);
            held_.add(barrier.latch_item);
            if (door.group) opened_groups_.insert(*door.group);
            if (barrier.lock != no_item) record(Action::open_door, door.key);
            if (door.latch) record(Action::open_latch);
        }
        if (!barrier.is_one_way()) return;
        needs_plan_ = true;
        record(Action::pass_one_way);
    }

    void cross(Point from) {
        const GridView<const std::int8_t> terrain = map_.terrain_grid();
        if (terrain[from] == terrain[at_]) return;
        const Terrain& crossed = map_.terrains[terrain[at_]];
        record(Action::cross_terrain, crossed.needs, crossed.name);
    }

    void record(Action action, std::string_view key = {}, std::string_view terrain = {}) {
        if (detail_ == WalkDetail::lengths) return;
        int room = rooms_.at(at_);
        if (map_.tiles()[at_] == Tile::door) {
            if (room == no_room) room = rooms_.at(at_ + heading_);
            if (room == no_room) room = rooms_.at(at_ - heading_);
        }
        result_.steps.push_back(
            {action, at_, std::string(key), result_.length, room, std::string(terrain)});
    }

    Work& work_;
    const Map& map_;
    ZoneGraph& graph_;
    const Barriers& barriers_;
    WalkDetail detail_;
    RoomLookup rooms_;

    TileSearch search_;
    BitPlane crossable_;
    BitPlane trodden_;
    BitPlane goals_;
    BitPlane key_tiles_;  // Where a leg ends early, to take a key.
    Buffer<bool> taken_;  // By key.
    std::set<int> opened_groups_;

    Point at_;
    Point heading_;
    ItemSet held_;
    int spare_small_keys_;
    Plan plan_;
    bool needs_plan_ = true;
    Walkthrough result_;
};

}  // namespace

Task<std::optional<Walkthrough>> walk_through(Work& work, const Map& map, const Places& places,
                                              WalkDetail detail) {
    ZoneGraph graph = co_await ZoneGraph::build(work, map, places, Secrets::hidden);
    if (places.barriers.one_way) {
        OneWayAnalysis analysis(work, graph);
        co_await analysis.prepare();
    }
    Walker walker(work, map, graph, detail);
    co_return co_await walker.walk();
}

}  // namespace undercroft::detail::analysis
