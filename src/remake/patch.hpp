#pragma once

#include <deque>
#include <map>

#include "layouts/building/site.hpp"
#include "remake/planes.hpp"
#include "remake/survey.hpp"

namespace undercroft::detail::remake {

/// Floor that hangs together: a room, a corridor, a cave, a stub, or some of the old map. Pieces
/// that have been joined form a set, whose root speaks for all.
struct Piece {
    Rect box{};
    int zone = nothing;        // Of the set. With `nothing`, any zone may take it.
    bool is_anchored = false;  // Of the set: it cannot be dropped, or go to another zone.
    bool is_rough = true;      // A passage may meet it anywhere, and not only at its sockets.
    bool is_dropped = false;   // It could not be joined, and is rock again.
    int weight = 1;            // Of the set: about its tiles.
    int room = no_room;        // Among the new ones.
    int stub = nothing;
    int passages = 0;
    int first_socket = 0;
    int sockets = 0;
    int parent = 0;
};

/// Where a passage may meet a room or a stub.
struct Socket {
    Port port;
    int piece;
    int price;  // Added to that of a passage.
};

struct NewRoom {
    int piece;
    int heir_of = no_room;  // The old room whose place it takes.
    building::Plot plot{};
};

/// One attempt at the new part.
class Patch {
public:
    Patch(Draft& own_draft, const Survey& own_survey, const Style& own_style, bool late);

    Draft& draft;
    Work& work;
    const Survey& survey;
    const Style& style;
    /// Many attempts have failed, so this one settles for less.
    const bool is_late;
    Random random;
    building::Site site;
    Tiles tiles;

    std::deque<Piece> pieces;
    std::deque<Socket> sockets;
    std::deque<NewRoom> rooms;  // In the order of the site's, and of the draft's room grid.
    std::deque<int> stub_pieces;
    std::deque<bool> is_stub_open;

    /// Copies the old tiles that stay, and leaves rock in the part.
    Task<> clear();
    /// Carves this new floor, and makes pieces of it and of all that stayed. New floor that touches
    /// no old is dropped if it has under `least` tiles, and else is a room if `as_rooms`.
    Task<> find_pieces(const BitPlane& floor, int least, bool as_rooms);

    [[nodiscard]] int& piece_at(Point tile) { return piece_cells_[tiles.index_of(tile)]; }
    int add_piece(Piece piece);
    /// To the piece added last.
    void add_socket(const Port& port, int price);
    /// Null if there is none.
    [[nodiscard]] const Socket* socket_at(const Port& port) const;

    [[nodiscard]] int root_of(int piece);
    [[nodiscard]] Piece& set_of(int piece) { return pieces[root_of(piece)]; }
    void anchor(int piece, int zone);
    /// The set takes the zone of whichever is anchored, or else of `b`.
    void unite(int a, int b);
    /// Whether the piece is in the set that the others of its zone must come to.
    [[nodiscard]] bool is_main(int piece);
    [[nodiscard]] bool is_whole(int zone) const { return zones_[zone].sets <= 1; }

    [[nodiscard]] bool is_new_room(Point tile) const {
        return draft.map.room_grid()[tile] != no_room;
    }
    /// Old or new. It may be one tile off the map.
    [[nodiscard]] bool is_room(Point tile) const {
        if (survey.part.test(tile)) return is_new_room(tile);
        return survey.rooms.at(tile) != no_room;
    }
    /// A door, an obstacle or a doorway, which no passage may crowd.
    [[nodiscard]] bool is_guarded(Point tile) const;
    /// It leads on again.
    void close_stub(int stub);
    /// The ground that a stub needs in order to lead on, its own line included.
    [[nodiscard]] Rect apron_of(const Stub& stub) const;

    BitPlane aprons;  // Of the stubs that are open.

private:
    struct ZoneSets {
        int sets;  // Anchored ones.
        int main;
    };

    void add_stub(const Stub& stub);
    void note_weight(int root);
    [[nodiscard]] std::int64_t key_of(const Port& port) const;

    Buffer<int> piece_cells_;
    Buffer<ZoneSets> zones_;
    BitPlane has_socket_;
    std::map<std::int64_t, int> socket_index_;
};

/// The corridor's square around a tile of its middle line.
constexpr Rect square_of(Point middle, int width) {
    return {middle.x - (width - 1) / 2, middle.y - (width - 1) / 2, width, width};
}

/// The middle of the square that lies just beyond a line.
constexpr Point middle_beyond(Point line, Point out, int width) {
    return line + out * (1 + (out.x + out.y > 0 ? (width - 1) / 2 : width / 2));
}

/// Grows caves or a maze in the part. Where rooms are to be built in a cave, it only rounds off
/// what the edge cut. Then it finds the pieces.
Task<> grow_ground(Patch& patch);

/// Builds rooms in the part. False if one that the old map calls for has no space.
Task<bool> place_rooms(Patch& patch);

/// Digs the passages, hangs the barriers, and takes away what could not be joined. False if a zone
/// is left in pieces.
Task<bool> join_pieces(Patch& patch);

/// Makes the draft's map whole: the old and new rooms, doors, terrain and props, the endpoints, and
/// the markers that nothing else would put back. False if one of those has no place.
Task<bool> merge_with_old(Patch& patch);

/// Whether the passages keep to their width, and leave no dead ends where they meet the old ones.
Task<bool> has_tidy_passages(Patch& patch);

/// Whether a pass of the recipe places such markers.
bool is_spawned(const Recipe& recipe, const Marker& marker);

/// Scales a pass down to the part. False to leave it out.
Task<bool> fit_pass(Draft& draft, const Survey& survey, bool is_late, Pass& pass);

}  // namespace undercroft::detail::remake
