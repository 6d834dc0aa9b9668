#include "io/text_stamp.hpp"

#include <libdeflate.h>

#include <algorithm>

namespace undercroft::io {
namespace {

constexpr std::string_view text_stamp_start = "undercroft-stamp-";

std::string stamp_between(std::string_view head, std::string_view tail) {
    const auto of_head = libdeflate_crc32(0, head.data(), head.size());
    return std::string(text_stamp_start) +
           std::to_string(libdeflate_crc32(of_head, tail.data(), tail.size()));
}

}  // namespace

std::string stamped_text(std::string head, std::string_view tail) {
    head += stamp_between(head, tail);
    head += tail;
    return head;
}

bool is_untouched_text(std::string_view file) {
    const std::size_t start = file.rfind(text_stamp_start);
    if (start == std::string_view::npos) return false;
    const std::size_t end = std::min(
        file.find_first_not_of("0123456789", start + text_stamp_start.size()), file.size());
    return file.substr(start, end - start) ==
           stamp_between(file.substr(0, start), file.substr(end));
}

}  // namespace undercroft::io
