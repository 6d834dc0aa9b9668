#include "io/tiled/tree.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>
#include <new>
#include <vector>

#include "io/formats/things.hpp"
#include "io/json_parser.hpp"
#include "io/messages.hpp"
#include "io/text_file.hpp"

namespace undercroft::io::tiled {
namespace {

/// They are searched in order, so this keeps reading linear.
constexpr std::ptrdiff_t max_attributes = 256;

template <class T>
T allocated(T result) {
    if (!result) throw std::bad_alloc();
    return result;
}

/// Stops at an element that is past a limit, or at an entity that is no character.
class TreeChecker final : public pugi::xml_tree_walker {
public:
    explicit TreeChecker(bool has_entities) : has_entities_(has_entities) {}

    std::string problem;

    bool for_each(Node& node) override {
        if (static_cast<std::size_t>(depth()) >= max_nesting) {
            problem = "its elements are nested more than " + std::to_string(max_nesting) + " deep";
        } else if (std::distance(node.attributes_begin(), node.attributes_end()) > max_attributes) {
            problem = "one of its elements has more than " + std::to_string(max_attributes) +
                      " attributes";
        } else if (has_entities_ && !is_text(node)) {
            problem = "a &#...; in it stands for no character";
        }
        return problem.empty();
    }

private:
    static bool is_text(Node node) {
        for (const pugi::xml_attribute attribute : node.attributes()) {
            if (!is_utf8(attribute.value())) return false;
        }
        return is_utf8(node.value());
    }

    bool has_entities_;
};

Result<Tree> tree_of_xml(std::string_view text) {
    unsigned char all_bits = 0;
    for (const char byte : text) all_bits |= static_cast<unsigned char>(byte);
    if (all_bits >= 0x80 && !is_utf8(text)) return bad_input("", "not UTF-8; save it as UTF-8");

    Tree tree = std::make_unique<pugi::xml_document>();
    const pugi::xml_parse_result parsed =
        tree->load_buffer(text.data(), text.size(),
                          pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
    allocated(parsed.status != pugi::status_out_of_memory);
    if (!parsed) {
        const auto offset = static_cast<std::size_t>(parsed.offset);
        return bad_input("", place_in(text, offset) + ": not valid XML: " + parsed.description());
    }
    return tree;
}

void write_xml(Node node, writing::Output& out) {
    if (node.type() != pugi::node_element) {
        if (is(node.parent(), "data") && is_plain_csv(node.value())) {
            out << std::string_view(node.value());
        } else {
            out << writing::Xml{node.value()};
        }
        return;
    }
    const std::string_view name = node.name();
    out << '<' << name;
    for (const pugi::xml_attribute attribute : node.attributes()) {
        out << ' ' << std::string_view(attribute.name()) << "=\"" << writing::Xml{attribute.value()}
            << '"';
    }
    if (node.first_child().empty()) {
        out << "/>";
        return;
    }
    out << '>';
    for (const Node child : node.children()) write_xml(child, out);
    out << "</" << name << '>';
}

}  // namespace

Result<Tree> parse_tree(std::string_view contents) {
    const Result<std::string_view> text = text_of_file(contents);
    if (!text) return text.error();
    const std::size_t start = std::min(text->find_first_not_of(" \t\r\n"), text->size());
    const bool is_xml = text->substr(start).starts_with('<');
    Result<Tree> tree = is_xml ? tree_of_xml(*text) : tree_of_json(*text);
    TreeChecker checker(is_xml && text->find("&#") != std::string_view::npos);
    if (tree && !(*tree)->traverse(checker)) return bad_input("", checker.problem);
    return tree;
}

std::string xml_of(Node element) {
    return writing::written_by([element](writing::Output& out) { write_xml(element, out); });
}

std::string_view class_of(Node element) {
    const std::string_view type = text_of(element, "type");
    return type.empty() ? text_of(element, "class") : type;
}

std::optional<double> number_in(std::string_view text) {
    std::int64_t whole = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, problem] = std::from_chars(text.data(), end, whole);
    if (problem == std::errc{} && stop == end) return static_cast<double>(whole);
    // Not every standard library has `from_chars` for fractions, and `strtod` heeds the locale.
    const Result<Json> number = parse_json(text);
    return number ? as_number(*number) : std::nullopt;
}

std::string number_text(double number) {
    const writing::Decimal decimal{std::llround(number * 1000) * 1000};
    return writing::written_by([decimal](writing::Output& out) { out << decimal; });
}

Node property_of(Node element, std::string_view name) {
    for (const Node property : element.child("properties").children()) {
        if (text_of(property, "name") == name) return property;
    }
    return {};
}

std::string_view value_of(Node property) {
    // Tiled saves text of several lines as the element's content.
    const pugi::xml_attribute value = property.attribute("value");
    return value.empty() ? property.child_value() : value.value();
}

bool is_true(std::string_view value) { return value == "1" || same_name(value, "true"); }

Node add_child(Node parent, const char* name) { return allocated(parent.append_child(name)); }

Node add_copy(Node parent, Node original) { return allocated(parent.append_copy(original)); }

void add_attribute(Node element, const char* name, std::string_view value) {
    allocated(
        element.append_attribute(name).set_value(value.empty() ? "" : value.data(), value.size()));
}

void set_attribute(Node element, const char* name, std::string_view value) {
    const pugi::xml_attribute old = element.attribute(name);
    add_attribute(element, name, value);
    element.remove_attribute(old);
}

void set_text(Node element, std::string_view text) {
    allocated(element.text().set(text.empty() ? "" : text.data(), text.size()));
}

void add_property(Node element, std::string_view name, std::string_view type,
                  std::string_view value) {
    const Node list = element.child("properties");
    const Node property =
        add_child(list.empty() ? add_child(element, "properties") : list, "property");
    add_attribute(property, "name", name);
    add_attribute(property, "type", type);
    add_attribute(property, "value", value);
}

bool is_plain_csv(std::string_view text) {
    unsigned char is_odd = 0;
    for (const char c : text) {
        const bool is_plain =
            (c >= '0' && c <= '9') || c == ',' || c == ' ' || c == '\n' || c == '\r' || c == '\t';
        is_odd |= is_plain ? 0 : 1;
    }
    return is_odd == 0;
}

bool is_absolute(std::string_view path) {
    const std::string_view first = path.substr(0, path.find_first_of("/\\"));
    return !path.empty() && (first.empty() || first.find(':') != std::string_view::npos);
}

std::string_view folder_of(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

std::string path_within(std::string_view folder, std::string_view path) {
    if (path.empty() || is_absolute(path)) return std::string(path);
    std::string whole = std::string(folder) + (folder.empty() ? "" : "/") + std::string(path);
    std::replace(whole.begin(), whole.end(), '\\', '/');
    std::vector<std::string_view> steps;
    for (std::string_view rest = whole; !rest.empty();) {
        const std::string_view step = rest.substr(0, rest.find('/'));
        rest.remove_prefix(std::min(rest.size(), step.size() + 1));
        if (step == ".." && !steps.empty() && steps.back() != "..") {
            steps.pop_back();
        } else if (!step.empty() && step != ".") {
            steps.push_back(step);
        }
    }
    std::string joined = whole.starts_with('/') ? "/" : "";
    for (const std::string_view step : steps) joined.append(step).append("/");
    if (!steps.empty()) joined.pop_back();
    // A name with a colon must not come to look like a URL.
    return is_absolute(joined) && !is_absolute(folder) ? "./" + joined : joined;
}

void move_paths(Node element, std::string_view folder) {
    const bool is_file = is(element, "property") && text_of(element, "type") == "file";
    const char* const key = is_file ? "value" : "source";
    if (const std::string_view path = text_of(element, key); !path.empty()) {
        set_attribute(element, key, path_within(folder, path));
    }
    for (const Node child : element.children()) move_paths(child, folder);
}

}  // namespace undercroft::io::tiled
