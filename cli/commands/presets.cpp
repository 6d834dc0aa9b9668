#include <algorithm>

#include "command.hpp"
#include "output_file.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::cli {
namespace {

Result<std::string> preset_json(const std::string& name) {
    const Result<io::Preset> preset = io::find_preset(name);
    if (!preset) return preset.error();
    return std::string(preset->json);
}

std::string preset_list() {
    std::size_t longest = 0;
    for (const io::Preset& preset : io::presets()) longest = std::max(longest, preset.name.size());
    std::string list;
    for (const io::Preset& preset : io::presets()) {
        list.append(preset.name).append(longest + 2 - preset.name.size(), ' ');
        list.append(preset.summary).append("\n");
    }
    return list;
}

class PresetsCommand final : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"List the built-in recipes, or print one to start your own from.",
                {"undercroft presets", "undercroft presets crypt -o my-crypt.json"}};
    }

    void declare(Arguments& arguments) override {
        arguments.text({"NAME", "", "Print this preset's JSON."}, name_);
        output_.declare(arguments);
    }

    Result<ExitStatus> run() override {
        if (auto ok = output_.check(name_ ? "json" : "txt"); !ok) return ok.error();
        const Result<std::string> text = name_ ? preset_json(*name_) : preset_list();
        if (!text) return text.error();
        if (auto written = output_.write(*text); !written) return written.error();
        return ExitStatus::done;
    }

private:
    std::optional<std::string> name_;
    TextOutput output_;
};

}  // namespace

std::unique_ptr<Command> presets_command() { return std::make_unique<PresetsCommand>(); }

}  // namespace undercroft::cli
