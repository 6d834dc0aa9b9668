#include "io/formats/ink/symbols.hpp"

#include "io/formats/ink/inks.hpp"

namespace undercroft::io::writing {
namespace {

/// Draws designs in hundredths of a tile, about its middle.
struct Nib {
    Canvas& canvas;
    Stamp stamp;

    void line(std::string_view design, int width, Color color = inks::pen) const {
        canvas.stroke(figure_of(design, stamp), width * stamp.size / 100, color);
    }
    void solid(std::string_view design, Color color = inks::pen) const {
        canvas.fill(figure_of(design, stamp), color);
    }
    void outlined(std::string_view design, Color color, int width = 7) const {
        solid(design, color);
        line(design, width);
    }
    void letter(char symbol, int height, Color color, Point at = {}) const {
        if (symbol == 0) return;
        const Point place = stamp.origin + Point{at.x * stamp.size / 100, at.y * stamp.size / 100};
        canvas.text({{&symbol, 1}, place, height * stamp.size / 100, color, true, true});
    }
    /// A letter on a disc, at the symbol's lower right.
    void badge(char symbol) const {
        if (symbol == 0) return;
        outlined("O42 42 24", inks::floor, 3);
        letter(symbol, 25, inks::pen, {42, 42});
    }
};

Color ink_that_shows_on(Color color) {
    const Color brightness = 3 * (color >> 16) + 6 * (color >> 8 & 0xff) + (color & 0xff);
    return brightness > 1400 ? inks::pen : inks::paper;
}

void draw_stairs(const Nib& nib, bool up) {
    nib.outlined("M-50 -50L50 -50L50 50L-50 50Z", up ? inks::floor : inks::pen, 8);
    nib.line(up ? "M-7 -30L7 -30M-16 -10L16 -10M-25 10L25 10M-34 30L34 30"
                : "M-34 -30L34 -30M-25 -10L25 -10M-16 10L16 10M-7 30L7 30",
             10, up ? inks::pen : inks::floor);
}

void draw_door(const Nib& nib, Symbol symbol) {
    nib.line("M-50 0L50 0", 16);
    if (symbol.sign == Sign::door) {
        nib.outlined("M-33 -17L33 -17L33 17L-33 17Z", inks::paper, 8);
    } else if (symbol.sign == Sign::secret_door) {
        nib.outlined("O0 0 35", inks::paper, 6);
        nib.letter('S', 42, inks::pen);
    } else {
        nib.outlined("M-39 -26L39 -26L39 26L-39 26Z", symbol.color, 8);
        const Nib upright{nib.canvas, {nib.stamp.origin, nib.stamp.size}};
        upright.solid("O0 -7 10M0 -12L9 18L-9 18Z", ink_that_shows_on(symbol.color));
        upright.badge(symbol.letter);
    }
}

void draw_marker(const Nib& nib, Symbol symbol) {
    if (symbol.sign == Sign::key) {
        constexpr std::string_view key = "O-22 -22 17M-9 -9L36 36M32 32L18 46M16 16L5 27";
        nib.line(key, 21);
        nib.line(key, 11, symbol.color);
        if (symbol.letter != 0) {
            Nib{nib.canvas, {nib.stamp.origin - Point{0, nib.stamp.size * 7 / 10}, nib.stamp.size}}
                .badge(symbol.letter);
        }
    } else if (symbol.sign == Sign::treasure) {
        nib.outlined("M-38 30L-38 -6Q-38 -29 -18 -29L18 -29Q38 -29 38 -6L38 30Z", symbol.color);
        nib.line("M-38 -3L38 -3", 6);
        nib.outlined("M-7 -9L7 -9L7 10L-7 10Z", inks::paper, 5);
        nib.badge(symbol.letter);
    } else if (symbol.sign == Sign::trap) {
        nib.outlined("M-29 -29L29 -29L29 29L-29 29Z", inks::floor, 6);
        nib.line("M-19 -19L19 19M19 -19L-19 19", 10, symbol.color);
        nib.badge(symbol.letter);
    } else {
        nib.outlined(symbol.sign == Sign::monster ? "O0 0 39" : "M0 -50L50 0L0 50L-50 0Z",
                     symbol.color, 6);
        nib.letter(symbol.letter, 36, inks::paper);
    }
}

SymbolTable::Meaning meaning_of(const Marker& marker) {
    const Sign sign = marker.kind == key_kind     ? Sign::key
                      : marker.kind == "monster"  ? Sign::monster
                      : marker.kind == "treasure" ? Sign::treasure
                      : marker.kind == "trap"     ? Sign::trap
                                                  : Sign::other;
    return {sign, marker.kind, marker.tag};
}

SymbolTable::Meaning meaning_of(const Door& door) {
    return {door.key.empty() ? Sign::door : Sign::locked_door, {}, door.key};
}

/// The first letter of `name` that is not yet `taken`, or else any other.
char take_letter(std::string_view name, std::string& taken) {
    for (const std::string_view candidates : {name, {"ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789"}}) {
        for (char c : candidates) {
            if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
            const bool readable = (c >= 'A' && c <= 'Z') || (c >= '1' && c <= '9');
            if (!readable || taken.find(c) != std::string::npos) continue;
            taken += c;
            return c;
        }
    }
    return '?';
}

}  // namespace

void draw_symbol(Symbol symbol, Stamp stamp, Canvas& canvas) {
    const Nib nib{canvas, stamp};
    if (symbol.sign <= Sign::exit) {
        draw_stairs(nib, symbol.sign == Sign::entrance);
    } else if (symbol.sign <= Sign::locked_door) {
        draw_door(nib, symbol);
    } else {
        draw_marker(nib, symbol);
    }
}

SymbolTable::SymbolTable(const Dungeon& map) {
    const auto add = [&](Meaning meaning, Color color = 0) {
        symbols_.try_emplace(meaning, Symbol{meaning.sign, color});
    };
    if (map.entrance()) add({Sign::entrance});
    if (map.exit()) add({Sign::exit});
    for (const Door& door : map.doors()) {
        if (door.secret) add({Sign::secret_door});
        if (!door.secret || !door.key.empty()) add(meaning_of(door), key_color(door.key).color);
    }
    for (const Marker& marker : map.markers()) {
        add(meaning_of(marker), marker_color(marker));
    }

    // A lock and its key share a letter, so they count as one sign.
    const auto family = [](Sign sign) { return sign == Sign::locked_door ? Sign::key : sign; };
    std::map<Sign, std::map<std::string_view, char>> letters;
    std::map<Sign, std::string> taken;
    // The usual colours choose first, so that red is R even beside brown.
    for (const KeyColor& known : key_colors) {
        if (!symbols_.contains({Sign::locked_door, {}, known.tag})) continue;
        letters[Sign::key][known.tag] = take_letter(known.tag, taken[Sign::key]);
    }
    for (auto& [meaning, symbol] : symbols_) {
        if (meaning.sign < Sign::locked_door) continue;
        const Sign sign = family(meaning.sign);
        const bool by_kind = sign == Sign::other || meaning.tag.empty();
        char& letter = letters[sign][meaning.tag];
        if (letter == 0 || sign == Sign::other) {
            letter = take_letter(by_kind ? meaning.kind : meaning.tag, taken[sign]);
        }
        symbol.letter = letter;
    }
    for (auto& [meaning, symbol] : symbols_) {
        const bool is_badge = meaning.sign != Sign::monster && meaning.sign != Sign::other;
        if (is_badge && taken[family(meaning.sign)].size() == 1) symbol.letter = 0;
    }
}

Symbol SymbolTable::of(const Marker& marker) const {
    return symbols_.find(meaning_of(marker))->second;
}

Symbol SymbolTable::of(const Door& door) const { return symbols_.find(meaning_of(door))->second; }

}  // namespace undercroft::io::writing
