#include "inputs.hpp"

#include "console.hpp"
#include "text/errors.hpp"

namespace undercroft::cli {
namespace {

std::string_view input_name(std::string_view argument) {
    return argument == "-" ? "standard input" : argument;
}

}  // namespace

std::filesystem::path path_of(std::string_view argument) {
    return std::u8string(argument.begin(), argument.end());
}

Result<std::string> read_input(const std::string& argument, io::FileKind kind) {
    if (argument != "-") return io::read_file(path_of(argument), kind);
    Result<std::string> contents = io::read_stream(stdin, kind);
    if (!contents) return error_in_input(argument, contents.error());
    return contents;
}

Result<io::MapFile> read_map_input(const std::string& argument, io::ReadOptions options) {
    const Result<std::string> contents = read_input(argument, io::FileKind::map);
    if (!contents) return contents.error();
    options.read_file = io::tilesets_in(path_of(argument).parent_path());
    options.file_name = argument;
    Result<io::MapFile> map = io::read_map_file(*contents, options);
    if (!map) return error_in_input(argument, map.error());
    warn_of_input(argument, map->warnings);
    return map;
}

Error error_in_input(const std::string& argument, Error error) {
    error.message = detail::bad_input(input_name(argument), error.message).message;
    return error;
}

void warn_of_input(const std::string& argument, std::span<const Warning> warnings) {
    for (const Warning& warning : warnings) warn(input_name(argument), warning.message);
}

}  // namespace undercroft::cli
