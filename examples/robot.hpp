#pragma once

// For `--verify`: plays a game through SDL's own event queue, with no display.

#include <undercroft/navigator.hpp>
#include <vector>

#include "map_view.hpp"

template <class Game>
class Robot {
public:
    Robot(Window& window, Game& game) : window_(window), game_(game) {}

    /// Lets frames of a sixtieth of a second pass. False if the game quit.
    bool wait(int frames = 1) {
        while (frames-- > 0) {
            if (!window_.update(game_, 1.0 / 60)) return false;
        }
        return true;
    }

    /// With no frames, the key goes down and up within one.
    bool press(SDL_Keycode key, int frames = 0) {
        send(SDL_KEYDOWN, key);
        wait(frames);
        send(SDL_KEYUP, key);
        return wait();
    }

    /// The red, green and blue of each pixel.
    std::vector<Uint8> screen() {
        window_.draw(game_);
        std::vector<Uint8> bytes(3 * Window::width * Window::height);
        const int status = SDL_RenderReadPixels(window_.renderer(), nullptr, SDL_PIXELFORMAT_RGB24,
                                                bytes.data(), 3 * Window::width);
        require(status == 0, SDL_GetError());
        return bytes;
    }

    /// The number of pixels of this colour.
    int sees(SDL_Color color) {
        const std::vector<Uint8> bytes = screen();
        int count = 0;
        for (std::size_t i = 0; i < bytes.size(); i += 3) {
            if (bytes[i] == color.r && bytes[i + 1] == color.g && bytes[i + 2] == color.b) ++count;
        }
        return count;
    }

private:
    static void send(SDL_EventType type, SDL_Keycode key) {
        SDL_Event event{};
        event.type = type;
        event.key.keysym.sym = key;
        require(SDL_PushEvent(&event) == 1, SDL_GetError());
    }

    Window& window_;
    Game& game_;
};

inline std::vector<uc::Point> way_out(const uc::Dungeon& dungeon, uc::Point from) {
    uc::Navigator navigator(dungeon);
    const uc::TileCosts path = value_of(navigator.find_path(from, *dungeon.exit()));
    return {path.tiles.begin(), path.tiles.end()};
}

/// The whole of an example's `main`.
template <class Game>
int play_or_verify(int argc, char** argv, const char* name,
                   void (*verify)(Robot<Game>&, const Game&)) {
    if (argc == 1) {
        Window(name).play(Game());
        return 0;
    }
    if (argc != 2 || std::string(argv[1]) != "--verify") {
        std::cerr << "usage: " << name << " [--verify]\n";
        return 2;
    }
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    Window window(name);
    Game game;
    Robot<Game> robot(window, game);
    verify(robot, game);
    require(robot.wait(), "the game quit by itself");
    require(!robot.press(SDLK_ESCAPE), "Escape did not quit");
    std::cout << name << ": verified\n";
    return 0;
}
