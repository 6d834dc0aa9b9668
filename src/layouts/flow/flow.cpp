// `flow`: rolls which rooms are there, casts each as a shape or a drawing, arranges them, carves
// the plan, and reads the graph back from the tiles.

#include "layouts/flow/flow.hpp"

#include <map>
#include <set>

#include "layouts/building/numbering.hpp"
#include "layouts/flow/arrange.hpp"
#include "layouts/flow/carving.hpp"
#include "layouts/flow/casting.hpp"
#include "layouts/flow/refusals.hpp"
#include "layouts/flow/verify.hpp"
#include "layouts/layout.hpp"
#include "text/errors.hpp"

namespace undercroft::detail {
namespace flow {
namespace {

constexpr int castings_tried = 16;
constexpr std::string_view needs_two_rooms =
    "the two stairs need two rooms, with no secret door between them";

/// Searches that may fail in a row before the flow is taken not to fit. Larger ones cost more.
int patience_for(std::size_t rooms) {
    return std::clamp(2000 / static_cast<int>(rooms + 1), 16, 100);
}

/// Tells the proof of each lock, and whether the exit can be reached without its key.
Task<> claim_locks(Draft& draft, const Graph& graph) {
    std::map<std::string_view, int> doors;
    co_await draft.work.each_of(graph.edges, cost::neighbours, [&doors](const Graph::Edge& edge) {
        if (edge.is_last && !edge.link->lock.empty()) ++doors[edge.link->lock];
    });
    for (const auto& entry : doors) {
        // The proof gives its player the same advantage.
        const Passage without{.withheld = entry.first, .small_locks = entry.first != small_key};
        const std::vector<bool> reached = co_await find_reachable(draft.work, graph, without);
        std::vector<std::string>& tags =
            reached[graph.exit] ? draft.claims.other_keys : draft.claims.needed_keys;
        tags.insert(tags.end(),
                    entry.first == small_key ? static_cast<std::size_t>(entry.second) : 1,
                    std::string(entry.first));
    }
}

/// Whether `check` saw every level that the flow can give.
bool is_foreseen(const Flow& flow) {
    const auto is_optional = [](const FlowRoom& room) { return room.chance < 1; };
    const auto fixes_exit = [](const FlowRoom& room) {
        return room.role == "exit" || room.role == "boss";
    };
    const auto varies = [](const FlowLink& link) { return link.min_via != most_via(link); };
    // The first room cannot hold the exit if it is the start.
    const bool names_start = std::ranges::count(flow.rooms, "start", &FlowRoom::role) > 0;
    const auto others = std::span(flow.rooms).subspan(names_start ? 0 : 1);
    return std::ranges::count_if(flow.rooms, is_optional) <= 2 &&
           (std::ranges::count_if(others, fixes_exit) == 1 ||
            std::ranges::none_of(flow.links, varies));
}

/// Whether a pass places a key for a lock that was taken to be opened from an earlier floor.
bool is_given_a_second_key(const Draft& draft) {
    return std::ranges::any_of(draft.traits.keys, [&draft](const Traits::Key& key) {
        return key.use == Traits::Key::Use::needed &&
               std::ranges::count(draft.traits.adventure.keys_above, key.tag) > 0 &&
               std::ranges::count(draft.claims.brought_keys, key.tag) == 0;
    });
}

bool joins_the_puzzle(const Design& design) {
    const Drawing* drawing = design.wish.drawing;
    return drawing != nullptr &&
           (!drawing->keys.empty() || !drawing->needs.empty() || drawing->small_locks > 0);
}

/// The room that is too large for the map, or that the rooms before it leave no space for.
Result<void> check_area(const Graph& graph, const std::vector<Design>& designs, const Map& map) {
    std::int64_t left = std::int64_t{map.width - 1} * (map.height - 1);
    for (int node = 0; node < graph.size(); ++node) {
        const Design& design = designs[node];
        const Point size = design.stretches() ? Point{design.sides.min, design.sides.min}
                                              : Point{design.wish.box.w, design.wish.box.h};
        left -= std::int64_t{size.x + 1} * (size.y + 1);
        if (left >= 0 && std::min(size.x, size.y) <= std::min(map.width, map.height) - 2) continue;
        return unsatisfiable(graph.path_of(node),
                             "there is no space for " + graph.name_of(node) + "; raise the size");
    }
    return {};
}

}  // namespace

struct Builder::State {
    const FlowStyle& style;
    building::Library library{};
    Casting casting{};
    std::vector<std::string> brought_keys{};
    // Of the attempt.
    Graph graph{};
    std::vector<Point> centers{};
    // At this size.
    int failures_in_a_row = 0;
    std::optional<Error> last_failure{};

    Task<Result<void>> build(Draft& draft, const Flow& flow, Random& random) {
        Work& work = draft.work;
        Result<Graph> whole = co_await read_graph(work, flow);
        if (!whole) co_return draft.defect(whole.error().message);
        whole->brought_keys = brought_keys;
        graph = co_await roll(work, *whole, random);
        if (draft.stairs && graph.start == graph.exit)
            co_return unsatisfiable("depth", needs_two_rooms);
        const Result<std::vector<Design>> designs = co_await casting.cast(work, graph, random);
        if (!designs) co_return designs.error();
        Result<void> outcome = check_area(graph, *designs, draft.map);
        if (!outcome) co_return outcome;

        FloorPlan plan(graph, *designs, style, {draft.map.width, draft.map.height});
        outcome = co_await arrange(draft, plan, style.max_corridor, random);
        if (!outcome) co_return outcome;
        Result<std::vector<Point>> carved = co_await carve_plan(draft, plan);
        if (!carved) co_return carved.error();
        centers = std::move(*carved);

        co_await claim_locks(draft, graph);
        if (std::ranges::any_of(*designs, joins_the_puzzle)) {
            draft.if_unproven =
                unsatisfiable("layout.prefabs",
                              "the keys and locks in the drawn rooms leave the flow unplayable");
        } else if (is_given_a_second_key(draft)) {
            draft.if_unproven =
                unsatisfiable("layout.links",
                              "a lock whose key an earlier floor has is given one on this floor "
                              "too, out of reach; give that key a max_depth");
        } else if (!is_foreseen(flow)) {
            draft.if_unproven = unsatisfiable(
                "layout.rooms", "the rooms that chance gave leave the flow unplayable");
        }
        co_return outcome;
    }
};

Builder::Builder(const FlowStyle& style) : state_(std::make_unique<State>(State{style})) {}
Builder::~Builder() = default;

void Builder::bring_keys(std::vector<std::string> tags) { state_->brought_keys = std::move(tags); }

Result<void> Builder::check_style(const Recipe& recipe) {
    const FlowStyle& style = state_->style;
    if (style.min_room_size > style.max_room_size) {
        return bad_input("layout.min_room_size", std::to_string(style.min_room_size) +
                                                     " is above max_room_size, " +
                                                     std::to_string(style.max_room_size));
    }
    if (style.shapes == ShapeWeights{0, 0, 0, 0, 0, 0}) {
        return bad_input("layout.shapes", "no shape can be used; give one a weight above 0");
    }
    Result<building::Library> library =
        building::Library::read(style.legend, style.prefabs, style.door_width, recipe);
    if (!library) return library.error();
    state_->library = std::move(*library);
    state_->casting = Casting(style, state_->library, {recipe.width, recipe.height});
    state_->failures_in_a_row = 0;
    return {};
}

Task<Result<void>> Builder::check(Work& work, const Flow& flow) const {
    Result<Graph> whole = co_await read_graph(work, flow);
    if (!whole) co_return whole.error();
    whole->brought_keys = state_->brought_keys;
    const Result<void> outcome = co_await check_graph(work, *whole);
    if (!outcome) co_return outcome;

    if (auto ok = check_drawings(*whole, state_->style, state_->library); !ok) co_return ok;

    // With every room there, each has most links and the drawings have most rooms.
    const Graph fullest = co_await fill_out(work, *whole);
    Random random(0);
    for (int tries = 1;; ++tries) {
        const Result<std::vector<Design>> designs =
            co_await state_->casting.cast(work, fullest, random);
        if (designs) co_return outcome;
        if (tries < castings_tried) continue;
        Error error = designs.error();
        error.code = ErrorCode::bad_input;
        co_return error;
    }
}

void Builder::declare(Traits& traits) const {
    traits.has_rooms = true;
    traits.tidy = true;
    traits.exact_graph = true;
    traits.door_width = state_->style.door_width;
    state_->library.declare(state_->style.prefabs, traits, [](const Drawing&) { return true; });
}

void Builder::warn(std::vector<Warning>& warnings) const {
    building::warn_of_drawings(state_->style.legend, state_->style.prefabs, warnings);
}

Task<Result<void>> Builder::carve(Draft& draft, const Flow& flow, Random random) {
    State& state = *state_;
    // A job with passes makes up to a thousand attempts, far more than searches are worth.
    if (state.last_failure && state.failures_in_a_row >= patience_for(flow.rooms.size()))
        co_return *state.last_failure;
    const Result<void> outcome = co_await state.build(draft, flow, random);
    state.failures_in_a_row = outcome ? 0 : state.failures_in_a_row + 1;
    if (!outcome) state.last_failure = outcome.error();
    co_return outcome;
}

Task<Result<void>> Builder::finish(Draft& draft) {
    const State& state = *state_;
    std::optional<Walk> walk;
    const Result<void> outcome = co_await verify_and_select_endpoints(draft, &walk);
    if (!outcome) co_return outcome;
    co_await building::number_rooms(draft.work, draft.map, *walk);
    const bool exact =
        co_await map_has_graph(draft.work, draft.map, state.graph, state.style, state.centers);
    if (!exact) co_return draft.defect("the map's rooms are not joined as the flow says");
    co_return outcome;
}

void declare_flow(const Flow& flow, Traits& traits) {
    traits.has_barriers = traits.has_barriers || std::ranges::any_of(flow.links, has_barrier);
    for (const FlowRoom& room : flow.rooms) {
        if (room.role != "normal") traits.roles.push_back({room.role, room.chance > 0});
        for (const std::string& tag : room.keys)
            traits.keys.push_back({tag, "room " + in_quotes(room.id)});
    }
}

namespace {

class FlowAlgorithm final : public LayoutAlgorithm {
public:
    explicit FlowAlgorithm(const Flow& options) : options_(options), builder_(options.style) {}

    void bring_keys(const std::vector<std::string>& tags) override {
        std::vector<std::string> brought;
        for (const std::string& tag : tags) {
            const auto has_key = [&tag](const FlowRoom& room) {
                return std::ranges::count(room.keys, tag) > 0;
            };
            const auto has_lock = [&tag](const FlowLink& link) { return link.lock == tag; };
            if (std::ranges::any_of(options_.rooms, has_key)) continue;
            brought.push_back(tag);
            if (std::ranges::any_of(options_.links, has_lock)) needed_.push_back(tag);
        }
        builder_.bring_keys(std::move(brought));
    }

    Result<void> check(const Recipe& recipe) override {
        if (auto ok = builder_.check_style(recipe); !ok) return ok;
        if (recipe.depth && options_.rooms.size() == 1) return bad_input("depth", needs_two_rooms);
        Work work;
        return work.finish(builder_.check(work, options_));
    }

    void declare(Traits& traits) const override {
        builder_.declare(traits);
        declare_flow(options_, traits);
        for (const std::string& tag : needed_)
            traits.keys.push_back({tag, "an earlier floor", Traits::Key::Use::needed});
        traits.attempts = patience_for(options_.rooms.size());
    }

    void warn(std::vector<Warning>& warnings) const override {
        builder_.warn(warnings);
        for (std::size_t i = 0; i < options_.rooms.size(); ++i) {
            const std::string& role = options_.rooms[i].role;
            const std::string meant = bare_name(role) == "entrance" ? "start" : bare_name(role);
            if (role == meant || !is_endpoint_role(meant)) continue;
            warnings.push_back(warning(
                "layout.rooms." + std::to_string(i) + ".role",
                in_quotes(role) + " is only a label; did you mean " + in_quotes(meant) + "?"));
        }
        const std::vector<Prefab>& prefabs = options_.style.prefabs;
        std::set<std::string_view> known{""};
        for (const FlowRoom& room : options_.rooms) known.insert(room.pool);
        for (const Prefab& prefab : prefabs) {
            if (!known.insert(prefab.pool).second) continue;
            warnings.push_back(warning(
                building::path_of(prefab, prefabs) + ".pool",
                "no room asks for the pool " + in_quotes(prefab.pool) + ", so it is not used"));
        }
    }

    Task<Result<void>> carve(Draft& draft) override {
        return builder_.carve(draft, options_, draft.streams.branch(Flow::kind.name));
    }
    Task<Result<void>> finish(Draft& draft) override { return builder_.finish(draft); }

private:
    const Flow& options_;
    Builder builder_;
    std::vector<std::string> needed_;  // The tags of the locks whose keys are on earlier floors.
};

}  // namespace
}  // namespace flow

std::unique_ptr<LayoutAlgorithm> algorithm_of(const Flow& options) {
    return std::make_unique<flow::FlowAlgorithm>(options);
}

}  // namespace undercroft::detail
