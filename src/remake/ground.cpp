// Caves and mazes grow in place. A cave is smoothed with the old floor around it as part of the
// noise, so the two run together. A maze is carved from the old one's cells, so it stays perfect.

#include <limits>

#include "algorithms/components.hpp"
#include "algorithms/disjoint_sets.hpp"
#include "algorithms/smooth.hpp"
#include "remake/patch.hpp"

namespace undercroft::detail::remake {
namespace {

/// In tiles: a smaller cave is not worth a tunnel, or the name of a room.
constexpr int least_cave = 8;
constexpr int least_cavern = 16;
/// For each step in from the edge: the chance that a tile starts as it was.
constexpr std::array memories{Share(1), Share(0.75), Share(0.5), Share(0.3)};
constexpr int fraying_rounds = 3;

class Grower {
public:
    explicit Grower(Patch& patch)
        : patch_(patch), work_(patch.work), survey_(patch.survey), style_(patch.style) {}

    Task<> run() {
        floor_ = co_await blank();
        kept_ = co_await blank();
        co_await work_.scan_tiles(kept_.bounds(), [this](Point tile) {
            if (!is_solid(patch_.tiles[tile])) kept_.set(tile);
        });
        const bool merges = survey_.ground == style_.ground;
        if (survey_.ground == Ground::open && !merges) co_await fray();
        if (style_.ground == Ground::open) co_await grow_caves(merges);
        if (style_.ground == Ground::lattice) co_await grow_maze(merges);

        const bool as_rooms = style_.ground == Ground::open && survey_.ground == Ground::built;
        if (as_rooms) co_await part_corners();
        int least = as_rooms ? least_cavern : least_cave;
        if (style_.ground == Ground::lattice) least = 1;
        if (style_.ground == Ground::built) least = std::numeric_limits<int>::max();
        co_await patch_.find_pieces(floor_, least, as_rooms);
    }

private:
    Task<BitPlane> blank() { return clear_plane(work_, patch_.tiles.width, patch_.tiles.height); }

    /// The part, less a wall around all that is there and a corridor's space before each stub.
    Task<BitPlane> clear_of_old() {
        BitPlane taken = co_await blank();
        co_await assign(work_, taken, [this](int y, int word) {
            return kept_.row(y)[word] | floor_.row(y)[word] | patch_.aprons.row(y)[word];
        });
        BitPlane allowed = co_await blank();
        co_await assign(work_, allowed, [&](int y, int word) {
            return survey_.part.row(y)[word] & ~around(taken, y, word);
        });
        co_return allowed;
    }

    /// Takes out the tiles where two zones' shares meet, which leaves a wall between them.
    [[nodiscard]] auto keep_zones_apart(BitPlane& allowed) {
        return each_set(work_, allowed, 2 * cost::neighbours, [this, &allowed](Point tile) {
            const auto is_alike = [&](Point near) {
                const bool is_kept_rock = !survey_.part.test(near) && !kept_.test(near);
                return is_kept_rock || survey_.zone_at(near) == survey_.zone_at(tile);
            };
            if (!every_tile(square_about(tile, 1), is_alike)) allowed.reset(tile);
        });
    }

    /// Near the old floor that stays, the noise gives way to the tiles that were there.
    Task<> remember_edge() {
        BitPlane near = co_await copy_plane(work_, kept_);
        for (const Share memory : memories) {
            BitPlane farther = co_await dilated(work_, near);
            co_await assign(work_, floor_, [&](int y, int word) {
                const Word ring = farther.row(y)[word] & ~near.row(y)[word];
                const Word recalled = ring == 0 ? 0 : ring & patch_.random.bits(memory);
                return (floor_.row(y)[word] & ~recalled) |
                       (survey_.passable.row(y)[word] & recalled);
            });
            near = std::move(farther);
        }
    }

    /// `context` counts as floor, but does not change.
    Task<> smooth_within(const BitPlane& allowed, const BitPlane& context, int rounds) {
        BitPlane before = co_await blank();
        const SmoothingRule rule{.wall_threshold = style_.caves.wall_threshold};
        for (int round = 0; round < rounds; ++round) {
            co_await assign(work_, before, [&](int y, int word) {
                return (floor_.row(y)[word] & allowed.row(y)[word]) | context.row(y)[word];
            });
            co_await smooth(work_, before, floor_, rule);
        }
        co_await assign(work_, floor_, [&](int y, int word) {
            return (floor_.row(y)[word] & allowed.row(y)[word]) |
                   (context.row(y)[word] & survey_.part.row(y)[word]);
        });
    }

    /// Lets the cut caves run on a little and close, so that none ends in a straight wall.
    Task<> fray() {
        BitPlane allowed = co_await copy_plane(work_, survey_.part);
        co_await keep_zones_apart(allowed);
        co_await remember_edge();
        co_await smooth_within(allowed, kept_, fraying_rounds);
    }

    /// The stairs stay where they are, if they were in a room that goes.
    void hollow_stairs(BitPlane& floor, const BitPlane& allowed, int radius) const {
        for (const Point stair : {*survey_.old->entrance, *survey_.old->exit}) {
            if (!survey_.part.test(stair)) continue;
            floor.set(stair);
            for_tiles(overlap(square_about(stair, radius), floor.bounds()), [&](Point tile) {
                if (allowed.test(tile) && manhattan(tile, stair) <= radius + 1 &&
                    survey_.zone_at(tile) == survey_.zone_at(stair)) {
                    floor.set(tile);
                }
            });
        }
    }

    /// Noise might leave a small zone, or the way to a key, with no cave at all.
    Task<> hollow_zones(BitPlane& floor, const BitPlane& allowed) {
        const auto hollow = [&](Point middle) {
            const int zone = survey_.zone_at(middle);
            for_tiles(overlap(square_about(middle, 3), floor.bounds()), [&](Point tile) {
                const int reach = 3 + patch_.random.below(2);
                if (manhattan(tile, middle) <= reach && allowed.test(tile) &&
                    survey_.zone_at(tile) == zone)
                    floor.set(tile);
            });
            work_.charge(8 * cost::trial);
        };
        co_await work_.each_of(survey_.old->rooms, cost::entry, [&](const Room& room) {
            if (survey_.part.test(room.center) && survey_.is_vault(survey_.zone_at(room.center)))
                hollow(room.center);
        });
        co_await work_.each_of(survey_.old->markers, cost::entry, [&](const Marker& marker) {
            if (marker.kind == key_kind && survey_.part.test(marker.position))
                hollow(marker.position);
        });
    }

    Task<> grow_caves(bool merges) {
        BitPlane allowed = co_await copy_plane(work_, survey_.part);
        if (!merges) allowed = co_await clear_of_old();
        co_await keep_zones_apart(allowed);
        // Walls all round eat into a small cave, so each attempt starts with a little more floor.
        const int boost = std::min((merges ? 0 : 7) + (patch_.draft.progress.attempt - 1) / 2, 16);
        const Share density(std::min(Share(style_.caves.density).of(128) + boost, 128) / 128.0);
        co_await assign(work_, floor_, [&](int y, int word) {
            return allowed.row(y)[word] == 0 ? 0 : patch_.random.bits(density);
        });
        BitPlane context = co_await blank();
        if (merges) {
            co_await remember_edge();
            context = co_await copy_plane(work_, kept_);
        }
        hollow_stairs(context, allowed, 2);
        if (!merges) co_await hollow_zones(context, allowed);
        co_await smooth_within(allowed, context, style_.caves.smoothing);
    }

    /// A cave among rooms is as tidy as they are: no two of its tiles meet only at a corner.
    Task<> part_corners() {
        for (bool changed = true; std::exchange(changed, false);) {
            co_await each_set(work_, floor_, cost::neighbours, [&](Point tile) {
                if (tile == survey_.old->entrance || tile == survey_.old->exit) return;
                for (const Point step : directions) {
                    const Point side{-step.y, step.x};
                    if (floor_.test(tile + step + side) && !floor_.test(tile + step) &&
                        !floor_.test(tile + side)) {
                        floor_.reset(tile);
                        changed = true;
                    }
                }
            });
        }
    }

    Task<> grow_maze(bool merges) {
        BitPlane allowed = co_await copy_plane(work_, survey_.part);
        if (!merges) allowed = co_await clear_of_old();
        BitPlane cells = co_await blank();
        co_await assign(work_, cells, [&](int y, int word) {
            return y % 2 == 0 ? 0 : allowed.row(y)[word] & 0xaaaaaaaaaaaaaaaa;
        });
        // The cells that a new wall may be opened into.
        BitPlane ends = co_await blank();
        co_await assign(work_, ends, [&](int y, int word) {
            floor_.row(y)[word] |= cells.row(y)[word];
            const Word gone = survey_.part.row(y)[word] | survey_.barriers.row(y)[word];
            return cells.row(y)[word] | (merges ? survey_.passable.row(y)[word] & ~gone : 0);
        });
        const Components parts = co_await label_components(work_, ends);
        DisjointSets joined(parts.count);
        co_await joined.reset(work_);

        std::deque<Point> trail;
        const auto carve_on = [&] {
            const Point cell = trail.back();
            const int turn = patch_.random.below(4);
            for (int i = 0; i < 4; ++i) {
                const Point step = directions[(turn + i) % 4];
                const Point next = cell + step * 2;
                if (!allowed.test(cell + step) || !ends.test(next) || floor_.test(cell + step) ||
                    survey_.zone_at(next) != survey_.zone_at(cell)) {
                    continue;
                }
                const bool is_new = joined.unite(parts.label_at(cell), parts.label_at(next));
                if (!is_new && !(style_.maze_loops && patch_.random.below(32) == 0)) continue;
                floor_.set(cell + step);
                if (is_new && cells.test(next)) trail.push_back(next);
                return;
            }
            trail.pop_back();
        };
        for (int y = survey_.bounds.y | 1; y < survey_.bounds.bottom(); y += 2) {
            for (int x = survey_.bounds.x | 1; x < survey_.bounds.right(); x += 2) {
                if (cells.test({x, y})) trail.push_back({x, y});
                co_await work_.spend(cost::tile);
                co_await work_.repeat_while([&] { return !trail.empty(); }, 4 * cost::trial,
                                            carve_on);
            }
        }
        hollow_stairs(floor_, allowed, 0);
    }

    Patch& patch_;
    Work& work_;
    const Survey& survey_;
    const Style& style_;
    BitPlane kept_;   // All but the rock, outside the part.
    BitPlane floor_;  // New.
};

}  // namespace

Task<> grow_ground(Patch& patch) {
    Grower grower(patch);
    co_await grower.run();
}

}  // namespace undercroft::detail::remake
