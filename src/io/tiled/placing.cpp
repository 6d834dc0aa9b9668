// Doors, stairs, markers, props and rooms, from a map's objects and its painted tiles. In a map of
// ours each is both, and whichever the user has changed is the one that counts.

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "io/messages.hpp"
#include "io/readers/saved_things.hpp"
#include "io/tiled/objects.hpp"
#include "io/tiled/painting.hpp"

namespace undercroft::io::tiled {
namespace {

using reading::SavedProperties;

class Placer {
public:
    Placer(Model& model, const ReadOptions& options, Painting& painting)
        : model_(model), options_(options), painting_(painting), parts_(painting.parts) {}

    Result<void> place() {
        lay_tiles();
        for (const Layer& layer : model_.layers) {
            if (!layer.has_objects() || layer.is_art) continue;
            auto ok = for_each_object(model_, layer,
                                      [&](const Object& object) { return add(layer, object); });
            if (!ok) return ok;
        }
        for (const Stroke& stroke : painting_.strokes) add_painted(stroke);
        hang_doors();
        settle_stairs();
        std::erase_if(parts_.markers, [&](const Marker& marker) {
            if (is_walkable(tile(marker.position))) return false;
            if (!painting_.is_room)
                painting_.warn("a marker that is not on floor is left out", marker.position);
            return true;
        });
        if (!parts_.entrance && !painting_.is_ours && !painting_.is_room) guess_entrance();
        reading::add_saved_rooms(std::move(rooms_), parts_);
        return read_texts();
    }

private:
    /// Of several, the strongest counts.
    enum class Claim : std::uint8_t { as_we_left_it, painted, moved };

    struct Stair {
        Class type;
        Point place;
        Claim claim;
    };

    struct DoorTile {
        Door door;
        std::size_t object;  ///< The tiles of one have the same, and are listed in a row.
    };

    Tile& tile(Point place) { return parts_.tiles[painting_.index_of(place)]; }

    void set_tile(Point place, Tile kind) {
        if (std::exchange(tile(place), kind) == kind || parts_.terrain_grid.empty()) return;
        parts_.terrain_grid[painting_.index_of(place)] = no_terrain;
    }

    void lay_tiles() {
        const std::array<Tile, 6> tiles{painting_.empty_is_floor ? Tile::floor : Tile::wall,
                                        Tile::floor,
                                        Tile::obstacle,
                                        Tile::wall,
                                        Tile::wall,
                                        Tile::wall};
        parts_.tiles.resize(painting_.cells.size());
        std::transform(painting_.cells.begin(), painting_.cells.end(), parts_.tiles.begin(),
                       [&](Cell cell) { return tiles[static_cast<std::size_t>(cell)]; });
        // A prop takes its obstacles with it.
        for (std::size_t i = 0; i < painting_.placed.size(); ++i) {
            const Placed placed = painting_.placed[i];
            if (placed.type != Class::prop || placed.has_tile != placed.had_tile) continue;
            const bool is_bare =
                parts_.terrain_grid.empty() || parts_.terrain_grid[i] == no_terrain;
            if (is_bare && parts_.tiles[i] == Tile::obstacle) parts_.tiles[i] = Tile::floor;
        }
    }

    /// Whether the user has erased or walled up what we put here.
    bool is_undone(Point place) {
        const Placed placed = painting_.placed_at(place);
        return placed.had_tile != placed.has_tile || tile(place) == Tile::wall;
    }

    Result<void> add(const Layer& layer, const Object& object) {
        const Class by_name = class_named(object.name);
        const bool is_stair = by_name == Class::entrance || by_name == Class::exit;
        const Class type = object.type.empty() && is_stair ? by_name : class_named(object.type);
        const bool is_shape =
            type == Class::wall || type == Class::obstacle || type == Class::floor;
        const bool is_nameless = object.type.empty() && object.name.empty();
        if (is_shape || is_nameless || is(object.shape, "text")) return {};
        if (type == Class::none && is_wall_layer(layer, options_)) return {};
        if (!painting_.is_ours && !(layer.visible && object.visible)) {
            if (type != Class::none)
                painting_.warn("has hidden objects, which are not read",
                               "layer \"" + layer.path() + "\"");
            return {};
        }
        const Rect whole = object.tiles(model_.tile_size);
        const Rect area = reading::clipped(whole, painting_.bounds());
        if (area.w == 0) {
            if (!painting_.is_room)
                painting_.warn("an object off the map is left out", Point{whole.x, whole.y});
            return {};
        }
        if (auto ok = model_.unpack(std::uint64_t{4} * area.w * area.h); !ok) return ok;
        properties_.clear();
        for (const Node list : object.property_lists()) {
            for (const Node property : list.children())
                properties_.add(text_of(property, "name"), value_of(property));
        }
        // Of an even number of tiles, the earlier of the two in the middle.
        const Point middle{area.x + (area.w - 1) / 2, area.y + (area.h - 1) / 2};
        Result<void> ok;
        if (type == Class::room) {
            ok = add_room(object, area);
        } else if (type == Class::prop || type == Class::decoration) {
            add_prop(object, area);
        } else if (type == Class::entrance || type == Class::exit) {
            add_stair(type, middle);
        } else if (type == Class::opening || is_door_class(type)) {
            ok = add_way(object, type, area);
        } else {
            add_marker(object, type, middle);
        }
        return ok ? properties_.status : ok;
    }

    Result<void> add_room(const Object& object, Rect area) {
        properties_.add("name", object.name);
        std::uint64_t tiles = 0;
        for (const Rect part : rooms_.emplace_back(reading::saved_room(area, properties_)).shape) {
            tiles += static_cast<std::uint64_t>(part.w) * part.h;
        }
        return model_.unpack(tiles);
    }

    void add_marker(const Object& object, Class type, Point place) {
        const bool has_own_class = !object.type.empty() && type != Class::marker;
        if (type != Class::marker) {
            // Somebody else's `kind` and `group` mean something else.
            const std::string_view tag = properties_.text("tag");
            properties_.clear();
            if (!tag.empty()) properties_.add("tag", tag);
        }
        properties_.add("kind", has_own_class ? object.type : object.name);
        if (has_own_class) properties_.add("tag", object.name);
        parts_.markers.push_back(reading::saved_marker(place, properties_));
    }

    void add_stair(Class type, Point place) {
        const Placed placed = painting_.placed_at(place);
        if (placed.type == type && placed.had_tile && !placed.has_tile) return;
        stairs_.push_back({type, place, placed.type == type ? Claim::as_we_left_it : Claim::moved});
    }

    void add_prop(const Object& object, Rect area) {
        properties_.add("kind", object.name);
        const Prop prop = reading::saved_prop(area, properties_);
        const Class type = prop.blocks ? Class::prop : Class::decoration;
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                const Placed placed = painting_.placed_at({x, y});
                // A torch hangs on a wall.
                const bool is_gone =
                    prop.blocks ? is_undone({x, y}) : placed.had_tile != placed.has_tile;
                if (placed.type == type && is_gone) return;
            }
        }
        for (int y = area.y; prop.blocks && y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) set_tile({x, y}, Tile::obstacle);
        }
        parts_.props.push_back(prop);
    }

    Result<void> add_way(const Object& object, Class type, Rect area) {
        Door door = reading::saved_door({}, properties_);
        door.secret = door.secret || type == Class::secret_door;
        const bool says_locked = type == Class::locked_door || properties_.flag("locked");
        if (says_locked && door.key.empty()) door.key = unnamed_key;
        if (!says_locked && !door.key.empty() && properties_.has("locked")) {
            painting_.warn("a door is locked while it names a \"key\"", Point{area.x, area.y});
        }
        auto ok = model_.unpack((sizeof(DoorTile) + door.key.size()) * 4 * area.w * area.h);
        ++door_objects_;
        for (int y = area.y; ok && y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                door.position = {x, y};
                if (type == Class::opening) {
                    painting_.openings.push_back(door.position);
                    continue;
                }
                const bool was_here = is_door_class(painting_.placed_at(door.position).type);
                const bool is_repainted =
                    was_here && painted_doors().contains(painting_.index_of(door.position));
                if (was_here && is_undone(door.position) && !is_repainted) continue;
                if (object.gid != 0) painting_.pictured_doors.push_back(door.position);
                // A block of doors is not one wide door.
                if (std::min(area.w, area.h) > 1) ++door_objects_;
                if (door_at_.try_emplace(painting_.index_of(door.position), doors_.size()).second) {
                    doors_.push_back({door, door_objects_});
                }
            }
        }
        return ok;
    }

    const std::set<std::size_t>& painted_doors() {
        if (!painted_doors_) {
            painted_doors_.emplace();
            for (const Stroke& stroke : painting_.strokes) {
                if (stroke.entry->effective_tile() == LegendTile::door)
                    painted_doors_->insert(painting_.index_of(stroke.place));
            }
        }
        return *painted_doors_;
    }

    void add_painted(const Stroke& stroke) {
        const LegendEntry& entry = *stroke.entry;
        const Class type = class_named(entry.kind);
        if (entry.effective_tile() == LegendTile::opening) {
            painting_.openings.push_back(stroke.place);
        } else if (entry.effective_tile() == LegendTile::door) {
            add_painted_door(stroke.place, entry);
        } else if (type == Class::entrance || type == Class::exit) {
            stairs_.push_back({type, stroke.place, Claim::painted});
        } else {
            const bool is_tagged_by_number = entry.symbol == other_symbols && entry.tag.empty();
            parts_.markers.push_back(
                {stroke.place, entry.kind,
                 is_tagged_by_number ? std::to_string(stroke.gid) : entry.tag});
        }
    }

    void add_painted_door(Point place, const LegendEntry& entry) {
        if (painting_.cells[painting_.index_of(place)] != Cell::floor) return;
        painting_.pictured_doors.push_back(place);
        const auto [known, is_new] = door_at_.try_emplace(painting_.index_of(place), doors_.size());
        if (is_new) return doors_.push_back({{place, entry.secret, entry.key}, ++door_objects_});
        const Class before = painting_.placed_at(place).type;
        const Class now = entry.secret        ? Class::secret_door
                          : entry.key.empty() ? Class::door
                                              : Class::locked_door;
        if (!is_door_class(before) || before == now) return;
        // Another kind of door has been painted over ours.
        DoorTile& old = doors_[known->second];
        old.door.secret = entry.secret;
        if (now == Class::door || old.door.key.empty()) old.door.key = entry.key;
        old.object = ++door_objects_;
    }

    /// Each unbroken row of one object's tiles is a door. It keeps its group, unless it is a copy.
    void hang_doors() {
        std::set<int> saved;
        for (const DoorTile& each : doors_) saved.insert(each.door.group.value_or(-1));
        std::set<int> taken;
        int fresh = 0;
        for (std::size_t first = 0, end = 1; first < doors_.size(); first = end++) {
            for (; end < doors_.size() && doors_[end].object == doors_[first].object; ++end) {
                const Point step = doors_[end].door.position - doors_[end - 1].door.position;
                if (step.x + step.y != 1) break;
            }
            std::optional<int> group = doors_[first].door.group;
            if (group && !taken.insert(*group).second) group.reset();
            if (!group && end - first > 1) {
                while (saved.contains(fresh)) ++fresh;
                group = fresh++;
            }
            for (std::size_t i = first; i < end; ++i) {
                Door& door = parts_.doors.emplace_back(std::move(doors_[i].door));
                door.group = group;
                set_tile(door.position, Tile::door);
                if (door.key == unnamed_key && !has_unnamed_key()) {
                    painting_.warn("a locked door names no \"key\", so nothing opens it",
                                   door.position);
                }
            }
        }
        std::erase_if(parts_.props,
                      [&](const Prop& prop) { return prop.blocks && has_door_in(prop.bounds); });
    }

    bool has_unnamed_key() {
        if (!has_unnamed_key_) {
            has_unnamed_key_ =
                std::any_of(parts_.markers.begin(), parts_.markers.end(),
                            [](const Marker& each) { return each.tag == unnamed_key; });
        }
        return *has_unnamed_key_;
    }

    bool has_door_in(Rect area) {
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                if (tile({x, y}) != Tile::door) continue;
                painting_.warn("a prop under a door is left out", Point{x, y});
                return true;
            }
        }
        return false;
    }

    void settle_stairs() {
        for (const Claim claim : {Claim::moved, Claim::painted, Claim::as_we_left_it}) {
            for (const Stair& stair : stairs_) {
                std::optional<Point>& end =
                    stair.type == Class::exit ? parts_.exit : parts_.entrance;
                if (stair.claim != claim || end == stair.place) continue;
                const std::string name(class_names[static_cast<std::size_t>(stair.type)]);
                if (painting_.is_room) {
                    painting_.warn("is not the " + name + "; a room holds that by its \"role\"",
                                   stair.place);
                } else if (!is_walkable(tile(stair.place))) {
                    painting_.warn("an " + name + " that is not on floor is left out", stair.place);
                } else if (end) {
                    painting_.warn("a second " + name + " is left out", stair.place);
                } else {
                    end = stair.place;
                }
            }
        }
    }

    void guess_entrance() {
        constexpr std::array<std::string_view, 5> names{"start", "player", "hero", "player_start",
                                                        "spawn"};
        for (const std::string_view name : names) {
            const auto found =
                std::find_if(parts_.markers.begin(), parts_.markers.end(),
                             [name](const Marker& each) { return same_name(each.kind, name); });
            if (found == parts_.markers.end()) continue;
            parts_.entrance = found->position;
            painting_.warn("the object \"" + found->kind + "\" is taken for the entrance",
                           found->position);
            parts_.markers.erase(found);
            return;
        }
    }

    Result<void> read_texts() {
        properties_.clear();
        for (const Node property : model_.root.child("properties").children()) {
            const std::string_view name = text_of(property, "name");
            if (painting_.is_ours || name == "title") properties_.add(name, value_of(property));
        }
        reading::read_map_properties(properties_, parts_);
        return properties_.status;
    }

    Model& model_;
    const ReadOptions& options_;
    Painting& painting_;
    DungeonParts& parts_;
    SavedProperties properties_;
    std::vector<reading::SavedRoom> rooms_;
    std::vector<Stair> stairs_;
    std::vector<DoorTile> doors_;
    std::map<std::size_t, std::size_t> door_at_;  ///< From a tile's index to one in `doors_`.
    std::size_t door_objects_ = 0;
    std::optional<std::set<std::size_t>> painted_doors_;
    std::optional<bool> has_unnamed_key_;
};

}  // namespace

Result<void> place_things(Model& model, const ReadOptions& options, Painting& painting) {
    return Placer(model, options, painting).place();
}

}  // namespace undercroft::io::tiled
