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
    const Result<Command*> command = parse_command_line(std::move(words), commands);
    if (!command) return command.error();
    Result<ExitStatus> status = *command != nullptr ? (*command)->run() : ExitStatus::done;
    if (auto written = output_status(true); !written) return written.error();
    return status;
}

/// Allocates nothing, since memory may have run out.
int fail_with(const char* message, ExitStatus status) {
    std::fprintf(stderr, "undercroft: %s\n", message);
    return static_cast<int>(status);
}

}  // namespace
}  // namespace undercroft::cli

int main(int argc, char** argv) {
    using namespace undercroft;
    using cli::ExitStatus;
    try {
        const Result<ExitStatus> status = cli::run_program(cli::open_console(argc, argv));
        if (status) return static_cast<int>(*status);
        const bool bad_input = status.error().code == ErrorCode::bad_input;
        return cli::fail_with(status.error().message.c_str(),
                              bad_input ? ExitStatus::bad_input : ExitStatus::failed);
    } catch (const std::bad_alloc&) {
        return cli::fail_with("out of memory; try a smaller map or picture", ExitStatus::failed);
    } catch (const std::exception& problem) {
        return cli::fail_with(problem.what(), ExitStatus::failed);
    }
}
