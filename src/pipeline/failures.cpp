#include "pipeline/failures.hpp"

namespace undercroft::detail {
namespace {

/// A step that lacked space gets half as much again.
constexpr int roomier_percent = 150;
/// An earlier hurdle is mentioned too if it stopped this many times as many attempts.
constexpr int notable_ratio = 10;

std::string maps_text(int count) { return std::to_string(count) + (count == 1 ? " map" : " maps"); }

}  // namespace

Failures::Hurdle& Failures::hurdle(int step, bool of_requirements) {
    const std::size_t index = 2 * static_cast<std::size_t>(step) + (of_requirements ? 1 : 0);
    if (index >= hurdles_.size()) hurdles_.resize(index + 1);
    return hurdles_[index];
}

void Failures::add(int step, std::int64_t achieved, const Error& error) {
    Hurdle& at = hurdle(step, false);
    if (at.stopped++ > 0 && achieved <= at.achieved) return;
    at.achieved = achieved;
    at.error = error;
}

bool Failures::admit(int step, const Stats& stats) {
    records_.resize(plan_->requirements.size());
    bool admitted = true;
    for (const Requirement& requirement : plan_->requirements) {
        if (requirement.step != step) continue;
        const Condition& condition = requirement.condition;
        const std::int64_t value = condition.statistic().value(stats);
        const auto gap = [&](std::int64_t of) { return std::abs(of - condition.threshold()); };
        Record& record = records_[requirement.index];
        const bool first_miss = record.met == record.measured++;
        record.sum += value;
        if (condition.holds(stats)) {
            ++record.met;
            continue;
        }
        if (first_miss || gap(value) < gap(record.nearest)) record.nearest = value;
        admitted = false;
    }
    if (!admitted) ++hurdle(step, true).stopped;
    return admitted;
}

const Requirement* Failures::strictest(std::size_t hurdle) const {
    const Requirement* found = nullptr;
    for (const Requirement& each : plan_->requirements) {
        if (2 * static_cast<std::size_t>(each.step) + 1 != hurdle) continue;
        if (found == nullptr || records_[each.index].met < records_[found->index].met)
            found = &each;
    }
    return found;
}

Error Failures::describe(std::size_t hurdle) const {
    const Requirement* requirement = strictest(hurdle);
    if (requirement == nullptr) return hurdles_[hurdle].error;
    const Record& record = records_[requirement->index];
    const Statistic& statistic = requirement->condition.statistic();
    const std::string quoted = "\"" + plan_->recipe->require[requirement->index] + "\"";
    if (record.met > 0) {
        return unsatisfiable(requirement->path(), quoted + " was met by only " +
                                                      std::to_string(record.met) + " of " +
                                                      maps_text(record.measured) +
                                                      ", and never together with all the rest");
    }
    return unsatisfiable(requirement->path(),
                         quoted + " was not met: the best of " + maps_text(record.measured) +
                             " had " + std::string(statistic.name) + " " +
                             statistic.text(record.nearest) +
                             "; loosen the condition or change the recipe to suit it");
}

Error Failures::blame() const {
    assert(!hurdles_.empty());
    Error error = describe(hurdles_.size() - 1);
    const auto busiest = std::max_element(hurdles_.begin(), hurdles_.end(),
                                          [](auto& a, auto& b) { return a.stopped < b.stopped; });
    if (busiest->stopped >= notable_ratio * hurdles_.back().stopped) {
        const Error earlier = describe(static_cast<std::size_t>(busiest - hurdles_.begin()));
        error.message +=
            "; " + std::to_string(busiest->stopped) + " attempts ended sooner, at " + earlier.path;
    }
    return error;
}

std::optional<int> Failures::area_percent() const {
    const Requirement* requirement = strictest(hurdles_.size() - 1);
    if (requirement == nullptr) return roomier_percent;
    const Condition& condition = requirement->condition;
    const Record& record = records_[requirement->index];
    if (condition.statistic().kind != Statistic::Kind::count || record.sum == 0)
        return std::nullopt;
    // Most counts grow with the area.
    const std::int64_t percent = 100 * condition.threshold() * record.measured / record.sum;
    return static_cast<int>(std::clamp<std::int64_t>(percent, 5, 2000));
}

}  // namespace undercroft::detail
