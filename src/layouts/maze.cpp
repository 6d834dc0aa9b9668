// `maze`: a depth-first walk over the cells, which are the tiles with two odd coordinates. It digs
// on to a random fresh neighbour while there is one, and otherwise goes back.

#include <algorithm>
#include <array>
#include <optional>

#include "layouts/layout.hpp"

namespace undercroft::detail {
namespace {

/// A cell's index in the lattice of cells and in the map, and its moves from where carving began.
struct MazeCell {
    int lattice;
    int tile;
    int depth;
};

/// The step to a neighbouring cell in the lattice, and to the wall between in the map.
struct MazeMove {
    std::int16_t lattice;
    std::int16_t tile;
};

enum class CellState : std::uint8_t { carved, fresh };

/// Divides evenly among one, two, three or four ways.
constexpr unsigned maze_rolls = 12;
constexpr unsigned neighbour_masks = 16;

/// For each roll and mask of fresh neighbours (N/E/S/W from the lowest bit), the direction taken.
constexpr auto maze_choices = [] {
    std::array<std::uint8_t, std::size_t{maze_rolls} * neighbour_masks> table{};
    for (unsigned mask = 1; mask < neighbour_masks; ++mask) {
        std::array<std::uint8_t, 4> ways{};
        unsigned count = 0;
        for (std::uint8_t way = 0; way < 4; ++way) {
            if (((mask >> way) & 1) != 0) ways[count++] = way;
        }
        for (unsigned roll = 0; roll < maze_rolls; ++roll) {
            table[roll * neighbour_masks + mask] = ways[roll * count / maze_rolls];
        }
    }
    return table;
}();

/// Finds the cell farthest from the top left one while a tree is carved, which spares a sweep.
/// Two cells are as far apart as their depths, less twice the least depth passed between them.
class FarthestFromCorner {
public:
    explicit FarthestFromCorner(int first_tile) : deepest_{0, first_tile}, farthest_(deepest_) {}

    void pass_corner(int depth) { fork_ = depth; }

    void turn_back(int tile, int depth, int new_depth) {
        if (fork_ == before_corner) {
            deepest_.offer(depth, tile);
            farthest_.offer(deepest_.score - 2 * new_depth, deepest_.tile);
        } else {
            farthest_.offer(depth - 2 * fork_, tile);
            fork_ = std::min(fork_, new_depth);
        }
    }

    /// Nothing for a tie, which only a sweep's order settles.
    [[nodiscard]] std::optional<Point> result(ConstTiles tiles) const {
        if (farthest_.tile == tied) return std::nullopt;
        return tiles.point_of(farthest_.tile);
    }

private:
    static constexpr int tied = -1;
    static constexpr int before_corner = -1;

    struct Best {
        int score;
        int tile;

        void offer(int new_score, int new_tile) {
            if (new_score < score) return;
            tile = new_score > score || new_tile == tile ? new_tile : tied;
            score = new_score;
        }
    };

    Best deepest_;
    Best farthest_;             // Its score leaves out the corner's depth.
    int fork_ = before_corner;  // The least depth since the corner.
};

struct DepthFirstCarver {
    CellState* lattice;
    Tile* tiles;
    const MazeMove* moves;  // Laid out as `maze_choices`.
    MazeCell* stack;
    std::ptrdiff_t stride;
    Random random;
    std::ptrdiff_t cell;
    std::ptrdiff_t tile;
    int fresh_cells;
    FarthestFromCorner* farthest;
    int depth = 0;

    [[nodiscard]] bool done() const { return fresh_cells == 0; }

    [[nodiscard]] unsigned fresh(std::ptrdiff_t offset) const {
        return static_cast<unsigned>(lattice[cell + offset]);
    }

    int step() {
        const unsigned mask = fresh(-stride) + 2 * fresh(1) + 4 * (fresh(stride) + 2 * fresh(-1));
        if (mask == 0) {
            --stack;
            farthest->turn_back(static_cast<int>(tile), depth, stack->depth);
            depth = stack->depth;
            cell = stack->lattice;
            tile = stack->tile;
            return cost::tile;
        }
        // A cell with one way left is never worth coming back to.
        *stack = {static_cast<int>(cell), static_cast<int>(tile), depth};
        stack += (mask & (mask - 1)) != 0 ? 1 : 0;

        const MazeMove* row = moves + random.below(maze_rolls) * std::ptrdiff_t{neighbour_masks};
        const MazeMove move = row[mask];
        cell += move.lattice;
        lattice[cell] = CellState::carved;
        tiles[tile += move.tile] = Tile::floor;
        tiles[tile += move.tile] = Tile::floor;
        --fresh_cells;
        ++depth;
        if (cell == stride) [[unlikely]]
            farthest->pass_corner(depth);
        return 2 * cost::tile;
    }
};

/// Gives the cell farthest from the top left one, unless there is a tie.
Task<std::optional<Point>> carve_lattice(Work& work, Random random, Tiles tiles) {
    const Rect cells{0, 1, (tiles.width - 1) / 2, (tiles.height - 1) / 2};
    // Carved cells frame the lattice. The odd stride keeps rows out of each other's cache sets.
    const int stride = (cells.w + (cells.w > 256 ? 64 : 1)) | 1;
    Buffer<CellState> storage(stride * (cells.h + 2));
    const GridView<CellState> lattice{storage.data(), stride, cells.h + 2};
    co_await work.fill(storage.span(), CellState::carved);
    co_await work.spans(cells, [lattice](int y, int begin, int end) {
        std::fill(lattice.row(y) + begin, lattice.row(y) + end, CellState::fresh);
    });

    std::array<MazeMove, 4> by_direction{};
    for (std::size_t way = 0; way < directions.size(); ++way) {
        by_direction[way] = {static_cast<std::int16_t>(lattice.index_of(directions[way])),
                             static_cast<std::int16_t>(tiles.index_of(directions[way]))};
    }
    std::array<MazeMove, maze_choices.size()> moves{};
    for (std::size_t i = 0; i < moves.size(); ++i) moves[i] = by_direction[maze_choices[i]];

    const int x = random.below(cells.w);
    const int y = random.below(cells.h);
    const int first_cell = lattice.index_of({x, y + cells.y});
    const int first_tile = tiles.index_of({2 * x + 1, 2 * y + 1});
    lattice[first_cell] = CellState::carved;
    tiles[first_tile] = Tile::floor;
    Buffer<MazeCell> stack(cells.w * cells.h);
    FarthestFromCorner farthest(first_tile);
    if (x == 0 && y == 0) farthest.pass_corner(0);
    const DepthFirstCarver carver{
        lattice.cells, tiles.cells, moves.data(), stack.data(),          stride,
        random,        first_cell,  first_tile,   cells.w * cells.h - 1, &farthest};
    const DepthFirstCarver ended = co_await work.run(carver);
    farthest.turn_back(static_cast<int>(ended.tile), ended.depth, 0);
    co_return farthest.result(tiles);
}

/// Opens one in eight of the walls that stand between two cells.
Task<> open_loops(Work& work, Random random, Tiles tiles) {
    const Rect lattice{1, 1, (tiles.width - 3) | 1, (tiles.height - 3) | 1};
    co_await work.spans(lattice, [tiles, &random](int y, int begin, int end) {
        for (int x = begin + (begin + y + 1) % 2; x < end; x += 2) {
            if (random.below(8) == 0) tiles.row(y)[x] = Tile::floor;
        }
        return cost::scan(end - begin);
    });
}

/// Passages cross a seam about as often as they cross any other line of walls, but never side by
/// side, which would leave a pillar between them.
Task<> open_seams(Draft& draft) {
    const Tiles tiles = draft.map.tiles();
    for (const Direction side : all_directions) {
        const Edge edge = draft.chunk->edge(side);
        Random random = draft.chunk->seam(side);
        for (int at = 1 + 2 * random.below(3); at < edge.length - 1;
             at += 2 * random.between(2, 3)) {
            for (Point tile = edge.at(at); is_solid(tiles[tile]); tile = tile + edge.inward)
                tiles[tile] = Tile::floor;
            co_await draft.work.spend(cost::lookup);
        }
    }
}

class MazeAlgorithm final : public LayoutAlgorithm {
public:
    explicit MazeAlgorithm(const Maze& options) : options_(options) {}

    void declare(Traits& traits) const override {
        traits.lattice = true;
        traits.makes_chunks = true;
    }

    Task<Result<void>> carve(Draft& draft) override {
        const Random random = draft.streams.branch(Maze::kind.name);
        co_await draft.work.fill(draft.map.cells.span(), Tile::wall);

        co_await draft.enter(Stage::carve_maze);
        const auto farthest = co_await carve_lattice(draft.work, random, draft.map.tiles());
        if (options_.loops) {
            co_await draft.enter(Stage::add_loops);
            co_await open_loops(draft.work, random.branch("loops"), draft.map.tiles());
        } else {
            draft.map.entrance = farthest;
        }
        if (draft.chunk) co_await open_seams(draft);
        co_return Result<void>{};
    }

private:
    const Maze& options_;
};

}  // namespace

std::unique_ptr<LayoutAlgorithm> algorithm_of(const Maze& options) {
    return std::make_unique<MazeAlgorithm>(options);
}

}  // namespace undercroft::detail
