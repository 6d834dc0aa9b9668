#include "io/png_stamp.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace undercroft::io {
namespace {

/// Release 1.0 stamped nothing. These are the checksums of its tileset at each `tile_size`.
constexpr std::array<std::uint32_t, 512> unstamped_tilesets{
#include "io/tilesets_of_1_0.inc"
};

/// A chunk is the length of its data, its type, the data, and a CRC of the type and the data.
constexpr std::size_t png_field_size = 4;
constexpr std::string_view stamp_start{"tEXtundercroft\0", 15};

struct PngChunks {
    std::uint32_t checksum = 0;  ///< CRC-32 of all but the stamp, without their own CRCs.
    std::optional<std::string_view> stamp;  ///< Its type and data.
    std::size_t last = 0;                   ///< Where the last starts, which ends the picture.
};

std::optional<PngChunks> png_chunks(std::string_view file) {
    constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
    constexpr std::size_t framing = 3 * png_field_size;
    if (!file.starts_with(signature) || file == signature) return {};
    PngChunks chunks;
    for (std::string_view rest = file.substr(signature.size()); !rest.empty();) {
        std::size_t length = 0;
        for (const char byte : rest.substr(0, png_field_size)) {
            length = length << 8 | static_cast<unsigned char>(byte);
        }
        if (rest.size() < framing || length > rest.size() - framing) return {};
        const std::string_view body = rest.substr(png_field_size, png_field_size + length);
        if (body.starts_with(stamp_start)) {
            chunks.stamp = body;
        } else {
            chunks.checksum =
                libdeflate_crc32(chunks.checksum, rest.data(), png_field_size + body.size());
        }
        chunks.last = file.size() - rest.size();
        rest.remove_prefix(framing + length);
    }
    return chunks;
}

std::string stamp_of(std::uint32_t checksum) {
    return std::string(stamp_start) + std::to_string(checksum);
}

std::string png_field(std::size_t value) {
    std::string bytes;
    for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(value >> shift & 0xff);
    return bytes;
}

}  // namespace

std::string stamped_png(std::string_view png) {
    std::string stamped(png);
    const std::optional<PngChunks> chunks = png_chunks(png);
    if (!chunks || chunks->stamp) return stamped;
    const std::string stamp = stamp_of(chunks->checksum);
    stamped.insert(chunks->last, png_field(stamp.size() - png_field_size) + stamp +
                                     png_field(libdeflate_crc32(0, stamp.data(), stamp.size())));
    return stamped;
}

bool is_untouched_png(std::string_view file) {
    const std::optional<PngChunks> chunks = png_chunks(file);
    if (!chunks) return false;
    if (chunks->stamp) return *chunks->stamp == stamp_of(chunks->checksum);
    return std::find(unstamped_tilesets.begin(), unstamped_tilesets.end(), chunks->checksum) !=
           unstamped_tilesets.end();
}

}  // namespace undercroft::io
