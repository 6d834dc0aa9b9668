// stb_truetype only finds glyphs and their outlines, in a font's own whole units. Scaling and
// filling them is left to our integers, since its floating point would round differently by CPU.

#include "io/formats/picture/font.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "text/errors.hpp"
#include "text/utf8.hpp"

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#define STBTT_assert(holds) static_cast<void>(0)
#include <stb_truetype.h>

namespace undercroft::io::writing {

struct Typeface {
    stbtt_fontinfo info{};
    int capital_height = 0;

    static std::optional<Typeface> open(const unsigned char* file, int offset) {
        Typeface face;
        if (stbtt_InitFont(&face.info, file, offset) == 0) return {};
        const int capital = stbtt_FindGlyphIndex(&face.info, 'H');
        if (capital != 0) {
            stbtt_GetGlyphBox(&face.info, capital, nullptr, nullptr, nullptr, &face.capital_height);
        }
        if (face.capital_height <= 0) {
            stbtt_GetFontVMetrics(&face.info, &face.capital_height, nullptr, nullptr);
            face.capital_height = face.capital_height * 3 / 4;
        }
        return face.capital_height > 0 ? std::optional(face) : std::nullopt;
    }

    [[nodiscard]] int scaled(int length, int height) const {
        return static_cast<int>(std::int64_t{length} * height / capital_height);
    }
};

struct Glyph {
    const Typeface* face = nullptr;  ///< Null if no face has the character.
    int index = 0;
};

namespace {

#include "font.inc"

/// Of one character as `first_character` gives it. Line ends and tabs are spaces.
int code_point_of(std::string_view character) {
    const int lead = static_cast<unsigned char>(character[0]);
    if (lead == '\t' || lead == '\n' || lead == '\r') return ' ';
    if (character.size() == 1) return lead < 0x80 ? lead : -1;
    int code = lead & (0x7f >> character.size());
    for (const char c : character.substr(1)) code = code << 6 | (c & 0x3f);
    return code;
}

/// stb_truetype does not know where a file ends, so one that was cut short is caught here.
bool holds_its_tables(std::string_view file, std::size_t start) {
    constexpr std::size_t header_size = 12;
    constexpr std::size_t record_size = 16;
    const auto number_at = [file](std::size_t at, std::size_t size) {
        std::uint64_t number = 0;
        for (const char c : file.substr(at, size)) {
            number = number << 8 | static_cast<unsigned char>(c);
        }
        return number;
    };
    if (start + header_size > file.size()) return false;
    const auto tables = static_cast<std::size_t>(number_at(start + 4, 2));
    for (std::size_t i = 0; i < tables; ++i) {
        const std::size_t record = start + header_size + i * record_size;
        if (record + record_size > file.size()) return false;
        if (number_at(record + 8, 4) + number_at(record + 12, 4) > file.size()) return false;
    }
    return true;
}

void append_glyph(Glyph glyph, Point baseline, int height, Figure& figure) {
    stbtt_vertex* vertices = nullptr;
    const int count = stbtt_GetGlyphShape(&glyph.face->info, glyph.index, &vertices);
    const auto release = [glyph](stbtt_vertex* all) { stbtt_FreeShape(&glyph.face->info, all); };
    const std::unique_ptr<stbtt_vertex, decltype(release)> owner(vertices, release);
    const auto place = [&](int x, int y) {
        return baseline + Point{glyph.face->scaled(x, height), -glyph.face->scaled(y, height)};
    };
    for (const stbtt_vertex& vertex : std::span(vertices, static_cast<std::size_t>(count))) {
        const Point end = place(vertex.x, vertex.y);
        if (vertex.type == STBTT_vmove) {
            figure.push_back({end});
        } else if (vertex.type == STBTT_vline) {
            figure.back().push_back(end);
        } else if (vertex.type == STBTT_vcurve) {
            append_curve(figure.back(), {place(vertex.cx, vertex.cy), end});
        } else {
            append_curve(figure.back(),
                         {place(vertex.cx, vertex.cy), place(vertex.cx1, vertex.cy1), end});
        }
    }
}

}  // namespace

struct Font::Faces {
    std::vector<Typeface> in_order;

    [[nodiscard]] Glyph find(std::string_view character) const {
        const int code = code_point_of(character);
        for (const Typeface& face : in_order) {
            const int index = code < 0 ? 0 : stbtt_FindGlyphIndex(&face.info, code);
            if (index != 0) return {&face, index};
        }
        return {};
    }

    /// Calls `visit(character, glyph, left)` for each character. Returns the width.
    template <class Visit>
    int set(std::string_view words, int height, Visit visit) const {
        int left = 0;
        for (Glyph last; !words.empty();) {
            const std::string_view character = detail::first_character(words);
            words.remove_prefix(character.size());
            const Glyph glyph = find(character);
            const Typeface* face = glyph.face;
            if (face != nullptr && face == last.face) {
                left += face->scaled(
                    stbtt_GetGlyphKernAdvance(&face->info, last.index, glyph.index), height);
            }
            visit(character, glyph, left);
            if (face != nullptr) {
                int advance = 0;
                stbtt_GetGlyphHMetrics(&face->info, glyph.index, &advance, nullptr);
                left += face->scaled(advance, height);
            } else {
                left += height * 3 / 2;
            }
            last = glyph;
        }
        return left;
    }
};

Font::Font() : faces_(std::make_shared<Faces>(Faces{{*Typeface::open(built_in_font.data(), 0)}})) {}

Result<Font> Font::from_bytes(std::string_view bytes) {
    Font font;
    if (bytes.empty()) return font;
    constexpr std::size_t longest_signature = 16;
    const auto* file = reinterpret_cast<const unsigned char*>(bytes.data());
    const int start = bytes.size() < longest_signature ? -1 : stbtt_GetFontOffsetForIndex(file, 0);
    if (start < 0) {
        return detail::bad_input("font", "is not a TrueType or OpenType font (.ttf, .otf or .ttc)");
    }
    if (!holds_its_tables(bytes, static_cast<std::size_t>(start))) {
        return detail::bad_input("font", "is cut short; copy or download it again");
    }
    const std::optional<Typeface> face = Typeface::open(file, start);
    if (!face) return detail::bad_input("font", "has no outlines for Unicode text; choose another");
    font.faces_ = std::make_shared<Faces>(Faces{{*face, font.faces_->in_order.front()}});
    return font;
}

Figure Font::outlines(std::string_view words, Point start, int height) const {
    Figure figure;
    faces_->set(words, height, [&](std::string_view /*character*/, Glyph glyph, int left) {
        if (glyph.face == nullptr) return;
        append_glyph(glyph, start + Point{left, height / 2}, height, figure);
    });
    return figure;
}

int Font::width_of(std::string_view words, int height) const {
    return faces_->set(words, height, [](std::string_view, Glyph, int) {});
}

std::string_view Font::first_missing(std::string_view words) const {
    std::string_view missing;
    faces_->set(words, 1, [&missing](std::string_view character, Glyph glyph, int /*left*/) {
        if (missing.empty() && glyph.face == nullptr) missing = character;
    });
    return missing;
}

}  // namespace undercroft::io::writing
