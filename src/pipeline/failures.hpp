#pragma once

#include <optional>
#include <vector>

#include "pipeline/plan.hpp"

namespace undercroft::detail {

/// Where a job's attempts came to grief, and so what to blame. Most obstacles stop some attempts by
/// chance. The one that stood in the way is the last that any attempt got to, since none passed it.
class Failures {
public:
    explicit Failures(const Plan& plan) : plan_(&plan) {}

    /// Notes that a step failed, having `achieved` so much.
    void add(int step, std::int64_t achieved, const Error& error);
    /// Whether the statistics meet the step's requirements. If not, it notes that.
    bool admit(int step, const Stats& stats);

    /// The cause, the best that was seen, and what to change. Something must have failed.
    [[nodiscard]] Error blame() const;

    /// By how many hundredths to multiply the map's area for a better chance; nothing if no size
    /// is likely to help.
    [[nodiscard]] std::optional<int> area_percent() const;

private:
    /// A step, or the requirements after it.
    struct Hurdle {
        int stopped = 0;
        std::int64_t achieved = 0;
        Error error{};  // Of the attempt that achieved most.
    };
    /// What the attempts that got to a requirement had.
    struct Record {
        int measured = 0;
        int met = 0;
        std::int64_t sum = 0;
        std::int64_t nearest = 0;  // Of those that missed it.
    };

    Hurdle& hurdle(int step, bool of_requirements);
    /// The one that is met least often at that hurdle; null if the hurdle is a step.
    [[nodiscard]] const Requirement* strictest(std::size_t hurdle) const;
    [[nodiscard]] Error describe(std::size_t hurdle) const;

    const Plan* plan_;
    std::vector<Hurdle> hurdles_;  // In the order met, up to the last that stopped an attempt.
    std::vector<Record> records_;  // For each requirement.
};

}  // namespace undercroft::detail
