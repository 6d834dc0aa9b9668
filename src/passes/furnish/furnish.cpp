// `furnish`: measures each room, draws one of the purposes that suit it, and follows its rules in
// order. If there is no space for the first prop it draws another. A layout with no rooms is
// furnished as caves, a square at a time.

#include <deque>

#include "core/shuffled.hpp"
#include "passes/furnish/places.hpp"
#include "passes/furnish/table.hpp"
#include "passes/pass.hpp"

namespace undercroft::detail {
namespace passes::dressing {
namespace {

constexpr int cave_bay_side = 12;
constexpr int least_cave_bay = 16;  // In tiles of floor.

/// Part number `index` of an area that is cut into equal parts, none longer than `longest`.
struct Partition {
    Rect area;
    int longest;
    int columns = (area.w + longest - 1) / longest;
    int rows = (area.h + longest - 1) / longest;

    [[nodiscard]] int count() const { return columns * rows; }
    [[nodiscard]] Rect part(int index) const {
        const auto corner = [this](int column, int row) {
            return Point{area.x + column * area.w / columns, area.y + row * area.h / rows};
        };
        return spanning(corner(index % columns, index / columns),
                        corner(index % columns + 1, index / columns + 1) - Point{1, 1});
    }
};

bool is_within(int value, int least, std::optional<int> most) {
    return value >= least && value <= most.value_or(value);
}

class Furnisher {
public:
    Furnisher(Floor& floor, Random& random, const std::vector<Purpose>& purposes)
        : floor_(floor),
          level_(floor.level),
          work_(floor.level.work),
          random_(random),
          purposes_(purposes),
          uses_(purposes.size()) {}

    Task<> furnish_rooms() {
        std::vector<Room>& rooms = level_.map.rooms;
        // In a random order, so that a purpose with a limit may turn up anywhere.
        for (Shuffled order(static_cast<int>(rooms.size()), random_); !order.empty();) {
            bay_.room = order.deal();
            Room& room = rooms[static_cast<std::size_t>(bay_.room)];
            co_await work_.spend(level_.scattered(cost::lookup));
            if (!room.purpose.empty()) continue;
            const Partition bays{room.bounds, Bay::longest};
            const Purpose* purpose = nullptr;
            for (int i = 0; i < bays.count(); ++i) {
                co_await enter_bay(bays.part(i));
                if (bay_.tiles == 0) continue;
                if (purpose != nullptr) {
                    co_await follow(*purpose, false);
                } else {
                    purpose = co_await choose_and_follow(room.role, level_.is_drawn(room.center));
                }
            }
            if (purpose != nullptr) room.purpose = purpose->name;
        }
    }

    Task<> furnish_caves() {
        const Partition bays{level_.map.tiles().bounds(), cave_bay_side};
        for (Shuffled order(bays.count(), random_); !order.empty();) {
            co_await enter_bay(bays.part(order.deal()));
            if (bay_.tiles >= least_cave_bay) co_await choose_and_follow({}, false);
        }
    }

    /// Props are large, so they are made only once their number is known.
    Task<> hand_over() {
        std::vector<Prop>& props = level_.map.props;
        co_await reserve_more(work_, props, placed_.size());
        co_await work_.repeat_while([this] { return !placed_.empty(); }, cost::record,
                                    [&] {
                                        const auto [frame, rule] = placed_.front();
                                        placed_.pop_front();
                                        Prop& prop = props.emplace_back(Prop{
                                            frame.area, rule->kind, frame.front, rule->blocks});
                                        if (rule->light > 0)
                                            prop.light = Light{rule->light, rule->color};
                                    });
    }

private:
    /// The purposes for a room's role come first, and those of weight 0 last.
    enum class Claim : std::uint8_t { by_role, ordinary, last_resort, none };

    struct Use {
        int count = 0;
        int last = -recent;  // The number of the last bay that had it.
        Claim claim = Claim::none;
        int odds = 0;
    };

    /// A purpose that one of this many bays has just had is less likely.
    static constexpr int recent = 16;

    Task<> enter_bay(Rect bounds) {
        bay_.bounds = bounds;
        in_bay_.clear();
        return bay_.survey(level_, floor_.openings, random_);
    }

    [[nodiscard]] Claim claim_of(std::size_t index, std::string_view role, bool is_drawn) const {
        const Purpose& row = purposes_[index];
        const bool shape_suits =
            row.shape == PurposeShape::any || row.shape == bay_.outline ||
            (row.shape == PurposeShape::built && bay_.outline != PurposeShape::cave);
        if (!shape_suits || !is_within(bay_.tiles, row.min_tiles, row.max_tiles) ||
            !is_within(bay_.doors, row.min_doors, row.max_doors) ||
            !is_within(uses_[index].count + 1, 0, row.max_count) ||
            !is_within(level_.draft.recipe.depth.value_or(0), row.min_depth, row.max_depth)) {
            return Claim::none;
        }
        const bool has_role =
            std::find(row.roles.begin(), row.roles.end(), role) != row.roles.end();
        if (!row.roles.empty() && !has_role) return Claim::none;
        if (row.weight == 0) return Claim::last_resort;
        if (has_role) return Claim::by_role;
        // A drawn room is what its author made it, so it is not drawn into being something else.
        return is_drawn ? Claim::none : Claim::ordinary;
    }

    /// Draws one of the purposes with this claim, and withdraws it. Last resorts go in order.
    std::optional<std::size_t> draw(Claim claim) {
        int total = 0;
        for (const Use& use : uses_) total += use.claim == claim ? use.odds : 0;
        int hit = claim == Claim::last_resort ? 0 : random_.below(total);
        for (std::size_t i = 0; i < uses_.size(); ++i) {
            if (uses_[i].claim != claim || (hit -= uses_[i].odds) >= 0) continue;
            uses_[i].claim = Claim::none;
            return i;
        }
        return std::nullopt;
    }

    /// Rows of one name are variants of one purpose, and are counted together.
    void note_use(const std::string& name) {
        for (std::size_t i = 0; i < uses_.size(); ++i) {
            if (purposes_[i].name != name) continue;
            ++uses_[i].count;
            uses_[i].last = bays_done_;
        }
        ++bays_done_;
        work_.charge(std::ssize(uses_));
    }

    Task<const Purpose*> choose_and_follow(std::string_view role, bool is_drawn) {
        co_await work_.each(purposes_.size(), [&](std::size_t i) {
            Use& use = uses_[i];
            use.claim = claim_of(i, role, is_drawn);
            const bool is_stale = bay_.room != no_room && bays_done_ - use.last < recent;
            use.odds = std::max(purposes_[i].weight, 1) * (is_stale ? 1 : 8);
            return cost::entry;
        });
        for (const Claim claim : {Claim::by_role, Claim::ordinary, Claim::last_resort}) {
            while (const std::optional<std::size_t> drawn = draw(claim)) {
                work_.charge(cost::scan(2 * static_cast<int>(uses_.size())));
                const bool fitted = co_await follow(purposes_[*drawn], true);
                if (!fitted) continue;
                note_use(purposes_[*drawn].name);
                co_return &purposes_[*drawn];
            }
        }
        co_return nullptr;
    }

    /// If it `needs_first` and that does not fit, it places nothing and gives false.
    Task<bool> follow(const Purpose& purpose, bool needs_first) {
        for (const Furnishing& rule : purpose.props) {
            places_.find(floor_, bay_, rule, in_bay_, random_);
            co_await work_.spend(cost::entry);
            const bool is_single =
                rule.at == Arrangement::center || rule.at == Arrangement::opposite_door;
            const std::size_t step = places_.paired ? 2 : 1;
            const std::size_t most =
                in_bay_.size() + (is_single ? 1 : rule.max_count.value_or(Places::most));
            const Share chance(places_.thinned ? 1 : rule.chance);
            for (std::size_t next = 0;
                 next + step <= places_.list.size() && in_bay_.size() + step <= most;
                 next += step) {
                // Chance does not take away the one prop that makes the room what it is.
                if ((needs_first && in_bay_.empty()) || random_.chance(chance))
                    place(rule, std::span(places_.list).subspan(next, step));
                co_await work_.spend(cost::entry);
            }
            if (needs_first && in_bay_.empty()) co_return false;
        }
        co_return true;
    }

    /// Only a room that is open to the next, with no doorway, could lose all its floor.
    [[nodiscard]] bool fills_bay(std::span<const Frame> together) const {
        return all_tiles(bay_.bounds, [&](Point tile) {
            const auto covers = [tile](const Frame& frame) { return frame.area.contains(tile); };
            return !bay_.holds(level_, tile) || !level_.walkable.test(tile) ||
                   std::ranges::any_of(together, covers);
        });
    }

    /// Places all of them or none.
    void place(const Furnishing& rule, std::span<const Frame> together) {
        if (!floor_.fits(bay_, rule, together) || (rule.blocks && fills_bay(together))) return;
        for (const Frame frame : together) {
            floor_.take(rule, frame);
            in_bay_.push_back({frame, &rule});
            placed_.push_back({frame, &rule});
        }
    }

    Floor& floor_;
    Level& level_;
    Work& work_;
    Random& random_;
    const std::vector<Purpose>& purposes_;
    std::vector<Use> uses_;
    int bays_done_ = 0;
    Bay bay_;
    Places places_;
    std::vector<Placed> in_bay_;
    std::deque<Placed> placed_;
};

class FurnishAlgorithm final : public PassAlgorithm {
public:
    explicit FurnishAlgorithm(const Furnish& options)
        : options_(options), purposes_(purposes_of(options)) {}

    [[nodiscard]] Aspects changes() const override { return aspect::ground; }

    [[nodiscard]] Result<void> check(const Recipe& /*recipe*/,
                                     const Traits& traits) const override {
        return check_purposes(options_, traits);
    }

    Task<Result<void>> apply(Level& level, Random random) const override {
        co_await level.draft.enter(Stage::place_props);
        co_await level.allow_obstacles();
        Floor floor = co_await Floor::survey(level);
        Furnisher furnisher(floor, random, purposes_);
        if (level.has_rooms()) {
            co_await furnisher.furnish_rooms();
        } else {
            co_await furnisher.furnish_caves();
        }
        co_await furnisher.hand_over();
        co_await recenter_rooms(level, floor.openings.open);
        co_return Result<void>{};
    }

private:
    const Furnish& options_;
    std::vector<Purpose> purposes_;
};

}  // namespace
}  // namespace passes::dressing

std::unique_ptr<PassAlgorithm> algorithm_of(const Furnish& options) {
    return std::make_unique<passes::dressing::FurnishAlgorithm>(options);
}

}  // namespace undercroft::detail
