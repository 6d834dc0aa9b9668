#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "io/readers/map_legend.hpp"
#include "io/tiled/painting.hpp"

namespace undercroft::io::tiled {

/// What painting one tile does.
struct Meaning {
    const LegendEntry* entry = nullptr;  ///< Null if nothing says, and it is only ground.
    Cell cell = Cell::floor;
    /// A bit for each `Class`. One tile of the user's may stand for several.
    std::uint16_t classes = 0;
    int terrain = no_terrain;
    bool is_stroke = false;
    bool is_listed = false;  ///< By its own number, in the legend.
    bool is_known = false;   ///< Something says what it is, if only that it does not collide.

    [[nodiscard]] bool stands_for(Class type) const {
        return (classes >> static_cast<int>(type) & 1) != 0;
    }
};

/// The legend comes first, then a tile's class, and then whether it collides.
class Meanings {
public:
    Meanings(const Model& model, const reading::MapLegend& legend, Painting& painting)
        : model_(model), legend_(legend), painting_(painting) {}

    /// Lists our terrains, used or not, in the order in which they were saved.
    void add_saved_terrains();
    /// For a tile of the user's that its tileset may say nothing about.
    void assign(Gid gid, Class type) {
        assigned_[gid] |= static_cast<std::uint16_t>(1 << static_cast<int>(type));
    }

    const Meaning& of(Gid gid) {
        Recent& recent = recent_[gid % recent_.size()];
        if (recent.gid != gid || recent.meaning == nullptr) recent = {gid, &find(gid)};
        return *recent.meaning;
    }

    Result<void> status;
    /// Of the first tileset that was needed and could not be read.
    std::optional<Error> unread;

private:
    struct Recent {
        Gid gid = 0;
        const Meaning* meaning = nullptr;
    };

    const Meaning& find(Gid gid);
    Meaning of_entry(const LegendEntry& entry);
    Meaning of_tile(const TileFacts& tile, std::uint16_t classes);
    Terrain terrain_of(const TileFacts& tile);
    int index_of(const Terrain& terrain);

    const Model& model_;
    const reading::MapLegend& legend_;
    Painting& painting_;
    std::map<Gid, std::uint16_t> assigned_;
    std::map<const TileFacts*, int> saved_terrains_;
    std::map<Gid, Meaning> of_gids_;
    std::map<const TileFacts*, Meaning> of_tiles_;
    std::optional<Meaning> others_;
    Meaning ground_;
    std::vector<Recent> recent_ = std::vector<Recent>(1024);
};

}  // namespace undercroft::io::tiled
