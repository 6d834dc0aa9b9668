#pragma once

// What all handles share: each holds a value or an error, and no exception gets past it.

#include <cstdint>
#include <mutex>
#include <new>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "undercroft.h"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/job.hpp"

namespace undercroft::c {

inline constexpr uc_error null_handle{UC_BAD_INPUT, "", "the handle is NULL"};
inline constexpr uc_error out_of_memory{UC_OUT_OF_MEMORY, "", "out of memory"};

/// An error and the text that it points to, or no error.
class Failure {
public:
    Failure() = default;
    /// `error` must point to literals.
    explicit Failure(uc_error error) : error_(error) {}
    Failure(const Failure&) = delete;
    Failure& operator=(const Failure&) = delete;

    [[nodiscard]] const uc_error* get() const { return error_.code != 0 ? &error_ : nullptr; }
    void clear() { error_ = {}; }
    void set(const uc_error& error) noexcept;
    void set(const Error& error) noexcept;
    /// Call it in a catch block.
    void set_to_current_exception() noexcept;

private:
    uc_error error_{};
    std::string path_;
    std::string message_;
};

template <class T>
struct Handle {
    std::optional<T> value{};
    Failure failure{};
};

/// Stands in for a handle that could not itself be allocated. Nothing changes or frees it.
template <class H>
H* spare_handle() {
    static H spare{{.failure = Failure(out_of_memory)}};
    return &spare;
}

/// A new handle, filled in by `produce` or holding what that throws.
template <class H, class Produce>
H* make_handle(Produce produce) noexcept {
    H* handle = new (std::nothrow) H{};
    if (handle == nullptr) return spare_handle<H>();
    try {
        produce(*handle);
    } catch (...) {
        handle->failure.set_to_current_exception();
    }
    return handle;
}

template <class H>
const uc_error* error_of(const H* handle) {
    return handle != nullptr ? handle->failure.get() : &null_handle;
}

/// Null if the handle is null or failed.
template <class H>
auto* value_of(H* handle) {
    return handle != nullptr && handle->value ? &*handle->value : nullptr;
}

template <class H, class T>
void fill(H& handle, Result<T> result) {
    if (result) {
        handle.value.emplace(std::move(*result));
    } else {
        handle.failure.set(result.error());
    }
}

template <class H, class T>
void fill(H& handle, T value) {
    handle.value.emplace(std::move(value));
}

/// A new handle with what `compute` returns: a value or a `Result`.
template <class H, class Compute>
H* create(Compute compute) noexcept {
    return make_handle<H>([&](H& handle) { fill(handle, compute()); });
}

/// As `create`, from the value of another handle; or else with that handle's error.
template <class H, class Source, class Compute>
H* derive(Source* source, Compute compute) noexcept {
    return make_handle<H>([&](H& handle) {
        if (auto* value = value_of(source)) {
            fill(handle, compute(*value));
        } else {
            handle.failure.set(*error_of(source));
        }
    });
}

template <class H>
void release(H* handle) {
    if (handle != spare_handle<H>()) delete handle;
}

/// Null if `index` is out of range.
template <class Items>
auto* item_at(const Items& items, std::int32_t index) {
    return index >= 0 && std::cmp_less(index, items.size()) ? &items[index] : nullptr;
}

/// A JSON list of what `write` makes of each item.
template <class Items, class Write>
std::string json_list(const Items& items, Write write) {
    std::string list;
    for (const auto& item : items) (list += list.empty() ? "" : ",") += write(item);
    return "[" + list + "]";
}

Error null_argument(std::string_view name);

/// Fills `out`, if it is not null, and returns 1; or returns 0 if `index` is out of range.
std::int32_t copy_warning(const std::vector<Warning>& warnings, std::int32_t index,
                          uc_warning* out);

/// A dungeon, and the text about it that its handle lends.
class HeldDungeon : public Dungeon {
public:
    explicit HeldDungeon(io::MapFile file)
        : Dungeon(std::move(file.dungeon)),
          warnings_(std::move(file.warnings)),
          algorithm_(origin() ? origin()->algorithm() : "") {}

    [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }
    [[nodiscard]] const char* algorithm() const { return algorithm_.c_str(); }
    /// Computed when first asked for.
    [[nodiscard]] const char* checksum_text() const noexcept;

private:
    std::vector<Warning> warnings_;
    std::string algorithm_;
    mutable std::mutex mutex_;
    mutable std::string checksum_;
};

/// A job, and the warnings that its dungeon will have.
struct HeldJob : Job {
    std::vector<Warning> warnings;
};

}  // namespace undercroft::c

struct uc_text : undercroft::c::Handle<std::string> {};
struct uc_grid : undercroft::c::Handle<std::vector<std::int32_t>> {};
struct uc_files : undercroft::c::Handle<std::vector<undercroft::io::ExportedFile>> {};
struct uc_recipe : undercroft::c::Handle<undercroft::io::RecipeFile> {};
struct uc_job : undercroft::c::Handle<undercroft::c::HeldJob> {};
struct uc_dungeon : undercroft::c::Handle<undercroft::c::HeldDungeon> {};

namespace undercroft::c {

/// As `derive`, from an array of dungeons; or else with the error of the first that has one.
template <class H, class Compute>
H* derive_from_floors(const uc_dungeon* const* floors, std::int32_t count,
                      Compute compute) noexcept {
    return make_handle<H>([&](H& handle) {
        if (floors == nullptr && count > 0) {
            handle.failure.set(null_argument("the array of floors"));
            return;
        }
        std::vector<Dungeon> maps;
        for (std::int32_t i = 0; i < count; ++i) {
            const Dungeon* map = value_of(floors[i]);
            if (map == nullptr) {
                handle.failure.set(*error_of(floors[i]));
                return;
            }
            maps.push_back(*map);
        }
        fill(handle, compute(std::span<const Dungeon>(maps)));
    });
}

}  // namespace undercroft::c
