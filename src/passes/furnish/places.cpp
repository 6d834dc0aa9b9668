// Each arrangement lists places by geometry alone, and the floor then says which of them fit. What
// makes a room look arranged is that everything is centred: on its axis, or in its stretch of wall.

#include "passes/furnish/places.hpp"

#include <tuple>

#include "core/shuffled.hpp"

namespace undercroft::detail::passes::dressing {
namespace {

/// Equal things in a line, centred in the space that they have.
struct Spread {
    int count;
    int first;
    int pitch;

    /// As many as fit with at least `gap` between them, up to `most`.
    static Spread within(int space, int size, int gap, int most) {
        const int count = std::clamp((space + gap) / (size + gap), 0, most);
        return with_pitch(space, size, count, size + gap);
    }
    static Spread with_pitch(int space, int size, int count, int pitch) {
        return {count, (space - size - (count - 1) * pitch) / 2, pitch};
    }
    [[nodiscard]] int at(int index) const { return first + index * pitch; }
};

class Arranger {
public:
    Arranger(const Floor& floor, const Bay& bay, const Furnishing& rule,
             std::span<const Placed> earlier, Random& random, Places& places)
        : floor_(floor),
          bay_(bay),
          frame_(bay.frame),
          rule_(rule),
          earlier_(earlier),
          random_(random),
          places_(places),
          most_(rule.max_count.value_or(static_cast<int>(Places::most))) {}

    void arrange() {
        const bool in_cave = bay_.outline == PurposeShape::cave;
        switch (rule_.at) {
            case Arrangement::wall:
                return in_cave ? along_rough_walls() : along_walls();
            case Arrangement::opposite_door:
                return in_cave ? along_rough_walls() : at_far_wall();
            case Arrangement::corner:
                return in_corners();
            case Arrangement::center:
                return in_cave ? in_clearing() : at_center();
            case Arrangement::rows:
                return in_rows();
            case Arrangement::pairs:
                places_.paired = true;
                return rule_.next_to.empty() ? down_the_room() : by_each(&Arranger::on_both_sides);
            case Arrangement::beside:
                by_each(&Arranger::all_round);
                return shuffle();
            case Arrangement::before:
                return by_each(&Arranger::in_front);
            case Arrangement::scattered:
                return scatter();
        }
    }

private:
    void add(Rect area, Direction facing) {
        if (places_.list.size() < Places::most) places_.list.push_back({area, facing});
    }
    void add_at(Point top_left, Direction facing) {
        const bool turn = is_east_west(facing);
        add({top_left.x, top_left.y, turn ? rule_.length : rule_.width,
             turn ? rule_.width : rule_.length},
            facing);
    }
    void shuffle() {
        std::vector<Frame>& list = places_.list;
        for (auto left = static_cast<int>(list.size()); left > 1; --left)
            std::swap(list[left - 1], list[random_.below(left)]);
    }
    /// The size at which it is exactly centred in the space, if it may stretch.
    [[nodiscard]] int centred(int size, int space) const {
        return size + (rule_.stretch && space > size ? (space - size) % 2 : 0);
    }

    /// Props that stand apart use one pair of facing walls, and keep out of the corners.
    void along_walls() {
        const bool spaced = rule_.gap > 0;
        std::optional<bool> east_west;
        int looked_at = 0;
        for (const Frame wall : bay_.walls) {
            // The steps of a curved wall are no place for furniture, nor is a pillar.
            if (wall.width() < 3 || looked_at > 4 * Bay::longest) break;
            if (spaced && east_west == !is_east_west(wall.front)) continue;
            for (int begin = 0, end = 0; begin < wall.width(); begin = ++end) {
                while (end < wall.width() && floor_.offers(bay_, rule_, wall.tile(end, 0))) ++end;
                const int margin =
                    spaced && (rule_.blocks || begin == 0 || end == wall.width()) ? 1 : 0;
                fill_stretch(wall, begin + margin, end - begin - 2 * margin);
            }
            if (!places_.list.empty() && !east_west) east_west = is_east_west(wall.front);
            looked_at += wall.width();
        }
        floor_.level.work.charge(looked_at);
    }

    void fill_stretch(Frame wall, int begin, int space) {
        if (space < rule_.width) return;
        // Half to a stretch, so that a few props go to two walls.
        Spread spread = Spread::within(space, rule_.width, rule_.gap, (most_ + 1) / 2);
        const int used = rule_.width + (spread.count - 1) * spread.pitch;
        const int extra = centred(used, space) - used;
        for (int i = 0; i < spread.count; ++i) {
            const int middle = spread.count / 2;
            add(wall.part(begin + spread.at(i) + (i > middle ? extra : 0), 0,
                          rule_.width + (i == middle ? extra : 0), rule_.length),
                wall.front);
        }
    }

    void along_rough_walls() {
        for (const Frame wall : bay_.walls) {
            const Spread spread = Spread::within(wall.width(), rule_.width, rule_.gap, 4);
            for (int i = 0; i < spread.count; ++i)
                add(wall.part(spread.at(i), 0, rule_.width, rule_.length), wall.front);
        }
        shuffle();
    }

    void at_far_wall() {
        const int width = centred(rule_.width, frame_.width());
        add(frame_.part((frame_.width() - width) / 2, 0, width, rule_.length), frame_.front);
    }

    /// The far corners come first, left and right in turn.
    void in_corners() {
        for (const Frame wall : bay_.walls) {
            if (is_east_west(wall.front) != is_east_west(frame_.front)) continue;
            const int last = wall.width() - rule_.width;
            const bool at_first = last >= 0 && is_wall(floor_.level, wall.tile(-1, 0));
            if (at_first) add(wall.part(0, 0, rule_.width, rule_.length), wall.front);
            if (last >= (at_first ? 1 : 0) && is_wall(floor_.level, wall.tile(wall.width(), 0)))
                add(wall.part(last, 0, rule_.width, rule_.length), wall.front);
        }
        if (bay_.outline == PurposeShape::cave) return shuffle();
        // A round room has a corner at every step of its wall; the four nearest the diagonals do.
        const auto order = [this](const Frame& place) {
            const Rect a = place.area;
            const Rect b = bay_.bounds;
            const int dx = std::abs(2 * a.x + a.w - 2 * b.x - b.w);
            const int dy = std::abs(2 * a.y + a.h - 2 * b.y - b.h);
            return std::tuple(-dx * dy, -dx, place.front != frame_.front, a.y, a.x, place.front);
        };
        std::sort(places_.list.begin(), places_.list.end(),
                  [&](const Frame& a, const Frame& b) { return order(a) < order(b); });
        if (bay_.outline == PurposeShape::round && places_.list.size() > 4) places_.list.resize(4);
    }

    /// Its longer side lies along the room's, and a square thing stays square.
    void at_center() {
        Frame frame = frame_;
        if ((rule_.width - rule_.length) * (frame.width() - frame.length()) < 0)
            frame.front = turned(frame.front, 1);
        // In a narrow room, space to pass matters more than being centred.
        const auto fitted = [this](int size, int space) {
            return space < size + 4 ? size : centred(size, space);
        };
        int width = fitted(rule_.width, frame.width());
        int length = fitted(rule_.length, frame.length());
        if (rule_.width == rule_.length) {
            length = width;
        } else if (rule_.stretch && rule_.width > rule_.length) {
            while (width + 2 <= std::min(frame.width() - 6, 8)) width += 2;
        }
        add(frame.part((frame.width() - width) / 2, (frame.length() - length) / 2, width, length),
            frame.front);
    }

    void in_clearing() {
        const Point middle = frame_.area.center() - Point{rule_.width / 2, rule_.length / 2};
        add_at(middle, Direction::south);
        for (int reach = 1; reach <= 3; ++reach) {
            for (const Point step : directions) {
                add_at(middle + step * reach, Direction::south);
                add_at(middle + (step + Point{-step.y, step.x}) * reach, Direction::south);
            }
        }
    }

    /// The first tile of the frame's length that is clear of what stands at its back wall.
    [[nodiscard]] int clear_of_far_wall() const {
        for (const Placed& placed : earlier_) {
            if (placed.rule->at == Arrangement::opposite_door) return placed.frame.length() + 2;
        }
        return 1;
    }

    void in_rows() {
        const int back = clear_of_far_wall();
        const Spread rows = Spread::within(frame_.length() - 1 - back, rule_.length, 1, most_);
        const int half = (frame_.width() - 3) / 2;  // Between the aisle and the way by the wall.
        const int gap = std::max(rule_.gap, 1);
        const int files = (half + gap) / (rule_.width + gap);
        const Direction facing = turned(frame_.front, 2);
        for (int row = 0; row < rows.count; ++row) {
            const int ahead = back + rows.at(row);
            if (files <= 0) {
                const int width = centred(rule_.width, frame_.width());
                add(frame_.part((frame_.width() - width) / 2, ahead, width, rule_.length), facing);
            }
            for (int file = 0; file < files; ++file) {
                const int roomy = std::min((half + gap) / files - gap, 2 * rule_.width);
                const int width = rule_.stretch ? roomy : rule_.width;
                const int across = 1 + half - width - file * (width + gap);
                for (const int side : {across, frame_.width() - across - width})
                    add(frame_.part(side, ahead, width, rule_.length), facing);
            }
        }
    }

    /// Two lines that face each other across the room's axis, unless pillars form them already.
    void down_the_room() {
        if (bay_.outline == PurposeShape::pillared) return;
        const int inset = std::max((frame_.width() - 1) / 4, 1);
        if (frame_.width() < 2 * (inset + rule_.length) + 1) return;
        const int back = std::max(clear_of_far_wall(), std::min(inset, (frame_.length() - 1) / 4));
        const int space = frame_.length() - back - std::clamp((frame_.length() - 1) / 4, 1, inset);
        Spread spread = Spread::within(space, rule_.width, std::max(rule_.gap, 1), most_ / 2);
        if (spread.count > 1) {
            const int pitch = (space - rule_.width) / (spread.count - 1);
            spread = Spread::with_pitch(space, rule_.width, spread.count, pitch);
        }
        const Direction inwards = sideways(frame_.front);
        for (int i = 0; i < spread.count; ++i) {
            const int ahead = back + spread.at(i);
            add(frame_.part(inset, ahead, rule_.length, rule_.width), inwards);
            add(frame_.part(frame_.width() - inset - rule_.length, ahead, rule_.length,
                            rule_.width),
                turned(inwards, 2));
        }
    }

    void by_each(void (Arranger::*by)(Frame)) {
        floor_.level.work.charge(cost::scan(static_cast<int>(earlier_.size())));
        for (const Placed& placed : earlier_) {
            if (places_.list.size() == Places::most) break;
            if (placed.rule->kind == rule_.next_to) (this->*by)(placed.frame);
        }
    }

    void on_both_sides(Frame host) {
        for (const int across : {-rule_.gap - rule_.width, host.width() + rule_.gap})
            add(host.part(across, 0, rule_.width, rule_.length), host.front);
    }

    void all_round(Frame host) {
        for (const int quarters : {0, 1, 2, 3}) {
            const Frame side{host.area, turned(host.front, quarters)};
            const Spread spread =
                Spread::within(std::max(side.width(), rule_.width), rule_.width, 0, 16);
            for (int i = 0; i < spread.count; ++i) {
                add(side.part(spread.at(i), side.length() + rule_.gap, rule_.width, rule_.length),
                    turned(side.front, 2));
            }
        }
    }

    /// One that stretches is as wide as its host, and runs on as far as it can.
    void in_front(Frame host) {
        const int width = rule_.stretch ? std::max(host.width(), rule_.width) : rule_.width;
        const int across = (host.width() - width) / 2;
        const int ahead = host.length() + rule_.gap;
        const auto is_free = [this](Point p) { return floor_.offers(bay_, rule_, p); };
        int length = rule_.length;
        while (rule_.stretch && length < 16 && places_.list.empty() &&
               all_tiles(host.part(across, ahead + length, width, 1), is_free) &&
               bay_.holds(floor_.level, host.tile(across, ahead + length + 1))) {
            ++length;
        }
        add(host.part(across, ahead, width, length), host.front);
    }

    void scatter() {
        const Rect bounds = bay_.bounds;
        const std::int64_t parts = std::int64_t{Share(rule_.chance).parts()} * bounds.w * bounds.h;
        const auto count = static_cast<int>((parts + random_.below(Share::whole)) >> Share::bits);
        Shuffled order(bounds.w * bounds.h, random_);
        for (int i = 0; i < std::min(count, static_cast<int>(Places::most)); ++i) {
            const int tile = order.deal();
            add_at({bounds.x + tile % bounds.w, bounds.y + tile / bounds.w},
                   static_cast<Direction>(random_.below(4)));
        }
        places_.thinned = true;
    }

    const Floor& floor_;
    const Bay& bay_;
    Frame frame_;
    const Furnishing& rule_;
    std::span<const Placed> earlier_;
    Random& random_;
    Places& places_;
    int most_;
};

}  // namespace

void Places::find(const Floor& floor, const Bay& bay, const Furnishing& rule,
                  std::span<const Placed> earlier, Random& random) {
    list.clear();
    paired = thinned = false;
    Arranger(floor, bay, rule, earlier, random, *this).arrange();
    floor.level.work.charge(cost::trial + cost::entry * std::ssize(list));
}

}  // namespace undercroft::detail::passes::dressing
