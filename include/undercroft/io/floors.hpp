#pragma once

// Several floors in one file, from the top down. Each function does what its namesake for one map
// does. More than one floor is an error unless the format `holds_floors`.

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "undercroft/io/files.hpp"
#include "undercroft/io/formats.hpp"

namespace undercroft::io {

Result<void> write_floors(std::span<const Dungeon> floors, std::string_view format,
                          const ExportOptions& options, Sink& sink);

Result<std::vector<ExportedFile>> export_floors(std::span<const Dungeon> floors,
                                                std::string_view format,
                                                const ExportOptions& options = {});

Result<void> save_floors(std::span<const Dungeon> floors, const std::filesystem::path& file,
                         std::string_view format = {}, ExportOptions options = {},
                         const SaveOptions& saving = {});

}  // namespace undercroft::io
