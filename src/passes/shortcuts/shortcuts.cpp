// `shortcuts`: tries straight passages through the rock in a random order, the tidiest first, and
// digs one if a bounded search finds no way between its ends that is nearly as short.

#include <bit>

#include "algorithms/flood.hpp"
#include "core/shuffled.hpp"
#include "passes/pass.hpp"

namespace undercroft::detail {
namespace passes {
namespace {

constexpr int longest_passage = 16;  // Tiles dug.
constexpr int short_passage = 9;

/// A straight run of wall between two walkable tiles, with wall all along both its sides.
struct Passage {
    Point from;
    Point step;  // East or south.
    int length;

    [[nodiscard]] Point to() const { return from + step * (length + 1); }
    [[nodiscard]] Point side() const { return {step.y, step.x}; }
};

/// The walkable tiles of a word that face three tiles of wall in that direction.
Word passage_starts(const BitPlane& walkable, int y, int word, Point step) {
    const Word* at = walkable.row(y) + word;
    const Word* below = at + walkable.stride();
    if (step.y != 0) return *at & ~(*below | east_of(below) | west_of(below));
    return *at & ~(east_of(at - walkable.stride()) | east_of(at) | east_of(below));
}

/// Whether a passage may open onto this tile without spoiling a door or, if tidy, a doorway.
bool takes_passage(const Level& level, Point end, Point side) {
    for (const Point tile : {end - side, end, end + side}) {
        // Shortcuts stay apart, so that `locks` can wall one up and leave the others whole.
        if (level.map.tiles()[tile] == Tile::door || level.dug.test(tile)) return false;
        if (level.is_tidy() && level.is_threshold(tile)) return false;
    }
    const bool off_lattice = end.x % 2 == 0 || end.y % 2 == 0;
    return !off_lattice || !level.draft.traits.lattice;
}

std::optional<Passage> passage_from(const Level& level, Point from, Point step, int longest) {
    Passage passage{from, step, 0};
    const Point side = passage.side();
    const Rect interior = level.interior();
    for (Point at = from + step; !level.walkable.test(at); at = at + step) {
        if (++passage.length > longest || !interior.contains(at) || level.is_drawn(at) ||
            level.walkable.test(at + side) || level.walkable.test(at - side)) {
            return std::nullopt;
        }
    }
    if (passage.length == 0) return std::nullopt;
    const int room = level.room_at(from);
    if (room != no_room && room == level.room_at(passage.to())) return std::nullopt;
    if (!takes_passage(level, from, side) || !takes_passage(level, passage.to(), side)) {
        return std::nullopt;
    }
    return passage;
}

/// Short, clear of rooms' corners, and it leaves the treasure rooms as dead ends.
bool is_first_choice(const Level& level, const Passage& passage) {
    const auto looks_planned = [&level, side = passage.side()](Point end) {
        if (level.room_at(end) == no_room) return true;
        return level.role_at(end) != "treasure" && level.walkable.test(end + side) &&
               level.walkable.test(end - side);
    };
    return passage.length <= short_passage && looks_planned(passage.from) &&
           looks_planned(passage.to());
}

/// Deals every place where a passage could start. It takes a word of the plane at a time, and only
/// every fourth column of it, so that passages do not gather in a row.
class PassageFinder {
public:
    PassageFinder(const Level& level, Random& random, bool first_choice)
        : level_(level),
          first_choice_(first_choice),
          batches_(level.map.height * level.walkable.words() * batches_in_word, random) {}

    /// Await it: goes on to the next passage, if there is one.
    [[nodiscard]] auto advance() {
        found.reset();
        return level_.work.repeat_while(
            [this] { return !found && (starts_ != 0 || !batches_.empty()); },
            level_.scattered(cost::lookup), [this] { starts_ == 0 ? load_batch() : try_start(); });
    }

    std::optional<Passage> found;

private:
    static constexpr int batches_in_word = 8;  // Two directions, four sets of columns.

    void load_batch() {
        const int batch = batches_.deal();
        const int words = level_.walkable.words();
        const int word = batch / batches_in_word % words;
        origin_ = {word * word_bits, batch / batches_in_word / words};
        step_ = batch % 2 == 0 ? Point{1, 0} : Point{0, 1};
        const Word columns = Word{0x1111111111111111} << (batch / 2 % 4);
        starts_ = passage_starts(level_.walkable, origin_.y, word, step_) & columns;
    }

    void try_start() {
        const Point from = origin_ + Point{std::countr_zero(starts_), 0};
        starts_ &= starts_ - 1;
        found = passage_from(level_, from, step_, first_choice_ ? short_passage : longest_passage);
        if (found && is_first_choice(level_, *found) != first_choice_) found.reset();
    }

    const Level& level_;
    bool first_choice_;
    Shuffled batches_;
    Point origin_;
    Point step_;
    Word starts_ = 0;
};

Task<Result<void>> dig_shortcuts(Level& level, Random random, const Shortcuts& options) {
    co_await level.draft.enter(Stage::add_shortcuts);
    Flood flood(level.map.tiles());
    co_await flood.reopen(level.work);

    // Without a bound, a large `min_saving` would search the whole map from every wall.
    std::int64_t visits_left = (1 << 20) + std::int64_t{32} * level.map.tiles().area();
    int wanted = options.max_count;
    for (const bool first_choice : {true, false}) {
        PassageFinder finder(level, random, first_choice);
        while (wanted > 0 && visits_left > 0) {
            co_await finder.advance();
            if (!finder.found) break;
            const Passage passage = *finder.found;
            // A passage of n steps saves enough while no loop through it is shorter than the saving
            // plus 2n. The new loop is held to that for every passage so far, as it may cross them.
            const int steps = passage.length + 1;
            const int loop = std::max(options.min_saving + 2 * steps, level.shortest_loop);
            const Flood::Probe probe =
                co_await flood.probe(level.work, passage.from, passage.to(), loop - steps);
            visits_left -= probe.visits;
            if (probe.found) continue;
            for (int i = 1; i < steps; ++i) {
                level.dig(passage.from + passage.step * i);
                flood.open(passage.from + passage.step * i);
            }
            level.work.charge(cost::entry * steps);
            level.shortest_loop = loop;
            --wanted;
        }
    }
    co_return Result<void>{};
}

class ShortcutsAlgorithm final : public PassAlgorithm {
public:
    explicit ShortcutsAlgorithm(const Shortcuts& options) : options_(options) {}

    [[nodiscard]] Aspects changes() const override { return aspect::ground; }
    Task<Result<void>> apply(Level& level, Random random) const override {
        return dig_shortcuts(level, random, options_);
    }

private:
    const Shortcuts& options_;
};

}  // namespace
}  // namespace passes

std::unique_ptr<PassAlgorithm> algorithm_of(const Shortcuts& options) {
    return std::make_unique<passes::ShortcutsAlgorithm>(options);
}

}  // namespace undercroft::detail
