#include <algorithm>

#include "command.hpp"
#include "console.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::cli {
namespace {

class PresetsCommand final : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"List the built-in recipes, or print one to start your own from.",
                {"undercroft presets", "undercroft presets crypt > my-crypt.json"}};
    }

    void declare(Arguments& arguments) override {
        arguments.text({"NAME", "", "Print this preset's JSON."}, name_);
    }

    Result<ExitStatus> run() override {
        if (name_) {
            const Result<io::Preset> preset = io::find_preset(*name_);
            if (!preset) return preset.error();
            print(preset->json);
            return ExitStatus::done;
        }
        std::size_t longest = 0;
        for (const io::Preset& preset : io::presets()) {
            longest = std::max(longest, preset.name.size());
        }
        for (const io::Preset& preset : io::presets()) {
            std::string line(preset.name);
            line.resize(longest + 2, ' ');
            print(line.append(preset.summary).append("\n"));
        }
        return ExitStatus::done;
    }

private:
    std::optional<std::string> name_;
};

}  // namespace

std::unique_ptr<Command> presets_command() { return std::make_unique<PresetsCommand>(); }

}  // namespace undercroft::cli
