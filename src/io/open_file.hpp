#pragma once

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace undercroft::io {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

/// In binary. Null on failure, with the cause in `last_system_error`.
inline OpenFile open_file(const std::filesystem::path& file, bool to_write) {
#ifdef _WIN32
    return OpenFile(_wfopen(file.c_str(), to_write ? L"wb" : L"rb"));
#else
    return OpenFile(std::fopen(file.c_str(), to_write ? "wb" : "rb"));
#endif
}

inline std::error_code last_system_error() { return {errno, std::generic_category()}; }

inline std::filesystem::path path_from_utf8(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

inline std::string path_in_utf8(const std::filesystem::path& file) {
    const std::u8string name = file.u8string();
    return {name.begin(), name.end()};
}

}  // namespace undercroft::io
