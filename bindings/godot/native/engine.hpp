#pragma once

// The little of Godot's extension interface that the add-on needs: one class whose methods take and
// return variants. `godot --dump-gdextension-interface` describes all of it.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "undercroft/geometry.hpp"

namespace undercroft::godot {

/// Finds a function of the engine by its name.
using FindFunction = void (*(*)(const char* name))();

/// False if the engine is too old to have all that is needed.
bool connect_to_engine(FindFunction find, void* library);

/// Thrown for an argument that is missing or of another type.
struct WrongArgument {
    std::int32_t index;
    std::int32_t expected_type;
};

class Arguments {
public:
    explicit Arguments(std::span<const void* const> variants) : variants_(variants) {}

    [[nodiscard]] bool flag(int index) const;
    [[nodiscard]] std::int64_t integer(int index) const;
    /// The nearest `int`, so that a range check sees a wild value as one.
    [[nodiscard]] int small_integer(int index) const;
    [[nodiscard]] Point point(int index) const;
    [[nodiscard]] std::string text(int index) const;
    [[nodiscard]] std::string bytes(int index) const;
    [[nodiscard]] int size() const { return static_cast<int>(variants_.size()); }

private:
    void read(int index, std::int32_t type, void* value) const;

    std::span<const void* const> variants_;
};

/// A method's result, which is null until one of these sets it.
class Answer {
public:
    explicit Answer(void* variant) : variant_(variant) {}

    void flag(bool value) const;
    void integer(std::int64_t value) const;
    void point(Point value) const;
    void text(std::string_view value) const;
    void bytes(std::string_view values) const;
    void integers(std::span<const std::int32_t> values) const;
    void points(std::span<const Point> values) const;
    /// A new object of the class. Returns its instance.
    [[nodiscard]] void* object() const;

private:
    void* variant_;
};

struct Method {
    const char* name;
    void (*call)(void* instance, const Arguments& arguments, const Answer& answer);
};

/// It extends `RefCounted`, and must last until it is unregistered.
struct Class {
    const char* name;
    void* (*create)();
    void (*destroy)(void* instance);
    std::span<const Method> methods;
};

void register_class(const Class& type);
void unregister_class();

}  // namespace undercroft::godot
