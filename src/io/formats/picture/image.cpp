#include "io/formats/picture/image.hpp"

#include <cstdlib>
#include <memory>
#include <new>

// stb writes no indexed pictures, which take a third of the memory, so this frames the chunks
// itself around stb's deflate and CRC.
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIWDEF [[maybe_unused]] static
#define STBI_WRITE_NO_STDIO
#define STBIW_ASSERT(holds) ((holds) ? void() : throw std::bad_alloc())
#include <stb_image_write.h>

namespace undercroft::io::writing {
namespace {

void append_big_endian(std::string& bytes, std::uint32_t value, int size = 4) {
    while (size-- > 0) bytes += static_cast<char>(value >> (8 * size) & 0xff);
}

void write_png_chunk(Sink& sink, std::string_view type, std::string_view data) {
    std::string chunk;
    append_big_endian(chunk, static_cast<std::uint32_t>(data.size()));
    (chunk += type) += data;
    append_big_endian(chunk, stbiw__crc32(reinterpret_cast<unsigned char*>(chunk.data() + 4),
                                          static_cast<int>(chunk.size() - 4)));
    sink.write(chunk);
}

}  // namespace

/// A row becomes its difference from the row above, where that has much longer runs.
void Image::filter_rows() {
    constexpr std::uint8_t filter_up = 2;
    for (int y = height_ - 1; y > 0; --y) {
        std::uint8_t* pixels = row(y);
        const std::uint8_t* above = row(y - 1);
        int changes_across = 0;
        int changes_down = 0;
        for (int x = 1, end = width_; x < end; ++x) {
            changes_across += pixels[x] != pixels[x - 1] ? 1 : 0;
            changes_down += pixels[x] != above[x] ? 1 : 0;
        }
        if (2 * changes_down >= changes_across) continue;
        pixels[-1] = filter_up;
        for (int x = 0, end = width_; x < end; ++x) {
            pixels[x] = static_cast<std::uint8_t>(pixels[x] - above[x]);
        }
    }
}

void Image::write_png(std::span<const Color> palette, Sink& sink) && {
    filter_rows();
    int size = 0;
    const auto release = [](unsigned char* bytes) { std::free(bytes); };
    const std::unique_ptr<unsigned char, decltype(release)> packed(
        stbi_zlib_compress(rows_.data(), static_cast<int>(rows_.size()), &size, 8), release);
    if (!packed) throw std::bad_alloc();

    std::string header;
    append_big_endian(header, static_cast<std::uint32_t>(width_));
    append_big_endian(header, static_cast<std::uint32_t>(height_));
    header += {8, 3, 0, 0, 0};  // Eight bits a pixel, indexed, not interlaced.
    std::string colors;
    for (const Color color : palette) append_big_endian(colors, color, 3);

    sink.write("\x89PNG\r\n\x1a\n");
    write_png_chunk(sink, "IHDR", header);
    write_png_chunk(sink, "PLTE", colors);
    const std::string_view data(reinterpret_cast<const char*>(packed.get()),
                                static_cast<std::size_t>(size));
    constexpr std::size_t piece = std::size_t{1} << 20;
    for (std::size_t at = 0; at < data.size(); at += piece) {
        write_png_chunk(sink, "IDAT", data.substr(at, piece));
    }
    write_png_chunk(sink, "IEND", "");
}

}  // namespace undercroft::io::writing
