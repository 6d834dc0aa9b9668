#include "passes/furnish/table.hpp"

#include <algorithm>

#include "core/parts_check.hpp"
#include "text/errors.hpp"

namespace undercroft::detail::passes::dressing {
namespace {

/// The built-in purpose, with the row's weight and whatever else the row sets.
Purpose amended(Purpose purpose, const Purpose& row) {
    const Purpose unset;
    const auto take = [&]<class T>(T Purpose::*field) {
        if (row.*field != unset.*field) purpose.*field = row.*field;
    };
    purpose.weight = row.weight;
    take(&Purpose::roles);
    take(&Purpose::shape);
    for (const auto field : {&Purpose::min_tiles, &Purpose::min_doors, &Purpose::min_depth})
        take(field);
    for (const auto field :
         {&Purpose::max_tiles, &Purpose::max_doors, &Purpose::max_count, &Purpose::max_depth})
        take(field);
    return purpose;
}

void add_once(std::vector<std::string_view>& names, std::string_view name) {
    if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
}

Result<void> check_known(std::string_view path, std::string_view name, std::string_view what,
                         const std::vector<std::string_view>& known) {
    if (std::find(known.begin(), known.end(), name) != known.end()) return {};
    return bad_input(path, "\"" + abridged(name) + "\" is not " + std::string(what) + "; " +
                               suggestion(name, known));
}

Result<void> check_furnishing(const Furnishing& rule,
                              const std::vector<std::string_view>& earlier) {
    if (rule.kind.empty()) return bad_input("kind", "is missing; give one, such as table");
    if (auto ok = check_color("color", rule.color); !ok) return ok;
    const bool needs_host = rule.at == Arrangement::beside || rule.at == Arrangement::before;
    if (rule.at == Arrangement::pairs && rule.max_count == 1)
        return bad_input("max_count", "is less than a pair");
    if (rule.next_to.empty()) {
        if (!needs_host) return {};
        return bad_input("next_to", "is missing; give the kind of an earlier prop");
    }
    if (!needs_host && rule.at != Arrangement::pairs)
        return bad_input("next_to", "means nothing unless at is beside, before or pairs");
    return check_known("next_to", rule.next_to, "the kind of an earlier prop", earlier);
}

Result<void> check_limits(std::string_view what, int least, std::optional<int> most) {
    if (most.value_or(least) >= least) return {};
    return bad_input("max_" + std::string(what), std::to_string(*most) + " is less than min_" +
                                                     std::string(what) + ", " +
                                                     std::to_string(least));
}

Result<void> check_purpose(const Purpose& row, const std::vector<std::string_view>& roles) {
    if (row.name.empty()) return bad_input("name", "is missing; give one, such as library");
    if (auto ok = check_limits("tiles", row.min_tiles, row.max_tiles); !ok) return ok;
    if (auto ok = check_limits("doors", row.min_doors, row.max_doors); !ok) return ok;
    if (auto ok = check_limits("depth", row.min_depth, row.max_depth); !ok) return ok;
    for (const std::string& role : row.roles) {
        if (auto ok = check_known("roles", role, "a role of this layout", roles); !ok) return ok;
    }
    std::vector<std::string_view> kinds;
    for (std::size_t i = 0; i < row.props.size(); ++i) {
        const Result<void> ok = check_furnishing(row.props[i], kinds);
        if (!ok) return error_within("props." + std::to_string(i), ok.error());
        add_once(kinds, row.props[i].kind);
    }
    return {};
}

/// A row with no props names a built-in purpose, whose limits must agree with its own.
Result<void> check_reference(const Purpose& row, const std::vector<Purpose>& built_in,
                             const std::vector<std::string_view>& roles) {
    std::vector<std::string_view> names;
    for (const Purpose& purpose : built_in) {
        add_once(names, purpose.name);
        if (purpose.name != row.name) continue;
        if (auto ok = check_purpose(amended(purpose, row), roles); !ok) return ok;
    }
    return check_known("name", row.name, "built in, and has no props", names);
}

}  // namespace

std::vector<Purpose> purposes_of(const Furnish& options) {
    std::vector<Purpose> built_in = Furnish::built_in_table();
    if (options.table.empty()) return built_in;
    std::vector<Purpose> purposes;
    for (const Purpose& row : options.table) {
        if (!row.props.empty()) purposes.push_back(row);
        for (const Purpose& purpose : built_in) {
            if (row.props.empty() && purpose.name == row.name)
                purposes.push_back(amended(purpose, row));
        }
    }
    return purposes;
}

Result<void> check_purposes(const Furnish& options, const Traits& traits) {
    if (options.table.empty()) return {};
    const std::vector<Purpose> built_in = Furnish::built_in_table();
    std::vector<std::string_view> roles{"start", "exit", "normal"};
    for (const Traits::Role& role : traits.roles) add_once(roles, role.name);
    for (const Purpose& purpose : built_in) {
        for (const std::string& role : purpose.roles) add_once(roles, role);
    }
    for (std::size_t i = 0; i < options.table.size(); ++i) {
        const Purpose& row = options.table[i];
        Result<void> ok = check_purpose(row, roles);
        if (ok && row.props.empty()) ok = check_reference(row, built_in, roles);
        if (!ok) return error_within("table." + std::to_string(i), ok.error());
    }
    const std::vector<Purpose> purposes = purposes_of(options);
    const auto suits_caves = [](const Purpose& row) {
        return row.roles.empty() &&
               (row.shape == PurposeShape::cave || row.shape == PurposeShape::any);
    };
    if (traits.has_rooms || std::any_of(purposes.begin(), purposes.end(), suits_caves)) return {};
    return bad_input("table",
                     "this layout has no rooms, so it takes only purposes with no roles and the "
                     "shape cave or any; add one");
}

}  // namespace undercroft::detail::passes::dressing
