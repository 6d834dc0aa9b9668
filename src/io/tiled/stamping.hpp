#pragma once

// Lays the art of drawn rooms over a map, as layers of its Tiled file.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/dungeon.hpp"

namespace undercroft::io::tiled {

/// What the rest of the file has taken already.
struct StampingPlace {
    bool as_json = false;

    std::optional<int> tile_size{};
    /// The user's tileset file, which starts at 1; may be empty.
    std::string_view first_tileset{};
    std::int64_t next_gid = 1;
    std::size_t next_layer_id = 1;
    std::size_t next_object_id = 1;
    std::vector<std::string_view> layer_names{};
};

struct StampedArt {
    std::optional<int> tile_size{};  ///< Nothing if no room has art.
    // Each is an element, or an object of JSON.
    std::vector<std::string> tilesets{};
    std::vector<std::string> layers{};
    std::size_t objects = 0;
    /// The indices of the tiles where the art shows a door, in order.
    std::vector<std::size_t> pictured_doors{};
};

/// Art names its files from the folder of whatever holds the recipe. This gives the map as it must
/// be saved in another, from which the old one is `folder`.
Result<Dungeon> with_art_in(const Dungeon& map, std::string_view folder);

Result<StampedArt> stamp_art(const Dungeon& map, const StampingPlace& place);

}  // namespace undercroft::io::tiled
