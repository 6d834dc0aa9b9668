#pragma once

// How we know a side file that nobody has painted over: it holds a checksum of itself.

#include <string>
#include <string_view>

namespace undercroft::io {

/// The PNG with a text chunk that holds the checksum of all its other chunks. One that has such a
/// chunk, or a file that is no PNG, comes back as it is.
std::string stamped_png(std::string_view png);

/// Whether a file is just as some release of ours wrote it.
bool is_untouched_png(std::string_view file);

}  // namespace undercroft::io
