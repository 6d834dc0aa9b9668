#include "remake/cast.hpp"

#include "core/lists.hpp"

namespace undercroft::detail::remake {
namespace {

/// Whether it can go anywhere, any number of times, without changing the puzzle.
bool is_plain(const Drawing& drawing) {
    return drawing.keys.empty() && drawing.needs.empty() && drawing.small_locks == 0 &&
           !drawing.takes_one_link();
}

bool is_filler(const Drawing& drawing) {
    const Prefab& prefab = *drawing.prefab;
    return is_plain(drawing) && prefab.pool.empty() && (prefab.count == 0 || prefab.max_count) &&
           !drawing.holds_entrance() && !drawing.holds_exit();
}

}  // namespace

Task<> Cast::count_rooms() {
    uses_ = co_await filled<int>(work_, style_.library.drawings.size(), 0);
    const int lookup = cost::entry + static_cast<int>(uses_.size());
    co_await work_.each(old_.rooms.size(), lookup, [this](std::size_t room) {
        if (survey_.is_removed[room]) {
            removed_.push_back(static_cast<int>(room));
        } else if (const Drawing* drawing = style_.drawing_of(old_.rooms[room])) {
            ++uses_of(*drawing);
        }
    });
}

Task<> Cast::list_heirs() {
    Buffer<bool> is_due = co_await filled<bool>(work_, old_.rooms.size(), false);
    Buffer<bool> has_heir = co_await filled<bool>(work_, survey_.zones.size(), false);
    const auto needs_room_at = [&](Point tile) {
        if (!survey_.part.test(tile)) return;
        if (survey_.rooms.at(tile) != no_room) {
            is_due[survey_.rooms.at(tile)] = true;
        } else if (!std::exchange(has_heir[survey_.zone_at(tile)], true)) {
            heirs_.push_back({.near = tile, .zone = survey_.zone_at(tile)});
        }
    };
    needs_room_at(*old_.entrance);
    needs_room_at(*old_.exit);
    co_await work_.each_of(old_.markers, cost::entry, [&](const Marker& marker) {
        if (marker.kind == key_kind) needs_room_at(marker.position);
    });
    const int lookup = cost::record + static_cast<int>(uses_.size());
    co_await work_.each_of(removed_, lookup, [&](int index) {
        const Room& room = old_.rooms[index];
        Heir heir{index, room.center, survey_.zone_at(room.center), {}, drawing_for(index)};
        const bool is_named =
            (room.role != "normal" && room.role != "treasure") || !room.node.empty();
        const bool is_alone = survey_.zones[heir.zone].is_inner && !has_heir[heir.zone];
        if (!is_due[index] && !is_named && !is_alone && heir.drawing == nullptr) return;
        for (const Point end : {*old_.entrance, *old_.exit}) {
            if (patch_.draft.recipe.depth && survey_.rooms.at(end) == index) heir.stair = end;
        }
        has_heir[heir.zone] = true;
        heirs_.push_back(heir);
    });
    co_await work_.each(survey_.zones.size(), cost::entry, [&](std::size_t zone) {
        if (survey_.zones[zone].is_inner && !has_heir[zone])
            needs_room_at(survey_.zones[zone].sample);
    });
}

const Drawing* Cast::drawing_for(int old_room) {
    const Drawing* drawing = survey_.drawings[old_room];
    if (drawing == nullptr) return nullptr;
    if (!drawing->prefab->pool.empty() && is_plain(*drawing)) {
        int odds = 0;
        const Drawing* chosen = drawing;
        for (const Drawing& other : style_.library.drawings) {
            const Prefab& prefab = *other.prefab;
            if (prefab.pool != drawing->prefab->pool || !is_plain(other) || prefab.weight == 0 ||
                prefab.max_count || drawing->prefab->count > 0 || prefab.count > 0) {
                continue;
            }
            if (random_.below(odds += prefab.weight) < prefab.weight) chosen = &other;
        }
        drawing = chosen;
    } else if (is_filler(*drawing) && uses_of(*drawing) >= drawing->prefab->count) {
        return nullptr;
    }
    ++uses_of(*drawing);
    return drawing;
}

const Drawing* Cast::draw_filler() {
    if (!random_.chance(Share(style_.drawn_share))) return nullptr;
    const Drawing* chosen = nullptr;
    int odds = 0;
    for (const Drawing& drawing : style_.library.drawings) {
        const Prefab& prefab = *drawing.prefab;
        if (!is_filler(drawing) || prefab.weight == 0 || !drawing.endpoint ||
            uses_of(drawing) >= prefab.max_count.value_or(uses_of(drawing) + 1)) {
            continue;
        }
        if (random_.below(odds += prefab.weight) < prefab.weight) chosen = &drawing;
    }
    work_.charge(cost::entry * std::ssize(style_.library.drawings));
    return chosen;
}

}  // namespace undercroft::detail::remake
