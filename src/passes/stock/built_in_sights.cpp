// An entry speaks only of the props that its role names, so it is true of the map.

#include <array>

#include "passes/stock/built_in.hpp"

namespace undercroft::detail::passes::stock {
namespace {

constexpr std::string_view sights_of_rooms = R"(
# read_aloud @eventful
{sight} {stairs} {ground}
# read_aloud !@eventful
{sight} {detail} {stairs} {ground} {air}

# sight *0
{bare_room} {furniture}
# bare_room
{The room is|This chamber is} {plain and square-shouldered|roughly finished|older than the passage outside|lined with small, tight bricks|black with old smoke}.
The {walls lean in a little|ceiling is lost in shadow|floor has heaved and cracked|plaster has come down in sheets}.
Whatever this room was for, the {@folk} {left it in a hurry|took pains over it|used it hard}.
# bare_room @cramped *2
There is hardly room here to {swing a sword|turn round with a pack on|keep out of each other's way}.
# bare_room @spacious *2
{Your light barely finds the far wall|The room opens out, wide and echoing|Ribs of stone carry a high vault}.
# furniture
The eye goes first to the {$prop}.
# furniture *0
{|}

# sight entrance hall+torch
{This was where the {@folk} received callers|Visitors were once kept waiting here}. Somebody has kept the torchlight going.
Torchlight shows a hall that was built to impress, {and has not been swept since|with the name of {@founder} cut over and over round the walls}.
Pegs for cloaks line this torchlit hall, and the floor is {dished by the feet of the {@folk}|tracked with mud, some of it fresh}.
A torchlit lobby. A board on the wall shows which of the {@folk} are in, and they all are.
By torchlight you can read the rules of the house, of which there are {4d10+20}.
A porter's bell hangs beside a torch, with a rag stuffed in it.
# sight entrance hall+statue
A statue of {@founder} {bids you welcome, with what is left of its arms|looks down on all who arrive, and is not impressed}.
# sight throne room+throne
A throne faces you down the length of the room, {too big for anyone who could have used the door|its gilding picked off as high as a thief can reach}.
Everything here is arranged to make you feel small, and to make you look at the throne.
This is where {@founder} sat in judgement. The floor before the throne is worn into two hollows, by knees.
# sight treasury+chest
The walls of this strongroom are {banded with iron|twice as thick as the rest}. A chest has the place of honour.
This is where the {@folk} kept what mattered. {Someone has been at a chest with a chisel|A chest sits squarely on its own shadow}.
A counting-room: columns of figures run down the wall and end, above a chest, in a question mark.
Warnings to thieves cover the walls, and get more personal as they near a chest.
The {@folk} locked their savings in here, in a chest with {three keyholes|a slot in the lid}.
A chest stands in a low vault, among {rings in the dust where other things once stood|drifts of cut purse strings}.
# sight tomb+sarcophagus
A sarcophagus has the room to itself, in the way of someone important. The face on the lid {has been rubbed smooth|looks annoyed|has its eyes open}.
This is a tomb. The carved sleeper on the sarcophagus has {a dog at its feet, and the dog is awake|one hand behind its back}.
The virtues of one of the {@folk} are listed on a sarcophagus, {at some length|and take up one line}.
Dry wreaths lie round a sarcophagus, and fall to powder in the draught that you bring.
Painted mourners crowd the walls, all turned towards a sarcophagus{, and one is yawning|}.
# sight crypt+sarcophagus*
The {@folk} lie here in ranks of stone coffins, {in order of seniority|each with a number and no name}.
Stone coffins stand in rows, like beds in a ward. {The lids do not all sit straight|The nearest are the newest}.
You walk in among the dead, who are boxed in stone on either hand.
# sight crypt+sarcophagus+!sarcophagus*
A crypt that was meant for many holds one sarcophagus.
Places for the dead are marked out on the floor, but there is only one sarcophagus.
# sight library+bookshelf
Shelves sag under books that {have swollen with damp until none can be drawn out|are chained by their spines}.
This was a library. {The mice have been through it from A to about M|Loose pages stir along the foot of the shelves}.
Books climb the shelves to the ceiling, under a sign that asks for silence.
# sight study+table
Somebody worked here, at a table {scarred with ink and candle burns|still spread with papers, weighted by a shoe}.
A small study. The wall over the table is {a thicket of pinned notes|marked where a head has rested, for years}.
On the table of this close little room, a pen stands in a dry inkwell, halfway through a word.
One of the senior {@folk} had this office, and kept the table between themselves and the door.
A lesson was going on at this table, and the pupil has drawn the teacher underneath.
Letters are sorted on the table in three heaps, marked "Yes", "No" and "Burn".
# sight barracks+bed*
Narrow beds line the walls, {their blankets squared and grey with dust|each with a name chalked over it}.
The {@folk} slept here in shifts. {Pictures cut from almanacs curl above the beds|A washing line still sags between the beds}.
This dormitory has too many beds for its air.
Beds stand along the walls, and under each is a pair of rotted shoes.
A rule about snoring is painted over a row of beds.
# sight bedchamber+bed
A bed takes up much of the room, {its curtains hanging in strings|turned down for someone who never came}.
Someone of rank slept here. A pair of slippers waits beside the bed.
A private chamber, with a bed {that still holds the shape of its owner|whose posts are carved with poppies}.
# sight shrine+altar
A small altar stands under {a ceiling of painted stars|a century of candle grease}.
The {@folk} prayed here. Little tin {hands|hearts|eyes} are nailed up all round the altar.
This is a shrine, though the name on the altar has been {changed more than once|kissed away}.
Ribbons and scraps of petition are stuffed into every crack near the altar.
# sight shrine+statue+!altar
The walls curve round the statue of {a veiled saint|a god with a finger to its lips|a child holding a lamp}.
A statue stands where every line of the room leads, its toes worn bright by hands.
Offerings have dried to husks at the feet of a statue with {two faces|no face|a bird's head}.
# sight shrine+altar
The step before the altar has been knelt into a trough.
Somebody has kept the altar dusted, and nothing else.
# sight chapel+altar
A chapel, with the number of the last hymn still up beside the altar.
The vault rises over an altar, and gives your smallest sound back as a murmur of prayer.
The {@folk} gathered before this altar, under a painting of their reward.
# sight store+barrel
A storeroom, sharp with the smell of {vinegar|old apples|tar}. A barrel has leaked a long black stain.
Stores for a siege were laid in here. The chalk on the nearest barrel says "{Use first|Do not use|Ask {name}}".
# sight store+crate
In this low storeroom a crate stands {split open, bleeding straw|roped and labelled, for a carrier who never came}.
This is where the {@folk} put things that might come in useful. You edge in past a crate.
An inventory hangs from a crate, with every line crossed out but "string".
# sight cell+bedroll
A cell, with a bedroll and {a view of the door|a calendar that runs on round three walls}.
Someone was kept here long enough to wear a path from the bedroll to the door.
A bedroll moulders in the corner of a cell. Over it, {a window has been drawn in soot|someone has scratched "It was worth it"}.
# sight prison+cage
Iron bars throw stripes across the floor. The door of a cage {creaks, though there is no wind|has been bent outwards}.
This was the lock-up. A tin cup is still tied to the nearest cage.
# sight forge+forge
Heat meets you at the door. The forge is {still alight, and nobody is tending it|banked and glowing like a half-shut eye}.
A smithy, red-lit by its forge, with {scale crunching underfoot|the outlines of missing tools painted on the wall}.
The forge mutters to itself under a hood of black brick.
# sight armoury+rack
An armoury, where {rust has run down the wall beneath the rack|the rack has more gaps than weapons}.
Pikes stand in a rack, {laced together by cobweb|each with a label for signing out}.
The smell of oil and old leather comes from a rack of arms that were {never used|put away dirty}.
# sight guardroom+table
A guardroom. The table is {carved all over with the initials of bored people|marked out for some game, with buttons for pieces}.
Whoever sat at this table could watch every way in, and {a mug still marks the place|has left a helmet to do it for them}.
A roster hangs over the table of this watch room. The same name is down for every night.
The watch ate, diced and dozed at this table, under a notice that forbids all three.
A sentry's table stands here, with a visitors' book open on it. The last entry is a thumbprint.
The wall is greasy at head height, where guards tipped back from the table and slept.
# sight dining hall+table
A long table is laid for {a feast, under a cloth of dust|one, at the far end}.
The {@folk} ate here. The table is worn pale at every place but one.
# sight kitchen+hearth
A kitchen, with a fire in the hearth and {hooks overhead, most of them empty|a century of grease on the ceiling}.
The hearth is lit, and the room smells of {onions|burnt porridge|something that you hope is pork}.
Pans hang in order of size beside a glowing hearth. The week's meals are chalked up, and all are soup.
A spit turns in front of the hearth, with nothing on it and nobody near.
Flour lies over this kitchen like frost, right up to the hearth.
A recipe for two hundred is painted over the hearth. It begins, "Catch it."
The washing-up of a lifetime is stacked round the hearth.
# sight laboratory+cauldron
Glass tubes wander round the walls and end over a cauldron. The ceiling above it {has been repaired several times|is a colour that you have no name for}.
A workroom, where the air {makes your teeth itch|smells of struck flint and violets}. Something has dried in the cauldron while climbing out.
Jars of cloudy things look down on a cauldron.
# sight fountain court+fountain
A fountain {still runs, a thread of water from a stone fish|chuckles to itself} in a court made to look like outdoors.
The ways meet at a fountain, whose basin is {green with old coins|furred with lime}.
# sight well room+well
The room is built round a well, which breathes {cold air|slowly, in and out}.
A rope hangs down a well, {and is taut|cut off short}.
Buckets have worn a ring of grooves in the lip of a well.
# sight gallery+statue*
Statues of notable {@folk} line the walls, {getting smaller as the money ran out|all with the same nose}.
You come in under the eyes of a row of statues, who seem to have just stopped talking.
# sight great hall
A great hall, where {your footsteps go on ahead of you|all the {@folk} could be shouted at together}.
The roof of this hall is {out of reach of your light|ribbed like the inside of a whale}.
# sight ruin
Part of the roof has come down, and the rest is {thinking about it|held up by habit}.
Whatever this room was, {the hill has taken it back|fire has been through it}.
A crack as wide as an arm runs across floor, wall and ceiling, and the two halves of the room no longer match.
Someone began to take this room apart for its stone, and thought better of it.
# sight camp+campfire
A campfire burns in a ring of stones, and its smoke finds some crack overhead.
Somebody has made camp here, and has fed the fire within the hour.
# sight grotto
The rock has run like candle wax, and is still dripping.
The builders gave up here, and left the cave as they found it.
# sight fungus garden+mushrooms
Mushrooms grow in what were once straight rows, some as high as your belt.
# sight crystal cave+crystal
Crystal breaks your light into pieces, and gives a blue glow of its own.
# sight rockfall+boulder
A boulder has come through the roof, and grit still trickles after it.
# sight lair+bones
The cave stinks of animal. Bones have been pushed into heaps.
# sight nest+web
Webs hang in grey sheets, with bundles in them.
)";

constexpr std::string_view sights_of_things = R"(
# detail *0
{|}
# detail torch
A torch {gutters in its bracket|burns with a steady, greenish flame}.
The torchlight jumps as you come in.
Someone has lately put up a fresh torch.
# detail brazier
Coals {tick and settle|glow sullenly} in a brazier.
A brazier gives more smoke than heat.
# detail statue
A statue {has been turned to face the wall|wears somebody's hat|has lost its head, which lies at its feet}.
A statue of one of the {@folk} stands with {folded arms|its hands over its ears}.
# detail urn
An urn {has cracked, and let out a tongue of ash|is sealed with black wax}.
A name has been crossed out on an urn, and another put.
# detail chair
A chair {lies on its back|has been pushed back, as if in haste|has one leg mended with a bone}.
# detail chest
A chest {sits with its hasp hanging|has been used as a chopping block|bears the mark of {@founder}}.
# detail bookshelf
A bookshelf {has shed its load on the floor|holds forty copies of one book}.
# detail barrel
A barrel {drips, slowly|has been stove in}.
# detail crate
Something has gnawed its way into a crate, or out.
# detail carpet
The carpet {squelches|was red once|is worn through along one line}.
# detail banner
A banner {stirs, though you feel no draught|shows the arms of {@founder}, much eaten}.
# detail bones
Bones {roll under your feet|lie about, and not enough of them}.
# detail web
Cobweb hangs in the corner, as thick as a blanket.
# detail chains
Chains hang from the wall, {their cuffs still locked|polished by use}.
# detail rubble
Rubble has been kicked aside to make a path.
# detail rack
A rack holds {spears with the heads rusted off|one boot and a broom}.
# detail anvil
A half-made hinge lies on the anvil.
# detail bench
A bench has been polished by generations of fidgeting.
# detail pillar
A pillar has cracked, and been bound up with chain.
# detail table
A knife stands upright in the table.
A candle has burned down into the wood of the table.
# detail cauldron
A ladle stands upright in the cauldron, unsupported.
# detail crystal
A crystal gives off a cold blue light.
# detail stalagmite
A stalagmite has swallowed half of an old lantern.

# air
{It is colder here|The air is warmer here, and stale|Your breath smokes}.
Somewhere water is dripping.
A draught tugs at your light.
Dust hangs in the air, as if just disturbed.
{Far off|Somewhere below|Behind you}, {a door closes|something heavy is dragged a little way|someone laughs, once}.
Your ears pop.
It smells of {wet dog|cold ashes|mice|old pennies|a cellar after rain}.
Woodlice pour away from the light.
Old soot on the ceiling spells out somebody's initials.
It is very still.
# air @foes *2
You notice {@trace} on the floor.
There are {@trace} by the way in.

# stairs *0
{|}
# stairs @way_up+@first_floor
The last of the daylight lies on the steps behind you.
Dead leaves have blown down the steps from the world above.
# stairs @way_up+!@first_floor
The stair that brought you climbs back into the dark.
The steps from above end here.
# stairs @way_down
A stair goes down, {and cold air comes up it|its treads worn to a slope|further than your light}.
Steps lead down through the floor.

# ground @terrain *0
Part of the floor is given over to {$terrain}.
# ground !@terrain
{|}
# ground water *9
{Black|Still|Scummy} water {lies over part of the floor|has pooled where the floor has sunk}.
Water has got in, and throws your light on the ceiling.
Part of the room is under water.
A pool has spread across the floor, {with a skin of dust on it|and something small plops into it}.
Water wells up between the flagstones.
The floor slopes away into {brown|clear, cold} water.
# ground water+bridge *9
A bridge crosses dark water.
# ground deep water *9
The floor drops away into deep water.
# ground shallows *9
Shallow water laps over the floor.
# ground lava *9
Molten rock lights the room from below.
# ground chasm *9
The floor ends at a chasm.
# ground grass *9
{White|Thin, pale} grass has come up through the floor.
Grass grows here, with no sun to account for it.

# terrain @slows *0
The {$terrain} is slow going{, and noisy|, and takes clear tracks|, and no place to fight}.
# terrain @slows+water *9
The water is knee deep: slow, and impossible to cross quietly.
The water is thigh deep and bitterly cold. Wading is slow, and leaves a trail for ten minutes.
The water is shallow, but slick underneath. Anyone who hurries falls.
The water is slow to wade, and hides a step that soaks the first to find it, torch and all.
The water comes to the shins and slows a walker. It is fit to drink.
The water lies over deep silt, which slows a walker and keeps a loose boot.
# terrain @blocks+!@gear
The {$terrain} cannot be crossed on foot, but can be seen and shot across.
# terrain @blocks+@gear
The {$terrain} can be crossed only with {$key}.

# secret
A secret door in the {$wall} wall {secret_tell}. {secret_catch}.
# secret_tell
shows as a draught that bends a flame
has scraped a faint arc on the floor
sounds hollow
is the only stretch with no cobwebs
has half a footprint sticking out from under it
is pointed with putty, not mortar
# secret_catch
It turns on a pivot, if pushed low down
A stone that is darker than the rest is the catch
It slides, for two people pulling together
A blade run along the top lifts the latch
It opens to three knocks
An iron hook beside it twists to the left

# marker
Also here: {$marked}.

# key_name @coloured
the {emblem} Key
# key_name @small
a small key
# key_name @gear
the {$tag}
# key_name *0
the {$tag} key
# emblem
Heron
Widow's
Thistle
Lantern
Adder
Pilgrim's
Moth
Crooked
Herring
Bishop's
Acorn
Weeping
Magpie
Left-Hand
Owl
Beggar's
Wheatsheaf
Midnight
Hare
Cook's
Thorn
Laughing
Salmon
Hangman's
Ivy
Winter
Fox
Dowager's
Snail
Three-Toothed

# key !@gear+!@small+!@corridor+!@carried
{this_key} {key_place}.
# key !@gear+!@small+!@corridor+@carried
{this_key} {key_place}. Its lock is further down, on floor {$floor}.
# key @small+!@corridor
A small key {key_place}. It opens any one small lock, and stays in it.
# key @gear+!@corridor
{$key} has been left here, and is sound enough to use.
# key @corridor
{this_key} lies outside any room, where the map marks it.
# this_key @coloured
{$key} ({$tag})
# this_key !@coloured
{$key}
# key_place
hangs from a nail, on a loop of ribbon{aloud: A key hangs on the wall.}
is in the fist of a skeleton, which lets go if asked{aloud: A skeleton in the corner is holding something tightly.}
is tied to a brick, so that nobody should walk off with it{aloud: A brick lies by the wall, with a key tied to it.}
is set in a block of old candle wax, and takes a few minutes to dig out{aloud: There is a key inside a lump of wax on the floor.}
lies at the bottom of a jar of something pickled{aloud: Metal glints in a cloudy jar.}
hangs among a dozen wooden copies, and is the only one that is cold{aloud: A bunch of keys dangles from a hook.}
is on the collar of a stuffed {dog|badger|goose}{aloud: A stuffed animal stares at you, and something shines at its throat.}
is baked into a loaf, now as hard as a brick{aloud: A loaf lies by the wall, with a ring of metal sticking out.}
props up one end of a shelf of crockery, which will fall{aloud: A shelf of plates is wedged level with a key.}
has been driven into the wall and used as a coat hook{aloud: A coat hangs from an oddly shaped hook.}
is the clapper of a handbell, and will ring unless it is held{aloud: A handbell stands by the wall.}
lies in a sprung mousetrap, with the mouse{aloud: A mousetrap in the corner has caught something shiny.}
marks the place in a book of very bad poems{aloud: A book lies on the floor, with a key for a bookmark.}
is frozen into a lump of ice that never drips, and yields only to breath{aloud: A lump of ice sits by the wall, with something dark in it.}
is in an envelope, addressed "To whoever is next"{aloud: An envelope is propped against the wall.}
lies under a mat marked KEY{aloud: There is a small mat by the wall.}
)";

}  // namespace

std::span<const std::string_view> built_in_sights() {
    static constexpr std::array texts{sights_of_rooms, sights_of_things};
    return texts;
}

}  // namespace undercroft::detail::passes::stock
