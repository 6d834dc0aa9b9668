#include <algorithm>
#include <utility>

#include "io/formats/booklet/chart.hpp"
#include "io/formats/booklet/model.hpp"
#include "io/formats/picture/svg_canvas.hpp"
#include "io/formats/things.hpp"
#include "io/formats/urls.hpp"
#include "io/text_stamp.hpp"

namespace undercroft::io::writing {
namespace booklet {
namespace {

/// Text that no dialect of Markdown acts on. It may start a line.
struct Escaped {
    std::string_view text;
};

Output& operator<<(Output& out, Escaped escaped) {
    constexpr std::string_view always = "\\`*_[]<>&#|~$^{}@";
    const std::string_view text = escaped.text;
    const std::size_t past_digits = text.find_first_not_of("0123456789");
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        const char next = i + 1 < text.size() ? text[i + 1] : ' ';
        if (c == '\r' && next == '\n') continue;
        if (c == '\r' || c == '\n') {
            out << "<br>";
            continue;
        }
        const bool starts_block =
            i == 0 ? c == '-' || c == '+'
                   : i == past_digits && (c == '.' || c == ')') && (next == ' ' || next == '\t');
        const bool starts_span =
            ((c == '=' || c == '%') && next == c) || (c == ':' && next != ' ') ||
            (c == '.' && text.substr(0, i).ends_with("www")) || (c == '!' && i + 1 == text.size());
        if (starts_block || starts_span || always.find(c) != std::string_view::npos) out << '\\';
        out << c;
    }
    return out;
}

/// Spaces at a line's start would make it code, and those inside `**` would undo the bold.
Escaped trimmed(std::string_view text) {
    constexpr std::string_view blank = " \t\r\n";
    text = text.substr(0, text.find_last_not_of(blank) + 1);
    return {text.substr(std::min(text.find_first_not_of(blank), text.size()))};
}

class MarkdownWriter {
public:
    MarkdownWriter(const Booklet& booklet, const ExportOptions& options, Sink& sink)
        : booklet_(booklet), options_(options), sink_(sink), out_(sink) {}

    void write() {
        out_ << "# " << trimmed(booklet_.title) << "\n";
        for (const std::string& hook : booklet_.hooks) out_ << "\n> " << trimmed(hook) << '\n';
        if (!booklet_.imprint.empty()) out_ << '\n' << booklet_.imprint << '\n';
        if (booklet_.has_overview()) out_ << "\n## For the game master\n";
        if (!booklet_.background.empty()) out_ << "\n### Background\n";
        for (const std::string& text : booklet_.background) out_ << '\n' << trimmed(text) << '\n';
        write_table(booklet_.rumors);
        if (!booklet_.keys.empty()) out_ << "\n### Keys and locks\n";
        for (const Item& key : booklet_.keys) write_item("\n", key);
        for (const Chapter& chapter : booklet_.chapters) write_chapter(chapter);
        out_.flush();
    }

private:
    void write_item(std::string_view start, const Item& item) {
        out_ << start;
        if (!item.label.empty()) out_ << "**" << trimmed(item.label) << ".** ";
        for (const Words& words : item.phrase.parts) {
            if (words.link) {
                out_ << '[' << Escaped{words.text} << "](#" << words.link->anchor() << ')';
            } else {
                out_ << (item.phrase.parts.size() == 1 ? trimmed(words.text) : Escaped{words.text});
            }
        }
        out_ << '\n';
    }

    void write_table(const RandomTable& table) {
        if (table.rows.empty()) return;
        out_ << "\n### " << table.heading() << "\n\n";
        int number = 0;
        for (const std::string& row : table.rows) out_ << ++number << ". " << trimmed(row) << '\n';
    }

    void write_heading(std::string_view level, Place place, std::string_view heading) {
        out_ << "\n<a id=\"" << place.anchor() << "\"></a>\n\n" << level << ' ';
        if (place.room > 0) out_ << place.room << ". ";
        out_ << trimmed(heading) << '\n';
    }

    /// Few readers of Markdown show a picture that is inside it.
    void write_map(const Chapter& chapter) {
        const Chart chart(chapter.floor->map, options_, booklet_.scale);
        constexpr int pixels = 1000;
        std::string picture = written_by([&](Output& out) {
            const Rect view = chart.view();
            out << R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" << pixels << R"(" height=")"
                << std::int64_t{view.h} * pixels / view.w << R"(" viewBox=")" << ViewBox{view}
                << "\" " << svg_pen << ">\n"
                << svg_fit_to_paper;
            SvgCanvas canvas(out);
            canvas.block(view, inks::paper);
            canvas.end_blocks();
            chart.write(out, 0);
            out << "<!-- ";
        });
        const std::string name =
            options_.name + ".floor" + std::to_string(chapter.floor->number) + ".svg";
        sink_.side_file(name, stamped_text(std::move(picture), " --></svg>\n"));
        out_ << "\n![" << trimmed(chapter.heading) << "](" << url_path(name) << ")\n";
    }

    void write_entry(const Entry& entry) {
        write_heading("###", entry.place, entry.name);
        if (!entry.facts.empty()) {
            out_ << '\n'
                 << trimmed(entry.facts) << " ([map](#" << Place{entry.place.floor}.anchor()
                 << "))\n";
        }
        for (const std::string& text : entry.read_aloud) out_ << "\n> " << trimmed(text) << '\n';
        for (const Item& item : entry.items) write_item("\n", item);
        if (!entry.also_drawn.empty())
            out_ << "\nOn the map: " << Escaped{entry.also_drawn} << ".\n";
        if (!entry.exits.empty()) out_ << '\n';
        for (const Item& exit : entry.exits) write_item("- ", exit);
    }

    void write_chapter(const Chapter& chapter) {
        write_heading("##", {chapter.floor->number}, chapter.heading);
        write_map(chapter);
        for (const Item& note : chapter.notes) write_item("\n", note);
        write_table(chapter.wanderers);
        for (const Entry& entry : chapter.entries) write_entry(entry);
    }

    const Booklet& booklet_;
    const ExportOptions& options_;
    Sink& sink_;
    Output out_;
};

Result<void> check_markdown(int /*width*/, int /*height*/, const ExportOptions& options) {
    if (!options.square.empty()) {
        return detail::bad_input("square", "md has no pages to print a battle map on; write html");
    }
    const Result<Scale> scale = scale_of(options);
    return scale ? Result<void>() : scale.error();
}

Result<void> write_markdown(std::span<const NumberedFloor> floors, const ExportOptions& options,
                            Sink& sink) {
    MarkdownWriter(booklet_of(floors, options), options, sink).write();
    return {};
}

}  // namespace
}  // namespace booklet

const FileFormat md_format{
    {"md", "md markdown", "text/markdown",
     "The booklet as Markdown, with each map in a file beside it.", false, true},
    booklet::write_markdown,
    Alphabet::xml,
    booklet::check_markdown};

}  // namespace undercroft::io::writing
