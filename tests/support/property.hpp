#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdint>
#include <sstream>

namespace undercroft::test {

/// Checks a RapidCheck property on the same cases every run.
template <class Property>
void for_all(int cases, Property property) {
    rc::detail::TestParams params;
    params.seed = 20261225;
    params.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
    if (result.template is<rc::detail::SuccessResult>()) return;
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    ADD_FAILURE() << report.str();
}

/// Inside a property: any value from `low` to `high`, at every RapidCheck size.
inline int pick(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

inline std::int64_t pick_seed() {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::int64_t>());
}

}  // namespace undercroft::test
