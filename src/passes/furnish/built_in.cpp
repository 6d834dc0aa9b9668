// The built-in purposes. Maps depend on every number here, so a change needs a new version.

#include "undercroft/passes/furnish.hpp"

namespace undercroft {
namespace {

/// A rule in a form that is cheap to write in a table: each function gives an altered copy.
struct PropRule {
    const char* kind;
    int width = 1;
    int length = 1;
    bool blocks = true;
    int light = 0;
    const char* color = "#ffb060";
    Arrangement where = Arrangement::wall;
    const char* host = "";
    bool stretches = false;
    int spacing = 0;
    int limit = 0;
    double odds = 1;

    template <class T>
    [[nodiscard]] constexpr PropRule with(T PropRule::*field, T value) const {
        PropRule copy = *this;
        copy.*field = value;
        return copy;
    }
    [[nodiscard]] constexpr PropRule at(Arrangement place, const char* next_to = "") const {
        return with(&PropRule::where, place).with(&PropRule::host, next_to);
    }
    [[nodiscard]] constexpr PropRule size(int across, int ahead) const {
        return with(&PropRule::width, across).with(&PropRule::length, ahead);
    }
    [[nodiscard]] constexpr PropRule stretch() const { return with(&PropRule::stretches, true); }
    [[nodiscard]] constexpr PropRule gap(int tiles) const {
        return with(&PropRule::spacing, tiles);
    }
    [[nodiscard]] constexpr PropRule most(int count) const { return with(&PropRule::limit, count); }
    [[nodiscard]] constexpr PropRule chance(double of) const { return with(&PropRule::odds, of); }
};

/// As `Purpose`, with 0 for no limit.
struct PurposeRow {
    const char* name;
    int weight = 2;
    std::array<const char*, 2> roles{};
    PurposeShape shape = PurposeShape::built;
    int min_tiles = 0;
    int max_tiles = 0;
    int min_doors = 0;
    int max_doors = 0;
    int max_count = 0;
    std::initializer_list<PropRule> props;
};

namespace furniture {

using enum Arrangement;

constexpr PropRule altar = PropRule{"altar", 2, 1}.stretch();
constexpr PropRule anvil{"anvil"};
constexpr PropRule banner{"banner", 1, 1, false};
constexpr PropRule barrel{"barrel"};
constexpr PropRule bed{"bed", 1, 2};
constexpr PropRule bedroll{"bedroll", 1, 2, false};
constexpr PropRule bench = PropRule{"bench", 2, 1}.stretch();
constexpr PropRule bones{"bones", 1, 1, false};
constexpr PropRule bookshelf = PropRule{"bookshelf", 2, 1}.stretch();
constexpr PropRule boulder{"boulder"};
constexpr PropRule brazier{"brazier", 1, 1, true, 6, "#ff9040"};
constexpr PropRule cage{"cage", 2, 2};
constexpr PropRule campfire{"campfire", 1, 1, true, 6, "#ff9040"};
constexpr PropRule carpet = PropRule{"carpet", 1, 2, false}.stretch();
constexpr PropRule cauldron{"cauldron"};
constexpr PropRule chains{"chains", 1, 1, false};
constexpr PropRule chair{"chair", 1, 1, false};
constexpr PropRule chest{"chest"};
constexpr PropRule crate{"crate"};
constexpr PropRule crystal{"crystal", 1, 1, true, 3, "#80c0ff"};
constexpr PropRule forge = PropRule{"forge", 2, 2, true, 5, "#ff6020"}.stretch();
constexpr PropRule fountain = PropRule{"fountain", 2, 2}.stretch();
constexpr PropRule hearth = PropRule{"hearth", 2, 1, true, 5, "#ff9040"}.stretch();
constexpr PropRule mushrooms{"mushrooms", 1, 1, false};
constexpr PropRule pillar{"pillar"};
constexpr PropRule rack{"rack", 2, 1};
constexpr PropRule rubble{"rubble", 1, 1, false};
constexpr PropRule sarcophagus{"sarcophagus", 1, 2};
constexpr PropRule stalagmite{"stalagmite"};
constexpr PropRule statue{"statue"};
constexpr PropRule table = PropRule{"table", 2, 1}.stretch();
constexpr PropRule throne = PropRule{"throne"}.stretch();
constexpr PropRule torch{"torch", 1, 1, false, 5};
constexpr PropRule urn{"urn"};
constexpr PropRule web{"web", 1, 1, false};
constexpr PropRule well = PropRule{"well"}.stretch();

constexpr PropRule torches = torch.gap(4).most(4);
constexpr PropRule one_torch = torch.gap(4).most(1);
constexpr PropRule cobwebs = web.at(corner).chance(0.3);

constexpr std::initializer_list<PropRule> throne_room{
    throne.at(opposite_door), brazier.at(pairs, "throne").gap(1), carpet.at(before, "throne"),
    pillar.at(pairs).gap(1),  statue.at(corner).most(4),          banner.gap(2).most(6)};

// clang-format off
constexpr std::initializer_list<PurposeRow> purposes{
    {.name = "entrance hall", .weight = 50, .roles = {"start"}, .min_tiles = 42, .props = {
        pillar.at(pairs).gap(2), statue.at(corner).most(2), torches}},
    {.name = "entrance hall", .roles = {"start"}, .props = {
        torches, statue.at(corner).most(2), rubble.at(scattered).chance(0.03)}},
    {.name = "throne room", .roles = {"boss"}, .props = throne_room},
    {.name = "throne room", .weight = 6, .min_tiles = 70, .max_doors = 2, .max_count = 1,
     .props = throne_room},
    {.name = "treasury", .roles = {"treasure", "reward"}, .max_tiles = 90, .props = {
        chest.at(opposite_door).stretch(), brazier.at(pairs, "chest").gap(1),
        chest.gap(1).most(4), urn.at(corner), urn.at(beside, "urn").chance(0.3)}},
    {.name = "tomb", .roles = {"treasure", "reward"}, .min_tiles = 25, .props = {
        sarcophagus.size(1, 3).at(center).stretch(), brazier.at(pairs).gap(2).most(4),
        urn.at(corner),
        statue.at(opposite_door).stretch(), sarcophagus.gap(2).most(8), cobwebs}},
    {.name = "tomb", .min_tiles = 20, .max_tiles = 60, .max_doors = 2, .props = {
        sarcophagus.at(opposite_door), urn.at(pairs, "sarcophagus").gap(1), cobwebs,
        bones.at(scattered).chance(0.04), one_torch}},
    {.name = "crypt", .weight = 3, .min_tiles = 48, .props = {
        sarcophagus.at(rows).gap(1).most(16), urn.at(corner).chance(0.7), cobwebs,
        bones.at(scattered).chance(0.03), torch.gap(4).most(2)}},
    {.name = "library", .weight = 3, .min_tiles = 56, .max_doors = 3, .props = {
        bookshelf.at(rows).gap(1), table.most(2).gap(2), chair.at(before, "table"), torches}},
    {.name = "library", .shape = PurposeShape::rectangle, .min_tiles = 30, .max_tiles = 100,
     .max_doors = 3, .props = {
        bookshelf, table.at(center), chair.at(beside, "table").chance(0.6), torches}},
    {.name = "study", .max_tiles = 42, .max_doors = 2, .props = {
        table.at(opposite_door), chair.at(before, "table"), bookshelf.most(3),
        chest.at(corner).most(1), one_torch}},
    {.name = "barracks", .weight = 4, .shape = PurposeShape::rectangle, .min_tiles = 36,
     .max_tiles = 140, .max_doors = 3, .props = {
        bed.gap(1).most(10), chest.at(before, "bed").chance(0.3), table.at(center),
        chair.at(beside, "table").chance(0.5), rack.most(1), torches}},
    {.name = "bedchamber", .min_tiles = 16, .max_tiles = 48, .max_doors = 1, .props = {
        bed.at(opposite_door).stretch(), carpet.at(before, "bed"), chest.at(corner).most(1),
        table.most(1), chair.at(before, "table"), one_torch}},
    {.name = "shrine", .min_tiles = 20, .max_tiles = 60, .props = {
        altar.at(opposite_door), brazier.at(pairs, "altar").gap(1),
        carpet.at(before, "altar").chance(0.5),
        statue.at(corner).most(2), banner.gap(2).most(2)}},
    {.name = "shrine", .weight = 3, .shape = PurposeShape::round, .min_tiles = 21, .props = {
        statue.at(center).stretch(), brazier.at(pairs).gap(2).most(4), urn.at(corner), torches}},
    {.name = "chapel", .weight = 4, .shape = PurposeShape::rectangle, .min_tiles = 56, .max_doors = 3,
     .props = {
        altar.at(opposite_door), brazier.at(pairs, "altar").gap(1), bench.at(rows).gap(1),
        statue.at(corner).most(2), banner.gap(2).most(4)}},
    {.name = "store", .weight = 3, .max_tiles = 64, .max_doors = 2, .props = {
        barrel.at(corner).chance(0.6), crate.at(corner), barrel.at(beside, "barrel").chance(0.8),
        crate.at(beside, "crate").chance(0.8), barrel.at(beside, "barrel").chance(0.3),
        crate.at(beside, "crate").chance(0.3), crate.most(4).chance(0.5), one_torch}},
    {.name = "cell", .weight = 3, .max_tiles = 30, .max_doors = 1, .props = {
        bedroll.at(corner).most(1), chains.gap(1).most(2), bones.at(scattered).chance(0.1),
        cobwebs}},
    {.name = "prison", .shape = PurposeShape::rectangle, .min_tiles = 48, .max_doors = 2, .props = {
        cage.gap(1).most(6), brazier.at(center), chains.gap(1).most(4),
        bones.at(scattered).chance(0.04)}},
    {.name = "forge", .min_tiles = 30, .max_tiles = 90, .props = {
        forge.at(opposite_door), anvil.at(before, "forge").gap(1), barrel.at(pairs, "forge"),
        rack.gap(1).most(2), table.gap(1).most(2), crate.at(corner).chance(0.6),
        crate.at(beside, "crate").chance(0.4), anvil.at(pairs).gap(3).most(2)}},
    {.name = "armoury", .min_tiles = 20, .max_tiles = 72, .max_doors = 2, .props = {
        rack.gap(1).most(6), chest.at(corner).most(2), table.at(center), banner.gap(2).most(2),
        one_torch}},
    {.name = "guardroom", .roles = {"guard"}, .min_tiles = 20, .props = {
        table.at(center), chair.at(beside, "table").chance(0.7), rack.gap(2).most(2),
        barrel.at(corner).most(2), torches}},
    {.name = "guardroom", .min_tiles = 20, .max_tiles = 64, .min_doors = 2, .props = {
        table.at(center), chair.at(beside, "table").chance(0.7), rack.gap(2).most(2),
        barrel.at(corner).most(2), torches}},
    {.name = "dining hall", .weight = 3, .min_tiles = 56, .min_doors = 2, .props = {
        table.size(3, 1).at(center), chair.at(beside, "table").chance(0.9),
        hearth.at(opposite_door),
        barrel.at(corner).most(2), barrel.at(beside, "barrel").chance(0.5), banner.gap(2).most(4),
        torches}},
    {.name = "kitchen", .min_tiles = 20, .max_tiles = 64, .max_doors = 3, .props = {
        hearth.at(opposite_door), cauldron.at(beside, "hearth").most(1), table.at(center),
        barrel.at(corner).chance(0.7), crate.at(beside, "barrel").chance(0.5), table.most(1)}},
    {.name = "laboratory", .min_tiles = 25, .max_tiles = 80, .max_doors = 2, .props = {
        cauldron.at(center).stretch(), table.gap(1).most(2), chair.at(before, "table"),
        bookshelf.most(2), crystal.at(corner).most(2), one_torch}},
    {.name = "fountain court", .weight = 3, .min_tiles = 37, .min_doors = 2, .props = {
        fountain.at(center), statue.at(corner), bench.gap(3).most(4), torches}},
    {.name = "well room", .shape = PurposeShape::round, .max_tiles = 64, .props = {
        well.at(center), barrel.at(corner).most(1), barrel.at(beside, "barrel").chance(0.6),
        torch.gap(4).most(2)}},
    {.name = "gallery", .min_tiles = 40, .min_doors = 2, .props = {
        statue.gap(2).most(10), carpet.size(3, 2).at(center), torches}},
    {.name = "great hall", .weight = 3, .min_tiles = 80, .props = {
        pillar.at(pairs).gap(1), brazier.at(center).stretch(), statue.at(corner),
        banner.gap(2).most(6)}},
    {.name = "great hall", .weight = 6, .shape = PurposeShape::pillared, .props = {
        carpet.size(3, 1).at(center), statue.at(opposite_door).stretch(), brazier.at(corner),
        banner.gap(2).most(6)}},
    {.name = "ruin", .weight = 1, .max_tiles = 80, .props = {
        boulder.at(corner).chance(0.4), rubble.at(beside, "boulder"),
        rubble.at(beside, "rubble").chance(0.4), rubble.at(scattered).chance(0.06), cobwebs}},
    {.name = "camp", .roles = {"rest"}, .shape = PurposeShape::any, .min_tiles = 20, .props = {
        campfire.at(center), bedroll.at(beside, "campfire").gap(1).most(3),
        crate.at(corner).most(1)}},

    {.name = "camp", .weight = 1, .shape = PurposeShape::cave, .min_tiles = 45, .max_count = 2,
     .props = {
        campfire.at(center), bedroll.at(beside, "campfire").gap(1).most(3),
        crate.at(corner).most(1),
        barrel.at(beside, "crate").most(2)}},
    {.name = "grotto", .weight = 5, .shape = PurposeShape::cave, .props = {
        stalagmite.at(scattered).chance(0.05), stalagmite.at(beside, "stalagmite").chance(0.2),
        rubble.chance(0.04)}},
    {.name = "fungus garden", .shape = PurposeShape::cave, .props = {
        mushrooms.at(corner).most(2), mushrooms.at(beside, "mushrooms").chance(0.8),
        mushrooms.at(beside, "mushrooms").chance(0.4)}},
    {.name = "crystal cave", .weight = 1, .shape = PurposeShape::cave, .props = {
        crystal.at(corner).most(3), crystal.at(beside, "crystal").chance(0.3),
        stalagmite.at(scattered).chance(0.02)}},
    {.name = "rockfall", .shape = PurposeShape::cave, .props = {
        boulder.most(2), rubble.at(beside, "boulder").chance(0.8),
        rubble.at(beside, "rubble").chance(0.25)}},
    {.name = "lair", .weight = 1, .shape = PurposeShape::cave, .props = {
        bones.at(corner).most(1), bones.at(beside, "bones").chance(0.7),
        bones.at(scattered).chance(0.03), boulder.most(2)}},
    {.name = "nest", .weight = 1, .shape = PurposeShape::cave, .props = {
        web.at(corner).most(5), bones.at(beside, "web").most(1), boulder.most(1)}},

    {.name = "hall", .weight = 0, .shape = PurposeShape::any, .min_doors = 1, .props = {torches}},
    {.name = "hall", .weight = 0, .shape = PurposeShape::any, .min_doors = 1, .props = {torch.most(1)}},
};
// clang-format on

}  // namespace furniture

std::optional<int> unless_zero(int limit) {
    return limit == 0 ? std::nullopt : std::optional(limit);
}

}  // namespace

std::vector<Purpose> Furnish::built_in_table() {
    std::vector<Purpose> purposes;
    purposes.reserve(furniture::purposes.size());
    for (const PurposeRow& row : furniture::purposes) {
        Purpose& purpose = purposes.emplace_back(Purpose{row.name,
                                                         row.weight,
                                                         {},
                                                         row.shape,
                                                         row.min_tiles,
                                                         unless_zero(row.max_tiles),
                                                         row.min_doors,
                                                         unless_zero(row.max_doors),
                                                         unless_zero(row.max_count)});
        for (const char* role : row.roles) {
            if (role != nullptr) purpose.roles.emplace_back(role);
        }
        purpose.props.reserve(row.props.size());
        for (const PropRule& rule : row.props) {
            purpose.props.push_back({rule.kind, rule.where, rule.host, rule.width, rule.length,
                                     rule.stretches, rule.spacing, unless_zero(rule.limit),
                                     rule.odds, rule.blocks, rule.light, rule.color});
        }
    }
    return purposes;
}

}  // namespace undercroft
