#include "shell.hpp"

namespace undercroft::test {
namespace {

class DrawingFiles : public Shell {
protected:
    void put_recipe(const std::string& name, const std::string& prefabs) {
        put(name,
            R"({"width": 40, "height": 30, "seed": 1, "layout": {"kind": "halls", "prefabs": [)" +
                prefabs + "]}}");
    }

    void put_rooms() {
        put("game/rooms/b.txt", "....\r\n....\r\n");
        put("game/rooms/\xc3\xa9.txt", "..\n..\n");
        put("game/rooms/C.1.txt", "...\n...\n...\n");
        for (const char* other : {"._b.txt", "b.txt~", "notes.md", "old.txt/a.txt"}) {
            put(std::string("game/rooms/") + other, "no drawing");
        }
    }
};

TEST_F(DrawingFiles, AreTheSameAsListingEachInTheOrderOfTheirBytes) {
    put_rooms();
    put_recipe("game/each.json", R"({"name": "C.1", "file": "rooms/C.1.txt", "count": 2},
        {"name": "b", "file": "rooms/b.txt", "count": 2},
        {"name": "\u00e9", "file": "rooms/\u00e9.txt", "count": 2})");
    const std::string saved = output_of("undercroft generate game/each.json --format json");
    for (const std::string files : {"rooms", "rooms/", "rooms/*.txt", "./rooms/?*.t?t"}) {
        put_recipe("game/all.json", R"({"count": 2, "files": ")" + files + "\"}");
        EXPECT_EQ(output_of("undercroft generate game/all.json --format json"), saved) << files;
    }
    put("m.json", saved);
    EXPECT_EQ(output_of("rm -r game; undercroft generate m.json --format json"), saved);
}

TEST_F(DrawingFiles, AreInputsAndTheirFaultsAreNamed) {
    put_rooms();
    const auto expect_fault = [this](const std::string& prefab, const std::string& message) {
        put_recipe("game/r.json", prefab);
        expect_bad_input("undercroft generate game/r.json -o game/rooms/b.txt", message);
    };
    expect_fault(R"({"files": "rooms"})", "--force");
    expect_fault(R"({"files": "rooms/*.map"})", "no file matches rooms/*.map");
    expect_fault(R"({"files": "*/b.txt"})", "not in a folder's");
    expect_fault(R"({"files": "rooms", "name": "a"})", "leave out \"name\"");
    expect_fault(R"({"files": "rooms/*.md"})", "drawn room \"notes\", line 1, column 1");
}

}  // namespace
}  // namespace undercroft::test
