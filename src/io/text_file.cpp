#include "io/text_file.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "io/messages.hpp"

namespace undercroft::io {
namespace {

/// How a file starts, and what it then is.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> binary_signatures{{
    {"\x89PNG", "a PNG picture"},
    {"\xff\xd8\xff", "a JPEG picture"},
    {"GIF8", "a GIF picture"},
    {"RIFF", "a WebP picture or a recording"},
    {"%PDF", "a PDF document"},
    {"glTF", "a glTF model"},
    {"PK\x03\x04", "a zip archive, or a spreadsheet that should be saved as CSV"},
    {"\xd0\xcf\x11\xe0", "a document or a spreadsheet that should be saved as text or CSV"},
    {"\x1f\x8b", "packed with gzip"},
    {"\x28\xb5\x2f\xfd", "packed with zstd"},
}};

}  // namespace

std::string_view without_byte_order_mark(std::string_view contents) {
    return contents.substr(contents.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

Result<std::string_view> text_of_file(std::string_view contents) {
    contents = without_byte_order_mark(contents);
    if (const std::size_t zero = contents.find('\0'); zero != std::string_view::npos) {
        for (const auto& [signature, what] : binary_signatures) {
            if (contents.starts_with(signature))
                return bad_input("", "this is " + std::string(what) + ", where text was expected");
        }
        return bad_input("", place_in(contents, zero) +
                                 ": a zero byte, so this is UTF-16 or not text; save it as UTF-8");
    }
    return contents;
}

std::string_view take_line(std::string_view& text) {
    const auto end =
        std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line = text.substr(0, static_cast<std::size_t>(end - text.begin()));
    text.remove_prefix(line.size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

Error too_large(std::string_view what, std::size_t limit) {
    const std::size_t mebibytes = limit >> 20;
    const std::string size = mebibytes % 1024 == 0 ? std::to_string(mebibytes / 1024) + " GiB"
                                                   : std::to_string(mebibytes) + " MiB";
    return bad_input("", "larger than " + size + ", the limit for " + std::string(what));
}

}  // namespace undercroft::io
