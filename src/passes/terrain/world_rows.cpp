// What happens on an edge depends only on the edge and the fields, so the neighbour does the same.
// The inside is kept in one piece without the edges, and each edge tile that stays walkable keeps
// the tile on its inner side.

#include "passes/terrain/world_rows.hpp"

#include "algorithms/seams.hpp"
#include "passes/terrain/crossings.hpp"
#include "passes/terrain/world_field.hpp"

namespace undercroft::detail::passes::dressing {
namespace {

class ChunkRows {
public:
    explicit ChunkRows(Canvas& canvas)
        : level_(canvas.level), work_(canvas.work), canvas_(canvas) {}

    Task<> survey() {
        const BitPlane& settled = level_.draft.settled;
        bare_edge_ = co_await copy_plane(work_, settled);
        open_edge_ = co_await copy_plane(work_, settled);
        rock_edge_ = co_await plane_of(level_, [&](int y, int word) {
            const Rect inside = level_.interior();
            const bool is_end = y < inside.y || y >= inside.bottom();
            canvas_.open.row(y)[word] &= ~settled.row(y)[word];
            return ~(is_end ? 0 : column_mask(word, inside.x, inside.right())) &
                   ~settled.row(y)[word];
        });
        for (std::size_t i = 0; i < all_directions.size(); ++i) {
            crossings_[i] = main_crossing(level_.map.tiles(), all_directions[i]);
            co_await work_.spend(level_.draft.chunk->edge(all_directions[i]).length);
        }
    }

    Task<> lay(const Landform& row, const FieldShapes& shapes) {
        const bool is_river = row.shape == LandformShape::river;
        BitPlane wet = co_await plane_of(level_, [&](int y, int word) {
            return shapes.body.row(y)[word] & (canvas_.bare.row(y)[word] | bare_edge_.row(y)[word]);
        });
        BitPlane culvert = co_await plane_of(level_, [&](int y, int word) -> Word {
            const Word rock = canvas_.rock.row(y)[word] | rock_edge_.row(y)[word];
            return is_river ? shapes.body.row(y)[word] & rock : 0;
        });
        BitPlane spared = co_await canvas_.blank();
        if (row.blocks) co_await keep_joined(wet, spared);
        BitPlane rim = co_await plane_of(level_, [&](int y, int word) -> Word {
            const Word covered = wet.row(y)[word] | (row.bridges ? spared.row(y)[word] : 0);
            const Word left = (canvas_.bare.row(y)[word] | bare_edge_.row(y)[word]) & ~covered;
            const Word band = row.rim.empty() ? 0 : shapes.rim.row(y)[word] & left;
            canvas_.bare.row(y)[word] &= ~covered & ~band;
            bare_edge_.row(y)[word] &= ~covered & ~band;
            canvas_.rock.row(y)[word] &= ~culvert.row(y)[word];
            rock_edge_.row(y)[word] &= ~culvert.row(y)[word];
            return band;
        });
        Terrain own{row.name, row.blocks, row.cost};
        co_await canvas_.add_layer(std::move(own), std::move(wet));
        Terrain in_rock{row.name, true, row.cost};
        co_await canvas_.add_layer(std::move(in_rock), std::move(culvert));
        Terrain around{.name = row.rim, .cost = row.rim_cost};
        co_await canvas_.add_layer(std::move(around), std::move(rim));
        Terrain bridge{std::string(bridge_terrain)};
        if (row.bridges) co_await canvas_.add_layer(std::move(bridge), std::move(spared));
    }

    Task<Result<void>> commit() {
        const bool fits =
            level_.map.terrains.size() + canvas_.layers.size() <= std::size_t{max_terrains};
        if (fits) co_await canvas_.commit();
        co_await settle_edges(level_.draft);
        const BitPlane& settled = level_.draft.settled;
        co_await settled.each_word(
            work_, [&](int y, int word) { level_.occupied.row(y)[word] |= settled.row(y)[word]; });
        co_return fits ? Result<void>{} : too_many_terrains();
    }

private:
    [[nodiscard]] bool is_corner(Point p) const {
        return (p.x == 0 || p.x == level_.map.width - 1) &&
               (p.y == 0 || p.y == level_.map.height - 1);
    }

    /// A corner is reached along its edges, so while it stays they do too.
    [[nodiscard]] bool must_stay_on_edge(Point p, const BitPlane& wet) const {
        const Traits& traits = level_.draft.traits;
        if (traits.tidy || traits.lattice || std::ranges::count(crossings_, p) > 0) return true;
        return std::ranges::any_of(directions, [&](Point step) {
            return is_corner(p + step) && open_edge_.test(p + step) && !wet.test(p + step);
        });
    }

    /// Moves from `wet` to `spared` what must stay walkable.
    Task<> keep_joined(BitPlane& wet, BitPlane& spared) {
        const auto spare = [&](Point p) {
            wet.reset(p);
            spared.set(p);
        };
        for (const Direction side : all_directions) {
            const Edge edge = level_.draft.chunk->edge(side);
            co_await work_.each(edge.length - 2, cost::trial, [&](int i) {
                const Point p = edge.at(i + 1);
                if (wet.test(p) && must_stay_on_edge(p, wet)) spare(p);
                if (!open_edge_.test(p) || wet.test(p)) return;
                canvas_.fixed.set(p + edge.inward);
                if (!spared.test(p)) wet.reset(p + edge.inward);
                if (wet.test(p + edge.inward)) spare(p + edge.inward);
            });
        }
        BitPlane flooded = co_await canvas_.blank();
        co_await each_set(work_, wet, cost::neighbours, [&](Point p) {
            if (!level_.interior().contains(p)) return open_edge_.reset(p);
            if (canvas_.is_kept_corridor(p)) return spare(p);
            if (!canvas_.may_block(p)) return wet.reset(p);
            flooded.set(p);
            canvas_.open.reset(p);
        });
        const BitPlane spans = co_await cross_cuts(canvas_, flooded);
        co_await wet.each_word(work_, [&](int y, int word) {
            spared.row(y)[word] |= spans.row(y)[word];
            wet.row(y)[word] = (wet.row(y)[word] | flooded.row(y)[word]) & ~spans.row(y)[word];
        });
        co_await canvas_.fix_shores(spared);
    }

    Level& level_;
    Work& work_;
    Canvas& canvas_;  // Of the inside.
    BitPlane open_edge_, bare_edge_, rock_edge_;
    std::array<Point, all_directions.size()> crossings_{};
};

}  // namespace

Task<Result<void>> lay_rows_in_chunk(Level& level, std::span<const Landform> table) {
    const ChunkFrame& chunk = *level.draft.chunk;
    // Terrain alone may lie on the edges, and has no landmark to keep away from there.
    const BitPlane& settled = level.draft.settled;
    co_await settled.each_word(
        level.work, [&](int y, int word) { level.occupied.row(y)[word] &= ~settled.row(y)[word]; });
    Canvas canvas = co_await Canvas::survey(level, false);
    ChunkRows rows(canvas);
    co_await rows.survey();
    for (std::size_t i = 0; i < table.size(); ++i) {
        if (!is_laid_at(table[i], level.draft.traits.depth)) continue;
        const Random field =
            chunk.world.branch(TerrainPass::kind.name).branch(table[i].name).branch(i);
        const FieldShapes shapes = co_await shapes_in_chunk(level.work, chunk, field, table[i]);
        co_await rows.lay(table[i], shapes);
    }
    co_return co_await rows.commit();
}

}  // namespace undercroft::detail::passes::dressing
