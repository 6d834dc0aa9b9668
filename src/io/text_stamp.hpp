#pragma once

// How we know a side file of text that nobody has edited: it holds a checksum of itself.

#include <string>
#include <string_view>

namespace undercroft::io {

/// `head`, a word of letters, digits and hyphens that holds the checksum of the rest, and `tail`.
std::string stamped_text(std::string head, std::string_view tail);

bool is_untouched_text(std::string_view file);

}  // namespace undercroft::io
