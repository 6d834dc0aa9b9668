#include "many/survey_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <sstream>

#include "io/embedding.hpp"
#include "many/charts.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/io/reports.hpp"

namespace undercroft::cli {
namespace {

using io::html_text;

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --page: #fbf9f4; --ink: #26242d; --faint: #66626e;
        --rule: #d8d3c6; --mark: #a4531c; --bad: #b3261e; }
@media (prefers-color-scheme: dark) {
  :root { --page: #18171c; --ink: #e9e2d0; --faint: #a19cab; --rule: #3b3944; --mark: #eda05e;
          --bad: #ff8f85; }
}
body { max-width: 1280px; margin: 0 auto; padding: 24px; background: var(--page);
       color: var(--ink); font: 15px/1.45 system-ui, sans-serif; }
h1 { margin: 0; font-size: 26px; }
h2 { margin: 36px 0 12px; font-size: 18px; }
figure { margin: 0; }
small { color: var(--faint); font-size: 12px; }
pre, .scroll { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap;
        font-size: 14px; }
th, td { padding: 3px 0 3px 16px; border-bottom: 1px solid var(--rule); text-align: right; }
th:first-child, td:first-child { padding-left: 0; text-align: left; }
.grid { display: grid; gap: 18px; grid-template-columns: repeat(auto-fill, minmax(280px, 1fr)); }
.charts figure { display: flex; flex-direction: column; justify-content: space-between; }
.charts small { display: block; }
.pair { display: flex; flex-wrap: wrap; gap: 0 40px; }
.pair > :first-child { max-width: 100%; }
.pair > :last-child { flex: 1 1 400px; max-width: 760px; }
img { display: block; width: 100%; max-height: 480px; object-fit: contain; }
.failure { color: var(--bad); overflow-wrap: anywhere; }
.grid .failure { margin: 0; padding: 12px; border: 1px dashed; font-size: 13px; }
svg { display: block; width: 100%; }
svg rect { fill: var(--mark); shape-rendering: crispEdges; }
svg text { fill: var(--faint); font-size: 11px; }
.axis { fill: none; stroke: var(--rule); }
.middle { text-anchor: middle; }
.end { text-anchor: end; }
svg .name { fill: var(--ink); font-size: 13px; }
</style>
)";

void write_heading(std::ostream& out, const Plan& plan, const Survey& survey) {
    const Recipe& recipe = plan.recipe;
    const std::string title =
        fmt::format("Survey of {} at {}x{}, seeds {}..{}", kind_name(recipe.layout), recipe.width,
                    recipe.height, plan.seeds.min, plan.seeds.max);
    out << "<title>" << title << "</title>\n<h1>" << title << "</h1>\n";
    out << "<p>" << survey.headline() << "</p>\n";
    for (const Failures::Cause& cause : survey.failures.causes) {
        out << "<p class=\"failure\">" << html_text(cause.text()) << "</p>\n";
    }
    out << "<details><summary>Recipe</summary><pre>" << html_text(io::write_recipe(recipe))
        << "</pre></details>\n";
}

void write_spread(std::ostream& out, const Survey& survey) {
    out << "<div class=\"pair\"><section><h2>Spread</h2><div class=\"scroll\"><table>\n";
    std::string_view tag = "th";
    for (const std::vector<std::string>& row : survey.table()) {
        out << "<tr>";
        for (const std::string& cell : row) out << '<' << tag << '>' << cell << "</" << tag << '>';
        out << "</tr>\n";
        tag = "td";
    }
    const auto shown = std::find_if(survey.densities.begin(), survey.densities.end() - 1,
                                    [](const Density& density) { return density.both_vary(); });
    out << "</table></div></section>\n<section><h2>Density</h2>" << density_svg(*shown)
        << "</section></div>\n";
}

void write_histograms(std::ostream& out, const Survey& survey) {
    out << "<h2>Histograms</h2>\n<div class=\"grid charts\">\n";
    for (const Spread& spread : survey.spreads) {
        if (!spread.varies()) continue;
        out << "<figure><figcaption><b>" << spread.statistic->name << "</b><small>"
            << html_text(spread.statistic->definition) << "</small></figcaption>"
            << histogram_svg(spread) << "</figure>\n";
    }
    out << "</div>\n";
}

void write_contact_sheet(std::ostream& out, const Survey& survey) {
    out << "<h2>Contact sheet</h2>\n<div class=\"grid\">\n";
    for (const Product& product : survey.pictures) {
        out << "<figure><figcaption><b>seed " << product.slot.seed << "</b>";
        if (product.error) {
            out << "</figcaption><p class=\"failure\">" << html_text(product.error->message)
                << "</p>";
        } else {
            const Stats& stats = product.stats;
            out << " <small>path " << stats.path_length << ", loops " << stats.loops;
            if (stats.rooms > 0) out << ", rooms " << stats.rooms;
            out << "</small></figcaption><img alt=\"The map of seed " << product.slot.seed
                << "\" src=\"" << io::data_url("image/png", product.bytes) << "\">";
        }
        out << "</figure>\n";
    }
    out << "</div>\n";
}

}  // namespace

std::string survey_page(const Plan& plan, const Survey& survey) {
    std::ostringstream out;
    out.exceptions(std::ios::badbit);  // Or a lack of memory would only cut the page short.
    out << page_head;
    write_heading(out, plan, survey);
    if (survey.made > 0) write_spread(out, survey);
    if (survey.made > 1) write_histograms(out, survey);
    if (!survey.pictures.empty()) write_contact_sheet(out, survey);
    out << "</html>\n";
    return out.str();
}

}  // namespace undercroft::cli
