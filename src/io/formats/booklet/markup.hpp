#pragma once

// The text of a booklet as HTML, for its own page and for a tabletop's journal.

#include <functional>
#include <span>
#include <string>
#include <utility>

#include "io/formats/booklet/model.hpp"
#include "io/formats/output.hpp"

namespace undercroft::io::writing::booklet {

class Markup {
public:
    struct Dialect {
        std::function<std::string(Place)> link_start;
        std::string_view link_end;
        /// Guards the text from Foundry, which would act on `@Macro[...]` and `[[...]]`.
        bool in_journal = false;
    };

    Markup(Output& out, Dialect dialect) : out_(out), dialect_(std::move(dialect)) {}

    /// With its line breaks.
    void text(std::string_view text);
    /// Each in a paragraph, whose start tag is given.
    void paragraphs(std::span<const std::string> texts, std::string_view start = "<p>");
    void items(std::span<const Item> items);
    void table(const RandomTable& table);
    /// All but its heading and its facts.
    void entry(const Entry& entry);
    /// The background, rumours and keys.
    void overview(const Booklet& booklet);

private:
    void item(const Item& item);

    Output& out_;
    Dialect dialect_;
};

}  // namespace undercroft::io::writing::booklet
