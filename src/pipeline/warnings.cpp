#include <array>

#include "text/errors.hpp"
#include "undercroft/recipe.hpp"

namespace undercroft {
namespace {

using detail::abridged;

void warn_of_role(const std::string& path, const std::string& role, std::vector<Warning>& found) {
    for (const std::string_view known : {"start", "exit", "boss", "treasure", "normal"}) {
        if (role == known || detail::bare_name(role) != known) continue;
        found.push_back(detail::warning(path, "\"" + abridged(role) +
                                                  "\" is a role of its own; did you mean \"" +
                                                  std::string(known) + "\"?"));
    }
}

}  // namespace

std::vector<Warning> warnings(const Recipe& recipe) {
    std::vector<Warning> found;
    const Halls* halls = std::get_if<Halls>(&recipe.layout);
    for (std::size_t i = 0; halls != nullptr && i < halls->prefabs.size(); ++i) {
        warn_of_role("layout.prefabs." + std::to_string(i) + ".role", halls->prefabs[i].role,
                     found);
    }
    return found;
}

}  // namespace undercroft
