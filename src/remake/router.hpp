#pragma once

#include <set>
#include <vector>

#include "remake/patch.hpp"

namespace undercroft::detail::remake {

/// What a search starts from, and what it may end at.
struct Errand {
    enum class Goal : std::uint8_t {
        other_set,  // Of the source's zone.
        way_on,     // For a stub or a loose end: anything new in its zone.
        zone,       // Behind a door.
        loop,       // A room of the source's zone that it has no passage to.
    };

    int piece = nothing;
    Goal goal = Goal::other_set;
    int most = 0;         // The greatest price.
    Rect window{};        // Of a rough piece's tiles, only those in here.
    int zone = nothing;   // For `Goal::zone`.
    bool adopts = false;  // A set that is not anchored may change its zone.
    bool strays = false;  // It may dig outside the part.
};

struct Passage {
    struct End {
        Port port{};
        int piece = nothing;
        bool is_dug = false;  // It is a stub's own last line.
    };

    End from{};
    End to{};
    std::vector<Point> middles{};  // Of the corridor's squares. With none, it is one straight line.
};

/// Finds and digs passages by the rule of `Site`: a tile of rock from everything, but at both ends.
class Router {
public:
    explicit Router(Patch& patch) : patch_(patch), tiles_(patch.tiles) {}

    /// Await it first.
    Task<> prepare();

    /// The cheapest, where steps, turns and poor doorways have a price.
    Task<std::optional<Passage>> find(const Errand& errand);

    /// With a door, the two ends stay in their own sets, and it hangs at the `to` end.
    Task<> dig(Passage passage, const Door* door);

private:
    struct Step {
        int price;
        int order;
        Point middle;
        int side;   // The index of the direction that it was made in.
        int start;  // In `starts_`.
    };
    struct Target {
        Passage::End end;
        int price;
    };

    [[nodiscard]] bool is_diggable(Point tile) const;
    [[nodiscard]] bool is_line_clear(const Port& line, bool is_socket) const;
    [[nodiscard]] bool is_square_clear(Point middle) const;
    /// The rough piece that this line could be the mouth of, or `nothing`.
    [[nodiscard]] int rough_piece_behind(const Port& line) const;
    /// What ending at this piece costs; `nothing` if it will not do.
    [[nodiscard]] int price_of(int piece, Point tile) const;
    [[nodiscard]] std::optional<Target> target_at(const Port& line) const;

    void start_at_tile(Point tile);
    void start(const Passage::End& from, int price);
    void try_breach(Point rock);
    void push(Point middle, int side, int price, int start);
    void advance();
    void offer(const Passage::End& from, const Target& target, int price,
               std::optional<Point> last);

    Patch& patch_;
    Tiles tiles_;
    Buffer<std::uint8_t> came_;  // For each middle: 0, or 1 plus its side, or `at_start`.
    std::set<std::pair<int, int>> neighbours_;  // The pieces that a passage joins.

    // Of the search.
    Errand errand_;
    Rect lifted_;  // The source stub's own line, which a corridor may touch.
    std::deque<Passage::End> starts_;
    std::vector<Step> heap_;
    std::deque<Point> visited_;
    int pushed_ = 0;
    std::optional<Passage> best_;
    std::optional<Point> best_middle_;
    int best_price_ = 0;
};

}  // namespace undercroft::detail::remake
