#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "undercroft/options.hpp"

namespace undercroft::cli {

/// An option in words, for the help and the reference.
struct ListedOption {
    enum class Type : std::uint8_t { integer, number, flag, text, choice, compound };

    std::string name;  ///< With its parents, like `shapes.round` or `prefabs.N.name`.
    Type type;
    std::string values;    ///< Like `0..1` or `shortest, chain`.
    std::string fallback;  ///< The default; empty if there is none.
    std::string help;
    bool nested = false;
};

/// A plain struct has one of these with no name. A layout or a pass has one for each kind.
struct ListedKind {
    Option kind{};
    std::vector<ListedOption> options{};
};

/// The options of a newly made struct, which is left in any state.
std::vector<ListedKind> list_options(OptionGroup defaults);

}  // namespace undercroft::cli
