#include <gmock/gmock.h>

#include "undercroft/io/recipes.hpp"

namespace undercroft::test::table_files {
namespace {

using testing::HasSubstr;

Result<io::RecipeFile> read_with(const std::string& csv, std::string_view more = "") {
    return io::read_recipe(
        R"({"passes": [{"kind": "stock", "file": "t.csv")" + std::string(more) + "}]}",
        [&csv](std::string_view) { return csv; });
}

std::string refusal_of(const std::string& csv) {
    const Result<io::RecipeFile> file = read_with(csv);
    return file ? "accepted" : file.error().message;
}

TEST(TableFiles, AsSpreadsheetsSaveThemGiveTheSameEntries) {
    const std::vector<StockEntry> wanted{{"monster", "{2d4} rats, \"hungry\"; caf\xc3\xa9", 3},
                                         {"monster", "A lich.\nIt waits.", 1, 2, 4, "boss", true}};
    for (const char* csv :
         {"table,text,weight,min_depth,max_depth,role,unique\n"
          "monster,\"{2d4} rats, \"\"hungry\"\"; caf\xc3\xa9\",3,,,,\n"
          "monster,\"A lich.\nIt waits.\",,2,4,boss,true\n",
          // Excel, in a country that writes decimals with a comma.
          "\xef\xbb\xbfRats, liches, ghosts, ghouls, bats, cats, owls, imps, "
          "orcs;;;;;;\r\n;;;;;;\r\n"
          "Table;Text;Weight;Min Depth;Max Depth;Role;Unique\r\n"
          "monster;\"{2d4} rats, \"\"hungry\"\"; caf\xc3\xa9\";3,00;;;;FALSCH\r\n;;;;;;\r\n"
          ";\"A lich.\r\nIt waits.\";1,00;2;4;boss;WAHR\r\n;;;;;;\r\n",
          // Tick boxes, a margin, a column of remarks, another order and no last line break.
          ",UNIQUE,Role,Text,Table,Notes,max-depth,minDepth,WEIGHT\r\n"
          ",FALSE,,\"{2d4} rats, \"\"hungry\"\"; caf\xc3\xa9\", monster ,mine,,,3\r\n"
          ",TRUE,boss,\"A lich.\nIt waits.\",monster,,4,2\r\n,FALSE,,,,,,,",
          "sep=\t\ntable\ttext\tweight\tmin_depth\tmax_depth\trole\tunique\n"
          "monster\t\"{2d4} rats, \"\"hungry\"\"; caf\xc3\xa9\"\t3\n"
          "monster\t\"A lich.\nIt waits.\"\t\t2\t4\tboss\tx\n"}) {
        const Result<io::RecipeFile> file = read_with(csv);
        ASSERT_TRUE(file) << file.error().message;
        EXPECT_EQ(std::get<Stock>(file->recipe.passes[0]).table, wanted) << csv;
    }
}

TEST(TableFiles, JoinTheRecipesOwnEntriesAndAreSavedWithThem) {
    const Result<io::RecipeFile> file = read_with(
        "table,text\ngems,a ruby\n", R"(, "table": [{"table": "treasure", "text": "{gems}"}])");
    ASSERT_TRUE(file) << file.error().message;
    EXPECT_EQ(std::get<Stock>(file->recipe.passes[0]).table.size(), 2U);
    EXPECT_EQ(io::read_recipe(io::write_recipe(file->recipe))->recipe, file->recipe);
    EXPECT_EQ(read_with("table,text\ngems,x\n", R"(, "table": [{"table": "trap", "text": "{2d}"}])")
                  .error()
                  .path,
              "passes.0.table.0.text");
}

TEST(TableFiles, AFaultNamesItsRow) {
    const std::string top = "My tables\n\ntable,text,weight,unique\nmonster,\"two\nlines\"\n\n";
    const std::vector<std::array<std::string, 2>> cases{
        {"trap,{gems}", "passes.0.file: t.csv: row 6: text: {gems} is an unknown table"},
        {"trap,{2d}", "row 6: text: {2d} is bad dice"},
        {"trap,{a}\na,{a}!", "row 7: text: the table {a} calls itself for ever"},
        {"trap,a pit, deep", "row 6: weight: must be a whole number"},
        {"trap,a pit,1.5", "row 6: weight: must be a whole number"},
        {"trap,a pit,-1", "row 6: weight: -1 is outside"},
        {"trap,a pit,1,perhaps", "row 6: unique: must be yes, no or empty"},
        {"trap,a pit,1,no,more", "row 6: \"more\" is in no column"},
        {"trap,", "row 6: text: is empty"},
        {"trap,caf\xe9", "row 6: is not UTF-8"}};
    for (const auto& [rows, message] : cases)
        EXPECT_THAT(refusal_of(top + rows), HasSubstr(message));
    EXPECT_THAT(refusal_of("monster,rats\n"), HasSubstr("has no header"));
    EXPECT_THAT(refusal_of(""), HasSubstr("has no header"));
    EXPECT_THAT(refusal_of("table,text\n"), HasSubstr("no entries"));
    EXPECT_THAT(refusal_of("table,text,wieght\n"), HasSubstr("did you mean \"weight\""));
    EXPECT_THAT(
        io::read_recipe(R"({"passes": [{"kind": "stock", "file": "t.csv"}]})").error().message,
        HasSubstr("files cannot be read here"));
}

}  // namespace
}  // namespace undercroft::test::table_files
