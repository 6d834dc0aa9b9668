#include "layouts/building/site.hpp"

#include <bit>

#include "core/lists.hpp"

namespace undercroft::detail::building {
namespace {

/// The corridor's square around a tile of its middle line.
Rect square_around(Point tile, int width) {
    return {tile.x - (width - 1) / 2, tile.y - (width - 1) / 2, width, width};
}

/// The corridor's square that starts at `tile` and extends towards `out`.
Rect square_from(Point tile, Point out, int width) {
    Rect square = square_around(tile, width);
    if (out.x != 0) square.x = out.x > 0 ? tile.x : tile.x - width + 1;
    if (out.y != 0) square.y = out.y > 0 ? tile.y : tile.y - width + 1;
    return square;
}

Rect sweep_between(Rect a, Rect b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + a.w,
            std::abs(a.y - b.y) + a.h};
}

Point floor_nearest_middle(const FloorMask& floor, int w, int h) {
    const Point middle{w / 2, h / 2};
    for (int distance = 0;; ++distance) {
        for (int dy = -distance; dy <= distance; ++dy) {
            const int dx = distance - std::abs(dy);
            for (const Point tile : {middle + Point{-dx, dy}, middle + Point{dx, dy}}) {
                if (Rect{0, 0, w, h}.contains(tile) && ((floor[tile.y] >> tile.x) & 1) != 0) {
                    return tile;
                }
            }
        }
    }
}

/// The 64 bits of a row with column `middle` at bit 32. Rows off the plane are clear.
Word window_of(const BitPlane& plane, int y, int middle) {
    if (y < 0 || y >= plane.height()) return 0;
    const int first = middle - word_bits / 2;
    const Word* words = plane.row(y) + (first >> 6);
    return words[0] >> (first & 63) | words[1] << 1 << (63 - (first & 63));
}

/// Sets the bits of an area, and gives the cost.
int set_area(BitPlane& plane, Rect area) {
    int spent = 0;
    const int stride = plane.stride();
    for (int word = area.x / word_bits; word * word_bits < area.right(); ++word) {
        const Word mask = column_mask(word, area.x, area.right());
        Word* column = plane.row(area.y) + word;
        for (int y = 0; y < area.h; ++y) column[y * stride] |= mask;
        spent += cost::scan(area.h);
    }
    return spent;
}

template <class T>
Task<> make_room_for_one(Work& work, std::vector<T>& values) {
    if (values.size() == values.capacity()) co_await reserve_more(work, values, values.size() + 1);
}

/// Appends the values of a deque or a map, and empties it as it goes.
template <class From, class T>
Task<> move_all(Work& work, From& from, std::vector<T>& to) {
    co_await reserve_more(work, to, from.size());
    co_await work.each(from.size(), cost::record, [&](std::size_t /*i*/) {
        if constexpr (requires { from.pop_front(); }) {
            to.push_back(std::move(from.front()));
            from.pop_front();
        } else {
            to.push_back(std::move(from.begin()->second));
            from.erase(from.begin());
        }
    });
}

}  // namespace

void Link::route(Point corner, int width) {
    const Point first = branches ? from.mouth : from.mouth + from.out;
    const Point last = to.mouth + to.out;
    if (corner == to.mouth) {
        const Port lane{.mouth = first, .out = from.out, .width = width};
        legs = {sweep_between(lane.across(first), lane.across(last)), Rect{}};
    } else {
        const Rect bend = square_around(corner, width);
        legs = {sweep_between(square_from(first, from.out, width), bend),
                sweep_between(bend, square_from(last, to.out, width))};
    }
}

Site::Site(Draft& draft)
    : draft_(draft),
      tiles_(draft.map.tiles()),
      taken_(tiles_.width, tiles_.height),
      taken_by_column_(tiles_.height, tiles_.width) {}

Task<> Site::clear(bool has_drawings) {
    Work& work = draft_.work;
    draft_.map.room_cells = Buffer<std::int32_t>(tiles_.area());
    co_await work.fill(draft_.map.cells.span(), Tile::wall);
    co_await work.fill(draft_.map.room_cells.span(), no_room);
    co_await taken_.clear(work);
    co_await taken_by_column_.clear(work);
    if (!has_drawings) co_return;
    draft_.drawn = co_await clear_plane(work, tiles_.width, tiles_.height);
}

bool Site::is_free(Rect area) const {
    const int left = std::max(area.x, 0);
    const int right = std::min(area.right(), tiles_.width);
    const int top = std::max(area.y, 0);
    const int rows = std::min(area.bottom(), tiles_.height) - top;
    const int stride = taken_.stride();
    for (int word = left / word_bits; word * word_bits < right; ++word) {
        const Word* column = taken_.row(top) + word;
        Word seen = 0;
        for (int y = 0; y < rows; ++y) seen |= column[y * stride];
        draft_.work.charge(cost::scan(rows / 2));
        if ((seen & column_mask(word, left, right)) != 0) return false;
    }
    return true;
}

bool Site::fits(Rect area, Rect margin) const {
    return inflated(tiles_.bounds(), -1).contains(area) && is_free(margin);
}

bool Site::can_open(Rect box, const Port& port) const {
    if (!inflated(tiles_.bounds(), -1).contains(port.mouth)) return false;
    // The port's line and the one behind it, each with a tile more at both ends, as rows of bits.
    const bool upright = port.out.y != 0;
    const BitPlane& plane = upright ? taken_ : taken_by_column_;
    const Point mouth = upright ? port.mouth : Point{port.mouth.y, port.mouth.x};
    const int before = (port.width + 1) / 2;
    const Word line = ((Word{4} << port.width) - 1) << (word_bits / 2 - before);
    if ((window_of(plane, mouth.y, mouth.x) & line) != 0) return false;

    const Rect own = upright ? box : Rect{box.y, box.x, box.h, box.w};
    const int behind = mouth.y - port.out.x - port.out.y;
    const int first = mouth.x - word_bits / 2;
    const Word inside = behind >= own.y && behind < own.bottom()
                            ? column_mask(0, own.x - first, own.right() - first)
                            : 0;
    if ((window_of(plane, behind, mouth.x) & line & ~inside) != 0) return false;

    for (int depth = 1; depth <= port.lead; ++depth) {
        for (int across = -before; across <= 1 + port.width / 2; ++across) {
            if (!is_solid(tiles_[port.mouth + port.along() * across - port.out * depth]))
                return false;
        }
    }
    draft_.work.charge(port.lead);
    return true;
}

bool Site::can_dig(const Link& link) const {
    for (const Rect& leg : link.legs) {
        if (leg.w == 0) break;
        Rect margin = inflated(leg, 1);
        if (link.branches && &leg == link.legs.data()) {
            // It starts against the corridor that it leaves.
            const Point out = link.from.out;
            margin = {margin.x + std::max(out.x, 0), margin.y + std::max(out.y, 0),
                      margin.w - std::abs(out.x), margin.h - std::abs(out.y)};
        }
        if (!fits(leg, margin)) return false;
    }
    return true;
}

Clearing Site::clearing(const Port& entry, int depth, int clearance, int approach) const {
    Clearing ground;  // NOLINT(*-member-init): only the flanks below `depth` are read.
    ground.inward = entry.out * -1;
    const bool upright = entry.out.y != 0;
    const BitPlane& plane = upright ? taken_ : taken_by_column_;
    const int middle = upright ? entry.mouth.x : entry.mouth.y;
    const int step = ground.inward.x + ground.inward.y;
    const int first = (upright ? entry.mouth.y : entry.mouth.x) + step;
    const int to_border = step > 0 ? plane.height() - 1 - first : first;

    Word seen = 0;
    for (int line = -std::min(clearance, approach); line < clearance; ++line) {
        seen |= window_of(plane, first + step * line, middle);
    }
    for (; ground.depth < std::min(depth, to_border); ++ground.depth) {
        seen |= window_of(plane, first + step * (ground.depth + clearance), middle);
        const int before = std::countl_zero(static_cast<std::uint32_t>(seen)) - clearance;
        const int after = std::countr_zero(static_cast<std::uint32_t>(seen >> 32)) - 1 - clearance;
        if (before < 1 || after < 1) break;
        ground.flanks[ground.depth] = {
            static_cast<std::uint8_t>(std::min(before, middle - 1)),
            static_cast<std::uint8_t>(std::min(after, plane.width() - 2 - middle))};
    }
    draft_.work.charge(cost::entry * (clearance + ground.depth));
    return ground;
}

void Site::take(Rect area) {
    assert(inflated(tiles_.bounds(), -1).contains(area));
    draft_.work.charge(set_area(taken_, area));
    draft_.work.charge(set_area(taken_by_column_, {area.y, area.x, area.h, area.w}));
}

void Site::release(Rect area) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            taken_.reset({x, y});
            taken_by_column_.reset({y, x});
        }
    }
    draft_.work.charge(cost::entry * area.w * area.h);
}

void Site::hollow(Rect area) {
    take(area);
    for (int y = area.y; y < area.bottom(); ++y) {
        std::fill_n(tiles_.row(y) + area.x, area.w, Tile::floor);
    }
    draft_.work.charge(cost::entry * area.h);
}

void Site::dig(const Link& link) {
    if (!link.branches) open(link.from);
    open(link.to);
    for (const Rect& leg : link.legs) {
        if (leg.w > 0) hollow(leg);
    }
}

void Site::open(const Port& port) {
    const Rect doorway = port.doorway_tiles();
    // Rooms that stand wall to wall share the mouth, which may have its door by now.
    const Tile shared = tiles_[port.mouth];
    hollow(sweep_between(port.across(port.mouth), doorway));
    if (shared == Tile::door) hang(port.across(port.mouth), {});
    if (port.width > 1) {
        wide_doorways_[tiles_.index_of({doorway.x, doorway.y})] = doorway;
        draft_.work.charge(cost::record);
    }
    if (port.door == nullptr) return;
    hang(doorway, {.secret = port.door->secret, .key = port.door->key});
    claim_lock(port.door->key);
}

void Site::hang(Rect tiles, const Door& door) {
    const auto old = doors_.find(tiles_.index_of({tiles.x, tiles.y}));
    Door hung = door;
    if (old != doors_.end()) {
        hung.secret = hung.secret || old->second.secret;
        if (hung.key.empty()) hung.key = old->second.key;
        hung.group = old->second.group;
    } else if (tiles.w * tiles.h > 1) {
        hung.group = door_groups_++;
    }
    for (int i = 0; i < tiles.w * tiles.h; ++i) {
        hung.position = {tiles.x + i % tiles.w, tiles.y + i / tiles.w};
        tiles_[hung.position] = Tile::door;
        doors_[tiles_.index_of(hung.position)] = hung;
        draft_.work.charge(cost::lookup + cost::record);
    }
}

void Site::claim_lock(std::string_view tag) {
    if (tag.empty()) return;
    std::vector<std::string>& tags = draft_.claims.other_keys;
    if (tag == small_key || std::find(tags.begin(), tags.end(), tag) == tags.end()) {
        tags.emplace_back(tag);
    }
    draft_.work.charge(cost::record);
}

void Site::build_shape(Rect box, const FloorMask& floor) {
    const auto index = static_cast<std::int32_t>(rooms_.size());
    Room& room = rooms_.emplace_back();
    room.bounds = box;
    room.center = Point{box.x, box.y} + floor_nearest_middle(floor, box.w, box.h);
    take(box);
    Tile* tiles = &tiles_[{box.x, box.y}];
    std::int32_t* rooms = &draft_.map.room_grid()[{box.x, box.y}];
    const std::ptrdiff_t stride = tiles_.width;
    int laid = 0;
    for (int y = 0; y < box.h; ++y) {
        for (Word rest = floor[y]; rest != 0;) {
            const int x = std::countr_zero(rest);
            const int length = std::countr_one(rest >> x);
            std::fill_n(tiles + y * stride + x, length, Tile::floor);
            std::fill_n(rooms + y * stride + x, length, index);
            laid += length;
            rest &= ~Word{0} << (x + length);
        }
    }
    room_floor_ += laid;
    draft_.work.charge(box.h * (cost::neighbours + cost::scan(box.w)));
}

Task<> Site::build_drawing(const Plot& plot) {
    const Drawing& drawing = *plot.drawing;
    const auto index = static_cast<std::int32_t>(rooms_.size());
    const Rect text = plot.placed(drawing.text);
    Room& room = rooms_.emplace_back();
    room.bounds = plot.placed(drawing.floor_bounds);
    room.center = plot.placed(drawing.center);
    room.role = drawing.prefab->role;
    room.name = drawing.prefab->name;
    room.drawing = DrawingTransform{{text.x, text.y}, plot.pose.turns, plot.pose.mirrored};
    take(plot.box);
    const Point corner = plot.placed(Point{0, 0});
    const Point east = plot.pose.direction({1, 0});
    const Point south = plot.pose.direction({0, 1});
    co_await draft_.work.each_tile(drawing.extent(), cost::entry, [&](Point at) {
        const Ink ink = drawing.cells[drawing.index_of(at)];
        const Point tile = corner + east * at.x + south * at.y;
        if (ink != Ink::outside) draft_.drawn.set(tile);
        if (!is_ground(ink)) return;
        tiles_[tile] = ink <= Ink::crossing ? Tile::obstacle : Tile::floor;
        draft_.map.room_grid()[tile] = index;
    });
    co_await furnish(plot);
    if (drawing.prefab->never_secret) {
        co_await make_room_for_one(draft_.work, draft_.never_secret);
        draft_.never_secret.push_back(plot.placed(drawing.threshold));
    }
}

Task<> Site::furnish(const Plot& plot) {
    Work& work = draft_.work;
    const LegendEntry* previous = nullptr;  // Most terrain comes in runs.
    int terrain = no_terrain;
    for (const Drawing::Mark& mark : plot.drawing->marks) {
        const LegendEntry& entry = *mark.legend;
        const Point tile = plot.placed(mark.tile);
        if (!entry.kind.empty()) markers_.push_back({tile, entry.kind, std::string(mark.tag)});
        co_await work.spend(cost::record);
        if (entry.terrain.name.empty()) continue;
        if (std::exchange(previous, &entry) != &entry) {
            terrain = co_await add_terrain(work, draft_.map, entry.terrain);
            claim_lock(entry.terrain.needs);
        }
        draft_.map.terrain_grid()[tile] = static_cast<std::int8_t>(terrain);
    }
    for (const Drawing::InnerDoor& door : plot.drawing->doors) {
        const Door hung{.secret = door.secret, .key = std::string(door.key)};
        hang(plot.placed(door.tiles), hung);
        claim_lock(door.key);
        co_await work.spend(cost::entry);
    }
}

Task<> Site::hand_over() {
    Work& work = draft_.work;
    co_await move_all(work, rooms_, draft_.map.rooms);
    if (!markers_.empty()) co_await move_all(work, markers_, draft_.map.markers);
    if (!doors_.empty()) co_await move_all(work, doors_, draft_.map.doors);
    if (!wide_doorways_.empty()) co_await move_all(work, wide_doorways_, draft_.wide_doorways);
}

}  // namespace undercroft::detail::building
