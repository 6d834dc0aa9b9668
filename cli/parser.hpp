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

/// The command that the words call for, with its arguments filled in. Null if they asked for help
/// or the version, which has been printed.
Result<Command*> parse_command_line(std::vector<std::string> words,
                                    std::span<const NamedCommand> commands);

}  // namespace undercroft::cli
