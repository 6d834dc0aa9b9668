#include "many/terminal.hpp"

#include <sys/stat.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <tuple>

#include "console.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <poll.h>
#include <unistd.h>
#endif

namespace undercroft::cli {
namespace {

constexpr int not_writing = 0;
constexpr int writing_whole = -1;
/// One of those two, or the signal that is to end the program.
std::atomic<int> stop_state = not_writing;
std::atomic<bool> status_shown = false;

#ifdef _WIN32

constexpr std::array stop_signals{SIGINT, SIGTERM, SIGBREAK};

bool error_is_terminal() { return _isatty(2) != 0; }
bool write_error(std::string_view bytes) {
    return _write(2, bytes.data(), static_cast<unsigned>(bytes.size())) >= 0;
}
bool output_has_no_reader() { return false; }  // It shows at the next write.
void unblock(int /*signal*/) {}

#else

constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};

bool error_is_terminal() { return isatty(STDERR_FILENO) == 1; }
bool write_error(std::string_view bytes) {
    return write(STDERR_FILENO, bytes.data(), bytes.size()) >= 0;
}
bool output_has_no_reader() {
    pollfd output{STDOUT_FILENO, 0, 0};
    return poll(&output, 1, 0) == 1 && (output.revents & POLLERR) != 0;
}
void unblock(int signal) {
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, signal);
    pthread_sigmask(SIG_UNBLOCK, &blocked, nullptr);
}

#endif

/// Dying of the signal itself tells a calling shell to stop its own loop.
[[noreturn]] void die_of(int signal) {
    erase_status();
    std::signal(signal, SIG_DFL);
    unblock(signal);
    std::raise(signal);
    std::_Exit(128 + signal);  // A container's first process survives its own signals.
}

void on_stop_signal(int signal) {
    if (stop_state.exchange(signal) == not_writing) die_of(signal);
}

}  // namespace

void handle_stop_signals() {
    for (const int signal : stop_signals) {
        // As `nohup` or a background job asked.
        if (std::signal(signal, on_stop_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

WholeWrite::WholeWrite() {
    int state = not_writing;
    if (!stop_state.compare_exchange_strong(state, writing_whole)) die_of(state);
}

WholeWrite::~WholeWrite() {
    int state = writing_whole;
    if (!stop_state.compare_exchange_strong(state, not_writing)) die_of(state);
}

bool stop_signal_waits() { return stop_state > 0; }

bool output_is_file() {
    struct stat output {};
    return fstat(1, &output) == 0 && (output.st_mode & S_IFMT) == S_IFREG;
}

void stop_if_output_closed() {
    if (!output_has_no_reader()) return;
    // Nobody reads this, but writing it raises SIGPIPE or leaves the error in `output_status`.
    print("\n");
    std::ignore = output_status(true);
}

bool has_status_line() {
    const char* terminal = std::getenv("TERM");
    return error_is_terminal() && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

void show_status(std::string_view line) {
    status_shown = true;
    // With wrapping off, a narrow terminal cuts the line short and it can still be erased.
    write_error("\r\x1b[?7l" + std::string(line) + "\x1b[K\x1b[?7h");
}

void erase_status() {
    if (status_shown.exchange(false)) write_error("\r\x1b[K");
}

void print_over_status(std::string_view bytes) {
    if (output_is_terminal()) erase_status();
    print(bytes);
}

}  // namespace undercroft::cli
