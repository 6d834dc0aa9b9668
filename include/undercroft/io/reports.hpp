#pragma once

#include <string>

#include "undercroft/adventure.hpp"
#include "undercroft/check.hpp"

namespace undercroft::io {

/// One JSON object on one line: a map's `stats`.
std::string stats_json(const Stats& stats);

/// The same, for its `chunk`.
std::string chunk_json(const Chunk& chunk);

/// Each statistic's name and value, on a line.
std::string stats_text(const Stats& stats);

/// One JSON object on one line, as docs/checking.md describes it.
std::string report_json(const CheckReport& report);

/// What `undercroft check` prints.
std::string report_text(const CheckReport& report);

/// The same two, for a list of floors. docs/adventures.md describes the JSON.
std::string report_json(const AdventureReport& report);
std::string report_text(const AdventureReport& report);

}  // namespace undercroft::io
