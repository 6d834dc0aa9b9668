#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "io/json.hpp"

namespace undercroft::io {

/// Lists directly inside the document that are too long to keep. Each entry goes to `take` as soon
/// as it is parsed, and the list is left empty.
struct LongLists {
    std::span<const std::string_view> keys{};
    std::function<Result<void>(std::string_view key, std::size_t index, const Json& entry)> take{};
    /// Is first offered each entry that is a row of plain integers. One that it declines goes to
    /// `take`.
    std::function<bool(std::string_view key, std::span<const std::int32_t> row)> take_row{};
    /// Sees the document so far, before the first entry of each.
    Result<void> (*check_start)(const Json& document) = nullptr;
    /// The key that a document stands for if it is itself a list.
    std::string_view key_of_bare_list{};
};

/// Allows a byte-order mark and comments. Refuses duplicate keys, and documents past the limits.
Result<Json> parse_json(std::string_view contents, const LongLists& long_lists = {});

}  // namespace undercroft::io
