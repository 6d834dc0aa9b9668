#include "command.hpp"
#include "console.hpp"
#include "option_reference.hpp"
#include "undercroft/io/export_options.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::cli {
namespace {

class SchemaCommand final : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"Print the JSON Schema of recipes, maps or export options.",
                {"undercroft schema > recipe.schema.json", "undercroft schema map",
                 "undercroft schema --markdown"}};
    }

    void declare(Arguments& arguments) override {
        arguments.text({"SUBJECT", "", "recipe (the default), map or export."}, subject_);
        arguments.flag({"--markdown", "", "Print every option as tables for people instead."},
                       markdown_);
    }

    Result<ExitStatus> run() override {
        if (markdown_) {
            if (subject_) return usage_error("--markdown", "covers every option; give no subject");
            print(option_reference());
        } else if (subject_.value_or("recipe") == "recipe") {
            print(io::recipe_schema());
        } else if (subject_ == "map") {
            print(io::map_schema());
        } else if (subject_ == "export") {
            io::ExportOptions defaults;
            print(io::options_schema(OptionGroup::of(defaults)));
        } else {
            return usage_error(*subject_, "unknown subject; choose from recipe, map, export");
        }
        return ExitStatus::done;
    }

private:
    std::optional<std::string> subject_;
    bool markdown_ = false;
};

}  // namespace

std::unique_ptr<Command> schema_command() { return std::make_unique<SchemaCommand>(); }

}  // namespace undercroft::cli
