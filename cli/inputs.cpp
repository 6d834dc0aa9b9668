#include "inputs.hpp"

namespace undercroft::cli {

std::filesystem::path path_of(std::string_view argument) {
    return std::u8string(argument.begin(), argument.end());
}

Result<std::string> read_input(const std::string& argument, io::FileKind kind) {
    if (argument != "-") return io::read_file(path_of(argument), kind);
    Result<std::string> contents = io::read_stream(stdin, kind);
    if (!contents) return error_in_input(argument, contents.error());
    return contents;
}

Result<io::MapFile> read_map_input(const std::string& argument) {
    const Result<std::string> contents = read_input(argument, io::FileKind::map);
    if (!contents) return contents.error();
    Result<io::MapFile> map = io::read_map_file(*contents);
    if (!map) return error_in_input(argument, map.error());
    return map;
}

Error error_in_input(const std::string& argument, Error error) {
    error.message = (argument == "-" ? "standard input" : argument) + ": " + error.message;
    return error;
}

}  // namespace undercroft::cli
