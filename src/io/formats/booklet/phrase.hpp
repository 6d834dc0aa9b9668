#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace undercroft::io::writing::booklet {

/// What a link leads to. Both numbers are as printed.
struct Place {
    static constexpr int whole_floor = 0;
    static constexpr int passages = -1;

    int floor;
    int room = whole_floor;

    /// Its id in a page, such as `f1-r12`.
    [[nodiscard]] std::string anchor() const {
        std::string start = "f" + std::to_string(floor);
        if (room == whole_floor) return start;
        return start + (room == passages ? "-passages" : "-r" + std::to_string(room));
    }
};

/// Plain text. Each format escapes all of it, whoever wrote it.
struct Words {
    std::string text;
    std::optional<Place> link{};
};

struct Phrase {
    std::vector<Words> parts;

    Phrase& operator<<(std::string_view text) {
        if (parts.empty() || parts.back().link) parts.emplace_back();
        parts.back().text += text;
        return *this;
    }
    Phrase& operator<<(Words words) {
        parts.push_back(std::move(words));
        return *this;
    }
};

/// A paragraph. Its label may be empty.
struct Item {
    std::string label;
    Phrase phrase{};
};

/// What goes before entry `index` of `count` in a sentence; `last` is such as ` or `.
constexpr std::string_view joint(std::size_t index, std::size_t count, std::string_view last) {
    return index == 0 ? "" : index + 1 == count ? last : ", ";
}

}  // namespace undercroft::io::writing::booklet
