#include "io/formats/looks.hpp"

#include <algorithm>

#include "io/formats/prop_looks.hpp"
#include "text/words.hpp"

namespace undercroft::io::writing {
namespace {

constexpr Lettering letter_within(Color color) { return {Lettering::When::always, {}, 36, color}; }
constexpr Lettering badge_at(Point at) {
    return {Lettering::When::if_several, at, 25, inks::pen, true};
}
constexpr Lettering letter_s(Point at, int height) {
    return {Lettering::When::always, at, height, inks::pen, false, 'S'};
}

constexpr std::string_view whole_tile = "M-50 -50L50 -50L50 50L-50 50Z";
constexpr std::string_view key_design = "O-22 -22 17M-9 -9L36 36M32 32L18 46M16 16L5 27";
constexpr std::string_view boulder = "M-40 8L-30 -26L2 -40L32 -28L41 6L26 36L-18 38Z";
constexpr std::string_view arrowhead = "M-22 31L22 31L0 64Z";
constexpr std::string_view goal_star =
    "M0 -46L11 -15L44 -14L18 6L27 37L0 19L-27 37L-18 6L-44 -14L-11 -15Z";
constexpr Mark door_frame = stroked("M-50 0L50 0", 16);
constexpr Mark door_leaf = outlined("M-33 -17L33 -17L33 17L-33 17Z", inks::paper, 8);
constexpr Marks plain_dot{filled("O0 0 36", paint::own)};
constexpr Color stone_color = 0xb9b0a0;

constexpr Color wave_color = 0x3f7ba6;

constexpr auto feature_looks = std::to_array<Look>({
    {.subject = Subject::stairs,
     .kind = "entrance",
     .color = entrance_color,
     .ansi = 35,
     .plain_tile = paint::own,
     .plain = {filled("M0 -36L36 30L-36 30Z", floor_color)},
     .ink = {outlined(whole_tile, inks::floor, 8),
             stroked("M-7 -30L7 -30M-16 -10L16 -10M-25 10L25 10M-34 30L34 30", 10)}},
    {.subject = Subject::stairs,
     .kind = "exit",
     .color = exit_color,
     .ansi = 35,
     .plain_tile = paint::own,
     .plain = {filled("M0 36L-36 -30L36 -30Z", floor_color)},
     .ink = {outlined(whole_tile, inks::pen, 8),
             stroked("M-34 -30L34 -30M-25 -10L25 -10M-16 10L16 10M-7 30L7 30", 10, inks::floor)}},

    {.subject = Subject::door,
     .kind = "door",
     .color = door_color,
     .ansi = 172,
     .plain_tile = paint::own,
     .ink = {door_frame, door_leaf}},
    {.subject = Subject::door,
     .kind = "double",
     .noun = "double door",
     .color = door_color,
     .ansi = 172,
     .plain_tile = paint::own,
     .ink = {door_frame, door_leaf, stroked("M0 -17L0 17", 8)}},
    {.subject = Subject::door,
     .kind = "secret",
     .noun = "secret door",
     .color = secret_color,
     .ansi = 99,
     .plain_tile = paint::own,
     .ink = {door_frame, outlined("O0 0 35", inks::paper, 6)},
     .lettering = letter_s({}, 42)},
    {.subject = Subject::door,
     .kind = "lock",
     .tint = Tint::key_tag,
     .plain_tile = door_color,
     .plain = {filled("O0 0 46", wall_color), filled("O0 0 34", paint::own)},
     .ink = {door_frame, outlined("M-39 -26L39 -26L39 26L-39 26Z", paint::own, 8),
             filled("O0 -7 10M0 -12L9 18L-9 18Z", paint::contrast, Fit::upright)},
     .lettering = badge_at({42, 42})},

    {.subject = Subject::door_rule,
     .kind = "secret",
     .noun = "secret and locked",
     .plain = {filled("M-50 -50L0 -50L-50 0ZM50 50L0 50L50 0Z", secret_color)},
     .ink = {outlined("O-40 -40 24", inks::paper, 4, Fit::upright)},
     .lettering = letter_s({-40, -40}, 28)},
    {.subject = Subject::door_rule,
     .kind = "one_way",
     .noun = "one-way door",
     .plain = {filled("M-34 -20L34 -20L0 40Z", inks::paper, Fit::scaled)},
     .ink = {stroked("M0 -56L0 -26", 10), outlined(arrowhead, inks::pen, 4, Fit::scaled)}},
    {.subject = Subject::door_rule,
     .kind = "latch",
     .noun = "barred door",
     .plain = {filled("M-34 -10L34 -10L0 44Z", inks::paper, Fit::scaled),
               filled("M-50 -42L50 -42L50 -22L-50 -22Z", inks::paper)},
     .ink = {stroked("M-40 -36L40 -36", 12), stroked("M-22 -46L-22 -20M22 -46L22 -20", 6),
             outlined(arrowhead, inks::paper, 6, Fit::scaled)}},

    {.subject = Subject::marker,
     .kind = goal_kind,
     .color = 0xf2c230,
     .ansi = 220,
     .plain_tile = exit_color,
     .plain = {filled(goal_star, paint::own)},
     .ink = {outlined("O0 0 50", inks::pen, 4), filled(goal_star, paint::own)}},
    {.subject = Subject::marker,
     .kind = key_kind,
     .tint = Tint::key_tag,
     .plain = {filled("M0 -50L50 0L0 50L-50 0Z", wall_color),
               filled("M0 -38L38 0L0 38L-38 0Z", paint::own)},
     .ink = {stroked(key_design, 21), stroked(key_design, 11, paint::own)},
     .lettering = badge_at({42, -28})},
    {.subject = Subject::marker,
     .kind = "monster",
     .tag_is_noun = true,
     .color = 0x9e2a25,
     .ansi = 160,
     .plain = plain_dot,
     .ink = {outlined("O0 0 39", paint::own, 6)},
     .lettering = letter_within(inks::paper)},
    {.subject = Subject::marker,
     .kind = "treasure",
     .tag_is_noun = true,
     .color = 0xe3ac33,
     .ansi = 178,
     .plain = plain_dot,
     .ink = {outlined("M-38 30L-38 -6Q-38 -29 -18 -29L18 -29Q38 -29 38 -6L38 30Z", paint::own, 7),
             stroked("M-38 -3L38 -3", 6), outlined("M-7 -9L7 -9L7 10L-7 10Z", inks::paper, 5)},
     .lettering = badge_at({42, 42})},
    {.subject = Subject::marker,
     .kind = "trap",
     .color = 0xa8327f,
     .ansi = 163,
     .plain = plain_dot,
     .ink = {outlined("M-29 -29L29 -29L29 29L-29 29Z", inks::floor, 6),
             stroked("M-19 -19L19 19M19 -19L-19 19", 10, paint::own)},
     .lettering = badge_at({42, 42})},
    {.subject = Subject::marker,
     .kind = "special",
     .color = 0x6b4fa3,
     .ansi = 98,
     .plain = plain_dot,
     .ink = {outlined("M0 -46Q7 -7 46 0Q7 7 0 46Q-7 7 -46 0Q-7 -7 0 -46Z", paint::own, 5)},
     .lettering = badge_at({42, 42})},
    {.subject = Subject::marker,
     .kind = "",
     .color = 0x1f7a80,
     .ansi = 37,
     .plain = plain_dot,
     .ink = {outlined("M0 -50L50 0L0 50L-50 0Z", paint::own, 6)},
     .lettering = letter_within(inks::paper)},
});

constexpr auto ground_looks = std::to_array<Look>({
    {.subject = Subject::prop,
     .kind = "",
     .color = 0xc4a57b,
     .ansi = 180,
     .plain = {filled("M-38 -38L38 -38L38 38L-38 38Z", paint::own)},
     .ink = {outlined("M-36 -36L36 -36L36 36L-36 36Z", 0xeadcc3, 6), stroked("M-36 -27L36 -27", 3)},
     .lettering = {Lettering::When::always, {0, 0}, 32}},

    {.subject = Subject::obstacle,
     .kind = "",
     .noun = "obstacle",
     .color = obstacle_color,
     .ansi = 245,
     .plain_tile = paint::own,
     .ink = {outlined(boulder, stone_color, 7), stroked("M2 -40L8 -12L41 6M8 -12L-12 10", 3)}},

    {.subject = Subject::terrain,
     .kind = "shallows",
     .color = 0xd0e6ee,
     .ansi = 117,
     .ink = {stroked("M-24 -10L-4 -10M4 12L22 12", 3, wave_color)},
     .depth = 1,
     .glyph = '~'},
    {.subject = Subject::terrain,
     .kind = "water",
     .color = 0xa9cfe6,
     .ansi = 39,
     .ink = {stroked("M-24 -4Q-12 12 0 -4Q12 12 24 -4", 4, wave_color)},
     .edge = Edge::ripples,
     .depth = 2,
     .glyph = '~'},
    {.subject = Subject::terrain,
     .kind = "deep water",
     .color = 0x72a9d4,
     .ansi = 27,
     .ink = {stroked("M-33 -20Q-22 -6 -11 -20Q0 -6 11 -20Q22 -6 33 -20M-33 -2Q-22 12 -11 -2"
                     "Q0 12 11 -2Q22 12 33 -2M-22 16Q-11 30 0 16Q11 30 22 16",
                     4, 0x28578a)},
     .depth = 3,
     .glyph = '~'},
    {.subject = Subject::terrain,
     .kind = "lava",
     .color = 0xee7a30,
     .ansi = 202,
     .ink = {stroked("M-32 8Q-16 -14 -2 -2Q12 10 30 -12", 7, 0xfcd04f),
             filled("M-26 -17L-15 -28L0 -24L-10 -16Z", 0x8c2a14), stroked("O14 20 6", 3, 0x8c2a14)},
     .form = {.pose = Pose::any_way},
     .edge = Edge::crust,
     .glyph = '~'},
    {.subject = Subject::terrain,
     .kind = "chasm",
     .color = 0x463f4d,
     .ansi = 60,
     .edge = Edge::cliff,
     .glyph = ':'},
    {.subject = Subject::terrain,
     .kind = "grass",
     .color = 0xd3e2b0,
     .ansi = 70,
     .ink = {stroked("M-15 2Q-17 -8 -25 -13M-10 2L-10 -20M-5 2Q-3 -8 5 -13M15 26L11 15M20 26L24 14",
                     4, 0x55803a)},
     .edge = Edge::none,
     .glyph = '"'},
    {.subject = Subject::terrain,
     .kind = "bridge",
     .color = furniture::wood,
     .ansi = 137,
     .ink = {outlined("R-48 -48 48 48", paint::own, 3),
             stroked("M-24 -48L-24 48M0 -48L0 48M24 -48L24 48", 3, inks::faded_pen)},
     .edge = Edge::rails,
     .glyph = '='},
    {.subject = Subject::terrain,
     .kind = "",
     .ansi = 107,
     .tint = Tint::kind_name,
     .ink = {filled("O-22 -20 4O24 -12 4O-16 24 4O20 22 3", inks::faded_pen)},
     .lettering = {Lettering::When::if_several, {}, 30}},
    {.subject = Subject::blocking_terrain,
     .kind = "",
     .ansi = 131,
     .tint = Tint::kind_name,
     .ink = {stroked("M-26 -4L-4 -26M-22 22L22 -22M4 26L26 4M-26 4L-4 26M-22 -22L22 22M4 -26L26 -4",
                     3, inks::faded_pen)},
     .lettering = {Lettering::When::if_several, {}, 25, inks::pen, true}},
});

/// In the order of the legend.
constexpr auto looks = [] {
    std::array<Look, feature_looks.size() + furniture::looks.size() + ground_looks.size()> all{};
    Look* end = std::copy(feature_looks.begin(), feature_looks.end(), all.data());
    end = std::copy(furniture::looks.begin(), furniture::looks.end(), end);
    std::copy(ground_looks.begin(), ground_looks.end(), end);
    return all;
}();

/// From the name alone, so that every view and map agrees.
Color color_from_name(std::string_view name) {
    constexpr std::array<Color, 7> tints{0xbcd0a0, 0xd4b894, 0xc6b6d8, 0xa8d4c8,
                                         0xe2b4b0, 0xdcd28e, 0xb8c0cc};
    std::uint32_t sum = 0;
    for (const char c : name) sum = sum * 31 + static_cast<unsigned char>(c);
    return tints[sum % tints.size()];
}

/// Null if the kind has no row of its own.
const Look* find_look(Subject subject, std::string_view kind) {
    for (const Look& look : looks) {
        if (look.subject == subject && look.kind == kind) return &look;
    }
    return nullptr;
}

}  // namespace

Color Sign::color() const {
    if (look->tint == Tint::key_tag) return key_color(tag).color;
    return look->tint == Tint::kind_name ? color_from_name(kind) : look->color;
}

std::uint8_t Sign::ansi() const {
    return look->tint == Tint::key_tag ? key_color(tag).ansi : look->ansi;
}

std::string Sign::words() const {
    std::string noun = detail::abridged(look->noun.empty() ? kind : look->noun);
    if (tag.empty()) return noun;
    return look->tag_is_noun ? detail::abridged(tag) : detail::abridged(tag) + " " + noun;
}

Sign sign_of(Subject subject, std::string_view kind, std::string_view tag) {
    const Look* own = find_look(subject, kind);
    return {own != nullptr ? own : find_look(subject, ""), kind, tag};
}

Sign sign_of(const Marker& marker) { return sign_of(Subject::marker, marker.kind, marker.tag); }

Sign sign_of(const Prop& prop) { return sign_of(Subject::prop, prop.kind); }

Sign sign_of(const Terrain& terrain) {
    const bool unknown = find_look(Subject::terrain, terrain.name) == nullptr;
    return sign_of(unknown && terrain.blocks ? Subject::blocking_terrain : Subject::terrain,
                   terrain.name);
}

Sign sign_of(const WholeDoor& door) {
    if (!door.door->key.empty()) return sign_of(Subject::door, "lock", door.door->key);
    if (door.door->secret) return sign_of(Subject::door, "secret");
    return sign_of(Subject::door, door.width() > 1 ? "double" : "door");
}

std::vector<Sign> rule_signs_of(const Door& door) {
    std::vector<Sign> signs;
    if (door.one_way)
        signs.push_back(sign_of(Subject::door_rule, door.latch ? "latch" : "one_way"));
    if (door.secret && !door.key.empty()) signs.push_back(sign_of(Subject::door_rule, "secret"));
    return signs;
}

}  // namespace undercroft::io::writing
