#include <algorithm>

#include "command.hpp"
#include "console.hpp"
#include "inputs.hpp"
#include "output_flags.hpp"
#include "read_flags.hpp"

namespace undercroft::cli {
namespace {

/// A map ends where a line that closes an object meets one that opens another.
Result<std::vector<io::MapFile>> read_map_lines(const std::string& argument) {
    const Result<std::string> contents = read_input(argument, io::FileKind::map);
    if (!contents) return contents.error();
    std::vector<io::MapFile> files;
    for (std::string_view rest = *contents; files.empty() || !rest.empty();) {
        const std::size_t end = std::min(rest.find("}\n{"), rest.find("}\r\n{"));
        const std::string_view line = end == rest.npos ? rest : rest.substr(0, end + 1);
        rest.remove_prefix(line.size());
        Result<io::MapFile> file = io::read_map_file(line);
        if (!file) {
            const std::string place = ", map " + std::to_string(files.size() + 1);
            return error_in_input(argument + (files.empty() ? "" : place), file.error());
        }
        warn_of_input(argument, file->warnings);
        files.push_back(std::move(*file));
    }
    return files;
}

class ConvertCommand final : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"Write a saved or hand-drawn map in another format.",
                {"undercroft convert level.json -o level.tmx",
                 "undercroft convert castle.txt --legend legend.json -o castle.json",
                 "undercroft convert sketch.txt --style ink --view player -o handout.svg",
                 "undercroft convert floor-0.json floor-1.json -o adventure.html"}};
    }

    void declare(Arguments& arguments) override {
        arguments.texts({"MAP", "",
                         std::string(map_help) +
                             " Several maps, or the "
                             "lines of a .jsonl, are the floors of one dungeon, from the top.",
                         true},
                        maps_);
        reading_.declare(arguments);
        output_.declare(arguments);
    }

    Result<ExitStatus> run() override {
        Sources sources;
        for (const std::string& map : maps_) sources.add_argument(map, Sources::map);
        reading_.add_to(sources);
        const Result<Destination> destination = output_.destination(std::move(sources));
        if (!destination) return destination.error();
        if (auto ok = destination->check_file(); !ok) return ok.error();
        std::vector<Dungeon> floors;
        for (const std::string& map : maps_) {
            const Result<std::vector<io::MapFile>> files = read_floors(map);
            if (!files) return files.error();
            for (const io::MapFile& file : *files) {
                if (file.checksum && file.checksum != file.dungeon.checksum()) {
                    warn(maps_.size() > 1 ? map : "",
                         "the map differs from its saved checksum, so it was edited or damaged");
                }
                floors.push_back(file.dungeon);
            }
        }
        const Result<void> written =
            floors.size() == 1 ? destination->write(floors[0]) : destination->write(floors);
        if (!written) return written.error();
        return ExitStatus::done;
    }

private:
    [[nodiscard]] Result<std::vector<io::MapFile>> read_floors(const std::string& map) const {
        if (extension_of(map) == "jsonl") return read_map_lines(map);
        const Result<io::MapFile> file = reading_.read(map);
        if (!file) return file.error();
        return std::vector{*file};
    }

    std::vector<std::string> maps_;
    ReadFlags reading_;
    OutputFlags output_;
};

}  // namespace

std::unique_ptr<Command> convert_command() { return std::make_unique<ConvertCommand>(); }

}  // namespace undercroft::cli
