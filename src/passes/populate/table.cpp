#include "passes/populate/table.hpp"

#include <set>

namespace undercroft::detail::passes {
namespace {

Result<void> check_roles(const Recipe& recipe, const Traits& traits, const Spawn& spawn,
                         const std::string& path) {
    std::set<std::string_view> possible{corridor_role};
    if (traits.has_rooms) possible.insert("normal");
    if (traits.has_rooms && !traits.is_chunk) possible.insert({"start", "exit"});
    std::set<std::string_view> known{corridor_role, "start", "exit", "boss", "treasure", "normal"};
    for (const Traits::Role& role : traits.roles) {
        known.insert(role.name);
        if (role.occurs) possible.insert(role.name);
    }
    std::string choices;
    for (const std::string_view role : possible)
        (choices += choices.empty() ? "; its roles are " : ", ") += role;
    const auto lacks = [&](const std::string& what) {
        return bad_input(path, "this " + std::string(kind_name(recipe.layout)) +
                                   (traits.is_chunk ? " chunk has no " : " layout has no ") + what +
                                   choices);
    };
    std::set<std::string_view> seen;
    bool can_be_placed = spawn.roles.empty();
    for (const std::string& role : spawn.roles) {
        if (!known.contains(role)) return lacks("role \"" + role + "\"");
        if (!seen.insert(role).second) return bad_input(path, "\"" + role + "\" is listed twice");
        can_be_placed = can_be_placed || possible.contains(role);
    }
    if (can_be_placed) return {};
    return lacks("room with such a role");
}

Result<void> check_row(const Spawn& spawn, const Traits& traits) {
    if (spawn.kind.empty()) {
        return bad_input("kind", "is missing; give one, such as monster or treasure");
    }
    if (spawn.count && spawn.max_count && *spawn.max_count < *spawn.count) {
        return bad_input("max_count", std::to_string(*spawn.max_count) + " is less than count, " +
                                          std::to_string(*spawn.count));
    }
    if (spawn.max_depth && *spawn.max_depth < spawn.min_depth) {
        return bad_input("max_depth", std::to_string(*spawn.max_depth) +
                                          " is less than min_depth, " +
                                          std::to_string(spawn.min_depth));
    }
    if (largest_pack(spawn) < spawn.min_group) {
        return bad_input("max_group", std::to_string(largest_pack(spawn)) +
                                          " is less than min_group, " +
                                          std::to_string(spawn.min_group));
    }
    if (spawn.max_per_room && !traits.has_rooms) {
        return bad_input("max_per_room", "this layout has no rooms; use spacing instead");
    }
    if (spawn.kind == key_kind && goes_last(spawn)) {
        return bad_input(spawn.avoidable ? "avoidable" : "guards",
                         "is not for keys, which the player must step on");
    }
    if (spawn.avoidable && spawn.guards == key_kind) {
        return bad_input("avoidable",
                         "a key's guard stands on the way to it, so it cannot be avoidable");
    }
    return {};
}

/// Markers or packs.
int required_at(const Spawn& spawn, int depth) {
    // Deeper floors would overflow, and no map holds that many anyway.
    const int floors = std::min(depth - spawn.min_depth, 1'000'000);
    const int wanted = spawn.count.value_or(0) + Share(spawn.count_per_depth).of(floors);
    return std::min(wanted, spawn.max_count.value_or(wanted));
}

}  // namespace

std::string path_of_row(std::size_t row, std::string_view option) {
    return "table." + std::to_string(row) + "." + std::string(option);
}

bool is_hidden(const Spawn& spawn) {
    return spawn.placement == Placement::hidden ||
           (spawn.placement == Placement::by_kind && spawn.kind == "treasure");
}

std::vector<SpawnRow> rows_at_depth(const Populate& options, int depth) {
    std::vector<SpawnRow> rows;
    for (const bool anywhere : {false, true}) {
        for (std::size_t i = 0; i < options.table.size(); ++i) {
            const Spawn& spawn = options.table[i];
            if (spawn.roles.empty() != anywhere) continue;
            if (depth >= spawn.min_depth && depth <= spawn.max_depth.value_or(depth))
                rows.push_back({&spawn, i, required_at(spawn, depth)});
        }
    }
    return rows;
}

Result<void> check_table(const Populate& options, const Recipe& recipe, const Traits& traits) {
    std::int64_t required = 0;
    for (const SpawnRow& row : rows_at_depth(options, recipe.depth.value_or(0))) {
        required += std::int64_t{row.required} * row.spawn->min_group;
        if (required <= recipe.width * recipe.height) continue;
        return bad_input(path_of_row(row.number, "count"),
                         "the table asks for more markers than " +
                             size_text(recipe.width, recipe.height) +
                             " has tiles; lower count, or raise the size");
    }
    for (std::size_t i = 0; i < options.table.size(); ++i) {
        const Spawn& spawn = options.table[i];
        if (auto ok = check_row(spawn, traits); !ok)
            return error_within("table." + std::to_string(i), ok.error());
        if (spawn.roles.empty()) continue;
        if (auto ok = check_roles(recipe, traits, spawn, path_of_row(i, "roles")); !ok) return ok;
    }
    return {};
}

}  // namespace undercroft::detail::passes
