#include "io/formats/booklet/entries.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "io/formats/booklet/exits.hpp"
#include "io/formats/tile_view.hpp"
#include "io/formats/titles.hpp"
#include "undercroft/passes/stock.hpp"

namespace undercroft::io::writing::booklet {
namespace {

constexpr std::string_view times = "\xc3\x97";

/// Names with their counts or their tiles, in the order that they came.
class Tally {
public:
    void add(const std::string& name) { ++line_for(name).count; }
    void add_at(const std::string& name, Point tile) {
        std::string& tiles = line_for(name).tiles;
        tiles += (tiles.empty() ? " at " : ", ") + tile_text(tile);
    }
    void mention(const std::string& name) { line_for(name); }

    [[nodiscard]] std::string text() const {
        std::string all;
        std::string_view gap;
        for (const auto& [name, count, tiles] : lines_) {
            all.append(gap).append(name).append(tiles);
            if (count > 1) all.append("\xc2\xa0").append(times).append(std::to_string(count));
            gap = tiles.empty() ? ", " : "; ";
        }
        return all;
    }

private:
    struct Line {
        std::string name;
        int count = 0;
        std::string tiles{};
    };

    Line& line_for(const std::string& name) {
        const auto [place, is_new] = index_.try_emplace(name, lines_.size());
        if (is_new) lines_.push_back({name});
        return lines_[place->second];
    }

    std::map<std::string, std::size_t> index_;
    std::vector<Line> lines_;
};

std::string label_for(std::string_view kind) {
    if (kind == note_kind::floor || kind == note_kind::passage) return {};
    if (kind == note_kind::marker) return "Also";
    return capitalized(kind);
}

std::string room_name(const Room& room) {
    if (!name_of(room).empty()) return capitalized(name_of(room));
    if (room.role == "start") return "Entrance";
    return room.role == "normal" || room.role == "exit" ? "Room" : capitalized(title_of(room));
}

/// `North`, or where a wall has several, such as `North, west end`.
std::string wall_label(std::span<const Exit> exits, std::size_t index) {
    const Direction wall = exits[index].wall;
    const auto before = std::ranges::count(exits.first(index), wall, &Exit::wall);
    const auto count = std::ranges::count(exits, wall, &Exit::wall);
    std::string label = capitalized(direction_name(wall)) + " wall";
    const bool lies_across = step_of(wall).x == 0;
    const std::string start = lies_across ? "west" : "north";
    if (count == 1) return label;
    if (count > 3) return label + ", no. " + std::to_string(before + 1) + " from the " + start;
    if (before == 0) return label + ", " + start;
    return label + (before + 1 < count ? ", middle" : lies_across ? ", east" : ", south");
}

class KeyWriter {
public:
    KeyWriter(std::span<const NumberedFloor> floors, int floor, const Gazetteer& gazetteer,
              Scale scale)
        : floors_(floors),
          floor_(floor),
          map_(floors[floor].map),
          gazetteer_(gazetteer),
          scale_(scale),
          drawn_(map_.rooms().size() + 1) {}

    std::vector<Entry> write() && {
        const int number = floors_[floor_].number;
        const std::vector<std::vector<Exit>> exits = exits_of(map_);
        for (int room = 0; room < std::ssize(exits); ++room) {
            entries_.push_back(begin_entry(map_.rooms()[room], {number, room + 1}));
            keys_in_entry_.clear();
            for (std::size_t i = 0; i < exits[room].size(); ++i) {
                entries_.back().exits.push_back(
                    {wall_label(exits[room], i), tell_exit(room, exits[room][i])});
            }
        }
        entries_.push_back({{number, Place::passages}, exits.empty() ? "Key" : "Passages"});
        for (const Note& note : map_.notes()) {
            if (note.kind == note_kind::passage) entries_.back().items.push_back(item_of(note));
        }
        add_markers();
        add_lone_doors();
        add_stairs();
        add_scenery();
        if (entries_.back().items.empty() && entries_.back().exits.empty()) entries_.pop_back();
        return std::move(entries_);
    }

private:
    [[nodiscard]] Entry begin_entry(const Room& room, Place place) const {
        Entry entry{place, room_name(room)};
        entry.facts = scale_.number(room.bounds.w) + "\xc2\xa0" + std::string(times) + "\xc2\xa0" +
                      scale_.length(room.bounds.h);
        const bool has_role = room.role != "normal" && room.role != "start" && room.role != "exit";
        if (has_role && !name_of(room).empty() && room.role != name_of(room)) {
            entry.facts = room.role + ", " + entry.facts;
        }
        if (!room.purpose.empty() && room.purpose != name_of(room)) {
            entry.facts = room.purpose + ", " + entry.facts;
        }
        for (const Note& note : room.notes) {
            if (note.kind == note_kind::read_aloud) {
                entry.read_aloud.push_back(note.text);
            } else {
                entry.items.push_back(item_of(note));
            }
        }
        return entry;
    }

    /// The room's, or else that of the passages.
    [[nodiscard]] std::size_t entry_at(Point tile) const {
        const int room = gazetteer_.room_at(floor_, tile);
        return room == no_room ? map_.rooms().size() : static_cast<std::size_t>(room);
    }
    [[nodiscard]] bool is_in_room(Point tile) const { return entry_at(tile) < map_.rooms().size(); }

    /// Such as `locked double door`, or `chasm`.
    [[nodiscard]] static std::string barrier_name(Barrier barrier) {
        if (barrier.door == nullptr) return barrier.crossing->name;
        const Door& door = *barrier.door;
        return std::string(door.secret ? "secret " : "") + (door.key.empty() ? "" : "locked ") +
               (!door.one_way ? ""
                : door.latch  ? "barred "
                              : "one-way ") +
               (door.group ? "double door" : "door");
    }

    [[nodiscard]] std::ptrdiff_t id_of(const Door& door) const {
        return door.group ? -1 - *door.group : &door - map_.doors().data();
    }

    [[nodiscard]] static const std::string& key_for(Barrier barrier) {
        return barrier.door != nullptr ? barrier.door->key : barrier.crossing->needs;
    }

    /// Empty unless it is a one-way door.
    [[nodiscard]] static std::string_view direction_rule(Barrier barrier) {
        constexpr std::array<std::string_view, 4> rules{
            "no way back", "no way through from this side", "the bar is on this side",
            "the bar is on the far side"};
        if (barrier.door == nullptr || !barrier.door->one_way) return {};
        return rules[(barrier.door->latch ? 2 : 0) + (barrier.backwards ? 1 : 0)];
    }

    void tell_key(const std::string& key, Phrase& phrase) {
        phrase << gazetteer_.key_called(floor_, key) << ", ";
        gazetteer_.locate_key(floor_, key, floor_, phrase);
        keys_in_entry_.insert(key);
    }

    /// What it takes to pass, if anything, in sentences.
    void tell_rules(Barrier barrier, Phrase& phrase) {
        if (barrier.door != nullptr) told_.insert(id_of(*barrier.door));
        if (!key_for(barrier).empty()) {
            tell_key(key_for(barrier), phrase << " Needs ");
            phrase << ".";
        }
        const std::string_view rule = direction_rule(barrier);
        if (!rule.empty()) phrase << " " << capitalized(rule) << ".";
    }

    /// One that is farther along a passage. An entry says only once where its key lies.
    void tell_in_passing(Barrier barrier, Phrase& phrase) {
        if (barrier.door != nullptr) told_.insert(id_of(*barrier.door));
        phrase << (barrier.door != nullptr ? "through a " : "across the ") << barrier_name(barrier);
        if (const std::string_view rule = direction_rule(barrier); !rule.empty()) {
            phrase << " (" << rule << ")";
        }
        const std::string& key = key_for(barrier);
        if (keys_in_entry_.contains(key)) {
            phrase << " (" << key << ")";
        } else if (!key.empty()) {
            tell_key(key, phrase << " that needs ");
        }
    }

    void tell_route(int room, const Exit& exit, const Route& route, Phrase& phrase) {
        if (route.room == room) {
            phrase << "back to this room";
        } else {
            phrase << "to " << gazetteer_.room(floor_, route.room);
        }
        if (route.steps > (exit.barrier.door != nullptr ? 2 : 1)) {
            phrase << ", " << scale_.length(route.steps) << " on";
        }
        std::string_view link = ", ";
        for (const Barrier barrier : route.barriers) {
            tell_in_passing(barrier, phrase << std::exchange(link, ", then "));
        }
    }

    Phrase tell_exit(int room, const Exit& exit) {
        Phrase phrase;
        const int width = exit.tiles.w * exit.tiles.h;
        const bool is_barred = exit.barrier.door != nullptr || exit.barrier.crossing != nullptr;
        if (is_barred) {
            phrase << capitalized(barrier_name(exit.barrier));
        } else {
            phrase << (width > 1 ? "Opening " + scale_.length(width) + " wide" : "Opening");
        }
        for (std::size_t i = 0; i < exit.routes.size(); ++i) {
            tell_route(room, exit, exit.routes[i], phrase << (i == 0 ? " " : "; "));
        }
        if (exit.has_stairs) phrase << (exit.routes.empty() ? " " : "; ") << "to the stairs";
        if (exit.routes.empty() && !exit.has_stairs) {
            phrase << (exit.leads_farther ? " to long passages" : " to a dead end");
        } else if (exit.leads_farther) {
            phrase << "; and farther";
        }
        phrase << ".";
        if (is_barred) tell_rules(exit.barrier, phrase);
        return phrase;
    }

    [[nodiscard]] std::ptrdiff_t count_notes(std::size_t entry, std::string_view kind) const {
        if (entry == map_.rooms().size()) return 0;
        return std::ranges::count(map_.rooms()[entry].notes, kind, &Note::kind);
    }

    /// It goes on from the room's note, if that is plainly about this key.
    void add_key(const Marker& key) {
        const std::size_t entry = entry_at(key.position);
        std::vector<Item>& items = entries_[entry].items;
        const std::string called = gazetteer_.key_called(floor_, key.tag);
        const auto noted = std::ranges::find_if(items, [&](const Item& item) {
            return item.label == label_for(key_kind) && item.phrase.parts.size() == 1 &&
                   item.phrase.parts[0].text.find(called.substr(1)) != std::string::npos;
        });
        const bool goes_on = noted != items.end() && count_notes(entry, key_kind) > 0;
        Phrase& phrase = (goes_on ? *noted : items.emplace_back(Item{label_for(key_kind)})).phrase;
        phrase << (goes_on ? " It" : capitalized(called)) << " ";
        if (!is_in_room(key.position)) phrase << "at " << tile_text(key.position) << " ";
        gazetteer_.tell_use(floor_, key.tag, floor_, phrase);
        phrase << ".";
    }

    /// Where a room has no text, its markers are the text.
    void add_markers() {
        std::map<std::pair<std::size_t, std::string_view>, Tally> by_kind;
        for (const Marker& marker : map_.markers()) {
            if (marker.kind == goal_kind && marker.position == map_.exit()) continue;
            const std::size_t entry = entry_at(marker.position);
            const std::string& name = marker.tag.empty() ? marker.kind : marker.tag;
            if (marker.kind == key_kind) {
                add_key(marker);
            } else if (!is_in_room(marker.position)) {
                by_kind[{entry, marker.kind}].add_at(name, marker.position);
            } else if (map_.rooms()[entry].notes.empty()) {
                by_kind[{entry, marker.kind}].add(name);
            } else if (!marker.tag.empty() || count_notes(entry, marker.kind) == 0) {
                drawn_[entry].add(name);
            }
        }
        for (const auto& [where, tally] : by_kind) {
            Item item{capitalized(where.second)};
            item.phrase << capitalized(tally.text()) << ".";
            entries_[where.first].items.push_back(std::move(item));
        }
    }

    /// Those with a rule that no exit has told of.
    void add_lone_doors() {
        for (const WholeDoor& whole : whole_doors(map_)) {
            const Door& door = *whole.door;
            if (is_plain(door) || told_.contains(id_of(door))) continue;
            Item item{capitalized(barrier_name({&door}))};
            item.phrase << "At " << tile_text(door.position);
            if (door.one_way) item.phrase << ", going " << direction_name(*door.one_way);
            tell_rules({&door}, item.phrase << ".");
            entries_.back().items.push_back(std::move(item));
        }
    }

    /// `step` is -1 for the floor above, and 1 for the one below.
    void tell_stairs(int step, Phrase& phrase) const {
        const int number = floors_[floor_].number + step;
        const int other = floor_ + step;
        const std::string name = "floor\xc2\xa0" + std::to_string(number);
        phrase << (step < 0 ? "Up to " : "Down to ");
        if (other < 0 || other >= std::ssize(floors_) || floors_[other].number != number) {
            phrase << name;
            return;
        }
        phrase << Words{name, Place{number}};
        const Dungeon& there = floors_[other].map;
        if (const std::optional<Point> end = step < 0 ? there.exit() : there.entrance()) {
            gazetteer_.locate(other, *end, other, phrase << ", arriving ");
        }
    }

    void add_stairs() {
        const auto add = [this](Point tile, std::string label) -> Phrase& {
            if (!is_in_room(tile)) label += " at " + tile_text(tile);
            return entries_[entry_at(tile)].exits.emplace_back(Item{std::move(label)}).phrase;
        };
        if (const std::optional<Point> tile = map_.entrance()) {
            Phrase& phrase = add(*tile, "Stairs");
            if (floors_[floor_].number > 1) tell_stairs(-1, phrase);
            phrase << (floors_[floor_].number > 1 ? "."
                                                  : "Up to the outside. The party starts here.");
        }
        const std::optional<Point> tile = map_.exit();
        if (tile && map_.is_last_floor()) {
            add(*tile, "The goal") << "Marked with a gold star. There is no way down.";
        } else if (tile) {
            Phrase& phrase = add(*tile, "Stairs");
            if (floors_[floor_].stacked) tell_stairs(1, phrase);
            phrase << (floors_[floor_].stacked ? "." : "Down, and off this map.");
        }
    }

    [[nodiscard]] std::string terrain_name(const Terrain& terrain) const {
        if (!terrain.needs.empty()) {
            return terrain.name + " (needs " + gazetteer_.key_called(floor_, terrain.needs) + ")";
        }
        if (terrain.blocks) return terrain.name + " (impassable)";
        if (terrain.cost <= 1) return terrain.name;
        return terrain.name + " (a step costs " + std::to_string(terrain.cost) + ")";
    }

    void add_scenery() {
        for (const Prop& prop : map_.props()) {
            Point tile = prop.bounds.center();
            const Point ahead = tile + step_of(prop.facing);
            if (!is_in_room(tile) && TileView(map_).is_open(ahead)) tile = ahead;
            drawn_[entry_at(tile)].add(prop.kind);
        }
        if (!map_.terrains().empty()) {
            const TerrainView terrain(map_);
            std::set<std::pair<std::size_t, int>> found;
            for_each_tile(TileView(map_).bounds(), [&](Point p) {
                if (terrain.at(p) != no_terrain) found.insert({entry_at(p), terrain.at(p)});
            });
            for (const auto& [entry, index] : found) add_terrain(entry, map_.terrains()[index]);
        }
        for (std::size_t i = 0; i < entries_.size(); ++i) entries_[i].also_drawn = drawn_[i].text();
    }

    void add_terrain(std::size_t entry, const Terrain& terrain) {
        drawn_[entry].mention(terrain_name(terrain));
        if (terrain.needs.empty()) return;
        Item item{"Crossing"};
        item.phrase << capitalized(terrain.name);
        tell_rules({nullptr, &terrain}, item.phrase << ".");
        entries_[entry].items.push_back(std::move(item));
    }

    std::span<const NumberedFloor> floors_;
    int floor_;
    const Dungeon& map_;
    const Gazetteer& gazetteer_;
    Scale scale_;
    std::vector<Entry> entries_;
    std::vector<Tally> drawn_;  ///< For each entry.
    /// Doors by their index, and wide ones by their group, counted down from -1.
    std::set<std::ptrdiff_t> told_;
    std::set<std::string_view> keys_in_entry_;
};

}  // namespace

Item item_of(const Note& note) {
    Item item{label_for(note.kind)};
    item.phrase << note.text;
    return item;
}

std::vector<Entry> entries_of(std::span<const NumberedFloor> floors, int floor,
                              const Gazetteer& gazetteer, Scale scale) {
    return KeyWriter(floors, floor, gazetteer, scale).write();
}

}  // namespace undercroft::io::writing::booklet
