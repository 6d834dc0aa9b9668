#include "layouts/halls/stock.hpp"

#include "text/errors.hpp"

namespace undercroft::detail::halls {
namespace {

std::int64_t spaced_area(const Drawing& drawing, int gap) {
    return std::int64_t{drawing.size.x + gap} * (drawing.size.y + gap);
}

/// Leaves only the drawing with a count, if there is one.
void prefer_counted(std::vector<const Drawing*>& drawings) {
    const auto is_optional = [](const Drawing* each) { return each->prefab->count == 0; };
    if (!std::all_of(drawings.begin(), drawings.end(), is_optional)) {
        std::erase_if(drawings, is_optional);
    }
}

}  // namespace

bool is_weighted(const Prefab& prefab) {
    return prefab.weight > 0 &&
           (prefab.max_count ? *prefab.max_count > prefab.count : prefab.count == 0);
}

Result<Stock> Stock::of(const building::Library& library, const Halls& options, Point map_size) {
    Stock stock;
    std::int64_t area_left = std::int64_t{map_size.x - 1} * (map_size.y - 1);
    int entrances = 0;
    int exits = 0;
    for (const Drawing& drawing : library.drawings) {
        const Prefab& prefab = *drawing.prefab;
        const bool by_weight = options.drawn_share > 0 && is_weighted(prefab);
        if (prefab.count == 0 && !by_weight) continue;
        stock.has_doors = stock.has_doors || drawing.has_barriers || !drawing.doors.empty();
        stock.has_gates = stock.has_gates || !drawing.ports_beyond.empty();
        if (drawing.holds_entrance() || drawing.holds_exit()) {
            (drawing.holds_entrance() ? stock.starts : stock.exits).push_back(&drawing);
            (drawing.holds_entrance() ? entrances : exits) += prefab.count;
        } else {
            if (prefab.count > 0) stock.counted.push_back(&drawing);
            if (by_weight) stock.weighted.push_back(&drawing);
            stock.required += prefab.count;
        }

        const auto refuse = [&](const std::string& problem) {
            return bad_input(building::path_of(prefab, options.prefabs) + ".count",
                             "with " + building::name_of(prefab) + ", " + problem);
        };
        // Neighbours can share a wall.
        area_left -= prefab.count * spaced_area(drawing, 1);
        if (area_left < 0) {
            return refuse("the drawings cover more than the map; lower count or raise the size");
        }
        if (entrances > 1 || exits > 1) {
            return refuse(std::string(entrances > 1
                                          ? "there are several start rooms for one entrance"
                                          : "there are several boss or exit rooms for one exit") +
                          "; give the others another role, or give all a count of 0 and let "
                          "drawn_share draw one");
        }
    }
    for (std::vector<const Drawing*>* end : {&stock.starts, &stock.exits}) {
        prefer_counted(*end);
        if (!end->empty()) ++stock.required;
    }
    return stock;
}

std::int64_t Stock::required_area(int gap) const {
    std::int64_t area = 0;
    for (const Drawing* drawing : counted)
        area += drawing->prefab->count * spaced_area(*drawing, gap);
    for (const std::vector<const Drawing*>* end : {&starts, &exits}) {
        if (!end->empty()) area += spaced_area(*end->front(), gap);
    }
    return area;
}

std::int64_t Stock::mean_area(int gap) const {
    std::int64_t area = 0;
    std::int64_t weight = 0;
    for (const Drawing* drawing : weighted) {
        area += drawing->prefab->weight * spaced_area(*drawing, gap);
        weight += drawing->prefab->weight;
    }
    return area / std::max<std::int64_t>(weight, 1);
}

Result<void> Stock::check_keys(const Halls& options, std::span<const Traits::Key> supplied) const {
    if (!has_doors) return {};
    const auto lists = {&counted, &weighted, &starts, &exits};
    Keyring keyring;
    for (const Traits::Key& key : supplied) keyring.add(key.tag);
    for (const std::vector<const Drawing*>* list : lists) {
        for (const Drawing* drawing : *list) keyring.add(*drawing);
    }
    for (const std::vector<const Drawing*>* list : lists) {
        for (const Drawing* drawing : *list) {
            const std::optional<std::string_view> lack = keyring.lack(*drawing);
            if (!lack) continue;
            return bad_input(building::path_of(*drawing->prefab, options.prefabs),
                             lock_text(*drawing, *lack));
        }
    }
    return {};
}

int Keyring::add(const Drawing& drawing) {
    int spent = cost::entry;
    if (drawing.keys.empty()) return spent;
    const std::size_t before = held_.size();
    for (const Drawing::Key& key : drawing.keys) {
        if (key.is_free) held_.insert(key.tag);
        spent += cost::lookup;
    }
    const auto gives_all = [&](const Drawing* each) {
        spent += cost::lookup;
        if (lack(*each)) return false;
        for (const Drawing::Key& key : each->keys) held_.insert(key.tag);
        return true;
    };
    if (!gives_all(&drawing)) waiting_.push_back(&drawing);
    for (std::size_t known = before; known != held_.size();) {
        known = held_.size();
        std::erase_if(waiting_, gives_all);
    }
    return spent;
}

std::optional<std::string_view> Keyring::lack(const Drawing& drawing) const {
    for (const std::string_view tag : drawing.needs) {
        if (!holds(tag)) return tag;
    }
    return std::nullopt;
}

std::string lock_text(const Drawing& drawing, std::string_view tag) {
    return building::name_of(*drawing.prefab) + " has a lock for the key \"" + abridged(tag) +
           "\", which cannot be had before it; put a marker of kind key with that tag in a "
           "drawing that has a count, or in populate's table";
}

}  // namespace undercroft::detail::halls
