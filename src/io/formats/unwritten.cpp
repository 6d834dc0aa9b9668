#include "io/formats/writers.hpp"

namespace undercroft::io::writing {

Result<void> write_svg(const Dungeon&, const ExportOptions&, Sink&) {
    return refusal("format", "svg is not written yet");
}
Result<void> write_tmx(const Dungeon&, const ExportOptions&, Sink&) {
    return refusal("format", "tmx is not written yet");
}
Result<void> write_tmj(const Dungeon&, const ExportOptions&, Sink&) {
    return refusal("format", "tmj is not written yet");
}
Result<void> write_ldtk(const Dungeon&, const ExportOptions&, Sink&) {
    return refusal("format", "ldtk is not written yet");
}
Result<void> write_uvtt(const Dungeon&, const ExportOptions&, Sink&) {
    return refusal("format", "uvtt is not written yet");
}
Result<void> write_glb(const Dungeon&, const ExportOptions&, Sink&) {
    return refusal("format", "glb is not written yet");
}

}  // namespace undercroft::io::writing
