#include "pipeline/passes.hpp"

#include "analysis/proof.hpp"
#include "passes/passes.hpp"
#include "text/errors.hpp"

namespace undercroft::detail {
namespace {

constexpr int tries_for_a_pass = 3;

std::string path_of_pass(std::size_t index) { return "passes." + std::to_string(index); }

Error within_pass(std::size_t index, const Error& error) {
    const std::string prefix = path_of_pass(index) + ".";
    return {error.code, prefix + error.path, prefix + error.message};
}

Task<Result<void>> apply_passes(Draft& draft, Point entrance, Point exit) {
    const std::vector<Pass>& list = draft.recipe.passes;
    passes::Level level = co_await passes::Level::survey(draft, entrance, exit);
    std::uint64_t occurrence = 0;
    for (std::size_t i = 0; i < list.size(); ++i) {
        occurrence = i > 0 && list[i - 1].index() == list[i].index() ? occurrence + 1 : 0;
        const Random streams = draft.streams.branch(kind_name(list[i])).branch(occurrence);
        for (int tries = 1;; ++tries) {
            const Random random = streams.branch(static_cast<std::uint64_t>(tries));
            const auto start = [&level, random](const auto& options) {
                return passes::apply(level, random, options);
            };
            Task<Result<void>> pass = std::visit(start, list[i]);
            const Result<void> outcome = co_await pass;
            if (outcome) break;
            if (tries == tries_for_a_pass) co_return within_pass(i, outcome.error());
        }
    }
    co_return Result<void>{};
}

}  // namespace

Result<void> check_passes(const Recipe& recipe) {
    const std::vector<Pass>& list = recipe.passes;
    for (std::size_t i = 1; i < list.size(); ++i) {
        if (list[i].index() >= list[i - 1].index()) continue;
        return bad_input(path_of_pass(i), std::string(kind_name(list[i])) + " must come before " +
                                              std::string(kind_name(list[i - 1])) +
                                              "; the order is shortcuts, doors, locks, populate");
    }
    for (std::size_t i = 0; i < list.size(); ++i) {
        const auto check = [&recipe](const auto& options) {
            return passes::check_pass(recipe, options);
        };
        if (const auto ok = std::visit(check, list[i]); !ok) return within_pass(i, ok.error());
    }
    return {};
}

Task<Result<void>> run_passes(Draft& draft) {
    const Map& map = draft.map;
    if (!map.entrance || !map.exit) {
        co_return unsatisfiable("layout",
                                "passes need an entrance and an exit, and the map has no floor for "
                                "them; raise the size, or ask for less wall");
    }
    const Result<void> outcome = co_await apply_passes(draft, *map.entrance, *map.exit);
    if (!outcome) co_return outcome;
    draft.claims.connected = !kind_name(draft.recipe.layout).starts_with("classic");
    co_await draft.enter(Stage::prove_playable);
    co_return co_await prove_playable(draft.work, map, draft.claims);
}

}  // namespace undercroft::detail
