#pragma once

#include <map>

#include "io/formats/picture/marks.hpp"

namespace undercroft::io::writing {

/// The signs that one map uses, each with its letter. It refers to the map's texts.
class SymbolTable {
public:
    explicit SymbolTable(const Dungeon& map);

    /// The letter is 0 where none is needed.
    [[nodiscard]] const std::map<Sign, char>& all() const { return letters_; }

    /// The sign in ink, with its letter.
    void draw(const Sign& sign, Stamp stamp, Canvas& canvas) const;

private:
    void choose_letters();

    std::map<Sign, char> letters_;
};

/// The sign in ink, with a letter unless that is 0.
void draw_symbol(const Sign& sign, char letter, Stamp stamp, Canvas& canvas);

}  // namespace undercroft::io::writing
