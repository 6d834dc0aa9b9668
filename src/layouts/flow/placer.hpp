#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "layouts/flow/router.hpp"

namespace undercroft::detail::flow {

/// What is wanted of one room's place.
struct Brief {
    int room = 0;
    Point target{};              // Its middle, in half tiles.
    int stray_price = 0;         // For each half tile from the target.
    int roam = 0;                // How far from the target to look, in tiles.
    int places = 0;              // How many to look at.
    int detour = 0;              // How much longer than in the sketch a corridor may be, in tiles.
    std::optional<Point> pin{};  // A tile that must be its floor.
    /// Around all the other rooms, once they are placed. Making it larger has a price.
    std::optional<Rect> bounds{};
};

/// Places one room at a time, with its corridors to the neighbours that are placed.
class Placer {
public:
    /// `sketched` has a box for each room, where it is expected until it is placed.
    Placer(Work& work, FloorPlan& plan, const std::vector<Rect>& sketched, int max_corridor,
           Random& random);

    /// False if the room finds no place, and then nothing has changed.
    Task<bool> place(const Brief& brief);
    /// Moves a placed room, if it finds a better place.
    Task<bool> improve(const Brief& brief);

private:
    static constexpr int priceless = std::numeric_limits<int>::max() / 4;

    /// One of the room's edges.
    struct Tie {
        int edge = 0;
        int other = 0;
        Widths widths{};
        bool is_crossing = false;
        bool is_due = false;          // The other room is placed.
        int limit = 0;                // Of the corridor's length.
        std::vector<Opening> free{};  // The other room's.
        std::vector<int> facing{};    // How ill each of those suits the target.
        // For the plot that was matched last.
        int mine = 0;
        int theirs = 0;
        int price = 0;
    };
    struct Candidate {
        Plot plot;
        int price;  // No more than it will be once its corridors are dug.
    };
    /// The room and its edges as they stand.
    struct Outcome {
        std::optional<Plot> plot{};
        std::vector<FloorPlan::Way> ways{};
        int price = priceless;
    };

    Task<bool> search();
    Task<> survey();
    void record(Outcome& outcome, int price) const;
    void restore(const Outcome& outcome);
    void clear_ways();

    [[nodiscard]] std::optional<Plot> propose();
    [[nodiscard]] const Opening* pick_opening(const Tie& tie);
    void consider();

    [[nodiscard]] int price_of(const Plot& plot) const;
    [[nodiscard]] int price_of(const Tie& tie, const Opening& opening, int& theirs) const;
    int match_openings(const Plot& plot);

    Task<int> join(const Plot& plot, int bound);
    bool keep_doorway(Tie& tie);
    void list_free(int room, int width, std::vector<Opening>& list);
    void dig(const Tie& tie, const Corridor& corridor);

    Work& work_;
    FloorPlan& plan_;
    const std::vector<Rect>& sketched_;
    int max_corridor_;
    Random& random_;
    Router router_;
    Brief brief_;
    int searches_ = 0;
    Outcome best_;
    std::vector<Tie> ties_;
    std::vector<Rect> expected_;  // The sketched boxes nearby of rooms still to come.
    std::vector<Candidate> candidates_;
    // Kept only so that they are allocated once.
    std::vector<Opening> openings_;
    std::vector<Opening> listed_;
    std::vector<Opening> free_;
    std::vector<Opening> far_free_;
    std::vector<int> prices_;
    std::vector<int> partners_;
    std::vector<int> wall_left_;
};

inline Point doubled_center(Rect box) { return {2 * box.x + box.w, 2 * box.y + box.h}; }

/// The tiles of rock between two boxes, along both axes together.
inline int gap_between(Rect a, Rect b) {
    return std::max({a.x - b.right(), b.x - a.right(), 0}) +
           std::max({a.y - b.bottom(), b.y - a.bottom(), 0});
}

}  // namespace undercroft::detail::flow
