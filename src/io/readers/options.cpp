#include <algorithm>
#include <array>
#include <utility>

#include "io/json_parser.hpp"
#include "io/messages.hpp"
#include "io/option_visitors.hpp"
#include "undercroft/io/read_options.hpp"

namespace undercroft::io {
namespace {

std::string_view without_folders(std::string_view name) {
    return name.substr(name.find_last_of("/\\") + 1);
}

}  // namespace

Result<std::vector<LegendEntry>> read_legend(std::string_view json) {
    Result<Json> given = parse_json(json);
    if (!given) return given.error();
    // No symbol is called this, so the legend was copied with its key from a recipe.
    Json wrapped = Json::object();
    wrapped["legend"] =
        std::move(member(*given, "legend") != nullptr ? (*given)["legend"] : *given);
    ReadOptions options;
    Result<void> ok = options_from_json(wrapped, OptionGroup::of(options));
    if (ok) ok = check_options(OptionGroup::of(options));
    if (!ok) return ok.error();
    return std::move(options.legend);
}

FileReader files_in_memory(std::vector<std::pair<std::string, std::string>> files) {
    return [all = std::move(files)](std::string_view wanted) -> Result<std::string> {
        std::vector<const std::string*> alike;
        for (const auto& [name, contents] : all) {
            if (name == wanted) return contents;
            if (without_folders(name) == without_folders(wanted)) alike.push_back(&contents);
        }
        if (alike.size() == 1) return *alike[0];
        return bad_input("files",
                         "\"" + abridged(wanted) + "\" is needed; give it under that name");
    };
}

}  // namespace undercroft::io
