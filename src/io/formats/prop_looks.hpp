#pragma once

// The looks of the props that `furnish` places. Furniture is seen from above, with its back to the
// north; what would be a mere blob from there, such as a flame or an anvil, is seen from the side.

#include "io/formats/look_marks.hpp"

namespace undercroft::io::writing::furniture {

// Few and muted, so that keys and monsters stand out and a PNG's palette holds them all.
// In black only, these are bare paper:
inline constexpr Color wood = 0xd9b583;
inline constexpr Color stone = 0xdad6cd;
inline constexpr Color grey_stone = 0xaaa59b;
inline constexpr Color gold = 0xecc250;
inline constexpr Color fire = 0xf58a2a;
inline constexpr Color rose = 0xdb9688;
inline constexpr Color blue = 0xa9cfe6;
inline constexpr Color green = 0xa9bf85;
inline constexpr Color white = inks::paper;
// And these are ink:
inline constexpr Color dark_wood = 0x7a5230;
inline constexpr Color iron = 0x4a4a52;
inline constexpr Color red = 0xa8443c;
inline constexpr Color dark_blue = 0x3f7ba6;
inline constexpr Color pen = inks::pen;

inline constexpr std::string_view flame =
    "M1 -25Q4 -12 13 -4Q20 8 11 17Q0 24 -11 17Q-19 8 -13 -6L-7 1Q-9 -13 1 -25Z";
inline constexpr std::string_view flame_core = "M0 0Q12 14 0 18Q-12 14 0 0Z";
inline constexpr std::string_view long_bone =
    "M-16 30L28 14M-16 30L-23 27M-16 30L-19 37M28 14L31 7M28 14L35 17";

inline constexpr Point wide{2, 1};
inline constexpr Point deep{1, 2};
inline constexpr Point large{2, 2};

constexpr Look prop(std::string_view kind, Color color, Form form, const Marks& ink) {
    const std::string_view plain = form.pose == Pose::on_wall  ? "R-22 -50 22 -14"
                                   : form.pose == Pose::facing ? "R-40 -40 40 40"
                                                               : "O0 0 32";
    return {.subject = Subject::prop,
            .kind = kind,
            .color = color,
            .ansi = nearest_ansi(color),
            .plain = {Mark{plain, paint::own, 8, obstacle_color}},
            .ink = ink,
            .form = form};
}

using enum Fit;
using enum Pose;

// clang-format off
inline constexpr auto looks = std::to_array<Look>({
    prop("altar", stone, {35, wide}, {
        outlined("R-42 -34 42 28", stone, 6),
        outlined("R-24 -34 24 37", red, 4, scaled),
        stroked("M0 -19L0 22M-12 -5L12 -5", 7, gold, scaled),
        outlined("O-16 -3 8O16 -3 8", gold, 4)}),
    prop("anvil", iron, {25}, {
        outlined("M-42 -19L-14 -19L-14 -24L38 -24L38 -9Q15 -7 15 8L28 24L-22 24L-9 8Q-9 -2 -18 -4"
                 "Q-36 -6 -42 -19Z", iron, 4, upright),
        stroked("M-6 -16L30 -16", 4, stone, upright)}),
    prop("banner", red, {85, {1, 1}, on_wall}, {
        outlined("M-21 -38L21 -38L21 12L0 -3L-21 12Z", red, 4),
        filled("M0 -31L8 -21L0 -11L-8 -21Z", gold),
        stroked("M-31 -38L31 -38", 7)}),
    prop("barrel", wood, {35}, {
        outlined("O0 0 35", wood, 6, scaled),
        stroked("O0 0 26M-9 -24L-9 24M9 -24L9 24", 3, pen, scaled)}),
    prop("bed", blue, {20, deep}, {
        outlined("R-37 -40 37 38", white, 6),
        outlined("M-20 -29L20 -29Q27 -19 20 -8L-20 -8Q-27 -19 -20 -29Z", white, 4),
        outlined("M-37 -1L37 -1L37 38L-37 38Z", blue, 5),
        stroked("M-37 -40L37 -40M-37 38L37 38", 11, dark_wood)}),
    prop("bedroll", green, {4, deep}, {
        outlined("M-27 -24L27 -24L29 26Q29 36 19 36L-19 36Q-29 36 -29 26Z", green, 5),
        outlined("M-26 -38L26 -38Q38 -25 26 -12L-26 -12Q-38 -25 -26 -38Z", stone, 5),
        stroked("M-14 -38L-14 -12M14 -38L14 -12M29 6L1 36", 3)}),
    prop("bench", wood, {16, wide}, {
        outlined("R-42 -20 42 16", wood, 5),
        outlined("R-42 -26 42 -15", dark_wood, 4)}),
    prop("bones", white, {3, {1, 1}, any_way}, {
        stroked(long_bone, 13, pen, scaled),
        stroked(long_bone, 6, white, scaled),
        outlined("M-26 -14Q-26 -35 -6 -35Q14 -35 14 -14Q14 -6 5 -3L5 7L-17 7L-17 -3Q-26 -6 -26 -14Z",
                 white, 4, scaled),
        filled("O-14 -16 5O2 -16 5R-11 0 -8 7R-4 0 -1 7", pen, scaled)}),
    prop("bookshelf", dark_wood, {75, wide}, {
        outlined("R-47 -40 47 20", wood, 6),
        outlined("R-39 -33 -27 10R10 -33 22 4", red, 3, repeated),
        outlined("R-27 -33 -14 2R22 -33 38 11", blue, 3, repeated),
        outlined("R-14 -33 -2 12", gold, 3, repeated),
        outlined("R-2 -33 10 8", white, 3, repeated)}),
    prop("boulder", grey_stone, {40, {1, 1}, any_way}, {
        outlined("M-39 4Q-38 -24 -16 -35Q10 -43 29 -26Q44 -4 35 19Q22 41 -8 37Q-36 32 -39 4Z",
                 grey_stone, 6, scaled),
        stroked("M-24 -6Q-20 -20 -6 -24M35 19L16 12L8 20M16 12L14 0", 3, pen, scaled)}),
    prop("brazier", fire, {35}, {
        stroked("M-29 -29L29 29M29 -29L-29 29", 10, pen, upright),
        outlined("O0 0 32", iron, 5, upright),
        filled(flame, fire, upright),
        filled(flame_core, gold, upright)}),
    prop("cage", iron, {70, large}, {
        outlined("R-39 -39 39 39", stone, 8),
        stroked("M-29 -43L-29 43M-15 -43L-15 43M0 -43L0 43M15 -43L15 43M29 -43L29 43M-43 0L43 0",
                5, pen, scaled),
        filled("O-39 -39 9O39 -39 9O-39 39 9O39 39 9", pen)}),
    prop("campfire", fire, {10}, {
        outlined("O0 -36 9O26 -26 8O36 0 9O26 26 8O0 36 9O-26 26 8O-36 0 9O-26 -26 8",
                 grey_stone, 4, upright),
        stroked("M-20 8L20 21M20 8L-20 21", 8, dark_wood, upright),
        outlined(flame, fire, 3, upright),
        filled(flame_core, gold, upright)}),
    prop("carpet", rose, {1, deep}, {
        outlined("R-39 -44 39 44", rose, 4),
        stroked("R-30 -35 30 35", 3, red),
        Mark{"M0 -15L11 0L0 15L-11 0Z", gold, 3, red, repeated}}),
    prop("cauldron", iron, {30}, {
        stroked("O-35 0 8O35 0 8", 5, pen, scaled),
        outlined("O0 0 33", iron, 5, scaled),
        filled("O0 0 24", green, scaled),
        outlined("O-8 -7 7O10 4 5O-4 12 3", white, 3, scaled)}),
    prop("chains", iron, {55, {1, 1}, on_wall}, {
        stroked("O-19 -35 6O-22 -23 6O-19 -11 6O19 -35 6O21 -23 6", 4),
        stroked("O-20 7 11O20 -5 11", 6)}),
    prop("chair", wood, {16}, {
        outlined("R-20 -8 20 32", wood, 5),
        outlined("M-24 -2L-24 -12Q0 -22 24 -12L24 -2Q0 -10 -24 -2Z", dark_wood, 4)}),
    prop("chest", wood, {22}, {
        outlined("R-35 -28 35 20", wood, 6),
        stroked("M-20 -28L-20 20M20 -28L20 20", 8, iron),
        outlined("R-8 9 8 29", gold, 4, scaled)}),
    prop("crate", wood, {32}, {
        outlined("R-33 -33 33 33", wood, 6),
        stroked("R-23 -23 23 23M-23 15L15 -23M-15 23L23 -15", 3)}),
    prop("crystal", blue, {45, {1, 1}, any_way}, {
        outlined("M-8 33L-33 10L-38 -14L-16 -5ZM8 33L14 2L37 -8L34 16Z", blue, 4, upright),
        outlined("M-10 33L-15 -20L0 -42L15 -20L10 33Z", blue, 5, upright),
        filled("M-7 29L-11 -19L0 -35L0 29Z", white, upright),
        stroked("M0 -42L0 33", 2, pen, upright)}),
    prop("forge", grey_stone, {45, large}, {
        outlined("R-42 -42 42 38", grey_stone, 7),
        stroked("M-42 -16L-16 -16L-16 -42M42 -16L16 -16L16 -42M-42 14L-16 14L-16 38M42 14L16 14"
                "L16 38M0 -42L0 38M-42 0L42 0", 3),
        outlined("R-16 -16 16 14", iron, 5),
        filled("O-1 1 7O1 1 7O-1 -1 5O1 -1 5", fire),
        filled(flame, fire, upright),
        filled(flame_core, gold, upright)}),
    prop("fountain", blue, {20, large}, {
        outlined("O0 0 45", stone, 6, scaled),
        outlined("O0 0 37", blue, 4, scaled),
        stroked("M0 -16L0 -28M0 16L0 28M-16 0L-28 0M16 0L28 0M12 12L19 19M-12 12L-19 19"
                "M12 -12L19 -19M-12 -12L-19 -19", 5, dark_blue, scaled),
        outlined("O0 0 10", stone, 5, scaled),
        filled("O0 0 4", dark_blue, scaled)}),
    prop("hearth", grey_stone, {50, wide}, {
        filled("R-20 -30 20 26", iron),
        outlined("M-42 -42L42 -42L42 32L14 32L14 -28L-14 -28L-14 32L-42 32Z", grey_stone, 6),
        stroked("M-42 -4L-14 -4M14 -4L42 -4", 3),
        filled(flame, fire, upright),
        filled(flame_core, gold, upright)}),
    prop("mushrooms", rose, {8, {1, 1}, any_way}, {
        outlined("M-17 -6L-7 -6L-5 22L-19 22ZM20 16L28 16L29 34L19 34Z", white, 4, upright),
        outlined("M-36 -6Q-34 -33 -12 -33Q10 -33 12 -6ZM8 18Q9 -1 24 -1Q39 -1 40 18Z",
                 rose, 4, upright),
        filled("O-21 -16 4O-9 -24 3O-2 -14 3O24 9 3", red, upright)}),
    prop("pillar", grey_stone, {100}, {
        outlined("R-37 -37 37 37", stone, 4),
        outlined("O0 0 27", inks::pillar, 11, scaled)}),
    prop("rack", dark_wood, {55, wide}, {
        outlined("R-44 -36 44 -22", wood, 5),
        stroked("M-35 -10L-9 -10M-22 -10L-22 -38M14 -38L14 32", 6, pen, repeated),
        outlined("M-28 -10L-16 -10L-16 22L-22 36L-28 22ZM14 8L33 -1Q41 14 33 29L14 20Z",
                 stone, 4, repeated)}),
    prop("rubble", grey_stone, {4, {1, 1}, any_way}, {
        outlined("M-32 -12L-22 -29L-4 -24L-2 -7L-18 0ZM8 8L24 3L32 18L19 29L6 22Z"
                 "M14 -26L26 -24L25 -13L13 -15ZM-25 17L-14 14L-11 26L-22 28Z", stone, 4, scaled),
        filled("O6 -4 3O-4 32 2O34 -6 2O-34 8 2", pen, scaled)}),
    prop("sarcophagus", stone, {30, deep}, {
        outlined("M-24 -40L24 -40L39 -1L26 40L-26 40L-39 -1Z", stone, 7),
        stroked("M-17 -30L17 -30L28 -1L18 30L-18 30L-28 -1Z", 2),
        stroked("M0 -28L0 30M-14 -10L14 -10", 6, pen, scaled)}),
    prop("stalagmite", grey_stone, {60, {1, 1}, any_way}, {
        outlined("M-36 28L-23 -8L-14 8L0 -42L16 12L25 -3L37 28Q0 40 -36 28Z", stone, 5, upright),
        filled("M0 -38L14 12L17 31L5 32Z", grey_stone, upright),
        stroked("M-14 8L-17 22M16 12L19 24", 3, pen, upright)}),
    prop("statue", 0x7d7668, {70}, {
        outlined("O0 0 39", stone, 6, upright),
        filled("M0 -32L8 -10L30 -10L12 4L19 26L0 12L-19 26L-12 4L-30 -10L-8 -10Z", pen, upright)}),
    prop("table", wood, {26, wide}, {
        outlined("R-44 -38 44 38", wood, 6),
        stroked("M-44 -19L44 -19M-44 0L44 0M-44 19L44 19", 2, dark_wood),
        outlined("O-8 2 17O24 -10 7", white, 3, scaled),
        stroked("O-8 2 10", 2, pen, scaled)}),
    prop("throne", gold, {50}, {
        outlined("R-44 -42 44 42", stone, 4),
        outlined("M-31 28L-31 -36L-15 -24L0 -41L15 -24L31 -36L31 28Z", gold, 6, scaled),
        outlined("R-17 -10 17 28", red, 4, scaled)}),
    prop("torch", fire, {60, {1, 1}, on_wall}, {
        outlined("M-15 -44L15 -44L5 -22L-5 -22Z", iron, 4),
        outlined(flame, fire, 4, by_back),
        filled(flame_core, gold, by_back)}),
    prop("urn", rose, {28}, {
        stroked("M-12 -20Q-36 -28 -24 -2M12 -20Q36 -28 24 -2", 4, pen, upright),
        outlined("M-15 -33L15 -33L10 -20Q36 -2 11 26L15 33L-15 33L-11 26Q-36 -2 -10 -20Z",
                 rose, 5, upright),
        stroked("M-21 -2L21 -2", 5, red, upright)}),
    prop("web", white, {2, {1, 1}, in_corner}, {
        stroked("M-46 -46L38 -24M-46 -46L18 18M-46 -46L-24 38"
                "M34 -46Q22 -38 26 -27Q6 -16 8 8Q-16 6 -27 26Q-38 22 -46 34"
                "M10 -46Q2 -40 4 -33Q-10 -25 -8 -8Q-25 -10 -33 4Q-40 2 -46 10"
                "M-14 -46L-18 -39Q-26 -34 -24 -24Q-34 -26 -39 -18L-46 -14", 3, inks::faded_pen,
                scaled)}),
    prop("well", dark_blue, {28}, {
        outlined("O0 0 41", stone, 6, scaled),
        stroked("M0 -41L0 41M-29 -29L29 29M29 -29L-29 29", 3, pen, scaled),
        outlined("O0 0 26", dark_blue, 5, scaled),
        outlined("R-46 -5 46 5", wood, 4, scaled)}),
});
// clang-format on

}  // namespace undercroft::io::writing::furniture
