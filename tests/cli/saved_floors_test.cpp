#include "shell.hpp"

namespace undercroft::test {
namespace {

class SavedFloors : public Shell {
protected:
    void SetUp() override {
        Shell::SetUp();
        put("r.json", R"({"width": 30, "height": 20, "floors": [{}, {}, {}]})");
    }

    const std::string generate = "undercroft generate r.json --seed 1 ";
};

TEST_F(SavedFloors, AreAllInAFormatThatHoldsThemUnlessADepthIsGiven) {
    const std::string all = output_of(generate + "--format checksum");
    EXPECT_EQ(all,
              output_of("for d in 0 1 2; do " + generate + "--format checksum --depth $d; done"));
    EXPECT_EQ(all, output_of(generate + "--format checksum --work 100"));
    EXPECT_EQ(all, output_of("undercroft batch r.json --seeds 1 --format checksum"));
    const std::string second = output_of(generate + "--format html --depth 1");
    EXPECT_THAT(second, HasSubstr("<span>Floor 2</span>"));
    EXPECT_THAT(second, testing::Not(HasSubstr("<span>Floor 1</span>")));
}

TEST_F(SavedFloors, AreNotLostInSilenceToAFormatThatHoldsOne) {
    for (const std::string& command :
         {generate, std::string("undercroft batch r.json --seeds 1 ")}) {
        const Outcome outcome = run(command + "--format csv");
        EXPECT_EQ(outcome.out, output_of(generate + "--format csv --depth 0"));
        EXPECT_THAT(outcome.err, HasSubstr("the first of 3"));
        output_of("rm -f f-*; " + command + "-o 'f-{depth}.csv'");
        EXPECT_EQ(get("f-2.csv"), output_of(generate + "--format csv --depth 2"));
    }
}

TEST_F(SavedFloors, ComeBackFromSavedMaps) {
    output_of(generate + "-o 'f{depth}.json'; " + generate + "-o all.jsonl");
    const std::string booklet = output_of(generate + "--format html");
    EXPECT_TRUE(output_of("undercroft convert f0.json f1.json f2.json --format html") == booklet);
    EXPECT_TRUE(output_of("undercroft convert all.jsonl --format html") == booklet);
    EXPECT_TRUE(output_of(R"(sed 's/$/ \r\n\r/' all.jsonl > crlf.jsonl
                             undercroft convert crlf.jsonl --format html)") == booklet);
    output_of("undercroft convert all.jsonl -o 'g{depth}.json'");
    EXPECT_EQ(get("g1.json"), get("f1.json"));

    const Outcome refused = run("undercroft convert f0.json f1.json -o both.png");
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("png holds one floor; get a file for each"));
}

TEST_F(SavedFloors, ReplaceTheirSideFilesUnlessThoseWereEdited) {
    for (const std::string flags : {"-o a.md", "-o a.json --format foundry --tile-size 2"}) {
        output_of(generate + flags);
        output_of("undercroft generate r.json --seed 2 " + flags);
        output_of(
            "sed -i 's/Floor/Level/; s/square/tile/' a.floor2.svg; "
            "[ ! -e a.journal.json ] || sed -i s/Floor/Level/ a.journal.json");
        EXPECT_THAT(run(generate + flags).err, HasSubstr("may hold your work"));
    }
}

}  // namespace
}  // namespace undercroft::test
