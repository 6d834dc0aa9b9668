#include "undercroft/io/formats.hpp"

#include "measures.hpp"
#include "undercroft/adventure.hpp"
#include "undercroft/io/floors.hpp"
#include "undercroft/io/maps.hpp"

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

void time_floors(benchmark::State& state, const Recipe& recipe, bool as_booklet) {
    const std::vector<Dungeon> floors = *generate_floors(recipe, 0);
    const std::size_t together = as_booklet ? floors.size() : 1;
    CountingSink sink;
    while (state.KeepRunning()) {
        for (std::size_t first = 0; first < floors.size(); first += together) {
            const Result<void> written =
                io::write_floors(std::span(floors).subspan(first, together),
                                 as_booklet ? "html" : "png", {.style = io::Style::ink}, sink);
            if (!written) state.SkipWithError(written.error().message.c_str());
        }
    }
}

void time_reading(benchmark::State& state, const Recipe& recipe, const std::string& format) {
    const std::string file = io::export_map(*generate(recipe, 0), format)->front().bytes;
    while (state.KeepRunning()) {
        const Result<Dungeon> map = io::read_map(file);
        if (!map) state.SkipWithError(map.error().message.c_str());
    }
    state.SetBytesProcessed(state.iterations() * std::ssize(file));
}

}  // namespace undercroft::bench
