#include "remake/patch.hpp"

#include "algorithms/components.hpp"
#include "core/lists.hpp"

namespace undercroft::detail::remake {

Patch::Patch(Draft& own_draft, const Survey& own_survey, const Style& own_style, bool late)
    : draft(own_draft),
      work(own_draft.work),
      survey(own_survey),
      style(own_style),
      is_late(late),
      random(own_draft.streams.branch("reroll")),
      site(own_draft),
      tiles(own_draft.map.tiles()) {}

Task<> Patch::clear() {
    const Map& old = *survey.old;
    Map& map = draft.map;
    co_await site.clear(true);
    map.terrains = old.terrains;
    map.terrain_cells = co_await filled<std::int8_t>(work, old.terrain_cells.size(), no_terrain);
    co_await work.each_tile(tiles.bounds(), cost::tile, [&](Point tile) {
        if (survey.part.test(tile)) return;
        tiles[tile] = old.tiles()[tile];
        if (!old.terrains.empty()) map.terrain_grid()[tile] = old.terrain_grid()[tile];
    });
    piece_cells_ = co_await filled<int>(work, map.cells.size(), nothing);
    const ZoneSets no_sets{0, nothing};
    zones_ = co_await filled<ZoneSets>(work, survey.zones.size(), no_sets);
    has_socket_ = co_await clear_plane(work, map.width, map.height);
    aprons = co_await clear_plane(work, map.width, map.height);
    co_await work.each_of(survey.stubs, cost::trial, [this](const Stub& stub) {
        for_tiles(apron_of(stub), [this](Point tile) { aprons.set(tile); });
    });
}

Task<> Patch::find_pieces(const BitPlane& floor, int least, bool as_rooms) {
    BitPlane open = co_await clear_plane(work, tiles.width, tiles.height);
    co_await assign(work, open, [&](int y, int word) {
        const Word gone = survey.part.row(y)[word] | survey.barriers.row(y)[word];
        return floor.row(y)[word] | (survey.passable.row(y)[word] & ~gone);
    });
    const Components parts = co_await label_components(work, open);
    std::deque<Piece> found;
    co_await each_set(work, open, cost::trial, [&](Point tile) {
        const int part = parts.label_at(tile);
        if (part == std::ssize(found))
            found.push_back(
                {.box = square_about(tile, 0), .zone = survey.zone_at(tile), .weight = 0});
        Piece& piece = found[part];
        building::Extent extent{piece.box};
        extent.add(tile);
        piece.box = *extent.rect;
        ++piece.weight;
        const bool is_end = tile == survey.old->entrance || tile == survey.old->exit;
        if (survey.part.test(tile) && !(is_end && style.ground != Ground::built)) return;
        piece.is_anchored = true;
        piece.zone = survey.zone_at(tile);
    });
    Buffer<int> numbers(parts.count);
    co_await work.each(parts.count, cost::record, [&](int part) {
        const Piece& piece = found[part];
        numbers[part] = piece.is_anchored || piece.weight >= least ? add_piece(piece) : nothing;
    });
    co_await each_set(work, open, cost::lookup, [&](Point tile) {
        const int number = piece_at(tile) = numbers[parts.label_at(tile)];
        if (number == nothing || !survey.part.test(tile)) return;
        tiles[tile] = Tile::floor;
        if (!as_rooms) return;
        Piece& piece = pieces[number];
        if (piece.room == no_room) {
            piece.room = static_cast<int>(rooms.size());
            rooms.push_back({number});
            site.rooms().push_back({.bounds = piece.box, .center = tile});
        }
        draft.map.room_grid()[tile] = piece.room;
        Point& center = site.rooms()[piece.room].center;
        if (manhattan(tile, piece.box.center()) < manhattan(center, piece.box.center()))
            center = tile;
    });
    co_await work.each_of(survey.stubs, 4 * cost::record,
                          [this](const Stub& stub) { add_stub(stub); });
}

void Patch::add_stub(const Stub& stub) {
    const Port& end = stub.end;
    const int piece = add_piece({.box = end.across(end.mouth),
                                 .zone = stub.zone,
                                 .is_anchored = true,
                                 .is_rough = false,
                                 .stub = static_cast<int>(stub_pieces.size())});
    stub_pieces.push_back(piece);
    is_stub_open.push_back(true);
    const bool is_wide = end.width == style.corridor_width && end.width != style.door_width;
    if (is_wide) add_socket({end.mouth + end.out, end.out, 0, end.width}, 0);
    add_socket({end.mouth + end.out, end.out, 0, style.door_width}, is_wide ? 4 : 1);
    if (piece_at(end.mouth) != nothing) unite(piece, piece_at(end.mouth));
}

int Patch::add_piece(Piece piece) {
    const auto number = static_cast<int>(pieces.size());
    const bool is_anchored = std::exchange(piece.is_anchored, false);
    piece.parent = number;
    piece.first_socket = static_cast<int>(sockets.size());
    pieces.push_back(piece);
    if (is_anchored) anchor(number, piece.zone);
    return number;
}

std::int64_t Patch::key_of(const Port& port) const {
    const int side = port.out.x != 0 ? 1 + port.out.x : 2 + port.out.y;
    return (std::int64_t{tiles.index_of(port.mouth)} * 4 + side) * 4 + port.width;
}

void Patch::add_socket(const Port& port, int price) {
    if (!inflated(tiles.bounds(), -1).contains(port.across(port.mouth))) return;
    socket_index_[key_of(port)] = static_cast<int>(sockets.size());
    has_socket_.set(port.mouth);
    sockets.push_back({port, static_cast<int>(pieces.size()) - 1, price});
    ++pieces.back().sockets;
    work.charge(cost::record);
}

const Socket* Patch::socket_at(const Port& port) const {
    if (!has_socket_.test(port.mouth)) return nullptr;
    const auto found = socket_index_.find(key_of(port));
    return found == socket_index_.end() ? nullptr : &sockets[found->second];
}

int Patch::root_of(int piece) {
    while (pieces[piece].parent != piece) {
        pieces[piece].parent = pieces[pieces[piece].parent].parent;
        piece = pieces[piece].parent;
    }
    return piece;
}

void Patch::anchor(int piece, int zone) {
    const int root = root_of(piece);
    if (pieces[root].is_anchored) return;
    pieces[root].is_anchored = true;
    pieces[root].zone = zone;
    ++zones_[zone].sets;
    note_weight(root);
}

void Patch::unite(int a, int b) {
    a = root_of(a);
    b = root_of(b);
    if (a == b) return;
    if ((pieces[a].is_anchored && !pieces[b].is_anchored) || pieces[b].zone == nothing)
        std::swap(a, b);
    if (pieces[a].is_anchored) --zones_[pieces[a].zone].sets;
    pieces[a].parent = b;
    pieces[b].weight += pieces[a].weight;
    if (pieces[b].is_anchored) note_weight(b);
}

void Patch::note_weight(int root) {
    int& main = zones_[pieces[root].zone].main;
    if (main == nothing || pieces[root].weight > set_of(main).weight) main = root;
}

bool Patch::is_main(int piece) {
    const Piece& set = set_of(piece);
    return set.is_anchored && root_of(zones_[set.zone].main) == root_of(piece);
}

bool Patch::is_guarded(Point tile) const {
    if (tiles[tile] != Tile::floor) return true;
    return !is_room(tile) && std::any_of(directions.begin(), directions.end(),
                                         [&](Point step) { return is_room(tile + step); });
}

void Patch::close_stub(int stub) {
    is_stub_open[stub] = false;
    for_tiles(apron_of(survey.stubs[stub]), [this](Point tile) { aprons.reset(tile); });
}

Rect Patch::apron_of(const Stub& stub) const {
    const int width = std::max(stub.end.width, style.corridor_width);
    building::Extent apron{stub.end.across(stub.end.mouth)};
    apron.add(square_of(middle_beyond(stub.end.mouth, stub.end.out, width), width));
    return overlap(*apron.rect, tiles.bounds());
}

}  // namespace undercroft::detail::remake
