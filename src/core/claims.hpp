#pragma once

#include <string>
#include <vector>

namespace undercroft::detail {

/// What the layout and the passes say of a draft, for the proof to verify.
struct Claims {
    /// It is in one piece, and has both endpoints.
    bool connected = true;
    /// The tags of keys without which the exit cannot be reached. A unique key may be listed more
    /// than once. A small key is listed once for each door, wide or not, and is needed in the sense
    /// that at least one must be spent.
    std::vector<std::string> needed_keys{};
    /// The tags of the other locks, which may guard a side room; a small key once for each door.
    /// Terrain that needs a key is a lock too, if the map has a tile of it that can be crossed.
    std::vector<std::string> other_keys{};
    /// The tags of the keys that the player starts with.
    std::vector<std::string> brought_keys{};
};

}  // namespace undercroft::detail
