#pragma once

#include <algorithm>
#include <vector>

#include "undercroft/parts.hpp"
#include "undercroft/passes/locks.hpp"

namespace undercroft::detail::passes {

/// What all of a recipe's `locks` passes ask for.
struct LockOrder {
    std::vector<Keys> kinds;   // Of each lock that may bar the way to the exit, in order.
    std::vector<Keys> vaults;  // Of each lock that must guard a side room.
    int version = 1;
    /// The tags of the last locks among `kinds`, whose keys lie on earlier floors.
    std::vector<std::string_view> brought;
    /// The tags of keys to hide for later floors.
    std::vector<std::string_view> left;

    /// `vaults` must be at most `count`.
    void add(const Locks& options) {
        kinds.insert(kinds.end(), static_cast<std::size_t>(options.count - options.vaults),
                     options.keys);
        vaults.insert(vaults.end(), static_cast<std::size_t>(options.vaults), options.keys);
        version = std::max(version, options.version);
    }

    /// After every `add`.
    void carry(const CarriedKey& key, int depth) {
        const auto is_new = [&key](const auto& tags) {
            return std::ranges::count(tags, key.tag) == 0;
        };
        if (key.key_depth == depth && is_new(left)) left.emplace_back(key.tag);
        if (key.lock_depth != depth || !is_new(brought)) return;
        brought.emplace_back(key.tag);
        kinds.push_back(Keys::unique);
    }

    [[nodiscard]] int count() const { return static_cast<int>(kinds.size() + vaults.size()); }
    /// Among `kinds`.
    [[nodiscard]] int small() const {
        return static_cast<int>(std::count(kinds.begin(), kinds.end(), Keys::small));
    }

    /// Before any `carry`: whether a key with this tag would open one of the locks.
    [[nodiscard]] bool uses(std::string_view tag) const {
        const auto all_small = small() + std::count(vaults.begin(), vaults.end(), Keys::small);
        const auto colors = key_colors.begin() + (count() - all_small);
        return tag == small_key ? all_small > 0
                                : std::find(key_colors.begin(), colors, tag) != colors;
    }
};

}  // namespace undercroft::detail::passes
