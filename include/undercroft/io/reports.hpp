#pragma once

#include <string>

#include "undercroft/check.hpp"

namespace undercroft::io {

/// One JSON object on one line: a map's `stats`.
std::string stats_json(const Stats& stats);

/// Each statistic's name and value, on a line.
std::string stats_text(const Stats& stats);

/// One JSON object on one line, as docs/checking.md describes it.
std::string report_json(const CheckReport& report);

/// What `undercroft check` prints.
std::string report_text(const CheckReport& report);

}  // namespace undercroft::io
