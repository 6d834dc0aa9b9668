#include "layouts/building/library.hpp"

#include "layouts/building/sketch.hpp"
#include "text/errors.hpp"

namespace undercroft::detail::building {
namespace {

Result<void> check_limits(const Prefab& prefab) {
    if (prefab.role.empty()) return bad_input("role", "is empty; try \"normal\"");
    if (prefab.max_count && *prefab.max_count < prefab.count) {
        return bad_input("max_count", std::to_string(*prefab.max_count) + " is less than count, " +
                                          std::to_string(prefab.count));
    }
    if (prefab.max_depth && *prefab.max_depth < prefab.min_depth) {
        return bad_input("max_depth", std::to_string(*prefab.max_depth) +
                                          " is less than min_depth, " +
                                          std::to_string(prefab.min_depth));
    }
    return {};
}

Result<void> check_fit(const Sketch& sketch, const Drawing& drawing, Point map) {
    const Rect whole = drawing.extent();
    const bool fits = whole.w <= map.x && whole.h <= map.y;
    const bool fits_turned = whole.h <= map.x && whole.w <= map.y;
    if (fits || (drawing.prefab->rotate && fits_turned)) return {};
    const Point past = whole.w > map.x ? Point{map.x, 0} : Point{0, map.y};
    return sketch.fault(Point{whole.x - drawing.text.x, whole.y - drawing.text.y} + past,
                        "the drawing is " + size_text(whole.w, whole.h) + ", too big for the " +
                            size_text(map.x, map.y) + " map");
}

Result<Drawing> read_prefab(Sketch& sketch, const Prefab& prefab, const Legend& shared,
                            int door_width) {
    if (auto ok = check_limits(prefab); !ok) return ok.error();
    if (prefab.legend.empty()) return read_drawing(sketch, prefab, shared, door_width);
    Legend legend = shared;
    if (auto ok = legend.add(prefab.legend); !ok) return ok.error();
    return read_drawing(sketch, prefab, legend, door_width);
}

/// Adds the drawing's kinds of terrain, of which a map holds only so many.
Result<void> count_terrains(const Drawing& drawing, std::vector<const Terrain*>& terrains) {
    const LegendEntry* previous = nullptr;
    for (const Drawing::Mark& mark : drawing.marks) {
        const Terrain& terrain = mark.legend->terrain;
        if (terrain.name.empty() || std::exchange(previous, mark.legend) == mark.legend) continue;
        const auto same = [&terrain](const Terrain* each) { return *each == terrain; };
        if (std::none_of(terrains.begin(), terrains.end(), same)) terrains.push_back(&terrain);
    }
    if (std::ssize(terrains) <= Library::most_terrains) return {};
    return bad_input("rows", "with " + name_of(*drawing.prefab) + ", the drawings have more than " +
                                 std::to_string(Library::most_terrains) + " kinds of terrain");
}

void warn_of_legend(const std::vector<LegendEntry>& legend, const std::string& path,
                    std::vector<Warning>& warnings) {
    for (const LegendEntry& entry : legend) {
        for (const std::string tile : {"floor", "wall", "obstacle", "door", "opening", "outside"}) {
            if (entry.tile != LegendTile::automatic || bare_name(entry.kind) != tile) continue;
            warnings.push_back(warning(path + ".legend." + entry.symbol + ".kind",
                                       "this is floor with a marker of kind \"" + entry.kind +
                                           "\"; for the tile, write \"tile\": \"" + tile + "\""));
        }
    }
}

}  // namespace

std::string path_of(const Prefab& prefab, const std::vector<Prefab>& prefabs) {
    return "layout.prefabs." + std::to_string(&prefab - prefabs.data());
}

std::string name_of(const Prefab& prefab) { return "drawn room \"" + abridged(prefab.name) + "\""; }

Result<Library> Library::read(const std::vector<LegendEntry>& legend,
                              const std::vector<Prefab>& prefabs, int door_width,
                              const Recipe& recipe) {
    Library library;
    if (legend.empty() && prefabs.empty()) return library;
    Legend shared;
    if (auto ok = shared.add(legend); !ok) return error_within("layout", ok.error());
    library.drawings.reserve(prefabs.size());
    const int depth = recipe.depth.value_or(0);
    Sketch sketch;
    std::vector<const Terrain*> terrains;
    for (const Prefab& prefab : prefabs) {
        Result<Drawing> drawing = read_prefab(sketch, prefab, shared, door_width);
        if (!drawing) return error_within(path_of(prefab, prefabs), drawing.error());
        if (depth < prefab.min_depth || depth > prefab.max_depth.value_or(depth)) continue;
        Result<void> ok = check_fit(sketch, *drawing, {recipe.width, recipe.height});
        if (ok) ok = count_terrains(*drawing, terrains);
        if (!ok) return error_within(path_of(prefab, prefabs), ok.error());
        library.drawings.push_back(std::move(*drawing));
    }
    return library;
}

void Library::declare_role(const Prefab& prefab, bool occurs, Traits& traits) {
    // Most of a large library has one role.
    const bool is_repeat = !traits.roles.empty() && traits.roles.back().name == prefab.role &&
                           traits.roles.back().occurs == occurs;
    if (!is_repeat) traits.roles.push_back({prefab.role, occurs});
}

void Library::declare_barriers(const Drawing& drawing, Traits& traits) {
    traits.has_barriers = traits.has_barriers || drawing.has_barriers;
    for (const Drawing::Key& key : drawing.keys) {
        traits.keys.push_back({key.tag, name_of(*drawing.prefab)});
    }
    for (const std::string_view lock : drawing.needs) {
        traits.keys.push_back({lock, name_of(*drawing.prefab), Traits::Key::Use::needed});
    }
}

void warn_of_drawings(const std::vector<LegendEntry>& legend, const std::vector<Prefab>& prefabs,
                      std::vector<Warning>& warnings) {
    warn_of_legend(legend, "layout", warnings);
    for (const Prefab& prefab : prefabs) {
        const std::string path = path_of(prefab, prefabs);
        warn_of_legend(prefab.legend, path, warnings);
        for (const std::string known : {"start", "exit", "boss", "treasure", "normal"}) {
            if (prefab.role == known || bare_name(prefab.role) != known) continue;
            warnings.push_back(warning(
                path + ".role", "\"" + abridged(prefab.role) +
                                    "\" is a role of its own; did you mean \"" + known + "\"?"));
        }
    }
}

}  // namespace undercroft::detail::building
