#include "io/file_system.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <charconv>
#include <cstdio>
#include <string>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace undercroft::io {

#ifdef _WIN32

OpenFile open_to_write(const std::filesystem::path& file, Opening opening) {
    const int creating = opening == Opening::existing ? 0 : _O_CREAT | _O_EXCL;
    const int descriptor =
        _wopen(file.c_str(), _O_WRONLY | _O_BINARY | _O_NOINHERIT | creating, _S_IREAD | _S_IWRITE);
    if (descriptor < 0) return {};
    OpenFile stream(_fdopen(descriptor, "wb"));
    if (!stream) _close(descriptor);
    return stream;
}

std::optional<int> descriptor_named(const std::filesystem::path& /*file*/) { return {}; }

OpenFile share_descriptor(int /*descriptor*/) {
    errno = EBADF;
    return {};
}

// `_waccess` sees only the read-only attribute, and not who may write.
bool may_write(const std::filesystem::path& file) {
    return open_to_write(file, Opening::existing) != nullptr;
}

// A new file takes its rights from its folder.
bool copy_owner(const std::filesystem::path& /*model*/, std::FILE* /*file*/) { return true; }

bool sync_to_disk(std::FILE* file) { return std::fflush(file) == 0 && _commit(_fileno(file)) == 0; }

#else

namespace {

OpenFile stream_of_descriptor(int descriptor) {
    if (descriptor < 0) return {};
    OpenFile stream(fdopen(descriptor, "wb"));
    if (!stream) close(descriptor);
    return stream;
}

}  // namespace

OpenFile open_to_write(const std::filesystem::path& file, Opening opening) {
    const int creating = opening == Opening::existing ? 0 : O_CREAT | O_EXCL;
    const int permissions = opening == Opening::new_private ? 0600 : 0666;
    return stream_of_descriptor(
        open(file.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY | creating, permissions));
}

std::optional<int> descriptor_named(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    const char* end = name.data() + name.size();
    int descriptor = 0;
    if (name.empty() || std::from_chars(name.data(), end, descriptor).ptr != end) return {};
    std::error_code absent;
    for (const char* folder : {"/dev/fd", "/proc/self/fd"}) {
        if (std::filesystem::equivalent(file.parent_path(), folder, absent)) return descriptor;
    }
    return {};
}

OpenFile share_descriptor(int descriptor) {
    if ((fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY) {
        return stream_of_descriptor(dup(descriptor));
    }
    errno = EBADF;
    return {};
}

bool may_write(const std::filesystem::path& file) {
    return faccessat(AT_FDCWD, file.c_str(), W_OK, AT_EACCESS) == 0;
}

bool copy_owner(const std::filesystem::path& model, std::FILE* file) {
    struct stat wanted {};
    struct stat given {};
    if (stat(model.c_str(), &wanted) != 0 || fstat(fileno(file), &given) != 0) return false;
    return (given.st_uid == wanted.st_uid && given.st_gid == wanted.st_gid) ||
           fchown(fileno(file), wanted.st_uid, wanted.st_gid) == 0;
}

bool sync_to_disk(std::FILE* file) {
    // The last two mean a file system that has no such notion.
    return std::fflush(file) == 0 &&
           (fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP);
}

#endif

}  // namespace undercroft::io
