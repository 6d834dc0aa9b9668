#include "io/formats/output.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {

Result<void> write_csv(const Dungeon& map, const ExportOptions& /*options*/, Sink& sink) {
    Output out(sink);
    const auto width = static_cast<std::size_t>(map.width());
    for (int y = 0; y < map.height(); ++y) {
        char* at = out.reserve(2 * width);
        for (const Tile tile : map.tiles().subspan(y * width, width)) {
            *at++ = static_cast<char>('0' + static_cast<int>(tile));
            *at++ = ',';
        }
        at[-1] = '\n';
        out.advance(at);
    }
    out.flush();
    return {};
}

}  // namespace undercroft::io::writing
