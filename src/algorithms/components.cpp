#include "algorithms/components.hpp"

#include <bit>

#include "algorithms/disjoint_sets.hpp"
#include "core/bit_tricks.hpp"

namespace undercroft::detail {
namespace {

Task<Components> find_runs(Work& work, const BitPlane& plane) {
    int runs = 0;
    co_await plane.each_word(work, [&plane, &runs](int y, int word) {
        const Word* at = plane.row(y) + word;
        runs += count_bits(*at & ~west_of(at));
    });

    Components found;
    found.edges = Buffer<std::uint16_t>(2 * runs);
    found.row_starts = Buffer<int>(plane.height() + 1);
    found.row_starts[0] = 0;
    int count = 0;
    co_await plane.each_word(work, [&plane, &found, &count](int y, int word) {
        const Word* at = plane.row(y) + word;
        const int before = count;
        for (Word changes = *at ^ west_of(at); changes != 0; changes &= changes - 1) {
            found.edges[count++] =
                static_cast<std::uint16_t>(word * word_bits + std::countr_zero(changes));
        }
        if (word == plane.words() - 1) {
            if (count % 2 != 0) found.edges[count++] = static_cast<std::uint16_t>(plane.width());
            found.row_starts[y + 1] = count / 2;
        }
        return cost::entry + cost::scan(2 * (count - before));
    });
    assert(count == 2 * runs);
    co_return found;
}

/// Walks two neighbouring rows together, and unites the runs that share a column.
struct RowMerge {
    static constexpr bool never_charges = true;

    const Components* runs;
    DisjointSets* sets;
    int y = 0;
    int upper = 0;
    int lower = 0;
    int upper_end = 0;
    int lower_end = 0;

    [[nodiscard]] bool done() const { return y >= runs->rows(); }

    int step() {
        if (upper == upper_end || lower == lower_end) {
            if (++y < runs->rows()) {
                upper = runs->row_starts[y - 1];
                lower = upper_end = runs->row_starts[y];
                lower_end = runs->row_starts[y + 1];
            }
            return cost::tile;
        }
        if (std::max(runs->begin(upper), runs->begin(lower)) <
            std::min(runs->end(upper), runs->end(lower))) {
            sets->attach(lower, upper);
        }
        const int upper_ends_first = runs->end(upper) < runs->end(lower) ? 1 : 0;
        upper += upper_ends_first;
        lower += 1 - upper_ends_first;
        return cost::entry;
    }
};

}  // namespace

Task<Components> label_components(Work& work, const BitPlane& plane) {
    Components found = co_await find_runs(work, plane);
    const int runs = found.row_starts[plane.height()];
    DisjointSets sets(runs);
    co_await sets.reset(work);
    const RowMerge merge{&found, &sets};
    co_await work.run(merge);

    // A parent comes first, so it already holds its label.
    found.labels = sets.release();
    co_await work.each(runs, [&found](int run) {
        const int parent = found.labels[run];
        found.labels[run] = parent == run ? found.count++ : found.labels[parent];
    });
    co_return found;
}

}  // namespace undercroft::detail
