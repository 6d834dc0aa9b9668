#pragma once

// What saving needs from the operating system and the standard library lacks. Each failure leaves
// its cause in `last_system_error`.

#include <cstdint>
#include <filesystem>
#include <optional>

#include "io/open_file.hpp"

namespace undercroft::io {

enum class Opening : std::uint8_t {
    existing,     ///< At its start, with its contents kept.
    new_file,     ///< With the usual permissions. The name must be free.
    new_private,  ///< The same, for its owner alone.
};

OpenFile open_to_write(const std::filesystem::path& file, Opening opening);

/// The number of the descriptor of ours that a name such as `/dev/fd/1` stands for.
std::optional<int> descriptor_named(const std::filesystem::path& file);

/// A stream that shares a descriptor's position, and leaves it open.
OpenFile share_descriptor(int descriptor);

/// Whether the system would let this user write to a file that exists.
bool may_write(const std::filesystem::path& file);

/// Gives an open file the owner and the group of `model`.
bool copy_owner(const std::filesystem::path& model, std::FILE* file);

/// Waits until all that was written is on the disk.
bool sync_to_disk(std::FILE* file);

}  // namespace undercroft::io
