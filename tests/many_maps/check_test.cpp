#include <nlohmann/json.hpp>

#include "many_maps/process.hpp"

namespace undercroft::test {
namespace {

using testing::HasSubstr;

class CheckCommand : public InAFolder {
protected:
    static Ending check(const std::string& contents, const std::string& flags = "") {
        std::ofstream("map", std::ios::binary) << contents;
        return run("check map" + flags);
    }
};

TEST_F(CheckCommand, ProvesAGeneratedMap) {
    const std::string saved = output_of("generate --preset crypt --seed 7 --format json");
    const Ending text = check(saved);
    EXPECT_EQ(text.status, 0);
    for (const char* step : {"take the red key", "open the blue door", "leave by the exit"}) {
        EXPECT_THAT(text.out, HasSubstr(step));
    }

    nlohmann::json map = nlohmann::json::parse(saved);
    const nlohmann::json report = nlohmann::json::parse(check(saved, " --json --zones").out);
    EXPECT_EQ(report["verdict"], "playable");
    EXPECT_EQ(report["stats"], map["stats"]);
    EXPECT_EQ(report["walkthrough"]["route"].back(), map["exit"]);
    EXPECT_EQ(report["zones"].size(), map["grid"].size());

    map["markers"] = nlohmann::json::array();
    const Ending keyless = check(map.dump());
    EXPECT_EQ(keyless.status, 1);
    EXPECT_THAT(keyless.out, HasSubstr("the map has no key for the red door"));
}

TEST_F(CheckCommand, TakesKeysFromElsewhere) {
    const std::string map = R"({"grid": [[0, 2, 0, 2, 0]], "entrance": [0, 0], "exit": [4, 0],
        "doors": [{"x": 1, "y": 0, "key": "red"}, {"x": 3, "y": 0, "key": "small"}]})";
    EXPECT_EQ(check(map).status, 1);
    EXPECT_EQ(check(map, " --key red").status, 1);
    EXPECT_EQ(check(map, " --key red --key small").status, 0);
    EXPECT_EQ(run("check --key red --key small map").status, 0);
}

TEST_F(CheckCommand, ListsWhatItSkipped) {
    const Ending ending = check(R"({"grid": [[0, 0]], "Exit": [1, 0]})", " --json");
    const nlohmann::json warnings = nlohmann::json::parse(ending.out)["warnings"];
    ASSERT_EQ(warnings.size(), 1);
    EXPECT_EQ(warnings[0]["path"], "Exit");
    EXPECT_EQ(ending.err,
              "undercroft: warning: map: " + std::string(warnings[0]["message"]) + "\n");
    EXPECT_EQ(nlohmann::json::parse(check("#.#", " --json").out)["warnings"],
              nlohmann::json::array());
}

TEST_F(CheckCommand, ReadsOurOwnText) {
    const Ending ending = check(output_of("generate --preset crypt --seed 7"));
    EXPECT_EQ(ending.status, 0);
    EXPECT_THAT(ending.out, HasSubstr("playable    yes"));
}

TEST_F(CheckCommand, FailsOnlyASplitMap) {
    const Ending split_map = check("#####\n#.#..\n#####\n");
    EXPECT_EQ(split_map.status, 1);
    EXPECT_THAT(split_map.out, HasSubstr("2, split: 2 tiles at (3, 1), 1 tile at (1, 1)"));
    const Ending open_border = check("#####\n#.+..\n#####\n");
    EXPECT_EQ(open_border.status, 0);
    EXPECT_THAT(open_border.out, HasSubstr("1 break: (4, 1)"));
}

TEST_F(CheckCommand, ReadsAMapHoweverItWasSaved) {
    const std::string clean = check("####\n#.+#\n####\n").out;
    EXPECT_THAT(clean, HasSubstr("1 floor, 10 walls, 1 door"));
    for (const char* saved :
         {"\xEF\xBB\xBF####\r\n#.+#\r\n####\r\n", "\n\n####  \n#.+#\n#### \n\n", "####\n#.+#\n####",
          R"({"grid": [[1,1,1,1], [1,0,2,1], [1,1,1,1]]})"}) {
        EXPECT_EQ(check(saved).out, clean) << saved;
    }
}

TEST_F(CheckCommand, SaysWhereAFileIsWrong) {
    std::ofstream("ragged.txt") << "####\n#.#\n####\n";
    expect_refusal("check ragged.txt", "line 2, column 4");
    std::ofstream("strange.txt") << "####\n#.%#\n####\n";
    expect_refusal("check strange.txt", "line 2, column 3");
    expect_refusal("check absent.txt", "absent.txt");
    expect_refusal("check ragged.txt --zones", "needs --json");
}

}  // namespace
}  // namespace undercroft::test
