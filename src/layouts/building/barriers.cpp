// Secret doors, locked doors and crossings cut a drawing into zones. It is entered in one of them,
// its hall, from which all its keys can be had. Whatever leads on from the hall is then as easy to
// reach as the room itself, so a layout can take a drawing for one place.

#include <set>

#include "layouts/building/library.hpp"
#include "layouts/building/sketch.hpp"

namespace undercroft::detail::building {
namespace {

constexpr std::size_t most_halls_tried = 16;

using Tags = std::set<std::string_view>;

/// The tag of the key that passes a barrier or a crossing; empty if no key is enough.
std::string_view lock_at(const Sketch& sketch, int cell) {
    const LegendEntry* entry = sketch.entry_at(cell);
    if (entry == nullptr || entry->secret) return {};
    return sketch.inks[cell] == Ink::crossing ? entry->terrain.needs : entry->key;
}

/// A player in one drawing who finds no secret door. Each cell reached gets a label.
class Visit {
public:
    static constexpr int in_hall = 1;
    static constexpr int with_own_keys = 2;
    static constexpr int with_other_keys = 3;

    Visit(Sketch& sketch, const Drawing& drawing, int start) : sketch_(sketch), drawing_(drawing) {
        sketch.forget_labels();
        enter(start, in_hall);
        open_locks(with_own_keys);
        held_.insert(drawing.needs.begin(), drawing.needs.end());
        held_.insert(small_key);
        open_locks(with_other_keys);
    }

    /// The first key that is out of reach.
    [[nodiscard]] const Drawing::Mark* lost_key() const {
        for (const Drawing::Mark& mark : drawing_.marks) {
            if (mark.legend->kind == key_kind && label_at(mark.tile) == 0) return &mark;
        }
        return nullptr;
    }
    [[nodiscard]] int label_at(Point tile) const { return sketch_.labels[sketch_.cell_of(tile)]; }

private:
    void enter(int from, int label) {
        sketch_.flood(from, Ink::door, label);
        for (int i = 0; i < sketch_.reached; ++i) {
            const int cell = sketch_.queue[i];
            for (const int step : sketch_.steps) {
                const Ink ink = sketch_.inks[cell + step];
                if (ink == Ink::barrier || ink == Ink::crossing) seen_.push_back(cell + step);
            }
        }
    }

    void open_locks(int label) {
        for (std::size_t before = held_.size() + 1; before != held_.size();) {
            before = held_.size();
            // Entering adds to the list.
            for (std::size_t i = 0; i < seen_.size(); ++i) {  // NOLINT(*-loop-convert)
                if (sketch_.labels[seen_[i]] != 0) continue;
                if (held_.contains(lock_at(sketch_, seen_[i]))) enter(seen_[i], label);
            }
            for (const Drawing::Mark& mark : drawing_.marks) {
                const bool is_kept = mark.legend->kind == key_kind && mark.tag != small_key;
                if (is_kept && !mark.tag.empty() && label_at(mark.tile) != 0)
                    held_.insert(mark.tag);
            }
        }
    }

    Sketch& sketch_;
    const Drawing& drawing_;
    std::vector<int> seen_;  // Barriers and crossings.
    Tags held_;
};

Point inside_of(const Port& port) { return port.doorway() - port.out; }

void list_needs(const Sketch& sketch, Drawing& drawing) {
    Tags locks;
    for (const Drawing::InnerDoor& door : drawing.doors) {
        locks.insert(door.key);
        if (door.key == small_key) ++drawing.small_locks;
    }
    for (const Drawing::Mark& mark : drawing.marks) locks.insert(mark.legend->terrain.needs);
    for (const Sketch::Way& way : sketch.ways) {
        if (way.door != nullptr) locks.insert(way.door->key);
    }
    for (const Drawing::Key& key : drawing.keys) {
        if (key.tag != small_key) locks.erase(key.tag);
    }
    locks.erase("");
    drawing.needs.assign(locks.begin(), locks.end());
}

/// A cell in each zone that has a port to enter by: the most ports first, then the most floor.
std::vector<int> halls_of(Sketch& sketch, const Drawing& drawing) {
    std::vector<std::array<int, 3>> zones;
    sketch.forget_labels();
    for (const Port& port : drawing.ports) {
        if (port.is_barred() != drawing.is_barred) continue;
        const int cell = sketch.cell_of(inside_of(port));
        if (sketch.labels[cell] == 0) {
            sketch.flood(cell, Ink::door, static_cast<int>(zones.size()) + 1);
            zones.push_back({0, -sketch.reached, cell});
        }
        --zones[static_cast<std::size_t>(sketch.labels[cell] - 1)][0];
    }
    std::sort(zones.begin(), zones.end());
    std::vector<int> cells;
    for (std::size_t i = 0; i < std::min(zones.size(), most_halls_tried); ++i) {
        cells.push_back(zones[i][2]);
    }
    return cells;
}

/// Records what the visit found, and keeps stairs off the floor that it reached too late.
void record(Sketch& sketch, Drawing& drawing, const Visit& visit) {
    std::vector<Port> ports;
    for (const Port& port : drawing.ports) {
        const int label = visit.label_at(inside_of(port));
        const bool is_hidden = label == 0 || (port.door != nullptr && port.door->secret);
        if (label == Visit::in_hall && port.is_barred() == drawing.is_barred) {
            ports.push_back(port);
        } else if (!is_hidden && !drawing.takes_one_link() &&
                   (port.door == nullptr || port.door->key != small_key)) {
            drawing.ports_beyond.push_back(port);
        }
    }
    drawing.ports = std::move(ports);
    auto key = drawing.keys.begin();
    for (const Drawing::Mark& mark : drawing.marks) {
        if (mark.legend->kind != key_kind) continue;
        (key++)->is_free = !drawing.is_barred && visit.label_at(mark.tile) <= Visit::with_own_keys;
    }
    const int last = drawing.holds_exit() ? Visit::with_other_keys : Visit::in_hall;
    for (int cell = 0; cell < sketch.area(); ++cell) {
        const bool is_late = sketch.labels[cell] == 0 || sketch.labels[cell] > last;
        if (is_late && sketch.inks[cell] == Ink::floor) sketch.inks[cell] = Ink::reserved;
    }
}

/// Leaves a barred drawing the doors by which it can be entered, and refuses one that has none.
Result<void> check_way_in(const Sketch& sketch, Drawing& drawing) {
    const Prefab& prefab = *drawing.prefab;
    const int first = sketch.cell_of(drawing.ports.front().doorway());
    const bool must_be_found = !drawing.keys.empty() || prefab.never_secret ||
                               drawing.holds_entrance() || drawing.holds_exit();
    if (drawing.is_barred) {
        std::erase_if(drawing.ports, [&](const Port& port) {
            const std::string& lock = port.door->key;
            const auto opens = [&lock](const Drawing::Key& key) { return key.tag == lock; };
            const bool locks_key_in = !lock.empty() && lock != small_key &&
                                      std::any_of(drawing.keys.begin(), drawing.keys.end(), opens);
            return drawing.holds_entrance() || locks_key_in || (must_be_found && port.door->secret);
        });
    }
    if (drawing.ports.empty()) {
        return sketch.fault(first,
                            "every way in is a secret or locked door, which would shut away the "
                            "room's key or stair, or defy never_secret; draw a plain opening too");
    }
    if (!prefab.secret || !must_be_found) return {};
    return bad_input("secret", name_of(prefab) +
                                   " holds a key or a stair, or is never_secret, so it must be "
                                   "in reach without a secret door");
}

}  // namespace

Result<void> settle_barriers(Sketch& sketch, Drawing& drawing) {
    for (const Drawing::Mark& mark : drawing.marks) {
        if (mark.legend->kind == key_kind) drawing.keys.push_back({mark.tag, true});
    }
    const auto is_barred = [](const Port& port) { return port.is_barred(); };
    const auto bars = [](const Drawing::InnerDoor& door) {
        return door.secret || !door.key.empty();
    };
    const auto crosses = [](const Drawing::Mark& mark) {
        return !mark.legend->terrain.needs.empty();
    };
    drawing.has_barriers = drawing.prefab->secret ||
                           std::any_of(drawing.ports.begin(), drawing.ports.end(), is_barred) ||
                           std::any_of(drawing.doors.begin(), drawing.doors.end(), bars) ||
                           std::any_of(drawing.marks.begin(), drawing.marks.end(), crosses);
    if (!drawing.has_barriers) return {};

    drawing.is_barred = std::all_of(drawing.ports.begin(), drawing.ports.end(), is_barred);
    if (auto ok = check_way_in(sketch, drawing); !ok) return ok;
    list_needs(sketch, drawing);
    const Drawing::Mark* lost = nullptr;
    for (const int hall : halls_of(sketch, drawing)) {
        const Visit visit(sketch, drawing, hall);
        if (lost == nullptr) lost = visit.lost_key();
        if (visit.lost_key() != nullptr) continue;
        record(sketch, drawing, visit);
        const auto is_small = [](const Port& port) { return port.door->key == small_key; };
        if (drawing.is_barred &&
            std::any_of(drawing.ports.begin(), drawing.ports.end(), is_small)) {
            ++drawing.small_locks;
        }
        return {};
    }
    return sketch.fault(sketch.cell_of(lost->tile),
                        "this key is behind a secret door or its own lock");
}

}  // namespace undercroft::detail::building
