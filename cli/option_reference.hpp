#pragma once

#include <string>

namespace undercroft::cli {

/// Every option of recipes and of exporting, as the Markdown of docs/options.md.
std::string option_reference();

}  // namespace undercroft::cli
