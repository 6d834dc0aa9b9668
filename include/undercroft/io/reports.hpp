#pragma once

#include <string>
#include <string_view>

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

/// For a web page about maps: any text, safe as content or inside a double-quoted attribute.
std::string html_text(std::string_view text);

/// For a web page about maps: a whole file, such as a picture, as a `data:` URL.
std::string data_url(std::string_view media_type, std::string_view bytes);

}  // namespace undercroft::io
