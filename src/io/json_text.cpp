#include "io/json_text.hpp"

#include <algorithm>

#include "text/utf8.hpp"
#include "undercroft/io/maps.hpp"

namespace undercroft::io {

// Not the JSON library's, which sets up a serialiser for each of a large map's million strings.
std::string json_string(std::string_view text) {
    std::string quoted = "\"";
    while (!text.empty()) {
        const std::size_t length = detail::utf8_length(text);
        const auto byte = static_cast<unsigned char>(text[0]);
        if (length == 0) {
            quoted += "\xef\xbf\xbd";
        } else if (byte < ' ') {
            quoted += "\\u00";
            for (const int digit : {byte / 16, byte % 16}) quoted += "0123456789abcdef"[digit];
        } else {
            if (byte == '"' || byte == '\\') quoted += '\\';
            quoted += text.substr(0, length);
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return quoted += '"';
}

std::string with_warnings(std::string report, std::span<const Warning> warnings) {
    std::string list;
    for (const Warning& warning : warnings) {
        list += list.empty() ? "" : ",";
        list += R"({"path":)" + json_string(warning.path) + R"(,"message":)" +
                json_string(warning.message) + "}";
    }
    report.insert(std::min(report.rfind('}'), report.size()), R"(,"warnings":[)" + list + "]");
    return report;
}

}  // namespace undercroft::io
