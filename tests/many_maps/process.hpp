#pragma once

// Runs the real program, in an empty folder for each test.

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace undercroft::test {

using Words = std::vector<std::string>;

inline Words split(const std::string& text, char separator = ' ') {
    Words words;
    std::istringstream stream(text);
    for (std::string word; std::getline(stream, word, separator);) words.push_back(word);
    return words;
}

inline std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream contents;
    contents << std::ifstream(file, std::ios::binary).rdbuf();
    return contents.str();
}

struct Ending {
    int status = -1;  ///< If it exited.
    int signal = 0;   ///< If it did not.
    long peak_kilobytes = 0;
    std::string out;
    std::string err;
};

class Process {
public:
    /// A stream that is given no descriptor goes to a file, and is in the ending.
    explicit Process(Words words, int out = -1, int err = -1, rlim_t max_bytes = 0) {
        // CI runs these tests again on a build with ThreadSanitizer.
        const char* other_build = std::getenv("UNDERCROFT_PROGRAM");
        words.insert(words.begin(), other_build != nullptr ? other_build : UNDERCROFT_PROGRAM);
        std::vector<char*> arguments;
        for (std::string& word : words) arguments.push_back(word.data());
        arguments.push_back(nullptr);
        for (const char* file : {"../out", "../err"}) std::filesystem::remove(file);

        id_ = fork();
        if (id_ != 0) return;
        dup2(out >= 0 ? out : creat("../out", 0600), STDOUT_FILENO);
        dup2(err >= 0 ? err : creat("../err", 0600), STDERR_FILENO);
        for (const int signal : {SIGINT, SIGTERM, SIGPIPE}) std::signal(signal, SIG_DFL);
        const rlimit memory{max_bytes, max_bytes};
        if (max_bytes > 0) setrlimit(RLIMIT_AS, &memory);
        setenv("TERM", "xterm", 1);
        alarm(300);  // So that a run which fails to stop fails its test.
        execv(arguments[0], arguments.data());
        _exit(127);
    }

    ~Process() {
        if (id_ > 0) stop(SIGKILL);
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// False if it ends first.
    template <class Condition>
    [[nodiscard]] bool runs_until(Condition condition) const {
        for (siginfo_t ended{}; !condition(); usleep(2000)) {
            waitid(P_PID, id_, &ended, WEXITED | WNOHANG | WNOWAIT);
            if (ended.si_pid != 0) return false;
        }
        return true;
    }

    Ending stop(int signal) {
        if (id_ > 0) kill(id_, signal);
        return wait();
    }

    Ending wait() {
        int status = 0;
        rusage usage{};
        if (id_ <= 0 || wait4(std::exchange(id_, 0), &status, 0, &usage) < 0) return {};
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1,
                WIFSIGNALED(status) ? WTERMSIG(status) : 0, usage.ru_maxrss, contents_of("../out"),
                contents_of("../err")};
    }

private:
    pid_t id_ = 0;
};

/// The program writes to one end, and the test reads the other.
class Channel {
public:
    enum Kind { pipe, terminal };

    explicit Channel(Kind kind) {
        if (kind == pipe) {
            EXPECT_EQ(::pipe(ends_.data()), 0);
        } else {
            ends_[0] = posix_openpt(O_RDWR | O_NOCTTY);
            EXPECT_TRUE(grantpt(ends_[0]) == 0 && unlockpt(ends_[0]) == 0);
            ends_[1] = open(ptsname(ends_[0]), O_WRONLY | O_NOCTTY);
        }
        for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
        fcntl(ends_[0], F_SETFL, O_NONBLOCK);
    }
    ~Channel() {
        close_reader();
        close(ends_[1]);
    }
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;

    [[nodiscard]] int writer() const { return ends_[1]; }
    void close_reader() { close(std::exchange(ends_[0], -1)); }

    /// Reads a little more, without waiting, and returns all so far.
    const std::string& received() {
        std::array<char, 4096> piece{};
        const ssize_t size = read(ends_[0], piece.data(), piece.size());
        return received_.append(piece.data(), size > 0 ? size : 0);
    }

private:
    std::array<int, 2> ends_{-1, -1};
    std::string received_;
};

class InAFolder : public testing::Test {
protected:
    void SetUp() override {
        root_ = (std::filesystem::temp_directory_path() / "undercroft-XXXXXX").string();
        ASSERT_NE(mkdtemp(root_.data()), nullptr);
        std::filesystem::create_directory(root_ + "/work");
        std::filesystem::current_path(root_ + "/work");
    }

    void TearDown() override {
        std::filesystem::current_path(std::filesystem::temp_directory_path());
        std::filesystem::remove_all(root_);
    }

    /// The line is split at spaces, and no shell sees it.
    static Ending run(const std::string& line) { return Process(split(line)).wait(); }

    static std::string output_of(const std::string& line) {
        const Ending ending = run(line);
        EXPECT_EQ(ending.status, 0) << line << "\n" << ending.err;
        return ending.out;
    }

    static void expect_refusal(const std::string& line, const std::string& message) {
        const Ending ending = run(line);
        EXPECT_EQ(ending.status, 2) << line;
        EXPECT_EQ(ending.out, "") << line;
        EXPECT_THAT(ending.err, testing::HasSubstr(message)) << line;
    }

    /// Hidden ones too.
    static std::set<std::string> files() {
        std::set<std::string> names;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(".")) {
            if (!entry.is_directory()) names.insert(entry.path().string().substr(2));
        }
        return names;
    }

private:
    std::string root_;
};

/// More seeds than any test waits for.
inline const std::string endless = " --seeds 1..1000000000000";

}  // namespace undercroft::test
