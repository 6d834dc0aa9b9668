#include "io/formats/picture/lettering.hpp"

#include <algorithm>
#include <array>

#include "io/messages.hpp"

namespace undercroft::io::writing {
namespace {

constexpr int capital_height = 20;

/// Capitals stand from y = 0 down to `capital_height`.
struct Glyph {
    char symbol;
    int width;
    std::string_view design;
};

constexpr auto glyphs = std::to_array<Glyph>({
    {'A', 18, "M1 20L9 0L17 20M4 13L14 13M-1 20L4 20M14 20L19 20"},
    {'B', 15, "M0 0L8 0Q13 0 13 5Q13 9 8 9L3 9M8 9Q15 9 15 15Q15 20 8 20L0 20M3 0L3 20"},
    {'C', 16, "M16 5L16 2Q13 0 10 0Q0 0 0 10Q0 20 10 20Q14 20 16 17"},
    {'D', 18, "M0 0L8 0Q18 0 18 10Q18 20 8 20L0 20M3 0L3 20"},
    {'E', 14, "M0 0L13 0L13 3M3 0L3 20M3 10L11 10M0 20L14 20L14 17"},
    {'F', 13, "M0 0L13 0L13 3M3 0L3 20M3 10L11 10M0 20L6 20"},
    {'G', 18, "M16 5L16 2Q13 0 10 0Q0 0 0 10Q0 20 10 20Q14 20 16 18L16 12M12 12L18 12"},
    {'H', 19, "M3 0L3 20M16 0L16 20M3 10L16 10M0 0L6 0M13 0L19 0M0 20L6 20M13 20L19 20"},
    {'I', 6, "M3 0L3 20M0 0L6 0M0 20L6 20"},
    {'J', 11, "M8 0L8 15Q8 20 4 20Q1 20 0 18M5 0L11 0"},
    {'K', 17, "M3 0L3 20M14 0L3 12M7 8L15 20M0 0L6 0M0 20L6 20M12 0L16 0M13 20L17 20"},
    {'L', 14, "M3 0L3 20M0 0L6 0M0 20L14 20L14 17"},
    {'M', 23, "M3 20L3 0L11 18L20 0L20 20M0 0L3 0M20 0L23 0M0 20L6 20M17 20L23 20"},
    {'N', 19, "M3 20L3 0L16 20L16 0M0 0L3 0M13 0L19 0M0 20L6 20"},
    {'O', 18, "M9 0Q0 0 0 10Q0 20 9 20Q18 20 18 10Q18 0 9 0"},
    {'P', 14, "M0 0L8 0Q14 0 14 6Q14 11 8 11L3 11M3 0L3 20M0 20L6 20"},
    {'Q', 18, "M9 0Q0 0 0 10Q0 20 9 20Q18 20 18 10Q18 0 9 0M9 20Q13 25 19 24"},
    {'R', 17, "M0 0L8 0Q14 0 14 5Q14 10 8 10L3 10M3 0L3 20M0 20L6 20M8 10L15 20L17 20"},
    {'S', 13, "M12 4L12 2Q10 0 6 0Q1 0 1 5Q1 8 6 10Q13 12 13 15Q13 20 6 20Q2 20 0 18L0 16"},
    {'T', 16, "M0 3L0 0L16 0L16 3M8 0L8 20M5 20L11 20"},
    {'U', 19, "M3 0L3 13Q3 20 10 20Q16 20 16 13L16 0M0 0L6 0M13 0L19 0"},
    {'V', 18, "M2 0L9 20L16 0M-1 0L5 0M13 0L19 0"},
    {'W', 26, "M2 0L7 20L13 2L19 20L24 0M-1 0L5 0M21 0L27 0"},
    {'X', 17, "M2 0L15 20M15 0L2 20M0 0L4 0M13 0L17 0M0 20L4 20M13 20L17 20"},
    {'Y', 16, "M1 0L8 11L15 0M8 11L8 20M-1 0L3 0M13 0L17 0M5 20L11 20"},
    {'Z', 14, "M0 3L0 0L14 0L0 20L14 20L14 17"},
    {'0', 12, "M6 0Q0 0 0 10Q0 20 6 20Q12 20 12 10Q12 0 6 0"},
    {'1', 9, "M0 3L5 0L5 20M1 20L9 20"},
    {'2', 12, "M0 4Q1 0 6 0Q11 0 11 5Q11 9 0 20L12 20"},
    {'3', 12, "M1 2Q3 0 6 0Q11 0 11 5Q11 9 5 9Q12 9 12 15Q12 20 6 20Q2 20 0 18"},
    {'4', 13, "M10 20L10 0L0 14L13 14"},
    {'5', 12, "M11 0L2 0L1 9Q3 8 6 8Q12 8 12 14Q12 20 5 20Q2 20 0 18"},
    {'6', 12, "M10 0Q0 1 0 13Q0 20 6 20Q12 20 12 14Q12 8 6 8Q2 8 0 12"},
    {'7', 12, "M0 0L12 0L4 20"},
    {'8', 12, "M6 9Q1 8 1 4Q1 0 6 0Q11 0 11 4Q11 8 6 9Q0 11 0 15Q0 20 6 20Q12 20 12 15Q12 11 6 9"},
    {'9', 12, "M2 20Q12 19 12 7Q12 0 6 0Q0 0 0 6Q0 12 6 12Q10 12 12 8"},
    {' ', 7, ""},
    {'.', 2, "O1 19 1"},
    {',', 2, "M2 19L0 24"},
    {':', 2, "O1 19 1O1 8 1"},
    {';', 2, "O1 8 1M2 19L0 24"},
    {'!', 2, "M1 0L1 13O1 19 1"},
    {'?', 10, "M0 3Q2 0 5 0Q10 0 10 5Q10 8 5 11L5 14O5 19 1"},
    {'\'', 2, "M2 0L1 6"},
    {'"', 6, "M1 0L1 6M5 0L5 6"},
    {'-', 8, "M0 12L8 12"},
    {'_', 12, "M0 22L12 22"},
    {'+', 12, "M0 11L12 11M6 5L6 17"},
    {'=', 12, "M0 8L12 8M0 14L12 14"},
    {'*', 10, "M5 1L5 11M0 3L10 9M10 3L0 9"},
    {'/', 9, "M9 0L0 22"},
    {'\\', 9, "M0 0L9 22"},
    {'|', 2, "M1 -1L1 23"},
    {'(', 5, "M5 -1Q-4 11 5 23"},
    {')', 5, "M0 -1Q9 11 0 23"},
    {'[', 5, "M5 -1L0 -1L0 23L5 23"},
    {']', 5, "M0 -1L5 -1L5 23L0 23"},
    {'<', 11, "M11 5L0 11L11 17"},
    {'>', 11, "M0 5L11 11L0 17"},
    {'#', 14, "M6 1L3 19M11 1L8 19M1 7L14 7M0 13L13 13"},
    {'%', 16, "M14 0L2 20O3 4 3O13 16 3"},
    {'$', 12, "M11 3Q1 -1 1 6Q1 9 6 10Q12 11 12 15Q11 21 0 17M6 -2L6 22"},
    {'&', 17, "M17 20L5 8Q1 1 7 0Q14 2 6 9Q0 12 0 15Q0 20 6 20Q12 20 15 11"},
});

constexpr Glyph missing_glyph{'\0', 22, "M3 2L19 2L19 20L3 20Z"};

/// Accents are drawn about the middle of their letter.
struct Accented {
    std::string_view capitals;
    std::string_view small;
    std::string_view plain;
    std::string_view accent;
};

constexpr auto accented_letters = std::to_array<Accented>({
    {"ÀÈÌÒÙ", "àèìòù", "AEIOU", "M-3 -7L2 -4"},
    {"ÁÉÍÓÚÝĆŃŚŹ", "áéíóúýćńśź", "AEIOUYCNSZ", "M3 -7L-2 -4"},
    {"ÂÊÎÔÛ", "âêîôû", "AEIOU", "M-4 -4L0 -7L4 -4"},
    {"ÄËÏÖÜŸ", "äëïöüÿ", "AEIOUY", "O-3 -5 1O3 -5 1"},
    {"ÃÑÕ", "ãñõ", "ANO", "M-5 -4Q-3 -8 0 -5Q3 -2 5 -6"},
    {"ČĚŇŘŠŽ", "čěňřšž", "CENRSZ", "M-4 -7L0 -4L4 -7"},
    {"ÅŮ", "åů", "AU", "O0 -5 2"},
    {"ÇŞ", "çş", "CS", "M1 20Q5 25 -2 26"},
    {"Ø", "ø", "O", "M8 -1L-8 21"},
});

struct Letter {
    const Glyph* glyph = &missing_glyph;
    bool small = false;
    std::string_view accent{};
};

Letter letter_for(std::string_view character) {
    Letter letter;
    char symbol = character.size() == 1 ? character[0] : '\0';
    if (symbol >= 'a' && symbol <= 'z') {
        letter.small = true;
        symbol = static_cast<char>(symbol - 'a' + 'A');
    } else if (character == "’" || character == "‘") {
        symbol = '\'';
    } else if (character == "“" || character == "”") {
        symbol = '"';
    } else if (character == "–" || character == "—") {
        symbol = '-';
    } else if (character.size() == 2 && (character[0] & 0x40) != 0) {
        for (const Accented& family : accented_letters) {
            const std::size_t small = family.small.find(character);
            const std::size_t at = std::min(small, family.capitals.find(character));
            if (at == std::string_view::npos) continue;
            letter = {&missing_glyph, at == small, family.accent};
            symbol = family.plain[at / 2];
        }
    }
    for (const Glyph& glyph : glyphs) {
        if (glyph.symbol == symbol) letter.glyph = &glyph;
    }
    return letter;
}

std::string_view take_character(std::string_view& words) {
    const std::string_view first = first_character(words);
    words.remove_prefix(first.size());
    return first;
}

/// Calls `visit(letter, left, size)`, with the size of its stamp. Returns the width.
template <class Visit>
int set_letters(std::string_view words, int height, Visit visit) {
    const int gap = height / 5;
    int left = 0;
    while (!words.empty()) {
        const Letter letter = letter_for(take_character(words));
        const int size = height * (letter.small ? 78 : 100) / capital_height;
        visit(letter, left, size);
        left += letter.glyph->width * size / 100 + gap;
    }
    return std::max(left - gap, 0);
}

}  // namespace

Figure lettering(std::string_view words, Point start, int height) {
    Figure lines;
    set_letters(words, height, [&](const Letter& letter, int left, int size) {
        const auto add = [&](std::string_view design, int x) {
            const Point top = start + Point{x, height / 2 - capital_height * size / 100};
            for (Line& line : figure_of(design, {top, size})) lines.push_back(std::move(line));
        };
        add(letter.glyph->design, left);
        add(letter.accent, left + letter.glyph->width * size / 200);
    });
    return lines;
}

int width_of(std::string_view words, int height) {
    return set_letters(words, height, [](const Letter&, int, int) {});
}

std::string_view first_unlettered(std::string_view words) {
    while (!words.empty()) {
        const std::string_view character = take_character(words);
        if (letter_for(character).glyph == &missing_glyph) return character;
    }
    return {};
}

}  // namespace undercroft::io::writing
