#pragma once

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "text/errors.hpp"

namespace undercroft::io {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

/// In binary. Null on failure, with the cause in `last_system_error`.
inline OpenFile open_to_read(const std::filesystem::path& file) {
#ifdef _WIN32
    return OpenFile(_wfopen(file.c_str(), L"rb"));
#else
    return OpenFile(std::fopen(file.c_str(), "rb"));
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

/// The error, with the name of the file before its message.
inline Error error_in_file(const std::filesystem::path& file, Error error) {
    error.message = detail::bad_input(path_in_utf8(file), error.message).message;
    return error;
}

}  // namespace undercroft::io
