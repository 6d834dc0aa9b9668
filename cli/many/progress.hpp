#pragma once

#include <chrono>
#include <cstdint>

namespace undercroft::cli {

/// A bar with the rate and the time left, on a terminal only. A quick run never shows it.
class ProgressBar {
public:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds interval{100};

    /// A range of seeds and depths may hold more maps than 64 bits can count.
    explicit ProgressBar(double total);
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void update(std::uint64_t done);

private:
    double total_;
    bool visible_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_drawing_ = start_ + 3 * interval;
};

}  // namespace undercroft::cli
