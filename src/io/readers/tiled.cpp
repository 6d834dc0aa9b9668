#include <utility>

#include "io/readers/readers.hpp"
#include "io/tiled/painting.hpp"

namespace undercroft::io::reading {
namespace {

bool is_from_tiled(const MapSource& source) {
    const std::string_view root = source.xml_root();
    if (root == "map" || root == "tileset" || root == "template") return true;
    return source.has_key("tilewidth") || (source.has_key("layers") && source.has_key("tilesets"));
}

Result<ParsedMap> read_tiled(const MapSource& source) {
    tiled::Model model;
    if (auto ok = model.read(source.text, source.options.read_file); !ok) return ok.error();
    Result<tiled::Painting> painting = tiled::paint_tiles(model, source.options);
    if (!painting) return painting.error();
    if (auto ok = tiled::place_things(model, source.options, *painting); !ok) return ok.error();
    return ParsedMap{.parts = std::move(painting->parts),
                     .warnings = painting->warnings(),
                     .whole = painting->is_ours,
                     .used_legend = true,
                     .used_wall_layer = true};
}

}  // namespace

const MapReader tiled_reader{is_from_tiled, read_tiled};

}  // namespace undercroft::io::reading
