#include "option_flags.hpp"

#include <algorithm>

#include "option_list.hpp"

namespace undercroft::cli {
namespace {

std::string flag_help(const ListedOption& option) {
    std::string facts =
        option.type == ListedOption::Type::flag || option.type == ListedOption::Type::text
            ? ""
            : option.values;
    if (!option.fallback.empty()) {
        facts.append(facts.empty() ? "" : "; ").append("default " + option.fallback);
    }
    return facts.empty() ? option.help : option.help + " (" + facts + ")";
}

/// A line for each meaning that the option has, after the kinds in which it has it.
std::string help_across(const std::vector<ListedKind>& kinds, const std::string& name) {
    std::vector<std::pair<std::string, std::string>> meanings;
    for (const ListedKind& listed : kinds) {
        for (const ListedOption& option : listed.options) {
            if (option.name != name) continue;
            const std::string help = flag_help(option);
            if (meanings.empty() || meanings.back().second != help) meanings.emplace_back("", help);
            std::string& owners = meanings.back().first;
            owners.append(owners.empty() ? "" : ", ").append(listed.kind.name);
        }
    }
    std::string lines;
    for (const auto& [owners, help] : meanings) {
        lines.append(lines.empty() ? "" : "\n").append(owners);
        lines.append(owners.empty() ? "" : ": ").append(help);
    }
    return lines;
}

}  // namespace

void OptionFlags::declare(Arguments& arguments, OptionGroup defaults,
                          const std::set<std::string>& skipped) {
    using Type = ListedOption::Type;
    const std::vector<ListedKind> kinds = list_options(defaults);
    for (const ListedKind& listed : kinds) {
        for (const ListedOption& option : listed.options) {
            const auto same = [&option](const Flag& flag) { return flag.option == option.name; };
            if (option.nested || option.type == Type::compound || skipped.contains(option.name) ||
                std::any_of(flags_.begin(), flags_.end(), same)) {
                continue;
            }
            Argument argument{"--" + option.name, "N", help_across(kinds, option.name)};
            std::replace(argument.name.begin(), argument.name.end(), '_', '-');
            if (option.type == Type::text) argument.value = "TEXT";
            if (option.name == "font" || option.name == "tileset") argument.value = "FILE";
            if (option.type == Type::choice) argument.value = "NAME";
            flags_.push_back({option.name});
            if (option.type == Type::flag) {
                arguments.toggle(argument, flags_.back().value);
            } else {
                arguments.text(argument, flags_.back().value);
            }
        }
    }
}

std::vector<io::Setting> OptionFlags::settings(std::string_view prefix) const {
    std::vector<io::Setting> given;
    for (const Flag& flag : flags_) {
        if (flag.value) given.push_back({std::string(prefix) + flag.option, *flag.value, true});
    }
    return given;
}

}  // namespace undercroft::cli
