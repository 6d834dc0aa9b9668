#pragma once

// What the examples need from SDL: a window, its keys, and rectangles and text.

#include <SDL.h>
#include <SDL_test_font.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <set>
#include <string>

inline void require(bool holds, const std::string& problem) {
    if (holds) return;
    std::cerr << "error: " << problem << '\n';
    std::exit(1);
}

struct Keys {
    std::set<SDL_Keycode> held;
    std::set<SDL_Keycode> pressed;  // Since the last frame.

    [[nodiscard]] bool hit(SDL_Keycode key) const { return pressed.contains(key); }
    [[nodiscard]] bool down(SDL_Keycode key) const { return hit(key) || held.contains(key); }
    /// -1, 0 or 1.
    [[nodiscard]] int axis(SDL_Keycode less, SDL_Keycode more) const {
        return (down(more) ? 1 : 0) - (down(less) ? 1 : 0);
    }
};

class Window {
public:
    static constexpr int width = 960;
    static constexpr int height = 720;
    /// Above the two lines of the caption.
    static constexpr int view_height = height - 60;

    explicit Window(const char* title) {
        const bool open = SDL_Init(SDL_INIT_VIDEO) == 0 &&
                          SDL_CreateWindowAndRenderer(width, height, SDL_WINDOW_RESIZABLE, &window_,
                                                      &renderer_) == 0;
        require(open, SDL_GetError());
        SDL_SetWindowTitle(window_, title);
        SDL_RenderSetLogicalSize(renderer_, width, height);
        SDL_RenderSetVSync(renderer_, 1);
    }
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() {
        SDLTest_CleanupTextDrawing();
        SDL_DestroyRenderer(renderer_);
        SDL_DestroyWindow(window_);
        SDL_Quit();
    }

    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_; }

    /// Gives the game its keys for one frame. False once the player has quit.
    template <class Game>
    bool update(Game& game, double seconds) {
        keys_.pressed.clear();
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) return false;
            if (event.type == SDL_KEYUP) keys_.held.erase(event.key.keysym.sym);
            if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
                keys_.held.insert(event.key.keysym.sym);
                keys_.pressed.insert(event.key.keysym.sym);
            }
        }
        game.update(keys_, seconds);
        return !keys_.hit(SDLK_ESCAPE);
    }

    template <class Game>
    void draw(const Game& game) {
        SDL_SetRenderDrawColor(renderer_, 12, 24, 38, 255);
        SDL_RenderClear(renderer_);
        game.draw(*this);
    }

    template <class Game>
    void play(Game game) {
        Uint64 last_frame = SDL_GetTicks64();
        for (Uint64 elapsed = 0; update(game, static_cast<double>(elapsed) / 1000);) {
            draw(game);
            SDL_RenderPresent(renderer_);
            // Not every display waits for its refresh.
            if (SDL_GetTicks64() - last_frame < 4) SDL_Delay(10);
            const Uint64 now = SDL_GetTicks64();
            elapsed = std::min<Uint64>(now - last_frame, 50);  // So a stall is not a leap.
            last_frame = now;
        }
    }

    void fill(SDL_Rect area, SDL_Color color) {
        SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, 255);
        SDL_RenderFillRect(renderer_, &area);
    }

    void caption(const std::string& status, const char* help) {
        float scale_x = 1;
        float scale_y = 1;
        SDL_RenderGetScale(renderer_, &scale_x, &scale_y);
        SDL_RenderSetScale(renderer_, 2 * scale_x, 2 * scale_y);
        SDL_SetRenderDrawColor(renderer_, 255, 255, 255, 255);
        SDLTest_DrawString(renderer_, 4, view_height / 2 + 5, status.c_str());
        SDL_SetRenderDrawColor(renderer_, 140, 160, 185, 255);
        SDLTest_DrawString(renderer_, 4, view_height / 2 + 18, help);
        SDL_RenderSetScale(renderer_, scale_x, scale_y);
    }

private:
    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
    Keys keys_;
};
