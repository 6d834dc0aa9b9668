#pragma once

#include <span>
#include <variant>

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
    format(mermaid) \
    format(html) \
    format(md) \
    format(foundry)
// clang-format on

namespace undercroft::io::writing {

/// The options are in range, and the view is applied. A writer refuses before its first byte.
using Writer = Result<void>(const Dungeon& map, const ExportOptions& options, Sink& sink);

/// One of the maps in a file, with the view applied.
struct NumberedFloor {
    Dungeon map;
    int number = 1;        ///< As people count them, from 1 at depth 0.
    bool stacked = false;  ///< Whether its stairs lead to other floors, in the file or not.
};

/// As `Writer`, for one floor or more.
using FloorsWriter = Result<void>(std::span<const NumberedFloor> floors,
                                  const ExportOptions& options, Sink& sink);

/// Whatever a format refuses that needs only the size of the map and the options.
using EarlyCheck = Result<void>(int width, int height, const ExportOptions& options);

struct FileFormat {
    Format format;
    /// A `Writer` whose format `holds_floors` is called for each in turn.
    std::variant<Writer*, FloorsWriter*> write;
    Alphabet alphabet = Alphabet::any_bytes;
    EarlyCheck* check = nullptr;
};

#define UNDERCROFT_DECLARE_FORMAT(name) extern const FileFormat name##_format;
UNDERCROFT_FORMATS(UNDERCROFT_DECLARE_FORMAT)
#undef UNDERCROFT_DECLARE_FORMAT

/// These live with the rest of the map's JSON.
Writer write_json, write_jsonl;

}  // namespace undercroft::io::writing
