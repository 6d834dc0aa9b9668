#include "io/readers/ldtk_entities.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "io/messages.hpp"

namespace undercroft::io::reading::ldtk {
namespace {

constexpr std::array<std::string_view, 4> entrance_words{"entrance", "start", "player",
                                                         "playerstart"};

class EntityReader {
public:
    EntityReader(const Layer& grid, bool is_ours, DungeonParts& parts, WarningList& warnings)
        : grid_(grid),
          is_ours_(is_ours),
          parts_(parts),
          warnings_(warnings),
          tiles_left_(16 * std::ssize(parts.tiles)) {}

    Result<void> read(const Level& level) {
        for (const Layer& layer : level.layers) {
            for (std::size_t i = 0; i < layer.entities.size(); ++i) {
                if (auto ok = add(layer, i); !ok) return ok;
            }
        }
        // An entity overrules the door that a legend put on its tile.
        std::erase_if(parts_.doors,
                      [this](const Door& door) { return hung_.contains(index_of(door.position)); });
        parts_.doors.insert(parts_.doors.end(), doors_.begin(), doors_.end());
        add_saved_rooms(std::move(rooms_), parts_);
        return {};
    }

private:
    [[nodiscard]] std::size_t index_of(Point tile) const {
        return static_cast<std::size_t>(tile.y) * parts_.width + tile.x;
    }
    void warn(const Layer& layer, std::string_view problem, std::size_t entity) {
        warnings_.add({.key = layer.name, .index = entity}, problem);
    }

    /// The tiles whose middles it covers, or else the one under its own middle.
    [[nodiscard]] Rect area_of(const Layer& layer, const Entity& entity) const {
        const int cell = grid_.cell_pixels;
        const auto extent = [cell](int at, int size, int pivot) {
            const std::int64_t start = at - std::int64_t{size} * pivot / 1000;
            const int first = rounded_down(start + (cell - 1) / 2, cell);
            const int count = rounded_down(start + size + (cell - 1) / 2, cell) - first;
            return count > 0 ? Point{first, count} : Point{rounded_down(start + size / 2, cell), 1};
        };
        const Point at = entity.at + layer.offset - grid_.offset;
        const Point across = extent(at.x, entity.size.x, entity.pivot.x);
        const Point down = extent(at.y, entity.size.y, entity.pivot.y);
        return clipped({across.x, down.x, across.y, down.y}, {0, 0, parts_.width, parts_.height});
    }

    Result<void> add(const Layer& layer, std::size_t index) {
        const Entity& entity = layer.entities[index];
        const Rect area = area_of(layer, entity);
        if (area.w == 0) {
            warn(layer, "an entity off the map is left out", index);
            return {};
        }
        look_at(entity.fields, properties_);
        const std::string name = detail::bare_name(entity.name);
        const Point middle{area.x + (area.w - 1) / 2, area.y + area.h / 2};
        std::optional<Point>& end = name == "exit" ? parts_.exit : parts_.entrance;
        if (name == "room" && is_ours_) {
            for (const Rect part : rooms_.emplace_back(saved_room(area, properties_)).shape)
                spend(part);
        } else if (name == "door") {
            // Each tile of a door has a copy of its key.
            const auto copied =
                (std::int64_t{area.w} * area.h - 1) * std::ssize(properties_.text("key"));
            tiles_left_ -= copied / 64;
            if (spend(area)) add_door(layer, index, area);
        } else if (name == "prop" && is_ours_) {
            if (spend(area)) add_prop(saved_prop(area, properties_));
        } else if (name == "marker" && is_ours_) {
            parts_.markers.push_back(saved_marker(middle, properties_));
        } else if ((name == "exit" || find_name(name, entrance_words)) && !end) {
            end = middle;
        } else {
            parts_.markers.push_back({middle, name, std::string(properties_.text("tag"))});
            if (name == "exit" || name == "entrance")
                warn(layer, "a second " + name + " is read as a marker", index);
        }
        if (tiles_left_ < 0)
            return bad_input(abridged(layer.name), "its entities cover more than 16 times the map");
        if (properties_.status) return {};
        return error_within(JsonPath{.key = layer.name, .index = index}.text(),
                            properties_.status.error());
    }

    /// This keeps the time linear.
    bool spend(Rect area) { return (tiles_left_ -= std::int64_t{area.w} * area.h) >= 0; }

    /// A prop that was moved onto floor makes it an obstacle.
    void add_prop(const Prop& prop) {
        parts_.props.push_back(prop);
        const Rect area = prop.bounds;
        for (int y = area.y; prop.blocks && y < area.bottom(); ++y) {
            Tile* const row = &parts_.tiles[index_of({area.x, y})];
            if (std::count(row, row + area.w, Tile::wall) +
                    std::count(row, row + area.w, Tile::door) >
                0)
                return;
        }
        for (int y = area.y; prop.blocks && y < area.bottom(); ++y) {
            std::fill_n(&parts_.tiles[index_of({area.x, y})], area.w, Tile::obstacle);
        }
    }

    void add_door(const Layer& layer, std::size_t index, Rect area) {
        Door door = saved_door({}, properties_);
        if (properties_.flag("locked") && door.key.empty()) {
            door.key = "unnamed";
            warn(layer, "a locked door names no \"key\", so nothing opens it", index);
        }
        // A door that was stretched needs a group, and a copy needs another. A block has none.
        if (std::min(area.w, area.h) > 1 || (door.group && !groups_.insert(*door.group).second))
            door.group.reset();
        const bool needs_group =
            !door.group && std::min(area.w, area.h) == 1 && area.w * area.h > 1;
        if (needs_group) door.group = next_group_++;
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                door.position = {x, y};
                Tile& tile = parts_.tiles[index_of(door.position)];
                // In our own map a wall was painted there. In another's, doors stand in walls.
                if (!is_ours_ || tile == Tile::floor) {
                    if (is_ours_)
                        warn(layer, "a door stands on floor, so that tile is a door", index);
                    tile = Tile::door;
                }
                if (hung_.insert(index_of(door.position)).second) doors_.push_back(door);
            }
        }
    }

    const Layer& grid_;
    bool is_ours_;
    DungeonParts& parts_;
    WarningList& warnings_;
    std::int64_t tiles_left_;

    SavedProperties properties_;
    std::vector<SavedRoom> rooms_;
    std::vector<Door> doors_;
    std::set<std::size_t> hung_;  ///< The tiles of `doors_`.
    std::set<int> groups_;
    int next_group_ = 1'000'000'000;  ///< Past any that we write.
};

}  // namespace

void look_at(const FieldValues& fields, SavedProperties& properties) {
    properties.clear();
    for (const auto& [name, value] : fields) properties.add(name, value);
}

Result<void> add_entities(const Level& level, const Layer& grid, bool is_ours, DungeonParts& parts,
                          WarningList& warnings) {
    return EntityReader(grid, is_ours, parts, warnings).read(level);
}

}  // namespace undercroft::io::reading::ldtk
