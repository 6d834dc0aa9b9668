#include "io/formats/ink/symbols.hpp"

#include <string>

namespace undercroft::io::writing {
namespace {

/// The first letter of `name` that is not yet `taken`, or else any other. Never a digit, which
/// would read as a room's number, nor the d of 2d4.
char take_letter(std::string_view name, std::string& taken) {
    std::string candidates;
    bool in_number = false;
    for (char c : name) {
        if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
        in_number = c != ' ' && (in_number || (c >= '0' && c <= '9'));
        if (c >= 'A' && c <= 'Z' && !(in_number && c == 'D')) candidates += c;
    }
    candidates += "ABCDEFGHIJKLMNOPQRSTUVWXYZabdefhmnrt";
    const std::size_t free = candidates.find_first_not_of(taken);
    if (free == std::string::npos) return '?';
    taken += candidates[free];
    return candidates[free];
}

}  // namespace

void draw_symbol(const Sign& sign, char letter, Stamp stamp, Canvas& canvas) {
    draw_marks(sign.look->ink, sign.color(), stamp, canvas);
    if (letter == 0) return;
    const Lettering& style = sign.look->lettering;
    const Point at =
        stamp.origin + Point{style.at.x * stamp.size / 100, style.at.y * stamp.size / 100};
    if (style.on_disc) draw_marks({Mark{"O0 0 24", inks::floor, 3}}, 0, {at, stamp.size}, canvas);
    canvas.text({{&letter, 1}, at, style.height * stamp.size / 100, style.color, true, true});
}

SymbolTable::SymbolTable(const Dungeon& map) {
    for_each_drawable(map, [this](const Drawable& thing) {
        for (const Sign& sign : thing.signs) letters_.try_emplace(sign, 0);
    });
    for (const Terrain& terrain : map.terrains()) letters_.try_emplace(sign_of(terrain), 0);
    choose_letters();
}

/// Letters differ among the signs of one look. A lock and its key share one.
void SymbolTable::choose_letters() {
    std::map<const Look*, std::string> taken;
    const auto taken_like = [&taken](const Sign& sign) -> std::string& {
        return taken[sign.look->tint == Tint::key_tag ? nullptr : sign.look];
    };
    std::map<std::string_view, char> key_letters;
    // The usual colours choose first, so that red is R even beside brown.
    for (const KeyColor& known : key_colors) {
        const Sign lock = sign_of(Subject::door, "lock", known.tag);
        if (letters_.contains(lock))
            key_letters[lock.tag] = take_letter(lock.tag, taken_like(lock));
    }
    for (auto& [sign, letter] : letters_) {
        const Look& look = *sign.look;
        const std::string_view name = look.kind.empty() || sign.tag.empty() ? sign.kind : sign.tag;
        if (look.lettering.when == Lettering::When::never || look.lettering.fixed != 0) {
            letter = look.lettering.fixed;
        } else if (look.tint != Tint::key_tag) {
            letter = take_letter(name, taken_like(sign));
        } else {
            char& shared = key_letters[sign.tag];
            if (shared == 0) shared = take_letter(name, taken_like(sign));
            letter = shared;
        }
    }
    for (auto& [sign, letter] : letters_) {
        const bool optional = sign.look->lettering.when == Lettering::When::if_several;
        if (optional && taken_like(sign).size() == 1) letter = 0;
    }
}

void SymbolTable::draw(const Sign& sign, Stamp stamp, Canvas& canvas) const {
    draw_symbol(sign, letters_.find(sign)->second, stamp, canvas);
}

}  // namespace undercroft::io::writing
