#include "io/formats/tiled/wang_set.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

#include "io/formats/tiled/tileset.hpp"
#include "io/messages.hpp"
#include "io/text_file.hpp"

namespace undercroft::io::writing {
namespace wang {

using io::tiled::Gid;
using io::tiled::Node;
using Pattern = WangSet::Pattern;

constexpr const auto& places = WangSet::places;

/// For each tile, a bit for each place that is of the shape; -1 for a gap.
struct Sheet {
    std::string_view name;
    int columns;  ///< 0 if its tiles simply follow each other.
    std::vector<int> tiles;
};

std::vector<Sheet> sheets() {
    const auto counting = [](int first_place) {
        std::vector<int> tiles(16);
        for (int id = 0; id < 16; ++id) {
            for (int bit = 0; bit < 4; ++bit)
                tiles[id] |= (id >> bit & 1) << (2 * bit + first_place);
        }
        return tiles;
    };
    // clang-format off
    return {
        {"sides-16", 0, counting(0)},
        {"sides-4x4", 4, {16, 20, 84, 80,  17, 21, 85, 81,  1, 5, 69, 65,  0, 4, 68, 64}},
        {"corners-16", 0, counting(1)},
        {"corners-4x4", 4, {32, 10, 168, 40,  136, 42, 170, 162,  2, 130, 138, 160,  0, 8, 34, 128}},
        {"blob-47", 0, {tileset::wall_neighbours.begin(), tileset::wall_neighbours.end()}},
        {"blob-7x7", 7, {0, 4, 92, 124, 116, 80, -1,
                         16, 20, 87, 223, 241, 21, 64,
                         29, 117, 85, 71, 221, 125, 112,
                         31, 253, 113, 28, 127, 247, 209,
                         23, 199, 213, 95, 255, 245, 81,
                         5, 84, 93, 119, 215, 193, 17,
                         -1, 1, 7, 197, 69, 68, 65}},
        {"blob-12x4", 12, {16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112,
                           17, 21, 85, 81, 29, 127, 253, 113, 31, 119, -1, 245,
                           1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241,
                           0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193}},
    };
    // clang-format on
}

void add(WangSet& set, const Pattern& pattern, WangSet::Choice choice) {
    set.tiles[pattern].push_back(choice);
    for (std::size_t place = 0; place < pattern.size(); ++place) {
        if (pattern[place] != WangSet::unset)
            (place % 2 == 0 ? set.has_sides : set.has_corners) = true;
    }
}

Pattern flipped(const Pattern& pattern, Gid flips) {
    Pattern result{};
    for (std::size_t i = 0; i < places.size(); ++i) {
        Point place = places[i];
        if ((flips & io::tiled::flipped_diagonally) != 0) std::swap(place.x, place.y);
        if ((flips & io::tiled::flipped_across) != 0) place.x = -place.x;
        if ((flips & io::tiled::flipped_down) != 0) place.y = -place.y;
        result[std::ranges::find(places, place) - places.begin()] = pattern[i];
    }
    return result;
}

void add_flips(WangSet& set, Node allowed) {
    const auto may = [&](const char* name) {
        return io::tiled::is_true(io::tiled::text_of(allowed, name));
    };
    const auto plain = set.tiles;
    for (Gid bits = 1; bits < 8; ++bits) {
        const Gid flips = bits * io::tiled::flipped_diagonally;
        const bool is_turn = std::popcount(flips) == 2;
        const bool by_turning = may("rotate") && (is_turn || may("hflip") || may("vflip"));
        const Gid mirrors = (may("hflip") ? io::tiled::flipped_across : 0) |
                            (may("vflip") ? io::tiled::flipped_down : 0);
        if (!by_turning && (flips & ~mirrors) != 0) continue;
        for (const auto& [pattern, choices] : plain) {
            const Pattern turned = flipped(pattern, flips);
            if (may("preferuntransformed") && plain.contains(turned)) continue;
            for (const WangSet::Choice& each : choices)
                add(set, turned, {each.tile | flips, each.weight});
        }
    }
}

std::optional<Pattern> pattern_in(std::string_view text, std::size_t colors) {
    Pattern pattern{};
    for (std::uint8_t& color : pattern) {
        text.remove_prefix(std::min(text.find_first_not_of(", \n"), text.size()));
        const auto [stop, problem] = std::from_chars(text.data(), text.data() + text.size(), color);
        if (problem != std::errc() || color > colors) return std::nullopt;
        text.remove_prefix(stop - text.data());
    }
    return pattern;
}

/// Up to `most`, and whole.
std::optional<int> count_in(Node element, const char* attribute, int most) {
    const std::optional<double> number =
        io::tiled::number_in(io::tiled::text_of(element, attribute));
    if (!number || *number < 0 || *number > most || *number != std::floor(*number)) return {};
    return static_cast<int>(*number);
}

Result<WangSet> set_in(Node tileset, Node element) {
    constexpr int last_id = 4096 * 4096 - 1;
    std::map<int, std::int64_t> weights;  // In millionths.
    for (const Node tile : tileset.children("tile")) {
        const double chance =
            io::tiled::number_in(io::tiled::text_of(tile, "probability")).value_or(1);
        if (const std::optional<int> id = count_in(tile, "id", last_id))
            weights[*id] = std::llround(std::clamp(chance, 0.0, 1e4) * 1e6);
    }
    WangSet set;
    for (const Node color : element.children("wangcolor"))
        set.colors.emplace_back(io::tiled::text_of(color, "name"));
    for (const Node tile : element.children("wangtile")) {
        const auto pattern = pattern_in(io::tiled::text_of(tile, "wangid"), set.colors.size());
        const std::optional<int> id = count_in(tile, "tileid", last_id);
        if (!pattern || !id) {
            return bad_input("wangset", "its tile " + abridged(io::tiled::text_of(tile, "tileid")) +
                                            " cannot be read; save it with Tiled 1.5 or later");
        }
        add(set, *pattern,
            {static_cast<Gid>(*id), weights.try_emplace(*id, 1'000'000).first->second});
    }
    if (!set.has_sides && !set.has_corners) return bad_input("wangset", "has no tiles");
    add_flips(set, tileset.child("transformations"));
    const std::optional<int> width = count_in(tileset, "tilewidth", 512);
    if (width > 0 && width == count_in(tileset, "tileheight", 512)) set.tile_size = width;
    return set;
}

}  // namespace wang

WangSet::Pattern WangSet::whole(std::uint8_t color) const {
    Pattern pattern{};
    for (std::size_t place = 0; place < pattern.size(); ++place)
        pattern[place] = (place % 2 == 0 ? has_sides : has_corners) ? color : unset;
    return pattern;
}

std::optional<int> WangSet::whole_tile(std::uint8_t color) const {
    const auto found = tiles.find(whole(color));
    if (found == tiles.end()) return std::nullopt;
    return io::tiled::unflipped(std::ranges::max(found->second, {}, &Choice::weight).tile);
}

std::optional<std::uint8_t> WangSet::color_of_tile(int id) const {
    for (const auto& [pattern, choices] : tiles) {
        if (std::ranges::count(choices, static_cast<io::tiled::Gid>(id), &Choice::tile) == 0)
            continue;
        const std::uint8_t color = std::ranges::max(pattern);
        return pattern == whole(color) ? std::optional(color) : std::nullopt;
    }
    return unset;
}

std::optional<std::uint8_t> WangSet::color_named(std::string_view name) const {
    for (std::size_t i = 0; i < std::min<std::size_t>(colors.size(), UINT8_MAX); ++i) {
        if (same_name(colors[i], name)) return static_cast<std::uint8_t>(i + 1);
    }
    return std::nullopt;
}

Result<WangSet> read_wang_set(std::string_view tileset, std::string_view name) {
    const Result<std::string_view> text = text_of_file(tileset);
    const Result<io::tiled::Tree> tree = text ? io::tiled::parse_tree(*text) : text.error();
    if (!tree) return error_within("tileset", tree.error());
    const wang::Node root = (*tree)->document_element();
    std::vector<wang::Node> sets;
    std::vector<std::string_view> names;
    for (const wang::Node set : root.child("wangsets").children("wangset")) {
        sets.push_back(set);
        names.push_back(io::tiled::text_of(set, "name"));
    }
    if (const auto found = find_name(name, names)) return wang::set_in(root, sets[*found]);
    return bad_input("wangset", sets.empty()
                                    ? "the tileset has no terrain set of Tiled 1.5 or later"
                                    : "the tileset has no terrain set \"" + abridged(name) +
                                          "\"; " + suggestion(name, names));
}

Result<WangSet> sheet_wang_set(std::string_view layout, Point size, int first) {
    const std::vector<wang::Sheet> sheets = wang::sheets();
    std::vector<std::string_view> names;
    names.reserve(sheets.size());
    for (const wang::Sheet& sheet : sheets) names.push_back(sheet.name);
    const std::optional<std::size_t> found = find_name(layout, names);
    if (!found) {
        return bad_input("wangset", "an image has no terrain sets, so name its layout; " +
                                        suggestion(layout, names));
    }
    const wang::Sheet& sheet = sheets[*found];
    WangSet set{.colors = {"shape"}};
    for (int i = 0; i < std::ssize(sheet.tiles); ++i) {
        if (sheet.tiles[i] < 0) continue;
        const int id =
            first + (sheet.columns == 0 ? i : i / sheet.columns * size.x + i % sheet.columns);
        if (id >= size.x * size.y || first % size.x + sheet.columns > size.x) {
            return bad_input("wangset", std::string(sheet.name) + " does not fit in " +
                                            detail::size_text(size.x, size.y) +
                                            " tiles from tile " + std::to_string(first));
        }
        WangSet::Pattern pattern{};
        for (std::size_t place = 0; place < pattern.size(); ++place)
            pattern[place] = (sheet.tiles[i] >> place & 1) != 0 ? 1 : WangSet::unset;
        wang::add(set, pattern, {static_cast<wang::Gid>(id), 1});
    }
    if (set.has_sides) set.lone = set.tiles.extract(WangSet::Pattern{}).mapped().front().tile;
    return set;
}

}  // namespace undercroft::io::writing
