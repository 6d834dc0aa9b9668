#include <cstdio>
#include <exception>
#include <new>

#include "command.hpp"
#include "console.hpp"
#include "parser.hpp"

namespace undercroft::cli {

// Defines `all_commands`; see CMakeLists.txt.
#include "commands.inc"

namespace {

Result<ExitStatus> run_program(std::vector<std::string> words) {
    const std::vector<NamedCommand> commands = all_commands();
    Result<ExitStatus> status = run_command_line(std::move(words), commands);
    if (auto written = output_status(true); !written) return written.error();
    return status;
}

ExitStatus run_and_report(int argc, char** argv) {
    try {
        const Result<ExitStatus> status = run_program(open_console(argc, argv));
        if (status) return *status;
        complain("", status.error().message);
        if (status.error().code == ErrorCode::bad_input) return ExitStatus::bad_input;
    } catch (const std::bad_alloc&) {
        // Not with `complain`, which needs memory.
        std::fputs("undercroft: out of memory; try a smaller map or picture\n", stderr);
    } catch (const std::exception& problem) {
        complain("", problem.what());
    }
    return ExitStatus::failed;
}

}  // namespace
}  // namespace undercroft::cli

int main(int argc, char** argv) {
    return static_cast<int>(undercroft::cli::run_and_report(argc, argv));
}
