// `terrain`: lays the table's rows in order on a canvas, checks each against its share, and only
// then changes the level.

#include "algorithms/flood.hpp"
#include "core/parts_check.hpp"
#include "core/shuffled.hpp"
#include "passes/pass.hpp"
#include "passes/terrain/rows.hpp"
#include "passes/terrain/world_rows.hpp"

namespace undercroft::detail {
namespace passes::dressing {
namespace {

Result<void> check_landform(const Landform& row) {
    if (auto ok = check_terrain({row.name, row.blocks, row.cost, row.needs}); !ok) return ok;
    if (row.bridges && !row.blocks) {
        return bad_input("bridges", "means nothing unless the terrain blocks");
    }
    if (row.rim == row.name) return bad_input("rim", "must be another terrain, such as shallows");
    if (row.rim.empty() && row.rim_cost != 1) {
        return bad_input("rim_cost", "means nothing without a rim");
    }
    if (row.prize == key_kind) return bad_input("prize", "cannot be a key; name another kind");
    if (row.max_depth && *row.max_depth < row.min_depth) {
        return bad_input("max_depth", std::to_string(*row.max_depth) + " is less than min_depth, " +
                                          std::to_string(row.min_depth));
    }
    return {};
}

/// Puts the key on open floor in the farther half of what a player reaches with no key, no secret
/// and no one-way door, unless the level has that key already. False if there is no such tile.
Task<bool> place_crossing_key(Canvas& canvas, Random& random, const std::string& tag) {
    Level& level = canvas.level;
    Work& work = level.work;
    const auto is_the_key = [&tag](const Marker& marker) {
        return marker.kind == key_kind && marker.tag == tag;
    };
    const int in_level = co_await work.count_if(level.map.markers, is_the_key);
    if (in_level > 0 || std::any_of(canvas.markers.begin(), canvas.markers.end(), is_the_key))
        co_return true;

    Flood flood(level.map.tiles());
    co_await flood.reopen(work);
    co_await work.each_of(level.map.doors, cost::entry, [&](const Door& door) {
        if (door.secret || door.one_way || !door.key.empty()) flood.close(door.position);
    });
    const Sweep sweep = co_await flood.sweep(work, level.entrance);
    std::optional<Point> found;
    for (const bool choosy : {true, false}) {
        const int first = choosy ? sweep.reached / 2 : 0;
        Shuffled order(sweep.reached - first, random);
        const auto offer = [&] {
            const Point p = flood.visited(first + order.deal());
            const bool is_spare = canvas.may_block(p) && level.open_sides(p) != 2;
            if (choosy ? is_spare : canvas.bare.test(p)) found = p;
        };
        co_await work.repeat_while([&] { return !found && !order.empty(); },
                                   level.scattered(cost::lookup), offer);
    }
    if (!found) co_return false;
    canvas.markers.push_back({*found, std::string(key_kind), tag});
    canvas.bare.reset(*found);
    canvas.fixed.set(*found);
    co_return true;
}

class TerrainAlgorithm final : public PassAlgorithm {
public:
    explicit TerrainAlgorithm(const TerrainPass& options) : table_(options.table) {}

    void declare(Traits& traits) const override {
        for (const Landform& row : table_) {
            const auto use = is_laid_at(row, traits.depth) ? Traits::Key::Use::placed
                                                           : Traits::Key::Use::reserved;
            if (!row.needs.empty()) traits.keys.push_back({row.needs, "terrain", use});
        }
    }

    [[nodiscard]] Aspects changes() const override {
        Aspects changed = 0;
        for (const Landform& row : table_) {
            if (row.blocks || row.shape == LandformShape::river) changed |= aspect::ground;
            if (!row.needs.empty()) changed |= aspect::keys | aspect::doors;
        }
        return changed;
    }

    [[nodiscard]] Result<void> check(const Recipe& /*recipe*/,
                                     const Traits& traits) const override {
        for (std::size_t i = 0; i < table_.size(); ++i) {
            if (auto ok = check_landform(table_[i]); !ok) return within_row(i, ok.error());
            if (!traits.is_chunk || table_[i].needs.empty()) continue;
            return within_row(
                i, bad_input("needs", "a chunk cannot say where in the world its key is"));
        }
        return {};
    }

    Task<Result<void>> apply(Level& level, Random random) const override {
        co_await level.draft.enter(Stage::lay_terrain);
        if (level.draft.chunk) co_return co_await lay_rows_in_chunk(level, table_);
        const int depth = level.draft.recipe.depth.value_or(0);
        const int walkable = co_await count_set(level.work, level.walkable);
        const auto is_crossing = [depth](const Landform& row) {
            return is_laid_at(row, depth) && !row.needs.empty();
        };
        const bool has_crossings = std::any_of(table_.begin(), table_.end(), is_crossing);
        Canvas canvas = co_await Canvas::survey(level, has_crossings);
        for (std::size_t i = 0; i < table_.size(); ++i) {
            if (!is_crossing(table_[i])) continue;
            const bool placed = co_await place_crossing_key(canvas, random, table_[i].needs);
            if (placed) continue;
            co_return within_row(i, unsatisfiable("needs",
                                                  "there is no floor for its key before "
                                                  "the first lock; raise the size"));
        }
        for (std::size_t i = 0; i < table_.size(); ++i) {
            if (!is_laid_at(table_[i], depth)) continue;
            const int wanted = Share(table_[i].share).of(walkable);
            if (wanted < least_body - 1) co_return within_row(i, too_little(wanted, walkable));
            // A stream of its own, so that changing one row leaves the draws of the others.
            Random stream = random.branch(static_cast<std::uint64_t>(i));
            const Result<void> laid = co_await lay_row(canvas, stream, table_[i], wanted);
            if (!laid) co_return within_row(i, laid.error());
        }
        if (level.map.terrains.size() + canvas.layers.size() > std::size_t{max_terrains}) {
            co_return too_many_terrains();
        }
        co_await canvas.commit();
        for (const Canvas::Layer& layer : canvas.layers) {
            if (!layer.terrain.needs.empty())
                level.draft.claims.other_keys.push_back(layer.terrain.needs);
        }
        co_return Result<void>{};
    }

private:
    static Error within_row(std::size_t row, const Error& error) {
        return error_within("table." + std::to_string(row), error);
    }

    static Error too_little(int wanted, int walkable) {
        return unsatisfiable(
            "share", "it asks for " + std::to_string(wanted) + " of " + std::to_string(walkable) +
                         " walkable tiles, and a body has ten; raise share or the size");
    }

    const std::vector<Landform>& table_;
};

}  // namespace
}  // namespace passes::dressing

std::unique_ptr<PassAlgorithm> algorithm_of(const TerrainPass& options) {
    return std::make_unique<passes::dressing::TerrainAlgorithm>(options);
}

}  // namespace undercroft::detail
