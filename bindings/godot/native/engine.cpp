#include "engine.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

namespace undercroft::godot {
namespace {

// The numbers and layouts below are those of Godot 4.4, which later releases keep.

enum Type : std::int32_t {
    nil_type = 0,
    bool_type = 1,
    int_type = 2,
    string_type = 4,
    vector2i_type = 6,
    string_name_type = 21,
    object_type = 24,
    array_type = 28,
    bytes_type = 29,
    integers_type = 30,
};

struct CallError {
    enum Code : std::int32_t { none, invalid_method, invalid_argument } code = none;
    std::int32_t argument = 0;
    std::int32_t expected = 0;
};

struct PropertyInfo {
    Type type;
    const void* name;
    const void* class_name;
    std::uint32_t hint;
    const void* hint_string;
    std::uint32_t usage;
};

struct MethodInfo {
    const void* name;
    const void* userdata;
    void (*call)(void*, void*, const void* const*, std::int64_t, void*, CallError*);
    void* typed_call = nullptr;
    std::uint32_t flags;
    std::uint8_t has_return_value = 1;
    const PropertyInfo* return_value;
    std::uint32_t return_metadata = 0;
    std::uint32_t argument_count = 0;
    std::array<void*, 2> arguments{};
    std::uint32_t default_count = 0;
    void* defaults = nullptr;
};

struct ClassInfo {
    std::uint8_t is_virtual = 0, is_abstract = 0, is_exposed = 1, is_runtime = 0;
    std::array<void*, 12> icon_and_property_hooks{};
    void* (*create)(void* userdata, std::uint8_t notify);
    void (*destroy)(void* userdata, void* instance);
    std::array<void*, 5> virtual_hooks_and_userdata{};
};

/// Room for a variant, or for any value that one holds, in any build of the engine.
using Storage = std::array<std::uint64_t, 5>;

struct Engine {
    void* library;
    const Class* type;
    Type (*type_of)(const void*);
    void (*(*wrapper_for)(Type))(void* variant, const void* value);
    void (*(*unwrapper_for)(Type))(void* value, const void* variant);
    void (*(*destructor_for)(Type))(void* value);
    void (*construct)(Type, void* variant, const void* const*, std::int32_t, CallError*);
    void (*destroy)(void* variant);
    void (*call)(const void* variant, const void* name, const void* const*, std::int64_t, void*,
                 CallError*);
    void (*set_indexed)(void*, std::int64_t, const void*, std::uint8_t*, std::uint8_t*);
    std::int64_t (*new_string)(void*, const char*, std::int64_t);
    std::int64_t (*string_to_utf8)(const void*, char*, std::int64_t);
    void (*new_name)(void*, const char*);
    const void* (*read_bytes)(const void*, std::int64_t);
    void* (*write_bytes)(void*, std::int64_t);
    void* (*write_integers)(void*, std::int64_t);
    void* (*construct_object)(const void* name);
    void (*set_instance)(void* object, const void* name, void* instance);
    void (*register_class)(void*, const void* name, const void* parent, const ClassInfo*);
    void (*register_method)(void*, const void* name, const MethodInfo*);
    void (*unregister_class)(void*, const void* name);
} engine;

/// A string, a name or a packed array, which must be constructed in `at` before it is destroyed.
class Value {
public:
    explicit Value(Type type) : type_(type) {}
    Value(const Value&) = delete;
    Value& operator=(const Value&) = delete;
    ~Value() { engine.destructor_for(type_)(at()); }

    void* at() { return storage_.data(); }

private:
    Type type_;
    Storage storage_{};
};

struct Name : Value {
    explicit Name(const char* text) : Value(string_name_type) { engine.new_name(at(), text); }
};

struct String : Value {
    explicit String(std::string_view text) : Value(string_type) {
        engine.new_string(at(), text.empty() ? "" : text.data(), std::ssize(text));
    }
};

void construct_list(Type type, std::int64_t size, void* variant) {
    CallError error;
    engine.construct(type, variant, nullptr, 0, &error);
    Storage count{};
    Storage status{};
    engine.wrapper_for(int_type)(count.data(), &size);
    const void* const argument = count.data();
    engine.call(variant, Name("resize").at(), &argument, 1, status.data(), &error);
}

template <class Item>
void write_packed(Type type, std::span<const Item> items, void* (*write)(void*, std::int64_t),
                  void* variant) {
    Storage sized{};
    construct_list(type, std::ssize(items), sized.data());
    Value list(type);
    engine.unwrapper_for(type)(list.at(), sized.data());
    engine.destroy(sized.data());
    if (void* first = items.empty() ? nullptr : write(list.at(), 0))
        std::memcpy(first, items.data(), items.size_bytes());
    engine.wrapper_for(type)(variant, list.at());
}

void* object_for(void* instance) {
    void* object = engine.construct_object(Name("RefCounted").at());
    engine.set_instance(object, Name(engine.type->name).at(), instance);
    return object;
}

void call_method(void* method, void* instance, const void* const* variants, std::int64_t count,
                 void* result, CallError* error) {
    try {
        static_cast<const Method*>(method)->call(
            instance, Arguments({variants, static_cast<std::size_t>(count)}), Answer(result));
    } catch (const WrongArgument& wrong) {
        *error = {CallError::invalid_argument, wrong.index, wrong.expected_type};
    }
}

}  // namespace

bool connect_to_engine(FindFunction find, void* library) {
    bool has_all = true;
    const auto link = [&]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(find(name));
        has_all = has_all && function != nullptr;
    };
    engine.library = library;
    link(engine.type_of, "variant_get_type");
    link(engine.wrapper_for, "get_variant_from_type_constructor");
    link(engine.unwrapper_for, "get_variant_to_type_constructor");
    link(engine.destructor_for, "variant_get_ptr_destructor");
    link(engine.construct, "variant_construct");
    link(engine.destroy, "variant_destroy");
    link(engine.call, "variant_call");
    link(engine.set_indexed, "variant_set_indexed");
    link(engine.new_string, "string_new_with_utf8_chars_and_len2");
    link(engine.string_to_utf8, "string_to_utf8_chars");
    link(engine.new_name, "string_name_new_with_utf8_chars");
    link(engine.read_bytes, "packed_byte_array_operator_index_const");
    link(engine.write_bytes, "packed_byte_array_operator_index");
    link(engine.write_integers, "packed_int32_array_operator_index");
    link(engine.construct_object, "classdb_construct_object");
    link(engine.set_instance, "object_set_instance");
    link(engine.register_class, "classdb_register_extension_class4");
    link(engine.register_method, "classdb_register_extension_class_method");
    link(engine.unregister_class, "classdb_unregister_extension_class");
    return has_all;
}

void Arguments::read(int index, std::int32_t type, void* value) const {
    if (index >= size() || engine.type_of(variants_[index]) != type)
        throw WrongArgument{std::max(std::min(index, size() - 1), 0), type};
    engine.unwrapper_for(static_cast<Type>(type))(value, variants_[index]);
}

bool Arguments::flag(int index) const {
    std::uint8_t value = 0;
    read(index, bool_type, &value);
    return value != 0;
}

std::int64_t Arguments::integer(int index) const {
    std::int64_t value = 0;
    read(index, int_type, &value);
    return value;
}

int Arguments::small_integer(int index) const {
    using Limits = std::numeric_limits<int>;
    return static_cast<int>(std::clamp<std::int64_t>(integer(index), Limits::min(), Limits::max()));
}

Point Arguments::point(int index) const {
    Point value;
    read(index, vector2i_type, &value);
    return value;
}

std::string Arguments::text(int index) const {
    Value string(string_type);
    read(index, string_type, string.at());
    std::string value(engine.string_to_utf8(string.at(), nullptr, 0), '\0');
    engine.string_to_utf8(string.at(), value.data(), std::ssize(value));
    return value;
}

std::string Arguments::bytes(int index) const {
    Value list(bytes_type);
    read(index, bytes_type, list.at());
    Storage count{};
    CallError error;
    engine.call(variants_[index], Name("size").at(), nullptr, 0, count.data(), &error);
    std::int64_t size = 0;
    engine.unwrapper_for(int_type)(&size, count.data());
    if (size == 0) return {};
    return {static_cast<const char*>(engine.read_bytes(list.at(), 0)),
            static_cast<std::size_t>(size)};
}

void Answer::flag(bool value) const { engine.wrapper_for(bool_type)(variant_, &value); }
void Answer::integer(std::int64_t value) const { engine.wrapper_for(int_type)(variant_, &value); }
void Answer::point(Point value) const { engine.wrapper_for(vector2i_type)(variant_, &value); }

void Answer::text(std::string_view value) const {
    engine.wrapper_for(string_type)(variant_, String(value).at());
}

void Answer::bytes(std::string_view values) const {
    write_packed<char>(bytes_type, values, engine.write_bytes, variant_);
}

void Answer::integers(std::span<const std::int32_t> values) const {
    write_packed(integers_type, values, engine.write_integers, variant_);
}

void Answer::points(std::span<const Point> values) const {
    construct_list(array_type, std::ssize(values), variant_);
    for (std::int64_t i = 0; i < std::ssize(values); ++i) {
        Storage item{};
        Answer(item.data()).point(values[i]);
        std::uint8_t is_valid = 0;
        std::uint8_t is_out_of_range = 0;
        engine.set_indexed(variant_, i, item.data(), &is_valid, &is_out_of_range);
    }
}

void* Answer::object() const {
    void* instance = engine.type->create();
    const void* const made = object_for(instance);
    engine.wrapper_for(object_type)(variant_, &made);
    return instance;
}

void register_class(const Class& type) {
    engine.type = &type;
    Name name(type.name);
    const ClassInfo info{
        .create = [](void*, std::uint8_t) { return object_for(engine.type->create()); },
        .destroy = [](void*, void* instance) { engine.type->destroy(instance); }};
    engine.register_class(engine.library, name.at(), Name("RefCounted").at(), &info);

    constexpr std::uint32_t takes_any_arguments = 1 | 16;
    constexpr std::uint32_t nil_is_variant = 1 << 17;
    Name no_name("");
    String no_hint("");
    const PropertyInfo any{nil_type, no_name.at(), no_name.at(), 0, no_hint.at(), nil_is_variant};
    for (const Method& method : type.methods) {
        Name method_name(method.name);
        const MethodInfo described{.name = method_name.at(),
                                   .userdata = &method,
                                   .call = call_method,
                                   .flags = takes_any_arguments,
                                   .return_value = &any};
        engine.register_method(engine.library, name.at(), &described);
    }
}

void unregister_class() { engine.unregister_class(engine.library, Name(engine.type->name).at()); }

}  // namespace undercroft::godot
