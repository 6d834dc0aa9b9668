// Where Godot enters the library.

#include "handle.hpp"

namespace undercroft::godot {
namespace {

constexpr std::int32_t scene_level = 2;

void take_error(Handle& self, In /*in*/, Out out) { out.text(std::exchange(self.error, "")); }

/// Null once all are taken.
void take_warning(Handle& self, In /*in*/, Out out) {
    if (self.warnings.empty()) return;
    out.text(self.warnings.front().message);
    self.warnings.erase(self.warnings.begin());
}

const Class& handle_class() {
    static const std::vector<Method> methods = [] {
        std::vector all{method<take_error>("take_error"), method<take_warning>("take_warning")};
        for (const auto& some : {generation_methods(), map_methods(), navigator_methods()})
            all.insert(all.end(), some.begin(), some.end());
        return all;
    }();
    static const Class type{"UndercroftHandle", []() -> void* { return new Handle(); },
                            [](void* instance) { delete static_cast<Handle*>(instance); }, methods};
    return type;
}

}  // namespace

struct Initialization {
    std::int32_t first_level;
    void* userdata;
    void (*initialize)(void* userdata, std::int32_t level);
    void (*deinitialize)(void* userdata, std::int32_t level);
};

#ifdef _WIN32
#define UNDERCROFT_ENTRY extern "C" __declspec(dllexport)
#else
#define UNDERCROFT_ENTRY extern "C" __attribute__((visibility("default")))
#endif

UNDERCROFT_ENTRY std::uint8_t undercroft_godot_init(FindFunction find, void* library,
                                                    Initialization* out) {
    *out = {scene_level, nullptr,
            [](void*, std::int32_t level) {
                if (level == scene_level) register_class(handle_class());
            },
            [](void*, std::int32_t level) {
                if (level == scene_level) unregister_class();
            }};
    return connect_to_engine(find, library) ? 1 : 0;
}

}  // namespace undercroft::godot
