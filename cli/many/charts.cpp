#include "many/charts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace undercroft::cli {
namespace {

/// The least of 1, 2, `third`, 10, 20 and so on that cuts `span` into at most `parts`.
std::int64_t round_step(std::int64_t span, int parts, int third) {
    for (std::int64_t decade = 1;; decade *= 10) {
        for (const int digit : {1, 2, third}) {
            if (digit * decade * parts >= span) return digit * decade;
        }
    }
}

/// Whole values from `first` up to `end`, which is left out, laid between two pixel positions.
struct Scale {
    const Statistic& statistic;
    std::int64_t first;
    std::int64_t end;
    double from;
    double to;

    /// Where a value's own stretch begins.
    [[nodiscard]] double edge(std::int64_t value) const {
        return from +
               (to - from) * static_cast<double>(value - first) / static_cast<double>(end - first);
    }

    /// `label` is a format string that takes a position and a text.
    [[nodiscard]] std::string ticks(int most, fmt::format_string<double, std::string> label) const {
        const std::int64_t step = round_step(end - first, most, 5);
        std::string svg;
        for (std::int64_t value = (first + step - 1) / step * step; value < end; value += step) {
            svg += fmt::format(label, (edge(value) + edge(value + 1)) / 2, statistic.text(value));
        }
        return svg;
    }
};

std::string stretch_text(const Statistic& statistic, std::int64_t first, std::int64_t size) {
    return fmt::format("{} {}{}", statistic.name, statistic.text(first),
                       size == 1 ? "" : " to " + statistic.text(first + size - 1));
}

template <class Counts>
std::uint64_t largest_count(const Counts& counts) {
    std::uint64_t largest = 0;
    for (const auto& entry : counts) largest = std::max(largest, entry.second);
    return largest;
}

std::string maps_text(std::uint64_t count) {
    return fmt::format("{} map{}", count, count == 1 ? "" : "s");
}

Scale scale_of(const Density::Axis& axis, double from, double to) {
    return {*axis.statistic, axis.least - axis.least % axis.cell_size,
            axis.most - axis.most % axis.cell_size + axis.cell_size, from, to};
}

}  // namespace

std::string histogram_svg(const Spread& spread) {
    const Statistic& statistic = *spread.statistic;
    // Even widths: a maze's lengths are all even, and would fill odd ones unequally.
    const std::int64_t width = round_step(spread.most() - spread.least() + 1, 40, 4);
    std::map<std::int64_t, std::uint64_t> bins;
    for (const auto& [value, count] : spread.counts) bins[value - value % width] += count;
    const Scale across{statistic, bins.begin()->first, bins.rbegin()->first + width, 20, 300};
    const std::uint64_t tallest = largest_count(bins);

    std::string svg = fmt::format(
        R"(<svg viewBox="0 0 320 140" role="img" aria-label="Histogram of {}">)"
        R"(<path class="axis" d="M20 14.5H300M20 120.5H300"/><text x="20" y="10">{}</text>)",
        statistic.name, maps_text(tallest));
    for (const auto& [first, count] : bins) {
        // A rare value stays visible.
        const double height =
            std::max(1.5, 105 * static_cast<double>(count) / static_cast<double>(tallest));
        svg += fmt::format(
            R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"><title>{}: {}</title></rect>)",
            across.edge(first) + 0.5, 120 - height,
            across.edge(first + width) - across.edge(first) - 1, height,
            stretch_text(statistic, first, width), maps_text(count));
    }
    return svg + across.ticks(6, R"(<text class="middle" x="{:.1f}" y="135">{}</text>)") + "</svg>";
}

std::string density_svg(const Density& density) {
    const auto& [x, y] = density.axes;
    const Scale across = scale_of(x, 70, 620);
    const Scale up = scale_of(y, 360, 24);
    const std::uint64_t fullest = largest_count(density.counts);

    std::string svg = fmt::format(
        R"(<svg viewBox="0 0 640 400" role="img" aria-label="Density of {0} and {1}">)"
        R"(<path class="axis" d="M69.5 23.5H620.5V360.5H69.5Z"/>)"
        R"(<text class="middle name" x="345" y="395">{0}</text>)"
        R"svg(<text class="middle name" transform="translate(14 192)rotate(-90)">{1}</text>)svg"
        R"(<text class="end" x="620" y="16">The strongest cell holds {2}</text>)",
        x.statistic->name, y.statistic->name, maps_text(fullest));
    for (const auto& [cell, count] : density.counts) {
        const double top = up.edge(cell[1] + y.cell_size);
        svg += fmt::format(
            R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" opacity="{:.2f}">)"
            "<title>{}, {}: {}</title></rect>",
            across.edge(cell[0]), top, across.edge(cell[0] + x.cell_size) - across.edge(cell[0]),
            up.edge(cell[1]) - top,
            0.12 + 0.88 * static_cast<double>(count) / static_cast<double>(fullest),
            stretch_text(*x.statistic, cell[0], x.cell_size),
            stretch_text(*y.statistic, cell[1], y.cell_size), maps_text(count));
    }
    return svg + across.ticks(10, R"(<text class="middle" x="{:.1f}" y="376">{}</text>)") +
           up.ticks(10, R"(<text class="end" x="63" y="{:.1f}" dy="4">{}</text>)") + "</svg>";
}

}  // namespace undercroft::cli
