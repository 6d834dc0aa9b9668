#include <algorithm>
#include <numeric>

#include "many_maps/process.hpp"
#include "undercroft/stats.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Search = InAFolder;
using Survey = InAFolder;

const std::string sample_flags = " --size 40x30 --seeds 0..99";

/// By seed.
std::vector<std::int64_t> sample_of(std::int64_t Stats::*field) {
    std::vector<std::int64_t> values;
    for (Seed seed = 0; seed < 100; ++seed)
        values.push_back(measure(*generate({40, 30}, seed)).*field);
    return values;
}

/// What lies between each `before` and the next `after`.
Words each_between(const std::string& text, const std::string& before, const std::string& after) {
    Words found;
    for (std::size_t at = text.find(before); at != std::string::npos; at = text.find(before, at)) {
        at += before.size();
        found.push_back(text.substr(at, text.find(after, at) - at));
    }
    return found;
}

TEST_F(Search, ListsTheFirstMatchesForAnyJobs) {
    const auto rooms = sample_of(&Stats::rooms);
    const auto paths = sample_of(&Stats::path_length);
    Words expected;
    for (std::size_t seed = 0; seed < rooms.size(); ++seed) {
        if (rooms[seed] < rooms[0] || paths[seed] <= 80 || paths[seed] >= 120) continue;
        expected.push_back(std::to_string(seed) + " path_length=" + std::to_string(paths[seed]) +
                           " rooms=" + std::to_string(rooms[seed]));
    }
    ASSERT_GT(expected.size(), 3);
    const std::string search =
        "search --where path_length>80 --where path_length<120 --where rooms>=" +
        std::to_string(rooms[0]);
    EXPECT_EQ(split(output_of(search + sample_flags), '\n'), expected);
    expected.resize(3);
    for (const char* jobs : {" -j 1", " -j 2", " -j 9"}) {
        const std::string every_seed = " --size 40x30 --seeds 0..9223372036854775807 --limit 3";
        EXPECT_EQ(split(output_of(search + every_seed + jobs), '\n'), expected);
    }
}

TEST_F(Search, ShowsWhatItSawWhenNothingMatches) {
    const auto rooms = sample_of(&Stats::rooms);
    const auto [least, most] = std::minmax_element(rooms.begin(), rooms.end());
    const Ending ending = run("search --where rooms>=500 --where floor_share<1" + sample_flags);
    EXPECT_EQ(ending.status, 1);
    EXPECT_EQ(ending.out, "");
    EXPECT_THAT(ending.err, HasSubstr("rooms ran from " + std::to_string(*least) + " to " +
                                      std::to_string(*most) + "; 0 met \"rooms>=500\""));
    EXPECT_THAT(ending.err, HasSubstr("100 met \"floor_share<1\""));
}

TEST_F(Search, MentionsSeedsThatGiveNoMap) {
    const Ending ending = run("search --layout caves --density 0 --where loops>=0" + sample_flags);
    EXPECT_EQ(ending.status, 1);
    EXPECT_THAT(ending.err, HasSubstr("no map for seed 0 and 99 more: layout.density"));
}

TEST_F(Search, RefusesBadConditions) {
    expect_refusal("search --seeds 1..2", "--where is required");
    expect_refusal("search --seeds 1..2 --where roms>1", "rooms, floor, walls");
    expect_refusal("search --seeds 1..2 --where rooms", "as in rooms>=12");
    expect_refusal("search --seeds 1..2 --where rooms>1 --limit 0", "--limit");
}

TEST_F(Survey, PrintsEachSpread) {
    const auto paths = sample_of(&Stats::path_length);
    auto sorted = paths;
    std::sort(sorted.begin(), sorted.end());
    const auto seed_of = [&paths](std::int64_t value) {
        return std::find(paths.begin(), paths.end(), value) - paths.begin();
    };
    const std::string text = output_of("survey" + sample_flags);
    EXPECT_THAT(text, StartsWith("100 seeds, 0 failed (0.00%)\n"));
    std::istringstream row(each_between(text, "\npath_length", "\n").at(0));
    std::vector<double> cells;
    for (double cell = 0; row >> cell;) cells.push_back(cell);
    const double mean = std::accumulate(paths.begin(), paths.end(), 0.0) / 100;
    EXPECT_THAT(cells,
                ElementsAre(sorted[0], sorted[4], sorted[49], testing::DoubleNear(mean, 0.051),
                            sorted[94], sorted[99], seed_of(sorted[0]), seed_of(sorted[99])));
}

TEST_F(Survey, CountsFailures) {
    const std::string sparse = " --layout caves --size 12x12 --density 0.35 --seeds 1..100";
    const std::string failed =
        std::to_string(100 - split(run("batch --format checksum" + sparse).out, '\n').size());
    EXPECT_THAT(output_of("survey" + sparse),
                StartsWith("100 seeds, " + failed + " failed (" + failed + ".00%)\n  seed "));

    const Ending hopeless = run("survey --layout caves --density 0 -o page.html" + sample_flags);
    EXPECT_EQ(hopeless.status, 1);
    EXPECT_THAT(contents_of("page.html"), HasSubstr("100 failed (100.00%)"));
}

TEST_F(Survey, WritesOnePageWhoseChartsHoldEveryMap) {
    const std::string survey = "survey --pictures 3 --plot floor,path_length" + sample_flags;
    output_of(survey + " -j 1 -o page.html");
    const std::string page = contents_of("page.html");
    EXPECT_EQ(output_of(survey + " -j 5 -o -"), page);
    EXPECT_THAT(files(), ElementsAre("page.html"));

    EXPECT_THAT(each_between(page, "<b>seed ", "<"), ElementsAre("0", "1", "2"));
    const auto png = StartsWith("data:image/png;base64,iVBORw0KGgo");
    EXPECT_THAT(each_between(page, " src=\"", "\""), ElementsAre(png, png, png));
    EXPECT_THAT(page, Not(HasSubstr("href")));
    EXPECT_THAT(each_between(page, "aria-label=\"", "\""),
                testing::IsSupersetOf({"Density of floor and path_length", "Histogram of rooms"}));
    for (const std::string& chart : each_between(page, "<svg", "</svg>")) {
        int maps = 0;
        for (const std::string& count : each_between(chart, ": ", " map")) maps += std::stoi(count);
        EXPECT_EQ(maps, 100) << chart;
    }
}

TEST_F(Survey, KeepsUsersTextAsText) {
    // The first drawing fits, and shows in the recipe. The second cannot, and shows in failures.
    for (const std::string count : {"1", "9"}) {
        std::ofstream("recipe.json") << R"({"width": 15, "height": 15, "layout": {"kind": "halls",
            "prefabs": [{"name": "</pre><i>A & B</i>", "rows": ["#+##", "#..#", "####"], "count": )"
                                     << count << "}]}}";
        const Ending ending = run("survey recipe.json --seeds 1..2 -o -");
        EXPECT_EQ(ending.status, count == "1" ? 0 : 1) << ending.err;
        EXPECT_EQ(each_between(ending.out, "&lt;i&gt;A &amp; B", "i").size(), count == "1" ? 1 : 4);
        EXPECT_THAT(ending.out, Not(HasSubstr("<i>")));
    }
}

TEST_F(Survey, RefusesBadPlots) {
    expect_refusal("survey --seeds 1..2 -o a.html --plot rooms", "two statistics");
    expect_refusal("survey --seeds 1..2 -o a.html --plot rooms,lops", "loops");
    expect_refusal("survey --seeds 1..2 --plot rooms,loops", "give -o");
}

}  // namespace
}  // namespace undercroft::test
