// A reroll surveys the old map once. Each attempt then clears the part, grows ground or places
// rooms there, joins them to what stayed, and leaves the rest to the passes and the proof.

#include <set>

#include "analysis/journeys.hpp"
#include "analysis/proof.hpp"
#include "core/lists.hpp"
#include "remake/patch.hpp"
#include "remake/remake.hpp"
#include "text/errors.hpp"

namespace undercroft::detail::remake {
namespace {

/// The attempts that hold out for a good map, unless the map is too large to afford them.
constexpr int choosy_attempts = 40;

Result<void> check_selection(const Selection& part, const Dungeon& map) {
    const bool has_area = part.area != Rect{};
    if (has_area == !part.rooms.empty()) {
        return bad_input("reroll", has_area ? "give an area or rooms, not both"
                                            : "give the area or the rooms to remake");
    }
    const Rect area = part.area;
    if (has_area && (area.w == 0 || area.h == 0)) return bad_input("reroll.area", "has no tiles");
    if (!Rect{0, 0, map.width(), map.height()}.contains(area)) {
        return bad_input("reroll.area",
                         size_text(area.w, area.h) + " at " + point_text({area.x, area.y}) +
                             " leaves the map, which is " + size_text(map.width(), map.height()));
    }
    if (!has_area && map.rooms().empty())
        return bad_input("reroll.rooms", "this map has no rooms; give an area");
    for (const int room : part.rooms) {
        if (auto ok = check_range("reroll.rooms", room, 0, std::ssize(map.rooms()) - 1); !ok)
            return ok;
    }
    return {};
}

/// On a floor of an adventure, the tags of the locks whose keys lie on another.
Task<std::vector<std::string>> keys_from_above(Work& work, const Map& map) {
    std::set<std::string_view> tags;
    co_await work.each_of(map.doors, cost::lookup,
                          [&](const Door& door) { tags.insert(door.key); });
    for (const Terrain& terrain : map.terrains) tags.insert(terrain.needs);
    co_await work.each_of(map.markers, cost::lookup, [&](const Marker& marker) {
        if (marker.kind == key_kind) tags.erase(marker.tag);
    });
    tags.erase("");
    tags.erase(small_key);
    co_return std::vector<std::string>(tags.begin(), tags.end());
}

class Reroller final : public LayoutAlgorithm {
public:
    explicit Reroller(const Recipe& recipe) : recipe_(recipe) {}

    Result<void> check(const Recipe& recipe) override {
        if (recipe.reroll.map.get() == nullptr)
            return bad_input("reroll.file",
                             "is missing; name the map to remake, or give it as \"map\"");
        Result<Style> style = Style::of(recipe);
        if (!style) return style.error();
        style_ = std::move(*style);
        if (!style_.library.drawings.empty() &&
            std::ssize(old().terrains) > max_terrains - building::Library::most_terrains) {
            return bad_input("layout.prefabs",
                             "the map has too many kinds of terrain to add drawings");
        }
        return check_selection(recipe.reroll.part, *recipe.reroll.map.get());
    }

    void declare(Traits& traits) const override {
        declare_given(old(), traits);
        traits.is_partial = true;
        traits.has_rooms = true;
        traits.tidy = style_.ground == Ground::built ||
                      (style_.ground == Ground::open && !old().rooms.empty());
        traits.lattice = style_.ground == Ground::lattice;
        traits.door_width = style_.door_width;
        // The rooms that a table names may have been rerolled away.
        for (const Pass& pass : recipe_.passes) {
            if (const Populate* populate = std::get_if<Populate>(&pass))
                declare_roles(populate->table, traits);
            if (const Furnish* furnish = std::get_if<Furnish>(&pass))
                declare_roles(furnish->table, traits);
        }
    }

    void warn(std::vector<Warning>& warnings) const override {
        warn_of_given(recipe_.reroll.map, "reroll", warnings);
    }

    Task<Result<void>> prepare(Work& work) override {
        if (!old().entrance || !old().exit)
            co_return bad_input("reroll", "the map has no floor for an entrance and an exit");
        std::vector<std::string> brought;
        if (recipe_.depth.value_or(0) > 0) brought = co_await keys_from_above(work, old());
        Result<Claims> claims = co_await claims_of(work, old(), brought);
        if (!claims)
            co_return bad_input("reroll", "the map cannot be won: " + claims.error().message);
        claims_ = std::move(*claims);
        co_await find_journeys(work);
        survey_.old = &old();
        co_return co_await fill_in(work, nullptr, survey_);
    }

    Task<Result<void>> carve(Draft& draft) override {
        co_await narrow_if_stuck(draft);
        Patch patch(draft, survey_, style_, is_late(draft));
        co_await patch.clear();
        co_await draft.enter(style_.ground == Ground::built  ? Stage::carve_rooms
                             : style_.ground == Ground::open ? Stage::smooth_caves
                                                             : Stage::carve_maze);
        co_await grow_ground(patch);
        bool going = true;
        if (style_.ground == Ground::built) going = co_await place_rooms(patch);
        if (!going) co_return no_space("the rooms that hold its stairs, keys and roles");
        ++draft.achieved;
        co_await draft.enter(Stage::join_rooms);
        going = co_await join_pieces(patch);
        if (!going && survey_.is_split) {
            co_return unsatisfiable(
                "reroll",
                "the map is split, and no passage was found to join it; `check` lists its parts");
        }
        if (!going)
            co_return no_space("passages that keep its locks and join all the ways into it");
        going = co_await merge_with_old(patch);
        if (!going) co_return no_space("its keys and markers");
        ++draft.achieved;
        const bool has_corridors =
            style_.ground == Ground::built && survey_.ground == Ground::built;
        if (has_corridors && !is_late(draft)) going = co_await has_tidy_passages(patch);
        if (!going) co_return no_space("passages that keep to their width");
        going = co_await is_worthwhile(draft);
        if (!going) co_return no_space("anything new (a room that its edge cuts stays whole)");
        draft.achieved = 0;
        co_return Result<void>{};
    }

    Task<Result<void>> finish(Draft& draft) override {
        Work& work = draft.work;
        draft.claims = claims_;
        draft.carried = journeys_;
        co_await work.each_of(draft.map.markers, cost::entry, [&](const Marker& marker) {
            if (marker.kind == key_kind &&
                std::ranges::count(journeys_, marker.tag, &CarriedKey::tag) > 0)
                draft.never_secret.push_back(marker.position);
        });
        if (old().origin) draft.seed = old().origin->seed;
        draft.if_unproven = no_space("a map that can be won with the same locks");
        draft.settled = co_await clear_plane(work, draft.map.width, draft.map.height);
        co_await assign(work, draft.settled,
                        [this](int y, int word) { return ~survey_.part.row(y)[word]; });
        co_await assign(work, draft.drawn, [&draft](int y, int word) {
            return draft.drawn.row(y)[word] | draft.settled.row(y)[word];
        });
        const int lookup = cost::entry + static_cast<int>(style_.library.drawings.size());
        co_await work.each_of(draft.map.rooms, lookup, [&](const Room& room) {
            // The doors pass hides no room that the designer placed.
            const building::Drawing* drawing = style_.drawing_of(room);
            if (!room.node.empty() || (drawing != nullptr && drawing->prefab->never_secret))
                draft.never_secret.push_back(room.center);
        });
        co_await settle(draft);
        co_return Result<void>{};
    }

    Task<bool> fit(Draft& draft, Pass& pass) override {
        return fit_pass(draft, survey_, is_late(draft), pass);
    }

    Task<> settle(Draft& draft) override {
        Map& map = draft.map;
        map.title = old().title;
        map.notes = old().notes;
        co_await draft.work.each(old().rooms.size(), cost::record, [&](std::size_t i) {
            const Room& room = old().rooms[i];
            if (!survey_.is_removed[i] && survey_.rooms.at(room.center) == static_cast<int>(i))
                map.rooms[map.room_grid()[room.center]] = room;
        });
    }

private:
    /// A key with no lock here, or a lock with no key, may pair with another floor's. What the old
    /// map did for that journey, the new one must.
    Task<> find_journeys(Work& work) {
        const int depth = recipe_.depth.value_or(0);
        std::set<std::string> lockless;
        co_await work.each_of(old().markers, cost::entry, [&](const Marker& marker) {
            if (marker.kind == key_kind && marker.tag != small_key) lockless.insert(marker.tag);
        });
        for (const std::string& tag : claims_.needed_keys) lockless.erase(tag);
        for (const std::string& tag : claims_.other_keys) lockless.erase(tag);
        std::vector<CarriedKey> keys;
        keys.reserve(lockless.size() + claims_.brought_keys.size());
        for (const std::string& tag : lockless) keys.push_back({tag, depth, depth + 1});
        for (const std::string& tag : claims_.brought_keys) keys.push_back({tag, depth - 1, depth});
        journeys_.clear();
        for (const CarriedKey& key : keys) {
            const Result<void> held = co_await analysis::prove_journeys(
                work, old(), claims_.brought_keys, {&key, 1}, depth);
            if (held) journeys_.push_back(key);
        }
    }

    [[nodiscard]] const Map& old() const { return Map::of(*recipe_.reroll.map.get()); }

    /// The last resorts. Zones that wind through each other may leave no way to join each again, so
    /// the largest is remade alone. A cramped junction may be beyond the router, so the rooms are
    /// remade between the corridors that they have.
    Task<> narrow_if_stuck(Draft& draft) {
        const int failed = draft.progress.attempt - 1;
        BitPlane share;
        if (failed == patience(draft) * 5 / 4) {
            share = co_await largest_share(draft.work, survey_);
        } else if (failed == patience(draft) * 7 / 4 && survey_.room_floor > 0) {
            share = co_await copy_plane(draft.work, survey_.part);
            co_await each_set(draft.work, survey_.part, cost::entry, [&](Point tile) {
                if (survey_.is_corridor(tile)) share.reset(tile);
            });
        }
        if (!share.empty()) co_await confine(draft.work, share);
    }

    Task<> confine(Work& work, const BitPlane& share) {
        Survey confined{.old = &old()};
        const Result<void> found = co_await fill_in(work, &share, confined);
        if (found) survey_ = std::move(confined);
    }

    Task<Result<void>> fill_in(Work& work, const BitPlane* within, Survey& survey) const {
        const Result<void> found = co_await find_part(work, recipe_.reroll.part, within, survey);
        if (!found) co_return found;
        co_await find_zones(work, style_, survey);
        co_await find_drawings(work, style_, survey);
        co_return found;
    }

    template <class Row>
    static void declare_roles(const std::vector<Row>& table, Traits& traits) {
        for (const Row& row : table) {
            for (const std::string& role : row.roles) traits.roles.push_back({role});
        }
    }

    static int patience(const Draft& draft) {
        return std::clamp((1 << 23) / draft.map.tiles().area(), 4, choosy_attempts);
    }
    static bool is_late(const Draft& draft) { return draft.progress.attempt > patience(draft); }

    [[nodiscard]] Error no_space(const std::string& what) const {
        return unsatisfiable(recipe_.reroll.part.rooms.empty() ? "reroll.area" : "reroll.rooms",
                             "the part has no space for " + what + "; remake a larger part");
    }

    /// It must differ, and have nearly as much floor and as many rooms. The later the attempt, the
    /// less is asked.
    Task<bool> is_worthwhile(Draft& draft) const {
        const Map& map = draft.map;
        std::int64_t floor = 0;
        int changed = 0;
        co_await each_set(draft.work, survey_.part, cost::entry, [&](Point tile) {
            floor += is_walkable(map.tiles()[tile]) ? 1 : 0;
            changed += is_solid(map.tiles()[tile]) != is_solid(old().tiles()[tile]) ? 1 : 0;
        });
        if (is_late(draft))
            co_return changed > 0 || (floor > 0 && draft.progress.attempt > 3 * patience(draft));
        const int percent = 85 - 45 * draft.progress.attempt / patience(draft);
        const bool is_alike = survey_.ground == style_.ground;
        const std::int64_t usual =
            is_alike ? survey_.floor : std::min(survey_.floor, survey_.tiles / 2);
        const bool has_rooms =
            !is_alike || !style_.counts_rooms || map.rooms.size() >= old().rooms.size();
        co_return changed > 0 && 100 * floor >= percent* usual&& has_rooms;
    }

    const Recipe& recipe_;
    Style style_;
    Survey survey_;
    Claims claims_;
    std::vector<CarriedKey> journeys_;
};

}  // namespace

std::unique_ptr<LayoutAlgorithm> reroller_of(const Recipe& recipe) {
    return std::make_unique<Reroller>(recipe);
}

}  // namespace undercroft::detail::remake
