#include "undercroft/io/formats.hpp"

#include "measures.hpp"

namespace undercroft::bench {
namespace {

struct CountingSink : io::Sink {
    std::size_t count = 0;
    void write(std::string_view bytes) override { count += bytes.size(); }
    void side_file(std::string_view /*name*/, std::string_view bytes) override { write(bytes); }
};

}  // namespace

void time_format(benchmark::State& state, const Recipe& recipe, const std::string& format) {
    const Dungeon map = *generate(recipe, 0);
    CountingSink sink;
    while (state.KeepRunning()) {
        const Result<void> written = io::write_map(map, format, {}, sink);
        if (!written) state.SkipWithError(written.error().message.c_str());
    }
    state.SetBytesProcessed(static_cast<std::int64_t>(sink.count));
}

}  // namespace undercroft::bench
