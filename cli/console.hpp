#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "undercroft/result.hpp"

namespace undercroft::cli {

/// Makes the standard streams carry bytes unchanged, and returns the arguments in UTF-8, without
/// the program's name.
std::vector<std::string> open_console(int argc, char** argv);

/// Data, for standard output. A failure shows in `output_status`.
void print(std::string_view bytes);

/// Whether all that was printed so far could be written. With `flush`, it is all written first.
Result<void> output_status(bool flush = false);

/// A line for standard error.
void note(std::string_view line);

/// `undercroft: warning: MESSAGE`, on standard error.
void warn(std::string_view message);

bool output_is_terminal();

}  // namespace undercroft::cli
