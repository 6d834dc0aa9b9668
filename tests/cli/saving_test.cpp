#include "shell.hpp"

namespace undercroft::test {
namespace {

using Saving = Shell;

const std::string generate_one = "undercroft generate --seed 1 ";

TEST_F(Saving, TheFormatIsTheFlagsOrElseTheExtensions) {
    EXPECT_EQ(output_of(generate_one + "-o a.PNG"), "");
    EXPECT_THAT(get("a.PNG"), StartsWith("\x89PNG"));
    output_of(generate_one + "-o b.png --format csv");
    EXPECT_THAT(get("b.png"), StartsWith("1,1,"));
    output_of(generate_one + "-o '\xe9\xbe\x8d $x'");
    EXPECT_THAT(get("\xe9\xbe\x8d $x"), StartsWith("###"));
    EXPECT_THAT(run(generate_one + "-o c.jpg").err, HasSubstr("so it gets ascii"));
    EXPECT_EQ(files().size(), 4U);
}

TEST_F(Saving, AFullDiskLeavesTheOldFilesWhole) {
    for (const std::string name : {"m.json", "m.png", "m.tmx"}) put(name, "old");
    const std::string command = "ulimit -f 1; " + generate_one + "-o ";
    for (const std::string& name : files()) {
        expect_failure(1, command + name, "cannot be written: File too large");
        EXPECT_EQ(get(name), "old");
    }
    EXPECT_THAT(files(), ElementsAre("m.json", "m.png", "m.tmx"));
}

TEST_F(Saving, AMapNeverAppearsWithoutItsSideFile) {
    expect_failure(1, "mkdir m.tileset.png; " + generate_one + "-o m.tmx", "m.tileset.png");
    EXPECT_THAT(files(), ElementsAre("m.tileset.png"));
    output_of("rmdir m.tileset.png; " + generate_one + "-o m.tmx");
    EXPECT_THAT(files(), ElementsAre("m.tileset.png", "m.tmx"));
}

TEST_F(Saving, FailedWritesExitWithOne) {
    expect_failure(1, generate_one + "-o absent/m.txt", "absent/m.txt: cannot be written");
    expect_failure(1, generate_one + "-o .", "Is a directory");
    expect_failure(1, generate_one + ">&-", "standard output");
    EXPECT_THAT(files(), ElementsAre());
}

#ifdef __linux__
TEST_F(Saving, AFullStandardOutputExitsWithOne) {
    for (const std::string arguments :
         {"generate --seed 1 --size 7x7", "--help", "schema", "generate --seed 1 --size 500x500"}) {
        expect_failure(1, "undercroft " + arguments + " > /dev/full", "No space left");
    }
}
#endif

TEST_F(Saving, AReadOnlyFileIsNotReplaced) {
    put("m.txt", "old");
    expect_failure(1, "chmod a-w m.txt; " + generate_one + "-o m.txt", "Permission denied");
    EXPECT_EQ(get("m.txt"), "old");
}

TEST_F(Saving, LinksPipesAndPermissionsSurvive) {
    const std::string map = output_of(generate_one);
    put("real.txt", "old");
    EXPECT_THAT(output_of("chmod 600 real.txt; ln -s real.txt link.txt; " + generate_one +
                          "-o link.txt; test -L link.txt; ls -l real.txt"),
                StartsWith("-rw-------"));
    EXPECT_EQ(get("real.txt"), map);
    EXPECT_EQ(output_of("mkfifo pipe; " + generate_one + "-o pipe & cat pipe; wait; test -p pipe"),
              map);
}

TEST_F(Saving, AMapMayBeConvertedOntoItself) {
    output_of(generate_one + "-o m.json; undercroft convert m.json -o m.json");
    EXPECT_EQ(get("m.json"), output_of(generate_one + "--format json"));
}

}  // namespace
}  // namespace undercroft::test
