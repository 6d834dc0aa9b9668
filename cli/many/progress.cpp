#include "many/progress.hpp"

#include <fmt/format.h>

#include <cmath>
#include <string>

#include "many/terminal.hpp"

namespace undercroft::cli {
namespace {

std::string time_left(double seconds) {
    constexpr int hour = 3600;
    constexpr int day = 24 * hour;
    if (seconds >= 365 * day) return "years";
    const auto whole = static_cast<int>(std::ceil(seconds));
    if (whole >= 2 * day) return fmt::format("{} days", whole / day);
    if (whole < hour) return fmt::format("{}:{:02}", whole / 60, whole % 60);
    return fmt::format("{}:{:02}:{:02}", whole / hour, whole / 60 % 60, whole % 60);
}

}  // namespace

ProgressBar::ProgressBar(double total) : total_(total), visible_(has_status_line()) {}

ProgressBar::~ProgressBar() { erase_status(); }

void ProgressBar::update(std::uint64_t done) {
    if (!visible_) return;
    const Clock::time_point now = Clock::now();
    if (now < next_drawing_) return;
    next_drawing_ = now + interval;

    constexpr int width = 24;
    const auto made = static_cast<double>(done);
    const std::string bar(static_cast<std::size_t>(width * made / total_), '=');
    std::string line = fmt::format("[{:{}}] {:3}%  {} maps", bar, width,
                                   static_cast<int>(100 * made / total_), done);
    if (done > 0) {
        const double rate = made / std::chrono::duration<double>(now - start_).count();
        line += fmt::format("  {:.{}f}/s  {} left", rate, rate < 10 ? 2 : 0,
                            time_left((total_ - made) / rate));
    }
    show_status(line);
}

}  // namespace undercroft::cli
