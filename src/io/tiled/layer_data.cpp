#include "io/tiled/layer_data.hpp"

#include <libdeflate.h>
#include <undercroft_zstd.h>

#include <array>
#include <cstring>
#include <limits>
#include <new>

#include "io/formats/things.hpp"
#include "io/messages.hpp"

namespace undercroft::io::tiled {
namespace {

constexpr bool is_space(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

Error wrong_count(std::size_t found, std::size_t count) {
    const std::string how_many = found > count ? "more" : std::to_string(found);
    return bad_input("",
                     "its size needs " + std::to_string(count) + " tiles, but it has " + how_many);
}

/// `text` ends with a zero byte.
Result<void> decode_csv(const char* text, std::size_t count, std::vector<Gid>& gids) {
    for (const char* at = text;;) {
        while (is_space(*at)) ++at;
        if (*at == '\0') return {};
        const char* const start = at;
        std::uint64_t value = 0;
        for (; *at >= '0' && *at <= '9' && at - start < 11; ++at) value = value * 10 + (*at - '0');
        const bool is_number = at != start && value <= std::numeric_limits<Gid>::max();
        while (is_space(*at)) ++at;
        if (!is_number || (*at != ',' && *at != '\0')) {
            return bad_input("", "\"" + abridged({start, std::strcspn(start, ",")}) +
                                     "\" is not a tile's number");
        }
        if (gids.size() == count) return wrong_count(count + 1, count);
        gids.push_back(static_cast<Gid>(value));
        if (*at == ',') ++at;
    }
}

Result<std::string> decode_base64(std::string_view text) {
    static constexpr std::uint8_t no_digit = 64;
    static constexpr auto values = [] {
        std::array<std::uint8_t, 256> all{};
        all.fill(no_digit);
        std::uint8_t value = 0;
        for (const char digit : writing::base64_digits)
            all[static_cast<unsigned char>(digit)] = value++;
        return all;
    }();
    std::string bytes(text.size() / 4 * 3 + 3, '\0');
    char* at = bytes.data();
    std::uint32_t bits = 0;
    int held = 0;
    for (const char c : text) {
        const std::uint8_t value = values[static_cast<unsigned char>(c)];
        if (value == no_digit) {
            if (is_space(c) || c == '=') continue;
            return bad_input("", "its tiles are not valid base64");
        }
        bits = bits << 6 | value;
        held += 6;
        if (held < 8) continue;
        held -= 8;
        *at++ = static_cast<char>(bits >> held & 0xff);
    }
    bytes.resize(static_cast<std::size_t>(at - bytes.data()));
    return bytes;
}

/// How many bytes there are, or more than `room` if they do not fit.
Result<std::size_t> unpack(std::string_view packed, std::string_view method, void* into,
                           std::size_t room) {
    std::size_t size = packed.size();
    bool is_whole = true;
    if (method.empty()) {
        if (size == room && room > 0) std::memcpy(into, packed.data(), room);
    } else if (method == "zstd") {
        size = ZSTD_decompress(into, room, packed.data(), packed.size());
        const ZSTD_ErrorCode code = ZSTD_getErrorCode(size);
        if (code == ZSTD_error_memory_allocation) throw std::bad_alloc();
        is_whole = code == ZSTD_error_no_error || code == ZSTD_error_dstSize_tooSmall;
    } else if (method == "zlib" || method == "gzip") {
        libdeflate_decompressor* const inflater = libdeflate_alloc_decompressor();
        if (inflater == nullptr) throw std::bad_alloc();
        const auto inflate =
            method == "zlib" ? libdeflate_zlib_decompress : libdeflate_gzip_decompress;
        const libdeflate_result result =
            inflate(inflater, packed.data(), packed.size(), into, room, &size);
        libdeflate_free_decompressor(inflater);
        if (result == LIBDEFLATE_INSUFFICIENT_SPACE) size = room + 1;
        is_whole = result != LIBDEFLATE_BAD_DATA;
    } else {
        return bad_input(
            "", "its compression \"" + abridged(method) + "\" is none of gzip, zlib, zstd");
    }
    if (is_whole) return size;
    return bad_input("", "its tiles are damaged, or not compressed with " + std::string(method));
}

Result<void> decode_bytes(std::string_view text, std::string_view method, std::size_t count,
                          std::vector<Gid>& gids) {
    const Result<std::string> packed = decode_base64(text);
    if (!packed) return packed.error();
    gids.resize(count);
    const std::size_t room = count * sizeof(Gid);
    const Result<std::size_t> size = unpack(*packed, method, gids.data(), room);
    if (!size) return size.error();
    if (*size != room) return wrong_count(*size > room ? count + 1 : *size / sizeof(Gid), count);
    for (Gid& gid : gids) {
        std::array<std::uint8_t, sizeof(Gid)> bytes{};
        std::memcpy(bytes.data(), &gid, sizeof(Gid));
        gid = Gid{bytes[0]} | Gid{bytes[1]} << 8 | Gid{bytes[2]} << 16 | Gid{bytes[3]} << 24;
    }
    return {};
}

}  // namespace

Result<void> decode_tiles(Node data, Node piece, std::size_t count, std::vector<Gid>& gids) {
    const std::string_view encoding = text_of(data, "encoding");
    gids.clear();
    gids.reserve(count);
    Result<void> ok;
    if (encoding == "base64") {
        ok = decode_bytes(piece.child_value(), text_of(data, "compression"), count, gids);
    } else if (encoding.empty() || encoding == "csv") {
        ok = decode_csv(piece.child_value(), count, gids);
        for (const Node tile : piece.children("tile")) {
            if (ok) ok = decode_csv(tile.attribute("gid").as_string("0"), count, gids);
        }
    } else {
        return bad_input("",
                         "its encoding \"" + abridged(encoding) + "\" is neither csv nor base64");
    }
    if (ok && gids.size() != count) return wrong_count(gids.size(), count);
    return ok;
}

void encode_tiles(Node layer, std::span<const Gid> gids, int width) {
    const auto columns = static_cast<std::size_t>(width);
    set_attribute(layer, "width", std::to_string(columns));
    set_attribute(layer, "height", std::to_string(gids.size() / columns));
    const Node data = add_child(layer, "data");
    add_attribute(data, "encoding", "csv");
    set_text(data, writing::written_by([&](writing::Output& out) {
                 for (std::size_t i = 0; i < gids.size(); ++i) {
                     if (i > 0) out << ',';
                     if (i % columns == 0) out << '\n';
                     out << gids[i];
                 }
             }));
}

}  // namespace undercroft::io::tiled
