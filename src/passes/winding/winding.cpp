// `winding`: pushes straight stretches of corridor one tile sideways into the rock, long ones first
// and then shorter ones within them. A stretch keeps its two ends and a tile of rock all round, so
// the level is joined just as it was.

#include "passes/pass.hpp"

namespace undercroft::detail {
namespace passes {
namespace {

/// The most tiles in a stretch, for each round.
constexpr std::array longest_stretches{12, 8, 6, 4};
/// Its two ends, and two tiles between them that become rock.
constexpr int shortest_stretch = 4;

bool is_plain_corridor(const Level& level, Point tile) {
    return level.walkable.test(tile) && level.is_vacant(tile) && level.open_sides(tile) == 2 &&
           level.room_at(tile) == no_room && !level.is_threshold(tile) && !level.is_drawn(tile) &&
           level.terrain_at(tile) == no_terrain;
}

/// Whether the two rows of tiles to this side of a tile are rock, and the nearer may be dug.
bool has_space_aside(const Level& level, Point tile, Point side) {
    return level.interior().contains(tile + side) && !level.is_drawn(tile + side) &&
           level.is_rock(tile + side) && level.is_rock(tile + side * 2);
}

/// The tiles from `first` on, up to `longest`, that can be pushed to this side.
int movable_length(const Level& level, Point first, Point along, Point side, int longest) {
    if (!has_space_aside(level, first - along, side)) return 0;
    int length = 0;
    for (Point at = first; length < longest && is_plain_corridor(level, at);
         at = at + along, ++length) {
        if (!has_space_aside(level, at, side) || !has_space_aside(level, at + along, side)) break;
    }
    return length;
}

void push_aside(Level& level, Point first, Point along, Point side, int length) {
    for (int i = 0; i < length; ++i) {
        const Point tile = first + along * i;
        level.open_up(tile + side);
        if (i > 0 && i < length - 1) level.wall_up(tile);
    }
}

class WindingAlgorithm final : public PassAlgorithm {
public:
    explicit WindingAlgorithm(const Winding& options) : chance_(options.amount / 2) {}

    [[nodiscard]] Aspects changes() const override { return aspect::ground; }

    [[nodiscard]] Result<void> check(const Recipe& /*recipe*/,
                                     const Traits& traits) const override {
        if (traits.lattice)
            return bad_input("kind", "a maze has no rock to wind through; leave this pass out");
        return {};
    }

    Task<Result<void>> apply(Level& level, Random random) const override {
        co_await level.draft.enter(Stage::join_rooms);
        const auto narrow = [&level](int y, int word) {
            const auto [here, north, east, south, west] = Neighbours(level.walkable, y, word);
            return here & ((east & west & ~north & ~south) | (north & south & ~east & ~west));
        };
        for (const int longest : longest_stretches) {
            co_await level.walkable.each_tile(level.work, narrow, cost::lookup, [&](Point first) {
                if (!random.chance(chance_)) return;
                const Point along =
                    level.walkable.test(first + Point{1, 0}) ? Point{1, 0} : Point{0, 1};
                const Point side = Point{along.y, along.x} * (2 * random.below(2) - 1);
                const int length = movable_length(level, first, along, side,
                                                  random.between(shortest_stretch, longest));
                if (length >= shortest_stretch) push_aside(level, first, along, side, length);
                level.work.charge(cost::neighbours * length);
            });
        }
        co_return Result<void>{};
    }

private:
    Share chance_;  // For each tile in each round, that a stretch starts there.
};

}  // namespace
}  // namespace passes

std::unique_ptr<PassAlgorithm> algorithm_of(const Winding& options) {
    return std::make_unique<passes::WindingAlgorithm>(options);
}

}  // namespace undercroft::detail
