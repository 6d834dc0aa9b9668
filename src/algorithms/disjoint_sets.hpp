#pragma once

#include <algorithm>

#include "core/buffer.hpp"
#include "core/work.hpp"

namespace undercroft::detail {

/// Union-find. A set's root is its lowest member, so a parent always precedes its child.
class DisjointSets {
public:
    /// Uninitialised: await `reset` first.
    explicit DisjointSets(int size) : parent_(size) {}

    [[nodiscard]] auto reset(Work& work) {
        return work.each(static_cast<int>(parent_.size()),
                         [parent = parent_.data()](int i) { parent[i] = i; });
    }

    int find(int member) {
        while (parent_[member] != member) {
            parent_[member] = parent_[parent_[member]];
            member = parent_[member];
        }
        return member;
    }

    /// False if they were in one set already.
    bool unite(int a, int b) {
        a = find(a);
        b = find(b);
        parent_[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

    /// As `unite`, but quicker where `later` is the higher and often still a root.
    void attach(int later, int earlier) {
        if (parent_[later] == later) {
            parent_[later] = parent_[earlier];
        } else if (parent_[later] != parent_[earlier]) {
            unite(earlier, later);
        }
    }

    /// Each member's parent, which is itself or a lower member.
    Buffer<int> release() { return std::move(parent_); }

private:
    Buffer<int> parent_;
};

}  // namespace undercroft::detail
