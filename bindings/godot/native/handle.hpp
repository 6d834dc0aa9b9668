#pragma once

// What the class `UndercroftHandle` holds. The add-on's scripts give it its public form.

#include <new>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::godot {

struct Handle {
    std::optional<Job> job;
    std::optional<Dungeon> map;
    std::optional<Navigator> navigator;
    TileCosts last_tiles;  ///< Of the navigator's last path or field.
    std::vector<io::ExportedFile> files;
    std::vector<Warning> warnings;
    std::string error;  ///< Of the last call that failed, until it is taken.
};

template <class T>
T must(Result<T> result) {
    if (!result) throw Error(result.error());
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

template <class T>
T& held(std::optional<T>& part) {
    if (!part) throw Error{.message = "this object is empty; get one from the add-on's functions"};
    return *part;
}

using In = const Arguments&;
using Out = const Answer&;

/// `body` may throw an `Error`, which the handle then keeps.
template <void (*body)(Handle&, In, Out)>
Method method(const char* name) {
    return {name, [](void* instance, In arguments, Out answer) {
                Handle& self = *static_cast<Handle*>(instance);
                try {
                    body(self, arguments, answer);
                } catch (const Error& error) {
                    self.error = error.message;
                } catch (const std::bad_alloc&) {
                    self.error = "out of memory";
                }
            }};
}

std::vector<Method> generation_methods();
std::vector<Method> map_methods();
std::vector<Method> navigator_methods();

}  // namespace undercroft::godot
