#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "option_flags.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::cli {

/// The arguments that make up a recipe: its file or preset, and the flags that override it.
class RecipeFlags {
public:
    /// Declares them under headings of their own, so call it after the command's own arguments.
    void declare(Arguments& arguments);

    /// The validated recipe.
    [[nodiscard]] Result<io::RecipeFile> load() const;

private:
    [[nodiscard]] Result<std::vector<io::Setting>> settings() const;

    std::optional<std::string> file_;
    std::optional<std::string> preset_;
    std::optional<std::string> layout_;
    std::optional<std::string> size_;
    std::optional<std::string> depth_;
    std::vector<std::string> requirements_;
    std::vector<std::string> assignments_;
    OptionFlags layout_options_;
};

/// `width` and `height`, from the value of `--size`, such as `80x50`.
Result<std::vector<io::Setting>> size_settings(const std::string& size);

}  // namespace undercroft::cli
