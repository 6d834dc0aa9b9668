#pragma once

#include <undercroft.h>

#include <memory>

struct FreeHandle {
    void operator()(uc_text* handle) const { uc_text_free(handle); }
    void operator()(uc_grid* handle) const { uc_grid_free(handle); }
    void operator()(uc_files* handle) const { uc_files_free(handle); }
    void operator()(uc_recipe* handle) const { uc_recipe_free(handle); }
    void operator()(uc_job* handle) const { uc_job_free(handle); }
    void operator()(uc_dungeon* handle) const { uc_dungeon_free(handle); }
    void operator()(uc_navigator* handle) const { uc_navigator_free(handle); }
};

template <class Handle>
using Owned = std::unique_ptr<Handle, FreeHandle>;

template <class Handle>
Owned<Handle> own(Handle* handle) {
    return Owned<Handle>(handle);
}
