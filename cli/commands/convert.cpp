#include "command.hpp"
#include "console.hpp"
#include "inputs.hpp"
#include "output_flags.hpp"
#include "read_flags.hpp"

namespace undercroft::cli {
namespace {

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
            const Result<std::vector<io::MapFile>> files = reading_.read_floors(map);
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
    std::vector<std::string> maps_;
    ReadFlags reading_;
    OutputFlags output_;
};

}  // namespace

std::unique_ptr<Command> convert_command() { return std::make_unique<ConvertCommand>(); }

}  // namespace undercroft::cli
