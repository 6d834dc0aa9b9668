#include "passes/locks/carried.hpp"

#include <algorithm>

#include "text/errors.hpp"
#include "undercroft/parts.hpp"

namespace undercroft::detail::passes {
namespace {

Result<void> check_carried_key(const CarriedKey& key, const Traits& traits) {
    const Traits::Adventure& adventure = traits.adventure;
    if (key.tag.empty() || key.tag == small_key)
        return bad_input("tag", "must name one key, such as skull; a small key stays on its floor");
    if (key.lock_depth <= key.key_depth) {
        return bad_input("lock_depth", std::to_string(key.lock_depth) +
                                           " is not below the key's floor, " +
                                           std::to_string(key.key_depth));
    }
    if (auto ok = check_range("lock_depth", key.lock_depth, 1, adventure.floors - 1); !ok)
        return ok;

    const bool has_lock = key.lock_depth == traits.depth;
    if (!has_lock && key.key_depth != traits.depth) return {};
    const auto use = has_lock ? Traits::Key::Use::needed : Traits::Key::Use::placed;
    for (const Traits::Key& other : traits.keys) {
        const bool is_alike = other.use == use && (has_lock || other.placed_by == carried_option);
        if (other.tag != key.tag || is_alike) continue;
        return bad_input("tag", other.placed_by + " uses the tag \"" + abridged(key.tag) +
                                    "\" on the same floor; give one of them another");
    }
    if (!has_lock || std::ranges::count(adventure.keys_above, key.tag) > 0) return {};
    return bad_input("key_depth", "floor " + std::to_string(key.key_depth) +
                                      " has passes of its own, which do not hide the " +
                                      abridged(key.tag) + " key; give them this entry too");
}

}  // namespace

Result<void> check_carried(std::span<const CarriedKey* const> keys, const Traits& traits) {
    if (keys.empty()) return {};
    if (traits.adventure.floors < 2)
        return bad_input(carried_option, "needs a recipe with two floors or more");
    if (keys.size() > key_colors.size()) {
        return bad_input(carried_option, "the passes have " + std::to_string(keys.size()) +
                                             " entries in all; the limit is " +
                                             std::to_string(key_colors.size()));
    }
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const Result<void> ok = check_carried_key(*keys[i], traits);
        if (!ok) return error_within(child_path(carried_option, std::to_string(i)), ok.error());
    }
    return {};
}

}  // namespace undercroft::detail::passes
