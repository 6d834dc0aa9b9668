#include "undercroft/check.hpp"

#include "command.hpp"
#include "console.hpp"
#include "read_flags.hpp"
#include "undercroft/adventure.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/reports.hpp"

namespace undercroft::cli {
namespace {

class CheckCommand final : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"Say whether a map, or a list of floors, is connected and can be won, and how.",
                {"undercroft check level.json", "undercroft check sketch.txt --json",
                 "undercroft check cave.tmx --wall-layer Rock",
                 "undercroft check floor-2.json --key red --key small",
                 "undercroft check floor-0.json floor-1.json floor-2.json"}};
    }

    void declare(Arguments& arguments) override {
        arguments.texts({"MAP", "",
                         std::string(map_help) + " Several are the floors of one dungeon, from the "
                                                 "top, and are checked with their stairs and keys.",
                         true},
                        maps_);
        arguments.texts({"--key", "TAG",
                         "A key that the player brings from elsewhere. Give it again for each key, "
                         "and for each small one."},
                        keys_);
        arguments.flag({"--json", "", "Print the report as JSON, with every step of the route."},
                       json_);
        arguments.flag({"--zones", "", "With --json: number the areas between locked doors."},
                       zones_);
        reading_.declare(arguments);
    }

    Result<ExitStatus> run() override {
        if (zones_ && !json_) return usage_error("--zones", "needs --json");
        for (const std::string& key : keys_) {
            if (key.empty()) return usage_error("--key", "needs a key's tag, such as red");
        }
        std::vector<Dungeon> floors;
        std::vector<Warning> warnings;
        for (const std::string& map : maps_) {
            const Result<std::vector<io::MapFile>> files = reading_.read_floors(map);
            if (!files) return files.error();
            const bool is_alone = maps_.size() == 1 && files->size() == 1;
            for (const io::MapFile& file : *files) {
                const std::string floor = "floors." + std::to_string(floors.size());
                for (const Warning& each : file.warnings) {
                    warnings.push_back(is_alone ? each
                                                : Warning{detail::child_path(floor, each.path),
                                                          map + ": " + each.message});
                }
                floors.push_back(file.dungeon);
            }
        }
        const CheckOptions options{.route = json_, .zones = zones_, .keys = keys_};
        return floors.size() == 1 ? print(check(floors[0], options), warnings)
                                  : print(check_floors(floors, options), warnings);
    }

private:
    template <class Report>
    [[nodiscard]] ExitStatus print(const Report& report, std::span<const Warning> warnings) const {
        print_text(json_ ? io::with_warnings(io::report_json(report), warnings) + "\n"
                         : io::report_text(report));
        return report.passed() ? ExitStatus::done : ExitStatus::failed;
    }

    std::vector<std::string> maps_;
    ReadFlags reading_;
    std::vector<std::string> keys_;
    bool json_ = false;
    bool zones_ = false;
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace undercroft::cli
