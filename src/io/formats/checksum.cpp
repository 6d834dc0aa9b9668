#include "io/formats/writers.hpp"

namespace undercroft::io::writing {
namespace {

Result<void> write_checksum(const Dungeon& map, const ExportOptions& /*options*/, Sink& sink) {
    const std::optional<Origin>& origin = map.origin();
    sink.write((origin ? std::to_string(origin->seed) : "-") + " " + map.checksum() + "\n");
    return {};
}

}  // namespace

const FileFormat checksum_format{
    {"checksum", "checksum", "text/plain", "The seed and the checksum, on a line.", false, true},
    write_checksum};

}  // namespace undercroft::io::writing
