#include "flow/flows.hpp"

namespace undercroft::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// The message of a refusal that comes before any search.
std::string refusal_of(const Flow& flow) {
    const Result<void> outcome = validate({.layout = flow});
    return outcome || outcome.error().code != ErrorCode::bad_input ? "accepted"
                                                                   : outcome.error().message;
}

Flow corridor_flow() {
    return {.rooms = {{"gate"}, {"hall"}, {"den"}, {"throne", "boss"}},
            .links = {{"gate", "hall"}, {"hall", "den"}, {"hall", "throne"}}};
}

struct Fault {
    void (*make)(Flow&);
    const char* message;
};

void expect_refusals(const std::vector<Fault>& faults) {
    for (const Fault& fault : faults) {
        Flow flow = corridor_flow();
        fault.make(flow);
        EXPECT_THAT(refusal_of(flow), HasSubstr(fault.message));
    }
}

TEST(FlowRefusals, NameTheRoomOrLinkAtFault) {
    EXPECT_EQ(refusal_of(corridor_flow()), "accepted");
    expect_refusals({
        {[](Flow& f) { f = {}; }, "layout.rooms: a flow needs rooms"},
        {[](Flow& f) { f.links[1].to = "denn"; },
         R"(layout.links.1.to: no room has the id "denn"; did you mean)"},
        {[](Flow& f) { f.rooms[2].id = "hall"; },
         R"(layout.rooms.2.id: another room has the id "hall")"},
        {[](Flow& f) { f.links.erase(f.links.begin()); },
         R"(rooms "hall", "den" and "throne" are not connected)"},
        {[](Flow& f) { f.rooms[1].role = f.rooms[2].role = "start"; },
         R"(room "den" cannot be the start)"},
        {[](Flow& f) { f.rooms[0].chance = 0.5; }, "cannot be left out"},
        {[](Flow& f) { f.rooms[1].chance = 0.5; },
         R"(without room "hall", which may be left out, there is no way to the exit)"},
        {[](Flow& f) { f.links[0].min_via = 253; }, "257 rooms, and the limit is 256"},
        {[](Flow& f) { f.links[0].crossing = "lava"; }, "needs a lock"},
        {[](Flow& f) {
             f.links.push_back({"den", "den"});
         },
         "leads back to its own room"},
        {[](Flow& f) { f.rooms[1].max_size = 3, f.links[0].width = 2; },
         "too small for a doorway 2 wide"},
        {[](Flow& f) {
             f.style.prefabs = {{.name = "safe",
                                 .rows = {"#####", "+.L.#", "#####"},
                                 .legend = {{.symbol = "L", .key = "gold"}}}};
         },
         R"(drawn room "safe" has a lock, but no room has "gold")"},
        {[](Flow& f) { f.rooms[1].pool = "shop"; }, R"(asks for the pool "shop")"},
        {[](Flow& f) {
             f.rooms[1].pool = "halls";
             f.style.prefabs = {{.name = "nave",
                                 .rows = {"#####", "+...+", "#####"},
                                 .count = 0,
                                 .pool = "halls"}};
         },
         R"(room "hall" has 3 links, and no drawing of pool "halls" suits it)"},
    });
}

TEST(FlowRefusals, SayWhyItCannotBePlayed) {
    expect_refusals({
        {[](Flow& f) { f.links[2].lock = "skul", f.rooms[2].keys = {"skull"}; },
         R"(did you mean "skull"?)"},
        {[](Flow& f) { f.links[1].lock = "red", f.rooms[2].keys = {"red"}; },
         R"(the red key in room "den" is behind its own door)"},
        {[](Flow& f) { f.links[1].one_way = true; },
         R"(the one-way door between rooms "hall" and "den" can no longer reach the exit)"},
        {[](Flow& f) { f.links[2].secret = true; },
         R"(the exit in room "throne" can be reached only through a secret door)"},
        {[](Flow& f) { f.links[1] = {.from = "den", .to = "hall", .latch = true}; },
         R"(room "den" can never be entered)"},
        {[](Flow& f) { f.links[1].lock = f.links[2].lock = "small", f.rooms[0].keys = {"small"}; },
         "runs out of small keys"},
        {[](Flow& f) {
             f.links[2].lock = "red", f.links[2].one_way = false, f.rooms[2].keys = {"red"},
             f.rooms[2].chance = 0.9;
         },
         R"(without room "den")"},
        {[](Flow& f) {
             f.rooms[0].keys = {"red"};
             f.links[0].one_way = true;
             f.links[2].lock = "red";
         },
         R"(without the red key in room "gate")"},
    });
}

TEST(FlowRefusals, NameTheRoomsWhoseLinksMustCross) {
    // Three houses and three wells, with a room along one way and a tail that has no part in it.
    Flow flow = flow_of(9, {{0, 3},
                            {0, 4},
                            {0, 5},
                            {1, 3},
                            {1, 4},
                            {1, 5},
                            {2, 3},
                            {2, 4},
                            {2, 6},
                            {6, 5},
                            {0, 7},
                            {7, 8},
                            {8, 0}});
    EXPECT_THAT(refusal_of(flow),
                AllOf(HasSubstr(R"(rooms "0", "1", "2", "3", "4" and "5" must cross)"),
                      HasSubstr(R"(from "6" to "5")")));
    flow.links.erase(flow.links.begin() + 9);
    EXPECT_EQ(refusal_of(flow), "accepted");
}

TEST(FlowRefusals, SlipsThatStillMakeAMapAreWarnedOf) {
    Flow flow = corridor_flow();
    EXPECT_THAT(warnings({.layout = flow}), testing::IsEmpty());
    flow.rooms[0].role = "Start";
    flow.style.prefabs = {{.name = "cell", .rows = {"#+#", "#.#", "###"}, .pool = "cells"}};
    EXPECT_THAT(warnings({.layout = flow}),
                testing::ElementsAre(testing::Field(&Warning::path, "layout.rooms.0.role"),
                                     testing::Field(&Warning::path, "layout.prefabs.0.pool")));
}

TEST(FlowRefusals, AFlowThatDoesNotFitNamesARoomAndASizeThatWorks) {
    const Result<Dungeon> map = generate({20, 15, grid_flow(3)}, 1);
    ASSERT_FALSE(map);
    EXPECT_EQ(map.error().code, ErrorCode::unsatisfiable);
    EXPECT_THAT(map.error().message, AllOf(HasSubstr("there is no space for room \""),
                                           HasSubstr("works with this seed")));
}

}  // namespace
}  // namespace undercroft::test
