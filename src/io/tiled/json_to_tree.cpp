// Tiled's JSON becomes the elements that it would have saved as XML, so that one reader serves
// both. Keys that Tiled does not know are dropped if they hold lists or objects.

#include <algorithm>
#include <vector>

#include "io/json_events.hpp"
#include "io/tiled/spelling.hpp"
#include "io/tiled/tree.hpp"

namespace undercroft::io::tiled {
namespace {

template <class Names>
bool is_among(std::string_view name, const Names& names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

/// The child of that name, which is added if there is none. Keys that share one come close
/// together, so a short search keeps the time linear.
Node only_child(Node parent, const char* name) {
    Node child = parent.last_child();
    for (int step = 0; step < 8 && !child.empty(); ++step, child = child.previous_sibling()) {
        if (is(child, name)) return child;
    }
    return add_child(parent, name);
}

class TreeBuilder final : public JsonEvents {
public:
    explicit TreeBuilder(Node document) : document_(document) {}

    void key(std::string_view name) override { key_ = name; }

    void scalar(JsonScalar type, std::string_view text) override {
        if (open_.empty() || type == JsonScalar::null) return;
        Frame& frame = open_.back();
        if (frame.role == Role::element) return set_key(frame.node, type, text);
        if (frame.role == Role::members) return set_value(add_member(frame.node), type, text, true);
        if (frame.role == Role::numbers) numbers_.append(text).append(",");
        if (frame.role == Role::point && (key_ == "x" || key_ == "y")) {
            point_[key_ == "x" ? 0 : 1] = text;
        }
    }

    void open(bool is_list) override {
        if (open_.empty()) {
            open_.push_back({is_list ? Role::dropped : Role::element, add_child(document_, "map")});
        } else {
            open_.push_back(is_list ? list_in(open_.back()) : object_in(open_.back()));
        }
    }

    void close() override {
        const Frame frame = open_.back();
        open_.pop_back();
        if (frame.role == Role::point) numbers_ += point_[0] + "," + point_[1] + " ";
        if (frame.role != Role::numbers && frame.role != Role::points) return;
        if (!numbers_.empty()) numbers_.pop_back();
        if (frame.name != nullptr) {
            add_attribute(frame.node, frame.name, numbers_);
        } else if (!numbers_.empty()) {
            set_text(frame.node, numbers_);
        }
        numbers_.clear();
    }

    std::size_t take_entries(std::string_view unread) override {
        const Frame& frame = open_.back();
        if (frame.role != Role::numbers || frame.name != nullptr) return 0;
        const std::string_view entries = unread.substr(0, unread.find(']'));
        if (!is_plain_csv(entries)) return 0;
        set_text(frame.node, entries);
        return entries.size();
    }

private:
    enum class Role : std::uint8_t {
        dropped,
        element,
        elements,  ///< A list of them.
        members,   ///< Properties by name, as in a class or before Tiled 1.2.
        tiles,     ///< Tiles by id, as before Tiled 1.2.
        tile_members,
        numbers,
        points,
        point,
    };

    struct Frame {
        Role role = Role::dropped;
        Node node{};
        const char* name = nullptr;  ///< Of a list's elements, or of the attribute that it becomes.
    };

    static bool has_value(Node element) { return is(element, "property") || is(element, "item"); }

    Node add_member(Node properties) {
        const Node property = add_child(properties, "property");
        add_attribute(property, "name", key_);
        return property;
    }

    static void set_value(Node property, JsonScalar type, std::string_view text, bool with_type) {
        constexpr std::array<std::string_view, 5> types{"", "bool", "int", "float", "string"};
        if (with_type) add_attribute(property, "type", types[static_cast<std::size_t>(type)]);
        add_attribute(property, "value", text);
    }

    void set_key(Node element, JsonScalar type, std::string_view text) {
        const std::string_view key = key_;
        if (key == "value") return set_value(element, type, text, false);
        // Most of a map's keys are those of properties, and text is their usual type.
        if (key == "name") return add_attribute(element, "name", text);
        if (key == "type" && text == "string" && has_value(element)) return;
        if (type == JsonScalar::flag) {
            if (is_among(key, shape_flags)) {
                if (text == "true") add_child(element, key_.c_str());
                return;
            }
            text = text == "true" ? "1" : "0";
        }
        if (key == "type" && name_by_type(element, text)) return;
        if (key == "text") return set_text(element, text);
        if (key == "data") return set_text(data_of(element), text);
        for (const MovedKey& moved : moved_keys) {
            if (key != moved.key) continue;
            return add_attribute(only_child(element, moved.element), moved.attribute, text);
        }
        // Any other key could not be written as XML again.
        const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
        if (!key.empty() && std::all_of(key.begin(), key.end(), is_letter)) {
            add_attribute(element, key_.c_str(), text);
        }
    }

    /// In a file or a layer, `type` is what XML says by the element's name.
    static bool name_by_type(Node element, std::string_view type) {
        const std::string_view name = element.name();
        if (name != "layer" && name != "map" && name != "objectgroup") return name == "tileset";
        for (const char* known : {"objectgroup", "group", "imagelayer", "tileset", "template"}) {
            if (type == known) element.set_name(known);
        }
        return true;
    }

    static Node data_of(Node element) {
        return is(element, "chunk") ? element : only_child(element, "data");
    }

    Frame list_in(const Frame& parent) {
        if (parent.role != Role::element) return {};
        const Node element = parent.node;
        if (key_ == "data") return {Role::numbers, data_of(element)};
        if (key_ == "wangid") return {Role::numbers, element, "wangid"};
        if (key_ == "terrain") return {Role::numbers, element, "terrain"};
        if (is_among(key_, point_lists)) {
            return {Role::points, add_child(element, key_.c_str()), "points"};
        }
        for (const ListSpelling& list : list_spellings) {
            if (key_ != list.key) continue;
            const Node holder =
                list.wrapper != nullptr ? only_child(element, list.wrapper) : element;
            return {Role::elements, holder, list.element};
        }
        return {};
    }

    Frame object_in(const Frame& parent) {
        const Node node = parent.node;
        if (parent.role == Role::elements) return {Role::element, add_child(node, parent.name)};
        if (parent.role == Role::points) {
            point_ = {"0", "0"};
            return {Role::point};
        }
        if (parent.role == Role::members) {
            const Node property = add_member(node);
            add_attribute(property, "type", "class");
            return {Role::members, add_child(property, "properties")};
        }
        if (parent.role == Role::tiles || parent.role == Role::tile_members) {
            const Node tile = add_child(node, "tile");
            add_attribute(tile, "id", key_);
            if (parent.role == Role::tiles) return {Role::element, tile};
            return {Role::members, add_child(tile, "properties")};
        }
        if (parent.role != Role::element) return {};
        if (key_ == "properties" || (key_ == "value" && has_value(node))) {
            return {Role::members, add_child(node, "properties")};
        }
        if (key_ == "tiles") return {Role::tiles, node};
        if (key_ == "tileproperties") return {Role::tile_members, node};
        if (is_among(key_, single_elements)) return {Role::element, add_child(node, key_.c_str())};
        return {};
    }

    Node document_;
    std::vector<Frame> open_;
    std::string key_;
    std::string numbers_;
    std::array<std::string, 2> point_;
};

}  // namespace

Result<Tree> tree_of_json(std::string_view text) {
    Tree tree = std::make_unique<pugi::xml_document>();
    TreeBuilder builder(*tree);
    if (auto ok = parse_json_events(text, max_nesting, builder); !ok) return ok.error();
    return tree;
}

}  // namespace undercroft::io::tiled
