#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/dungeon.hpp"
#include "undercroft/io/export_options.hpp"
#include "undercroft/result.hpp"

namespace undercroft::io {

/// Where a format's bytes go. A sink that can fail remembers it, and drops what follows.
class Sink {
public:
    virtual ~Sink() = default;
    /// The next bytes of the main file.
    virtual void write(std::string_view bytes) = 0;
    /// A whole file that belongs beside the main one, such as a tileset's image.
    virtual void side_file(std::string_view name, std::string_view bytes) = 0;
};

struct Format {
    std::string_view name;
    std::string_view extensions;  ///< Without dots, separated by spaces, the usual one first.
    std::string_view media_type;
    std::string_view summary;
    bool binary = false;
    bool holds_floors = false;  ///< Whether one file can hold several, by `write_floors`.
};

std::span<const Format> formats();

/// An unknown name is an error that lists the known ones.
Result<Format> find_format(std::string_view name);

/// The format that a file name's extension stands for, in any case.
std::optional<Format> format_of_file(std::string_view file_name);

/// The errors of `write_map` that need only the map's size, to ask before making a large one.
Result<void> check_export(int width, int height, std::string_view format,
                          const ExportOptions& options);

/// Streams a map. Side files are named after `options.name`. Nothing is written on an error.
Result<void> write_map(const Dungeon& dungeon, std::string_view format,
                       const ExportOptions& options, Sink& sink);

struct ExportedFile {
    std::string name;
    std::string bytes;
};

/// Writes a map to memory: the main file, then any side files.
Result<std::vector<ExportedFile>> export_map(const Dungeon& dungeon, std::string_view format,
                                             const ExportOptions& options = {});

}  // namespace undercroft::io
