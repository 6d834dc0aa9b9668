#include <algorithm>
#include <cmath>

#include "io/formats/things.hpp"
#include "io/json.hpp"
#include "io/tiled/spelling.hpp"
#include "io/tiled/tree.hpp"

namespace undercroft::io::tiled {
namespace {

using writing::Output;

constexpr std::array<std::string_view, 13> flag_keys{
    "visible", "locked",   "wrap",  "bold",  "italic", "underline",          "strikeout",
    "kerning", "infinite", "hflip", "vflip", "rotate", "preferuntransformed"};

constexpr std::array<std::string_view, 27> number_keys{
    "id",         "gid",         "firstgid",        "x",         "y",           "width",
    "height",     "rotation",    "opacity",         "offsetx",   "offsety",     "parallaxx",
    "parallaxy",  "tilewidth",   "tileheight",      "tilecount", "columns",     "margin",
    "spacing",    "tile",        "tileid",          "duration",  "probability", "pixelsize",
    "imagewidth", "imageheight", "compressionlevel"};

constexpr std::array<std::string_view, 3> number_types{"int", "float", "object"};

bool is_listed(std::span<const std::string_view> names, std::string_view name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

bool is_layer(Node element) {
    return is(element, "layer") || is(element, "objectgroup") || is(element, "group");
}

void write_number(std::string_view text, Output& out) {
    const double number = number_in(text).value_or(0);
    if (std::abs(number) < 1e15 && number == std::floor(number)) {
        out << static_cast<std::int64_t>(number);
    } else {
        out << json_line(number);
    }
}

/// Writes what lies between the separators. A blank is -1, as in a tile's `terrain`.
void write_numbers(std::string_view text, char separator, Output& out,
                   void (*write)(std::string_view, Output&)) {
    out << '[';
    for (writing::Separator comma; !text.empty();) {
        const std::string_view entry = text.substr(0, text.find(separator));
        write(entry.empty() ? "-1" : entry, out << comma);
        text.remove_prefix(std::min(text.size(), entry.size() + 1));
    }
    out << ']';
}

void write_point(std::string_view pair, Output& out) {
    write_number(pair.substr(0, pair.find(',')), out << R"({"x":)");
    write_number(pair.substr(pair.find(',') + 1), out << R"(,"y":)");
    out << '}';
}

void write_element(Node element, Output& out);

void write_value(Node property, Output& out) {
    const std::string_view type = text_of(property, "type");
    writing::Separator comma;
    if (type == "class") {
        out << '{';
        for (const Node member : property.child("properties").children("property")) {
            write_value(member, out << comma << writing::Json{text_of(member, "name")} << ':');
        }
        out << '}';
    } else if (type == "list") {
        out << '[';
        for (const Node item : property.children("item")) write_element(item, out << comma);
        out << ']';
    } else if (type == "bool") {
        out << std::string_view(is_true(value_of(property)) ? "true" : "false");
    } else if (is_listed(number_types, type)) {
        write_number(value_of(property), out);
    } else {
        out << writing::Json{value_of(property)};
    }
}

class ElementWriter {
public:
    ElementWriter(Node element, Output& out) : element_(element), out_(out) {}

    void write() {
        out_ << '{';
        for (const pugi::xml_attribute attribute : element_.attributes()) {
            if (attribute.name() != std::string_view("value"))
                plain(attribute.name(), attribute.value());
        }
        if (is(element_, "property") || is(element_, "item")) {
            fill_in("type", "string");
            write_value(element_, key("value"));
        } else {
            write_defaults();
            write_children();
            write_lists();
        }
        out_ << '}';
    }

private:
    Output& key(std::string_view name) { return out_ << comma_ << writing::Json{name} << ':'; }

    void plain(std::string_view name, std::string_view value) {
        if (is_listed(flag_keys, name)) {
            key(name) << std::string_view(is_true(value) ? "true" : "false");
        } else if (is_listed(number_keys, name)) {
            write_number(value, key(name));
        } else if (name == "wangid" || name == "terrain") {
            write_numbers(value, ',', key(name), write_number);
        } else {
            // XML has this one colour without its sign.
            const bool is_bare = name == "transparentcolor" && !value.starts_with('#');
            key(name) << writing::Json{(is_bare ? "#" : "") + std::string(value)};
        }
    }

    void fill_in(const char* name, std::string_view value) {
        if (element_.attribute(name).empty()) plain(name, value);
    }

    /// What XML leaves out, and readers of the JSON expect.
    void write_defaults() {
        const bool is_object = is(element_, "object");
        if (is_layer(element_)) {
            plain("type", is(element_, "layer") ? "tilelayer" : element_.name());
            fill_in("opacity", "1");
        }
        if (is_layer(element_) || is_object) {
            fill_in("name", "");
            fill_in("visible", "1");
            for (const char* name : {"x", "y"}) fill_in(name, "0");
        }
        if (is_object) {
            fill_in("type", "");
            for (const char* name : {"width", "height", "rotation"}) fill_in(name, "0");
        }
        if (is(element_, "tileset") && element_.attribute("source").empty()) {
            for (const char* name : {"margin", "spacing"}) fill_in(name, "0");
        }
        if (is(element_, "text")) plain("text", element_.child_value());
    }

    void write_children() {
        for (const Node child : element_.children()) {
            const std::string_view name = child.name();
            if (name == "data" && is_plain_csv(child.child_value()))
                key(name) << '[' << std::string_view(child.child_value()) << ']';
            if (is_listed(shape_flags, name)) key(name) << std::string_view("true");
            if (is_listed(point_lists, name)) {
                write_numbers(text_of(child, "points"), ' ', key(name), write_point);
            }
            if (is_listed(single_elements, name) && !is_layer(element_))
                write_element(child, key(name));
        }
        for (const MovedKey& moved : moved_keys) {
            const pugi::xml_attribute given = element_.child("image").attribute(moved.attribute);
            if (!given.empty()) plain(moved.key, given.value());
        }
    }

    void write_lists() {
        for (const ListSpelling& list : list_spellings) {
            const std::string_view name = list.key;
            const bool is_own = (name == "layers" && is(element_, "group")) ||
                                (name == "objects" && is(element_, "objectgroup"));
            const Node holder = list.wrapper != nullptr ? element_.child(list.wrapper) : element_;
            if (!is_own && holder.child(list.element).empty()) continue;
            key(name) << '[';
            writing::Separator comma;
            for (const Node child : holder.children()) {
                if (name == "layers" ? is_layer(child) : is(child, list.element)) {
                    write_element(child, out_ << comma << '\n');
                }
            }
            out_ << ']';
        }
    }

    Node element_;
    Output& out_;
    writing::Separator comma_;
};

void write_element(Node element, Output& out) { ElementWriter(element, out).write(); }

}  // namespace

std::string json_of(Node element) {
    return writing::written_by([element](Output& out) { write_element(element, out); });
}

}  // namespace undercroft::io::tiled
