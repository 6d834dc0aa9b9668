#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "command.hpp"

namespace undercroft::cli {

struct NamedCommand {
    std::string name;
    std::unique_ptr<Command> command;
};

/// Runs the command that the words call for, or prints the help or the version that they ask for.
Result<ExitStatus> run_command_line(std::vector<std::string> words,
                                    std::span<const NamedCommand> commands);

}  // namespace undercroft::cli
