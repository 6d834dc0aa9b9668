#include "io/pending_file.hpp"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>

#include "io/file_system.hpp"

namespace undercroft::io {

namespace fs = std::filesystem;

fs::path follow_links(fs::path file) {
    constexpr int max_links = 40;
    std::error_code no_link;
    for (int links = 0; links < max_links && !descriptor_named(file); ++links) {
        if (!fs::is_symlink(file, no_link)) break;
        const fs::path next = fs::read_symlink(file, no_link);
        if (no_link) break;
        file = file.parent_path() / next;
    }
    return file;
}

PendingFile::PendingFile(const fs::path& file) : name_(file), target_(follow_links(file)) {
    if (const std::optional<int> descriptor = descriptor_named(target_)) {
        method_ = Method::stream;
        has_folder_ = false;
        stream_ = share_descriptor(*descriptor);
        expect(stream_ != nullptr);
        return;
    }
    old_ = fs::status(file, problem_);
    if (old_.type() == fs::file_type::not_found) {
        problem_.clear();
        open_temporary(false);
    } else if (fs::is_directory(old_)) {
        problem_ = std::make_error_code(std::errc::is_a_directory);
    } else if (fs::is_regular_file(old_)) {
        begin_replacement();
    } else if (!problem_) {
        method_ = Method::stream;
        has_folder_ = fs::is_fifo(old_);
        expect(may_write(file));
    }
}

PendingFile::~PendingFile() { drop_temporary(); }

void PendingFile::begin_replacement() {
    // Even the superuser is taken to mean it when nobody may write.
    constexpr fs::perms writing =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if ((old_.permissions() & writing) == fs::perms::none) {
        problem_ = std::make_error_code(std::errc::permission_denied);
    }
    expect(may_write(target_));
    if (problem_) return;

    open_temporary(true);
    const bool refused = problem_ == std::errc::permission_denied ||
                         problem_ == std::errc::operation_not_permitted ||
                         problem_ == std::errc::read_only_file_system;
    if (refused || (!problem_ && !copy_owner(target_, stream_.get()))) {
        drop_temporary();
        problem_.clear();
        method_ = Method::overwrite;
    }
}

void PendingFile::open_temporary(bool is_private) {
    constexpr int max_tries = 100;
    const auto now = std::chrono::system_clock::now().time_since_epoch().count();
    for (int tries = 0; tries < max_tries; ++tries) {
        fs::path name =
            target_.parent_path() / (".undercroft-" + std::to_string(now + tries) + ".tmp");
        stream_ = open_to_write(name, is_private ? Opening::new_private : Opening::new_file);
        problem_ = stream_ ? std::error_code() : last_system_error();
        if (stream_) temporary_ = std::move(name);
        if (problem_ != std::errc::file_exists) return;
    }
}

void PendingFile::drop_temporary() {
    stream_.reset();
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
    temporary_.clear();
}

void PendingFile::write(std::string_view bytes) {
    if (problem_) return;
    if (method_ == Method::overwrite) {
        contents_ += bytes;
        return;
    }
    if (!stream_) stream_ = open_to_write(name_, Opening::existing);
    expect(stream_ && (bytes.empty() ||
                       std::fwrite(bytes.data(), 1, bytes.size(), stream_.get()) == bytes.size()));
}

Result<void> PendingFile::close(bool sync_if_new) {
    if (problem_ || !stream_) return status();
    if (method_ == Method::rename && (sync_if_new || fs::exists(old_))) {
        expect(sync_to_disk(stream_.get()));
    }
    expect(std::fclose(stream_.release()) == 0);
    return status();
}

Result<void> PendingFile::commit() {
    if (method_ == Method::overwrite) overwrite();
    if (method_ != Method::rename) return status();
    std::error_code unsupported;
    if (fs::exists(old_)) fs::permissions(temporary_, old_.permissions(), unsupported);
    fs::rename(temporary_, target_, problem_);
    committed_ = !problem_;
    if (committed_) temporary_.clear();
    return status();
}

/// The part past the old end goes first, so that a full disk shows while the rest is still whole.
void PendingFile::overwrite() {
    const std::uintmax_t old_size = fs::file_size(target_, problem_);
    if (problem_) return;
    const std::string_view all = contents_;
    const auto shared = static_cast<std::size_t>(std::min<std::uintmax_t>(old_size, all.size()));
    write_at(shared, all.substr(shared));
    if (problem_) {
        std::error_code ignored;
        fs::resize_file(target_, old_size, ignored);
        return;
    }
    write_at(0, all.substr(0, shared));
    if (!problem_) fs::resize_file(target_, all.size(), problem_);
}

void PendingFile::write_at(std::uintmax_t offset, std::string_view bytes) {
    if (bytes.empty()) return;
    const OpenFile file = open_to_write(target_, Opening::existing);
    expect(file && std::fseek(file.get(), static_cast<long>(offset), SEEK_SET) == 0 &&
           std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           sync_to_disk(file.get()));
}

void PendingFile::withdraw() {
    if (committed_ && !fs::exists(old_)) fs::remove(target_, problem_);
}

void PendingFile::expect(bool done) {
    if (!done && !problem_) problem_ = last_system_error();
}

Result<void> PendingFile::status() const {
    if (!problem_) return {};
    return error_in_file(name_,
                         detail::write_failed("", "cannot be written: " + problem_.message()));
}

}  // namespace undercroft::io
