#pragma once

#include <list>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "undercroft/io/option_json.hpp"

namespace undercroft::cli {

/// A flag for each plain option of a struct: `min_room_size` is `--min-room-size`.
class OptionFlags {
public:
    /// Takes the options of every kind, if it has kinds, apart from those in `skipped`.
    void declare(Arguments& arguments, OptionGroup defaults,
                 const std::set<std::string>& skipped = {});

    /// The flags that were given, with `prefix` before each path.
    [[nodiscard]] std::vector<io::Setting> settings(std::string_view prefix = {}) const;

private:
    struct Flag {
        std::string option;
        std::optional<std::string> value{};
    };

    std::list<Flag> flags_;  // The parser holds their addresses.
};

}  // namespace undercroft::cli
