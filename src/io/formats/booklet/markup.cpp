#include "io/formats/booklet/markup.hpp"

namespace undercroft::io::writing::booklet {

void Markup::text(std::string_view text) {
    constexpr std::string_view word_joiner = "&#8288;";
    char last = 0;
    for (const char& c : text) {
        if (dialect_.in_journal && (last == '@' || (last == '[' && c == '['))) out_ << word_joiner;
        if (c == '\r' || (c == '\n' && last != '\r')) {
            out_ << "<br>";
        } else if (c != '\n') {
            out_ << Xml{{&c, 1}};
        }
        last = c;
    }
}

void Markup::paragraphs(std::span<const std::string> texts, std::string_view start) {
    for (const std::string& paragraph : texts) {
        out_ << start;
        text(paragraph);
        out_ << "</p>\n";
    }
}

void Markup::item(const Item& item) {
    if (!item.label.empty()) {
        out_ << "<strong>";
        text(item.label);
        out_ << ".</strong> ";
    }
    for (const Words& words : item.phrase.parts) {
        if (words.link) out_ << dialect_.link_start(*words.link);
        text(words.text);
        if (words.link) out_ << dialect_.link_end;
    }
}

void Markup::items(std::span<const Item> items) {
    for (const Item& each : items) {
        out_ << "<p>";
        item(each);
        out_ << "</p>\n";
    }
}

void Markup::table(const RandomTable& table) {
    if (table.rows.empty()) return;
    out_ << R"(<div class="table"><h3>)" << table.heading() << "</h3><ol>\n";
    for (const std::string& row : table.rows) {
        out_ << "<li>";
        text(row);
        out_ << "</li>\n";
    }
    out_ << "</ol></div>\n";
}

void Markup::entry(const Entry& entry) {
    if (!entry.read_aloud.empty()) {
        out_ << "<blockquote>";
        paragraphs(entry.read_aloud);
        out_ << "</blockquote>";
    }
    items(entry.items);
    if (!entry.also_drawn.empty()) {
        out_ << R"(<p class="drawn">On the map: )";
        text(entry.also_drawn);
        out_ << ".</p>\n";
    }
    if (entry.exits.empty()) return;
    out_ << R"(<ul class="exits">)";
    for (const Item& exit : entry.exits) {
        out_ << "<li>";
        item(exit);
        out_ << "</li>\n";
    }
    out_ << "</ul>\n";
}

void Markup::overview(const Booklet& booklet) {
    if (!booklet.background.empty()) out_ << "<h3>Background</h3>\n";
    paragraphs(booklet.background);
    table(booklet.rumors);
    if (!booklet.keys.empty()) out_ << "<h3>Keys and locks</h3>\n";
    items(booklet.keys);
}

}  // namespace undercroft::io::writing::booklet
