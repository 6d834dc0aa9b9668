// `cycles`: writes missions until one has its exit deepest, and builds that as a flow.

#include "undercroft/layouts/cycles.hpp"

#include "layouts/flow/cycles/patterns.hpp"
#include "layouts/flow/flow.hpp"
#include "layouts/layout.hpp"

namespace undercroft::detail {
namespace cycles {
namespace {

constexpr int missions_tried = 200;

Task<Mission> choose_mission(Work& work, const Cycles& options, Random& random) {
    const int rooms = random.between(options.min_rooms, options.max_rooms);
    Mission best;
    int least_past = rooms;
    for (int tries = 0; tries < missions_tried && least_past > 0; ++tries) {
        Mission mission = write_mission(rooms, options.patterns, random);
        const int past = mission.depth_past_exit();
        if (past < least_past) best = std::move(mission);
        least_past = std::min(least_past, past);
        co_await work.spend(cost::trial * rooms);
    }
    co_return best;
}

class CyclesAlgorithm final : public LayoutAlgorithm {
public:
    explicit CyclesAlgorithm(const Cycles& options) : options_(options), builder_(options.style) {}

    Result<void> check(const Recipe& recipe) override {
        if (options_.min_rooms <= options_.max_rooms) return builder_.check_style(recipe);
        return bad_input("layout.min_rooms", std::to_string(options_.min_rooms) +
                                                 " is above max_rooms, " +
                                                 std::to_string(options_.max_rooms));
    }

    void declare(Traits& traits) const override {
        builder_.declare(traits);
        traits.has_barriers = true;
        for (const std::string_view role : role_names) traits.roles.push_back({role});
        for (const std::string_view tag : door_keys)
            traits.keys.push_back({tag, "cycles", Traits::Key::Use::reserved});
        for (const std::string_view tag : chasm_keys)
            traits.keys.push_back({tag, "cycles", Traits::Key::Use::reserved});
    }

    void warn(std::vector<Warning>& warnings) const override { builder_.warn(warnings); }

    Task<Result<void>> carve(Draft& draft) override {
        Random random = draft.streams.branch(Cycles::kind.name);
        const Mission mission = co_await choose_mission(draft.work, options_, random);
        flow_ = mission.to_flow(options_.style);
        co_await draft.work.spend(2 * cost::record * mission.size());
        const Result<void> outcome = co_await builder_.carve(draft, flow_, random);
        if (outcome || !outcome.error().path.starts_with("layout.rooms")) co_return outcome;
        // The flow's rooms are not the user's.
        co_return unsatisfiable(
            "layout.min_rooms",
            "there is no space for " + std::to_string(mission.size()) +
                " rooms; lower min_rooms and max_rooms or the rooms' sizes, or raise the size");
    }

    Task<Result<void>> finish(Draft& draft) override {
        const Result<void> outcome = co_await builder_.finish(draft);
        if (!outcome) co_return outcome;
        // Rooms are numbered by their distance, and corridors may have made another the deepest.
        const auto rooms = static_cast<int>(draft.map.rooms.size());
        if (draft.map.room_grid()[*draft.map.exit] < rooms - std::max(rooms / 5, 2)) {
            co_return unsatisfiable(
                "layout.patterns",
                "the exit was never among the deepest rooms; give lock_and_key more weight");
        }
        flow_.style = options_.style;
        draft.map.origin.emplace().flow = std::move(flow_);
        co_return outcome;
    }

private:
    const Cycles& options_;
    flow::Builder builder_;
    Flow flow_;  // Of this attempt.
};

}  // namespace
}  // namespace cycles

std::unique_ptr<LayoutAlgorithm> algorithm_of(const Cycles& options) {
    return std::make_unique<cycles::CyclesAlgorithm>(options);
}

}  // namespace undercroft::detail
