#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

#include "undercroft/io/formats.hpp"

namespace undercroft::io::writing {

/// `millionths / 1e6`, written exactly and without trailing zeros.
struct Decimal {
    std::int64_t millionths;
};

/// Text that is written as a JSON string, quotes included.
struct Json {
    std::string_view text;
};

/// Text that is written as XML content or inside a double-quoted attribute.
struct Xml {
    std::string_view text;
};

/// A colour that is written as `#rrggbb`.
struct Hex {
    std::uint32_t color;
};

inline constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Bytes that are written in base 64.
struct Base64 {
    std::string_view bytes;
};

/// Gathers small pieces of text into large writes. Call `flush` at the end.
class Output {
public:
    explicit Output(Sink& sink) : sink_(sink) {}

    Output& operator<<(char c) {
        if (size_ == buffer_.size()) flush();
        buffer_[size_++] = c;
        return *this;
    }
    Output& operator<<(std::string_view text);
    Output& operator<<(std::integral auto number) { return integer(std::int64_t(number)); }
    Output& operator<<(Decimal number);
    Output& operator<<(Hex hex);
    Output& operator<<(Base64 data);
    Output& operator<<(Json string);
    Output& operator<<(Xml string);

    /// Room for up to 16 kB, to be filled at once and then given to `advance`.
    char* reserve(std::size_t size) {
        if (buffer_.size() - size_ < size) flush();
        return buffer_.data() + size_;
    }
    void advance(const char* end) { size_ = static_cast<std::size_t>(end - buffer_.data()); }

    void flush();

private:
    Output& integer(std::int64_t number);

    Sink& sink_;
    std::string buffer_ = std::string(std::size_t{1} << 16, '\0');
    std::size_t size_ = 0;
};

/// Writes nothing the first time, and its text each time after.
class Separator {
public:
    explicit Separator(std::string_view text = ",") : text_(text) {}

    friend Output& operator<<(Output& out, Separator& separator) {
        if (std::exchange(separator.used_, true)) out << separator.text_;
        return out;
    }

private:
    std::string_view text_;
    bool used_ = false;
};

class MemorySink final : public Sink {
public:
    std::string bytes;
    std::vector<ExportedFile> side_files;

    void write(std::string_view more) override { bytes += more; }
    void side_file(std::string_view name, std::string_view contents) override {
        side_files.push_back({std::string(name), std::string(contents)});
    }
};

}  // namespace undercroft::io::writing
