#include "analysis/walk.hpp"

#include "algorithms/flood.hpp"

namespace undercroft::detail::analysis {
namespace {

/// Plays a plan one leg at a time: floods what is open, and walks to the nearest goal.
class Walker {
public:
    Walker(Work& work, const Map& map, const Regions& regions, const Finding& finding,
           LockSet colours, bool with_route)
        : work_(work),
          map_(map),
          regions_(regions),
          small_doors_(finding.small_doors),
          colours_(colours),
          with_route_(with_route),
          flood_(map.tiles()),
          cells_(map.cells.size()),
          marks_{cells_.data(), map.width, map.height},
          trodden_(map.width, map.height),
          at_(map.entrance.value_or(Point{})) {}

    Task<Walkthrough> walk() {
        co_await trodden_.clear(work_);
        trodden_.set(at_);
        if (with_route_) result_.route.push_back(at_);
        record(Walkthrough::Action::enter, {});
        while (at_ != map_.exit) {
            co_await take_keys();
            co_await prepare_leg();
            const Point goal = co_await find_nearest_goal();
            co_await mark_way_to(goal);
            co_await work_.repeat_while([this, goal] { return at_ != goal; },
                                        [this] { return step(); });
        }
        record(Walkthrough::Action::leave, {});
        co_return std::move(result_);
    }

private:
    // A flooded tile's mark is its distance modulo 3, which is enough to find the way back.
    static constexpr std::uint8_t unvisited = 3;
    static constexpr std::uint8_t goal_mark = 4;
    static constexpr std::uint8_t heading = 8;  // Plus the direction in which to leave the tile.

    [[nodiscard]] bool wants(std::size_t index) const {
        const LockSet colour = regions_.locks.keys[index].colour;
        if (colour != 0) return (colour & colours_ & ~held_) != 0;
        return small_keys_.size() < small_doors_.size() &&
               std::find(small_keys_.begin(), small_keys_.end(), index) == small_keys_.end();
    }

    [[nodiscard]] LockSet next_small_door() const {
        return small_keys_.size() > spent_ ? small_doors_[spent_] : 0;
    }

    void record(Walkthrough::Action action, const std::string& key) {
        result_.steps.push_back({action, at_, key, result_.length});
    }

    Task<> take_keys() {
        const std::vector<Key>& keys = regions_.locks.keys;
        co_await work_.each(keys.size(), [this, &keys](std::size_t index) {
            if (keys[index].marker->position != at_ || !wants(index)) return;
            if (keys[index].colour == 0) small_keys_.push_back(index);
            held_ |= keys[index].colour;
            record(Walkthrough::Action::take_key, keys[index].marker->tag);
        });
    }

    Task<> prepare_leg() {
        const LockList& locks = regions_.locks;
        co_await flood_.reopen(work_);
        co_await work_.fill(cells_.span(), unvisited);
        co_await work_.each(locks.gates.size(), [this, &locks](std::size_t index) {
            const Gate& gate = locks.gates[index];
            if (!gate.door->secret && gate.lock == next_small_door()) {
                marks_[gate.door->position] = goal_mark;
            } else if (gate.door->secret || (gate.lock & held_) == 0) {
                flood_.close(gate.door->position);
            }
            return 2;
        });
        co_await work_.each(locks.keys.size(), [this, &locks](std::size_t index) {
            if (wants(index)) marks_[locks.keys[index].marker->position] = goal_mark;
            return 4;
        });
        marks_[map_.exit.value_or(Point{})] = goal_mark;
    }

    /// The plan works, so one is in reach.
    Task<Point> find_nearest_goal() {
        std::optional<Point> goal;
        co_await flood_.sweep(work_, at_, [&goal, marks = marks_](Point tile, int distance) {
            if (marks[tile] == goal_mark && !goal) goal = tile;
            marks[tile] = static_cast<std::uint8_t>(static_cast<unsigned>(distance) % 3);
        });
        if (!goal) std::abort();
        co_return *goal;
    }

    /// Goes back from the goal, straight on where it can, and leaves a heading on each tile.
    Task<> mark_way_to(Point goal) {
        Point tile = goal;
        int mark = marks_[goal];
        std::size_t side = 0;
        const auto step_back = [&] {
            mark = (mark + 2) % 3;
            const auto leads_back = [&](Point next) {
                return marks_.bounds().contains(next) && marks_[next] == mark;
            };
            while (!leads_back(tile - directions[side])) side = (side + 1) % directions.size();
            tile = tile - directions[side];
            marks_[tile] = static_cast<std::uint8_t>(heading + side);
            return 3;
        };
        co_await work_.repeat_while([&] { return tile != at_; }, step_back);
    }

    int step() {
        at_ = at_ + directions[marks_[at_] - heading];
        ++result_.length;
        if (with_route_) result_.route.push_back(at_);
        if (trodden_.test(at_)) {
            ++result_.backtracking;
            return 2;
        }
        trodden_.set(at_);
        if (map_.tiles()[at_] != Tile::door) return 2;
        if (const Gate* gate = regions_.gate(regions_.place_at(at_))) {
            spent_ += (gate->lock & regions_.locks.small) != 0 ? 1 : 0;
            held_ |= gate->lock;
            record(Walkthrough::Action::open_door, gate->door->key);
        }
        return 12;
    }

    Work& work_;
    const Map& map_;
    const Regions& regions_;
    const std::vector<LockSet>& small_doors_;
    LockSet colours_;
    bool with_route_;

    Flood flood_;
    Buffer<std::uint8_t> cells_;
    GridView<std::uint8_t> marks_;
    BitPlane trodden_;

    Point at_;
    LockSet held_ = 0;                     // Colours, and the small-key doors that are open.
    std::vector<std::size_t> small_keys_;  // Those taken, spent ones included.
    std::size_t spent_ = 0;
    Walkthrough result_;
};

}  // namespace

Task<int> path_length(Work& work, const Map& map) {
    if (!map.entrance || !map.exit) co_return 0;
    const Point entrance = *map.entrance;
    const Point exit = *map.exit;
    Flood flood(map.tiles());
    co_await flood.reopen(work);
    int length = 0;
    co_await flood.sweep(work, entrance, [&length, exit](Point tile, int distance) {
        if (tile == exit) length = distance;
    });
    co_return length;
}

Task<Walkthrough> walk_through(Work& work, const Map& map, const Regions& regions,
                               const Finding& finding, bool with_route) {
    const LockSet colours = co_await needed_colours(work, map, regions, finding);
    Walker walker(work, map, regions, finding, colours, with_route);
    co_return co_await walker.walk();
}

}  // namespace undercroft::detail::analysis
