// A graph grammar, after Dormans's cyclic generation. Each pattern takes the place of one link, and
// meets the rest only at that link's two ends, so the graph stays planar. Three rules keep it
// sound:
//
// - Ordinary doors lead back from everywhere, so no one-way door strands the player.
// - A key lies in the pattern of its own lock, on the near side.
// - A lock bars the way on only where there is no other. Elsewhere it guards a dead end.

#include "layouts/flow/cycles/patterns.hpp"

#include <cassert>
#include <utility>

namespace undercroft::detail::cycles {
namespace {

using Link = Mission::Link;
using Slot = Mission::Slot;

/// More would crowd a room's walls.
constexpr int most_links = 4;

/// Adds rooms with these roles in a row, and the links from `from` to the last, which it gives.
int extend(Mission& mission, int from, std::initializer_list<Role> roles, Slot slot) {
    for (const Role role : roles) {
        const int room = mission.add_room(role);
        mission.add({from, room, slot});
        from = room;
    }
    return from;
}

/// The same, on to `to`.
void lead(Mission& mission, int from, std::initializer_list<Role> roles, int to, Slot slot) {
    const int last = extend(mission, from, roles, slot);
    mission.add({last, to, slot});
}

void add_latch(Mission& mission, int from, int to) {
    mission.add({.from = from, .to = to, .one_way = true, .latch = true});
}

/// A guard, then a key, then a latch back to `gate`.
std::string_view add_key_loop(Mission& mission, int gate) {
    const int keeper = extend(mission, gate, {Role::guard, Role::normal}, Slot::only_way);
    add_latch(mission, keeper, gate);
    return mission.rooms[keeper].key = mission.new_door_key();
}

void lock_and_key(Mission& mission, const Link& way) {
    const int gate = extend(mission, way.from, {Role::normal}, way.slot);
    const std::string_view key = add_key_loop(mission, gate);
    mission.add({.from = gate, .to = way.to, .lock = key});
}

void two_ways(Mission& mission, const Link& way) {
    lead(mission, way.from, {Role::guard}, way.to, Slot::closed);
    lead(mission, way.from, {Role::normal, Role::rest}, way.to, Slot::open);
}

void hub(Mission& mission, const Link& way) {
    const int center = extend(mission, way.from, {Role::hub}, way.slot);
    const std::string_view key = add_key_loop(mission, center);
    extend(mission, center, {Role::reward}, Slot::open);
    mission.add({.from = center, .to = way.to, .lock = key});
}

void hidden_shortcut(Mission& mission, const Link& way) {
    lead(mission, way.from, {Role::normal, Role::guard}, way.to, Slot::open);
    const int hidden = mission.add_room(Role::reward);
    for (const int end : {way.from, way.to})
        mission.add({.from = hidden, .to = end, .secret = true});
}

void drop(Mission& mission, const Link& way) {
    lead(mission, way.from, {Role::normal}, way.to, Slot::open);
    const int ledge = extend(mission, way.from, {Role::reward}, Slot::open);
    mission.add({.from = ledge, .to = way.to, .one_way = true});
}

void chasm(Mission& mission, const Link& way) {
    const int brink = extend(mission, way.from, {Role::normal}, way.slot);
    const int keeper = extend(mission, brink, {Role::guard}, way.slot);
    const std::string_view key = mission.rooms[keeper].key = chasm_keys[mission.chasm_keys_used++];
    mission.add({keeper, way.to, Slot::open});
    const int far_side = mission.add_room(Role::reward);
    mission.add({.from = brink, .to = far_side, .lock = key, .crossing = true});
    mission.add({.from = far_side, .to = way.to, .one_way = true});
}

void two_keys(Mission& mission, const Link& way) {
    const int gate = extend(mission, way.from, {Role::hub}, way.slot);
    const int first = mission.add_room(Role::guard, mission.new_door_key());
    const int second = mission.add_room(Role::guard, mission.new_door_key());
    const int porch = mission.add_room(Role::rest);
    mission.add({gate, first, Slot::open});
    mission.add({first, second, Slot::open});
    mission.add({gate, second, Slot::open});
    mission.add({.from = gate, .to = porch, .lock = mission.rooms[first].key});
    mission.add({.from = porch, .to = way.to, .lock = mission.rooms[second].key});
}

void vault(Mission& mission, const Link& way) {
    const int keeper = extend(mission, way.from, {Role::guard}, Slot::open);
    const int lobby = extend(mission, way.from, {Role::normal}, Slot::open);
    for (const int room : {keeper, lobby}) mission.add({room, way.to, Slot::open});
    const std::string_view key = mission.rooms[keeper].key = mission.new_door_key();
    mission.add({.from = lobby, .to = mission.add_room(Role::reward), .lock = key});
}

void way_back(Mission& mission, const Link& way) {
    lead(mission, way.from, {Role::guard, Role::normal}, way.to, way.slot);
    add_latch(mission, way.to, way.from);
}

void ordeal(Mission& mission, const Link& way) {
    const int fork = extend(mission, way.from, {Role::normal}, way.slot);
    mission.add({fork, way.to, way.slot});
    add_latch(mission, extend(mission, fork, {Role::guard, Role::reward}, Slot::open), fork);
}

void secret_room(Mission& mission, const Link& way) {
    const int plain = extend(mission, way.from, {Role::normal}, way.slot);
    mission.add({plain, way.to, way.slot});
    mission.add({.from = mission.add_room(Role::reward), .to = plain, .secret = true});
}

struct Pattern {
    int PatternWeights::*weight;
    void (*write)(Mission& mission, const Link& way);
    int rooms;
    bool bars_the_way = false;
    bool forks_at_from = false;  // It gives that end of the link a second way.
    bool forks_at_to = false;
    std::size_t door_keys = 0;
    std::size_t chasm_keys = 0;

    [[nodiscard]] bool suits(const Mission& mission, const Link& way) const {
        const auto can_fork = [&](int room) {
            return room != Mission::exit && mission.rooms[room].links < most_links;
        };
        return (bars_the_way ? way.slot == Slot::only_way : way.slot != Slot::closed) &&
               (!forks_at_from || can_fork(way.from)) && (!forks_at_to || can_fork(way.to)) &&
               mission.door_keys_used + door_keys <= cycles::door_keys.size() &&
               mission.chasm_keys_used + chasm_keys <= cycles::chasm_keys.size();
    }
};

using W = PatternWeights;
constexpr auto patterns = std::to_array<Pattern>({
    {.weight = &W::lock_and_key,
     .write = lock_and_key,
     .rooms = 3,
     .bars_the_way = true,
     .door_keys = 1},
    {.weight = &W::two_ways,
     .write = two_ways,
     .rooms = 3,
     .forks_at_from = true,
     .forks_at_to = true},
    {.weight = &W::hub, .write = hub, .rooms = 4, .bars_the_way = true, .door_keys = 1},
    {.weight = &W::hidden_shortcut,
     .write = hidden_shortcut,
     .rooms = 3,
     .forks_at_from = true,
     .forks_at_to = true},
    {.weight = &W::drop, .write = drop, .rooms = 2, .forks_at_from = true, .forks_at_to = true},
    {.weight = &W::chasm, .write = chasm, .rooms = 3, .forks_at_to = true, .chasm_keys = 1},
    {.weight = &W::two_keys, .write = two_keys, .rooms = 4, .bars_the_way = true, .door_keys = 2},
    {.weight = &W::vault,
     .write = vault,
     .rooms = 3,
     .forks_at_from = true,
     .forks_at_to = true,
     .door_keys = 1},
    {.weight = &W::way_back,
     .write = way_back,
     .rooms = 2,
     .forks_at_from = true,
     .forks_at_to = true},
    {.weight = &W::ordeal, .write = ordeal, .rooms = 3},
    {.weight = &W::secret_room, .write = secret_room, .rooms = 2},
});

/// The second way is either a way on too, or a way home that opens from the far side.
void write_first_loop(Mission& mission, Random& random) {
    const int antechamber = mission.add_room(Role::rest);
    mission.add({antechamber, Mission::exit, Slot::only_way});
    if (random.below(2) == 0) {
        lead(mission, Mission::start, {Role::normal}, antechamber, Slot::open);
        lead(mission, Mission::start, {Role::guard}, antechamber, Slot::open);
    } else {
        lead(mission, Mission::start, {Role::normal}, antechamber, Slot::only_way);
        add_latch(mission, extend(mission, antechamber, {Role::reward}, Slot::open),
                  Mission::start);
    }
}

/// A random one of the links that pass the test, or their number if there is none.
template <class Test>
std::size_t pick_link(const Mission& mission, Random& random, Test test) {
    const std::size_t count = mission.links.size();
    std::size_t picked = count;
    int seen = 0;
    for (std::size_t link = 0; link < count; ++link) {
        if (test(mission.links[link]) && random.below(++seen) == 0) picked = link;
    }
    return picked;
}

/// False if none has a place.
bool nest_a_pattern(Mission& mission, int rooms_left, std::array<int, patterns.size()>& weights,
                    Random& random) {
    std::array<int, patterns.size()> odds{};
    int total = 0;
    for (std::size_t i = 0; i < odds.size(); ++i)
        total += odds[i] = patterns[i].rooms <= rooms_left ? weights[i] : 0;
    while (total > 0) {
        std::size_t i = 0;
        for (int roll = random.below(total); (roll -= odds[i]) >= 0;) ++i;
        const std::size_t link = pick_link(
            mission, random, [&](const Link& way) { return patterns[i].suits(mission, way); });
        if (link < mission.links.size()) {
            patterns[i].write(mission, mission.take(link));
            // A level should not tell one story twice.
            weights[i] = (weights[i] + 3) / 4;
            return true;
        }
        total -= std::exchange(odds[i], 0);
    }
    return false;
}

}  // namespace

Mission write_mission(int rooms, const PatternWeights& weights, Random& random) {
    Mission mission;
    mission.rooms.reserve(rooms);
    mission.links.reserve(2 * rooms);
    mission.first_door_key = random.below(static_cast<int>(door_keys.size()));
    write_first_loop(mission, random);

    std::array<int, patterns.size()> odds{};
    for (std::size_t i = 0; i < odds.size(); ++i) odds[i] = 16 * (weights.*patterns[i].weight);
    while (nest_a_pattern(mission, rooms - mission.size(), odds, random)) continue;

    while (mission.size() < rooms) {
        const Link way = mission.take(
            pick_link(mission, random, [](const Link& link) { return link.slot != Slot::closed; }));
        lead(mission, way.from, {Role::normal}, way.to, way.slot);
    }
    assert(mission.size() == rooms);
    return mission;
}

}  // namespace undercroft::detail::cycles
