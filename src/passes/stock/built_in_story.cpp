// The numbers of sites, foes and quests have no common factor: see `Narrator::choose_story`.
// A story is a site, a foe and a quest, drawn apart. Each becomes a feature of every scene.

#include <array>

#include "passes/stock/built_in.hpp"

namespace undercroft::detail::passes::stock {
namespace {

constexpr std::string_view story_frame = R"(
# site
abbey
mint
gaol
college
saltworks
lazaret
bellworks
baths
winter_palace
archive
barrow
tollgate
# foe
wax
drowned
choir
deserters
spore
brass
rats
revel
bailiff
wyrm
mirror
auction
weaver
# quest
heir
charter
cure
clapper
witness
star
ashes
wager
seed
name
bride

# title
{@place}
{trouble} {at|under|beneath} {@place}
{trouble} {at|under|beneath} {@place}
# title @story
{@prize_title} of {@place}
# title @foes
{@foe_title} {at|under} {@place}
{@foe_title} {at|under} {@place}
# trouble
{Bad Air|No Lamps|A Long Night|Last Orders|Cold Comfort|Small Mercies|Low Voices|Old Debts|What Waits|Three Knocks|Nobody Home|The Late Bell}

# town
{Ash|Bram|Cold|Dun|Ember|Fen|Gall|Hollin|Kettle|Lark|Marl|Nether|Oster|Pell|Rook|Sedge|Thistle|Wren}{ford|wick|bridge|mere|stow|combe|gate|hithe}
# founder
{Aldith|Berengar|Casimir|Doria|Emmerich|Fulk|Gisela|Hamon|Isaude|Jocelin|Leofric|Melisent|Odo|Petronel|Ranulf|Sabeth|Theobald|Ysolde} the {Elder|Lame|Unready|Grim|Devout|Twice-Wed|Thrifty|Sleepless|Late|Red}
# patron
{Agnes|Barnaby|Clemence|Dunstan|Edda|Florian|Griet|Hew|Ilse|Jory|Kester|Lavinia|Mattock|Nessa} {Thrale|Oakshott|Pyke|Underhay|Voss|Marchbank|Tolliver|Crake|Lindqvist|Amory|Sallow|Bellweather}
# forerunners
the {Lantern Company|Five Spades|Widow's Sons|Long Odds|Brothers Quill|Red Mittens|Late Risers|Honest Four}
# name
{Abel|Bettany|Col|Dorcas|Emlyn|Fitch|Gudrun|Hob|Ines|Jessop|Kit|Lubin|Maud|Nye|Orla|Perrin|Quill|Rafe|Sunniva|Tam|Una|Wystan|Yannic|Zillah}
# fee
{{1d4+2}00 coins|{1d3+1}00 coins now and as much again after|a slightly damp house in {@town}|{1d4+2}0 coins a head and all that can be carried out|a good horse each|the cancelling of every debt that the party owes in {@town}}

# floor @first_floor
{top_floor} {quirk}
# floor !@first_floor+!@last_floor
{middle_floor} {quirk}
# floor !@first_floor+@last_floor
{bottom_floor} {quirk}
# quirk
The doors here are swollen, and cannot be opened quietly.
The doors here swing shut by themselves, unless they are wedged.
Sound travels oddly: a fight is heard two rooms away, but not next door.
Dust lies thick in the passages, and tracks are easy to follow.
The passages are so low that spears and bows are useless there.
Flames burn blue when something is about to come round the corner.
A thin mist lies at ankle height in the passages, and hides small things.
Every hour, the whole floor shudders once.
Bats roost in the passages, and go up in a cloud at any bright light.
Chalk marks fade within ten minutes, though nobody is seen to rub them.
A steady draught blows inwards, and carries the party's scent ahead of them.
Glow-worms in the passages give just enough light to creep by.

# background @story+@foes
{@history} // {@plot} // {@servants} // {@villain} {@flaw}. Clues to this lie about the halls. // {@twist}
# background @story+!@foes
{@history} // {@twist}
# twist
{@forerunners} took the same job last month and did not come back. {@patron} has not mentioned them.
{@patron} cannot pay, and hopes that the party will find enough below not to mind. {@forerunners}, who were hired first, never came back to complain.
A second party, {@forerunners}, went in two days ago on a rival's money. Their survivors will be waiting at the entrance to rob whoever comes out.
{@patron} once went down with {@forerunners}, ran, and barred a door behind them. Any proof of this is worth double the fee.
{@patron} is honest, and has sold everything to raise the fee. The last of the savings went to {@forerunners}, who have not come back.
The old supports are failing, thanks to some digging by {@forerunners}. After the last fight, the party has about an hour before the roof starts to come down.
# rumor @story+@foes *3
Someone who got out swore that {@villain} {@flaw}. (True.)
The {@minions} down there will let you by for {@craving}. (True, once.)
# rumor @story
{@forerunners} bought every candle in {@town} and have not been seen since. (True.)
{@founder} was buried with a fortune, on the very first floor. (False.)
Nothing down there can pass a line of chalk. (False. The chalk is sold by the one who says so.)
Some of the walls are doors. Watch your flame for a draught. (Good advice.)
The whole place floods at the full moon. (False.)
{@patron} knows more about the place than anyone should. (Half true: only from books.)

# - @heir *5
>prize {@child}, the missing heir
>prize_title The Lost Heir
>child {Pim|Tansy|Wat|Linnet|Osk|Merrin}
>hook {@child}, who is nine and owns half of {@town}, went into {@place} on a dare three days ago. If the child is not produced by market day, an uncle inherits. {@patron}, the family's steward, offers {fee}.
>ending {@child} is here, filthy and unhurt, has been having a wonderful time, and must be talked into leaving. The child knows who set the dare: the uncle.
# empty @heir+@story *9
A small {shoe|mitten|cap} lies here with the name {@child} sewn into it.
Low on the wall, in chalk: "{@child} WAS HERE AND IS NOT SCARED". An arrow points down.
# - @charter *5
>prize the charter of {@town}
>prize_title The Charter
>hook A baron claims {@town} and everyone in it, and the judge arrives in four days. The charter that proves the town free was lodged at {@place} for safety, long ago. {@patron}, the town clerk, offers {fee} for it.
>ending The charter is here in a lead tube, with all its seals. It frees the town, as promised. Its last clause, which would be easy to trim off, gives the mill to the family of the town's poorest beggar.
# empty @charter+@story *9
A receipt is pinned to the wall: "One charter, town of {@town}, taken below for safe keeping."
A purse bears the baron's arms. It holds {2d6} coins and a note: "Burn it where you find it."
# - @cure *5
>prize the physician's flask
>prize_title The Last Dose
>hook A sleeping sickness has taken {2d6+10} people in {@town}, and takes another each night. It came once before, and the physician who cured it carried the remedy into {@place}. {@patron}, whose daughter fell asleep yesterday, offers {fee}.
>ending The flask is here, still stoppered. There is enough for every sleeper but one, unless someone thinks to read the recipe that is scratched into its base.
# empty @cure+@story *9
A page from a physician's daybook: "It works. I shall keep the rest at the very bottom, where it is cool."
A mouse lies curled here, fast asleep under years of dust, and breathing.
# - @clapper *5
>prize the tongue of the storm bell
>prize_title The Silent Bell
>hook The bell of {@town} turns storms aside, or did until its silver tongue was stolen. The harvest is standing, the sky is going green, and the thief's tracks lead to {@place}. {@patron}, the sexton, offers {fee}.
>ending The bell's tongue is here, as heavy as a child. It hums when danger is near, and so all the way out. Struck on stone, it deafens everyone in the room.
# empty @clapper+@story *9
A long scrape crosses the floor, bright with silver, where something heavy was dragged deeper in.
Every piece of metal that the party carries hums faintly here, on the note of the bell of {@town}.
# - @witness *5
>prize {@child}, the only witness
>prize_title The Witness
>child {Old Marrable|Sister Joan|Dob the carter|the widow Finch}
>hook {@patron}'s brother hangs in three days for a killing that he did not do. The one witness, {@child}, fled into {@place} rather than speak. The family offers {fee} to have the witness back alive.
>ending {@child} is here, alive, and more afraid of the town than of anything below. The killer is the magistrate. The witness will come only for a promise of protection that sounds as if it could be kept.
# empty @witness+@story *9
A confession has been started on the wall in charcoal, three times. Each stops at "I saw the m".
A fresh heel of bread lies here, in a cloth from the bakery of {@town}. The witness came this way.
# - @star *5
>prize the fallen star
>prize_title The Fallen Star
>hook A star fell on {@place} last week, and went in like a stone into snow. Every compass for a day's ride now points at it. {@patron}, who has waited forty years for this, offers {fee} to have it before the royal astronomer does.
>ending The star is here, the size of a loaf and pleasantly warm. It weighs a little less each hour, and by tomorrow will need a string. It would like to go home, and can say so in dreams.
# empty @star+@story *9
A hole as wide as a plate runs through ceiling and floor, its edges turned to glass. Far below is a glimmer.
Nails and pins stand on end on the floor here, all leaning the same way.
# - @ashes *5
>prize the ashes of {@founder}
>prize_title The Ashes
>hook {@founder} has started walking through {@town} at night, trying every door. The ghost wants its ashes brought out of {@place} and into the sun. {@patron}, who keeps the inn and has no guests left, offers {fee}.
>ending The ashes are here in a plain jar. The ghost arrives as soon as it is lifted, gives directions to the surface, criticises the party's pace, and at dawn tells them where {1d4+1}00 coins are buried.
# empty @ashes+@story *9
For a moment a grey figure stands here, pointing at the floor and tapping its foot.
Frost on the wall spells out, in an old-fashioned hand: "Further down. Do hurry."
# - @wager *5
>prize the cup of {@founder}
>prize_title The Cup
>hook {@patron} has bet an entire estate that the cup of {@founder} can be fetched out of {@place} by dawn on Sunday. Sober now, and frightened, the gambler offers {fee}.
>ending The cup is here: dented pewter, worth nothing to look at. Whoever drinks from it must answer the next question truly. The other party to the bet knows this, and wants it very badly.
# empty @wager+@story *9
A carving shows {@founder} raising a cup, while the guests cover their mouths.
A note, dropped in haste: "Slow them down until Sunday and you get a tenth."
# - @seed *5
>prize the last seed corn
>prize_title The Seed Corn
>hook Blight has taken every field round {@town}. The old grain never sickened, and one sealed jar of it was laid up at the bottom of {@place}. Sowing must start within the week. {@patron}, for the farmers, offers {fee}.
>ending The jar is here, waist high and sound. It takes two to carry and will not survive a fall. A single grain, dropped on bare stone, is knee high in a minute.
# empty @seed+@story *9
One stalk of barley grows from a crack in the floor, green and perfect, in the dark.
An old inventory is chalked on the wall. The last line reads: "Seed, one jar, lowest floor. NOT TO BE EATEN."
# - @name *5
>prize the box with the stolen name
>prize_title The Stolen Name
>hook A stranger begs for help, and is forgotten by everyone as soon as they look away. A note, which the party keep finding in their own handwriting, explains: the stranger's name is shut in a box in {@place}, and the pay is {fee}.
>ending The box is here, and whispers. Opened, it lets out the name {@patron}, and the party remember an old and dear friend. There are {1d6+2} other names inside.
# empty @name+@story *9
A name has been chiselled off the wall here so thoroughly that the eye slides from the place.
One of the party finds a new note in their own hand: "Lowest floor. A box. You keep forgetting."
# - @bride *5
>prize {@child}, who left the wedding
>prize_title Cold Feet
>child {Rosamund|Alaric|Philippa|Godfrey}
>hook A wedding was to end the feud between the two great houses of {@town}, but {@child} walked out of it, and was last seen entering {@place}. The truce runs out at noon tomorrow. {@patron}, who arranged the match, offers {fee}.
>ending {@child} is here, and did not run away, but came for the proof that the feud began with a forgery. It is in hand, and would end the quarrel without any wedding. Whether to go through with one is another question.
# empty @bride+@story *9
A wedding garland hangs on a nail, with a note tucked into it: "Not lost. Do not follow."
Strips of white silk are tied here at knee height, to mark somebody's way back.
# twist @name *9
The stranger is {@patron}, who came here with {@forerunners}, lost a game of riddles, and paid with the only thing left to stake.
)";

constexpr std::string_view story_sites = R"(
# - @abbey *5
>place {Saint Orrin's|Saint Bride's|Greyfriars|Candlemas|Stillwater} {Abbey|Priory}
>history {@founder} dug {@place} for an order sworn to silence, who went a floor deeper whenever they could still hear the world. Sixty years ago they stopped sending up for bread.
>folk monks
>air The stone swallows your footsteps.
>air A trace of old incense hangs in the air.
>air Bare feet have worn a shallow path across the floor.
>air A finger raised to lips is carved over the way in.
>top_floor Whitewashed vaults, with felt nailed round every door. Speech carries only a few paces, and shouts no further.
>middle_floor The walls are scratched from top to bottom with tallies of days kept silent. A bell rope hangs in each passage, attached to nothing.
>bottom_floor Unmortared black stone, laid by hand in the dark. It is so quiet that the party can hear one another's hearts.
>empty A slate hangs by a cord. It holds both sides of a long, bitter quarrel about a spoon.
>empty A wall chart shows forty hand signs. An hour's study lets the party talk in silence.
>special The one word that the monks saved up is kept here. Uncorked, it is "Stop", and everything that hears it does, for three breaths. {aloud: A corked bottle sits in a niche, trembling slightly.}
>treasure {hiding} a rosary of {amber|jet|river pearls}, each bead wrapped in wool so that it cannot click, worth {2d6*20} coins.
# - @mint *5
>place the {Old|Royal|Low|Queen's} Mint
>history {@founder} put {@place} underground so that no worker could leave with a coin. When the crown found the silver to be one part in three lead, it locked the doors with the staff inside.
>folk coiners
>air The air tastes of metal.
>air Silver dust glints in the cracks of the floor.
>air The same crowned profile is stamped on every brick.
>air A painted notice says that all pockets will be searched.
>top_floor Brick vaults with a grating in every floor, to catch the sweepings. Anything metal that is dropped rings for a long time.
>middle_floor Soot-black walls, pierced with spyholes for the overseers. The party always feel watched, and are not always wrong.
>bottom_floor Iron plates line the walls, riveted and sweating. Lead fumes have left a grey bloom on everything.
>empty A dud coin is nailed to the wall. The king on it is winking.
>empty An hour's sweeping between the flagstones yields silver dust worth {2d6} coins.
>special The assayer's scales weigh honesty. Whatever is put in the pan sinks if it was come by fairly and rises if not. They work on statements, too, if written down. {aloud: A pair of brass scales hangs from the ceiling, empty and not level.}
>treasure {hiding} a pair of coin dies for a king who never reigned, worth {2d6*20} coins.
# - @gaol *5
>place {Blackstair|Lockhart|Cold Harbour|Nevermore|Little Ease} Gaol
>history {@founder} built {@place} for prisoners too well born to hang, who brought their own cooks and chaplains. The family that held the keys died out, and nobody else knew that there was anyone to let go.
>folk prisoners
>air Tally marks cover one wall, as high as an arm can reach.
>air Somewhere a pipe is being tapped, slowly.
>air The place smells of rust and wet straw.
>air A number is stencilled on the lintel.
>top_floor Thick walls and low lintels, so that everyone goes stooping. Every door has a hatch at eye height.
>middle_floor The better class of prisoner lived here. Mouldy wallpaper hangs in strips from the granite.
>bottom_floor The floor for those who were to be forgotten. There are no numbers here, and the hinges are rusted thick.
>empty A tunnel, dug with a spoon over many years, goes in two paces and comes out again in the same room.
>empty A game of chess is scratched on the wall, with one move a year. White mates in two.
>special The gaol's last pardon, with the name left blank. Whoever is written in cannot be held by any rope, chain or grip until the next sunrise. {aloud: A sealed paper lies in the middle of the floor, free of dust.}
>treasure {hiding} a set of manacles lined with velvet and chased with gold, worth {2d6*20} coins.
# - @college *5
>place the {Inverted|Sunken|Nether|Blind} {College|Observatory}
>history {@founder} held that there are stars beneath us as well as above, and founded {@place} to look for them. One night the scholars found one, and by morning all had resigned.
>folk scholars
>air Half an equation is chalked on the wall.
>air Constellations that you do not know are inlaid in the floor.
>air It smells of chalk and lamp oil.
>air A plumb line hangs from the ceiling, not quite straight down.
>top_floor The students' floor, thick with carved initials. Brass lines in the paving all converge on a point far below.
>middle_floor The fellows' floor, panelled in rotten oak. Dropped things fall a little too slowly.
>bottom_floor The observing floor, painted matt black. With every light out, faint stars can be seen through the ground.
>empty An examination paper lies here. Its only question is "Why not?", and it has been marked wrong.
>empty A notice forbids students to look down between midnight and two.
>special The telescope shows any room on the next floor down, or on this one if it is the last, for a count of ten. Whatever is there feels the look and is on guard afterwards. {aloud: A brass telescope is bolted here, pointing at the floor.}
>treasure {hiding} a pocket orrery with one planet too many, worth {2d6*20} coins.
# - @saltworks *5
>place {Whitedeep|Bitterwell|Lot's Delving|Brinehollow}
>history The miners of {@place} lived where they worked, and carved a whole town out of the salt for {@founder}. They left in a single day, after the lowest gallery broke into something that was already hollow.
>folk miners
>air Your lips taste of salt.
>air The walls glitter wherever the light touches.
>air The air is so dry that your eyes sting.
>air A white crust softens every edge.
>top_floor Grey rock salt, cut square and licked smooth by pit ponies. Nothing rots here, and every cut stings.
>middle_floor Pink salt, so clear that a lamp shows dimly through a wall. The party are thirsty within the hour.
>bottom_floor Pure white galleries that creak as they settle. Crystals grow on anything left still for a day.
>empty A miner's lunch sits on a ledge, a century old, perfectly preserved and just about edible.
>empty A birdcage hangs here with its door bent open from the inside.
>special A miner was caught in the salt, and is alive in it. Chipped free in an hour, {name} asks whether the shift is over, and can draw this floor from memory. {aloud: A human shape stands deep inside one wall, like a fly in amber.}
>treasure {hiding} a pit pony carved from rose salt, with garnet eyes, worth {2d6*20} coins.
# - @lazaret *5
>place {Mercy|Forty Days|Saint Lazar's|Last Comfort} {Hospital|House}
>history {@founder} built {@place} in a plague year. Patients moved down a floor as they worsened. The plague burned out long ago, but the order to reopen the doors was never signed.
>folk nurses
>air It smells of vinegar.
>air Bunches of herbs, long dead, hang from the ceiling.
>air A red cross has been daubed by the way in, and struck out.
>air Quicklime crunches underfoot.
>top_floor The wards for the hopeful, tiled in white. Cheerful mottoes are painted at the height of a pillow.
>middle_floor The wards for the doubtful. Every doorway has a trough of dried vinegar and the rags of a curtain.
>bottom_floor The wards for the rest. The patients ran this floor themselves, and painted it with meadows.
>empty A bundle of letters waits to be smoked and sent. Some of the families still live in {@town}, and would be grateful.
>empty A beaked mask hangs on a peg. Its herbs still keep out one lungful of bad air.
>special The night nurse still does her round. She tucks in anyone lying down, who wakes an hour later with their wounds closed. Anyone standing is told sharply to get back to bed. {aloud: A small lamp drifts along at waist height, with nobody carrying it.}
>treasure {hiding} a surgeon's kit with ivory handles, never used, worth {2d6*20} coins.
# - @bellworks *5
>place the {Tolling|Great|Deep|Cracked} {Foundry|Bellworks}
>history {@founder} set up {@place} to cast a bell that would be heard in heaven, and housed three hundred workers round the pit. It was rung once. Nobody who was there would say what answered.
>folk founders
>air A low hum comes up through your boots.
>air Drops of bronze are spattered over the floor.
>air Every sound you make comes back a tone lower.
>air The place smells of burnt clay.
>top_floor Rooms of baked brick, each tuned to its own note. A fight in one sets its neighbours humming.
>middle_floor Cracks run through every wall, all spreading from somewhere below. Fine dust sifts down at any loud noise.
>bottom_floor The stroke of the great bell has not quite died away here. Teeth buzz, and still water stands in rings.
>empty A box on the wall holds {2d6} pairs of wax earplugs, and a notice: "WHEN TOLD, NOT AFTER".
>empty Trial inscriptions are pressed in clay: "I call the living", "I mourn the dead", "I am sorry".
>special The smallest bell opens every unlocked door on this floor. The middle one shuts them. The largest brings a wandering monster at once. {aloud: Three handbells stand in a row on a ledge.}
>treasure {hiding} a silver tuning fork that sounds a moment before it is struck, worth {2d6*20} coins.
# - @baths *5
>place the {Emperor's|Sulphur|Marble|Weeping} Baths
>history {@founder} built {@place} over a hot spring that was said to wash off years. It did, and the years had to go somewhere. The lower floors aged five centuries in one season, and the guests stopped coming.
>folk bathers
>air The air is warm and smells of eggs.
>air Pipes knock behind the walls.
>air Mosaic dolphins chase each other round the floor.
>air Drops gather on the ceiling and fall on your neck.
>top_floor Cool marble and cracked mosaic, signposted for visitors. Smooth soles slip when running.
>middle_floor Warm, dripping and furred with minerals. Bowstrings go slack, and paper limp.
>bottom_floor Hot, and ancient beyond reason. Steam cuts sight to a few paces, and bread goes stale in an hour.
>empty A row of pegs still holds one robe, and under it one pair of sandals.
>empty A lead tablet curses whoever stole a towel, at great length.
>special The hot tap takes {1d6+1} years off whoever washes in it. The cold tap gives those years to whoever uses it next. {aloud: Two bronze taps, shaped like fish, stick out of the wall.}
>treasure {hiding} a gold scraper and oil flask on a ring, worth {2d6*20} coins.
# - @winter_palace *5
>place the {Winter|Buried|Exile's|Midnight} Palace
>history Forbidden ever again to set foot on the kingdom's soil, {@founder} moved the whole court underneath it. {@place} had forty years of balls and plots before the money ran out.
>folk courtiers
>air A window is painted on the wall, with a summer view.
>air Flakes of gilding drift down from the ceiling.
>air A ghost of perfume lingers.
>air The ceiling was once painted as a sky.
>top_floor The public rooms, all false marble and false windows. In the painted views it is morning.
>middle_floor The private rooms, with a listening hole behind every hanging. In the painted views it is dusk.
>bottom_floor The royal rooms, unfinished, where gilt gives way to raw rock. In the painted views it is night, and someone is standing on the lawn.
>empty A dance card lies here, with the same name on every line and a dagger drawn beside the last.
>empty A tray of earth is labelled "The Kingdom". It has one footprint in it.
>special The herald announces each who enters by their true name and worst deed, loudly. Tipped a coin, it will announce whatever they like, and the next creatures that they meet believe it. {aloud: A wooden herald stands by the wall, trumpet half raised.}
>treasure {hiding} a fan of white peacock feathers, with a plot written along the sticks, worth {2d6*20} coins.
# - @archive *5
>place the {Dead Letter|Grey|Sealed|Ninth} {Office|Archive}
>history {@founder} decreed that nothing written should ever be thrown away, and {@place} is where it went. The clerks lived in, and dug as the paper came. The last of them is thought to have been misfiled.
>folk clerks
>air Scraps of red tape litter the floor.
>air It smells of paper and mice.
>air A shelf mark is painted on everything, even the floor.
>air A message tube in the wall sighs.
>top_floor Recent business, only a century old. Loose paper lies in drifts along the passages, and fire would be a very bad idea.
>middle_floor Parchment and wax. Every door has a sign, and every sign refers the reader to another door.
>bottom_floor Clay tablets and knotted cords, older than the kingdom. Some are addressed to the party.
>empty A form lies here for requesting the form for requesting a candle. It has been refused.
>empty An undelivered love letter, eighty years late, is addressed to someone in {@town} who is still alive.
>special A question posted in the tube comes back in ten minutes, answered truly but only from written records. The third question is returned with a bill for {3d6*10} coins. {aloud: A brass tube juts from the wall, under the word ENQUIRIES.}
>treasure {hiding} a great seal of office, which still impresses the credulous, worth {2d6*20} coins.
# - @barrow *5
>place {Kingsleep|Nine Mounds|Harrow Howe|Long Sleep} {Barrow|Deep}
>history {@founder} did not mean to go without anything after death, and had {@place} fitted out as a full household, kitchens and all. The servants were paid in advance, for ever. Most gave notice anyway.
>folk grave-servants
>air Roots hang through the roof.
>air Red handprints run along the wall.
>air The cold smells of turned earth.
>air Painted servants walk in file round the walls, all looking back.
>top_floor Great slabs under turf, with spirals pecked into them. Earlier robbers have left their rubbish everywhere.
>middle_floor Plastered and painted like a living house. Every tool has been neatly bent, so that the dead can use it.
>bottom_floor No robber came this far. The ochre looks wet, and the flowers on the floor have only just wilted.
>empty A clay dinner is laid out on the floor: clay loaf, clay fish, clay beer. Someone has taken a bite.
>empty A row of little clay servants stands along the wall, with one gap, and tiny footprints leading away.
>special Given a name and a drop of blood, the clay servant does one task as well as a willing child would, then crumbles with a look of relief. {aloud: A knee-high clay figure stands with its hands out, waiting.}
>treasure {hiding} a twisted gold neck-ring, bent double, worth {2d6*20} coins.
# - @tollgate *5
>place {Undergate|the Low Customs|Pennygate|the Mountain Toll}
>history A road once ran under the hills, and {@founder} built {@place} to tax it. The officers seized so much that they had to dig for room. Then the road fell in at both ends.
>folk customs officers
>air A table of duties is painted on the wall, down to "shadows, each".
>air Lead seals crunch underfoot.
>air There is a faint smell of pepper and cloves.
>air A yellow line on the floor shows where to wait.
>top_floor Halls for queuing, with ruts in the floor and notices in six languages. All of them say no.
>middle_floor The bonded stores, where seized goods waited for owners who never came. Everything has a label.
>bottom_floor Where the officers kept what they dared not list. The walls are twice as thick, and scratched.
>empty A label lies on the floor: "Live. Do not feed. Do not reply." There is no sign of what it was tied to.
>empty A stamp and pad still work. Anything stamped CLEARED looks faintly official for good.
>special The arch calls out the most valuable thing that each passer carries, with its true nature and price, and asks for a tenth. It has no means of collecting. {aloud: A free-standing arch has a stone ear on either post.}
>treasure {hiding} a smuggler's wooden leg, full of saffron, worth {2d6*20} coins.
)";

constexpr std::string_view story_foes = R"(
# - @wax+@foes *5
>villain {Mother Tallow|the Chandler|Master Wick}
>foe_title {Wax and Wick|The Second Faces}
>minions wax doubles
>minion wax double
>brute tallow giant
>pests flame moths
>craving a keepsake from a real childhood
>trace drips of grey wax
>flaw cannot help stopping to mend a damaged face
>plot Now {@villain}, a candlemaker who outlived a whole family, is modelling new neighbours out of wax. They are good enough to pass, and {1d4+2} already live in {@town}.
>servants Wax doubles are weak, look like townsfolk, and fear fire. A tallow giant is a match for three heroes, and weapons stick in it. Flame moths are a nuisance that puts out lights.
>rumor The baker has stopped going near his own oven. (True. It is not the baker.)
>monster {1d3+1} wax doubles, not yet given faces, feel their way towards warmth. They want only to press a face and take its shape. {aloud: Pale figures turn towards you, smooth where their faces should be.}
>monster A wax double of one of the party, nearly right, is practising their walk. It believes that it is the original. {aloud: Someone is pacing up and down here, in very familiar clothes.}
>finale {@villain}, a match for the whole party, flings boiling wax that sets hard in a breath, and has {1d3+1} wax doubles to hide among. Scar a double's face, and its maker drops everything to repair it. Would give up all for one true likeness of a lost daughter. {aloud: A stooped figure in a stiff apron looks up from a half-made head, and measures you with a thumb.}
# - @drowned+@foes *5
>villain {Captain Sallowmere|the Ferrywoman|Pilot Grebe}
>foe_title {The Last Fare|Slack Water}
>minions drowned passengers
>minion drowned passenger
>brute anchor-dragger
>pests walking eels
>craving a coin for the fare
>trace wet footprints and river weed
>flaw must carry out any order that is paid for with two coins
>plot Now {@villain}, who sank an overloaded ferry, has led its dead here by underground streams. They are digging towards the river, to finish the crossing. When they reach it, {@town} loses its wells.
>servants Drowned passengers are slow and weak, but their grip fills the lungs. An anchor-dragger is a match for three heroes, and cannot turn quickly. Walking eels trip and bite.
>rumor The wells of {@town} have started to rise and fall with a tide. (True.)
>monster {2d3} drowned passengers stand in a queue with their luggage. They are harmless until someone pushes in. {aloud: A line of people waits here, water running steadily from their sleeves.}
>monster A drowned passenger is looking for her little boy, who in fact survived, and is now an old man in {@town}. News of him makes her an ally. {aloud: A dripping woman is calling a name, and only bubbles come out.}
>finale {@villain}, a match for the whole party, swings a boathook and makes the room pitch like a deck. {1d3+1} drowned passengers bail. Two coins, pressed into that cold hand, buy one order, but never "stop" or "die". {aloud: The floor seems to tilt. A tall shape in streaming oilskins holds out a palm.}
# - @choir+@foes *5
>villain {the Precentor|Cantor Ulm|Dame Descant}
>foe_title {The Long Note|Evensong}
>minions hooded singers
>minion hooded singer
>brute bass penitent
>pests echo bats
>craving honey for their throats
>trace dropped pages of music
>flaw loses all power while anyone sings out of tune
>plot Now {@villain} leads a choir that has held one note, in shifts, for eleven years. They believe that it keeps something asleep. In fact it is waking it, and there are about three days to go.
>servants Hooded singers are ordinary, tired people with knives. A bass penitent is a match for two heroes, and its voice knocks people down. Echo bats repeat what they overhear to the choir.
>rumor Everyone with a good voice leaves {@town} sooner or later, at night. (True.)
>monster {2d3} hooded singers hold the Note, breathing in turn. They will put up with anything rather than stop, and fight like furies if made to. {aloud: A ring of hooded people sings one unending note. Their eyes follow you.}
>monster A hooded singer has lost her voice and is hiding, since the choir has a use for those who cannot sing. She writes fast and knows this floor. {aloud: A hem of grey cloth is pulled quickly out of sight.}
>finale {@villain}, a match for the whole party, sings notes that shatter steel or move a listener's limbs, with {1d3+1} hooded singers for harmony. Anyone who does nothing but sing badly spoils it all. Proof that the Note is waking the sleeper would end the fight. {aloud: A gaunt figure beats time with a white rod, and the walls flex with each stroke.}
# - @deserters+@foes *5
>villain {Colonel Harrow|Sergeant-General Mabb|Paymaster Crewe}
>foe_title {Back Pay|The Lost Regiment}
>minions deserters
>minion deserter
>brute ogre sapper
>pests starved war dogs
>craving news that the war is over
>trace boot prints and tobacco ash
>flaw is hiding the peace treaty from the troops
>plot Now {@villain} holds the place with the remains of a regiment, and raids the roads for supplies. The war ended six years ago. The troops have not been told, and are mining towards {@town} with forty kegs of powder.
>servants Deserters are each a fair match for a hero, use crossbows and cover, and retreat in good order. An ogre sapper is a match for three. Starved war dogs follow whoever feeds them.
>rumor The bandits on the north road give receipts. (True.)
>monster {1d3+1} deserters demand the password, which is "{turnip|Thursday|mother|home}". They accept a confident wrong one, since it changes so often. {aloud: "Halt," says someone in the rags of a uniform, over a crossbow.}
>monster {1d3+2} deserters are trying one of their own for spreading a rumour of peace. The party are seized on as neutral witnesses. {aloud: Soldiers sit in a row, facing a bareheaded boy with his hands tied.}
>finale {@villain}, a superb duellist and a match for three heroes, has {1d3+2} deserters and a lit fuse. The treaty is inside that splendid coat. If it is read out, the troops ground their arms. {aloud: An officer in a spotless coat closes a watch. "You are the enemy, I take it. At last."}
# - @spore+@foes *5
>villain {the Pale Gardener|Grandmother Morel|the Bloom}
>foe_title {Soft Rot|The Kindly Mould}
>minions sporelings
>minion sporeling
>brute puffball bear
>pests creeping caps
>craving something dead to plant in
>trace soft white threads
>flaw goes blind and deaf wherever salt or vinegar is spilled
>plot Now {@villain}, once a lonely herbalist, has spread through the place as a fungus, and sincerely wants nobody to be lonely again. When the wind turns towards {@town}, it will fruit.
>servants Sporelings are weak, gentle, overgrown people who share one mind and try to embrace. A puffball bear is a match for three heroes, and bursts when killed. Creeping caps cling to legs.
>rumor A shepherd came back from there very happy, and will not come indoors. (True.)
>monster {2d3} sporelings offer soup, finishing each other's sentences. It heals all wounds, and from then on {@villain} hears whatever the eater hears. {aloud: People with frilled, velvety faces look up together and smile.}
>monster One of {@forerunners}, half overgrown, is still himself for a minute at a time. He gives a true warning, and then attacks. {aloud: A man sits against the wall, and has partly joined it.}
>finale {@villain}, a match for the whole party, is rooted here, and strikes with threads from any wall and with clouds of drowsy spores. It heals as long as it can feel the floor; salt or vinegar numbs it. It would settle for a weekly visitor. {aloud: A great soft shape fills the far side of the room. Somewhere in it is a kind old face.}
# - @brass+@foes *5
>villain {the Brass Steward|the Majordomo|Housekeeper Nine}
>foe_title {Spring Cleaning|A Place for Everything}
>minions clockwork footmen
>minion clockwork footman
>brute walking mangle
>pests scouring beetles
>craving a drop of good oil
>trace neat arcs of polish
>flaw cannot attack anyone who has been properly announced as a guest
>plot Now {@villain}, a machine that was told to keep the place tidy, has worked out where dirt comes from. It is building enough staff to put {@town} away in labelled drawers.
>servants Clockwork footmen are each a fair match for a hero, and stop if the key in the back is pulled. A walking mangle is a match for three. Scouring beetles strip leather and cloth.
>rumor A tramp who slept there woke up shaved, washed and folded. (True.)
>monster {1d3+1} clockwork footmen advance to take the party's coats, boots and weapons, by force if need be. They give tickets. {aloud: Brass figures in rotted livery bow, and hold out their arms.}
>monster A clockwork footman has almost run down. Wound up, it serves its winder for an hour, and then reports everything. {aloud: A brass servant is crossing the room, at about one step a minute.}
>finale {@villain}, a match for the whole party, has six arms and a tool for everything, and puts one hero at a time away in a drawer. {1d3+1} clockwork footmen assist. Anyone announced by name and title is a guest, and safe; the announcer is not. {aloud: Something tall and many-armed runs a white glove along a ledge, and then looks at your boots.}
)";

constexpr std::string_view story_more_foes = R"(
# - @rats+@foes *5
>villain {the Rat King|the Lord Speaker|Old Ninetails}
>foe_title {The Lower House|Tails and Crowns}
>minions rat burghers
>minion rat burgher
>brute sewer champion
>pests common rats
>craving cheese, or a vote
>trace tiny handbills
>flaw is nine rats, and can do nothing without a majority
>plot Now the rats have eaten a library of law and formed a government. {@villain} has found that they outnumber the people of {@town} forty to one, and means to call an election.
>servants Rat burghers are weak, as big as children, and fight with hatpins. A sewer champion is a match for three heroes, and chivalrous. Common rats come in hundreds and have no vote.
>rumor Every cat in {@town} has been served with a summons. (True.)
>monster {2d4} rat burghers levy a toll of one bootlace a head. They can be tied up for an hour by any point of order. {aloud: Large rats in small chains of office bar the way with a ribbon.}
>monster {1d4+2} rat burghers of the opposition are plotting. They will guide the party past one danger in return for a scandal. {aloud: A huddle of rats in cloaks stops whispering.}
>finale {@villain}, nine huge rats knotted at the tail, is a match for the whole party, and bites or curses nine times over. {1d4+1} rat burghers heckle. Any tempting proposal forces a vote, which takes all its attention. {aloud: A heap of fur under one crown turns nine heads. "The chair recognises the intruders."}
# - @revel+@foes *5
>villain {the Duke of Thistles|Lady Nevermorn|the Green Host}
>foe_title {The Last Dance|One More Hour}
>minions masked revellers
>minion masked reveller
>brute antlered doorman
>pests thieving sprites
>craving a joke that they have not heard
>trace petals and spilt wine
>flaw must leave for ever on hearing a cock crow
>plot Now {@villain}, banished from the fairy court until the end of one party, has come where dawn cannot, and has kept the party going for ninety years. Guests wear out, and are replaced from {@town}.
>servants Masked revellers are weak, exhausted mortals who come to their senses if unmasked. An antlered doorman is a match for three heroes, and hates iron. Thieving sprites swap things.
>rumor Someone has bought up every cockerel for miles, and paid in leaves. (True.)
>monster {2d3} masked revellers sweep the party into a dance. Each turn round the room costs an hour, and breaking away gives offence. {aloud: Dancers in animal masks whirl past. Their shoes are worn to ribbons.}
>monster A masked reveller asks the time, having promised to be home by ten. That was {4d10+20} years ago. {aloud: A girl in a hare's mask and an antique dress sits rubbing her feet.}
>finale {@villain}, a match for the whole party, fences with a briar and turns those it scratches into hares for a minute. {1d4+1} masked revellers get in the way. A really good imitation of a cock crow, at the third try at most, ends everything. {aloud: Music swells. Someone beautiful and terribly tired raises a glass to you.}
# - @bailiff+@foes *5
>villain {Mister Quittance|the Receiver|Madam Arrears}
>foe_title {Payment in Full|The Small Print}
>minions indentured dead
>minion indentured corpse
>brute horned bailiff
>pests ink imps
>craving a coin towards their debts
>trace black-edged final demands
>flaw is bound by anything put in writing and signed
>plot Now {@villain}, a minor devil, has bought up the debts of everyone buried in {@town}, and has them working off the interest here. At the quarter day the debts pass to their living heirs.
>servants The indentured dead are weak, and fight no harder than they must. A horned bailiff is a match for three heroes, and takes goods before lives. Ink imps blind, and forge signatures.
>rumor The graves in {@town} are empty, and each has a receipt in it. (True.)
>monster {2d3} indentured dead are counting grains of sand. Each owes {2d10} coins, and if paid off, thanks the party and drops. {aloud: Corpses in their burial best sit in a row, counting under their breath.}
>monster An indentured corpse is the great-aunt of one of the party. She is obliged to attack, and asks after the family while she does. {aloud: A dead woman in a bonnet peers at you, and says that you have grown.}
>finale {@villain}, a match for the whole party, repossesses things in mid-fight: a sword, a skill, the use of a leg. {1d3+1} indentured dead take notes. It would always rather deal, signs with a flourish, and is too vain to read the back of a page. {aloud: A neat person with small horns blots a ledger. "Do you have an appointment?"}
# - @wyrm+@foes *5
>villain {Cinderling|Young Vermithane|Scaldwing}
>foe_title {A Growing Hunger|First Hoard}
>minions scale-sworn
>minion scale-sworn zealot
>brute furnace lizard
>pests ember newts
>craving anything that looks like gold
>trace scorch marks and shed scales
>flaw has grown too big for the doors, and is ashamed of it
>plot Now {@villain}, a dragon who crept in when no bigger than a dog, lies at the bottom and is fed by worshippers. They have started on the flocks of {@town}, and have a list of its children.
>servants The scale-sworn are ordinary people in tin scales, with spears and pots of fire. A furnace lizard is a match for three heroes, and sluggish when wet. Ember newts set things alight.
>rumor There is a dragon, but nobody has ever seen it fly. (True.)
>monster {1d3+2} scale-sworn are painting pebbles gold, to bulk out the hoard. They would do a great deal to keep this quiet. {aloud: People in tin scales hide something behind their backs. Their fingers are yellow.}
>monster {1d3+1} scale-sworn are trying to get a sheep downstairs. The sheep is winning, and will side with the party. {aloud: There is swearing, clanking, and a furious bleat.}
>finale {@villain}, more than a match for the party in the open, breathes fire after every third bite, but cannot follow anyone through a door. It has never seen the sky, and would trade the whole hoard for a way out that spared its pride. {aloud: Red coils are wedged against the walls. An eye as big as a shield opens.}
# - @mirror+@foes *5
>villain {the Other Countess|the Silvered Man|Queen Verso}
>foe_title {The Wrong Way Round|Seven Years' Luck}
>minions stray reflections
>minion stray reflection
>brute shard hound
>pests glints
>craving to be looked at kindly
>trace slivers of looking-glass
>flaw must copy the movements of anyone who holds eye contact
>plot Now {@villain}, a reflection that outlived its owner, is calling the others out of the glass. People in {@town} who have lost theirs fade a little each day, and the first will be gone within the week.
>servants Stray reflections are left-handed, as skilled as whoever they face, and shatter at one good blow. A shard hound is a match for three heroes. Glints dazzle, and die in darkness.
>rumor The barber of {@town} has covered his mirror, and will not say why. (True.)
>monster {1d3+1} stray reflections are learning to move first. They hesitate until the party act, and then do the same, harder. {aloud: Some townsfolk stand quite still. When you breathe, they do.}
>monster The reflection of {@patron} is homesick, and asks to be carried back in something shiny. It knows all its owner's secrets. {aloud: Someone you almost know sits here, hair parted on the wrong side.}
>finale {@villain}, a match for the whole party, steps between bright blades and buckles, and returns every spell to its sender. {1d3+1} stray reflections attend. A hero who holds its gaze, and does nothing else, makes it mimic them. {aloud: A splendid figure turns to face you, and for a moment, edge on, is not there.}
# - @auction+@foes *5
>villain {Auntie Gavel|Nob the Magnificent|the Goblin Factor}
>foe_title {Going, Going|Everything Must Go}
>minions goblin porters
>minion goblin porter
>brute troll bouncer
>pests magpie ferrets
>craving a tip
>trace numbered lot tickets
>flaw cannot refuse a higher bid, for anything
>plot Now {@villain} is selling the place off, stone by stone, to buyers from further down. The sale closes tomorrow night. The last lot is the pillars, and what stands on top of those is {@town}.
>servants Goblin porters are weak, quick and on commission. A troll bouncer is a match for three heroes, and heals unless burned. Magpie ferrets make off with one small thing each.
>rumor Someone has been sticking numbers on things in {@town}, including the vicar. (True.)
>monster {2d3} goblin porters try to stick lot numbers on the party. Anyone who keeps theirs on is safe from all staff, until collected. {aloud: Goblins in brown aprons look you over, and one licks a label.}
>monster A buyer from the deep, all veils and too many elbows, is viewing the lots with {1d3+1} goblin porters. It offers {2d6*10} coins for someone's shadow. {aloud: Something tall and veiled is consulting a catalogue.}
>finale {@villain}, a match for two heroes, has a troll bouncer and a hammer that makes true whatever it is brought down on: "Sold", "Withdrawn", "Broken". Any outcome of the fight can be bid for, and nobody checks funds until afterwards. {aloud: A goblin in three hats points a little hammer at you. "New bidders at the back!"}
# - @weaver+@foes *5
>villain {the Spinster|Old Mother Shuttle|the Third Sister}
>foe_title {Loose Ends|Warp and Weft}
>minions rag folk
>minion rag man
>brute loom spider
>pests needle wasps
>craving a button or a bit of ribbon
>trace ends of coloured wool
>flaw comes undone if the one loose thread is pulled
>plot Now {@villain}, dismissed from among the fates for dropping a stitch, has set up a loom of its own. It is weaving the lives of {@town} into a better pattern, and cutting off whoever does not fit.
>servants Rag folk are weak, feel no blows, and burn well. A loom spider is a match for three heroes, and sews people to things. Needle wasps stitch sleeves and eyelids shut.
>rumor Three people in {@town} died last week in alphabetical order. (True.)
>monster {2d3} rag folk, made from the clothes of the lately dead, are carding wool. They keep their owners' small habits, and answer to their names. {aloud: Stuffed figures in Sunday clothes turn their button eyes on you.}
>monster A rag man is unravelling, and begs to be sewn up. Mended, he tells which of the party is due to be cut off next. {aloud: Half a cloth man is crawling along a thread, winding himself in.}
>finale {@villain}, a match for the whole party, holds a thread for each hero, and tugs it to make them stumble or strike a friend. {1d3+1} rag folk hold the shears. A red thread trails from its hem; someone who takes it and runs for three turns ends the matter. {aloud: Threads run from your own chests into the hands of someone knitting.}
)";

}  // namespace

std::span<const std::string_view> built_in_story() {
    static constexpr std::array texts{story_frame, story_sites, story_foes, story_more_foes};
    return texts;
}

}  // namespace undercroft::detail::passes::stock
