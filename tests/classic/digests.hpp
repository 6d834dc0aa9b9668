#pragma once

// Reads cases.txt, and computes the digests that record_cases.py does.

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "undercroft/toolbox.hpp"

namespace undercroft::test {

class Digest {
public:
    void add(int number) { value_ = (value_ ^ static_cast<std::uint64_t>(number)) * 0x100000001b3; }
    void add(Rect rect) {
        for (const int number : {rect.x, rect.y, rect.w, rect.h}) add(number);
    }
    [[nodiscard]] std::uint32_t value() const { return static_cast<std::uint32_t>(value_ >> 32); }

private:
    std::uint64_t value_ = 0xcbf29ce484222325;
};

inline std::uint32_t digest_of(const Dungeon& map) {
    Digest digest;
    for (const Room& room : map.rooms()) digest.add(room.bounds);
    for (const Tile tile : map.tiles()) digest.add(static_cast<int>(tile));
    return digest.value();
}

/// Follows the links, so that they are tested too.
inline void add_subtree(Digest& digest, const BspTree& tree, int index) {
    const BspNode& node = tree.at(index);
    digest.add(node.bounds);
    digest.add(node.depth);
    if (node.room) digest.add(*node.room);
    if (node.is_leaf()) return;
    add_subtree(digest, tree, node.left);
    add_subtree(digest, tree, node.right);
}

inline std::uint32_t digest_of(const BspTree& tree) {
    Digest digest;
    add_subtree(digest, tree, 0);
    return digest.value();
}

inline std::uint32_t digest_of(const std::vector<std::vector<Point>>& parts) {
    Digest digest;
    for (const std::vector<Point>& part : parts) {
        for (const Point tile : part) {
            digest.add(tile.x);
            digest.add(tile.y);
        }
    }
    return digest.value();
}

struct RecordedCase {
    std::string line;
    Recipe recipe;
    Seed seed = 0;
    std::uint32_t map = 0;
    std::uint32_t tree_or_parts = 0;
};

inline Layout read_layout(const std::string& kind, std::istream& columns) {
    const auto read_bsp = [&columns](auto options) {
        columns >> options.min_leaf >> options.min_room >> options.margin >> options.connect_all;
        return options;
    };
    if (kind == ClassicRooms::kind.name) return read_bsp(ClassicRooms{});
    if (kind == Classic::kind.name) {
        Classic options = read_bsp(Classic{});
        columns >> options.wall_cost;
        return options;
    }
    ClassicCave options;
    std::string fill;  // Some streams refuse subnormal numbers.
    columns >> fill >> options.iters >> options.wall_threshold;
    options.fill = std::strtod(fill.c_str(), nullptr);
    return options;
}

inline std::vector<RecordedCase> recorded_cases() {
    std::vector<RecordedCase> cases;
    std::ifstream file(UNDERCROFT_SOURCE_DIR "/tests/classic/cases.txt");
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with('#')) continue;
        RecordedCase& next = cases.emplace_back();
        next.line = line;
        std::istringstream columns(line);
        std::string kind;
        columns >> kind >> next.recipe.width >> next.recipe.height >> next.seed;
        next.recipe.layout = read_layout(kind, columns);
        columns >> std::hex >> next.map >> next.tree_or_parts;
    }
    return cases;
}

}  // namespace undercroft::test
