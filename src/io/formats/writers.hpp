#pragma once

#include <string>
#include <string_view>

#include "undercroft/io/formats.hpp"

namespace undercroft::io::writing {

/// The options are in range, and the view is applied. A writer refuses before its first byte.
using Writer = Result<void>(const Dungeon& map, const ExportOptions& options, Sink& sink);

Writer write_ascii, write_json, write_jsonl, write_checksum, write_csv, write_png, write_svg,
    write_tmx, write_tmj, write_ldtk, write_uvtt, write_glb;

/// Whatever a format refuses that needs only the size of the map and the options.
using EarlyCheck = Result<void>(int width, int height, const ExportOptions& options);

EarlyCheck check_png, check_tiled, check_uvtt;

inline Error refusal(std::string_view option, const std::string& problem) {
    return {ErrorCode::bad_input, std::string(option), std::string(option) + ": " + problem};
}

}  // namespace undercroft::io::writing
