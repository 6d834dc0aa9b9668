#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "option_flags.hpp"
#include "sources.hpp"
#include "undercroft/dungeon.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::cli {

struct LoadedRecipe {
    io::RecipeFile file{};
    Sources sources{};
    std::string argument{};              ///< Empty if it came from no file.
    std::optional<Dungeon> saved_map{};  ///< If it came from one that can be read.
    bool from_saved_map = false;

    /// Warns if a saved map has edits, which no map made from its recipe will have. To tell, it
    /// makes that map again, unless it is given as `made`.
    void warn_of_edits(const Dungeon* made = nullptr) const;
};

/// The arguments that make up a recipe: its file or preset, and the flags that override it.
class RecipeFlags {
public:
    /// Declares them under headings of their own, so call it after the command's own arguments.
    void declare(Arguments& arguments);

    /// The validated recipe. Its warnings are printed.
    [[nodiscard]] Result<LoadedRecipe> load() const;
    [[nodiscard]] bool has_chunk() const { return chunk_.has_value(); }

private:
    [[nodiscard]] Result<std::vector<io::Setting>> settings() const;
    [[nodiscard]] Result<std::string> json() const;

    std::optional<std::string> file_;
    std::optional<std::string> preset_;
    std::optional<std::string> layout_;
    std::optional<std::string> size_;
    std::optional<std::string> depth_;
    std::optional<std::string> chunk_;
    std::vector<std::string> requirements_;
    std::vector<std::string> assignments_;
    OptionFlags layout_options_;
};

/// Adds a setting for each value of `--set`.
Result<void> add_assignments(const std::vector<std::string>& assignments,
                             std::vector<io::Setting>& settings);

/// `width` and `height`, from the value of `--size`, such as `80x50`.
Result<std::vector<io::Setting>> size_settings(const std::string& size);

}  // namespace undercroft::cli
