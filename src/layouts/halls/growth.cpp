#include "layouts/halls/growth.hpp"

namespace undercroft::detail::halls {
namespace {

/// A host tries each side choosily, then settling. The second round asks for so little that growth
/// never stops while there is open ground beyond a room.
constexpr int room_sides = 4;
constexpr int corridor_sides = 2;
constexpr int tries_for_a_drawing = 4;
constexpr int progress_of_a_room = 16;

}  // namespace

Growth::Growth(Draft& draft, const Brief& brief, Site& site, Random& random, Deck& deck)
    : draft_(draft),
      brief_(brief),
      site_(site),
      random_(random),
      deck_(deck),
      proposer_(draft.work, site, random, *brief.options, brief.shapes),
      window_(draft.map.tiles().bounds()) {}

void Growth::schedule() {
    const Halls& options = *brief_.options;
    const int area = draft_.map.tiles().area();
    if (options.min_rooms) {
        // The estimate is rough, so attempts differ in how far they trust it.
        const std::int64_t hoped = std::int64_t{area} * random_.between(60, 130) / 100;
        int squeeze = 0;
        while (squeeze < ShapePicker::tightest &&
               brief_.area_for(*options.min_rooms, squeeze) > hoped) {
            ++squeeze;
        }
        proposer_.set_squeeze(squeeze);
    }
    if (options.max_rooms) {
        most_rooms_ = *options.max_rooms;
        if (options.min_rooms) most_rooms_ = random_.between(brief_.fewest_rooms, most_rooms_);
    }
    if (brief_.is_led_in()) frame_window();
    wants_drawn_ = options.drawn_share > 0 && random_.chance(Share(options.drawn_share));
    if (deck_.due() == nullptr) return;

    std::int64_t drawn_area = 0;
    for (const Drawing* drawing : brief_.stock.counted) {
        drawn_area +=
            std::int64_t{drawing->size.x + 1} * (drawing->size.y + 1) * drawing->prefab->count;
    }
    draft_.work.charge(cost::scan(static_cast<int>(brief_.stock.counted.size())));
    // The last is due while there is still open ground: the more they need, the sooner.
    const std::int64_t spare =
        has_space_to_spare()
            ? std::int64_t{progress_of_a_room} * (most_rooms_ - brief_.stock.required)
            : area / 10 + Share(options.density).of(area / 2) - 3 * drawn_area;
    counts_rooms_ = has_space_to_spare();
    between_drawings_ = std::max<std::int64_t>(spare, 0) / deck_.due_count();
    next_drawing_at_ = between_drawings_ * random_.below(16) / 16;
}

int Growth::spare_rooms() const {
    return most_rooms_ - reserved_ - static_cast<int>(rooms_.size()) - deck_.due_count();
}

const Drawing* Growth::next_drawing() const {
    if (last_ != nullptr || deck_.due() == nullptr) return last_;
    // The exit's antechamber is built first and reached last, which is no place for a key.
    if (brief_.stock.has_gates && hosts_.size() == 2 && rooms_.size() == 2 && !hosts_[1].empty()) {
        return nullptr;
    }
    const bool nothing_else =
        spare_rooms() <= 0 || (brief_.is_all_drawn() && !deck_.has_weighted());
    return progress_ >= next_drawing_at_ || is_eager_ || nothing_else ? deck_.due() : nullptr;
}

bool Growth::has_space_to_spare() const {
    return 3 * window_.w * window_.h < 2 * draft_.map.tiles().area();
}

bool Growth::has_spread() const {
    return spread_.rect->w * spread_.rect->h >= draft_.map.tiles().area() / 5;
}

bool Growth::is_complete() const {
    if (deck_.due() != nullptr) return false;
    // One more would have no twin.
    const bool has_enough = std::ssize(rooms_) + reserved_ >= brief_.fewest_rooms;
    if (spare_rooms() == 1 && brief_.options->symmetry == 1 && has_enough) return true;
    return spare_rooms() <= 0 || (brief_.is_all_drawn() && !deck_.has_weighted());
}

FloorMask Growth::floor_of(const Plot& plot) {
    if (plot.drawing != nullptr) return {};
    draft_.work.charge(cost::lookup + cost::entry * plot.box.h);
    return plot.shape.floor(random_);
}

int Growth::side_facing(Point step) { return step.x != 0 ? 2 - step.x : 1 + step.y; }

Growth::Host Growth::host_of(int room) {
    Host host{.room = room, .first_side = random_.below(4)};
    if (!brief_.is_led_in()) return host;
    const BuiltRoom& built = rooms_[room];
    host.balanced = random_.chance(Share(brief_.options->symmetry));
    if (draft_.stairs && built.tree == 0 && brief_.options->max_rooms) {
        // Few rooms must not wander off from the other stair.
        host.first_side =
            side_facing(main_direction(draft_.stairs->down - built.plot.box.center()));
    } else if (host.balanced && built.twin == no_room && built.axis != Point{}) {
        host.first_side = side_facing(built.axis);
    }
    return host;
}

Task<> Growth::build(const Plot& plot, const FloorMask& floor, int tree, int depth, Point axis) {
    if (plot.drawing != nullptr) co_await site_.build_drawing(plot);
    add_room(plot, floor, tree, depth, axis);
}

void Growth::add_room(const Plot& plot, const FloorMask& floor, int tree, int depth, Point axis) {
    const Drawing* drawing = plot.drawing;
    const bool is_due = drawing != nullptr && drawing == deck_.due();
    if (drawing != nullptr) {
        deck_.place(*drawing, tree == 0);
    } else {
        site_.build_shape(plot.box, floor);
    }
    if (is_due) {
        next_drawing_at_ += between_drawings_;
    } else if (drawing == nullptr || !(drawing->holds_entrance() || drawing->holds_exit())) {
        progress_ += counts_rooms_ ? progress_of_a_room : (plot.box.w + 1) * (plot.box.h + 1);
        ++fillers_;
        drawn_fillers_ += drawing != nullptr ? 1 : 0;
    }
    if (deck_.has_weighted()) {
        const std::int64_t owed =
            std::int64_t{Share(brief_.options->drawn_share).parts()} * (fillers_ + 1);
        wants_drawn_ =
            owed > std::int64_t{Share::whole} * drawn_fillers_ + random_.below(Share::whole);
    }
    rooms_.push_back({plot, tree, depth, depth > 0 ? 1 : 0, axis});
    hosts_[tree].push_back(host_of(static_cast<int>(rooms_.size()) - 1));
    spread_.add(inflated(plot.box, 1));
    draft_.work.charge(4 * cost::record);
}

Task<> Growth::attach(const Shoot& shoot, const FloorMask& floor) {
    const auto& [plot, link] = shoot.proposal;
    BuiltRoom& parent = rooms_[shoot.host.room];
    if (shoot.host.is_room()) ++parent.links;
    for (const Rect leg : link.legs) {
        if (leg.w == 0 || std::abs(leg.w - leg.h) < 2) continue;
        hosts_[parent.tree].push_back({.room = static_cast<int>(rooms_.size()),
                                       .leg = leg,
                                       .first_side = random_.below(2),
                                       .balanced = shoot.host.balanced});
    }
    const FloorMask drawn = shoot.is_image ? floor : floor_of(plot);
    // Awaiting `build` instead would allocate a coroutine's frame for every room.
    if (plot.drawing != nullptr) co_await site_.build_drawing(plot);
    add_room(plot, drawn, parent.tree, parent.depth + 1, link.to.out * -1);
    co_await draft_.work.spend(cost::entry);
    site_.dig(link);
    if (plot.drawing != nullptr && plot.drawing->prefab->secret) {
        site_.hang(link.to.doorway_tiles(), {.secret = true});
    }
    if (shoot.host.balanced && !shoot.is_image) co_await attach_images(shoot, drawn);
}

std::optional<Port> Growth::pick_port(const Host& host, const BuiltRoom& room, int side) {
    const Plot& plot = room.plot;
    if (!host.is_room()) {
        // Far enough from both ends of the leg for a branch and its walls.
        const Rect leg = host.leg;
        const int width = std::min(leg.w, leg.h);
        const int sign = side % 2 * 2 - 1;
        const Stretch allowed{1 + (width - 1) / 2, std::max(leg.w, leg.h) - 2 - width / 2};
        const int offset = host.balanced ? (allowed.first + allowed.last) / 2
                                         : random_.between(allowed.first, allowed.last);
        return port_of(leg, leg.w > leg.h ? Point{0, sign} : Point{sign, 0}, offset,
                       brief_.options->door_width);
    }
    const Point out = directions[side % 4];
    if (plot.drawing == nullptr) {
        if (out == room.stair_side) return std::nullopt;
        return proposer_.pick_port(plot, out, host.balanced);
    }
    const Drawing& drawing = *plot.drawing;
    if (brief_.is_plain()) {
        return plot.placed(drawing.ports[random_.below(static_cast<int>(drawing.ports.size()))]);
    }
    // The first tree grows away from the entrance, so its keys so far lie before the lock.
    if (!drawing.ports_beyond.empty() && room.tree == 0 && deck_.can_pass(drawing)) {
        const auto port = proposer_.pick_port(plot, drawing.ports_beyond, out, host.balanced);
        if (port && site_.can_open(plot.box, *port)) return port;
    }
    return proposer_.pick_port(plot, drawing.ports, out, host.balanced);
}

std::optional<Proposal> Growth::try_drawing(const Host& host, const Port& port,
                                            const Drawing& drawing) {
    for (int i = 0; i < tries_for_a_drawing; ++i) {
        draft_.work.charge(cost::trial);
        auto proposal =
            proposer_.sprout(port, !host.is_room(), &drawing, {.balanced = host.balanced});
        if (proposal && window_.contains(proposal->plot.box)) return proposal;
    }
    return std::nullopt;
}

std::optional<Proposal> Growth::try_filler(const Host& host, const Port& port, Manner manner,
                                           bool may_end) {
    if (wants_drawn_ && deck_.has_weighted()) {
        const Drawing* drawing = deck_.offer(may_end);
        if (drawing != nullptr) {
            if (auto proposal = try_drawing(host, port, *drawing)) return proposal;
        }
        // Shapes would fill every gap, and so take more than their share.
        if (manner.fussiness == Fussiness::choosy || (drawing != nullptr && !is_eager_))
            return std::nullopt;
    }
    if (brief_.is_all_drawn()) return std::nullopt;
    auto proposal = proposer_.sprout(port, !host.is_room(), nullptr, manner);
    if (proposal && !window_.contains(proposal->plot.box)) proposal.reset();
    return proposal;
}

std::optional<Proposal> Growth::try_host(Host& host, const BuiltRoom& room) {
    const int tries = host.tries++;
    const std::optional<Port> port = pick_port(host, room, host.first_side + tries);
    if (!port || !site_.can_open(host.is_room() ? room.plot.box : host.leg, *port))
        return std::nullopt;

    // A dead end must not take a room's last way on.
    const bool may_end = room.links > 1 || last_ != nullptr ||
                         (is_eager_ && (room.links > 0 || spare_rooms() + deck_.due_count() == 1));
    if (const Drawing* drawing = next_drawing();
        drawing != nullptr && (may_end || !is_dead_end(*drawing))) {
        if (auto proposal = try_drawing(host, *port, *drawing)) return proposal;
    }
    if (last_ != nullptr || (most_rooms_ != unlimited && spare_rooms() <= 0)) return std::nullopt;

    const Fussiness fussiness = tries < (host.is_room() ? room_sides : corridor_sides)
                                    ? Fussiness::choosy
                                    : Fussiness::settling;
    auto proposal = try_filler(host, *port, {fussiness, host.balanced}, may_end);
    if (proposal && host.balanced && !keeps_balance({*proposal, host}, fussiness)) proposal.reset();
    return proposal;
}

Task<> Growth::grow(int tree, int count) {
    std::deque<Host>& hosts = hosts_[tree];
    std::optional<Proposal> proposal;
    const auto try_newest = [&] {
        Host& host = hosts.back();
        const BuiltRoom& room = rooms_[host.room];
        if (host.tries == 2 * (host.is_room() ? room_sides : corridor_sides) ||
            (host.is_room() && room.is_closed())) {
            hosts.pop_back();
            return cost::entry;
        }
        // A proposal is large and most tries give none, so only one that is made is copied.
        return cost::trial + cost_of_calling(draft_.work, [&] {
                   if (const auto made = try_host(host, room)) proposal = *made;
               });
    };
    const FloorMask none{};
    for (; count > 0 && (last_ != nullptr || !is_complete()); --count) {
        proposal.reset();
        co_await draft_.work.repeat_while([&] { return !proposal && !hosts.empty(); }, try_newest);
        if (!proposal) co_return;
        const Shoot shoot{*proposal, hosts.back()};
        co_await attach(shoot, none);

        // Now and then an earlier host goes first, which starts a side wing.
        const int back = random_.below(8);
        if (back < 3 && back + 2 <= std::ssize(hosts)) {
            std::swap(hosts.back(), hosts[hosts.size() - 2 - static_cast<std::size_t>(back)]);
        }
    }
}

Task<> Growth::persist() {
    const Rect map = draft_.map.tiles().bounds();
    const auto lacks_rooms = [&] {
        if (is_complete()) return false;
        if (deck_.due() != nullptr || std::ssize(rooms_) + reserved_ < brief_.fewest_rooms)
            return true;
        return window_ != map || !has_spread();
    };
    for (int fruitless = 0; fruitless < 3 && lacks_rooms();) {
        is_eager_ = window_ == map || fruitless > 0;
        const Rect wider = inflated(window_, 2 + std::max(window_.w, window_.h) / 16);
        window_ =
            spanning({std::max(wider.x, 0), std::max(wider.y, 0)},
                     {std::min(wider.right(), map.w) - 1, std::min(wider.bottom(), map.h) - 1});
        const std::size_t before = rooms_.size();
        co_await draft_.work.each(static_cast<int>(before), cost::lookup, [this](int room) {
            if (rooms_[room].tree == 0) hosts_[0].push_back(host_of(room));
        });
        co_await grow(0, unlimited);
        fruitless = rooms_.size() == before ? fruitless + 1 : 0;
    }
}

Task<std::optional<Point>> Growth::finish_with(const Drawing& drawing) {
    last_ = &drawing;
    window_ = draft_.map.tiles().bounds();
    const std::size_t before = rooms_.size();
    std::vector<std::pair<int, int>> heap;
    heap.reserve(before);
    co_await draft_.work.each(static_cast<int>(before), cost::lookup, [&](int index) {
        heap.emplace_back(rooms_[index].depth, index);
        std::push_heap(heap.begin(), heap.end());
    });
    co_await draft_.work.repeat_while([this] { return !hosts_[0].empty(); },
                                      [this] { hosts_[0].pop_back(); });
    for (; !heap.empty() && rooms_.size() == before; heap.pop_back()) {
        std::pop_heap(heap.begin(), heap.end());
        hosts_[0].push_back(host_of(heap.back().second));
        co_await grow(0, 1);
    }
    if (rooms_.size() == before) co_return std::nullopt;
    co_return rooms_.back().plot.placed(*drawing.endpoint);
}

}  // namespace undercroft::detail::halls
