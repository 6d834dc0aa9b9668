// Dijkstra's search over the middles of a corridor's square. A passage starts and ends with a line
// as wide as a doorway, and if those are too close for a corridor it is that narrow throughout.

#include "remake/router.hpp"

#include <tuple>

#include "core/lists.hpp"

namespace undercroft::detail::remake {
namespace {

constexpr std::uint8_t at_start = 5;

namespace price {
constexpr int step = 2;
constexpr int turn = 6;
constexpr int other_zone = 1;  // For a step in its share of the rock.
constexpr int outside = 10;    // For a step outside the part.
constexpr int apron = 10;      // For a step that would block another stub.
constexpr int junction = 4;    // Where a room would do.
constexpr int bare_door = 12;  // For a door that leads into no room.
constexpr int own_set = 30;    // For a stub that only makes a loop.
}  // namespace price

int side_of(Point step) {
    return static_cast<int>(std::find(directions.begin(), directions.end(), step) -
                            directions.begin());
}

Port facing_back(const Port& line) { return {line.mouth, line.out * -1, 0, line.width}; }

constexpr auto is_dearer = [](const auto& a, const auto& b) {
    return std::tie(a.price, a.order) > std::tie(b.price, b.order);
};

}  // namespace

Task<> Router::prepare() { came_ = co_await filled<std::uint8_t>(patch_.work, tiles_.area(), 0); }

bool Router::is_diggable(Point tile) const {
    if (!inflated(tiles_.bounds(), -1).contains(tile) || !is_solid(tiles_[tile])) return false;
    if (patch_.style.ground == Ground::lattice && patch_.survey.ground == Ground::lattice &&
        tile.x % 2 == 0 && tile.y % 2 == 0 && !errand_.strays) {
        return false;
    }
    return errand_.strays || patch_.survey.part.test(tile);
}

bool Router::is_line_clear(const Port& line, bool is_socket) const {
    const auto may_dig = [&](Point tile) {
        return is_diggable(tile) && (is_socket || !patch_.draft.drawn.test(tile));
    };
    if (!every_tile(line.across(line.mouth), may_dig)) return false;
    for (int depth = 0; depth <= line.lead; ++depth) {
        for (const Point flank : flanks_of(line, -depth)) {
            if (!is_solid(tiles_[flank])) return false;
        }
    }
    return true;
}

bool Router::is_square_clear(Point middle) const {
    const Rect square = square_of(middle, patch_.style.corridor_width);
    const auto may_dig = [this](Point p) { return is_diggable(p) && !patch_.draft.drawn.test(p); };
    const auto is_rock = [this](Point p) { return is_solid(tiles_[p]) || lifted_.contains(p); };
    return every_tile(square, may_dig) && every_tile(inflated(square, 1), is_rock);
}

int Router::rough_piece_behind(const Port& line) const {
    const Point behind = line.mouth - line.out;
    const int piece = patch_.piece_at(behind);
    if (piece == nothing || !patch_.pieces[piece].is_rough) return nothing;
    const bool is_room = patch_.is_room(behind);
    if (is_room && line.width != patch_.style.door_width) return nothing;
    const int old_room = patch_.survey.part.test(behind) ? no_room : patch_.survey.rooms.at(behind);
    if (old_room != no_room && patch_.survey.old->rooms[old_room].drawing) return nothing;
    const auto is_alike = [&](Point tile) {
        return patch_.piece_at(tile) == piece && patch_.is_room(tile) == is_room &&
               !patch_.is_guarded(tile);
    };
    if (!every_tile(line.across(behind), is_alike)) return nothing;
    for (const Point flank : flanks_of(line, -1)) {
        // No doorway goes in the corner of an old room.
        if (!is_alike(flank) && (!is_solid(tiles_[flank]) || old_room != no_room)) return nothing;
    }
    return piece;
}

int Router::price_of(int piece, Point tile) const {
    using Goal = Errand::Goal;
    const Piece& target = patch_.pieces[piece];
    const Piece& set = patch_.set_of(piece);
    const Piece& own = patch_.set_of(errand_.piece);
    const bool is_stub = target.stub != nothing;
    if (target.is_dropped || (piece == errand_.piece && errand_.goal != Goal::way_on))
        return nothing;
    if (is_stub && (!patch_.is_stub_open[target.stub] || piece == errand_.piece)) return nothing;
    const bool is_junction = !is_stub && target.room == no_room && !patch_.rooms.empty();
    if (errand_.goal == Goal::loop) {
        const bool suits = &set == &own && !is_stub && (!is_junction || patch_.is_late) &&
                           !neighbours_.contains(std::minmax(piece, errand_.piece));
        return suits ? 0 : nothing;
    }
    const int zone = errand_.goal == Goal::zone ? errand_.zone : own.zone;
    if (set.zone != zone) {
        const bool is_free = set.zone == nothing || (errand_.adopts && !set.is_anchored);
        const bool may_leave = errand_.goal == Goal::other_set && !own.is_anchored &&
                               (errand_.adopts || zone == nothing);
        if (!(is_free && !patch_.survey.is_vault(zone)) &&
            !(may_leave && !patch_.survey.is_vault(set.zone))) {
            return nothing;
        }
    }
    if (errand_.goal == Goal::zone) {
        // A door may not touch another.
        if (&set == &own || (is_stub && tiles_[tile] != Tile::floor)) return nothing;
        return is_stub ? 2 * price::bare_door : is_junction ? price::bare_door : 0;
    }
    if (&set != &own) return is_junction ? price::junction : 0;
    const bool makes_loop =
        errand_.goal == Goal::way_on && (is_stub || patch_.survey.part.test(tile));
    return makes_loop ? price::own_set * (is_stub ? 2 : 1) : nothing;
}

std::optional<Router::Target> Router::target_at(const Port& line) const {
    if (!inflated(tiles_.bounds(), -1).contains(line.across(line.mouth))) return std::nullopt;
    const Socket* socket = patch_.socket_at(line);
    const int piece = socket != nullptr ? socket->piece : rough_piece_behind(line);
    if (piece == nothing) return std::nullopt;
    const int extra = price_of(piece, line.mouth - line.out);
    const Port& port = socket != nullptr ? socket->port : line;
    if (extra == nothing || !is_line_clear(port, socket != nullptr)) return std::nullopt;
    const bool pinches = socket == nullptr && line.width < patch_.style.corridor_width;
    const int outside = patch_.survey.part.test(line.mouth) ? 0 : price::outside;
    return Target{{port, piece},
                  extra + outside +
                      (socket != nullptr ? socket->price
                       : pinches         ? price::turn
                                         : 0)};
}

void Router::offer(const Passage::End& from, const Target& target, int price,
                   std::optional<Point> last) {
    if (price + target.price >= best_price_) return;
    best_price_ = price + target.price;
    best_ = Passage{from, target.end};
    best_middle_ = last;
}

void Router::push(Point middle, int side, int price, int start) {
    if (!tiles_.bounds().contains(middle) || came_[tiles_.index_of(middle)] != 0) return;
    if (!is_square_clear(middle)) return;
    const Survey& survey = patch_.survey;
    price += price::step + (survey.part.test(middle) ? 0 : price::outside);
    if (const int zone = survey.zone_at(middle);
        zone != patch_.set_of(errand_.piece).zone && zone != errand_.zone) {
        price += price::other_zone;
    }
    const Rect walls = inflated(square_of(middle, patch_.style.corridor_width), 1);
    if (!is_all(patch_.aprons, walls, false)) price += price::apron;
    if (price >= best_price_) return;
    heap_.push_back({price, pushed_++, middle, side, start});
    std::push_heap(heap_.begin(), heap_.end(), is_dearer);
}

void Router::start(const Passage::End& from, int price) {
    const int width = patch_.style.corridor_width;
    // A door may not touch another.
    const bool at_stub = patch_.pieces[from.piece].stub != nothing;
    const bool hangs_door =
        errand_.goal == Errand::Goal::zone || errand_.goal == Errand::Goal::loop;
    Port line{from.port.mouth, from.port.out, 0, from.port.width};
    for (int length = 1; !from.is_dug && length <= width + 1; ++length) {
        const bool is_crowded =
            hangs_door && at_stub && length == 1 && tiles_[line.mouth - line.out] != Tile::floor;
        const std::optional<Target> target = target_at(facing_back(line));
        if (target && !is_crowded) offer(from, *target, price + price::step * length, std::nullopt);
        if (length > 1 && !is_line_clear(line, false)) break;
        line.mouth = line.mouth + line.out;
    }
    starts_.push_back(from);
    push(middle_beyond(from.port.mouth, from.port.out, width), side_of(from.port.out),
         price + (from.is_dug ? 0 : price::step), static_cast<int>(starts_.size()) - 1);
    patch_.work.charge(4 * cost::trial);
}

/// In rough ground one tile may be all that parts two caves, and no doorway is wanted.
void Router::try_breach(Point rock) {
    if (!is_diggable(rock) || patch_.draft.drawn.test(rock)) return;
    std::optional<Target> target;
    for (const Point step : directions) {
        const Point tile = rock + step;
        if (is_solid(tiles_[tile])) continue;
        const int piece = patch_.piece_at(tile);
        if (piece == nothing || !patch_.pieces[piece].is_rough || tiles_[tile] != Tile::floor)
            return;
        if (patch_.root_of(piece) == patch_.root_of(errand_.piece)) continue;
        const int extra = price_of(piece, tile);
        if (extra == nothing || (target && target->end.piece != piece)) return;
        target = Target{{{rock, step * -1}, piece}, extra};
    }
    const int outside = patch_.survey.part.test(rock) ? 0 : price::outside;
    if (target) offer({target->end.port, errand_.piece}, *target, 3 + outside, std::nullopt);
}

void Router::start_at_tile(Point tile) {
    if (patch_.piece_at(tile) != errand_.piece) return;
    const Style& style = patch_.style;
    const bool may_breach = errand_.goal == Errand::Goal::other_set &&
                            (patch_.survey.ground != Ground::built || errand_.strays);
    for (const Point out : directions) {
        if (!is_diggable(tile + out)) continue;
        if (may_breach) try_breach(tile + out);
        for (int width = style.corridor_width; width > 0;
             width = width > style.door_width ? style.door_width : 0) {
            const Port line{tile + out, out, 0, width};
            if (!is_line_clear(line, false) || rough_piece_behind(line) != errand_.piece) continue;
            start({line, errand_.piece},
                  (width < style.corridor_width ? price::turn : 0) +
                      (patch_.survey.part.test(line.mouth) ? 0 : price::outside));
        }
        patch_.work.charge(cost::trial);
    }
}

void Router::advance() {
    std::pop_heap(heap_.begin(), heap_.end(), is_dearer);
    const Step step = heap_.back();
    heap_.pop_back();
    std::uint8_t& came = came_[tiles_.index_of(step.middle)];
    if (came != 0) return;
    const Passage::End& from = starts_[step.start];
    const Style& style = patch_.style;
    const bool is_first =
        step.middle == middle_beyond(from.port.mouth, from.port.out, style.corridor_width);
    came = is_first ? at_start : static_cast<std::uint8_t>(1 + step.side);
    visited_.push_back(step.middle);
    for (int side = 0; side < 4; ++side) {
        if (side == (step.side + 2) % 4) continue;
        const Point out = directions[side];
        const int price = step.price + (side == step.side ? 0 : price::turn);
        push(step.middle + out, side, price, step.start);
        const int reach =
            out.x + out.y > 0 ? style.corridor_width / 2 : (style.corridor_width - 1) / 2;
        for (int width = style.corridor_width; width > 0;
             width = width > style.door_width ? style.door_width : 0) {
            const auto target = target_at({step.middle + out * (reach + 1), out * -1, 0, width});
            if (target) offer(from, *target, price + price::step, step.middle);
        }
    }
}

Task<std::optional<Passage>> Router::find(const Errand& errand) {
    Work& work = patch_.work;
    errand_ = errand;
    best_.reset();
    best_price_ = errand.most + 1;
    heap_.clear();
    starts_.clear();
    pushed_ = 0;
    const Piece& source = patch_.pieces[errand.piece];
    lifted_ = {};
    if (source.stub != nothing) {
        if (!patch_.is_stub_open[source.stub]) co_return std::nullopt;
        lifted_ = source.box;
        start({patch_.survey.stubs[source.stub].end, errand.piece, true}, 0);
    }
    co_await work.each(source.sockets, cost::trial, [&](int i) {
        const Socket& socket = patch_.sockets[source.first_socket + i];
        if (is_line_clear(socket.port, true)) start({socket.port, errand.piece}, socket.price);
    });
    if (source.is_rough) {
        co_await each_in(work, overlap(source.box, errand.window), cost::entry,
                         [this](Point tile) { start_at_tile(tile); });
    }
    co_await work.repeat_while(
        [this] { return !heap_.empty() && heap_.front().price < best_price_; },
        4 * cost::trial * patch_.style.corridor_width, [this] { advance(); });
    co_await work.repeat_while(
        [this] { return best_ && best_middle_; }, cost::entry,
        [this] {
            best_->middles.push_back(*best_middle_);
            const std::uint8_t came = came_[tiles_.index_of(*best_middle_)];
            best_middle_ = came == at_start ? std::nullopt
                                            : std::optional(*best_middle_ - directions[came - 1]);
        });
    co_await work.repeat_while([this] { return !visited_.empty(); },
                               [this] {
                                   came_[tiles_.index_of(visited_.back())] = 0;
                                   visited_.pop_back();
                               });
    co_return std::move(best_);
}

Task<> Router::dig(Passage passage, const Door* door) {
    building::Site& site = patch_.site;
    Passage::End& from = passage.from;
    Passage::End& to = passage.to;
    const int corridor = patch_.add_piece({.box = from.port.across(from.port.mouth)});
    const auto hollow = [&](Rect area) {
        site.hollow(area);
        for_tiles(area, [&](Point tile) { patch_.piece_at(tile) = corridor; });
        building::Extent extent{patch_.pieces[corridor].box};
        extent.add(area);
        patch_.pieces[corridor].box = *extent.rect;
    };
    if (passage.middles.empty()) {
        building::Extent line{from.port.across(from.port.mouth)};
        line.add(to.port.across(to.port.mouth));
        hollow(*line.rect);
    } else {
        if (!from.is_dug) hollow(from.port.across(from.port.mouth));
        hollow(to.port.across(to.port.mouth));
    }
    co_await patch_.work.each_of(passage.middles, cost::trial, [&](Point middle) {
        hollow(square_of(middle, patch_.style.corridor_width));
    });

    // Of two doors that would touch, the one at the `to` end is hung.
    const bool is_short = manhattan(from.port.doorway(), to.port.doorway()) <= 1;
    if (is_short && (door != nullptr || to.port.door != nullptr)) from.port.door = nullptr;
    for (Passage::End* end : {&from, &to}) {
        Piece& piece = patch_.pieces[end->piece];
        ++piece.passages;
        if (piece.stub != nothing) patch_.close_stub(piece.stub);
        const Passage::End& other = end == &from ? to : from;
        const bool meets_stub = is_short && patch_.pieces[other.piece].stub != nothing;
        if (end->port.is_barred() || meets_stub) end->port.door = nullptr;
        if (piece.room == no_room) continue;
        site.open(end->port);
        for (int depth = 1; depth <= end->port.lead; ++depth) {
            for_tiles(end->port.across(end->port.mouth - end->port.out * depth),
                      [&](Point tile) { patch_.piece_at(tile) = end->piece; });
        }
    }
    neighbours_.insert(std::minmax(from.piece, to.piece));
    patch_.unite(corridor, from.piece);
    if (door == nullptr) {
        patch_.unite(from.piece, to.piece);
    } else {
        site.hang(to.port.doorway_tiles(), *door);
    }
}

}  // namespace undercroft::detail::remake
