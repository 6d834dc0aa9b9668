#include "option_reference.hpp"

#include "option_list.hpp"
#include "undercroft/io/export_options.hpp"
#include "undercroft/recipe.hpp"

namespace undercroft::cli {
namespace {

std::string markdown_text(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (c == '|' || c == '<' || c == '*' || c == '\\') escaped += '\\';
        escaped += c;
    }
    return escaped;
}

template <class Options>
std::string option_tables() {
    Options defaults;
    std::string page;
    for (const auto& [kind, options] : list_options(OptionGroup::of(defaults))) {
        if (!kind.name.empty()) {
            page.append("\n### ").append(kind.name).append("\n\n");
            page.append(markdown_text(kind.help)).append("\n");
        }
        page += "\n| Option | Values | Default | Meaning |\n|---|---|---|---|\n";
        for (const ListedOption& option : options) {
            page.append("| `" + option.name + "` | " + option.values + " | ");
            page.append(option.fallback.empty() ? "" : "`" + option.fallback + "` ");
            page.append("| " + markdown_text(option.help) + " |\n");
        }
    }
    return page;
}

}  // namespace

std::string option_reference() {
    return R"(# Options

`undercroft schema --markdown` makes this page from the code. Names are the same in JSON and in C++.
Ranges include both ends. In a path, `N` is a position in a list and `KEY` a key of an object.

## Recipe

A [recipe file](json.md) may also have a `seed`, a `description` and a `$schema`.
)" + option_tables<Recipe>() +
           "| `" + std::string(floors_option.name) + "` | list of up to " +
           std::to_string(max_floors) + " | | " + markdown_text(floors_option.help) + " |\n" +
           R"(
## Layouts

`layout` is an object with a `kind`, a `version` (1, or `"latest"`) and the options of that kind.
On the command line, `min_room_size` is `--min-room-size` or `--set layout.min_room_size=N`.
)" + option_tables<Layout>() +
           R"(
## Passes

Each entry of `passes` is an object with a `kind`, a `version` and the options of that kind. List
them in the order below.
)" + option_tables<Pass>() +
           R"(
## Export

Each [format](formats.md) reads the options that apply to it. On the command line, `tile_size` is
`--tile-size`, and `name` comes from `-o`.
)" + option_tables<io::ExportOptions>();
}

}  // namespace undercroft::cli
