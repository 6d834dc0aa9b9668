#include "undercroft/check.hpp"

#include "command.hpp"
#include "console.hpp"
#include "read_flags.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/reports.hpp"

namespace undercroft::cli {
namespace {

class CheckCommand final : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"Say whether a map is connected and can be won, and how.",
                {"undercroft check level.json", "undercroft check sketch.txt --json",
                 "undercroft check cave.tmx --wall-layer Rock",
                 "undercroft check floor-2.json --key red --key small"}};
    }

    void declare(Arguments& arguments) override {
        arguments.text({"MAP", "", map_help, true}, map_);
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
        const Result<io::MapFile> file = reading_.read(*map_);
        if (!file) return file.error();
        const CheckReport report =
            check(file->dungeon, {.route = json_, .zones = zones_, .keys = keys_});
        print_text(json_ ? io::with_warnings(io::report_json(report), file->warnings) + "\n"
                         : io::report_text(report));
        return report.passed() ? ExitStatus::done : ExitStatus::failed;
    }

private:
    std::optional<std::string> map_;
    ReadFlags reading_;
    std::vector<std::string> keys_;
    bool json_ = false;
    bool zones_ = false;
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace undercroft::cli
