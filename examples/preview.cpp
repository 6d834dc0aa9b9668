// Maps from above: three layouts, and the built-in presets.

#include <undercroft/io/recipes.hpp>

#include "map_view.hpp"
#include "robot.hpp"

struct Choice {
    std::string name;
    uc::Recipe recipe;
};

std::vector<Choice> all_choices() {
    std::vector<Choice> choices{{"rooms", {.width = 77, .height = 53, .layout = uc::Rooms{}}},
                                {"caves", {.width = 77, .height = 53, .layout = uc::Caves{}}},
                                {"maze", {.width = 77, .height = 53, .layout = uc::Maze{}}}};
    for (const uc::io::Preset& preset : uc::io::presets()) {
        choices.push_back(
            {"preset " + std::string(preset.name), value_of(uc::io::preset_recipe(preset.name))});
    }
    return choices;
}

/// 1 to 9, then 0, as on the keyboard.
SDL_Keycode digit_for(int choice) { return SDLK_0 + (choice + 1) % 10; }

struct Preview {
    std::vector<Choice> choices = all_choices();
    int count = static_cast<int>(choices.size());
    int chosen = 0;
    uc::Seed seed = 1;
    uc::Result<uc::Dungeon> dungeon = uc::generate(choices[chosen].recipe, seed);

    void update(const Keys& keys, double /*seconds*/) {
        if (keys.pressed.empty()) return;
        for (int choice = 0; choice < std::min(count, 10); ++choice) {
            if (keys.hit(digit_for(choice))) chosen = choice;
        }
        if (keys.hit(SDLK_DOWN)) chosen = (chosen + 1) % count;
        if (keys.hit(SDLK_UP)) chosen = (chosen + count - 1) % count;
        if (keys.hit(SDLK_RIGHT)) ++seed;
        if (keys.hit(SDLK_LEFT)) --seed;
        dungeon = uc::generate(choices[chosen].recipe, seed);
    }

    void draw(Window& window) const {
        if (dungeon) MapView(window, *dungeon).draw();
        const std::string title = choices[chosen].name + ", seed " + std::to_string(seed);
        window.caption(dungeon ? title : dungeon.error().message,
                       "1-3: layout  4-0, Up, Down: preset  Left, Right: seed");
    }
};

// The rest is for --verify.

void verify(Robot<Preview>& robot, const Preview& game) {
    const auto shows = [&](const uc::Recipe& recipe, uc::Seed seed) {
        return value_of(game.dungeon) == value_of(uc::generate(recipe, seed)) &&
               robot.sees(entrance_green) > 0 && robot.sees(exit_gold) > 0;
    };
    require(game.count > 3, "there are no presets");
    for (int choice = std::min(game.count, 10) - 1; choice >= 0; --choice) {
        robot.press("1234567890"[choice]);
        require(shows(game.choices[choice].recipe, 1), "no " + game.choices[choice].name);
    }
    robot.press(SDLK_UP);
    require(shows(game.choices.back().recipe, 1), "Up did not wrap round to the last preset");
    robot.press(SDLK_DOWN);
    robot.press(SDLK_RIGHT, 30);
    require(shows(game.choices[0].recipe, 2), "Down and Right did not give the next seed's rooms");
    for (int i = 0; i < 3; ++i) robot.press(SDLK_LEFT);
    require(shows(game.choices[0].recipe, -1), "Left did not lower the seed");
}

int main(int argc, char** argv) { return play_or_verify(argc, argv, "preview", verify); }
