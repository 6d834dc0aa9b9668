#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "command.hpp"
#include "sources.hpp"

namespace undercroft::cli {

Argument output_argument(std::string help = "Write to this file, not to standard output.");
Argument force_argument();

/// The lower-case extension of a name, without its dot.
std::string extension_of(const std::string& file);

/// Whether people would take a file of this name for a picture, a document or a model.
bool names_a_document(const std::string& file);

/// `-o` of a command that writes one text.
class TextOutput {
public:
    void declare(Arguments& arguments, const Argument& argument = output_argument());

    [[nodiscard]] bool given() const { return file_.has_value(); }
    [[nodiscard]] bool is_file() const { return file_ && file_ != "-"; }

    /// Refuses what `write` could not or should not do. `extension` is the usual one for the text.
    [[nodiscard]] Result<void> check(std::string_view extension, const Sources& sources = {}) const;
    [[nodiscard]] Result<void> write(std::string_view text) const;

private:
    std::optional<std::string> file_;
};

}  // namespace undercroft::cli
