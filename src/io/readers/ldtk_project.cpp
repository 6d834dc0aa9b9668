// A project is read as a stream: its grids and fields are too many to keep as JSON values.

#include "io/readers/ldtk_project.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "io/integer_row.hpp"
#include "io/json.hpp"
#include "io/json_events.hpp"
#include "io/messages.hpp"

namespace undercroft::io::reading::ldtk {
namespace {

/// What an object is, or what the entries of a list are.
enum class Part : std::uint8_t {
    unused,
    project,
    world,
    definitions,
    layer_definition,
    value,
    level,
    level_field,
    layer,
    cells,
    tile,
    tile_place,
    entity,
    entity_place,
    pivot,
    entity_field,
};

struct Nesting {
    Part parent;
    std::string_view key;
    Part child;
};

constexpr std::array<Nesting, 16> nestings{{
    {Part::project, "defs", Part::definitions},
    {Part::project, "worlds", Part::world},
    {Part::project, "levels", Part::level},
    {Part::world, "levels", Part::level},
    {Part::definitions, "layers", Part::layer_definition},
    {Part::layer_definition, "intGridValues", Part::value},
    {Part::level, "fieldInstances", Part::level_field},
    {Part::level, "layerInstances", Part::layer},
    {Part::layer, "intGridCsv", Part::cells},
    {Part::layer, "gridTiles", Part::tile},
    {Part::layer, "autoLayerTiles", Part::tile},
    {Part::layer, "entityInstances", Part::entity},
    {Part::tile, "px", Part::tile_place},
    {Part::entity, "px", Part::entity_place},
    {Part::entity, "__pivot", Part::pivot},
    {Part::entity, "fieldInstances", Part::entity_field},
}};

class ProjectBuilder final : public JsonEvents {
public:
    explicit ProjectBuilder(Part root) : root_(root) {}

    Project project;
    /// The editor saved it, and so wrote each backslash and line break in a text as two characters.
    bool has_escaped_texts = true;
    Result<void> status;

    void key(std::string_view name) override { key_ = name; }

    void open(bool is_list) override {
        Part part = frames_.empty() ? root_ : Part::unused;
        if (!frames_.empty() && frames_.back().is_list) {
            part = is_list ? Part::unused : frames_.back().part;
        } else if (!frames_.empty()) {
            for (const Nesting& each : nestings) {
                if (each.parent == frames_.back().part && each.key == key_) part = each.child;
            }
        }
        frames_.push_back({status ? part : Part::unused, is_list});
        if (!is_list) begin(frames_.back().part);
    }

    void close() override { frames_.pop_back(); }

    std::size_t take_entries(std::string_view unread) override {
        if (frames_.back().part != Part::cells) return 0;
        const std::size_t taken = scan_integer_row(unread, layer().cells, most_cells);
        if (taken == 0) layer().cells.clear();
        return taken;
    }

    void scalar(JsonScalar type, std::string_view text) override {
        if (frames_.empty() || type == JsonScalar::null || !status) return;
        Frame& frame = frames_.back();
        if (frame.is_list) return take_entry(frame, text);
        if (frame.part == Part::project && key_ == "appBuildId") has_escaped_texts = text != "0";
        if (frame.part == Part::level && key_ == "identifier") level().name = text;
        if (frame.part == Part::level && key_ == "externalRelPath") level().own_file = text;
        if (frame.part == Part::layer_definition && key_ == "identifier")
            project.definitions.back().name = text;
        if (frame.part == Part::value) take_member(project.definitions.back().values.back(), text);
        if (frame.part == Part::layer) take_member(layer(), text);
        if (frame.part == Part::entity) take_member(entity(), text);
        if (frame.part == Part::level_field) take_member(level().fields, text);
        if (frame.part == Part::entity_field) take_member(entity().fields, text);
    }

private:
    struct Frame {
        Part part;
        bool is_list;
        std::size_t entries = 0;
    };

    static constexpr std::size_t most_cells = std::size_t{max_side} * max_side;

    Level& level() { return project.levels.back(); }
    Layer& layer() { return level().layers.back(); }
    Entity& entity() { return layer().entities.back(); }

    void begin(Part part) {
        // An empty object takes three bytes of the file, and far more here.
        constexpr std::size_t most_listed = 100'000;
        const bool is_few =
            part == Part::level || part == Part::layer || part == Part::layer_definition;
        if (is_few && ++listed_ > most_listed) refuse("has more than 100000 levels and layers");
        if (part == Part::level) project.levels.emplace_back();
        if (part == Part::layer_definition) project.definitions.emplace_back();
        if (part == Part::value) project.definitions.back().values.emplace_back();
        if (part == Part::level_field) level().fields.emplace_back();
        if (part == Part::layer) level().layers.emplace_back();
        if (part == Part::tile) layer().tiles.emplace_back();
        if (part == Part::entity) layer().entities.emplace_back();
        if (part == Part::entity_field) entity().fields.emplace_back();
    }

    void refuse(std::string_view problem) {
        if (status) status = bad_input(abridged(key_), problem);
    }

    /// Small enough that a few of them can be added.
    int number(std::string_view text, int scale = 1) {
        constexpr int largest = 1 << 28;
        int whole = 0;
        const auto [stop, problem] = std::from_chars(text.data(), text.data() + text.size(), whole);
        const bool is_whole = problem == std::errc() && stop == text.data() + text.size();
        const double value =
            (is_whole ? whole : as_number(untyped_word(text)).value_or(largest)) * scale;
        if (std::abs(value) < largest) return static_cast<int>(std::lround(value));
        refuse("must be a number that a map can hold, not " + abridged(text));
        return 0;
    }

    void take_entry(Frame& frame, std::string_view text) {
        const auto of_pair = [first = frame.entries++ == 0](Point& pair) -> int& {
            return first ? pair.x : pair.y;
        };
        if (frame.part == Part::tile_place) of_pair(layer().tiles.back()) = number(text);
        if (frame.part == Part::entity_place) of_pair(entity().at) = number(text);
        if (frame.part == Part::pivot)
            of_pair(entity().pivot) = std::clamp(number(text, 1000), 0, 1000);
        if (frame.part != Part::cells) return;
        if (frame.entries > most_cells) refuse("has more cells than a map of 8192x8192");
        layer().cells.push_back(number(text));
    }

    void take_member(std::pair<int, std::string>& value, std::string_view text) {
        if (key_ == "value") value.first = number(text);
        if (key_ == "identifier") value.second = text;
    }

    void take_member(Layer& into, std::string_view text) {
        if (key_ == "__identifier") into.name = text;
        if (key_ == "__type") into.type = text;
        if (key_ == "__cWid") into.size.x = number(text);
        if (key_ == "__cHei") into.size.y = number(text);
        if (key_ == "__gridSize") into.cell_pixels = number(text);
        if (key_ == "__pxTotalOffsetX") into.offset.x = number(text);
        if (key_ == "__pxTotalOffsetY") into.offset.y = number(text);
    }

    void take_member(Entity& into, std::string_view text) {
        if (key_ == "__identifier") into.name = text;
        if (key_ == "width") into.size.x = number(text);
        if (key_ == "height") into.size.y = number(text);
    }

    void take_member(FieldValues& fields, std::string_view text) const {
        if (key_ == "__identifier") fields.back().first = text;
        if (key_ == "__value") fields.back().second = text;
    }

    Part root_;
    std::vector<Frame> frames_;
    std::string key_;
    std::size_t listed_ = 0;
};

void unescape(std::string& text) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_escape = text[at] == '\\' && (text[at + 1] == '\\' || text[at + 1] == 'n');
        at += is_escape ? 1 : 0;
        text[kept++] = is_escape && text[at] == 'n' ? '\n' : text[at];
    }
    text.resize(kept);
}

void unescape_fields(Level& level) {
    for (auto& [name, value] : level.fields) unescape(value);
    for (Layer& layer : level.layers) {
        for (Entity& entity : layer.entities) {
            for (auto& [name, value] : entity.fields) unescape(value);
        }
    }
}

}  // namespace

Result<Project> parse_project(std::string_view json, bool is_one_level) {
    constexpr std::size_t nesting = 32;
    ProjectBuilder builder(is_one_level ? Part::level : Part::project);
    if (auto ok = parse_json_events(json, nesting, builder); !ok) return ok.error();
    if (!builder.status) return builder.status.error();
    if (builder.has_escaped_texts) std::ranges::for_each(builder.project.levels, unescape_fields);
    return std::move(builder.project);
}

}  // namespace undercroft::io::reading::ldtk
