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
    EXPECT_THAT(run(generate_one + "-o c.map").err, HasSubstr("so it gets ascii"));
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

TEST_F(Saving, PicturesAndDocumentsThatWeDoNotWriteAreRefused) {
    const std::string save_as = generate_one + "-o ";
    for (const std::string name : {"m.pdf", "m.jpg", "m.JPEG", "m.webp", "m.docx", "m.gltf"}) {
        expect_bad_input(save_as + name, name + ": no format writes .");
        expect_bad_input("undercroft batch --seeds 1 -o " + name, "png, svg");
        expect_bad_input("undercroft survey --seeds 1 -o " + name, "name the file .html");
        expect_bad_input("undercroft presets crypt -o " + name, "name the file .json");
    }
    expect_bad_input("undercroft survey --seeds 1 -o m.png", "name the file .html");
    EXPECT_THAT(files(), ElementsAre());
    output_of(generate_one + "--format ascii -o m.pdf; undercroft survey --seeds 1 -o m.HTM");
}

TEST_F(Saving, PresetsAndSchemasGoToFiles) {
    for (const std::string command :
         {"presets crypt", "presets", "schema", "schema map", "schema --markdown"}) {
        EXPECT_EQ(output_of("undercroft " + command + " -o saved"), "");
        EXPECT_EQ(get("saved"), output_of("undercroft " + command));
        EXPECT_EQ(get("saved"), output_of("undercroft " + command + " -o -"));
    }
}

TEST_F(Saving, AnUnwritableOutputIsFoundBeforeTheWork) {
    drop_privileges();
    output_of("mkdir closed; echo old > old; chmod a-w closed old");
    // The work of each would end in another error, or never.
    for (const std::string command :
         {"generate --seed 1 --size 9x9 --require 'rooms>=50'", "convert absent.json",
          "batch --seeds 1 --size 9x9 --require 'rooms>=50'", "survey --seeds 1..1000000000000",
          "presets cript", "schema mpa"}) {
        for (const char* name : {"closed/m", "closed/deeper/m", "closed", "old"}) {
            expect_failure(1, "undercroft " + command + " -o " + name, "cannot be written");
        }
    }
    EXPECT_THAT(files(), ElementsAre("closed", "old"));
}

TEST_F(Saving, ASurveyStillPrintsIfItsPageDoesNotFit) {
    const Outcome outcome = run("(ulimit -f 1; undercroft survey --seeds 1..2 -o p.html) | cat");
    EXPECT_THAT(outcome.err, HasSubstr("p.html: cannot be written"));
    EXPECT_THAT(outcome.out, HasSubstr("\nrooms"));
}

TEST_F(Saving, ADescriptorIsWrittenWhereItStands) {
    const std::string map = output_of(generate_one);
    output_of("ln -s /dev/stdout link");
    for (const char* name : {"/dev/stdout", "/dev/fd/1", "link"}) {
        output_of("echo first > log; " + generate_one + "-o " + name + " >> log");
        EXPECT_EQ(get("log"), "first\n" + map) << name;
        EXPECT_EQ(output_of("echo a; " + generate_one + "-o " + name + "; echo b"),
                  "a\n" + map + "b\n");
    }
    output_of("echo first > log; undercroft presets crypt -o /dev/stderr 2>> log");
    EXPECT_EQ(get("log"), "first\n" + output_of("undercroft presets crypt"));
    output_of(generate_one + "--format tmx -o link > log");
    expect_failure(1, generate_one + "-o /dev/fd/3 3< log", "/dev/fd/3: cannot be written");
    EXPECT_THAT(files(), ElementsAre("link", "log"));
}

TEST_F(Saving, OnlyTheUsersOwnLeaveToWriteCounts) {
    drop_privileges();
    expect_failure(1, "echo old > m.txt; chmod 466 m.txt; " + generate_one + "-o m.txt",
                   "Permission denied");
    EXPECT_EQ(get("m.txt"), "old\n");
}

TEST_F(Saving, AWritableFileInAReadOnlyFolderIsWritten) {
    drop_privileges();
    output_of("mkdir closed; echo old > closed/m.txt; chmod a-w closed");
    expect_failure(1, "ulimit -f 1; " + generate_one + "-o closed/m.txt", "File too large");
    EXPECT_EQ(get("closed/m.txt"), "old\n");
    for (const std::string size : {"--size 30x30", "--size 9x9"}) {
        EXPECT_EQ(output_of(generate_one + size + " -o closed/m.txt; cat closed/m.txt"),
                  output_of(generate_one + size));
    }
    output_of("chmod u+w closed");
}

TEST_F(Saving, AFileKeepsItsOwner) {
    if (geteuid() != 0) GTEST_SKIP() << "only the superuser can make another user's file";
    const std::string map = output_of(generate_one);
    const std::string save_and_list = generate_one + "-o m.txt; ls -ln m.txt";
    const auto theirs = testing::ContainsRegex("^-rw-rw-rw-.* 1234 +567 ");
    EXPECT_THAT(output_of("touch m.txt; chmod 666 m.txt; chown 1234:567 m.txt; " + save_and_list),
                theirs);
    put("m.txt", "old");
    drop_privileges();
    EXPECT_THAT(output_of(save_and_list), theirs);
    EXPECT_EQ(get("m.txt"), map);
    EXPECT_THAT(files(), ElementsAre("m.txt"));
}

TEST_F(Saving, APrivateFilesTemporaryIsPrivate) {
    // The program waits at its side file, which is a pipe, while the map's temporary exists.
    EXPECT_THAT(
        output_of("umask 022; touch m.tmx; chmod 600 m.tmx; mkfifo m.tileset.png\n" + generate_one +
                  "-o m.tmx &\n"
                  "until ls -l .undercroft-* 2>&-; do kill -0 $!; done\n"
                  "cat m.tileset.png > drained; wait $!"),
        StartsWith("-rw-------"));
}

TEST_F(Saving, ALinkedMapGetsItsTilesetBesideTheRealFile) {
    output_of("mkdir game; ln -s game/level.tmx link.tmx");
    for (const std::string command : {"generate --seed 1", "batch --seeds 1"}) {
        EXPECT_EQ(output_of("undercroft " + command + " -o link.tmx; ls game"),
                  "level.tileset.png\nlevel.tmx\n");
        EXPECT_THAT(get("game/level.tmx"), HasSubstr("\"level.tileset.png\""));
        EXPECT_THAT(files(), ElementsAre("game", "link.tmx"));
        output_of("rm game/*");
    }
}

}  // namespace
}  // namespace undercroft::test
