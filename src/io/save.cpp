#include <list>
#include <utility>

#include "io/open_file.hpp"
#include "io/pending_file.hpp"
#include "io/png_stamp.hpp"
#include "io/text_stamp.hpp"
#include "text/errors.hpp"
#include "undercroft/io/files.hpp"
#include "undercroft/io/floors.hpp"
#include "undercroft/io/formats.hpp"

namespace undercroft::io {
namespace {

/// Nobody named a side file, so it takes the place only of one that we could write again.
Result<void> check_side_file(const std::filesystem::path& file, std::string_view bytes) {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(file, absent)) return {};
    const Result<std::string> old = read_file(file, FileKind::binary);
    if (old && (old->empty() || *old == bytes)) return {};
    if (old && (is_untouched_png(*old) || is_untouched_text(*old))) return {};
    Error error = detail::bad_input(
        "",
        "is not as undercroft wrote it, so it may hold your work; move it, or replace it by "
        "force");
    error.path = "force";
    return error_in_file(file, error);
}

/// A file and its side files. None is replaced until all are written.
class FileSink final : public Sink {
public:
    FileSink(const std::filesystem::path& file, const SaveOptions& options) : options_(options) {
        files_.emplace_back(file);
    }

    void write(std::string_view bytes) override {
        if (side_files_allowed_) files_.back().write(bytes);
    }

    void side_file(std::string_view name, std::string_view bytes) override {
        const PendingFile& main = files_.back();
        if (!main.has_folder() || !status()) return;
        const std::filesystem::path file = main.target().parent_path() / path_from_utf8(name);
        if (!options_.force) side_files_allowed_ = check_side_file(file, bytes);
        if (side_files_allowed_) files_.emplace_front(file).write(bytes);
    }

    [[nodiscard]] Result<void> status() const {
        return side_files_allowed_ ? files_.back().status() : side_files_allowed_;
    }

    Result<void> commit() {
        if (auto ok = status(); !ok) return ok;
        for (PendingFile& file : files_) {
            if (auto ok = file.close(options_.sync_new_files); !ok) return ok;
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
    SaveOptions options_;
    std::list<PendingFile> files_;  // The main file is last, so it never appears without the rest.
    Result<void> side_files_allowed_;
};

}  // namespace

Result<void> check_writable(const std::filesystem::path& file) {
    return PendingFile(file).status();
}

std::string export_name(const std::filesystem::path& file) {
    return path_in_utf8(follow_links(file).stem());
}

Result<void> save_files(const std::filesystem::path& file, std::string_view contents,
                        std::span<const ExportedFile> side_files, const SaveOptions& saving) {
    FileSink sink(file, saving);
    for (const ExportedFile& side : side_files) sink.side_file(side.name, side.bytes);
    sink.write(contents);
    return sink.commit();
}

Result<void> save_file(const std::filesystem::path& file, std::string_view contents) {
    return save_files(file, contents, {});
}

Result<void> save_map(const Dungeon& dungeon, const std::filesystem::path& file,
                      std::string_view format, ExportOptions options, const SaveOptions& saving) {
    return save_floors({&dungeon, 1}, file, format, std::move(options), saving);
}

Result<void> save_floors(std::span<const Dungeon> floors, const std::filesystem::path& file,
                         std::string_view format, ExportOptions options,
                         const SaveOptions& saving) {
    if (format.empty()) {
        const std::optional<Format> implied = format_of_file(path_in_utf8(file));
        if (!implied) {
            return error_in_file(file,
                                 detail::bad_input("", "no format has this extension; name one"));
        }
        format = implied->name;
    }
    options.name = export_name(file);
    if (auto loaded = load_font(options); !loaded) return loaded;
    if (auto loaded = load_tileset(options, follow_links(file).parent_path()); !loaded)
        return loaded;
    FileSink sink(file, saving);
    if (auto opened = sink.status(); !opened) return opened;
    if (auto written = write_floors(floors, format, options, sink); !written) return written;
    return sink.commit();
}

}  // namespace undercroft::io
