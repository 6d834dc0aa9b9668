#pragma once

#include "core/draft.hpp"
#include "layouts/building/drawing.hpp"

namespace undercroft::detail::building {

/// A layout's prefabs, read.
struct Library {
    /// Half of what a map holds, which leaves the rest to the passes.
    static constexpr int most_terrains = 64;

    /// Those that the recipe's depth allows, in the recipe's order.
    std::vector<Drawing> drawings;

    /// A fault in any prefab is an error with its name, line and column. The legend and the
    /// prefabs must outlive the library.
    static Result<Library> read(const std::vector<LegendEntry>& legend,
                                const std::vector<Prefab>& prefabs, int door_width,
                                const Recipe& recipe);

    /// Adds the roles, keys and barriers. `may_occur` says whether the layout can place a drawing.
    template <class Test>
    void declare(const std::vector<Prefab>& prefabs, Traits& traits, Test may_occur) const {
        auto drawing = drawings.begin();
        for (const Prefab& prefab : prefabs) {
            const bool is_read = drawing != drawings.end() && drawing->prefab == &prefab;
            const bool occurs = is_read && may_occur(*drawing);
            declare_role(prefab, occurs, traits);
            if (occurs) declare_barriers(*drawing, traits);
            if (is_read) ++drawing;
        }
    }

private:
    static void declare_role(const Prefab& prefab, bool occurs, Traits& traits);
    static void declare_barriers(const Drawing& drawing, Traits& traits);
};

/// `layout.prefabs.3`
std::string path_of(const Prefab& prefab, const std::vector<Prefab>& prefabs);
/// `drawn room "forge"`
std::string name_of(const Prefab& prefab);

/// Adds a warning for each role that only differs in spelling from one with a meaning, and for each
/// marker whose kind is the name of a tile.
void warn_of_drawings(const std::vector<LegendEntry>& legend, const std::vector<Prefab>& prefabs,
                      std::vector<Warning>& warnings);

}  // namespace undercroft::detail::building
