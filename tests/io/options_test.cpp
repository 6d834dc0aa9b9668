// JSON and schemas for described structs that are not ours.

#include <nlohmann/json.hpp>
#include <variant>

#include "refusals.hpp"
#include "undercroft/io/option_json.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::test::garden {

using nlohmann::json;

struct Bed {
    int length = 2;
    int depth = 1;

    friend bool operator==(const Bed&, const Bed&) = default;
    friend void describe(OptionVisitor& visitor, Bed& bed) {
        visitor.integer({"length", ""}, bed.length, {0, 9});
        visitor.integer({"depth", "", "1.1"}, bed.depth, {0, 9});
    }
};

template <int usual>
struct Fence {
    static constexpr Option kind{usual == 1 ? "low" : "high", ""};
    static constexpr int latest_version = 1;
    int rails = usual;
    int version = 1;

    friend bool operator==(const Fence&, const Fence&) = default;
    friend void describe(OptionVisitor& visitor, Fence& fence) {
        visitor.integer({"rails", "", "1.1"}, fence.rails, {0, 9});
    }
};

struct Garden {
    Bed front{.depth = 5};
    Bed back{};
    std::vector<Bed> beds{{.length = 7, .depth = 7}};
    std::vector<Bed> pots{};
    std::variant<Fence<1>, Fence<3>> fence{};
    std::optional<int> gnomes = 2;

    friend bool operator==(const Garden&, const Garden&) = default;
    friend void describe(OptionVisitor& visitor, Garden& garden) {
        visitor.group({"front", ""}, OptionGroup::of(garden.front));
        visitor.group({"back", "", "1.1"}, OptionGroup::of(garden.back));
        visitor.list_of({"beds", ""}, garden.beds, 9);
        visitor.list_of({"pots", "", "1.1"}, garden.pots, 9);
        visitor.group({"fence", ""}, OptionGroup::of(garden.fence));
        visitor.optional_integer({"gnomes", "", "1.1"}, garden.gnomes, {0, 9});
    }
};

json saved(Garden garden) {
    Garden fresh;
    const std::string text = io::write_options(OptionGroup::of(garden), OptionGroup::of(fresh));
    Garden again;
    EXPECT_EQ(refusal_of(io::read_options(text, OptionGroup::of(again))), "accepted");
    EXPECT_TRUE(again == garden) << text;
    return json::parse(text);
}

TEST(NewerOptions, AreLeftOutAtTheirDefaults) {
    EXPECT_EQ(saved({}),
              json::parse(R"({"front": {"length": 2}, "beds": [{"length": 7, "depth": 7}],
        "fence": {"kind": "low", "version": 1}})"));
    EXPECT_EQ(saved({.beds = {{}}})["beds"], json::parse(R"([{"length": 2}])"));
    EXPECT_FALSE(saved({.fence = Fence<3>{}})["fence"].contains("rails"));
}

TEST(NewerOptions, AreWrittenWhenTheyDifferFromWhatTheReaderAssumes) {
    const Garden garden{.front = {},
                        .back = {.length = 3},
                        .pots = {{}, {.depth = 4}},
                        .fence = Fence<3>{.rails = 1},
                        .gnomes = std::nullopt};
    EXPECT_EQ(saved(garden),
              json::parse(R"({"front": {"length": 2, "depth": 1}, "back": {"length": 3},
        "beds": [{"length": 7, "depth": 7}], "pots": [{"length": 2}, {"length": 2, "depth": 4}],
        "fence": {"kind": "high", "version": 1, "rails": 1}, "gnomes": null})"));
}

TEST(Schemas, GiveTheDefaultsOfANewRowAndNotOfTheFirstBuiltInOne) {
    Garden garden;
    const json beds =
        json::parse(io::options_schema(OptionGroup::of(garden)))["properties"]["beds"];
    EXPECT_EQ(beds["default"][0]["length"], 7);
    EXPECT_EQ(beds["items"]["properties"]["length"]["default"], 2);
}

TEST(Schemas, KeepTheirHintsInComments) {
    const json layouts = json::parse(io::recipe_schema())["properties"]["layout"]["oneOf"];
    const auto hints = [](const json& schema) {
        return json::parse(schema.at("$comment").get<std::string>());
    };
    const json& halls = layouts.at(Layout(Halls{}).index());
    EXPECT_EQ(hints(halls)["x-min-side"], 15);
    EXPECT_EQ(hints(halls["properties"]["prefabs"]["items"]["properties"]["rows"])["x-drawing"],
              true);
}

TEST(JsonStrings, ReadBackInAnotherParser) {
    std::string text = "\xc3\xa9 \xf0\x9f\x90\x89";
    for (int code = 0; code < 128; ++code) text += static_cast<char>(code);
    EXPECT_EQ(json::parse(io::json_string(text)), text);
    EXPECT_EQ(json::parse(io::json_string("a\xe9z")), "a\xef\xbf\xbdz");
}

}  // namespace undercroft::test::garden
