#include "io/readers/numbers.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "io/messages.hpp"
#include "io/readers/map_legend.hpp"

namespace undercroft::io::reading {
namespace {

class NumberMapReader {
public:
    NumberMapReader(MapLegend legend, bool has_legend, const PlaceName& place)
        : legend_(std::move(legend)), has_legend_(has_legend), place_(place) {}

    Result<ParsedMap> read(std::span<const std::int32_t> cells, int width) {
        DungeonParts& parts = map_.parts;
        parts.width = width;
        parts.height = static_cast<int>(cells.size() / width);
        parts.tiles.resize(cells.size());
        for (int y = 0, index = 0; y < parts.height; ++y) {
            for (int x = 0; x < width; ++x, ++index) {
                if (const std::size_t slot = slot_of(cells[index]);
                    slot < bare_.size() && bare_[slot]) {
                    parts.tiles[index] = *bare_[slot];
                } else if (auto ok = place(cells[index], {x, y}); !ok) {
                    return bad_input("", place_(y, x) + ": " + ok.error().message);
                }
            }
        }
        if (auto ok = judge_guesses(); !ok) return ok.error();
        map_.used_legend = true;
        return std::move(map_);
    }

private:
    static std::size_t slot_of(std::int32_t number) {
        return static_cast<std::uint32_t>(number) + 1U;
    }

    Result<void> place(std::int32_t given, Point tile) {
        // Tiled keeps a tile's flips in its top four bits.
        constexpr std::int32_t id_bits = 0x0fffffff;
        const bool is_flipped = given > id_bits || given < -id_bits;
        const bool is_listed = legend_.find(given) != nullptr;
        const std::int32_t number = is_flipped && !is_listed ? given & id_bits : given;
        const LegendEntry* entry = legend_.find(number);
        if (entry == nullptr) entry = legend_.others();
        if (entry != nullptr && !is_plain(*entry)) {
            return paint(map_.parts, tile, *entry, std::to_string(number));
        }
        if (entry == nullptr && slot_of(number) >= first_guess_.size()) return refusal(number);
        const Tile kind = entry != nullptr       ? tile_of(*entry)
                          : number == empty_cell ? Tile::wall
                                                 : static_cast<Tile>(number);
        if (entry == nullptr && !first_guess_[slot_of(number)])
            first_guess_[slot_of(number)] = tile;
        if (slot_of(number) < bare_.size()) bare_[slot_of(number)] = kind;
        map_.parts.tiles[static_cast<std::size_t>(tile.y) * map_.parts.width + tile.x] = kind;
        return {};
    }

    [[nodiscard]] Error refusal(std::int32_t number) const {
        if (has_legend_) return bad_input("", std::to_string(number) + " is not in the legend");
        return bad_input("", std::to_string(number) +
                                 " is none of 0 floor, 1 wall, 2 door and 3 obstacle; say what the "
                                 R"(numbers are in a legend (--legend), such as {"0": {"tile": )"
                                 R"("floor"}, "others": {"tile": "wall"}})");
    }

    void warn(std::string_view problem) { map_.warnings.push_back(detail::warning("", problem)); }

    Result<void> judge_guesses() {
        const auto seen = [this](std::int32_t number) { return first_guess_[slot_of(number)]; };
        if (const std::optional<Point> empty = seen(empty_cell)) {
            const std::string where = place_(empty->y, empty->x);
            // One layer of a Tiled map has just its floor, or just its walls.
            if (!has_legend_ && !(seen(0) && seen(1))) {
                return bad_input("", where +
                                         ": an empty cell could be floor or rock; say which in "
                                         R"(a legend (--legend), such as {"-1": {"tile": )"
                                         R"("floor"}, "others": {"tile": "wall"}})");
            }
            warn(where + R"(: empty cells are read as wall; a legend's key for them is "-1")");
        }
        for (std::int32_t number = 0; has_legend_ && number < std::ssize(tile_kinds); ++number) {
            if (!seen(number)) continue;
            warn(place_(seen(number)->y, seen(number)->x) + ": " + std::to_string(number) +
                 " is not in the legend, and is guessed to be " +
                 std::string(tile_kinds[number].name));
        }
        if (!has_legend_ && seen(1) && border_is_floor()) {
            warn(
                "0 is read as floor, yet it lies all round the edge; if it is the wall, give the "
                R"(legend {"0": {"tile": "wall"}, "1": {"tile": "floor"}})");
        }
        return {};
    }

    [[nodiscard]] bool border_is_floor() const {
        const DungeonParts& parts = map_.parts;
        for (int y = 0; y < parts.height; ++y) {
            const int step = y == 0 || y == parts.height - 1 ? 1 : std::max(1, parts.width - 1);
            for (int x = 0; x < parts.width; x += step) {
                if (parts.tiles[static_cast<std::size_t>(y) * parts.width + x] != Tile::floor)
                    return false;
            }
        }
        return true;
    }

    MapLegend legend_;
    bool has_legend_;
    const PlaceName& place_;
    /// By slot, the small numbers that have been seen and only set a tile.
    std::array<std::optional<Tile>, 1024> bare_{};
    /// By slot, where the empty cell and each of our own numbers was first taken as such.
    std::array<std::optional<Point>, 1 + tile_kinds.size()> first_guess_{};
    ParsedMap map_;
};

}  // namespace

Result<ParsedMap> read_tile_numbers(std::span<const std::int32_t> cells, int width,
                                    const ReadOptions& options, const PlaceName& place) {
    Result<MapLegend> legend = MapLegend::of(options.legend, MapLegend::Keys::numbers);
    if (!legend) return legend.error();
    return NumberMapReader(std::move(*legend), !options.legend.empty(), place).read(cells, width);
}

}  // namespace undercroft::io::reading
