#include "io/embedding.hpp"

#include "io/formats/output.hpp"

namespace undercroft::io {
namespace {

template <class... Pieces>
std::string written_out(Pieces... pieces) {
    writing::MemorySink sink;
    writing::Output out(sink);
    (out << ... << pieces).flush();
    return std::move(sink.bytes);
}

}  // namespace

std::string html_text(std::string_view text) { return written_out(writing::Xml{text}); }

std::string data_url(std::string_view media_type, std::string_view bytes) {
    return written_out("data:", media_type, ";base64,", writing::Base64{bytes});
}

}  // namespace undercroft::io
