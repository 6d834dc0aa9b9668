// A room finds its drawing by name, but the style may be another's, or the drawing edited since.

#include <map>
#include <set>

#include "remake/survey.hpp"

namespace undercroft::detail::remake {
namespace {

using building::Drawing;
using KeyTags = std::multiset<std::string_view>;

/// A room with a lock or a crossing inside it is never removed, so the drawing may have neither.
bool keeps_puzzle(const Drawing& drawing, const KeyTags& old_keys) {
    const auto is_lock = [](const Drawing::InnerDoor& door) { return !door.key.empty(); };
    const auto is_crossing = [](const Drawing::Mark& mark) {
        return !mark.legend->terrain.needs.empty();
    };
    const auto was_there = [&](const Drawing::Key& key) {
        return std::cmp_equal(std::ranges::count(drawing.keys, key.tag, &Drawing::Key::tag),
                              old_keys.count(key.tag));
    };
    return std::ranges::none_of(drawing.doors, is_lock) &&
           std::ranges::none_of(drawing.marks, is_crossing) &&
           std::ranges::all_of(drawing.keys, was_there);
}

}  // namespace

Task<> find_drawings(Work& work, const Style& style, Survey& survey) {
    const Map& old = *survey.old;
    std::map<int, KeyTags> keys;  // By room.
    co_await work.each_of(old.markers, cost::record, [&](const Marker& marker) {
        if (marker.kind == key_kind) keys[survey.rooms.at(marker.position)].insert(marker.tag);
    });
    survey.drawings = Buffer<const Drawing*>(old.rooms.size());
    const int lookup = cost::record + static_cast<int>(style.library.drawings.size());
    co_await work.each(old.rooms.size(), lookup, [&](std::size_t room) {
        survey.drawings[room] = nullptr;
        const Drawing* drawing = style.drawing_of(old.rooms[room]);
        if (drawing == nullptr || !survey.is_removed[room]) return;
        work.charge(cost::scan(static_cast<int>(drawing->marks.size())));
        if (keeps_puzzle(*drawing, keys[static_cast<int>(room)])) survey.drawings[room] = drawing;
    });
}

}  // namespace undercroft::detail::remake
