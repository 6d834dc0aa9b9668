// What can be worked out about a dungeon.

#include "handle.hpp"
#include "undercroft/adventure.hpp"
#include "undercroft/check.hpp"
#include "undercroft/door_rooms.hpp"
#include "undercroft/io/reports.hpp"
#include "undercroft/stats.hpp"
#include "undercroft/toolbox.hpp"
#include "undercroft/views.hpp"

using namespace undercroft;
using namespace undercroft::c;

namespace {

/// The part of `CheckOptions` that a caller chooses.
struct CheckRequest {
    std::vector<std::string> keys;

    friend void describe(OptionVisitor& visitor, CheckRequest& request) {
        visitor.texts({"keys", "The tags of the keys that the player brings."}, request.keys);
    }
};

Result<CheckOptions> check_options_from(const char* json) {
    CheckRequest request;
    if (json != nullptr) {
        if (auto ok = io::read_options(json, OptionGroup::of(request)); !ok) return ok.error();
    }
    return CheckOptions{.keys = std::move(request.keys)};
}

}  // namespace

uc_grid* uc_distances(const uc_dungeon* dungeon, int32_t x, int32_t y) {
    return derive<uc_grid>(dungeon, [&](const Dungeon& map) {
        return distance_map(grid_of(map), {x, y});
    });
}

uc_grid* uc_lock_zones(const uc_dungeon* dungeon) {
    return derive<uc_grid>(dungeon, [](const Dungeon& map) {
        return check(map, {.route = false, .zones = true}).zones;
    });
}

uc_grid* uc_door_rooms(const uc_dungeon* dungeon) {
    return derive<uc_grid>(dungeon, [](const Dungeon& map) {
        std::vector<std::int32_t> pairs;
        for (const DoorRooms& rooms : door_rooms(map))
            pairs.insert(pairs.end(), rooms.begin(), rooms.end());
        return pairs;
    });
}

uc_dungeon* uc_without_spoilers(const uc_dungeon* dungeon) {
    return derive<uc_dungeon>(
        dungeon, [](const Dungeon& map) { return io::MapFile{without_spoilers(map)}; });
}

uc_dungeon* uc_player_view(const uc_dungeon* dungeon) {
    return derive<uc_dungeon>(dungeon,
                              [](const Dungeon& map) { return io::MapFile{player_view(map)}; });
}

uc_text* uc_stats(const uc_dungeon* dungeon) {
    return derive<uc_text>(dungeon,
                           [](const Dungeon& map) { return io::stats_json(measure(map)); });
}

uc_text* uc_check(const uc_dungeon* dungeon) { return uc_check_with_options(dungeon, nullptr); }

uc_text* uc_check_with_options(const uc_dungeon* dungeon, const char* options) {
    return derive<uc_text>(dungeon, [&](const HeldDungeon& map) -> Result<std::string> {
        const Result<CheckOptions> chosen = check_options_from(options);
        if (!chosen) return chosen.error();
        return io::with_warnings(io::report_json(check(map, *chosen)), map.warnings());
    });
}

uc_text* uc_check_floors(const uc_dungeon* const* floors, int32_t count, const char* options) {
    const auto report = [&](std::span<const Dungeon> maps) -> Result<std::string> {
        const Result<CheckOptions> chosen = check_options_from(options);
        if (!chosen) return chosen.error();
        return io::report_json(check_floors(maps, *chosen));
    };
    return derive_from_floors<uc_text>(floors, count, report);
}
