#include <poll.h>

#include "many_maps/process.hpp"
#include "support/sanitizers.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::test {
namespace {

using testing::ContainsRegex;
using LongRun = InAFolder;

TEST_F(LongRun, ASignalLeavesOnlyWholeFilesAndNoGaps) {
    for (const int signal : {SIGINT, SIGTERM, SIGINT, SIGINT}) {
        Process batch(split("batch --size 9x9 -j 3 -o maps/{seed}.txt" + endless));
        ASSERT_TRUE(batch.runs_until([] { return std::filesystem::exists("maps/30.txt"); }));
        EXPECT_EQ(batch.stop(signal).signal, signal);
        for (auto seed = static_cast<Seed>(files().size()); seed > 0; --seed) {
            ASSERT_EQ(contents_of("maps/" + std::to_string(seed) + ".txt"),
                      io::export_map(*generate({9, 9}, seed), "ascii")->front().bytes);
        }
        std::filesystem::remove_all("maps");
    }
}

TEST_F(LongRun, CtrlCLeavesOnlyWholeLines) {
    for (int round = 0; round < 4; ++round) {
        Process batch(split("batch --format jsonl" + endless));
        ASSERT_TRUE(batch.runs_until([] { return !contents_of("../out").empty(); }));
        const Ending ending = batch.stop(SIGINT);
        EXPECT_EQ(ending.signal, SIGINT);
        EXPECT_TRUE(ending.out.ends_with("}\n"));
    }
}

TEST_F(LongRun, CtrlCDoesNotWaitForAReader) {
    const Channel unread(Channel::pipe);
    Process batch(split("batch" + endless), unread.writer());
    ASSERT_TRUE(batch.runs_until([&unread] {
        pollfd room{unread.writer(), POLLOUT, 0};
        return poll(&room, 1, 0) == 0;
    }));
    EXPECT_EQ(batch.stop(SIGINT).signal, SIGINT);
}

TEST_F(LongRun, AClosedPipeStopsItQuietly) {
    Channel head(Channel::pipe);
    Process batch(split("batch --format checksum" + endless), head.writer());
    ASSERT_TRUE(batch.runs_until([&head] { return !head.received().empty(); }));
    head.close_reader();
    const Ending ending = batch.wait();
    EXPECT_EQ(ending.signal, SIGPIPE);
    EXPECT_EQ(ending.err, "");
}

TEST_F(LongRun, AClosedPipeStopsASearchThatFindsNothing) {
    Channel head(Channel::pipe);
    Process search(split("search --where rooms>9999" + endless), head.writer());
    head.close_reader();
    EXPECT_EQ(search.wait().signal, SIGPIPE);
}

TEST_F(LongRun, ShowsProgressOnATerminal) {
    Channel screen(Channel::terminal);
    Process survey(split("survey -o report.html" + endless), -1, screen.writer());
    ASSERT_TRUE(
        survey.runs_until([&] { return screen.received().find("left") != std::string::npos; }));
    EXPECT_EQ(survey.stop(SIGINT).signal, SIGINT);
    EXPECT_THAT(screen.received(), ContainsRegex(R"(\[ +\] +0% +[0-9]+ maps +[0-9.]+/s +.* left)"));
    EXPECT_TRUE(files().empty());
}

TEST_F(LongRun, ShowsNoProgressElsewhere) {
    Process survey(split("survey" + endless));
    usleep(600'000);  // Twice as long as a bar takes to appear.
    EXPECT_EQ(survey.stop(SIGINT).err, "");
}

class Memory : public InAFolder {
    void SetUp() override {
        InAFolder::SetUp();
        if (is_sanitized) GTEST_SKIP() << "a sanitizer hides how much memory is used";
    }
};

TEST_F(Memory, RunningOutIsAnError) {
    const auto error_within_64_mib = [](const std::string& line) {
        const Ending ending = Process(split(line), -1, -1, 64 << 20).wait();
        EXPECT_EQ(ending.status, 1) << line;
        return ending.err;
    };
    EXPECT_THAT(error_within_64_mib("batch --size 8192x8192 -j 2" + endless),
                testing::HasSubstr("out of memory"));
    EXPECT_THAT(error_within_64_mib("survey -j 1024" + endless),
                testing::HasSubstr("ask for fewer"));
}

TEST_F(Memory, DoesNotGrowWithTheRange) {
    const int discard = open("/dev/null", O_WRONLY);
    const auto peak = [discard](const std::string& command, int seeds) {
        const std::string range = " -j 2 --seeds 1.." + std::to_string(seeds);
        const Ending ending = Process(split(command + range), discard).wait();
        EXPECT_EQ(ending.status, 0) << ending.err;
        return ending.peak_kilobytes;
    };
    // Keeping every product would take 200 MB, and then 60 MB each.
    EXPECT_LT(peak("batch --size 200x200", 5000), peak("batch --size 200x200", 10) + 64'000);
    for (const std::string command : {"survey --size 7x7", "search --size 7x7 --where rooms>0"}) {
        EXPECT_LT(peak(command, 200'000), peak(command, 10) + 16'000) << command;
    }
    close(discard);
}

}  // namespace
}  // namespace undercroft::test
