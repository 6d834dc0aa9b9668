#include <numeric>
#include <set>

#include "passes/grounds.hpp"
#include "passes/passes.hpp"
#include "passes/shuffled.hpp"
#include "text/errors.hpp"

namespace undercroft::detail::passes {
namespace {

constexpr Share hidden_in_nooks(0.9);
constexpr int draws_in_a_room = 32;

std::string path_of_row(std::size_t row, std::string_view option) {
    return "table." + std::to_string(row) + "." + std::string(option);
}

bool is_hidden(const Spawn& spawn) {
    return spawn.placement == Placement::hidden ||
           (spawn.placement == Placement::by_kind && spawn.kind == "treasure");
}

/// A row of the table that is on this floor.
struct SpawnRow {
    const Spawn* spawn;
    std::size_t number;
    int drawn = 0;                 // By weight.
    std::size_t first_marker = 0;  // The markers that `count` asks for follow each other.

    [[nodiscard]] int required() const { return spawn->count.value_or(0); }
    [[nodiscard]] bool may_grow() const {
        if (spawn->max_count) return required() + drawn < *spawn->max_count;
        return !spawn->count;
    }
};

/// Rows with roles come first, since they have the fewest tiles to choose from.
std::vector<SpawnRow> rows_at_depth(const Populate& options, int depth) {
    std::vector<SpawnRow> rows;
    for (const bool anywhere : {false, true}) {
        for (std::size_t i = 0; i < options.table.size(); ++i) {
            const Spawn& spawn = options.table[i];
            if (spawn.roles.empty() != anywhere) continue;
            if (depth >= spawn.min_depth && depth <= spawn.max_depth.value_or(depth))
                rows.push_back({&spawn, i});
        }
    }
    return rows;
}

Task<> draw_by_weight(Work& work, Random& random, std::vector<SpawnRow>& rows, int draws) {
    std::vector<int> sums(rows.size());
    const auto add_up = [&] {
        std::transform(rows.begin(), rows.end(), sums.begin(),
                       [](const SpawnRow& row) { return row.may_grow() ? row.spawn->weight : 0; });
        std::partial_sum(sums.begin(), sums.end(), sums.begin());
        return 4 + static_cast<int>(rows.size());
    };
    work.charge(add_up());
    const auto draw = [&] {
        const auto hit = std::upper_bound(sums.begin(), sums.end(), random.below(sums.back()));
        SpawnRow& row = rows[static_cast<std::size_t>(hit - sums.begin())];
        ++row.drawn;
        --draws;
        return row.may_grow() ? 4 : add_up();
    };
    co_await work.repeat_while([&] { return draws > 0 && sums.back() > 0; }, draw);
}

/// Await it: sets the tiles nearer to `center` than `radius`, two rows at a time.
auto crowd(Work& work, BitPlane& plane, Point center, int radius) {
    const int rows = std::clamp(radius, 1, plane.height());
    const int widest = std::min(radius, plane.width());
    return work.each(rows, [&plane, center, radius, reach = widest](int dy) mutable {
        int cost = 2;
        for (; reach > 0 && reach * reach + dy * dy >= radius * radius; --reach) ++cost;
        const int begin = std::max(center.x - reach, 0);
        const int end = std::min(center.x + reach + 1, plane.width());
        for (const int y : {center.y - dy, center.y + dy}) {
            if (y < 0 || y >= plane.height()) continue;
            for (int word = begin / word_bits; word * word_bits < end; ++word, ++cost) {
                plane.row(y)[word] |= column_mask(word, begin, end);
            }
        }
        return cost;
    });
}

/// Places one row's markers. A place that does not suit never will, so none is tried again.
class RowPlacer {
public:
    RowPlacer(Level& level, Random& random, Grounds& grounds, const Spawn& spawn)
        : level_(level),
          random_(random),
          grounds_(grounds),
          spawn_(spawn),
          first_(grounds.first_at(spawn.min_distance)),
          try_cost_(level.scattered(12) + static_cast<int>(spawn.roles.size())),
          anywhere_(grounds.count() - first_, random),
          pool_(is_hidden(spawn) ? grounds.nooks().size() : 0),
          crowded_(level.map.width, level.map.height) {}

    /// Adds up to `wanted` to the row's `earlier` markers, and gives how many.
    Task<int> place(std::span<const Marker> earlier, int wanted) {
        Work& work = level_.work;
        co_await crowded_.clear(work);
        // Nooks know nothing of distance, so the tiles that are too near count as crowded.
        co_await work.each(pool_.empty() ? 0 : first_,
                           [this](int number) { crowded_.set(grounds_.tile(number)); });
        for (const Marker& marker : earlier)
            co_await crowd(work, crowded_, marker.position, spawn_.spacing);
        int placed = 0;
        for (; placed < wanted; ++placed) {
            found_.reset();
            if (!pool_.empty() && random_.chance(hidden_in_nooks)) co_await search_nooks();
            co_await work.repeat_while([this] { return !found_ && !anywhere_.empty(); },
                                       [this] {
                                           offer(grounds_.tile(first_ + anywhere_.deal()));
                                           return try_cost_;
                                       });
            if (!found_) break;
            const Point tile = *found_;
            level_.mark(tile, spawn_.kind, spawn_.tag);
            co_await crowd(work, crowded_, tile, spawn_.spacing);
        }
        co_return placed;
    }

private:
    /// Nooks that make a promise get one marker each, the strongest first. Then any may get more.
    Task<> search_nooks() {
        static constexpr std::array rounds{Promise::earned, Promise::treasure_room,
                                           Promise::nothing};
        const std::span<Nook> nooks = grounds_.nooks();
        while (!found_ && (pooled_ > 0 || round_ < rounds.size())) {
            if (pooled_ == 0) {
                const Promise sought = rounds[round_++];
                co_await level_.work.each(nooks.size(), [this, nooks, sought](std::size_t i) {
                    if (nooks[i].promise <= sought) pool_[pooled_++] = &nooks[i];
                });
            }
            const bool once = round_ < rounds.size();
            co_await level_.work.repeat_while([this] { return !found_ && pooled_ > 0; },
                                              [this, once] { return try_nook(once); });
        }
    }

    /// Gives the cost.
    int try_nook(bool once) {
        const int entry = random_.below(pooled_);
        Nook& nook = *pool_[entry];
        int draws = 0;
        for (; !found_ && draws < (nook.is_room ? draws_in_a_room : 1); ++draws) {
            if (const std::optional<Point> tile = grounds_.draw_tile(nook, random_)) offer(*tile);
        }
        if (found_) nook.promise = Promise::nothing;
        if (once || !found_) pool_[entry] = pool_[--pooled_];
        return 2 * try_cost_ + draws * (4 + static_cast<int>(spawn_.roles.size()));
    }

    void offer(Point tile) {
        if (suits(tile)) found_ = tile;
    }

    [[nodiscard]] bool suits(Point tile) const {
        if (crowded_.test(tile) || !level_.is_vacant(tile)) return false;
        if (spawn_.kind == key_kind && grounds_.is_behind_secret(tile)) return false;
        if (spawn_.roles.empty()) return true;
        const std::string_view role = level_.role_at(tile);
        return std::find(spawn_.roles.begin(), spawn_.roles.end(), role) != spawn_.roles.end();
    }

    Level& level_;
    Random& random_;
    Grounds& grounds_;
    const Spawn& spawn_;
    int first_;
    int try_cost_;
    Shuffled anywhere_;
    Buffer<Nook*> pool_;  // The nooks left in this round.
    int pooled_ = 0;
    std::size_t round_ = 0;
    std::optional<Point> found_;
    BitPlane crowded_;
};

Task<> remove_markers_from(Level& level, std::size_t first) {
    std::vector<Marker>& markers = level.map.markers;
    co_await level.work.each(markers.size() - first, [&](std::size_t /*i*/) {
        level.occupied.reset(markers.back().position);
        markers.pop_back();
        return 4;
    });
}

Result<void> check_roles(const Recipe& recipe, const Spawn& spawn, const std::string& path) {
    const Layout& layout = recipe.layout;
    std::set<std::string_view> possible{corridor_role};
    if (!std::holds_alternative<Caves>(layout) && !std::holds_alternative<Maze>(layout) &&
        !std::holds_alternative<ClassicCave>(layout)) {
        possible.insert({"start", "exit", "normal"});
    }
    std::set<std::string_view> known{corridor_role, "start", "exit", "boss", "treasure", "normal"};
    if (const Halls* halls = std::get_if<Halls>(&layout)) {
        possible.insert("treasure");
        for (const Prefab& prefab : halls->prefabs) {
            known.insert(prefab.role);
            if (prefab.count > 0) possible.insert(prefab.role);
        }
    }
    std::string choices;
    for (const std::string_view role : possible)
        (choices += choices.empty() ? "; its roles are " : ", ") += role;
    const auto lacks = [&](const std::string& what) {
        return bad_input(
            path, "this " + std::string(kind_name(layout)) + " layout has no " + what + choices);
    };
    std::set<std::string_view> seen;
    bool can_be_placed = spawn.roles.empty();
    for (const std::string& role : spawn.roles) {
        if (!known.contains(role)) return lacks("role \"" + role + "\"");
        if (!seen.insert(role).second) return bad_input(path, "\"" + role + "\" is listed twice");
        can_be_placed = can_be_placed || possible.contains(role);
    }
    if (can_be_placed) return {};
    return lacks("room with such a role");
}

}  // namespace

Result<void> check_pass(const Recipe& recipe, const Populate& options) {
    std::int64_t required = 0;
    for (const SpawnRow& row : rows_at_depth(options, recipe.depth.value_or(0))) {
        required += row.required();
        if (required <= recipe.width * recipe.height) continue;
        return bad_input(path_of_row(row.number, "count"),
                         "the table asks for more markers than " +
                             size_text(recipe.width, recipe.height) +
                             " has tiles; lower count, or raise the size");
    }
    for (std::size_t i = 0; i < options.table.size(); ++i) {
        const Spawn& spawn = options.table[i];
        if (spawn.kind.empty()) {
            return bad_input(path_of_row(i, "kind"),
                             "is missing; give one, such as monster or treasure");
        }
        if (spawn.count && spawn.max_count && *spawn.max_count < *spawn.count) {
            return bad_input(path_of_row(i, "max_count"), std::to_string(*spawn.max_count) +
                                                              " is less than count, " +
                                                              std::to_string(*spawn.count));
        }
        if (spawn.max_depth && *spawn.max_depth < spawn.min_depth) {
            return bad_input(path_of_row(i, "max_depth"), std::to_string(*spawn.max_depth) +
                                                              " is less than min_depth, " +
                                                              std::to_string(spawn.min_depth));
        }
        if (spawn.roles.empty()) continue;
        if (auto ok = check_roles(recipe, spawn, path_of_row(i, "roles")); !ok) return ok;
    }
    return {};
}

Task<Result<void>> apply(Level& level, Random random, const Populate& options) {
    Work& work = level.work;
    co_await level.draft.enter(Stage::place_markers);
    std::vector<SpawnRow> rows = rows_at_depth(options, level.draft.recipe.depth.value_or(0));
    if (rows.empty()) co_return Result<void>{};

    std::vector<int> distances;
    bool hides = false;
    for (const SpawnRow& row : rows) {
        distances.push_back(row.spawn->min_distance);
        hides = hides || is_hidden(*row.spawn);
    }
    std::sort(distances.begin(), distances.end());
    Grounds grounds(level);
    co_await grounds.explore(distances);
    if (hides) co_await grounds.find_nooks();
    co_await draw_by_weight(work, random, rows, Share(options.density).of(grounds.count()));

    int total = 0;
    for (const SpawnRow& row : rows) total += row.required() + row.drawn;
    // No marker moves after this, so a row can hold on to its own.
    co_await make_room(work, level.map.markers,
                       static_cast<std::size_t>(std::min(total, grounds.count())));
    const std::vector<Marker>& markers = level.map.markers;
    const std::size_t before = markers.size();
    for (SpawnRow& row : rows) {
        row.first_marker = markers.size();
        if (row.required() == 0) continue;
        RowPlacer placer(level, random, grounds, *row.spawn);
        const int placed = co_await placer.place({}, row.required());
        if (placed == row.required()) continue;
        co_await remove_markers_from(level, before);
        co_return unsatisfiable(path_of_row(row.number, "count"),
                                "there is space for " + std::to_string(placed) + " of " +
                                    std::to_string(row.required()) +
                                    " markers; lower count, spacing or min_distance, allow more "
                                    "roles, or raise the size");
    }
    for (const SpawnRow& row : rows) {
        if (row.drawn == 0) continue;
        RowPlacer placer(level, random, grounds, *row.spawn);
        const auto earlier =
            std::span(markers).subspan(row.first_marker, static_cast<std::size_t>(row.required()));
        co_await placer.place(earlier, row.drawn);
    }
    co_return Result<void>{};
}

}  // namespace undercroft::detail::passes
