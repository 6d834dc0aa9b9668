#pragma once

// JSON as a stream of events, for a document that is too large to keep as values.

#include <cstdint>
#include <string_view>

#include "undercroft/result.hpp"

namespace undercroft::io {

enum class JsonScalar : std::uint8_t { null, flag, integer, number, text };

/// Each view lasts until the call returns. Events that are not overridden are ignored.
class JsonEvents {
public:
    virtual ~JsonEvents() = default;
    virtual void key(std::string_view /*name*/) {}
    /// A flag is `true` or `false`, and a number is spelled as in JSON.
    virtual void scalar(JsonScalar /*type*/, std::string_view /*text*/) {}
    virtual void open(bool /*is_list*/) {}
    virtual void close() {}
    /// Is offered the text that follows a list's `[`. Returns how many bytes of its entries it has
    /// read itself, which must be all or none.
    virtual std::size_t take_entries(std::string_view /*unread*/) { return 0; }
};

/// As `parse_json`, but lists and objects may be nested `nesting` deep, and keys may repeat.
Result<void> parse_json_events(std::string_view text, std::size_t nesting, JsonEvents& events);

}  // namespace undercroft::io
