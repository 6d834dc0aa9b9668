#include "command.hpp"
#include "console.hpp"
#include "inputs.hpp"
#include "output_flags.hpp"

namespace undercroft::cli {
namespace {

class ConvertCommand final : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"Write a saved or hand-drawn map in another format.",
                {"undercroft convert level.json -o level.tmx",
                 "undercroft convert sketch.txt --style ink --view player -o handout.svg"}};
    }

    void declare(Arguments& arguments) override {
        arguments.text({"MAP", "", "A map as JSON or as text; - is standard input.", true}, map_);
        output_.declare(arguments);
    }

    Result<ExitStatus> run() override {
        Sources sources;
        sources.add_argument(*map_, Sources::map);
        const Result<Destination> destination = output_.destination(std::move(sources));
        if (!destination) return destination.error();
        if (auto ok = destination->check_file(); !ok) return ok.error();
        const Result<io::MapFile> file = read_map_input(*map_);
        if (!file) return file.error();
        if (file->checksum && file->checksum != file->dungeon.checksum()) {
            warn("", "the map differs from its saved checksum, so it was edited or damaged");
        }
        if (auto written = destination->write(file->dungeon); !written) return written.error();
        return ExitStatus::done;
    }

private:
    std::optional<std::string> map_;
    OutputFlags output_;
};

}  // namespace

std::unique_ptr<Command> convert_command() { return std::make_unique<ConvertCommand>(); }

}  // namespace undercroft::cli
