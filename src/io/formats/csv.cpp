#include "io/formats/tile_numbers.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {

Result<void> write_csv(const Dungeon& map, const ExportOptions& /*options*/, Sink& sink) {
    Output out(sink);
    write_tile_numbers(map, 0, "\n", out);
    out.flush();
    return {};
}

}  // namespace undercroft::io::writing
