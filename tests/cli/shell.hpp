#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <string>

namespace undercroft::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

inline std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream contents;
    contents << std::ifstream(file, std::ios::binary).rdbuf();
    return contents.str();
}

/// Each test gets an empty folder, and a shell with the program on its PATH.
class Shell : public testing::Test {
protected:
    void SetUp() override {
        std::string name = std::filesystem::temp_directory_path() / "undercroft-test-XXXXXX";
        ASSERT_NE(mkdtemp(name.data()), nullptr);
        root_ = name;
        std::filesystem::create_directory(root_ / "work");
    }

    void TearDown() override { std::filesystem::remove_all(root_); }

    Outcome run(const std::string& script) {
        std::ofstream(root_ / "script") << "PATH='" UNDERCROFT_PROGRAM_DIR "':$PATH\n"
                                        << "unset NO_COLOR\n"
                                        << script << "\n";
        const std::string command =
            "cd '" + root_.string() + "/work' && sh -e ../script </dev/null >../out 2>../err";
        const int status = std::system(command.c_str());
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contents_of(root_ / "out"),
                contents_of(root_ / "err")};
    }

    /// The output of a script that must succeed without a word on standard error.
    std::string output_of(const std::string& script) {
        const Outcome outcome = run(script);
        EXPECT_EQ(outcome.status, 0) << script;
        EXPECT_EQ(outcome.err, "") << script;
        return outcome.out;
    }

    void expect_failure(int status, const std::string& script, const std::string& message) {
        const Outcome outcome = run(script);
        EXPECT_EQ(outcome.status, status) << script;
        EXPECT_EQ(outcome.out, "") << script;
        EXPECT_THAT(outcome.err, StartsWith("undercroft: ")) << script;
        EXPECT_THAT(outcome.err, HasSubstr(message)) << script;
    }

    void expect_bad_input(const std::string& script, const std::string& message) {
        expect_failure(2, script, message);
    }

    void put(const std::string& name, const std::string& contents) {
        std::filesystem::create_directories((root_ / "work" / name).parent_path());
        std::ofstream(root_ / "work" / name, std::ios::binary) << contents;
    }

    std::string get(const std::string& name) { return contents_of(root_ / "work" / name); }

    std::set<std::string> files() {
        std::set<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(root_ / "work")) {
            names.insert(entry.path().filename());
        }
        return names;
    }

private:
    std::filesystem::path root_;
};

}  // namespace undercroft::test
