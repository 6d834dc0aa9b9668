#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "io/formats/picture/canvas.hpp"

namespace undercroft::io::writing {

/// In the order of the legend.
enum class Sign : std::uint8_t {
    entrance,
    exit,
    door,
    secret_door,
    locked_door,
    key,
    monster,
    treasure,
    trap,
    other,
};

struct Symbol {
    Sign sign;
    Color color = 0;
    /// Tells apart things of one sign, even on a page without colour; 0 for none.
    char letter = 0;
};

/// A transposed stamp hangs a door from north to south.
void draw_symbol(Symbol symbol, Stamp stamp, Canvas& canvas);

/// The symbols that one map uses. It refers to the map's texts.
class SymbolTable {
public:
    struct Meaning {
        Sign sign;
        std::string_view kind{};
        std::string_view tag{};

        // NOLINTNEXTLINE(modernize-use-nullptr): it sees the 0 in the generated comparison.
        friend auto operator<=>(const Meaning&, const Meaning&) = default;
    };

    explicit SymbolTable(const Dungeon& map);

    [[nodiscard]] const std::map<Meaning, Symbol>& all() const { return symbols_; }
    [[nodiscard]] Symbol of(const Marker& marker) const;
    /// Of the door as such, but not of its being secret.
    [[nodiscard]] Symbol of(const Door& door) const;

private:
    std::map<Meaning, Symbol> symbols_;
};

}  // namespace undercroft::io::writing
