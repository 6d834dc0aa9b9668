#include "passes/shortcuts/passages.hpp"

namespace undercroft::detail::passes {
namespace {

constexpr int longest_passage = 16;  // In tiles.
constexpr int short_passage = 9;
constexpr int batches_in_word = 8;  // Two directions, four sets of columns.

/// The walkable tiles of a word that face three tiles of wall in that direction.
Word passage_starts(const BitPlane& walkable, int y, int word, Point step) {
    const Word* at = walkable.row(y) + word;
    const Word* below = at + walkable.stride();
    if (step.y != 0) return *at & ~(*below | east_of(below) | west_of(below));
    return *at & ~(east_of(at - walkable.stride()) | east_of(at) | east_of(below));
}

/// Whether the passage may open onto this end without spoiling a door or, if tidy, a doorway.
bool takes_passage(const Level& level, const Passage& passage, Point end) {
    for (int lane = -1; lane <= passage.width; ++lane) {
        const Point tile = end + passage.side() * lane;
        // Shortcuts stay apart, so that `locks` can wall one up and leave the others whole.
        if (level.map.tiles()[tile] == Tile::door || level.dug.test(tile)) return false;
        if (level.is_tidy() && level.is_threshold(tile)) return false;
        if (lane < 1 || lane == passage.width) continue;
        if (!level.walkable.test(tile) || level.room_at(tile) != level.room_at(end)) return false;
    }
    const bool off_lattice = end.x % 2 == 0 || end.y % 2 == 0;
    return !off_lattice || !level.draft.traits.lattice;
}

/// Whether the lanes from this tile on may be dug, and have rock on both sides.
bool can_dig_across(const Level& level, const Passage& passage, Point first) {
    const Point side = passage.side();
    for (int lane = 0; lane < passage.width; ++lane) {
        const Point at = first + side * lane;
        if (!level.interior().contains(at) || level.is_drawn(at) || !level.is_rock(at))
            return false;
    }
    return level.is_rock(first - side) && level.is_rock(first + side * passage.width);
}

std::optional<Passage> passage_from(const Level& level, Point from, Point step, int longest) {
    Passage passage{from, step, 0, level.draft.traits.door_width};
    // Nearly all fail by running on or by grazing a way, which one plane tells.
    const Point ahead = Point{level.map.width - 2, level.map.height - 2} - from;
    longest = std::min(longest, step.x != 0 ? ahead.x : ahead.y);
    const BitPlane& walkable = level.walkable;
    const Point side = passage.side();
    for (Point at = from + step; !walkable.test(at); at = at + step) {
        if (++passage.length > longest || walkable.test(at - side) || walkable.test(at + side))
            return std::nullopt;
    }
    if (passage.length == 0) return std::nullopt;
    for (int steps = 1; steps <= passage.length; ++steps) {
        if (!can_dig_across(level, passage, from + step * steps)) return std::nullopt;
    }
    const int room = level.room_at(from);
    if (room != no_room && room == level.room_at(passage.to())) return std::nullopt;
    if (!takes_passage(level, passage, from) || !takes_passage(level, passage, passage.to())) {
        return std::nullopt;
    }
    return passage;
}

bool is_first_choice(const Level& level, const Passage& passage) {
    const auto looks_planned = [&level, &passage](Point end) {
        if (level.room_at(end) == no_room) return true;
        return level.role_at(end) != "treasure" && level.walkable.test(end - passage.side()) &&
               level.walkable.test(end + passage.side() * passage.width);
    };
    return passage.length <= short_passage && looks_planned(passage.from) &&
           looks_planned(passage.to());
}

}  // namespace

PassageFinder::PassageFinder(const Level& level, Random& random, bool first_choice)
    : level_(level),
      first_choice_(first_choice),
      batches_(level.map.height * level.walkable.words() * batches_in_word, random) {}

void PassageFinder::load_batch() {
    const auto batch = static_cast<unsigned>(batches_.deal());
    const auto place = static_cast<int>(batch / batches_in_word);
    const int words = level_.walkable.words();
    const int word = place % words;
    origin_ = {word * word_bits, place / words};
    step_ = batch % 2 == 0 ? Point{1, 0} : Point{0, 1};
    const Word columns = Word{0x1111111111111111} << (batch / 2 % 4);
    starts_ = passage_starts(level_.walkable, origin_.y, word, step_) & columns;
}

void PassageFinder::try_start() {
    const Point from = origin_ + Point{std::countr_zero(starts_), 0};
    starts_ &= starts_ - 1;
    found = passage_from(level_, from, step_, first_choice_ ? short_passage : longest_passage);
    if (found && is_first_choice(level_, *found) != first_choice_) found.reset();
}

}  // namespace undercroft::detail::passes
