#include "passes/populate/rules.hpp"

#include "passes/populate/ways.hpp"

namespace undercroft::detail::passes {
namespace {

/// Sets the tiles nearer to `center` than `radius`, two rows at a time.
struct DiscFiller {
    BitPlane* plane;
    Point center;
    int radius;
    int half_width = std::min(radius, plane->width());
    int dy = 0;

    [[nodiscard]] bool done() const { return dy == std::clamp(radius, 1, plane->height()); }
    int step() {
        int spent = cost::entry;
        for (; half_width > 0 && half_width * half_width + dy * dy >= radius * radius;
             --half_width) {
            spent += cost::tile;
        }
        const int begin = std::max(center.x - half_width, 0);
        const int end = std::min(center.x + half_width + 1, plane->width());
        for (const int y : {center.y - dy, center.y + dy}) {
            if (y >= 0 && y < plane->height()) spent += plane->set_run(y, begin, end);
        }
        ++dy;
        return spent;
    }
};

/// A quarter turn clockwise.
constexpr Point turned(Point step) { return {-step.y, step.x}; }

}  // namespace

Task<> RowRules::prepare(int too_near) {
    Work& work = level_.work;
    if (spawn_.avoidable) {
        const int hidden_keys =
            co_await work.count_if(level_.map.markers, [this](const Marker& marker) {
                return marker.kind == key_kind && spots_.is_behind_secret(marker.position);
            });
        if (level_.hazards.empty())
            level_.hazards = co_await clear_plane(work, level_.map.width, level_.map.height);
        ruled_out_ = co_await find_needed_ways(level_, hidden_keys > 0);
    } else {
        ruled_out_ = co_await clear_plane(work, level_.map.width, level_.map.height);
    }
    co_await work.each(too_near, [this](int number) { ruled_out_.set(spots_.tile(number)); });
    if (spawn_.max_per_room) in_room_ = co_await filled<int>(work, level_.map.rooms.size(), 0);
}

bool RowRules::suits(Point tile) const {
    if (ruled_out_.test(tile) || !level_.is_vacant(tile)) return false;
    if (spawn_.kind == key_kind && spots_.is_behind_secret(tile)) return false;
    if (spawn_.roles.empty()) return true;
    const std::string_view role = level_.role_at(tile);
    return std::find(spawn_.roles.begin(), spawn_.roles.end(), role) != spawn_.roles.end();
}

bool RowRules::stands_right(Point tile) const {
    if (spawn_.at == SpawnPlace::anywhere) return true;
    const auto any_side = [](auto test) {
        return std::any_of(directions.begin(), directions.end(), test);
    };
    const auto is_rock = [&](Point step) { return level_.is_rock(tile + step); };
    const auto is_open = [&](Point step) { return level_.walkable.test(tile + step); };
    if (spawn_.at == SpawnPlace::wall) {
        return any_side(is_rock) && !(level_.has_rooms() && level_.is_threshold(tile));
    }
    if (spawn_.at == SpawnPlace::corner) {
        return any_side([&](Point step) {
            return is_rock(step) && is_rock(turned(step)) && is_open((step + turned(step)) * -1);
        });
    }
    if (!level_.has_rooms()) {
        return !any_side(
            [&](Point step) { return !is_open(step) || !is_open(step + turned(step)); });
    }
    // Where something else has the middle of the room, the tiles beside it will do.
    if (level_.room_at(tile) == no_room) return false;
    const Point center = level_.map.rooms[level_.room_at(tile)].center;
    return tile == center || (manhattan(tile, center) == 1 && !level_.is_vacant(center));
}

bool RowRules::has_space(Point tile) const {
    if (!spawn_.max_per_room || level_.room_at(tile) == no_room) return true;
    return in_room_[level_.room_at(tile)] < *spawn_.max_per_room;
}

Task<> RowRules::note(std::span<const Marker> placed) {
    std::optional<int> last_pack;
    for (const Marker& marker : placed) {
        const bool follows = marker.group && marker.group == last_pack;
        last_pack = marker.group;
        const int room = level_.room_at(marker.position);
        if (!in_room_.empty() && room != no_room && !follows) ++in_room_[room];
        const DiscFiller crowd{&ruled_out_, marker.position, spawn_.spacing};
        co_await level_.work.run(crowd);
    }
}

}  // namespace undercroft::detail::passes
