#include "output_flags.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include "console.hpp"
#include "inputs.hpp"
#include "pattern.hpp"
#include "text/words.hpp"
#include "typed.hpp"
#include "undercroft/io/floors.hpp"

namespace undercroft::cli {
namespace {

/// What is meant for a terminal is held back, so that it can be made safe as a whole.
class ConsoleSink final : public io::Sink {
public:
    std::string held;

    void write(std::string_view bytes) override {
        if (output_is_terminal()) {
            held += bytes;
        } else {
            print(bytes);
        }
    }
    void side_file(std::string_view name, std::string_view /*bytes*/) override {
        warn("", "this map needs " + std::string(name) + " beside it; use -o FILE to get both");
    }
};

bool terminal_wants_color() {
    const char* refusal = std::getenv("NO_COLOR");
    return output_is_terminal() && (refusal == nullptr || *refusal == '\0');
}

std::string format_names() {
    std::vector<std::string_view> names;
    for (const io::Format& format : io::formats()) names.push_back(format.name);
    return detail::comma_list(names);
}

/// Whoever types --notes wants them in a `uvtt` too, unless they say otherwise with --no-spoilers.
std::vector<io::Setting> with_spoilers(std::vector<io::Setting> given) {
    const auto notes = std::ranges::find(given, "notes", &io::Setting::path);
    if (notes != given.end() &&
        std::ranges::find(given, "spoilers", &io::Setting::path) == given.end()) {
        given.push_back({"spoilers", notes->value, true});
    }
    return given;
}

/// `consequence` may be empty, or go on from the first clause.
std::string one_floor_only(const io::Format& format, const std::string& consequence) {
    return std::string(format.name) + " holds one floor" + consequence +
           "; get a file for each with -o 'floor-{depth}." +
           std::string(format.extensions.substr(0, format.extensions.find(' '))) + "'";
}

/// The way from an output's folder to another. It is empty if they are the same.
std::string way_from(const std::string& output, const std::filesystem::path& folder) {
    std::error_code unknown;
    const auto whole = [&](const std::filesystem::path& path) {
        return std::filesystem::absolute(path / ".", unknown);
    };
    const std::u8string way =
        std::filesystem::proximate(whole(folder), whole(path_of(output).parent_path()), unknown)
            .generic_u8string();
    return way == u8"." ? "" : std::string(way.begin(), way.end());
}

Result<void> with_force_flag(Result<void> saved) {
    if (saved || saved.error().path != "force") return saved;
    Error error = saved.error();
    error.message += ", with --force";
    return error;
}

}  // namespace

Result<void> Destination::check_file() const {
    if (!file) return {};
    if (auto ok = sources.check_name(*file); !ok) return ok;
    return io::check_writable(path_of(*file));
}

bool Destination::has_file_for_each_floor() const {
    return file && std::ranges::any_of(Pattern(*file).fields(), &Pattern::Field::is_depth);
}

bool Destination::is_on_screen() const {
    return !file && format.name == "ascii" && output_is_terminal();
}

bool Destination::takes_all_floors(const Recipe& recipe) const {
    if (recipe.floors.empty() || recipe.depth) return false;
    if (format.holds_floors || has_file_for_each_floor() || is_on_screen()) return true;
    if (recipe.floors.size() == 1) return false;
    warn("", one_floor_only(format, ", so this is the first of " +
                                        std::to_string(recipe.floors.size()) +
                                        " (--depth picks another)"));
    return false;
}

Result<void> Destination::write(const Dungeon& map) const { return write_together({&map, 1}); }

Result<void> Destination::write(std::span<const Dungeon> floors) const {
    if (has_file_for_each_floor()) return write_apart(floors);
    if (format.holds_floors || floors.size() == 1) return write_together(floors);
    if (!is_on_screen()) return usage_error("", one_floor_only(format, ""));
    for (const Dungeon& floor : floors) {
        if (&floor != floors.data()) print("\n");
        if (auto ok = write(floor); !ok) return ok;
    }
    return {};
}

/// A floor is named by its depth or, where those do not tell the floors apart, by its place.
Result<void> Destination::write_apart(std::span<const Dungeon> floors) const {
    std::set<int> depths;
    for (const Dungeon& floor : floors) {
        if (floor.origin() && floor.origin()->recipe.depth)
            depths.insert(*floor.origin()->recipe.depth);
    }
    std::vector<Destination> apart(floors.size(), *this);
    for (int i = 0; i < std::ssize(floors); ++i) {
        const std::optional<Origin>& origin = floors[i].origin();
        apart[i].file = Pattern(*file).fill(
            origin ? origin->seed : 0, depths.size() == floors.size() ? origin->recipe.depth : i,
            fits_a_file_name(seed_text) ? seed_text : "");
        if (auto ok = apart[i].check_file(); !ok) return ok;
    }
    for (std::size_t i = 0; i < floors.size(); ++i) {
        if (auto ok = apart[i].write(floors[i]); !ok) return ok;
    }
    return {};
}

Result<void> Destination::write_together(std::span<const Dungeon> floors) const {
    io::ExportOptions filled = options_for(floors[0]);
    if (!file) {
        ConsoleSink sink;
        if (auto ok = io::write_floors(floors, format.name, filled, sink); !ok) return ok;
        print_map(sink.held);
        return output_status();
    }
    if (!sources.include(*file)) {
        return with_force_flag(
            io::save_floors(floors, path_of(*file), format.name, std::move(filled), saving));
    }
    filled.name = io::export_name(path_of(*file));
    const Result<std::vector<io::ExportedFile>> files =
        io::export_floors(floors, format.name, filled);
    if (!files) return files.error();
    return save(*file, files->front().bytes, std::span(*files).subspan(1));
}

io::ExportOptions Destination::options_for(const Dungeon& map) const {
    io::ExportOptions filled = options;
    if (const std::optional<Origin>& origin = map.origin()) {
        filled.title = Pattern(options.title).fill(origin->seed, origin->recipe.depth, seed_text);
    }
    return filled;
}

Result<void> Destination::save(const std::string& name, std::string_view bytes,
                               std::span<const io::ExportedFile> side_files) const {
    if (auto ok = sources.check_contents(name, bytes); !ok) return ok;
    return with_force_flag(io::save_files(path_of(name), bytes, side_files, saving));
}

void Destination::print_map(std::string_view bytes) const {
    // A text map holds no words of the user's, and its escape codes are our colours.
    if (format.name == "ascii") {
        print(bytes);
    } else {
        print_text(bytes);
    }
}

void OutputFlags::declare(Arguments& arguments, const Argument& file) {
    arguments.heading("Output");
    arguments.text(file, file_);
    arguments.flag(force_argument(), force_);
    arguments.text(
        {"--format", "NAME",
         "One of " + format_names() + ". Without it, the file's extension decides, else ascii."},
        format_);
    io::ExportOptions defaults{.color = terminal_wants_color()};
    export_options_.declare(arguments, OptionGroup::of(defaults), {"name", "tileset_text"});
}

Result<io::Format> OutputFlags::format_for(const std::optional<std::string>& file) const {
    if (format_) return io::find_format(lower_case(*format_));
    if (!file) return io::find_format("ascii");
    if (const std::optional<io::Format> implied = io::format_of_file(*file)) return *implied;
    if (names_a_document(*file)) {
        return usage_error(*file, "no format writes ." + extension_of(*file) +
                                      "; the formats are " + format_names());
    }
    if (!extension_of(*file).empty()) warn(*file, "no format has its extension, so it gets ascii");
    return io::find_format("ascii");
}

Result<Destination> OutputFlags::destination(Sources sources) const {
    Destination chosen;
    if (file_ == "") return usage_error("--output", "needs a file name");
    if (file_ != "-" && file_ != "/dev/stdout") chosen.file = file_;

    const Result<io::Format> format = format_for(chosen.file);
    if (!format) return format.error();
    chosen.format = *format;
    if (chosen.format.binary && !chosen.file && output_is_terminal()) {
        return usage_error("--format", std::string(chosen.format.name) +
                                           " is not for a terminal; use -o FILE or a pipe");
    }

    io::ExportOptions& options = chosen.options;
    options.color = !chosen.file && terminal_wants_color();
    if (const auto home = sources.folder(); home && chosen.file)
        options.art_folder = way_from(*chosen.file, *home);
    const Result<void> read =
        io::read_options("{}", OptionGroup::of(options), with_spoilers(export_options_.settings()));
    if (!read) return read.error();
    if (auto loaded = io::load_font(options); !loaded) return loaded.error();
    const std::filesystem::path folder = path_of(chosen.file.value_or("")).parent_path();
    if (auto loaded = io::load_tileset(options, folder); !loaded) return loaded.error();

    chosen.saving.force = force_;
    if (force_ || !chosen.file) return chosen;
    chosen.sources = std::move(sources);
    if (!options.font.empty()) chosen.sources.add(path_of(options.font), "font");
    if (!options.tileset.empty()) {
        // It is relative to the map, though people also give it from where they are.
        const std::filesystem::path tileset = path_of(options.tileset);
        chosen.sources.add(path_of(*chosen.file).parent_path() / tileset, "tileset");
        chosen.sources.add(tileset, "tileset");
    }
    return chosen;
}

Result<Destination> OutputFlags::destination(Sources sources, const Recipe& recipe) const {
    Result<Destination> chosen = destination(std::move(sources));
    if (!chosen) return chosen;
    const Recipe floor = floor_recipe(recipe, recipe.depth.value_or(0));
    const Result<void> fits =
        io::check_export(floor.width, floor.height, chosen->format.name, chosen->options);
    if (!fits) return fits.error();
    return chosen;
}

}  // namespace undercroft::cli
