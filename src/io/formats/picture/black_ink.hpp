#pragma once

#include "io/formats/picture/canvas.hpp"

namespace undercroft::io::writing {

/// Draws on another canvas, with black for every dark colour and white for every light one.
class BlackInk final : public Canvas {
public:
    explicit BlackInk(Canvas& page) : page_(page) {}

    void set_origin(Point point) override { page_.set_origin(point); }
    void block(Rect rect, Color color) override { page_.block(rect, ink_for(color)); }
    void fill(const Figure& figure, Color color) override { page_.fill(figure, ink_for(color)); }
    void stroke(const Figure& figure, int width, Color color) override {
        page_.stroke(figure, width, ink_for(color));
    }
    void text(const Text& text) override {
        Text inked = text;
        inked.color = ink_for(text.color);
        page_.text(inked);
    }
    void fill_and_clip(const Figure& figure, Color color) override {
        page_.fill_and_clip(figure, ink_for(color));
    }
    void end_clip() override { page_.end_clip(); }
    void begin_group(std::string_view type, std::string_view title) override {
        page_.begin_group(type, title);
    }
    void end_group() override { page_.end_group(); }

private:
    static constexpr Color ink_for(Color color) { return is_light(color) ? inks::paper : 0; }

    Canvas& page_;
};

}  // namespace undercroft::io::writing
