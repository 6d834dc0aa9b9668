#include <limits>

#include "many_maps/process.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Batch = InAFolder;

std::string checksum_line(const Recipe& recipe, Seed seed) {
    return std::to_string(seed) + " " + generate(recipe, seed)->checksum() + "\n";
}

TEST_F(Batch, WritesInSeedOrderForAnyJobs) {
    std::string expected;
    for (Seed seed = -300; seed <= 300; ++seed) expected += checksum_line({21, 15}, seed);
    for (const std::string jobs : {"", " -j 1", " -j 2", " --jobs 7", " --jobs 64"}) {
        const Ending ending = run("batch --size 21x15 --seeds -300..300 --format checksum" + jobs);
        EXPECT_EQ(ending.status, 0);
        EXPECT_EQ(ending.out, expected) << jobs;
        EXPECT_EQ(ending.err, "");
    }
}

TEST_F(Batch, MakesEveryKindOfMapOnManyThreads) {
    for (const std::string recipe :
         {"--preset crypt", "--preset labyrinth", "--layout caves --size 40x30",
          "--layout classic --size 40x30", "--layout classic-cave --size 40x30"}) {
        const std::string batch = "batch --seeds 1..6 --format jsonl " + recipe;
        const std::string alone = output_of(batch + " -j 1");
        EXPECT_EQ(split(alone, '\n').size(), 6);
        EXPECT_EQ(output_of(batch + " -j 4"), alone) << recipe;
    }
}

TEST_F(Batch, ReachesTheLastSeed) {
    const Seed last = std::numeric_limits<Seed>::max();
    EXPECT_EQ(output_of("batch --format checksum --seeds 9223372036854775806..9223372036854775807"),
              checksum_line({}, last - 1) + checksum_line({}, last));
    EXPECT_EQ(output_of("batch --format checksum --seeds 7"), checksum_line({}, 7));
}

TEST_F(Batch, WritesTheFilesThatGenerateWould) {
    for (const io::Format& format : io::formats()) {
        const std::string flags = " --size 15x11 --format " + std::string(format.name);
        output_of("batch --seeds 8..10 -j 3 -o many/{seed}/é-{seed:02}.map" + flags);
        std::filesystem::create_directory("one");
        output_of("generate --seed 9 -o one/é-09.map" + flags);
        std::size_t count = 0;
        for (const auto& entry : std::filesystem::directory_iterator("one")) {
            EXPECT_EQ(contents_of("many/9" / entry.path().filename()), contents_of(entry)) << entry;
            ++count;
        }
        EXPECT_EQ(files().size(), 4 * count) << format.name;
        for (const char* folder : {"one", "many"}) std::filesystem::remove_all(folder);
    }
}

TEST_F(Batch, PutsABlankLineBetweenTextMaps) {
    EXPECT_EQ(output_of("batch --seeds 1..2"),
              output_of("generate --seed 1") + "\n" + output_of("generate --seed 2"));
}

TEST_F(Batch, MakesStacks) {
    std::string expected;
    for (const Seed seed : {4, 5}) {
        for (const int depth : {2, 3, 4}) expected += checksum_line({.depth = depth}, seed);
    }
    EXPECT_EQ(output_of("batch --seeds 4..5 --depths 2..4 --format checksum"), expected);
    output_of("batch --seeds 4 --depths 9..10 -o {depth:02}.checksum");
    output_of("batch --seeds 4 --depth 1 -o {seed}-{depth}.checksum");
    EXPECT_THAT(files(), ElementsAre("09.checksum", "10.checksum", "4-1.checksum"));
    EXPECT_EQ(contents_of("10.checksum"), checksum_line({.depth = 10}, 4));
}

TEST_F(Batch, TakesATextSeed) {
    const Seed dragon = *parse_seed("dragon");
    for (const std::string flag : {"--seeds", "--seed"}) {
        EXPECT_EQ(output_of("batch --depths 0..1 --format checksum " + flag + " dragon"),
                  checksum_line({.depth = 0}, dragon) + checksum_line({.depth = 1}, dragon));
    }
    EXPECT_EQ(output_of("batch --format checksum --seed 1-5"),
              checksum_line({}, *parse_seed("1-5")));
    expect_refusal("batch --seed 1 --seeds 1..2", "not both");

    output_of("batch --seeds dragon -o {seed}.txt");
    output_of("batch --seeds up/down -o {seed}.txt");
    EXPECT_THAT(files(),
                ElementsAre(std::to_string(*parse_seed("up/down")) + ".txt", "dragon.txt"));
}

TEST_F(Batch, FillsInTheTitle) {
    const std::string flags = " --size 15x11 --style ink --format svg --title ";
    output_of("batch --seeds 4..5 --depths 2 -o {seed}.svg" + flags + "{x}{seed:03}/{depth}");
    EXPECT_EQ(contents_of("5.svg"), output_of("generate --seed 5 --depth 2" + flags + "{x}005/2"));
    EXPECT_THAT(contents_of("4.svg"), HasSubstr("{x}004/2"));
    for (const std::string command : {"batch --seed dragon", "generate --seed dragon"}) {
        EXPECT_THAT(output_of(command + flags + "{seed}-{depth}"), HasSubstr("dragon-0"));
    }
}

TEST_F(Batch, ReportsSeedsThatFailAndGoesOn) {
    std::string out;
    std::string err;
    int failed = 0;
    for (Seed seed = 1; seed <= 60; ++seed) {
        const Recipe sparse{12, 12, Caves{.density = 0.35}};
        const Result<Dungeon> map = generate(sparse, seed);
        if (map) out += checksum_line(sparse, seed);
        if (map) continue;
        err += "undercroft: seed " + std::to_string(seed) + ": " + map.error().message + "\n";
        ++failed;
    }
    ASSERT_TRUE(failed > 0 && failed < 60) << failed;
    const Ending ending = run(
        "batch --layout caves --size 12x12 --density 0.35 --seeds 1..60 --format checksum -j 3");
    EXPECT_EQ(ending.status, 1);
    EXPECT_EQ(ending.out, out);
    EXPECT_EQ(ending.err,
              err + "undercroft: " + std::to_string(failed) + " of 60 maps could not be made\n");
}

TEST_F(Batch, WarnsOnceOfSplitClassicMaps) {
    const Ending ending = run("batch --layout classic-rooms --no-connect-all --seeds 1..5");
    EXPECT_EQ(ending.status, 0);
    EXPECT_THAT(split(ending.err, '\n'),
                ElementsAre(HasSubstr("seed 1: the map is split"), HasSubstr("5 maps in all")));
}

TEST_F(Batch, StopsAtAWriteThatFails) {
    std::filesystem::create_directory("3.txt");
    const Ending blocked = run("batch -o {seed}.txt -j 4" + endless);
    EXPECT_EQ(blocked.status, 1);
    EXPECT_THAT(blocked.err, HasSubstr("3.txt: cannot be written"));
    EXPECT_THAT(files(), ElementsAre("1.txt", "2.txt"));
    EXPECT_THAT(run("batch -o 1.txt/{seed}.txt" + endless).err, HasSubstr("folder cannot be made"));

    const int unwritable = open("1.txt", O_RDONLY);
    const Ending unprinted = Process(split("batch" + endless), unwritable).wait();
    close(unwritable);
    EXPECT_EQ(unprinted.status, 1);
    EXPECT_THAT(unprinted.err, HasSubstr("standard output"));
}

TEST_F(Batch, RefusesBadInputBeforeWriting) {
    expect_refusal("batch", "--seeds is required");
    for (const std::string range : {"1..", "..5", "1...5", "1-5", "a..b", "1..2..3", "1.5..2"}) {
        expect_refusal("batch --seeds " + range, "like 1..100");
    }
    expect_refusal("batch --seeds 5..1", "lower end first");
    expect_refusal("batch --seeds 1..9223372036854775808", "64-bit");
    expect_refusal("batch --seeds 1..2 --jobs 0", "1..1024");
    expect_refusal("batch --seeds 1..2 --depths -1..2", "--depths");
    expect_refusal("batch --seeds 1..2 -o map.png", "needs {seed}");
    expect_refusal("batch --seeds 1..2 -o {seed:x}.png", "{seed:04}");
    expect_refusal("batch --seeds 1..2 -o {seed}-{depth}.png", "give --depths");
    expect_refusal("batch --seeds 1..2 --depths 1..2 -o {seed}.png", "needs {depth}");
    expect_refusal("batch --seeds 1..11 --depths 1..11 -o {seed}{depth}.png", "a sign between");
    expect_refusal("batch --tile-size 512 -o {seed}.png" + endless, "pixels");
    EXPECT_THAT(files(), ElementsAre());
}

}  // namespace
}  // namespace undercroft::test
