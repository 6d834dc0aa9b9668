#pragma once

// What a long run needs from the operating system: signals, and a status line.

#include <string_view>

namespace undercroft::cli {

/// From now on, a signal that ends the program erases the status line first.
void handle_stop_signals();

/// While one exists, such a signal waits, so that what is being written is whole. Destroying it
/// lets the signal end the program. Only one thread may use it.
class WholeWrite {
public:
    WholeWrite();
    ~WholeWrite();
    WholeWrite(const WholeWrite&) = delete;
    WholeWrite& operator=(const WholeWrite&) = delete;
};

bool stop_signal_waits();

/// Writing to a pipe or a terminal may block for ever, so no signal should wait for it.
bool output_is_file();

/// Acts as a write would if the reader of standard output has gone.
void stop_if_output_closed();

/// Whether standard error is a terminal that can erase a line.
bool has_status_line();
void show_status(std::string_view line);

/// `print`, which erases the status line if it would run into it.
void print_over_status(std::string_view bytes);
void erase_status();

}  // namespace undercroft::cli
