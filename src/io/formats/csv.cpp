#include "io/formats/tile_numbers.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {
namespace {

Result<void> write_csv(const Dungeon& map, const ExportOptions& /*options*/, Sink& sink) {
    Output out(sink);
    write_tile_numbers(map, 0, "\n", out);
    out.flush();
    return {};
}

}  // namespace

const FileFormat csv_format{
    {"csv", "csv", "text/csv", "One number a tile: 0 floor, 1 wall, 2 door, 3 obstacle."},
    write_csv};

}  // namespace undercroft::io::writing
