#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <vector>

#include "io/refusals.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/maps.hpp"

namespace undercroft::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

inline std::string written_as(const Dungeon& map, std::string_view format) {
    return io::export_map(map, format)->front().bytes;
}

inline io::ReadOptions with_legend(std::string_view json,
                                   io::Inference infer = io::Inference::never) {
    return {.legend = *io::read_legend(json), .infer = infer};
}

/// What was read, as text with a `/` after each row; or else the error.
inline std::string drawing_of(std::string_view contents,
                              const io::ReadOptions& options = {.infer = io::Inference::never}) {
    const Result<io::MapFile> file = io::read_map_file(contents, options);
    if (!file) return refusal_of(file);
    std::string text = written_as(file->dungeon, "ascii");
    for (char& byte : text) byte = byte == '\n' ? '/' : byte;
    return text;
}

inline std::vector<std::string> warnings_of(std::string_view contents,
                                            const io::ReadOptions& options = {}) {
    const Result<io::MapFile> file = io::read_map_file(contents, options);
    if (!file) return {"refused: " + refusal_of(file)};
    std::vector<std::string> messages;
    for (const Warning& warning : file->warnings) messages.push_back(warning.message);
    return messages;
}

inline void expect_refusals(const std::vector<Refusal>& mistakes,
                            const io::ReadOptions& options = {}) {
    for (const auto& [text, message] : mistakes) {
        EXPECT_THAT(refusal_of(io::read_map_file(text, options)), HasSubstr(message)) << text;
    }
}

}  // namespace undercroft::test
