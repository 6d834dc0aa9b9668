#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "io/formats/output.hpp"
#include "io/formats/picture/canvas.hpp"

namespace undercroft::io::writing {

/// The attributes that a canvas expects of an element around it.
inline constexpr std::string_view svg_pen =
    R"(fill="none" stroke-linecap="round" stroke-linejoin="round" )"
    R"(font-family="Caladea, Cambria, 'Times New Roman', serif")";

/// For a file of its own. A browser shrinks a picture only so far to print it, and cuts the rest.
inline constexpr std::string_view svg_fit_to_paper =
    "<style>@media print{svg:root{width:100%;height:100%}}</style>\n";

class SvgCanvas final : public Canvas {
public:
    explicit SvgCanvas(Output& out) : out_(out) {}

    bool tooltips = true;
    std::uint32_t id_salt = 0;  ///< Tells apart two drawings of one map on a page.
    /// If set, lines and words that lie wholly outside it on the page are left out.
    std::optional<Rect> window{};

    void block(Rect rect, Color color) override;
    void fill(const Figure& figure, Color color) override;
    void stroke(const Figure& figure, int width, Color color) override;
    void text(const Text& text) override;
    void fill_and_clip(const Figure& figure, Color color) override;
    void end_clip() override { end_group(); }
    void begin_group(std::string_view type, std::string_view title) override;
    void end_group() override { element() << "</g>\n"; }

    /// Call it before anything else is written.
    void end_blocks();

private:
    Output& element();
    [[nodiscard]] bool shows(const Line& line) const;
    [[nodiscard]] bool shows(const Figure& figure) const;
    void end_path(const Figure& figure);

    Output& out_;
    int open_blocks_ = 0;
    Color block_color_ = 0;
};

}  // namespace undercroft::io::writing
