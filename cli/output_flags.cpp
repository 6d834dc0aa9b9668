#include "output_flags.hpp"

#include <cstdlib>

#include "console.hpp"
#include "inputs.hpp"
#include "undercroft/io/files.hpp"

namespace undercroft::cli {
namespace {

class ConsoleSink final : public io::Sink {
public:
    void write(std::string_view bytes) override { print(bytes); }
    void side_file(std::string_view name, std::string_view /*bytes*/) override {
        warn("this map needs " + std::string(name) + " beside it; use -o FILE to get both");
    }
};

bool terminal_wants_color() {
    const char* refusal = std::getenv("NO_COLOR");
    return output_is_terminal() && (refusal == nullptr || *refusal == '\0');
}

}  // namespace

Result<void> Destination::write(const Dungeon& map) const {
    if (file) return io::save_map(map, path_of(*file), format.name, options);
    ConsoleSink sink;
    if (auto ok = io::write_map(map, format.name, options, sink); !ok) return ok;
    return output_status();
}

void OutputFlags::declare(Arguments& arguments, const std::string& file_help) {
    std::string names;
    for (const io::Format& format : io::formats()) {
        names.append(names.empty() ? "" : ", ").append(format.name);
    }
    arguments.heading("Output");
    arguments.text({"-o,--output", "FILE", file_help}, file_);
    arguments.text({"--format", "NAME",
                    "One of " + names + ". Without it, the file's extension decides, else ascii."},
                   format_);
    io::ExportOptions defaults{.color = terminal_wants_color()};
    export_options_.declare(arguments, OptionGroup::of(defaults), "name");
}

Result<Destination> OutputFlags::destination() const {
    Destination chosen;
    if (file_ == "") return usage_error("--output", "needs a file name");
    if (file_ != "-") chosen.file = file_;

    const Result<io::Format> named = io::find_format(format_.value_or("ascii"));
    if (!named) return named.error();
    chosen.format = *named;
    if (!format_ && chosen.file) {
        if (const std::optional<io::Format> implied = io::format_of_file(*chosen.file)) {
            chosen.format = *implied;
        } else if (path_of(*chosen.file).has_extension()) {
            warn("no format has the extension of " + *chosen.file + ", so it gets ascii");
        }
    }
    if (chosen.format.binary && !chosen.file && output_is_terminal()) {
        return usage_error("--format", std::string(chosen.format.name) +
                                           " is not for a terminal; use -o FILE or a pipe");
    }

    chosen.options.color = !chosen.file && terminal_wants_color();
    const Result<void> read =
        io::read_options("{}", OptionGroup::of(chosen.options), export_options_.settings());
    if (!read) return read.error();
    return chosen;
}

Result<Destination> OutputFlags::destination(const Recipe& recipe) const {
    Result<Destination> chosen = destination();
    if (!chosen) return chosen;
    const Result<void> fits =
        io::check_export(recipe.width, recipe.height, chosen->format.name, chosen->options);
    if (!fits) return fits.error();
    return chosen;
}

}  // namespace undercroft::cli
