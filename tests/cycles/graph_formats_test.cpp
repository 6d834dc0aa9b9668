#include <gmock/gmock.h>

#include "undercroft/io/formats.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::test {
namespace {

using testing::HasSubstr;

std::string written(const Dungeon& map, std::string_view format) {
    return (*io::export_map(map, format))[0].bytes;
}

TEST(GraphFormats, ShowExactlyTheLinksOfAFlow) {
    for (Seed seed = 0; seed < 6; ++seed) {
        const Dungeon map = *generate({.layout = Cycles{}, .passes = {Doors{}}}, seed);
        const auto number_of = [&map](const std::string& node) {
            const auto rooms = map.rooms();
            return 1 + (std::find_if(rooms.begin(), rooms.end(),
                                     [&](const Room& room) { return room.node == node; }) -
                        rooms.begin());
        };
        const std::string dot = written(map, "dot");
        const std::string mermaid = written(map, "mermaid");
        const std::vector<FlowLink>& links = map.origin().value().flow.value().links;
        for (const FlowLink& link : links) {
            const auto [from, to] = std::pair(number_of(link.from), number_of(link.to));
            const std::string pair = "room" + std::to_string(std::min(from, to)) + " -- room" +
                                     std::to_string(std::max(from, to)) + " ";
            const std::size_t at = dot.find(pair);
            ASSERT_NE(at, std::string::npos) << pair << dot;
            const std::string line = dot.substr(at, dot.find('\n', at) - at);
            EXPECT_THAT(line, HasSubstr(link.lock));
            EXPECT_EQ(line.find("dashed") != std::string::npos, link.secret) << line;
            EXPECT_EQ(line.find(from < to ? "dir=forward" : "dir=back") != std::string::npos,
                      link.one_way)
                << line;
            if (link.one_way) {
                EXPECT_THAT(mermaid,
                            testing::ContainsRegex("room" + std::to_string(from) +
                                                   " -->[^\n]* room" + std::to_string(to) + "\n"));
            }
        }
        const auto lines =
            static_cast<std::size_t>(std::count(mermaid.begin(), mermaid.end(), '\n'));
        EXPECT_EQ(lines, 1 + map.rooms().size() + links.size());
    }
}

TEST(GraphFormats, ShowTheZonesOfAMapWithoutRoomsAndKeepTextAsText) {
    const Dungeon map =
        *io::read_map(R"({"grid": [[0, 0, 2, 0, 0]], "entrance": [0, 0], "exit": [4, 0],
        "doors": [{"x": 2, "y": 0, "key": "\"\\N&lt;<b>"}], "markers": [{"x": 1, "y": 0, "kind": "key", "tag": "red"}]})");
    EXPECT_THAT(written(map, "dot"), HasSubstr(R"(place1 [label="entrance\nred key")"));
    EXPECT_THAT(written(map, "dot"),
                HasSubstr(R"(place1 -- place2 [label="\"\\N&amp;lt;<b> lock")"));
    EXPECT_THAT(written(map, "mermaid"),
                HasSubstr(R"(place1 ===|"#34;#92;N#38;lt#59;#60;b#62; lock"| place2)"));
}

}  // namespace
}  // namespace undercroft::test
