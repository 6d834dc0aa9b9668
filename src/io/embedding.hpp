#pragma once

#include <string>
#include <string_view>

namespace undercroft::io {

/// Any text, safe as the content of a web page or inside a double-quoted attribute.
std::string html_text(std::string_view text);

/// A whole file, such as a picture, as a `data:` URL.
std::string data_url(std::string_view media_type, std::string_view bytes);

}  // namespace undercroft::io
