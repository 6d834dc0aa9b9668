#pragma once

#include <string>
#include <string_view>

namespace undercroft::io::writing {

/// A relative path as a URL. All is escaped but its slashes and RFC 3986's unreserved characters.
inline std::string url_path(std::string_view path) {
    constexpr std::string_view kept =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/";
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string url;
    for (const char c : path) {
        const auto byte = static_cast<unsigned char>(c);
        if (kept.find(c) != std::string_view::npos) {
            url += c;
        } else {
            url += {'%', digits[byte >> 4], digits[byte & 15]};
        }
    }
    return url;
}

}  // namespace undercroft::io::writing
