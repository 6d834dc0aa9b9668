#include "many_maps/process.hpp"
#include "undercroft/io/files.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::test {
namespace {

using LibrarySaving = InAFolder;

TEST_F(LibrarySaving, KeepsAPaintedTilesetUnlessForced) {
    const Dungeon map = *generate({9, 9}, 1);
    ASSERT_TRUE(io::save_map(map, "m.tmj", {}, {.tile_size = 4}));
    ASSERT_TRUE(io::save_map(map, "m.tmj"));
    const std::string ours = contents_of("m.tileset.png");

    std::ofstream("m.tileset.png") << "art";
    const Result<void> refused = io::save_map(map, "m.tmx");
    ASSERT_FALSE(refused);
    EXPECT_EQ(refused.error().path, "force");
    EXPECT_EQ(contents_of("m.tileset.png"), "art");
    EXPECT_THAT(files(), testing::ElementsAre("m.tileset.png", "m.tmj"));

    EXPECT_TRUE(io::save_map(map, "m.tmx", {}, {}, {.force = true}));
    EXPECT_EQ(contents_of("m.tileset.png"), ours);
}

TEST_F(LibrarySaving, ReadsTheFontThatIsNamed) {
    const std::string bytes("\0\1\0\0", 4);
    std::ofstream("f.ttf") << bytes;
    io::ExportOptions options{.font = "f.ttf"};
    ASSERT_TRUE(io::load_font(options));
    EXPECT_EQ(options.font_data, bytes);

    const Result<void> saved = io::save_map(*generate({9, 9}, 1), "m.png", {}, {.font = "g.ttf"});
    ASSERT_FALSE(saved);
    EXPECT_THAT(saved.error().message, testing::StartsWith("font: g.ttf: No such file"));
}

TEST_F(LibrarySaving, AskingWhetherAFileCanBeWrittenChangesNothing) {
    std::ofstream("old") << "old";
    EXPECT_TRUE(io::check_writable("old"));
    EXPECT_TRUE(io::check_writable("new"));
    for (const std::string& name : Words{"absent/new", "old/new", ".", std::string(5000, 'n')}) {
        EXPECT_FALSE(io::check_writable(name)) << name;
    }
    EXPECT_THAT(files(), testing::ElementsAre("old"));
    EXPECT_EQ(contents_of("old"), "old");
}

}  // namespace
}  // namespace undercroft::test
