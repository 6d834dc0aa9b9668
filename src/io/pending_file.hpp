#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "io/open_file.hpp"
#include "undercroft/result.hpp"

namespace undercroft::io {

/// The file that a name leads to through any links, even if it is yet to be made. It stops at the
/// name of a descriptor, and at a link that leads nowhere.
std::filesystem::path follow_links(std::filesystem::path file);

/// New contents for a file, which stays as it was until `commit`. It remembers its first failure.
///
/// They go to a temporary file, which is then renamed. Where the folder allows no new file, or one
/// could not have the old one's owner, they wait in memory and are written over the old file. A
/// device, a pipe or a descriptor cannot be replaced, so it gets them as they come.
class PendingFile {
public:
    /// Finds out whether the file can be written, but opens no device or pipe.
    explicit PendingFile(const std::filesystem::path& file);
    ~PendingFile();
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;

    /// Where the name's links lead.
    [[nodiscard]] const std::filesystem::path& target() const { return target_; }
    /// False for a device or a descriptor, beside which no other file belongs.
    [[nodiscard]] bool has_folder() const { return has_folder_; }

    void write(std::string_view bytes);
    /// A full disk may show only now. What replaces a file is always synced.
    Result<void> close(bool sync_if_new);
    Result<void> commit();
    /// Takes back a commit that made a new file.
    void withdraw();

    [[nodiscard]] Result<void> status() const;

private:
    enum class Method : std::uint8_t { rename, overwrite, stream };

    void begin_replacement();
    void open_temporary(bool is_private);
    void drop_temporary();
    void overwrite();
    void write_at(std::uintmax_t offset, std::string_view bytes);
    /// Keeps the system's last error, unless `done`.
    void expect(bool done);

    std::filesystem::path name_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    std::filesystem::file_status old_;
    Method method_ = Method::rename;
    OpenFile stream_;
    std::string contents_;  // For `Method::overwrite`.
    std::error_code problem_;
    bool has_folder_ = true;
    bool committed_ = false;
};

}  // namespace undercroft::io
