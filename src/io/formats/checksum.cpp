#include "io/formats/writers.hpp"

namespace undercroft::io::writing {

Result<void> write_checksum(const Dungeon& map, const ExportOptions& /*options*/, Sink& sink) {
    const std::optional<Origin>& origin = map.origin();
    sink.write((origin ? std::to_string(origin->seed) : "-") + " " + map.checksum() + "\n");
    return {};
}

}  // namespace undercroft::io::writing
