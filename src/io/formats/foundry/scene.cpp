#include <algorithm>

#include "io/formats/booklet/model.hpp"
#include "io/formats/foundry/barriers.hpp"
#include "io/formats/foundry/journal.hpp"
#include "io/formats/ink/drawing.hpp"
#include "io/formats/picture/picture.hpp"
#include "io/formats/tabletop.hpp"
#include "io/formats/things.hpp"
#include "io/formats/urls.hpp"
#include "io/png_stamp.hpp"

namespace undercroft::io::writing {
namespace foundry {
namespace {

/// Foundry stretches the picture over the scene, whose grid may not be finer than this.
constexpr int least_grid_size = 50;
constexpr int most_difficulty = 5;

class SceneWriter {
public:
    SceneWriter(const booklet::Booklet& booklet, const booklet::Chapter& chapter,
                const ExportOptions& options, Output& out)
        : booklet_(booklet),
          chapter_(chapter),
          map_(chapter.floor->map),
          drawn_(map_, battle_map_smoothing(options)),
          grid_(std::max(pixels_per_square(map_.width(), map_.height(), options), least_grid_size)),
          out_(out) {}

    /// Leaves the object open.
    void write(std::string_view picture, std::string_view journal_id) {
        write_settings(picture);
        write_walls();
        write_lights();
        write_regions();
        write_pins(journal_id);
        out_ << stats;
    }

private:
    [[nodiscard]] std::int64_t pixels(int units) const {
        return (std::int64_t{units} * grid_ + tile_units / 2) / tile_units;
    }
    [[nodiscard]] Decimal distance(int half_tiles) const {
        return {std::int64_t{booklet_.scale.thousandths} * half_tiles * 500};
    }

    Output& position(Point units) {
        return out_ << R"("x":)" << pixels(units.x) << R"(,"y":)" << pixels(units.y);
    }

    void write_settings(std::string_view picture) {
        std::string name(name_or(booklet_.title, "The Dungeon"));
        if (chapter_.floor->stacked) name += ", floor " + std::to_string(chapter_.floor->number);
        const bool lit = std::ranges::any_of(map_.props(), [](const Prop& p) { return !!p.light; });
        out_ << R"({"name":)" << Json{name} << R"(,"width":)" << map_.width() * grid_
             << R"(,"height":)" << map_.height() * grid_
             << R"(,"padding":0,"backgroundColor":"#000000","background":{"src":)" << Json{picture}
             << "},\n"
             << R"("grid":{"type":1,"size":)" << grid_ << R"(,"distance":)" << distance(2)
             << R"(,"units":")" << booklet_.scale.unit << R"("},"initial":{)";
        position(middle_of(map_.entrance().value_or(TileView(map_).bounds().center())))
            << R"(,"scale":0.75},"tokenVision":true,"fog":{"exploration":true},)"
            << R"("environment":{"darknessLevel":)" << (lit ? "0.75" : "0")
            << R"(,"globalLight":{"enabled":)" << (lit ? "false" : "true") << "}},\n";
    }

    void write_walls() {
        out_ << R"("walls":[)";
        Separator comma;
        for (const Wall& wall : walls_of(map_, drawn_)) {
            const std::array ends{pixels(wall.from.x), pixels(wall.from.y), pixels(wall.to.x),
                                  pixels(wall.to.y)};
            if (ends[0] == ends[2] && ends[1] == ends[3]) continue;
            const int sense = wall.blocks_sight ? 20 : 0;
            out_ << comma << "\n{\"c\":[" << ends[0] << ',' << ends[1] << ',' << ends[2] << ','
                 << ends[3] << R"(],"move":20,"sight":)" << sense << R"(,"light":)" << sense
                 << R"(,"sound":)" << sense << R"(,"dir":)" << (wall.one_way ? 2 : 0)
                 << R"(,"door":)" << static_cast<int>(wall.door) << R"(,"ds":)"
                 << (wall.locked ? 2 : 0) << '}';
        }
        out_ << "],\n";
    }

    void write_lights() {
        out_ << R"("lights":[)";
        Separator comma;
        for (const Prop& prop : map_.props()) {
            if (!prop.light) continue;
            out_ << comma << "\n{";
            position(light_position(prop, TileView(map_), drawn_))
                << R"(,"walls":true,"config":{"dim":)" << distance(2 * prop.light->radius)
                << R"(,"bright":)" << distance(prop.light->radius) << R"(,"color":")"
                << lower_case(prop.light->color) << R"(","alpha":0.25}})";
        }
        out_ << "],\n";
    }

    void write_regions() {
        out_ << R"("regions":[)";
        const TerrainView terrain(map_);
        const auto areas =
            merged_rectangles(TileView(map_).bounds(), map_.terrains().size(), terrain.labels());
        Separator comma;
        for (std::size_t i = 0; i < areas.size(); ++i) {
            const Terrain& kind = map_.terrains()[i];
            if (kind.cost <= 1 || areas[i].empty()) continue;
            out_ << comma << "\n{\"name\":" << Json{name_or(kind.name, "terrain")}
                 << R"(,"color":")" << Hex{sign_of(kind).color()} << R"(","shapes":[)";
            Separator shape_comma;
            for (const Rect area : areas[i]) {
                out_ << shape_comma << R"({"type":"rectangle",)";
                position(Point{area.x, area.y} * tile_units)
                    << R"(,"width":)" << area.w * grid_ << R"(,"height":)" << area.h * grid_ << '}';
            }
            out_ << R"(],"behaviors":[{"name":"Difficult terrain","type":"modifyMovementCost",)"
                 << R"("system":{"difficulties":{"walk":)" << std::min(kind.cost, most_difficulty)
                 << "}}}]}";
        }
        out_ << "],\n";
    }

    /// Players see a pin whose journal Foundry does not find, so it tells its number and no more.
    void write_pins(std::string_view journal_id) {
        out_ << R"("notes":[)";
        Separator comma;
        for (const booklet::Entry& entry : chapter_.entries) {
            if (entry.place.room <= 0) continue;
            out_ << comma << "\n{";
            position(middle_of(map_.rooms()[entry.place.room - 1].center))
                << R"(,"text":")" << entry.place.room << R"(","iconSize":)"
                << std::max(grid_ / 2, 32) << R"(,"entryId":")" << journal_id << R"(","pageId":")"
                << page_id(entry.place) << "\"}";
        }
        out_ << "],\n";
    }

    const booklet::Booklet& booklet_;
    const booklet::Chapter& chapter_;
    const Dungeon& map_;
    Walls drawn_;
    int grid_;
    Output& out_;
};

Result<void> check_foundry(int width, int height, const ExportOptions& options) {
    if (const auto scale = booklet::scale_of(options); !scale) return scale.error();
    return check_pixels({width, height, pixels_per_square(width, height, options)});
}

std::string address_of(const std::string& picture, const ExportOptions& options) {
    std::string folder = options.picture_folder;
    std::ranges::replace(folder, '\\', '/');
    if (!folder.empty() && !folder.ends_with('/')) folder += '/';
    return url_path(folder + picture);
}

/// Foundry imports one scene from a file, so the later floors' are side files.
Result<void> write_foundry(std::span<const NumberedFloor> floors, const ExportOptions& options,
                           Sink& sink) {
    const booklet::Booklet booklet = booklet::booklet_of(floors, options);
    const std::string journal_id = floors[0].map.checksum();
    std::string first_scene;
    std::vector<ExportedFile> beside;
    for (const booklet::Chapter& chapter : booklet.chapters) {
        const Dungeon& map = chapter.floor->map;
        const std::string stem = options.name + ".floor" + std::to_string(chapter.floor->number);
        const Picture picture =
            inked_battle_map(map, options, pixels_per_square(map.width(), map.height(), options));
        MemorySink png;
        if (auto drawn = write_picture_as_png(picture, font_of(options), png); !drawn) return drawn;
        beside.push_back({stem + ".png", stamped_png(png.bytes)});

        std::string scene = written_by([&](Output& out) {
            SceneWriter(booklet, chapter, options, out)
                .write(address_of(stem + ".png", options), journal_id);
        });
        if (first_scene.empty()) {
            first_scene = std::move(scene) + "}\n";
        } else {
            beside.push_back({stem + ".json", stamped_document(std::move(scene))});
        }
    }
    if (!booklet.is_handout) {
        beside.push_back({options.name + ".journal.json", journal_of(booklet, journal_id)});
    }
    for (const ExportedFile& file : beside) sink.side_file(file.name, file.bytes);
    sink.write(first_scene);
    return {};
}

}  // namespace
}  // namespace foundry

const FileFormat foundry_format{
    {"foundry", "json", "application/json",
     "A Foundry VTT scene, with its picture and the key as a journal beside it.", false, true},
    foundry::write_foundry,
    Alphabet::xml,
    foundry::check_foundry};

}  // namespace undercroft::io::writing
