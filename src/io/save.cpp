#include <list>
#include <random>

#include "io/messages.hpp"
#include "io/open_file.hpp"
#include "undercroft/io/files.hpp"
#include "undercroft/io/formats.hpp"

namespace undercroft::io {
namespace {

namespace fs = std::filesystem;

constexpr fs::perms any_write =
    fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;

/// Writes under a temporary name until `commit`. It remembers its first failure.
class PendingFile {
public:
    explicit PendingFile(const fs::path& file) : name_(file), target_(file) {
        std::error_code absent;
        old_ = fs::status(file, absent);
        if (fs::exists(old_) && !fs::is_regular_file(old_)) {
            stream_ = open_file(file, true);  // A device or a pipe must not be replaced.
        } else if (fs::exists(old_) && (old_.permissions() & any_write) == fs::perms::none) {
            problem_ = std::make_error_code(std::errc::permission_denied);
        } else {
            follow_links();
            std::random_device random;
            const std::string unique = std::to_string(random()) + "-" + std::to_string(random());
            temporary_ = target_.parent_path() / (".undercroft-" + unique + ".tmp");
            if (!problem_) stream_ = open_file(temporary_, true);
        }
        if (!stream_ && !problem_) problem_ = last_system_error();
    }

    ~PendingFile() {
        stream_.reset();
        if (!temporary_.empty()) fs::remove(temporary_, problem_);
    }

    void write(std::string_view bytes) {
        if (problem_ || bytes.empty()) return;
        if (std::fwrite(bytes.data(), 1, bytes.size(), stream_.get()) != bytes.size()) {
            problem_ = last_system_error();
        }
    }

    /// A full disk may show only now.
    Result<void> close() {
        if (!problem_ && std::fclose(stream_.release()) != 0) problem_ = last_system_error();
        return status();
    }

    Result<void> commit() {
        if (temporary_.empty()) return {};
        std::error_code unsupported;
        if (fs::exists(old_)) fs::permissions(temporary_, old_.permissions(), unsupported);
        fs::rename(temporary_, target_, problem_);
        committed_ = !problem_;
        if (committed_) temporary_.clear();
        return status();
    }

    /// Takes back a commit that made a new file.
    void withdraw() {
        if (committed_ && !fs::exists(old_)) fs::remove(target_, problem_);
    }

    [[nodiscard]] Result<void> status() const {
        if (!problem_) return {};
        return Error{ErrorCode::write_failed, "",
                     path_in_utf8(name_) + ": cannot be written: " + problem_.message()};
    }

private:
    /// So that a link stays a link, even if its file is yet to be made.
    void follow_links() {
        constexpr int max_links = 40;
        std::error_code absent;
        for (int links = 0; !problem_ && fs::is_symlink(target_, absent); ++links) {
            target_ = target_.parent_path() / fs::read_symlink(target_, problem_);
            if (links < max_links) continue;
            problem_ = std::make_error_code(std::errc::too_many_symbolic_link_levels);
        }
    }

    fs::path name_;
    fs::path target_;
    fs::path temporary_;
    fs::file_status old_;
    OpenFile stream_;
    std::error_code problem_;
    bool committed_ = false;
};

/// A file and its side files. None is replaced until all are written.
class FileSink final : public Sink {
public:
    explicit FileSink(const fs::path& file) : folder_(file.parent_path()) {
        files_.emplace_back(file);
    }

    void write(std::string_view bytes) override { files_.back().write(bytes); }

    void side_file(std::string_view name, std::string_view bytes) override {
        files_.emplace_front(folder_ / path_from_utf8(name)).write(bytes);
    }

    [[nodiscard]] Result<void> status() const { return files_.back().status(); }

    Result<void> commit() {
        for (PendingFile& file : files_) {
            if (auto ok = file.close(); !ok) return ok;
        }
        for (PendingFile& file : files_) {
            Result<void> ok = file.commit();
            if (ok) continue;
            for (PendingFile& other : files_) other.withdraw();
            return ok;
        }
        return {};
    }

private:
    fs::path folder_;
    std::list<PendingFile> files_;  // The main file is last, so it never appears without the rest.
};

}  // namespace

Result<void> save_file(const std::filesystem::path& file, std::string_view contents) {
    FileSink sink(file);
    sink.write(contents);
    return sink.commit();
}

Result<void> save_map(const Dungeon& dungeon, const std::filesystem::path& file,
                      std::string_view format, ExportOptions options) {
    if (format.empty()) {
        const std::string name = path_in_utf8(file);
        const std::optional<Format> implied = format_of_file(name);
        if (!implied) return bad_input("", name + ": no format has this extension; name one");
        format = implied->name;
    }
    options.name = path_in_utf8(file.stem());
    FileSink sink(file);
    if (auto opened = sink.status(); !opened) return opened;
    if (auto written = write_map(dungeon, format, options, sink); !written) return written;
    return sink.commit();
}

}  // namespace undercroft::io
