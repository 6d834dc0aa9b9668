#include "shell.hpp"

namespace undercroft::test {
namespace {

using Worlds = Shell;

TEST_F(Worlds, AChunkIsSavedCheckedAndMadeAgain) {
    output_of("undercroft generate --preset underworld --seed 1 --chunk -2,2000000000 -o a.json");
    EXPECT_THAT(get("a.json"), HasSubstr("[-128,128000000000]"));
    EXPECT_THAT(output_of("undercroft check a.json"), HasSubstr("chunk (-2, 2000000000)"));
    EXPECT_EQ(output_of("undercroft generate a.json --format json"), get("a.json"));
}

TEST_F(Worlds, JoinedChunksAreTheChunksSideBySide) {
    const std::string make =
        "undercroft generate --layout caves --size 20x16 --seed 1 --format csv";
    output_of(make + " --chunk -1,3 > a; " + make + " --chunk 0,3 > b");
    EXPECT_EQ(output_of(make + " --chunks -1,3..0,3"), output_of("paste -d, a b"));
}

TEST_F(Worlds, NameTheFlagAtFault) {
    const std::string make = "undercroft generate --preset underworld --seed 1 ";
    expect_bad_input(make + "--chunk 3", "--chunk");
    expect_bad_input(make + "--chunk 0,2147483648", "--chunk");
    expect_bad_input(make + "--chunks 0,0..3", "must be like");
    expect_bad_input(make + "--chunks 0,0..999,0", "the limit is");
    expect_bad_input(make + "--chunk 0,0 --chunks 0,0..1,1", "--chunk");
    expect_bad_input("undercroft generate --preset keep --chunk 0,0", "lock");
}

}  // namespace
}  // namespace undercroft::test
