#pragma once

#include <gmock/gmock.h>
#include <grp.h>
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

/// With the first `from` replaced.
inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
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

    /// Permissions do not hold the superuser back, so from now on scripts run as another user, who
    /// owns the folder and may not be able to reach the build.
    void drop_privileges() {
        if (geteuid() != 0) return;
        std::filesystem::copy_file(program_folder_ / "undercroft", root_ / "undercroft");
        for (const char* stream : {"out", "err"}) std::filesystem::remove(root_ / stream);
        for (const auto& folder : {root_, root_ / "work"}) {
            ASSERT_EQ(chown(folder.c_str(), nobody, nobody), 0);
        }
        program_folder_ = root_;
        unprivileged_ = true;
    }

    Outcome run(const std::string& script) {
        std::ofstream(root_ / "script") << "PATH='" << program_folder_.string() << "':$PATH\n"
                                        << "unset NO_COLOR\n"
                                        << script << "\n";
        const std::string command =
            "cd '" + root_.string() + "/work' && sh -e ../script </dev/null >../out 2>../err";
        const pid_t shell = fork();
        if (shell == 0) {
            if (unprivileged_ &&
                (setgroups(0, nullptr) != 0 || setgid(nobody) != 0 || setuid(nobody) != 0)) {
                _exit(126);
            }
            execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
            _exit(127);
        }
        int status = 0;
        EXPECT_EQ(waitpid(shell, &status, 0), shell);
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

    /// The output of a script that must succeed with a warning.
    std::string output_despite(const std::string& script, const std::string& warning) {
        const Outcome outcome = run(script);
        EXPECT_EQ(outcome.status, 0) << script;
        EXPECT_THAT(outcome.err, StartsWith("undercroft: warning: ")) << script;
        EXPECT_THAT(outcome.err, HasSubstr(warning)) << script;
        return outcome.out;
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
    static constexpr int nobody = 65534;

    std::filesystem::path root_;
    std::filesystem::path program_folder_ = UNDERCROFT_PROGRAM_DIR;
    bool unprivileged_ = false;
};

}  // namespace undercroft::test
