#include "command.hpp"
#include "option_reference.hpp"
#include "output_file.hpp"
#include "typed.hpp"
#include "undercroft/io/export_options.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::cli {
namespace {

Result<std::string> schema_of(const std::string& subject) {
    const std::string name = lower_case(subject);
    if (name == "recipe") return io::recipe_schema();
    if (name == "map") return io::map_schema();
    if (name != "export") {
        return usage_error(subject, "unknown subject; choose from recipe, map, export");
    }
    io::ExportOptions defaults;
    return io::options_schema(OptionGroup::of(defaults));
}

class SchemaCommand final : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"Print the JSON Schema of recipes, maps or export options.",
                {"undercroft schema -o recipe.schema.json", "undercroft schema map",
                 "undercroft schema --markdown"}};
    }

    void declare(Arguments& arguments) override {
        arguments.text({"SUBJECT", "", "recipe (the default), map or export."}, subject_);
        arguments.flag({"--markdown", "", "Print every option as tables for people instead."},
                       markdown_);
        output_.declare(arguments);
    }

    Result<ExitStatus> run() override {
        if (markdown_ && subject_) {
            return usage_error("--markdown", "covers every option; give no subject");
        }
        if (auto ok = output_.check(markdown_ ? "md" : "json"); !ok) return ok.error();
        const Result<std::string> text =
            markdown_ ? option_reference() : schema_of(subject_.value_or("recipe"));
        if (!text) return text.error();
        if (auto written = output_.write(*text); !written) return written.error();
        return ExitStatus::done;
    }

private:
    TextOutput output_;
    std::optional<std::string> subject_;
    bool markdown_ = false;
};

}  // namespace

std::unique_ptr<Command> schema_command() { return std::make_unique<SchemaCommand>(); }

}  // namespace undercroft::cli
