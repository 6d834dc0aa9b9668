// A recipe's passes speak of the whole map. Here their shares and counts become the part's.

#include <set>

#include "remake/patch.hpp"

namespace undercroft::detail::remake {
namespace {

/// In tiles: a part that would get less of a terrain gets none.
constexpr int least_terrain = 10;

bool places(const Spawn& row, const Marker& marker) {
    return row.kind == marker.kind && row.tag == marker.tag;
}

/// The kinds that `stock` places. Any other tag is the designer's.
bool is_stocked(const Marker& marker) {
    constexpr std::array kinds{note_kind::monster, note_kind::trap, note_kind::special,
                               note_kind::treasure};
    return (marker.tag.empty() || marker.tag == "boss") &&
           std::ranges::count(kinds, marker.kind) > 0;
}

class Fitter {
public:
    Fitter(Draft& draft, const Survey& survey, bool is_late)
        : draft_(draft), work_(draft.work), survey_(survey), map_(draft.map), is_late_(is_late) {}

    Task<> measure() {
        co_await work_.each_tile(map_.tiles().bounds(), cost::tile, [this](Point tile) {
            if (!is_walkable(map_.tiles()[tile])) return;
            ++all_floor_;
            floor_ += survey_.part.test(tile) ? 1 : 0;
        });
    }

    Task<bool> fit(Shortcuts& shortcuts) {
        Random random = draft_.streams.branch("reroll").branch(Shortcuts::kind.name);
        const std::int64_t share = std::int64_t{shortcuts.max_count} * floor_;
        shortcuts.max_count = static_cast<int>((share + random.below(all_floor_)) / all_floor_);
        co_return shortcuts.max_count > 0;
    }

    Task<bool> fit(TerrainPass& terrain_pass) {
        for (Landform& row : terrain_pass.table) {
            // Crossings are locks, and stay as they are.
            const bool fits =
                row.needs.empty() && !is_late_ && Share(row.share).of(floor_) >= least_terrain;
            row.share = fits ? scaled(row.share) : 0;
            if (row.shape != LandformShape::river) continue;
            // A river is one body, so a part gets one only in place of a stretch of it.
            const Map& old = *survey_.old;
            bool was_there = false;
            co_await each_set(work_, survey_.part, cost::entry, [&](Point tile) {
                const int index = old.terrains.empty() ? no_terrain : old.terrain_grid()[tile];
                was_there =
                    was_there || (index != no_terrain && old.terrains[index].name == row.name);
            });
            if (!was_there) row.share = 0;
        }
        co_return true;
    }

    Task<bool> fit(Furnish& furnish) {
        if (furnish.table.empty()) furnish.table = Furnish::built_in_table();
        for (Purpose& row : furnish.table) {
            if (!row.max_count) continue;
            const int kept = co_await work_.count_if(
                map_.rooms, [&row](const Room& room) { return room.purpose == row.name; });
            row.max_count = std::max(*row.max_count - kept, 0);
        }
        co_return true;
    }

    Task<bool> fit(Populate& populate) {
        populate.density = scaled(populate.density);
        populate.density_per_depth = scaled(populate.density_per_depth);
        std::set<std::string_view> roles{passes::corridor_role};
        co_await work_.each_of(map_.rooms, cost::lookup, [&](const Room& room) {
            if (survey_.part.test(room.center)) roles.insert(room.role);
        });
        for (Spawn& row : populate.table) {
            const int kept = co_await count(row, false);
            const int removed = co_await count(row, true);
            fit_counts(row, kept, removed);
            const bool has_place = std::ranges::any_of(
                row.roles, [&roles](const std::string& role) { return roles.contains(role); });
            const bool is_due = row.count.value_or(0) > 0;
            if (!has_place && (is_due || roles.size() == 1)) row.roles.clear();
            if (!is_late_ || !is_due) continue;
            // A marker that the map had is worth more than the rule for where it stands.
            row = {.kind = row.kind,
                   .tag = row.tag,
                   .weight = 0,
                   .count = row.count,
                   .min_group = row.min_group,
                   .max_group = row.max_group,
                   .avoidable = row.avoidable};
        }
        co_return true;
    }

private:
    [[nodiscard]] double scaled(double share) const {
        const std::int64_t parts = std::int64_t{Share(share).parts()} * floor_ / all_floor_;
        return static_cast<double>(parts) / Share::whole;
    }

    /// The row's markers or packs that the old map had in the part, or outside it.
    Task<int> count(const Spawn& row, bool in_part) {
        int found = 0;
        std::optional<int> pack;
        co_await work_.each_of(survey_.old->markers, cost::entry, [&](const Marker& marker) {
            if (!places(row, marker)) return;
            const bool follows = marker.group && std::exchange(pack, marker.group) == marker.group;
            found += !follows && survey_.part.test(marker.position) == in_part ? 1 : 0;
        });
        co_return found;
    }

    void fit_counts(Spawn& row, int kept, int removed) const {
        if (row.kind == key_kind) {
            // Keys were carried over.
            row.count = row.max_count = 0;
            row.count_per_depth = 0;
            return;
        }
        const int floors =
            std::clamp(draft_.recipe.depth.value_or(0) - row.min_depth, 0, 1'000'000);
        const int whole = row.count.value_or(0) + Share(row.count_per_depth).of(floors);
        if (row.max_count) row.max_count = std::max(*row.max_count - kept, 0);
        if (row.count || whole > 0) row.count = std::clamp(whole - kept, 0, removed);
        row.count_per_depth = 0;
    }

    Draft& draft_;
    Work& work_;
    const Survey& survey_;
    const Map& map_;
    bool is_late_;
    int floor_ = 0;  // Walkable tiles in the part.
    int all_floor_ = 0;
};

}  // namespace

bool is_spawned(const Recipe& recipe, const Marker& marker) {
    return std::ranges::any_of(recipe.passes, [&marker](const Pass& pass) {
        if (std::holds_alternative<Stock>(pass)) return is_stocked(marker);
        const Populate* populate = std::get_if<Populate>(&pass);
        const auto is_its = [&marker](const Spawn& row) { return places(row, marker); };
        return populate != nullptr && std::ranges::any_of(populate->table, is_its);
    });
}

Task<bool> fit_pass(Draft& draft, const Survey& survey, bool is_late, Pass& pass) {
    Fitter fitter(draft, survey, is_late);
    co_await fitter.measure();
    if (auto* shortcuts = std::get_if<Shortcuts>(&pass)) co_return co_await fitter.fit(*shortcuts);
    if (auto* terrain_pass = std::get_if<TerrainPass>(&pass))
        co_return co_await fitter.fit(*terrain_pass);
    if (auto* furnish = std::get_if<Furnish>(&pass)) co_return co_await fitter.fit(*furnish);
    if (auto* populate = std::get_if<Populate>(&pass)) co_return co_await fitter.fit(*populate);
    co_return !std::holds_alternative<Locks>(pass);
}

}  // namespace undercroft::detail::remake
