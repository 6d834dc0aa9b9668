#pragma once

#include "io/formats/texts.hpp"
#include "text/errors.hpp"
#include "undercroft/io/formats.hpp"

// Every format, in the order shown to users. Each defines NAME_format in a file of its own.
// clang-format off
#define UNDERCROFT_FORMATS(format) \
    format(ascii) \
    format(json) \
    format(jsonl) \
    format(checksum) \
    format(csv) \
    format(png) \
    format(svg) \
    format(tmx) \
    format(tmj) \
    format(ldtk) \
    format(uvtt) \
    format(glb) \
    format(dot) \
    format(mermaid)
// clang-format on

namespace undercroft::io::writing {

/// The options are in range, and the view is applied. A writer refuses before its first byte.
using Writer = Result<void>(const Dungeon& map, const ExportOptions& options, Sink& sink);

/// Whatever a format refuses that needs only the size of the map and the options.
using EarlyCheck = Result<void>(int width, int height, const ExportOptions& options);

struct FileFormat {
    Format format;
    Writer* write;
    Alphabet alphabet = Alphabet::any_bytes;
    EarlyCheck* check = nullptr;
};

#define UNDERCROFT_DECLARE_FORMAT(name) extern const FileFormat name##_format;
UNDERCROFT_FORMATS(UNDERCROFT_DECLARE_FORMAT)
#undef UNDERCROFT_DECLARE_FORMAT

/// These live with the rest of the map's JSON.
Writer write_json, write_jsonl;

}  // namespace undercroft::io::writing
