// The story comes first, from the job's seed alone, so that every floor tells the same one. Then
// come this floor's keys and wanderers, and each room. The map changes only once all is written.

#include "passes/stock/writer.hpp"

#include <set>

#include "passes/stock/narrator.hpp"
#include "passes/stock/survey.hpp"

namespace undercroft::detail::passes::stock {
namespace {

constexpr int rumors = 4;
constexpr int wanderers = 6;
constexpr int tries_for_a_new_text = 12;
/// A map with more kinds of key than this names only the first.
constexpr std::size_t most_keys_named = 64;

constexpr std::array<std::string_view, 4> wall_names{"north", "east", "south", "west"};
constexpr std::array encounter_kinds{note_kind::monster, note_kind::trap, note_kind::special};

std::string with_spaces(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '_', ' ');
    return words;
}

/// Such a tag says how a key looks, and leaves it free to have a name.
bool is_colour(std::string_view tag) {
    constexpr std::array<std::string_view, 10> materials{
        "gold", "silver", "copper", "jade", "iron", "ruby", "bone", "amber", "brass", "bronze"};
    return std::ranges::count(key_colors, tag) > 0 || std::ranges::count(materials, tag) > 0;
}

/// `skeleton (4), lich`
void add_to_list(std::string& list, std::string_view name, int count) {
    (list += list.empty() ? "" : ", ") += name;
    if (count > 1) list += " (" + std::to_string(count) + ")";
}

class KeyWriter {
public:
    KeyWriter(Level& level, Random& random, const Stock& options, const Tables& tables)
        : level_(level),
          work_(level.work),
          map_(level.map),
          traits_(level.draft.traits),
          random_(random),
          options_(options),
          tables_(tables),
          story_(Random(static_cast<std::uint64_t>(level.draft.seed)).branch("story")),
          narrator_(work_, tables, {story_, traits_.depth, traits_.adventure.floors}) {}

    Task<Result<void>> run() {
        co_await write_story();
        co_await write_floor();
        rooms_ = co_await survey_rooms(level_);
        co_await allot(level_, random_, options_, rooms_);
        room_notes_.reserve(rooms_.size());
        markers_.reserve(2 * rooms_.size());
        for (std::size_t room = 0; room < rooms_.size() && !narrator_.error(); ++room) {
            room_notes_.emplace_back();
            co_await work_.spend(cost::record);
            if (!rooms_[room].is_written) co_await write_room(static_cast<int>(room));
        }
        if (const std::optional<Error>& error = narrator_.error()) co_return *error;
        co_await commit();
        co_return Result<void>{};
    }

private:
    /// Await it.
    auto note(std::vector<Note>& notes, std::string_view kind, Scene& scene, Random& random) {
        std::optional<std::string> text = narrator_.write(kind, scene, random);
        if (text && !text->empty()) notes.push_back({std::string(kind), std::move(*text)});
        return work_.spend(cost::record);
    }

    /// Up to `count` notes that all differ.
    Task<> list(std::string_view kind, int count, Random& random) {
        const std::size_t first = notes_.size();
        for (int tries = 0; tries < count * tries_for_a_new_text; ++tries) {
            Scene nowhere;
            const std::size_t before = notes_.size();
            co_await note(notes_, kind, nowhere, random);
            if (notes_.size() == before) break;
            if (std::ranges::count(std::span(notes_).subspan(first), notes_.back()) > 1)
                notes_.pop_back();
            if (std::ssize(notes_) - static_cast<int>(first) == count) break;
        }
    }

    Task<> write_story() {
        std::vector<std::string>& features = narrator_.features;
        for (const std::string_view table : {"site", "foe", "quest"})
            features.push_back("@" + narrator_.choose_story(table, level_.draft.seed));
        // The built-in story speaks only of what the built-in tables will put on the map.
        const auto is_built_in = [this](std::string_view name) { return !tables_.own(name); };
        if (is_built_in(note_kind::hook)) features.emplace_back("@story");
        if (is_built_in(note_kind::monster) && options_.monster_share > 0)
            features.emplace_back("@foes");

        narrator_.tells_story = true;
        Random random = story_.branch("title");
        Scene nowhere;
        title_ = narrator_.write("title", nowhere, random).value_or("");
        random = story_.branch(note_kind::hook);
        co_await list(note_kind::hook, 1, random);
        random = story_.branch(note_kind::background);
        co_await list(note_kind::background, 1, random);
        co_await list(note_kind::rumor, rumors, random);
        random = story_.branch(note_kind::key_name);
        for (const CarriedKey& key : traits_.adventure.carried) {
            std::string name = co_await new_key_name(key.tag, false, random);
            if (key.key_depth == traits_.depth || key.lock_depth == traits_.depth)
                key_names_.try_emplace(key.tag, std::move(name));
        }
        narrator_.tells_story = false;

        const bool is_first = traits_.depth == 0;
        const bool is_last = ends_adventure(level_.draft);
        if (is_first) features.emplace_back("@first_floor");
        if (is_last) features.emplace_back("@last_floor");
    }

    Task<std::string> new_key_name(std::string_view tag, bool is_gear, Random& random) {
        Scene scene{.features = {tag == small_key ? "@small" : std::string(tag)},
                    .facts = {{"tag", with_spaces(tag)}}};
        if (is_colour(tag)) scene.features.emplace_back("@coloured");
        if (is_gear) scene.features.emplace_back("@gear");
        std::string name;
        for (int tries = 0; tries < tries_for_a_new_text; ++tries) {
            name = narrator_.write(note_kind::key_name, scene, random).value_or("");
            co_await work_.spend(cost::record);
            if (names_taken_.insert(name).second) break;
        }
        co_return name;
    }

    /// Whether the tag is of something that crosses terrain, such as a raft.
    [[nodiscard]] bool is_gear(std::string_view tag) const {
        return std::ranges::any_of(map_.terrains,
                                   [tag](const Terrain& each) { return each.needs == tag; });
    }

    [[nodiscard]] Scene scene_of_key(std::string_view tag, Scene scene) const {
        const auto name = key_names_.find(tag);
        scene.facts["tag"] = tag;
        scene.facts["key"] = name != key_names_.end() ? name->second : std::string(tag);
        if (is_gear(tag)) scene.features.emplace_back("@gear");
        if (is_colour(tag)) scene.features.emplace_back("@coloured");
        if (tag == small_key) scene.features.emplace_back("@small");
        for (const CarriedKey& key : traits_.adventure.carried) {
            if (key.tag != tag || key.key_depth != traits_.depth) continue;
            scene.features.emplace_back("@carried");
            scene.facts.try_emplace("floor", std::to_string(key.lock_depth + 1));
        }
        return scene;
    }

    Task<> write_floor() {
        co_await list(note_kind::floor, 1, random_);
        co_await list(note_kind::wanderer, wanderers, random_);

        std::vector<const Marker*> loose_keys;
        std::set<std::string_view> tags;
        co_await work_.each_of(map_.markers, cost::lookup, [&](const Marker& marker) {
            if (marker.kind != key_kind || tags.size() == most_keys_named) return;
            tags.insert(marker.tag);
            if (level_.room_at(marker.position) == no_room && loose_keys.size() < most_keys_named)
                loose_keys.push_back(&marker);
        });
        for (const std::string_view tag : tags) {
            if (key_names_.contains(tag)) continue;
            std::string name = co_await new_key_name(tag, is_gear(tag), random_);
            key_names_.try_emplace(std::string(tag), std::move(name));
        }
        for (const auto& [tag, name] : key_names_)
            notes_.push_back({std::string(note_kind::key_name), (tag + ": ").append(name)});

        const std::size_t first = notes_.size();
        for (const Marker* key : loose_keys) {
            Scene scene = scene_of_key(key->tag, {.features = {"@corridor"}});
            co_await note(notes_, note_kind::key, scene, random_);
        }
        if (ends_adventure(level_.draft) && level_.room_at(level_.exit) == no_room) {
            Scene scene{.features = {"@corridor"}};
            co_await note(notes_, note_kind::goal, scene, random_);
        }
        for (Note& each : std::span(notes_).subspan(first)) each.kind = note_kind::passage;
    }

    [[nodiscard]] Scene scene_of(int index) const {
        const Room& room = map_.rooms[index];
        const Contents& contents = rooms_[index];
        Scene scene{.features = {room.role, room.purpose, room.name, room.node}};
        const auto add = [&scene](bool holds, std::string_view feature) {
            if (holds) scene.features.emplace_back(feature);
        };
        for (const Tally& prop : contents.props) {
            add(true, prop.kind);
            add(prop.count > 1, std::string(prop.kind) + "*");
            scene.props.push_back(prop.kind);
            scene.facts.try_emplace("prop", with_spaces(prop.kind));
        }
        for (const int terrain : contents.terrains) {
            add(true, map_.terrains[terrain].name);
            add(true, "@terrain");
            scene.facts.try_emplace("terrain", map_.terrains[terrain].name);
        }
        for (const Tally& marker : contents.markers) add(!marker.tag.empty(), marker.tag);
        for (const std::string_view kind : encounter_kinds) add(contents.has(kind), kind);
        add(contents.has_marker(key_kind), key_kind);
        add(contents.is_final, "boss");
        add(contents.is_final, "@final");
        add(level_.room_at(level_.entrance) == index, "@way_up");
        add(level_.room_at(level_.exit) == index && !contents.is_final, "@way_down");
        add(room.bounds.w * room.bounds.h <= 25, "@cramped");
        add(room.bounds.w * room.bounds.h >= 64, "@spacious");
        const std::string& name = room.purpose.empty() ? room.name : room.purpose;
        if (!name.empty()) scene.facts["room"] = name;
        return scene;
    }

    /// Markers with tags say what is there, so the text is one written for such a tag, or lists
    /// them.
    Task<> write_content(const Contents& contents, std::string_view kind, Scene& scene) {
        std::vector<Note>& notes = room_notes_.back();
        std::string marked;
        std::string text;
        for (const Tally& marker : contents.markers) {
            if (marker.kind != kind || marker.tag.empty()) continue;
            scene.facts["marked"].clear();
            add_to_list(scene.facts["marked"], marker.tag, marker.count);
            const std::optional<std::string> own =
                tables_.own(kind) != nullptr ? narrator_.write(kind, scene, random_, marker.tag)
                                             : std::nullopt;
            if (own) (text += text.empty() ? "" : "\n") += *own;
            if (!own) add_to_list(marked, marker.tag, marker.count);
            co_await work_.spend(cost::record);
        }
        if (!marked.empty()) {
            scene.facts["marked"] = marked;
            const std::string table = "marked_" + std::string(kind);
            (text += text.empty() ? "" : "\n") +=
                narrator_.write(table, scene, random_).value_or(marked);
        }
        scene.facts.erase("marked");
        if (text.empty()) co_await note(notes, kind, scene, random_);
        if (!text.empty()) notes.push_back({std::string(kind), std::move(text)});
    }

    /// Beside the prop that the text spoke of; else treasure by a wall, and the rest in the middle.
    Task<> place_marker(int index, std::string_view kind, const Scene& scene, std::size_t spoken) {
        const Contents& contents = rooms_[index];
        const Room& room = map_.rooms[index];
        std::optional<Point> prop;
        for (const Tally& each : contents.props) {
            if (scene.spoken_props.size() > spoken && each.kind == scene.spoken_props.back())
                prop = each.first;
        }
        const bool by_wall = !prop && kind == note_kind::treasure;
        const Point aim = prop.value_or(room.center);
        std::optional<std::pair<int, Point>> best;
        const auto offer = [&](Point tile) {
            if (level_.room_at(tile) != index || !level_.is_vacant(tile)) return;
            if (!markers_.empty() && markers_.back().position == tile) return;
            const auto is_way_in = [&](Point step) { return level_.is_threshold(tile + step); };
            const int drawbacks = (std::ranges::any_of(directions, is_way_in) ? 32 : 0) +
                                  (level_.terrain_at(tile) != no_terrain ? 8 : 0) +
                                  4 * (by_wall ? level_.open_sides(tile) : manhattan(tile, aim)) +
                                  random_.below(4);
            if (!best || drawbacks < best->first) best = {drawbacks, tile};
        };
        co_await work_.each_tile(room.bounds, cost::neighbours, offer);
        const bool is_boss = kind == note_kind::monster && contents.is_final;
        assert(best && "the shares leave out rooms that have no vacant tile");
        if (best) markers_.push_back({best->second, std::string(kind), is_boss ? "boss" : ""});
    }

    Task<> write_room(int index) {
        const Contents& contents = rooms_[index];
        std::vector<Note>& notes = room_notes_.back();
        Scene scene = scene_of(index);
        for (const std::string_view kind : encounter_kinds) {
            const std::size_t spoken = scene.spoken_props.size();
            if (contents.has(kind)) co_await write_content(contents, kind, scene);
            if (contents.encounter == kind) co_await place_marker(index, kind, scene, spoken);
        }
        if (notes.empty()) co_await note(notes, note_kind::empty, scene, random_);
        // What the party cannot see is no reason to leave a prop out of the line to read aloud.
        const std::vector<std::string_view> seen =
            scene.aloud.empty() ? std::vector<std::string_view>() : scene.spoken_props;
        const std::size_t spoken = scene.spoken_props.size();
        if (contents.gets_treasure || contents.has_marker(note_kind::treasure))
            co_await write_content(contents, note_kind::treasure, scene);
        if (contents.gets_treasure)
            co_await place_marker(index, note_kind::treasure, scene, spoken);
        co_await write_fittings(contents, scene);
        if (contents.is_final) co_await note(notes, note_kind::goal, scene, random_);

        scene.spoken_props = seen;
        if (!scene.aloud.empty()) scene.features.emplace_back("@eventful");
        const std::string sight =
            narrator_.write(note_kind::read_aloud, scene, random_).value_or("");
        notes.insert(notes.begin(), {std::string(note_kind::read_aloud), sight + scene.aloud});
    }

    /// Keys, terrain, secret doors, and markers of kinds that we know nothing of.
    Task<> write_fittings(const Contents& contents, Scene& scene) {
        std::vector<Note>& notes = room_notes_.back();
        std::string others;
        for (const Tally& marker : contents.markers) {
            if (marker.kind == key_kind) {
                Scene of_key = scene_of_key(marker.tag, scene);
                of_key.aloud.clear();
                co_await note(notes, note_kind::key, of_key, random_);
                // The encounter has the last word.
                scene.aloud.insert(0, of_key.aloud);
            } else if (marker.kind != note_kind::treasure && marker.kind != goal_kind &&
                       std::ranges::count(encounter_kinds, marker.kind) == 0) {
                const std::string tag = marker.tag.empty() ? "" : std::string(marker.tag) + " ";
                add_to_list(others, tag + std::string(marker.kind), marker.count);
            }
        }
        for (const int index : contents.terrains) {
            const Terrain& terrain = map_.terrains[index];
            Scene ground;
            if (!terrain.needs.empty()) ground = scene_of_key(terrain.needs, ground);
            ground.features.push_back(terrain.name);
            if (terrain.blocks || terrain.cost > 1)
                ground.features.emplace_back(terrain.blocks ? "@blocks" : "@slows");
            ground.facts["terrain"] = terrain.name;
            co_await note(notes, note_kind::terrain, ground, random_);
        }
        for (std::size_t wall = 0; wall < wall_names.size(); ++wall) {
            if (!contents.secret_doors[wall]) continue;
            scene.facts["wall"] = wall_names[wall];
            co_await note(notes, note_kind::secret, scene, random_);
        }
        scene.facts["marked"] = others;
        if (!others.empty()) co_await note(notes, note_kind::marker, scene, random_);
        scene.facts.erase("marked");
        scene.facts.erase("wall");
    }

    /// A map that came with a title or notes keeps them, and gains only the kinds that it lacks.
    Task<> commit() {
        if (map_.title.empty()) map_.title = std::move(title_);
        std::set<std::string> kinds;
        co_await work_.each_of(map_.notes, cost::lookup,
                               [&kinds](const Note& each) { kinds.insert(each.kind); });
        for (Note& each : notes_) {
            if (!kinds.contains(each.kind)) map_.notes.push_back(std::move(each));
        }
        co_await work_.each(rooms_.size(), cost::record, [this](std::size_t room) {
            if (!rooms_[room].is_written) map_.rooms[room].notes = std::move(room_notes_[room]);
        });
        co_await reserve_more(work_, map_.markers, markers_.size());
        co_await work_.each_of(markers_, cost::entry, [this](const Marker& marker) {
            level_.mark(marker.position, marker.kind, marker.tag);
        });
    }

    Level& level_;
    Work& work_;
    Map& map_;
    const Traits& traits_;
    Random& random_;
    const Stock& options_;
    const Tables& tables_;
    const Random story_;
    Narrator narrator_;
    std::vector<Contents> rooms_;
    std::map<std::string, std::string, std::less<>> key_names_;  // By tag.
    std::set<std::string> names_taken_;

    std::string title_;
    std::vector<Note> notes_;
    std::vector<std::vector<Note>> room_notes_;
    std::vector<Marker> markers_;
};

}  // namespace

Task<Result<void>> write_key(Level& level, Random random, const Stock& options) {
    co_await level.draft.enter(Stage::stock_rooms);
    Tables tables;
    const Result<void> ok =
        co_await tables.add_own(level.work, options.table, level.draft.traits.depth);
    if (!ok) co_return error_within("table", ok.error());
    co_await tables.add_built_in(level.work);
    KeyWriter writer(level, random, options, tables);
    co_return co_await writer.run();
}

}  // namespace undercroft::detail::passes::stock
