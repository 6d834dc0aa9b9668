// Rooms sprout from the stubs and from each other, doorway facing doorway, so that most passages
// come out straight. The heirs of the old rooms that matter are placed first, near where those
// were.

#include "algorithms/doorways.hpp"
#include "remake/cast.hpp"

namespace undercroft::detail::remake {
namespace {

using building::Plot;
using building::ShapeKind;
using building::ShapePicker;

constexpr int tries_for_an_heir = 240;
constexpr int tries_from_a_parent = 24;
/// In steps: how far an heir may move.
constexpr int heir_range = 12;

std::vector<Port> doorways_of(const Plot& plot) {
    std::vector<Port> ports;
    if (plot.drawing != nullptr) {
        for (const Port& port : plot.drawing->ports) ports.push_back(plot.placed(port));
        return ports;
    }
    for (const Point out : directions) {
        const building::Stretch side = plot.shape.doorways(out);
        for (int offset = side.first; offset <= side.last; ++offset)
            ports.push_back(building::port_of(plot.box, out, offset, plot.shape.door_width));
    }
    return ports;
}

/// How far a doorway is from the middle of its side, as a price.
int off_center(const Port& port, Rect box) {
    const Point off = port.mouth - box.center();
    return std::min(std::abs(port.out.x != 0 ? off.y : off.x), 3);
}

class RoomPlacer {
public:
    explicit RoomPlacer(Patch& patch)
        : patch_(patch),
          work_(patch.work),
          survey_(patch.survey),
          style_(patch.style),
          old_(*patch.survey.old),
          random_(patch.random),
          shapes_(picker_of(style_.shapes, style_.sides)),
          clearance_(1 + Share(style_.density).complement().squared().of(5)),
          cast_(patch) {}

    Task<bool> run() {
        co_await prepare();
        co_await cast_.list_heirs();
        // Drawings cannot shrink, so they choose first.
        for (const bool drawn : {true, false}) {
            for (const Heir& heir : cast_.heirs()) {
                if ((heir.drawing != nullptr) != drawn) continue;
                const bool placed = co_await place_heir(heir);
                if (!placed) co_return false;
            }
        }
        co_await fill();
        co_return true;
    }

private:
    [[nodiscard]] ShapePicker picker_of(ShapeWeights weights, Range<int> sides) const {
        const Point size{old_.width, old_.height};
        const ShapePicker picker(weights, sides, size, style_.door_width);
        if (picker.has_shapes()) return picker;
        return {{1, 0, 0, 0, 0, 0}, sides, size, style_.door_width};
    }

    Task<> prepare() {
        taken_ = co_await clear_plane(work_, old_.width, old_.height);
        boxes_ = co_await clear_plane(work_, old_.width, old_.height);
        stub_ground_ = co_await copy_plane(work_, patch_.aprons);
        co_await work_.scan_tiles(taken_.bounds(), [this](Point tile) {
            if (!is_solid(patch_.tiles[tile])) taken_.set(tile);
        });
        co_await work_.each_of(survey_.stubs, cost::lookup, [this](const Stub& stub) {
            for_tiles(stub.end.across(stub.end.mouth), [this](Point tile) { taken_.reset(tile); });
        });
        co_await cast_.count_rooms();
        co_await work_.each_of(patch_.stub_pieces, cost::entry, [this](int piece) {
            parents_.push_back({piece, 0});
        });
    }

    Plot pick_plot(const Drawing* drawing, const ShapePicker& shapes, int squeeze) {
        if (drawing != nullptr) return Plot::of(*drawing, random_);
        return Plot::of(shapes.pick(random_, squeeze));
    }

    static void shift(Plot& plot, Point by) {
        plot.box.x += by.x;
        plot.box.y += by.y;
    }

    /// Moves the plot so that one of its doorways faces one of the parent's. False if none can.
    bool face(Plot& plot, const Piece& parent, int squeeze) {
        if (parent.sockets == 0) return false;
        const Port& from = patch_.sockets[parent.first_socket + random_.below(parent.sockets)].port;
        const Port* chosen = nullptr;
        const std::vector<Port> ports = doorways_of(plot);
        int odds = 0;
        for (const Port& port : ports) {
            const int weight = 4 - off_center(port, plot.box);
            if (port.out == from.out * -1 &&
                random_.below(odds += weight * weight) < weight * weight)
                chosen = &port;
        }
        if (chosen == nullptr) return false;
        int gap = 0;
        if (!random_.chance(Share(style_.density).squared()))
            gap = random_.between(squeeze < 2 ? clearance_ - 1 : 0, clearance_ + 3);
        // A stub's sockets lie one tile beyond it, and the room may also stand right against it.
        if (parent.stub != nothing) gap = random_.below(2) == 0 ? -1 : gap - 1;
        shift(plot, from.mouth + from.out * gap - chosen->mouth);
        return true;
    }

    /// Gives the plot an old room's place, and nearly its size. Between doorways that stay on
    /// several sides, there may be no other way.
    bool echo(Plot& plot, const Room& room) {
        if (plot.drawing != nullptr) {
            if (room.drawing && random_.below(2) == 0)
                plot = Plot::of(*plot.drawing, {room.drawing->mirrored, room.drawing->turns});
            const Rect floor = plot.placed(plot.drawing->floor_bounds);
            shift(plot, Point{room.bounds.x - floor.x, room.bounds.y - floor.y});
            return true;
        }
        std::array<int, 4> moves{};
        for (int& move : moves) move = random_.below(2) == 0 ? 0 : random_.between(-3, 3);
        plot.box = {room.bounds.x - moves[0], room.bounds.y - moves[1],
                    room.bounds.w + moves[0] + moves[2], room.bounds.h + moves[1] + moves[3]};
        const auto [least, most] =
            std::minmax(plot.shape.w = plot.box.w, plot.shape.h = plot.box.h);
        const int was = std::max(room.bounds.w, room.bounds.h);
        if (least < std::max(style_.door_width + 2,
                             std::min({style_.sides.min, room.bounds.w, room.bounds.h})) ||
            most > std::min(std::max(style_.sides.max, was), building::greatest_side)) {
            return false;
        }
        const bool is_small = least < building::least_shaped_side + style_.door_width + 1;
        const bool is_lopsided = plot.shape.kind != ShapeKind::l_shape &&
                                 plot.shape.kind != ShapeKind::cavern &&
                                 ((least + style_.door_width) % 2 != 0 || (most - least) % 2 != 0);
        if (!is_small && !is_lopsided) return true;
        // A flow may have asked for that very shape.
        const bool is_asked = style_.flow != nullptr && !room.node.empty();
        const bool was_plain =
            std::exchange(plot.shape.kind, ShapeKind::rectangle) == ShapeKind::rectangle;
        return was_plain || (style_.shapes.rectangle > 0 && !is_asked) || patch_.is_late;
    }

    [[nodiscard]] bool has_way(int a, int b) const {
        work_.charge(std::ssize(survey_.ways));
        return std::any_of(survey_.ways.begin(), survey_.ways.end(), [a, b](const Way& way) {
            return way.zones == std::array{a, b} || way.zones == std::array{b, a};
        });
    }

    /// Every stub that the plot comes near must lead straight into it. Lists those that touch it.
    bool suits_stubs(const Plot& plot, bool has_zone, int& zone) {
        flush_.clear();
        const Rect walls = inflated(plot.box, 1);
        if (is_all(stub_ground_, walls, false)) return true;
        const std::vector<Port> ports = doorways_of(plot);
        work_.charge(cost::entry * std::ssize(survey_.stubs));
        for (int i = 0; i < std::ssize(survey_.stubs); ++i) {
            const Stub& stub = survey_.stubs[i];
            if (!patch_.apron_of(stub).intersects(walls)) continue;
            const auto met = std::find_if(ports.begin(), ports.end(), [&stub](const Port& port) {
                const int gap = manhattan(port.mouth, stub.end.mouth);
                return port.out == stub.end.out * -1 &&
                       port.mouth == stub.end.mouth + stub.end.out * gap;
            });
            if (met == ports.end() || !patch_.is_stub_open[i]) return false;
            if (!std::exchange(has_zone, true)) {
                if (survey_.is_vault(stub.zone)) return false;
                zone = stub.zone;
            }
            const bool is_flush = met->mouth == stub.end.mouth;
            if (stub.zone != zone && (is_flush || !has_way(stub.zone, zone))) return false;
            if (is_flush && (met->width != stub.end.width || met->lead > 0)) return false;
            if (is_flush) flush_.push_back(i);
        }
        return true;
    }

    [[nodiscard]] bool has_space(Rect box, int clearance) const {
        work_.charge(cost::trial + cost::entry * box.h);
        return survey_.bounds.contains(box) && is_all(survey_.part, box, true) &&
               is_all(taken_, inflated(box, 1), false) &&
               is_all(boxes_, inflated(box, clearance), false);
    }

    Task<> build(const Plot& plot, const building::FloorMask& floor, int zone, const Heir* heir) {
        if (plot.drawing != nullptr) {
            co_await patch_.site.build_drawing(plot);
        } else {
            patch_.site.build_shape(plot.box, floor);
        }
        const auto room = static_cast<int>(patch_.rooms.size());
        const int piece = patch_.add_piece({.box = plot.box,
                                            .zone = zone,
                                            .is_anchored = heir != nullptr,
                                            .is_rough = false,
                                            .weight = plot.box.w * plot.box.h,
                                            .room = room});
        patch_.rooms.push_back({piece, heir != nullptr ? heir->old_room : no_room, plot});
        const std::vector<Port> ports = doorways_of(plot);
        co_await work_.each_of(ports, cost::entry, [&](const Port& port) {
            patch_.add_socket(port, off_center(port, plot.box));
        });
        co_await work_.each_tile(plot.box, cost::entry, [&](Point tile) {
            boxes_.set(tile);
            if (!patch_.is_new_room(tile) || !is_walkable(patch_.tiles[tile])) return;
            patch_.piece_at(tile) = piece;
            ++floor_;
        });
        for (const int stub : flush_) {
            patch_.unite(piece, patch_.stub_pieces[stub]);
            patch_.close_stub(stub);
            ++patch_.pieces[piece].passages;
        }
        parents_.push_back({piece, 0});
    }

    /// A flow may say what one of its rooms looks like.
    [[nodiscard]] ShapePicker picker_for(const Heir& heir) const {
        if (style_.flow == nullptr || heir.old_room == no_room) return shapes_;
        for (const FlowRoom& room : style_.flow->rooms) {
            if (room.id != old_.rooms[heir.old_room].node) continue;
            const auto is = [&room](RoomShape shape) { return room.shape == shape ? 1 : 0; };
            const ShapeWeights only{is(RoomShape::rectangle), is(RoomShape::round),
                                    is(RoomShape::cross),     is(RoomShape::l_shape),
                                    is(RoomShape::pillared),  is(RoomShape::cavern)};
            const int least = room.min_size.value_or(
                std::min(style_.sides.min, room.max_size.value_or(max_side)));
            return picker_of(room.shape == RoomShape::any ? style_.shapes : only,
                             {least, room.max_size.value_or(std::max(style_.sides.max, least))});
        }
        return shapes_;
    }

    /// Puts the plot somewhere that might do for the heir. False if it could not.
    bool propose(const Heir& heir, Plot& plot, int tries, int squeeze) {
        const bool is_hard = tries > tries_for_an_heir / 2 || patch_.draft.progress.attempt > 3;
        if (heir.old_room != no_room && is_hard && random_.below(3) == 0)
            return echo(plot, old_.rooms[heir.old_room]);
        if (heir.stair) {
            const int x = random_.below(plot.box.w);
            const Point inside{x, random_.below(plot.box.h)};
            shift(plot, *heir.stair - inside);
            return true;
        }
        if (!parents_.empty() && tries % 4 != 3) {
            const int parent = parents_[random_.below(static_cast<int>(parents_.size()))].piece;
            return face(plot, patch_.pieces[parent], squeeze);
        }
        const int range = tries < tries_for_an_heir / 2 ? 4 : 2;
        const int x = random_.between(-range, range);
        const Point off{x, random_.between(-range, range)};
        shift(plot, heir.near + off - plot.box.center());
        return true;
    }

    static bool has_floor_at(const Plot& plot, const building::FloorMask& floor, Point tile) {
        if (!plot.box.contains(tile)) return false;
        if (plot.drawing == nullptr)
            return ((floor[tile.y - plot.box.y] >> (tile.x - plot.box.x)) & 1) != 0;
        const Point size = plot.drawing->size;
        return !every_tile({0, 0, size.x, size.y}, [&](Point at) {
            return plot.drawing->at(at) != building::Ink::floor || plot.placed(at) != tile;
        });
    }

    Task<bool> place_heir(const Heir& heir) {
        const ShapePicker shapes = picker_for(heir);
        for (int tries = 0; tries < tries_for_an_heir; ++tries) {
            co_await work_.spend(4 * cost::trial);
            const int squeeze = tries * (ShapePicker::tightest + 1) / tries_for_an_heir;
            const bool is_free = heir.drawing == nullptr && !(patch_.is_late && squeeze > 1);
            Plot plot = pick_plot(is_free ? cast_.draw_filler() : heir.drawing, shapes, squeeze);
            if (!propose(heir, plot, tries, squeeze)) continue;
            if (!has_space(plot.box, squeeze < 2 ? clearance_ : 1)) continue;
            int zone = heir.zone;
            if (survey_.zone_at(plot.box.center()) != zone && !plot.box.contains(heir.near))
                continue;
            if (manhattan(plot.box.center(), heir.near) > heir_range &&
                !plot.box.contains(heir.near))
                continue;
            if (!suits_stubs(plot, true, zone)) continue;
            building::FloorMask floor{};
            if (plot.drawing == nullptr) floor = plot.shape.floor(random_);
            if (heir.stair && !has_floor_at(plot, floor, *heir.stair)) continue;
            if (is_free && plot.drawing != nullptr) cast_.use(*plot.drawing);
            co_await build(plot, floor, zone, &heir);
            co_return true;
        }
        co_return false;
    }

    [[nodiscard]] bool wants_more() const {
        const std::size_t rooms = patch_.rooms.size();
        if (cast_.removed().empty() || survey_.ground != Ground::built)
            return floor_ < Share(style_.density).of(survey_.tiles * 2 / 5) + survey_.tiles / 5;
        const bool may_add = !style_.counts_rooms && rooms <= cast_.removed().size() * 3 / 2;
        return rooms < cast_.removed().size() || (may_add && floor_ < survey_.room_floor * 3 / 4);
    }

    /// Sprouts while any parent may have space, and then tries anywhere.
    Task<> fill() {
        for (int misses_left = 200 + survey_.tiles / 8; misses_left > 0 && wants_more();) {
            co_await work_.spend(4 * cost::trial);
            const Drawing* drawing = cast_.draw_filler();
            if (drawing == nullptr && style_.drawn_share >= 1 && !patch_.is_late) co_return;
            const std::size_t parent =
                parents_.empty() ? 0 : random_.below(static_cast<int>(parents_.size()));
            const int squeeze = parents_.empty() ? random_.below(ShapePicker::tightest)
                                                 : parents_[parent].misses * ShapePicker::tightest /
                                                       tries_from_a_parent;
            Plot plot = pick_plot(drawing, shapes_, squeeze);
            bool is_proposed = true;
            if (!cast_.removed().empty() &&
                random_.below(12) < std::min(patch_.draft.progress.attempt - 3, 6)) {
                is_proposed = echo(plot, old_.rooms[cast_.removed()[random_.below(
                                             static_cast<int>(cast_.removed().size()))]]);
                --misses_left;
            } else if (parents_.empty()) {
                const int x = random_.below(survey_.bounds.w);
                shift(plot, Point{survey_.bounds.x + x,
                                  survey_.bounds.y + random_.below(survey_.bounds.h)} -
                                plot.box.center());
                --misses_left;
            } else {
                is_proposed = face(plot, patch_.pieces[parents_[parent].piece], squeeze);
                if (++parents_[parent].misses == tries_from_a_parent) {
                    parents_[parent] = parents_.back();
                    parents_.pop_back();
                }
            }
            if (is_proposed) co_await try_filler(plot, squeeze);
        }
    }

    Task<> try_filler(const Plot& plot, int squeeze) {
        const bool may_touch = squeeze >= 2 || random_.chance(Share(style_.density).squared());
        if (!has_space(plot.box, may_touch ? 1 : clearance_)) co_return;
        // A level that leaves much of the map empty keeps its outline.
        if (style_.counts_rooms && !cast_.removed().empty() &&
            !survey_.near_floor.test(plot.box.center()))
            co_return;
        int zone = survey_.zone_at(plot.box.center());
        if (survey_.is_vault(zone)) zone = nothing;
        if (!suits_stubs(plot, false, zone)) co_return;
        building::FloorMask floor{};
        if (plot.drawing == nullptr) floor = plot.shape.floor(random_);
        if (plot.drawing != nullptr) cast_.use(*plot.drawing);
        co_await build(plot, floor, zone, nullptr);
    }

    struct Parent {
        int piece;
        int misses;
    };

    Patch& patch_;
    Work& work_;
    const Survey& survey_;
    const Style& style_;
    const Map& old_;
    Random& random_;
    ShapePicker shapes_;
    int clearance_;  // The rock between two rooms, where there is space for it.

    BitPlane taken_;        // All but rock and the stubs' own lines, before any room was built.
    BitPlane boxes_;        // Of the new rooms.
    BitPlane stub_ground_;  // The aprons, also of the stubs that are closed.
    Cast cast_;
    std::deque<Parent> parents_;
    std::vector<int> flush_;  // The stubs that the plot last tried stands against.
    int floor_ = 0;
};

}  // namespace

Task<bool> place_rooms(Patch& patch) {
    RoomPlacer placer(patch);
    co_return co_await placer.run();
}

}  // namespace undercroft::detail::remake
