#include "console.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#include "text/errors.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>

#include <filesystem>
#else
#include <unistd.h>
#endif

namespace undercroft::cli {
namespace {

std::atomic<int> output_errno = 0;

}  // namespace

#ifdef _WIN32

std::vector<std::string> open_console(int /*argc*/, char** /*argv*/) {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    for (HANDLE output : {GetStdHandle(STD_OUTPUT_HANDLE), GetStdHandle(STD_ERROR_HANDLE)}) {
        if (DWORD mode = 0; GetConsoleMode(output, &mode)) {
            SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
    // `argv` is in the local code page, where a text seed would have other bytes.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int i = 1; i < count; ++i) {
        const std::u8string word = std::filesystem::path(wide[i]).u8string();
        words.emplace_back(word.begin(), word.end());
    }
    LocalFree(wide);
    return words;
}

bool output_is_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) != 0;
}

#else

std::vector<std::string> open_console(int argc, char** argv) {
    // A file past its quota is then a failed write, which is cleaned up, and not sudden death.
    std::signal(SIGXFSZ, SIG_IGN);
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

bool output_is_terminal() {
    static const bool is_terminal = isatty(STDOUT_FILENO) == 1;
    return is_terminal;
}

#endif

void print(std::string_view bytes) {
    if (bytes.empty() || output_errno != 0) return;
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size()) output_errno = errno;
}

void print_text(std::string_view text) {
    if (!output_is_terminal()) return print(text);
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\t\n"), text.size());
        print(detail::printable(text.substr(0, end)));
        print(text.substr(end, 1));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
}

Result<void> output_status(bool flush) {
    if (flush && std::fflush(stdout) != 0) output_errno = errno;
    if (output_errno == 0) return {};
    return detail::write_failed("standard output", std::generic_category().message(output_errno));
}

void note(std::string_view line) {
    const std::string whole = detail::printable(line) + "\n";
    std::fwrite(whole.data(), 1, whole.size(), stderr);
}

void complain(std::string_view subject, std::string_view problem) {
    note("undercroft: " + detail::warning(subject, problem).message);
}

void warn(std::string_view subject, std::string_view problem) {
    complain("warning", detail::warning(subject, problem).message);
}

}  // namespace undercroft::cli
