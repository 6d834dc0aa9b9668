#include "io/tiled/painting.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

#include "io/messages.hpp"
#include "io/readers/saved_things.hpp"
#include "io/tiled/meanings.hpp"
#include "io/tiled/objects.hpp"

namespace undercroft::io::tiled {
namespace {

/// Roughly, for the limit on what is unpacked.
constexpr std::size_t bytes_of_stroke = 128;

/// Calls `visit(type, is_signed, numbers)` for each entry of a text like `door 3,4 -exit 7,2`.
void for_each_listed(std::string_view text, const std::function<void(Class, bool, Point)>& visit) {
    Class type = Class::none;
    bool is_signed = false;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(text.size(), word.size() + 1));
        const char* const end = word.data() + word.size();
        Point numbers;
        const auto [stop, problem] = std::from_chars(word.data(), end, numbers.x);
        if (problem != std::errc{}) {
            is_signed = word.starts_with('-');
            type = class_named(word.substr(is_signed ? 1 : 0));
            continue;
        }
        if (stop != end) std::from_chars(stop + 1, end, numbers.y);
        const bool is_sane =
            std::min(numbers.x, numbers.y) >= 0 && std::max(numbers.x, numbers.y) < farthest;
        if (type != Class::none && is_sane) visit(type, is_signed, numbers);
    }
}

bool may_be_wall(std::string_view name_of_class) {
    const Class type = class_named(name_of_class);
    return type == Class::none || type == Class::wall || type == Class::obstacle;
}

const Layer* layer_named(const Model& model, std::string_view name, bool with_tiles) {
    for (const Layer& layer : model.layers) {
        const bool fits = with_tiles ? layer.has_tiles() : layer.has_objects();
        if (fits && !layer.is_art && layer.name == name) return &layer;
    }
    return nullptr;
}

/// A layer's tile numbers, the commonest first.
Result<std::vector<Gid>> commonest_tiles(Model& model, const Layer& layer) {
    constexpr std::size_t most_kinds = 256;
    std::map<Gid, std::int64_t> counts;
    const Result<void> ok = model.for_each_row(layer, [&](Point, std::span<const Gid> gids) {
        for (const Gid gid : gids) {
            if (unflipped(gid) == 0) continue;
            if (counts.size() < most_kinds || counts.contains(unflipped(gid)))
                --counts[unflipped(gid)];
        }
    });
    if (!ok) return ok.error();
    std::vector<Gid> order;
    while (!counts.empty() && order.size() < 5) {
        const auto top = std::min_element(counts.begin(), counts.end(),
                                          [](auto a, auto b) { return a.second < b.second; });
        order.push_back(top->first);
        counts.erase(top);
    }
    return order;
}

/// `"ground" (tiles 1, 5), "things" (objects)`
std::string layers_in_words(Model& model) {
    constexpr std::size_t most_listed = 40;
    std::string words;
    std::size_t count = 0;
    for (const Layer& layer : model.layers) {
        if ((!layer.has_tiles() && !layer.has_objects()) || ++count > most_listed) continue;
        std::string about = layer.has_objects() ? "objects" : "";
        const auto tiles = layer.has_tiles() ? commonest_tiles(model, layer) : std::vector<Gid>();
        for (const Gid gid : tiles ? *tiles : std::vector<Gid>()) {
            about += (about.empty() ? "mostly tiles " : ", ") + std::to_string(gid);
        }
        words += (count > 1 ? ", \"" : "\"") + layer.path() + "\" (" +
                 (about.empty() ? "empty" : about) + (layer.visible ? ")" : "; hidden)");
    }
    if (count > most_listed) words += " and " + std::to_string(count - most_listed) + " more";
    return count == 0 ? "it has no layers" : "its layers are " + words;
}

class Painter {
public:
    Painter(Model& model, const ReadOptions& options, const reading::MapLegend& legend)
        : model_(model), options_(options), legend_(legend), meanings_(model, legend, painting_) {}

    Result<Painting> paint() {
        painting_.parts.width = model_.bounds.w;
        painting_.parts.height = model_.bounds.h;
        painting_.cells.resize(static_cast<std::size_t>(model_.bounds.w) * model_.bounds.h);
        Result<void> ok = recognise_ours();
        const auto is_named = [&](const Layer& each) {
            return each.is_within(options_.wall_layer);
        };
        if (!options_.wall_layer.empty() &&
            std::none_of(model_.layers.begin(), model_.layers.end(), is_named)) {
            return bad_input("wall_layer", "the map has no layer \"" +
                                               abridged(options_.wall_layer) + "\"; " +
                                               layers_in_words(model_));
        }
        for (const Layer& layer : model_.layers) {
            if (ok && counts(layer)) ok = paint_layer(layer);
        }
        // Walls are often kept on a layer of their own, which is then hidden.
        const bool uses_hidden = !has_walls_;
        for (const Layer& layer : model_.layers) {
            if (!ok || counts(layer)) continue;
            ok = uses_hidden && !layer.is_art ? paint_layer(layer) : look_over(layer);
        }
        if (ok) ok = meanings_.status;
        if (ok) ok = check_that_walls_are_known();
        if (!ok) return ok.error();
        settle_empty_places();
        return std::move(painting_);
    }

private:
    [[nodiscard]] bool counts(const Layer& layer) const {
        if (!options_.wall_layer.empty() && layer.is_within(options_.wall_layer)) return true;
        const bool is_our_own =
            painting_.is_ours &&
            (layer.name == "terrain" || layer.name == "ground" || layer.name == "fixtures");
        return !layer.is_art && (layer.visible || layer.collides || is_our_own);
    }

    Result<void> recognise_ours() {
        const Layer* base = layer_named(model_, "terrain", true);
        const std::string_view placed = value_of(property_of(model_.root, placed_property));
        const std::string_view ids = value_of(property_of(model_.root, ids_property));
        painting_.is_ours = base != nullptr && layer_named(model_, "fixtures", true) != nullptr &&
                            layer_named(model_, "stairs", false) != nullptr;
        for_each_listed(placed, [&](Class type, bool is_signed, Point place) {
            if (!model_.bounds.contains(place)) return;
            painting_.is_ours = true;
            painting_.placed.resize(painting_.cells.size());
            painting_.placed[painting_.index_of(place - Point{model_.bounds.x, model_.bounds.y})] =
                Placed{type, !is_signed, false};
        });
        if (!painting_.is_ours || model_.tilesets.empty()) return {};
        meanings_.add_saved_terrains();
        for_each_listed(ids, [&](Class type, bool, Point id) {
            meanings_.assign(model_.tilesets[0].first + id.x, type);
            has_walls_ = true;
        });
        const Tileset& first = model_.tilesets[0];
        if (class_named(first.tile(first.first).type) == Class::floor) has_walls_ = true;
        if (has_walls_ || base == nullptr || !options_.legend.empty() ||
            !options_.wall_layer.empty())
            return {};
        return find_ids_of_release_one(*base);
    }

    /// Release 1.0 did not save the ids of the user's tiles, but stairs stand on floor.
    Result<void> find_ids_of_release_one(const Layer& base) {
        std::optional<Rect> stair;
        const Layer* stairs = layer_named(model_, "stairs", false);
        if (stairs == nullptr) return {};
        Result<void> ok = for_each_object(model_, *stairs, [&](const Object& object) {
            stair = object.tiles(model_.tile_size);
            return Result<void>();
        });
        if (!ok || !stair) return ok;
        Gid floor = 0;
        ok = model_.for_each_row(base, [&](Point first, std::span<const Gid> gids) {
            const auto x = static_cast<std::size_t>(stair->x - first.x);
            if (first.y == stair->y && x < gids.size()) floor = unflipped(gids[x]);
        });
        const Result<std::vector<Gid>> tiles = commonest_tiles(model_, base);
        if (!tiles || floor == 0 || tiles->size() != 2) return ok;
        for (const Gid gid : *tiles)
            meanings_.assign(gid, gid == floor ? Class::floor : Class::wall);
        has_walls_ = ignores_fixtures_ = true;
        return {};
    }

    Result<void> paint_layer(const Layer& layer) {
        const bool is_walls = is_wall_layer(layer, options_);
        has_walls_ = has_walls_ || is_walls;
        if (layer.has_objects()) {
            return for_each_object(
                model_, layer, [&](const Object& object) { return paint_shape(object, is_walls); },
                may_be_wall);
        }
        const bool is_fixtures = painting_.is_ours && layer.name == "fixtures";
        if (!layer.has_tiles() || (is_fixtures && ignores_fixtures_)) return {};
        const Result<void> ok =
            model_.for_each_row(layer, [&](Point first, std::span<const Gid> gids) {
                if (spent_) paint_row(first, gids, is_walls, is_fixtures);
            });
        return ok ? spent_ : ok;
    }

    void paint_row(Point first, std::span<const Gid> gids, bool is_walls, bool is_fixtures) {
        std::size_t index = painting_.index_of(first);
        Cell* const cells = painting_.cells.data();
        for (std::size_t x = 0; x < gids.size(); ++x, ++index) {
            const Gid gid = unflipped(gids[x]);
            if (gid == 0) continue;
            const Meaning& meaning = meanings_.of(gid);
            if (is_fixtures && is_as_we_left_it(index, meaning)) continue;
            if (is_walls && !meaning.is_listed && !meaning.is_stroke) {
                set(index, Cell::fixed_wall, no_terrain);
            } else if (meaning.entry == nullptr) {
                if (cells[index] == Cell::empty) cells[index] = Cell::floor;
                has_unknown_ = has_unknown_ || !meaning.is_known;
            } else if (cells[index] == Cell::empty && meaning.terrain == no_terrain &&
                       !meaning.is_stroke && !meaning.stands_for(Class::obstacle)) {
                cells[index] = meaning.cell;
                has_walls_ = has_walls_ || meaning.cell != Cell::floor;
            } else {
                paint_over({first.x + static_cast<int>(x), first.y}, gid, meaning);
            }
        }
    }

    /// If so, its object says the rest.
    bool is_as_we_left_it(std::size_t index, const Meaning& meaning) {
        if (painting_.placed.empty()) return false;
        Placed& placed = painting_.placed[index];
        placed.has_tile = placed.had_tile && meaning.stands_for(placed.type);
        return placed.has_tile;
    }

    void paint_over(Point place, Gid gid, const Meaning& meaning) {
        const std::size_t index = painting_.index_of(place);
        const Cell under = painting_.cells[index];
        const LegendEntry& entry = *meaning.entry;
        if (meaning.is_stroke) {
            if (spent_)
                spent_ = model_.unpack(bytes_of_stroke + entry.kind.size() + entry.tag.size() +
                                       entry.key.size());
            if (!spent_) return;
            painting_.strokes.push_back({place, &entry, gid});
        }
        // A marker lies on what is there, and so does an opening until it is used.
        const bool is_way = entry.effective_tile() == LegendTile::door;
        const bool lies_on_top = (meaning.is_stroke && !is_way && meaning.terrain == no_terrain) ||
                                 (entry.symbol == other_symbols && meaning.cell == Cell::floor);
        if (lies_on_top && under != Cell::empty) return;
        if (under == Cell::fixed_wall && !is_way) return;
        if (under == Cell::wall && painting_.is_ours && meaning.terrain != no_terrain) {
            return painting_.warn("terrain on a wall is left out", place);
        }
        // The user may have given one tile for obstacles and for something else.
        const Class before = painting_.placed_at(place).type;
        const bool is_obstacle = meaning.stands_for(Class::obstacle) &&
                                 (before == Class::obstacle || before == Class::prop);
        set(index, is_obstacle ? Cell::obstacle : meaning.cell, meaning.terrain);
    }

    void set(std::size_t index, Cell cell, int terrain) {
        std::vector<std::int32_t>& terrains = painting_.parts.terrain_grid;
        painting_.cells[index] = cell;
        has_walls_ = has_walls_ || cell != Cell::floor;
        if (terrain != no_terrain) terrains.resize(painting_.cells.size(), no_terrain);
        if (!terrains.empty()) terrains[index] = terrain;
    }

    /// Games often keep their walls as shapes.
    Result<void> paint_shape(const Object& object, bool is_walls) {
        if (!may_be_wall(object.type)) return {};
        const Class type = class_named(object.type);
        // A shape on something with a class, such as a key, is for touching it.
        bool collides =
            object.tile != nullptr && object.type.empty() && object.tile->collides.value_or(false);
        for (const Node holder :
             {object.base != nullptr ? object.base->object : Node(), object.element}) {
            if (const Node flag = property_of(holder, "collides"))
                collides = is_true(value_of(flag));
        }
        if (!is_walls && type == Class::none && !(collides && object.visible)) return {};
        const Point size = model_.tile_size;
        const Rect area = reading::clipped(object.tiles(size), painting_.bounds());
        const std::uint64_t tests =
            static_cast<std::uint64_t>(area.w) * area.h * (8 + object.points.size());
        if (auto ok = model_.unpack(tests); !ok) return ok;
        if (is(object.shape, "polyline")) {
            painting_.warn("a line is not read as a wall; use a rectangle or a polygon",
                           {area.x, area.y});
            return {};
        }
        // One that is thinner than a tile may pass between their middles.
        const bool is_thin = std::min(area.w, area.h) == 1 && object.size.x * object.size.y > 0;
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                if (!is_thin && !object.covers({(x + 0.5) * size.x, (y + 0.5) * size.y})) continue;
                set(painting_.index_of({x, y}),
                    type == Class::obstacle ? Cell::obstacle : Cell::fixed_wall, no_terrain);
            }
        }
        return {};
    }

    /// Warns if a layer that does not count would have changed the map.
    Result<void> look_over(const Layer& layer) {
        // Autotiles of corners lie between the tiles, and most are part wall and part floor.
        const bool is_between_tiles = std::fmod(layer.x, model_.tile_size.x) != 0;
        if (!layer.has_tiles() || (layer.is_art && is_between_tiles)) return {};
        const std::optional<Error> unread = meanings_.unread;
        std::optional<Point> place;
        Result<void> ok = model_.for_each_row(layer, [&](Point first, std::span<const Gid> gids) {
            for (std::size_t x = 0; x < gids.size() && !place; ++x) {
                if (unflipped(gids[x]) == 0) continue;
                const Meaning& meaning = meanings_.of(unflipped(gids[x]));
                const Point here{first.x + static_cast<int>(x), first.y};
                const bool is_open = painting_.cells[painting_.index_of(here)] == Cell::floor;
                const bool blocks = meaning.cell != Cell::floor && is_open &&
                                    !is_door_class(painting_.placed_at(here).type);
                if (blocks || (meaning.is_stroke && !layer.is_art)) place = here;
            }
        });
        meanings_.unread = unread;
        if (place && layer.is_art) {
            painting_.warn(
                "a layer of art is only for looks, so paint this wall on the layer \"terrain\" too",
                *place);
        } else if (place) {
            painting_.warn("is hidden, so it is not read", "layer \"" + layer.path() + "\"");
        }
        return ok;
    }

    Result<void> check_that_walls_are_known() {
        const bool is_told = !options_.legend.empty() || !options_.wall_layer.empty() ||
                             (painting_.is_ours && has_walls_);
        if (meanings_.unread && is_told) painting_.warn(meanings_.unread->message, "");
        if (is_told) return {};
        const std::string advice =
            "name the layer of the walls with --wall-layer NAME (wall_layer), or say "
            "what the tile numbers are with --legend FILE (legend); ";
        if (meanings_.unread) {
            return bad_input("", meanings_.unread->message + "; without it, " + advice +
                                     layers_in_words(model_));
        }
        const bool has_tiles = std::any_of(painting_.cells.begin(), painting_.cells.end(),
                                           [](Cell cell) { return cell != Cell::empty; });
        if (has_walls_ || (has_tiles && !has_unknown_)) return {};
        return bad_input(
            "",
            "no tile of this Tiled map has a collision shape or the property \"collides\", so " +
                advice + layers_in_words(model_));
    }

    /// Where floor is painted up to the walls, places without a tile are outside. Where walls
    /// stand on nothing, such places are the floor.
    void settle_empty_places() {
        std::vector<Cell>& cells = painting_.cells;
        const auto first = std::find(cells.begin(), cells.end(), Cell::empty);
        if (first == cells.end()) return;
        if (legend_.find(std::int64_t{0}) != nullptr) {
            const Meaning& meaning = meanings_.of(0);
            for (int i = 0; i < std::ssize(cells); ++i) {
                if (cells[i] == Cell::empty)
                    paint_over({i % model_.bounds.w, i / model_.bounds.w}, 0, meaning);
            }
            return;
        }
        std::int64_t walled = 0;
        std::int64_t open = 0;
        const auto meet = [&](Cell a, Cell b) {
            if (a != Cell::floor && b != Cell::floor) return;
            walled += std::max(a, b) >= Cell::outside ? 1 : 0;
            open += std::min(a, b) == Cell::empty ? 1 : 0;
        };
        const auto width = static_cast<std::size_t>(model_.bounds.w);
        for (std::size_t row = 0; row < cells.size(); row += width) {
            for (std::size_t i = row; i < row + width; ++i) {
                if (i > row) meet(cells[i - 1], cells[i]);
                if (row > 0) meet(cells[i - width], cells[i]);
            }
        }
        const bool others_block =
            legend_.others() != nullptr && !is_walkable(reading::tile_of(*legend_.others()));
        painting_.empty_is_floor =
            has_walls_ && walled <= open && !others_block && !painting_.is_ours;
        if (open == 0 || !has_walls_ || others_block || painting_.is_ours) return;
        painting_.warn(std::string("places without a tile are read as ") +
                           (painting_.empty_is_floor ? "floor" : "wall") +
                           "; to say otherwise, give \"0\" in a legend",
                       "");
    }

    Model& model_;
    const ReadOptions& options_;
    const reading::MapLegend& legend_;
    Painting painting_;
    Meanings meanings_;
    Result<void> spent_;
    bool has_walls_ = false;
    bool has_unknown_ = false;
    bool ignores_fixtures_ = false;
};

}  // namespace

void Painting::warn(std::string_view problem, std::string_view where) {
    for (Problem& known : problems) {
        if (known.text != problem) continue;
        ++known.count;
        return;
    }
    problems.push_back({std::string(problem), std::string(where), 1});
}

void Painting::warn(std::string_view problem, Point place) {
    warn(problem, detail::point_text(place));
}

std::vector<Warning> Painting::warnings() const {
    std::vector<Warning> all;
    for (const auto& [text, where, count] : problems) {
        std::string message = where;
        if (!where.empty() && count > 1) message += " and " + std::to_string(count - 1) + " more";
        all.push_back(detail::warning("", message.append(where.empty() ? "" : ": ").append(text)));
    }
    return all;
}

bool is_wall_layer(const Layer& layer, const ReadOptions& options) {
    return layer.collides || (!options.wall_layer.empty() && layer.is_within(options.wall_layer));
}

Result<Painting> paint_tiles(Model& model, const ReadOptions& options) {
    const auto legend = reading::MapLegend::of(options.legend, reading::MapLegend::Keys::numbers);
    if (!legend) return legend.error();
    return Painter(model, options, *legend).paint();
}

}  // namespace undercroft::io::tiled
