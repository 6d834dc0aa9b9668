// The only file that includes CLI11, which is slow to compile.

#include "parser.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <functional>

#include "console.hpp"
#include "text/words.hpp"
#include "typed.hpp"
#include "undercroft/version.hpp"

namespace undercroft::cli {
namespace {

constexpr std::size_t help_indent = 30;
constexpr std::size_t help_width = 100;
/// Ends the hidden name of a toggle whose own is taken.
constexpr std::string_view toggle_mark = "-is-on";

std::string wrapped_help(std::string text) {
    for (std::size_t line = 0; text.size() - line > help_width - help_indent; ++line) {
        const std::size_t limit = line + help_width - help_indent;
        line = text.find('\n', line) <= limit ? text.find('\n', line) : text.rfind(' ', limit);
        text[line] = '\n';
    }
    return text;
}

std::string examples_text(const std::vector<std::string>& examples) {
    std::string text = examples.empty() ? "" : "Examples:";
    for (const std::string& example : examples) text.append("\n  ").append(example);
    return text;
}

/// Shows an option as its names and its value, without CLI11's marks for defaults and counts.
class HelpFormatter final : public CLI::Formatter {
public:
    std::string make_option_name(const CLI::Option* option, bool positional) const override {
        if (positional) return option->get_name(true);
        std::string names;
        for (const std::string& name : option->get_snames()) names.append("-" + name + ", ");
        const std::vector<std::string>& spellings = option->get_lnames();
        const bool is_toggle = spellings.size() > 1 && !spellings.back().ends_with(toggle_mark);
        return names + (is_toggle ? "--[no-]" : "--") + spellings.front();
    }

    std::string make_option_opts(const CLI::Option* option) const override {
        return option->get_type_name().empty() ? "" : " " + option->get_type_name();
    }
};

class DeclaredArguments final : public Arguments {
public:
    DeclaredArguments(CLI::App& app, std::optional<Error>& error) : app_(app), error_(error) {}

    void text(const Argument& argument, std::optional<std::string>& value) override {
        add(argument, [&value](const std::string& word) { value = word; });
    }

    void texts(const Argument& argument, std::vector<std::string>& values) override {
        add(argument, [&values](const std::string& word) {
            values.push_back(word);
        })->allow_extra_args(!argument.name.starts_with('-'));
    }

    void integer(const Argument& argument, std::optional<std::int64_t>& value,
                 Range<std::int64_t> range) override {
        add(argument, [&value, &error = error_, range, name = argument.name](const auto& word) {
            std::int64_t number = 0;
            const char* end = word.data() + word.size();
            const auto read = std::from_chars(word.data(), end, number);
            if (read.ec == std::errc{} && read.ptr == end && number >= range.min &&
                number <= range.max) {
                value = number;
                return;
            }
            error = usage_error(name.substr(name.find(',') + 1),
                                "must be an integer in " + std::to_string(range.min) + ".." +
                                    std::to_string(range.max) + ", not \"" + word + "\"");
        });
    }

    void flag(const Argument& argument, bool& given) override {
        add_flag(argument.name, argument.help, [&given](std::int64_t sign) { given = sign > 0; });
    }

    void toggle(const Argument& argument, std::optional<std::string>& value) override {
        const auto set = [&value](std::int64_t sign) { value = sign > 0 ? "true" : "false"; };
        const std::string off = "--no-" + argument.name.substr(2);
        if (app_.get_option_no_throw(argument.name) == nullptr) {
            add_flag(argument.name + ",!" + off, argument.help, set);
        } else {
            // An option with a value has the name too. `mark_toggles` tells them apart.
            add_flag("!" + off + "," + argument.name + std::string(toggle_mark),
                     "Undoes " + argument.name + " with no value. " + argument.help, set);
        }
    }

    void heading(const std::string& title) override { heading_ = title; }

private:
    CLI::Option* add(const Argument& argument,
                     const std::function<void(const std::string&)>& take) {
        const auto accept = [](const CLI::results_t& /*words*/) { return true; };
        return app_.add_option(argument.name, CLI::callback_t(accept), wrapped_help(argument.help))
            ->each(take)
            ->take_all()
            ->type_name(argument.value)
            ->required(argument.required)
            ->group(heading_);
    }

    void add_flag(const std::string& names, const std::string& help,
                  std::function<void(std::int64_t)> take) {
        app_.add_flag_function(names, std::move(take), wrapped_help(help))
            ->take_last()
            ->group(heading_);
    }

    CLI::App& app_;
    std::optional<Error>& error_;
    std::string heading_ = "Options";
};

/// `convert` has `--legend FILE` for reading, and release 1.0's bare `--legend` for pictures. It is
/// the bare one unless a word follows that the command can spare: one that is not its only map.
void mark_toggles(const CLI::App& command, std::span<std::string> words) {
    const auto is_flag = [](const std::string& word) { return word.size() > 1 && word[0] == '-'; };
    std::vector<std::size_t> shared;
    std::size_t others = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string name = words[i].substr(0, words[i].find('='));
        const CLI::Option* option = is_flag(name) ? command.get_option_no_throw(name) : nullptr;
        if (option == nullptr) {
            others += is_flag(name) ? 0 : 1;
        } else if (command.get_option_no_throw(name + std::string(toggle_mark)) != nullptr) {
            shared.push_back(i);
        } else if (name == words[i] && option->get_expected_min() > 0) {
            ++i;
        }
    }
    for (const std::size_t i : shared) {
        const std::size_t end = std::min(words[i].find('='), words[i].size());
        bool is_toggle = others < 2 || i + 1 == words.size() || is_flag(words[i + 1]);
        if (end < words[i].size()) {
            constexpr std::array<std::string_view, 10> answers{"true", "false", "yes", "no", "on",
                                                               "off",  "1",     "0",   "y",  "n"};
            is_toggle = std::ranges::count(answers, lower_case(words[i].substr(end + 1))) > 0;
        }
        if (is_toggle) words[i].insert(end, toggle_mark);
    }
}

Error unexpected_word(const CLI::App& app, const std::string& word) {
    std::vector<std::string> known;
    if (word.starts_with('-') && word != "-") {
        for (const CLI::Option* option : app.get_options()) {
            for (const std::string& name : option->get_lnames()) {
                if (!name.ends_with(toggle_mark)) known.push_back("--" + name);
            }
        }
    } else {
        for (const CLI::App* command : app.get_subcommands({}))
            known.push_back(command->get_name());
    }
    if (known.empty()) return usage_error(word, "unexpected argument; see --help");
    const std::string name = word.substr(0, word.find('='));
    const std::vector<std::string_view> names(known.begin(), known.end());
    return usage_error(name, (name.starts_with('-') ? "unknown flag; " : "unknown command; ") +
                                 detail::suggestion(name, names));
}

/// With single blank lines and no final newline, in which releases of CLI11 differ.
std::string help_text(const CLI::App& app) {
    std::string text = app.help();
    for (std::size_t at = 0; (at = text.find("\n\n\n", at)) != std::string::npos;)
        text.erase(at, 1);
    return text.substr(0, text.find_last_not_of('\n') + 1);
}

void describe_program(CLI::App& app) {
    app.formatter(std::make_shared<HelpFormatter>());
    app.get_formatter()->column_width(help_indent);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.get_formatter()->label("Positionals", "Arguments");
    app.set_help_flag("-h,--help", "Show this help.");
    app.set_version_flag("--version", "undercroft " + std::string(version), "Show the release.");
    app.footer(examples_text({"undercroft generate --preset crypt",
                              "undercroft generate --layout caves --seed dragon -o cave.png",
                              "undercroft generate --help"}) +
               "\n\nExit status: 0 done; 1 no map could be made, a check failed or a write failed; "
               "2 bad input.");
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false);
    app.ignore_case()->option_defaults()->ignore_case();
    // Left over for `unexpected_word`, which suggests what was meant.
    app.allow_extras();
}

}  // namespace

Result<ExitStatus> run_command_line(std::vector<std::string> words,
                                    std::span<const NamedCommand> commands) {
    CLI::App app("Playable dungeons from a seed.", "undercroft");
    describe_program(app);
    std::optional<Error> error;
    for (const auto& [name, command] : commands) {
        const CommandHelp help = command->help();
        CLI::App& parser = *app.add_subcommand(name, help.summary)->group("Commands");
        parser.footer(examples_text(help.examples));
        // Declaring every command's flags would take longer than making a map.
        const auto names_it = [&own = name](const std::string& word) {
            return lower_case(word) == own;
        };
        const auto named = std::find_if(words.begin(), words.end(), names_it);
        if (named == words.end()) continue;
        DeclaredArguments arguments(parser, error);
        command->declare(arguments);
        if (named == words.begin()) mark_toggles(parser, std::span(words).subspan(1));
    }

    std::reverse(words.begin(), words.end());  // As CLI11 takes them.
    try {
        app.parse(words);
    } catch (const CLI::CallForVersion& release) {
        print(std::string(release.what()) + "\n");
        return ExitStatus::done;
    } catch (const CLI::CallForHelp&) {
        print(help_text(app) + "\n");
        return ExitStatus::done;
    } catch (const CLI::Error& problem) {
        error = usage_error("", std::string(problem.what()) + "; see --help");
    }

    if (!app.remaining().empty()) return unexpected_word(app, app.remaining().front());
    for (const auto& [name, command] : commands) {
        const CLI::App& parser = *app.get_subcommand(name);
        if (!parser.parsed()) continue;
        for (const std::string& word : parser.remaining()) {
            if (word != "--") return unexpected_word(parser, word);
        }
        if (!error) return command->run();
    }
    if (error) return *error;
    complain("", "choose a command");
    std::fputs(("\n" + help_text(app) + "\n").c_str(), stderr);
    return ExitStatus::bad_input;
}

}  // namespace undercroft::cli
