#pragma once

// Files that arguments name. `-` is standard input, and errors start with the file's name.

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "undercroft/io/files.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/result.hpp"

namespace undercroft::cli {

std::filesystem::path path_of(std::string_view argument);

Result<std::string> read_input(const std::string& argument, io::FileKind kind);

/// With the tilesets beside it. Also prints the file's warnings.
Result<io::MapFile> read_map_input(const std::string& argument, io::ReadOptions options = {});

/// The error, with the name of the file that it is in.
Error error_in_input(const std::string& argument, Error error);

/// Prints warnings after the name of the file that they are about, if there is one.
void warn_of_input(const std::string& argument, std::span<const Warning> warnings);

}  // namespace undercroft::cli
