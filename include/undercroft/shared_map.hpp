#pragma once

#include <memory>
#include <vector>

#include "undercroft/result.hpp"

namespace undercroft {

class Dungeon;

/// A dungeon inside a recipe, or none. Copies are cheap.
class SharedMap {
public:
    SharedMap() = default;
    /// `warnings` are those of reading its file, which become the recipe's. If the dungeon was made
    /// from a map too, only the style of its origin is kept, so that maps never nest.
    SharedMap(const Dungeon& dungeon, std::vector<Warning> warnings = {});

    /// Null if there is none.
    [[nodiscard]] const Dungeon* get() const { return dungeon_.get(); }
    [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }

    /// Compares the dungeons.
    friend bool operator==(const SharedMap& a, const SharedMap& b);

private:
    std::shared_ptr<const Dungeon> dungeon_;
    std::vector<Warning> warnings_;
};

}  // namespace undercroft
