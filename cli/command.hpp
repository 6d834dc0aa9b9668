#pragma once

// A command is a file `commands/NAME.cpp` that defines `std::unique_ptr<Command> NAME_command()`.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/errors.hpp"
#include "undercroft/options.hpp"
#include "undercroft/result.hpp"

namespace undercroft::cli {

enum class ExitStatus : std::uint8_t { done = 0, failed = 1, bad_input = 2 };

struct Argument {
    std::string name;   ///< Like `--seed` or `-o,--output`; without dashes, it is positional.
    std::string value;  ///< What the help calls its value, like `FILE`.
    std::string help;
    bool required = false;
};

/// Where a command declares its arguments. The variables are filled before it runs.
class Arguments {
public:
    virtual ~Arguments() = default;

    /// If it is given twice, the last counts.
    virtual void text(const Argument& argument, std::optional<std::string>& value) = 0;
    /// It may be given many times.
    virtual void texts(const Argument& argument, std::vector<std::string>& values) = 0;
    virtual void integer(const Argument& argument, std::optional<std::int64_t>& value,
                         Range<std::int64_t> range) = 0;
    virtual void flag(const Argument& argument, bool& given) = 0;
    /// `--name` and `--no-name`, which give `true` and `false`.
    virtual void toggle(const Argument& argument, std::optional<std::string>& value) = 0;
    /// The heading in the help of the arguments that follow.
    virtual void heading(const std::string& title) = 0;
};

struct CommandHelp {
    std::string summary;                  ///< One line.
    std::vector<std::string> examples{};  ///< Whole command lines.
};

class Command {
public:
    virtual ~Command() = default;

    [[nodiscard]] virtual CommandHelp help() const = 0;
    virtual void declare(Arguments& arguments) = 0;
    /// An error is printed, and exits with 2 if it is `bad_input` and otherwise with 1.
    virtual Result<ExitStatus> run() = 0;
};

inline Error usage_error(std::string_view argument, std::string_view problem) {
    return detail::bad_input(argument, problem);
}

}  // namespace undercroft::cli
