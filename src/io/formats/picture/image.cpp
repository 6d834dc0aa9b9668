#include "io/formats/picture/image.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <memory>
#include <new>
#include <string>

namespace undercroft::io::writing {
namespace {

void append_big_endian(std::string& bytes, std::uint32_t value, int size = 4) {
    while (size-- > 0) bytes += static_cast<char>(value >> (8 * size) & 0xff);
}

void write_png_chunk(Sink& sink, std::string_view type, std::string_view data) {
    std::string chunk;
    append_big_endian(chunk, static_cast<std::uint32_t>(data.size()));
    (chunk += type) += data;
    append_big_endian(chunk, libdeflate_crc32(0, chunk.data() + 4, chunk.size() - 4));
    sink.write(chunk);
}

struct Deflated {
    std::unique_ptr<char[]> bytes;
    std::size_t size = 0;
};

/// A picture nearly always shrinks to far less than an eighth, so that much room is tried first.
Deflated deflated(std::span<const std::uint8_t> data) {
    constexpr int level = 4;
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor) throw std::bad_alloc();
    const std::size_t ample = libdeflate_zlib_compress_bound(compressor.get(), data.size());
    constexpr std::size_t small = std::size_t{1} << 22;
    Deflated packed;
    for (const std::size_t room : {std::min(ample, std::max(small, ample / 8)), ample}) {
        packed.bytes.reset();
        packed.bytes.reset(new char[room]);
        packed.size = libdeflate_zlib_compress(compressor.get(), data.data(), data.size(),
                                               packed.bytes.get(), room);
        if (packed.size > 0) break;
    }
    return packed;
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
    const Deflated packed = deflated(rows_);

    std::string header;
    append_big_endian(header, static_cast<std::uint32_t>(width_));
    append_big_endian(header, static_cast<std::uint32_t>(height_));
    header += {8, 3, 0, 0, 0};  // Eight bits a pixel, indexed, not interlaced.
    std::string colors;
    for (const Color color : palette) append_big_endian(colors, color, 3);

    sink.write("\x89PNG\r\n\x1a\n");
    write_png_chunk(sink, "IHDR", header);
    write_png_chunk(sink, "PLTE", colors);
    const std::string_view data(packed.bytes.get(), packed.size);
    constexpr std::size_t piece = std::size_t{1} << 20;
    for (std::size_t at = 0; at < data.size(); at += piece) {
        write_png_chunk(sink, "IDAT", data.substr(at, piece));
    }
    write_png_chunk(sink, "IEND", "");
}

}  // namespace undercroft::io::writing
