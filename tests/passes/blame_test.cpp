#include <gmock/gmock.h>

#include <cstdio>

#include "undercroft/io/recipes.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::test {
namespace {

using testing::HasSubstr;

/// Small, so that a thousand attempts are quick.
Recipe small_crypt(std::vector<std::string> require) {
    Recipe recipe = *io::preset_recipe("crypt");
    recipe.width = 44;
    recipe.height = 30;
    recipe.require = std::move(require);
    return recipe;
}

/// The recipe at the size that its error advises.
Recipe resized_as_advised(Recipe recipe, const Error& error) {
    const std::size_t at = error.message.find("; size ");
    EXPECT_NE(at, std::string::npos) << error.message;
    EXPECT_EQ(std::sscanf(error.message.c_str() + (at + 7), "%dx%d", &recipe.width, &recipe.height),
              2);
    return recipe;
}

TEST(Blame, FallsOnTheConditionThatNoMapMetWithTheBestValue) {
    Recipe recipe{24, 20, Rooms{}, {}, {}, {"rooms>=40"}};
    // The attempts' seeds are documented, so each can be made alone.
    std::size_t most = 0;
    for (std::uint64_t attempt = 0; attempt < 1000; ++attempt) {
        const auto seed = static_cast<Seed>(3 + attempt * 1442695040888963407U);
        most = std::max(most, generate({24, 20}, seed)->rooms().size());
    }
    const Error error = generate(recipe, 3).error();
    EXPECT_EQ(error.path, "require.0");
    EXPECT_THAT(error.message,
                HasSubstr("the best of 1000 maps had rooms " + std::to_string(most) + ";"));
}

TEST(Blame, PassesOverWhatSomeAttemptsGotPast) {
    EXPECT_EQ(generate(small_crypt({"rooms>=40"}), 3).error().path, "require.0");
    EXPECT_EQ(generate(small_crypt({"rooms>=11", "loops>=9"}), 3).error().path, "require.1");
    EXPECT_EQ(generate(small_crypt({"loops>=9", "rooms>=11"}), 3).error().path, "require.0");
}

TEST(Blame, SaysWhenConditionsAreOnlyMetApart) {
    const Error error = generate({24, 20, Rooms{}, {}, {}, {"rooms>=6", "rooms<6"}}, 1).error();
    EXPECT_THAT(error.message, HasSubstr("never together"));
}

TEST(Blame, AdvisesASizeThatWorks) {
    const Populate crowd{{{.kind = "rat", .count = 12, .spacing = 6}}, 0};
    for (const Recipe& recipe :
         {Recipe{.require = {"rooms==10"}}, Recipe{20, 20, Halls{}, {}, {}, {"rooms>=12"}},
          Recipe{15, 15, Rooms{}, {crowd}}}) {
        const Result<Dungeon> map = generate(recipe, 5);
        ASSERT_FALSE(map);
        EXPECT_TRUE(generate(resized_as_advised(recipe, map.error()), 5)) << map.error().message;
    }
}

TEST(Blame, NamesStairsThatCannotBeJoined) {
    Recipe recipe = *io::preset_recipe("mine");
    recipe.width = 40;
    recipe.height = 25;
    recipe.depth = 1;
    const Error error = generate(recipe, 297).error();
    EXPECT_EQ(error.path, "depth");
    EXPECT_THAT(error.message, HasSubstr("stairs"));
    EXPECT_TRUE(generate(resized_as_advised(recipe, error), 297));
}

TEST(Conditions, AreTestedBeforePassesThatCannotChangeThem) {
    for (const char* condition : {"rooms>=100", "doors>=100", "loops>=100"}) {
        Job job = *Job::begin({20, 20, Halls{}, {Doors{}, Populate{}}, {}, {condition}}, 1);
        while (job.attempt() < 3) {
            ASSERT_EQ(job.step(1), Status::pending);
            ASSERT_NE(job.stage(), Stage::place_markers) << condition;
        }
    }
}

TEST(Warnings, NameARoleThatIsAlmostOneWithAMeaning) {
    const auto with_role = [](const char* role) {
        return warnings({.layout = Halls{.prefabs = {{.rows = {"+."}, .role = role}}}});
    };
    for (const char* role : {"Boss", "boss ", " BOSS"}) {
        ASSERT_EQ(with_role(role).size(), 1U) << role;
        EXPECT_EQ(with_role(role)[0].path, "layout.prefabs.0.role");
        EXPECT_THAT(with_role(role)[0].message, HasSubstr("did you mean \"boss\"?"));
    }
    EXPECT_TRUE(with_role("boss").empty());
    EXPECT_TRUE(with_role("bossa nova").empty());
}

TEST(Messages, HoldNoControlCharacters) {
    const Populate table{{{.kind = "rat", .roles = {"a\x1b[31m\n\xc2\x9b"}}}};
    const std::string message = validate({.passes = {table}}).error().message;
    EXPECT_THAT(message, HasSubstr(R"(a\u001b[31m\u000a\u009b)"));
}

}  // namespace
}  // namespace undercroft::test
