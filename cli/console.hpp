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

/// As `print`, for whole characters of text that may hold a user's words. A terminal gets its
/// control characters escaped, apart from tabs and line ends.
void print_text(std::string_view text);

/// Whether all that was printed so far could be written. With `flush`, it is all written first.
Result<void> output_status(bool flush = false);

/// A line for standard error, with its control characters escaped.
void note(std::string_view line);

/// `undercroft: SUBJECT: PROBLEM`, on standard error. The subject may be empty.
void complain(std::string_view subject, std::string_view problem);

/// The same, as a warning.
void warn(std::string_view subject, std::string_view problem);

bool output_is_terminal();

}  // namespace undercroft::cli
