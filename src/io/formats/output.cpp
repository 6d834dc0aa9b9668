#include "io/formats/output.hpp"

#include "io/json_text.hpp"

namespace undercroft::io::writing {

void Output::flush() {
    if (size_ > 0) sink_.write({buffer_.data(), size_});
    size_ = 0;
}

Output& Output::operator<<(std::string_view text) {
    if (buffer_.size() - size_ < text.size()) flush();
    if (text.size() > buffer_.size()) {
        sink_.write(text);
    } else {
        size_ += text.copy(buffer_.data() + size_, text.size());
    }
    return *this;
}

Output& Output::integer(std::int64_t number) {
    constexpr std::size_t longest = 20;
    char* at = reserve(longest);
    advance(std::to_chars(at, at + longest, number).ptr);
    return *this;
}

Output& Output::operator<<(Decimal number) {
    constexpr std::int64_t one = 1'000'000;
    if (number.millionths < 0) *this << '-';
    std::int64_t rest = number.millionths < 0 ? -number.millionths : number.millionths;
    *this << rest / one;
    rest %= one;
    if (rest != 0) *this << '.';
    for (std::int64_t place = one / 10; rest != 0; place /= 10) {
        *this << static_cast<char>('0' + rest / place);
        rest %= place;
    }
    return *this;
}

Output& Output::operator<<(Hex hex) {
    *this << '#';
    for (int shift = 20; shift >= 0; shift -= 4)
        *this << "0123456789abcdef"[hex.color >> shift & 15];
    return *this;
}

Output& Output::operator<<(Base64 data) {
    for (std::size_t at = 0; at < data.bytes.size(); at += 3) {
        const std::string_view three = data.bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < three.size(); ++i) {
            bits |= std::uint32_t{static_cast<unsigned char>(three[i])} << (16 - 8 * i);
        }
        for (std::size_t i = 0; i < 4; ++i) {
            *this << (i <= three.size() ? base64_digits[bits >> (18 - 6 * i) & 63] : '=');
        }
    }
    return *this;
}

Output& Output::operator<<(Json string) { return *this << json_string(string.text); }

Output& Output::operator<<(Xml string) {
    for (const char c : string.text) {
        // A parser would turn white space in an attribute into spaces.
        if (c == '"' || c == '\t' || c == '\n' || c == '\r') {
            *this << "&#" << static_cast<int>(c) << ';';
        } else if (c == '<') {
            *this << "&lt;";
        } else if (c == '>') {
            *this << "&gt;";
        } else if (c == '&') {
            *this << "&amp;";
        } else {
            *this << c;
        }
    }
    return *this;
}

}  // namespace undercroft::io::writing
