// The barriers go in first, since they have the fewest places to go. Then each stub leads on, and
// the sets of each zone are joined, the nearest first, as in Kruskal's algorithm.

#include "core/shuffled.hpp"
#include "remake/router.hpp"

namespace undercroft::detail::remake {
namespace {

struct Round {
    int most;  // The greatest price of a passage.
    bool adopts;
    bool strays;
};

constexpr std::array<Round, 6> rounds{{{10, false, false},
                                       {24, false, false},
                                       {50, false, false},
                                       {60, true, false},
                                       {400, true, false},
                                       {4000, true, true}}};
constexpr int dearest_loop = 60;

class Joiner {
public:
    explicit Joiner(Patch& patch)
        : patch_(patch), work_(patch.work), survey_(patch.survey), router_(patch) {}

    Task<bool> run() {
        co_await router_.prepare();
        bool going = true;
        for (const Way& way : survey_.ways) {
            if (way.zones[0] != way.zones[1]) going = co_await make_way(way);
            if (!going) co_return false;
        }
        ++patch_.draft.achieved;
        going = co_await lead_stubs_on();
        if (!going) co_return false;
        ++patch_.draft.achieved;
        for (const Round& round : rounds) {
            if (!round.strays || may_stray()) co_await join_sets(round);
        }
        for (int zone = 0; zone < std::ssize(survey_.zones); ++zone) {
            if (!patch_.is_whole(zone)) co_return false;
            co_await work_.spend(cost::tile);
        }
        ++patch_.draft.achieved;
        co_await drop_unjoined();
        for (const Way& way : survey_.ways) {
            if (way.zones[0] != way.zones[1]) continue;
            const bool made = co_await make_way(way);
            if (made || !way.door) continue;
            if (!way.door->key.empty() || way.door->one_way || !patch_.is_late) co_return false;
        }
        co_await lead_loose_ends_on();
        co_return true;
    }

private:
    [[nodiscard]] bool may_stray() const {
        return patch_.is_late || survey_.is_split || survey_.floor == 0;
    }

    /// From the pieces of one side, ever farther from where it was.
    Task<bool> make_way(const Way& way) {
        const bool is_loop = way.zones[0] == way.zones[1];
        for (const int radius : {4, 10, 24, 64}) {
            const Errand errand{.goal = is_loop ? Errand::Goal::loop : Errand::Goal::zone,
                                .most = is_loop && !way.door ? dearest_loop : 8 + 5 * radius,
                                .window = square_about(way.near, radius),
                                .adopts = radius > 10};
            for (const int side : {0, 1}) {
                const bool made = co_await make_way_from(way, side, errand);
                if (made) co_return true;
            }
        }
        co_return false;
    }

    Task<bool> make_way_from(const Way& way, int side, Errand errand) {
        const int zone = way.zones[side];
        errand.zone = way.zones[1 - side];
        // A stub that only led to this door has nowhere else to go, so anchored pieces come first.
        for (const bool anchored : {true, false}) {
            for (Shuffled order(static_cast<int>(patch_.pieces.size()), patch_.random);
                 !order.empty();) {
                errand.piece = order.deal();
                co_await work_.spend(cost::lookup);
                const Piece& set = patch_.set_of(errand.piece);
                const Piece& piece = patch_.pieces[errand.piece];
                if (piece.is_dropped || set.zone != zone || set.is_anchored != anchored ||
                    !piece.box.intersects(errand.window)) {
                    continue;
                }
                const bool is_room =
                    piece.room != no_room || patch_.rooms.empty() || patch_.is_late;
                if (errand.goal == Errand::Goal::loop && !is_room) continue;
                std::optional<Passage> passage = co_await router_.find(errand);
                if (!passage) continue;
                patch_.anchor(passage->from.piece, zone);
                patch_.anchor(passage->to.piece, errand.zone);
                std::optional<Door> door = way.door;
                if (door) door->group.reset();
                if (door && door->one_way) {
                    const Point travel = passage->to.port.out * (side == 0 ? -1 : 1);
                    door->one_way = static_cast<Direction>(
                        std::find(directions.begin(), directions.end(), travel) -
                        directions.begin());
                }
                co_await router_.dig(std::move(*passage), door ? &*door : nullptr);
                co_return true;
            }
        }
        co_return false;
    }

    Task<bool> run_errand(int piece, Errand::Goal goal, const Round& round, Rect window) {
        const Errand errand{piece, goal, round.most, window, nothing, round.adopts, round.strays};
        std::optional<Passage> passage = co_await router_.find(errand);
        if (!passage) co_return false;
        co_await router_.dig(std::move(*passage), nullptr);
        co_return true;
    }

    Task<bool> lead_stubs_on() {
        const auto count = static_cast<int>(patch_.stub_pieces.size());
        for (const Round& round : rounds) {
            if (round.strays && !may_stray()) break;
            for (Shuffled order(count, patch_.random); !order.empty();) {
                const int stub = order.deal();
                co_await work_.spend(cost::lookup);
                if (patch_.is_stub_open[stub])
                    co_await run_errand(patch_.stub_pieces[stub], Errand::Goal::way_on, round, {});
            }
        }
        const int open = co_await work_.count_if(patch_.is_stub_open, [](bool is) { return is; });
        co_return open == 0;
    }

    Task<> join_sets(const Round& round) {
        const Rect window = round.strays ? patch_.tiles.bounds() : inflated(survey_.bounds, 1);
        for (bool joined = true; std::exchange(joined, false);) {
            for (Shuffled order(static_cast<int>(patch_.pieces.size()), patch_.random);
                 !order.empty();) {
                const int piece = order.deal();
                co_await work_.spend(cost::lookup);
                if (patch_.is_main(piece)) continue;
                // Only what must be joined is worth a passage outside the part.
                if (round.strays && !patch_.set_of(piece).is_anchored && survey_.floor > 0)
                    continue;
                const bool found =
                    co_await run_errand(piece, Errand::Goal::other_set, round, window);
                joined = joined || found;
            }
        }
    }

    Task<> drop_unjoined() {
        Map& map = patch_.draft.map;
        co_await work_.each_tile(inflated(map.tiles().bounds(), -1), cost::entry, [&](Point tile) {
            const int room = map.room_grid()[tile];
            const int piece = room != no_room ? patch_.rooms[room].piece : patch_.piece_at(tile);
            if (piece == nothing || patch_.set_of(piece).is_anchored) return;
            map.tiles()[tile] = Tile::wall;
            map.room_grid()[tile] = no_room;
            if (!map.terrains.empty()) map.terrain_grid()[tile] = no_terrain;
            patch_.piece_at(tile) = nothing;
        });
        co_await work_.each_of(patch_.pieces, cost::entry, [this](Piece& piece) {
            piece.is_dropped = !patch_.set_of(piece.parent).is_anchored;
        });
    }

    /// They are only untidy, so one that finds no way is left.
    Task<> lead_loose_ends_on() {
        for (const Point end : survey_.loose_ends) {
            const auto is_open = [&](Point step) {
                return patch_.tiles.bounds().contains(end + step) &&
                       is_walkable(patch_.tiles[end + step]);
            };
            co_await work_.spend(cost::lookup);
            if (std::count_if(directions.begin(), directions.end(), is_open) > 1) continue;
            if (patch_.piece_at(end) == nothing) continue;
            const Round round{2 * dearest_loop, false, false};
            co_await run_errand(patch_.piece_at(end), Errand::Goal::way_on, round,
                                square_about(end, 0));
        }
    }

    Patch& patch_;
    Work& work_;
    const Survey& survey_;
    Router router_;
};

}  // namespace

Task<bool> join_pieces(Patch& patch) {
    Joiner joiner(patch);
    co_return co_await joiner.run();
}

}  // namespace undercroft::detail::remake
