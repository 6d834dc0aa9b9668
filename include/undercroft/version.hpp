#pragma once

#include <string_view>

namespace undercroft {

/// The release. The build and the packages read it from here.
inline constexpr std::string_view version = "1.1.0";

}  // namespace undercroft
