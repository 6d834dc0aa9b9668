#pragma once

#include <string>

#include "undercroft/check.hpp"

namespace undercroft::io {

/// One JSON object on one line, as docs/checking.md describes it.
std::string report_json(const CheckReport& report);

/// What `undercroft check` prints.
std::string report_text(const CheckReport& report);

}  // namespace undercroft::io
