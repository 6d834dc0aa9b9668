#pragma once

// What the parts of `undercroft._native` share. The module passes plain values, and the Python
// files give them their public form.

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <exception>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "undercroft/geometry.hpp"
#include "undercroft/io/read_options.hpp"
#include "undercroft/result.hpp"

namespace undercroft::python {

namespace nb = nanobind;

/// Carries an `Error` to Python, where it becomes an `UndercroftError`.
struct Raised : std::exception {
    explicit Raised(Error raised) : error(std::move(raised)) {}
    Error error;
};

template <class T>
T must(Result<T> result) {
    if (!result) throw Raised(result.error());
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// Lets other Python threads run during `work`, which must touch no Python object.
template <class Work>
auto without_gil(Work work) {
    const nb::gil_scoped_release released;
    return work();
}

using Pair = std::pair<int, int>;

inline Point to_point(Pair pair) { return {pair.first, pair.second}; }
inline Pair to_pair(Point point) { return {point.x, point.y}; }
inline std::string_view view_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

/// Each as (path, message).
inline nb::list warning_tuples(const std::vector<Warning>& warnings) {
    nb::list list;
    for (const Warning& warning : warnings)
        list.append(nb::make_tuple(warning.path, warning.message));
    return list;
}

using NamedBytes = std::vector<std::pair<nb::bytes, nb::bytes>>;

inline io::FileReader reader_of(const NamedBytes& files) {
    std::vector<std::pair<std::string, std::string>> given;
    given.reserve(files.size());
    for (const auto& [name, text] : files) given.emplace_back(view_of(name), view_of(text));
    return io::files_in_memory(std::move(given));
}

void bind_generation(nb::module_& module);
void bind_dungeon(nb::module_& module);
void bind_navigator(nb::module_& module);
void bind_toolbox(nb::module_& module);

}  // namespace undercroft::python
