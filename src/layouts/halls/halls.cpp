// `halls`: plants a first room, and grows a tree of rooms from it until the map is full or the
// rooms are enough. Where the stairs or drawings fix both endpoints, a tree grows from each and one
// corridor joins the two.

#include "layouts/building/numbering.hpp"
#include "layouts/halls/crossings.hpp"
#include "layouts/halls/ends.hpp"
#include "layouts/halls/joining.hpp"
#include "layouts/layout.hpp"
#include "text/errors.hpp"

namespace undercroft::detail {
namespace halls {
namespace {

/// Above this the pipeline cannot afford to try sizes, so the layout estimates one.
constexpr int largest_area_tried = 1 << 18;

/// Stairs are the same in every attempt, so where there are any they are the likely cause.
Error no_space_for_ends(const Draft& draft) {
    if (!draft.stairs) {
        return unsatisfiable("layout.min_room_size",
                             "there is no space for joined rooms at both ends of the level; raise "
                             "the size, or lower min_room_size or the size of drawn rooms");
    }
    return unsatisfiable(
        "depth",
        "there is no space for joined rooms at both stairs, which this seed and size put at " +
            point_text(draft.stairs->up) + " and " + point_text(draft.stairs->down) +
            "; change the seed or the size, which moves the stairs of every floor");
}

Error no_space_for(const Drawing& drawing, std::optional<Point> stair) {
    const std::string room = "there is no space for " + building::name_of(*drawing.prefab);
    return unsatisfiable("layout.prefabs",
                         stair ? room + " at the stair, which this seed and size put at " +
                                     point_text(*stair) + "; change the seed, or raise the size"
                               : room + "; raise the size or density, or lower count");
}

/// The default options promise ten rooms and 30% floor at 80x50; a rare attempt falls short.
bool is_meagre(const Map& map, const Halls& options, const Site& site, std::size_t rooms) {
    if (map.width != 80 || map.height != 50 || options != Halls{}) return false;
    return rooms < 10 || 10 * site.room_floor() < 3 * map.width * map.height;
}

/// One attempt at the rooms and corridors.
class Builder {
public:
    Builder(Draft& draft, const Brief& brief, std::span<const Traits::Key> supplied)
        : draft_(draft),
          brief_(brief),
          random_(draft.streams.branch(Halls::kind.name)),
          site_(draft),
          deck_(draft.work, random_, brief.stock, supplied),
          growth_(draft, brief, site_, random_, deck_) {}

    /// The draft's `achieved` rises with each drawing placed and each hurdle passed.
    Task<Result<void>> run() {
        co_await site_.clear(!brief_.stock.empty());
        co_await deck_.shuffle(brief_.is_all_drawn() && brief_.stock.weighted.empty());
        growth_.schedule();
        std::vector<Crossing> crossings;
        if (draft_.chunk) crossings = plan_crossings(*draft_.chunk, brief_, site_);

        co_await draft_.enter(Stage::carve_rooms);
        Result<void> outcome = co_await plant_roots();
        if (outcome) outcome = co_await grow_trees();
        if (outcome) outcome = check_extent();
        if (outcome && brief_.stock.has_doors) outcome = co_await deck_.check_locks(draft_);
        if (!outcome) co_return outcome;

        if (trees_ == 2) {
            co_await draft_.enter(Stage::join_rooms);
            const bool joined = co_await join_trees(draft_, brief_, site_, growth_.rooms());
            if (!joined) co_return no_space_for_ends(draft_);
        }
        if (draft_.chunk) {
            const bool joined = co_await dig_crossings(draft_, site_, growth_.rooms(), crossings);
            if (!joined) {
                co_return unsatisfiable("layout.density",
                                        "no corridor could reach the chunk's edge; lower it or "
                                        "corridor_width, or raise the size");
            }
        }
        co_await site_.hand_over();
        if (std::ssize(draft_.map.rooms) > brief_.options->max_rooms.value_or(Growth::unlimited))
            co_return draft_.defect("the map has more than max_rooms");
        if (brief_.is_plain() || draft_.chunk) co_return outcome;
        co_return co_await place_stairs(draft_, growth_.rooms(), brief_.options->stairs);
    }

    [[nodiscard]] const std::deque<BuiltRoom>& rooms() { return growth_.rooms(); }

private:
    /// Plants a tree at each endpoint that the stairs or a drawing fix, or else anywhere.
    Task<Result<void>> plant_roots() {
        Map& map = draft_.map;
        const Drawing* start = deck_.pick_end(brief_.stock.starts);
        const Drawing* finish = deck_.pick_end(brief_.stock.exits);
        // The exit's room can wait to end the axis or, with space around the level, the longest
        // way.
        has_axis_ = !draft_.stairs && brief_.options->symmetry > 0 &&
                    random_.chance(Share(brief_.options->symmetry));
        if (finish != nullptr && (has_axis_ || growth_.has_space_to_spare())) {
            last_ = std::exchange(finish, nullptr);
            growth_.reserve_last_room();
        }
        std::optional<Point> up;
        std::optional<Point> down;
        if (draft_.stairs) {
            up = draft_.stairs->up;
            down = draft_.stairs->down;
        }
        Result<void> outcome;
        if (start != nullptr || up || brief_.is_led_in()) {
            outcome = co_await plant(start, up, down, map.entrance, finish != nullptr ? 1 : 0);
        }
        if (outcome && (finish != nullptr || down)) {
            outcome = co_await plant(finish, down, map.entrance, map.exit);
        }
        std::optional<Point> unused;
        if (outcome && trees_ == 0) outcome = co_await plant(nullptr, {}, {}, unused);
        co_return outcome;
    }

    /// `promised` rooms must still be allowed after this one, besides those that are due.
    Task<Result<void>> plant(const Drawing* drawing, std::optional<Point> stair,
                             std::optional<Point> avoid, std::optional<Point>& endpoint,
                             int promised = 0) {
        const bool is_full = brief_.options->max_rooms && growth_.spare_rooms() <= promised;
        if (drawing == nullptr && (is_full || brief_.is_all_drawn())) {
            drawing = deck_.pick_first(is_full);
            if (drawing == nullptr) {
                co_return unsatisfiable("layout.prefabs",
                                        "no drawing is left that can hold a stair; add one with "
                                        "free floor and a plain opening, or raise max_rooms");
            }
        }
        if (brief_.is_led_in() && !stair) {
            endpoint = co_await growth_.plant_on_axis(drawing);
        } else {
            endpoint = co_await growth_.plant(drawing, stair, avoid);
        }
        if (!endpoint && drawing != nullptr) co_return no_space_for(*drawing, stair);
        if (!endpoint) co_return no_space_for_ends(draft_);
        ++trees_;
        ++draft_.achieved;
        co_return Result<void>{};
    }

    Task<Result<void>> grow_trees() {
        const int due = deck_.due_count();
        if (has_axis_) draft_.map.exit = co_await growth_.grow_axis(last_);
        if (draft_.map.exit) last_ = nullptr;
        // The exit's tree gets an antechamber at once, and then only what the entrance's leaves.
        if (trees_ == 2) co_await growth_.grow(1, 1);
        co_await growth_.grow(0, Growth::unlimited);
        if (trees_ == 2) co_await growth_.grow(1, Growth::unlimited);
        if (!brief_.is_plain()) co_await growth_.persist();
        const int fitted = due - deck_.due_count();
        draft_.achieved += fitted;
        if (deck_.due() != nullptr) {
            Error error = no_space_for(*deck_.due(), {});
            if (due > 1) {
                error.message += " (" + std::to_string(fitted) + " of " + std::to_string(due) +
                                 " drawings fitted)";
            }
            co_return error;
        }
        if (last_ != nullptr) {
            draft_.map.exit = co_await growth_.finish_with(*last_);
            if (!draft_.map.exit) co_return no_space_for(*last_, {});
        }
        co_return Result<void>{};
    }

    Result<void> check_extent() {
        const Halls& options = *brief_.options;
        const std::size_t rooms = growth_.rooms().size();
        if (options.min_rooms) {
            draft_.achieved +=
                std::min<std::int64_t>(std::ssize(growth_.rooms()), *options.min_rooms);
            if (std::cmp_less(rooms, *options.min_rooms)) return too_few_rooms();
        }
        const bool is_enough = growth_.is_complete() || (options.max_rooms && options.min_rooms);
        if (!brief_.stock.empty() && !is_enough && !growth_.has_spread()) {
            return unsatisfiable(
                "layout.prefabs",
                options.stairs == StairPlacement::edge
                    ? "the drawn rooms block the way to the rest of the map; add a + or raise the "
                      "size (the way in from the edge takes one + of the first room)"
                    : "the drawn rooms block the way to the rest of the map; add a + or raise the "
                      "size");
        }
        ++draft_.achieved;
        if (is_meagre(draft_.map, options, site_, rooms)) return no_space_for_ends(draft_);
        return {};
    }

    [[nodiscard]] Error too_few_rooms() {
        const int wanted = *brief_.options->min_rooms;
        const std::int64_t rooms = std::ssize(growth_.rooms());
        const std::int64_t area = draft_.map.tiles().area();
        std::string problem = "only " + std::to_string(rooms) + " of " + std::to_string(wanted) +
                              " rooms fitted; lower it, or raise the density or the size";
        if (area > largest_area_tried && growth_.has_spread()) {
            const Point size = size_with_area(brief_.map_size, area * wanted / rooms * 5 / 4);
            problem += ", to about " + size_text(size.x, size.y);
        }
        return unsatisfiable("layout.min_rooms", problem);
    }

    Draft& draft_;
    const Brief& brief_;
    Random random_;
    Site site_;
    Deck deck_;
    Growth growth_;
    int trees_ = 0;
    bool has_axis_ = false;
    const Drawing* last_ = nullptr;  // The exit's room, if it is placed after all the others.
};

class HallsAlgorithm final : public LayoutAlgorithm {
public:
    explicit HallsAlgorithm(const Halls& options) : options_(options) {}

    Result<void> check(const Recipe& recipe) override {
        Result<Brief> brief = Brief::of(options_, recipe);
        if (!brief) return brief.error();
        brief_ = std::move(*brief);
        if (recipe.chunk) {
            if (auto ok = check_for_chunk(); !ok) return ok;
        }
        if (!brief_->stock.has_doors) return {};
        Traits own;
        declare(own);
        own_keys_ = own.keys.size();
        return {};
    }

    void declare(Traits& traits) const override {
        traits.has_rooms = true;
        traits.tidy = true;
        traits.makes_chunks = true;
        traits.door_width = options_.door_width;
        traits.roles.push_back({"treasure"});
        brief_->library.declare(options_.prefabs, traits, [this](const Drawing& drawing) {
            return drawing.prefab->count > 0 ||
                   (options_.drawn_share > 0 && is_weighted(*drawing.prefab));
        });
    }

    [[nodiscard]] Result<void> check_traits(const Traits& traits) const override {
        return brief_->stock.check_keys(options_, keys_of_passes(traits));
    }

    void warn(std::vector<Warning>& warnings) const override {
        building::warn_of_drawings(options_.legend, options_.prefabs, warnings);
        warn_of_weights(options_, warnings);
    }

    Task<Result<void>> carve(Draft& draft) override {
        Builder builder(draft, *brief_, keys_of_passes(draft.traits));
        const Result<void> outcome = co_await builder.run();
        if (!outcome) co_return outcome;
        const std::deque<BuiltRoom>& built = builder.rooms();
        is_spare_ = Buffer<bool>(built.size());
        co_await draft.work.each(built.size(), cost::entry, [&](std::size_t i) {
            is_spare_[i] = built[i].links == 1 && built[i].plot.drawing == nullptr;
        });
        co_return outcome;
    }

    Task<Result<void>> finish(Draft& draft) override {
        std::optional<Walk> walk;
        const Result<void> outcome = co_await verify_and_select_endpoints(draft, &walk);
        if (!outcome) co_return outcome;
        co_await name_treasure_rooms(draft.work, draft.map);
        co_await building::number_rooms(draft.work, draft.map, *walk);
        co_return outcome;
    }

private:
    [[nodiscard]] Result<void> check_for_chunk() const {
        if (options_.stairs != StairPlacement::farthest)
            return bad_input("layout.stairs", "a chunk has no stairs to place");
        if (brief_->stock.starts.empty() && brief_->stock.exits.empty()) return {};
        return bad_input("layout.prefabs",
                         "a chunk has no stairs, so no drawing can hold the entrance or the exit");
    }

    [[nodiscard]] std::span<const Traits::Key> keys_of_passes(const Traits& traits) const {
        return std::span(traits.keys).subspan(own_keys_);
    }

    /// Every other dead end that holds no endpoint.
    Task<> name_treasure_rooms(Work& work, Map& map) const {
        int dead_ends = 0;
        co_await work.each(map.rooms.size(), cost::neighbours, [&](std::size_t i) {
            Room& room = map.rooms[i];
            const bool empty =
                !room.bounds.contains(*map.entrance) && !room.bounds.contains(*map.exit);
            if (is_spare_[i] && empty && room.role == "normal" && dead_ends++ % 2 == 0)
                room.role = "treasure";
        });
    }

    const Halls& options_;
    std::optional<Brief> brief_;
    std::size_t own_keys_ = 0;  // How many of the traits' keys the drawings declare.
    Buffer<bool> is_spare_;     // For each room of this attempt: a dead end that nobody drew.
};

}  // namespace
}  // namespace halls

std::unique_ptr<LayoutAlgorithm> algorithm_of(const Halls& options) {
    return std::make_unique<halls::HallsAlgorithm>(options);
}

}  // namespace undercroft::detail
