// Two floods give each tile its detour: the steps that a walk from the entrance to the exit gains
// by passing it. Zone by zone, the best few tiles are kept, and each key takes the best one left.

#include "passes/locks/keys.hpp"

#include <tuple>

#include "algorithms/flood.hpp"

namespace undercroft::detail::passes {
namespace {

/// Where a key lies, from worst to best.
enum class KeySetting : std::uint8_t { on_the_way, room_on_the_way, aside, side_room };

struct KeySpot {
    Point tile;
    KeySetting setting;
    int zone;
    int score;

    [[nodiscard]] bool beats(const KeySpot& other) const {
        return std::tie(setting, zone, score) > std::tie(other.setting, other.zone, other.score);
    }
};

class KeyHider {
public:
    KeyHider(Level& level, Random& random, const GateTree& tree, std::span<const int> walled,
             bool by_a_wall)
        : level_(level),
          random_(random),
          tree_(tree),
          walled_(walled),
          by_a_wall_(by_a_wall),
          tiles_(level.map.tiles()),
          flood_(tiles_),
          detours_(tiles_.area()),
          crossed_(level.map.rooms.size()) {}

    /// Finds how much longer the walk from the entrance to the exit is by way of each tile, and
    /// which rooms the shortest walks cross.
    Task<> measure_detours() {
        Work& work = level_.work;
        co_await work.fill(crossed_.span(), false);
        if (!level_.barriers.empty()) co_await work.fill(detours_.span(), 0);
        co_await reopen(false);
        const int visit_cost = level_.scattered(cost::entry);
        const auto outward = [this, visit_cost](Point tile, int steps) {
            detours_[tiles_.index_of(tile)] = static_cast<std::uint16_t>(steps);
            return visit_cost;
        };
        co_await flood_.sweep(work, level_.entrance, outward);
        const int shortest = detours_[tiles_.index_of(level_.exit)];
        co_await reopen(false);
        const auto homeward = [this, visit_cost, shortest](Point tile, int steps) {
            std::uint16_t& detour = detours_[tiles_.index_of(tile)];
            detour = static_cast<std::uint16_t>(detour + steps - shortest);
            if (detour == 0 && level_.room_at(tile) != no_room)
                crossed_[level_.room_at(tile)] = true;
            return visit_cost;
        };
        co_await flood_.sweep(work, level_.exit, homeward);
        co_await reopen(true);
    }

    /// Adds the next zone's best spots, no more than could ever be used.
    Task<> explore(Point from, int zone, std::size_t most) {
        const Sweep sweep = co_await flood_.sweep(level_.work, from);
        std::vector<KeySpot> best;
        co_await level_.work.each(sweep.reached - 1, level_.scattered(2 * cost::entry), [&](int i) {
            const Point tile = flood_.visited(i + 1);
            // A dug tile may yet be walled up.
            if (!level_.is_vacant(tile) || level_.dug.test(tile)) return;
            const auto [setting, detour] = judge(tile);
            if (best.size() == most && setting < best.back().setting) return;
            const KeySpot spot{tile, setting, zone, random_.between(detour / 2, detour + 8)};
            if (best.size() == most && !spot.beats(best.back())) return;
            if (by_a_wall_ && !make_way_in_room(best, spot)) return;
            if (best.size() == most) best.pop_back();
            const auto beaten = [&spot](const KeySpot& other) { return spot.beats(other); };
            best.insert(std::find_if(best.begin(), best.end(), beaten), spot);
            level_.work.charge(cost::record);
        });
        spots_.insert(spots_.end(), best.begin(), best.end());
    }

    std::optional<Point> take_best() {
        level_.work.charge(std::ssize(spots_));
        const auto best =
            std::min_element(spots_.begin(), spots_.end(),
                             [](const KeySpot& a, const KeySpot& b) { return a.beats(b); });
        if (best == spots_.end()) return std::nullopt;
        const Point tile = best->tile;
        spots_.erase(best);
        return tile;
    }

private:
    /// Secret doors are always shut. Once `locked`, so is all else that needs a key or leads one
    /// way.
    Task<> reopen(bool locked) {
        Work& work = level_.work;
        // On the designer's own graph a key may also lie past their locks, if the proof agrees.
        const bool past_barriers =
            !locked || (level_.draft.traits.exact_graph && random_.below(2) == 0);
        co_await flood_.reopen(work);
        if (past_barriers) co_await level_.each_crossing([this](Point tile) { flood_.open(tile); });
        co_await work.each_of(level_.barriers, cost::lookup, [this, past_barriers](Point door) {
            if (!past_barriers || level_.map.door_at(door).secret) flood_.close(door);
        });
        const auto shut = [this](const Gate& gate) {
            for (const Point tile : tiles_of(level_, gate)) flood_.close(tile);
        };
        co_await work.each_of(tree_.gates, cost::entry, [shut, locked](const Gate& gate) {
            if (gate.secret || (locked && gate.lock != none)) shut(gate);
        });
        co_await work.each_of(walled_, cost::entry,
                              [this, shut](int gate) { shut(tree_.gates[gate]); });
    }

    /// Keeps each room to one spot. False if it has a better one.
    bool make_way_in_room(std::vector<KeySpot>& best, const KeySpot& spot) const {
        const int room = level_.room_at(spot.tile);
        const auto rival = std::find_if(best.begin(), best.end(), [&](const KeySpot& other) {
            return room != no_room && level_.room_at(other.tile) == room;
        });
        if (rival == best.end()) return true;
        if (!spot.beats(*rival)) return false;
        best.erase(rival);
        return true;
    }

    /// And not before a doorway.
    [[nodiscard]] bool is_by_a_wall(Point tile) const {
        return level_.open_sides(tile) < 4 &&
               std::none_of(directions.begin(), directions.end(),
                            [&](Point step) { return level_.is_threshold(tile + step); });
    }

    /// Also gives the steps that fetching a key from there adds. A room offers one tile as its
    /// own, so that keys do not gather in it; where there are no rooms, dead ends stand in.
    [[nodiscard]] std::pair<KeySetting, int> judge(Point tile) const {
        const int detour = detours_[tiles_.index_of(tile)];
        if (!level_.has_rooms()) {
            if (detour == 0) return {KeySetting::on_the_way, 0};
            return {level_.open_sides(tile) == 1 ? KeySetting::side_room : KeySetting::aside,
                    detour};
        }
        const int room = level_.room_at(tile);
        if (room == no_room) return {KeySetting::on_the_way, 0};
        const Point center = level_.map.rooms[static_cast<std::size_t>(room)].center;
        const bool aside = !crossed_[room];
        if (by_a_wall_ ? is_by_a_wall(tile) : tile == center)
            return {aside ? KeySetting::side_room : KeySetting::room_on_the_way, detour};
        if (aside && !level_.is_vacant(center)) return {KeySetting::aside, detour};
        return {KeySetting::on_the_way, detour};
    }

    Level& level_;
    Random& random_;
    const GateTree& tree_;
    std::span<const int> walled_;
    bool by_a_wall_;
    Tiles tiles_;
    Flood flood_;
    /// Set only where a player gets without secret doors. To save memory it wraps round, which at
    /// worst makes a very remote spot look less good.
    Buffer<std::uint16_t> detours_;
    Buffer<bool> crossed_;  // For each room.
    std::vector<KeySpot> spots_;
};

}  // namespace

Task<std::vector<Point>> choose_key_tiles(Level& level, Random& random, const GateTree& tree,
                                          const std::vector<PlannedLock>& locks,
                                          std::span<const int> walled, bool by_a_wall) {
    KeyHider hider(level, random, tree, walled, by_a_wall);
    co_await hider.measure_detours();
    std::vector<Point> tiles;
    Point way_in = level.entrance;
    int explored = none;
    for (const PlannedLock& lock : locks) {
        if (lock.zone != explored)
            co_await hider.explore(way_in, lock.zone, locks.size() - tiles.size());
        explored = lock.zone;
        const std::optional<Point> tile = lock.has_key ? hider.take_best() : way_in;
        if (!tile) co_return std::vector<Point>();
        tiles.push_back(*tile);
        if (lock.guards_exit) way_in = level.map.tiles().point_of(tree.gates[lock.gate].tile);
    }
    co_return tiles;
}

}  // namespace undercroft::detail::passes
