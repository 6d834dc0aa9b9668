#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "targets.hpp"

namespace undercroft::fuzz {
namespace {

// A seed that has stopped being valid would leave the fuzzer stuck at the first check.
TEST(FuzzSeeds, AreValid) {
    const std::filesystem::path seeds = UNDERCROFT_SOURCE_DIR "/tests/fuzz/seeds";
    for (const Target& target : targets) {
        for (const auto& file : std::filesystem::directory_iterator(seeds / target.name)) {
            std::ostringstream input;
            input << std::ifstream(file.path(), std::ios::binary).rdbuf();
            EXPECT_TRUE(target.run(input.str())) << file.path();
        }
    }
}

}  // namespace
}  // namespace undercroft::fuzz
