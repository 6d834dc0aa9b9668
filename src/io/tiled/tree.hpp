#pragma once

// Any of Tiled's files as a tree of TMX elements, whether it was saved as XML or as JSON.

#include <cstddef>
#include <memory>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "undercroft/result.hpp"

namespace undercroft::io::tiled {

using Node = pugi::xml_node;
using Tree = std::unique_ptr<pugi::xml_document>;

/// Of elements, and of JSON's lists and objects.
inline constexpr std::size_t max_nesting = 128;

/// All the text in the tree is UTF-8.
Result<Tree> parse_tree(std::string_view contents);
Result<Tree> tree_of_json(std::string_view text);

/// An element with all that it holds, on one line but for the ends of a layer's rows.
std::string xml_of(Node element);
/// The same, as Tiled would spell it in JSON.
std::string json_of(Node element);

inline bool is(Node element, std::string_view name) { return element.name() == name; }
/// Empty if there is no such attribute.
inline std::string_view text_of(Node element, const char* attribute) {
    return element.attribute(attribute).value();
}
/// Tiled 1.9 called it `class`, and every other release `type`.
std::string_view class_of(Node element);

/// A finite number, in any locale.
std::optional<double> number_in(std::string_view text);
/// To three places.
std::string number_text(double number);

/// Whether it has digits, commas and white space alone.
bool is_plain_csv(std::string_view text);

/// The custom property of that name; null if there is none.
Node property_of(Node element, std::string_view name);
std::string_view value_of(Node property);
/// Whether a flag, as an attribute or as a property's value, is set.
bool is_true(std::string_view value);

// The library reports a lack of memory by null results, which these turn into `std::bad_alloc`.
Node add_child(Node parent, const char* name);
Node add_copy(Node parent, Node original);
/// Adds the attribute without looking for one of its name.
void add_attribute(Node element, const char* name, std::string_view value);
void set_attribute(Node element, const char* name, std::string_view value);
void set_text(Node element, std::string_view text);
void add_property(Node element, std::string_view name, std::string_view type,
                  std::string_view value);

/// `path` as seen from outside `folder`, with `..` resolved where it can be. An absolute path or a
/// URL stays as it is.
std::string path_within(std::string_view folder, std::string_view path);
std::string_view folder_of(std::string_view path);
bool is_absolute(std::string_view path);
/// Applies `path_within` to every file that an element and its children name.
void move_paths(Node element, std::string_view folder);

}  // namespace undercroft::io::tiled
