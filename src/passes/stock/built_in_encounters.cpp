// Every encounter gives the party something to notice and something to decide. Harm is in words
// that any game can price: a light wound, a heavy wound, a match for so many heroes.

#include <array>

#include "passes/stock/built_in.hpp"

namespace undercroft::detail::passes::stock {
namespace {

constexpr std::string_view encounter_monsters = R"(
# monster @foes+boss+@final
{finale}
# monster boss+@final+!@foes
What is left of {@founder}, a match for the whole party, still rules here, and drains the warmth from whoever it points at. It can be laid to rest by anyone who will swear to finish its work. {aloud: A crowned husk lifts its head, and frost runs across the floor.}
A worm as thick as a barrel, a match for the whole party, comes and goes through the floor. It is blind, and strikes at the loudest. {aloud: The floor heaves, once, like a chest.}
# monster boss+!@final+@foes
{name}, the ablest of the {@minions} and a match for two heroes, holds this floor with a {@brute}. Passed over once too often, {@villain}'s deputy is open to offers. {aloud: A {@minion} in a sash of office looks you up and down. A {@brute} looms behind.}
# monster @foes *2
{=gang} {@minions} are quarrelling over who must take bad news to {@villain}. They would be delighted to send the party instead. {aloud: {=gang} {@minions} are pushing one of their number towards the door.}
{=gang} {@minions} lie in wait, having heard the party coming. One has doubts, and coughs on purpose. {aloud: Somebody close by coughs.}
{=gang} {@minions} guard {name}, a pedlar from {@town}, who has been promised as a present to {@villain}. They would swap the pedlar for {@craving}. {aloud: {=gang} {@minions} stand round a sack with feet.}
{=gang} {@minions} are sharing out the gear of {@forerunners}. They do not know what any of it is for, and one is about to find out about the fire flask. {aloud: {=gang} {@minions} crouch over a heap of packs.}
{=gang} {@minions} have lost control of a {@brute}. Whichever side the party help is grateful for about ten minutes. {aloud: A {@brute} is swinging a {@minion} by one leg, while others shout advice.}
A {@brute} rests in the middle of the floor. It can be crept past, one at a time, by anyone not in metal. {aloud: A {@brute} lies across the room, quite still.}
A {@brute} has been ordered to let nobody in. It has no orders about letting people out, and is easily confused as to which is which. {aloud: A {@brute} turns to block your way.}
A {@brute} is hurt, with a broken spear in its back, and lashes out at all comers. It will not afterwards harm whoever draws the spear. {aloud: A {@brute} is turning in circles, clawing at its own back.}
A lone {@minion} keeps watch, and runs for help at the first sight of trouble. {1d3+2} more arrive a minute later. {aloud: A {@minion} stares at you, and starts to edge towards a way out.}
A swarm of {@pests} pours out at the first loud noise. They go for whoever carries the light. {aloud: Something small rustles overhead, and then a great many somethings.}
{2d4+2} {@pests} are worrying at a dead adventurer's pack. They defend it, but follow anything that is thrown. In the pack is {oddment}. {aloud: A heap on the floor is alive with {@pests}.}
{=gang} {@minions} take the party for the new recruits, who are late, and start to explain their duties. It lasts until someone asks a foolish question. {aloud: {=gang} {@minions} look round. One beckons impatiently.}
{=gang} {@minions} are building a barricade, facing the other way. They are afraid of something else on this floor, and will pay to have it dealt with. {aloud: {=gang} {@minions} are piling up rubbish, with their backs to you.}
A {@minion} in disgrace has been left here in irons, with a {@brute} to watch. Freed, the prisoner tells the party that {@villain} {@flaw}. {aloud: A {@brute} stands over a chained {@minion}.}
{=gang} {@minions} fight a little, fall back, and fight a little more. They are drawing the party towards the nearest trap. {aloud: {=gang} {@minions} jeer at you from the far side of the room.}
{=gang} {@minions} are rehearsing a speech of welcome for {@villain}, and insist on an audience. They attack only if it is criticised, or praised too little. {aloud: {=gang} {@minions} stand in a row. One clears its throat.}
{=gang} {@minions} are burying one of their own. They will keep a truce for as long as the party show respect, and remember it later. {aloud: {=gang} {@minions} stand with bowed heads round a long bundle.}
{=gang} {@minions} have cornered something under a bucket, and dare not lift it. It is {2d4} {@pests}, in a fury. {aloud: {=gang} {@minions} are leaning on an upturned bucket, which is moving.}
A {@minion} surrenders at once, and is very helpful. Every direction that it gives is the reverse of the truth, which is just as useful once noticed. {aloud: A {@minion} throws up its hands before you have said a word.}
A {@brute} is chained to a ring, and can reach all but one edge of the room. The ring is working loose. {aloud: A chain snaps taut, with a {@brute} on the end of it.}
{=gang} {@minions} are carrying a load of stolen {cheeses|church plate|boots} to {@villain}. They cannot fight without dropping it, and dare not drop it. {aloud: {=gang} {@minions} shuffle towards you under a load.}
Two {@minions} are duelling over an insult, with {1d3+1} more as seconds. Nobody will stop for the party, but the winner is owed the next fight. {aloud: Two {@minions} circle each other, while others look on.}
A {@minion} is training {2d4} {@pests}, and would love to try them out. They obey whoever holds the whistle. {aloud: A whistle blows, and a row of {@pests} turns to face you.}
# monster @foes+key *8
{=gang} {@minions} have been told to guard the key and never to touch it. If it is thrown, they scatter. {aloud: {=gang} {@minions} stand in a ring, facing outwards.}
A {@brute} minds the key, and has grown fond of it. It would take something shinier in exchange. {aloud: A {@brute} is hunched over something small.}
# monster @foes+table *4
{=gang} {@minions} are playing knucklebones at the table. They will stake what they know of this floor against {@craving}, and are bad losers. {aloud: {=gang} {@minions} lean over the table, intent on a game.}
# monster @foes+altar *4
{=gang} {@minions} are rededicating the altar to {@villain}. Its old owner will bless whoever interrupts. {aloud: {=gang} {@minions} are busy at the altar with a chisel.}
# monster @foes+sarcophagus *4
{=gang} {@minions} have the lid of a sarcophagus half off. If they are startled it drops, and wakes the occupant, who is a match for two heroes and hates everyone equally. {aloud: {=gang} {@minions} are straining at the lid of a sarcophagus.}
# monster @foes+bed *4
{=gang} {@minions} are off duty and lying down, with their weapons out of reach. One is only pretending not to have noticed. {aloud: A {@minion} is stretched out on a bed, and there are others.}
# monster @foes+barrel *4
A {@minion} is hiding in a barrel from a {@brute}, which is searching the room. Both appeal to the party. {aloud: A {@brute} is lifting things and looking under them. A barrel trembles.}
# monster @foes+bookshelf *4
{=gang} {@minions} are tearing a certain page out of every book. It says that {@villain} {@flaw}. {aloud: {=gang} {@minions} work along the shelves, in a litter of paper.}
# gang
{two|three|three|four|five}

# monster
A spider as big as a pony, a match for two heroes, has learned a few words from its meals. It says "Help" and "Over here". {aloud: A faint voice from above says, "Over here."}
{1d3+1} ghouls, each a fair match for a hero, have excellent manners. They will wait for the party to die naturally, but would like to follow along. {aloud: Thin grey people with napkins at their necks rise to greet you.}
A clear jelly, slow and a match for three heroes, fills half the room. It eats flesh and wood, and shrinks from salt. {aloud: A boot, a buckle and some teeth hang in the air, drifting towards you.}
An empty suit of armour, a match for two heroes, challenges one of the party to single combat. It yields at the first touch, and serves the winner until the next stairs. {aloud: A suit of armour throws down its gauntlet. There is no hand in it.}
The ghost of one of the {@folk} wants to know why the party are not at work. Its touch ages. It can be put off with any likely excuse, but not the same one twice. {aloud: A grey figure comes through the wall, looking at you with disapproval.}
{2d3} skeletons of the {@folk}, all weak, go through the motions of their old work. They turn on anyone who is idle. {aloud: Skeletons are working busily, with tools that rusted away long ago.}
{name}, the last of {@forerunners}, has not slept for days and shoots at anything. A fair match for a hero; a meal and a kind word make a guide. {aloud: A bolt strikes the wall by your head. "I know you're not real," someone calls.}
A blind white crocodile, a match for three heroes, hunts by the tremor of footsteps. It cannot tell a thrown stone from a step. {aloud: A long, pale log lies on the floor. It has toes.}
A shadow with no owner, a fair match for a hero, tries to oust someone's own. Only light hurts it. It would be content with any body, even a mule's. {aloud: There is one more shadow on the wall than there are of you.}
A cave bear, a match for three heroes, is between the party and her cub, which has just wandered up behind them. {aloud: Something huge lifts its head. Behind you, something small sneezes.}
{1d3+2} grave robbers, all weak, claim to have been here first and propose to go halves. They mean it until the first treasure. {aloud: A shuttered lantern opens, on some muddy people with shovels.}
A centipede as long as a rope, a match for two heroes, drops on the last to enter. Its bite numbs a limb for an hour. {aloud: The moulding round the ceiling has a great many legs.}
A hermit with a basilisk on a string wants to be left alone. The beast is old, and its stare only stiffens for a minute. It is hooded, so far. {aloud: An old man in smoked glasses takes hold of the hood on a fat lizard.}
A swarm of hands, cut from thieves, scuttles out to pick pockets. Each is trivial, but there are {3d6+6}. They understand sign language. {aloud: There is a pattering, like fingers drummed on a table.}
A troll, a match for three heroes, has lost its bridge and is making do with a plank. It asks a toll of anyone who steps over, and has not thought about those who go round. {aloud: Something large and warty lies on the floor, under a plank.}
{2d4} stilt-legged birds, all weak, drink blood and hate smoke. They roost upside down, and wake one by one. {aloud: A row of folded umbrellas hangs from the ceiling. One yawns.}
A wisp, trivial if it can be hit, poses as a lost explorer's lantern and leads the way to the nearest trap. {aloud: A friendly light bobs at the far side of the room, and moves off.}
A bounty hunter, a match for two heroes, has a bad drawing that could be any of the party. She is tired, and would take any prisoner at all. {aloud: A woman with a net looks from you to a paper, and back.}
A toad as big as a cart, a match for two heroes, swallows one person and then sleeps. It coughs them up if tickled. {aloud: What you took for a heap of wet sacks blinks.}
The floor here is the back of something flat, a match for three heroes, which folds up round whoever reaches the middle. It flinches from a dropped coal. {aloud: The paving in the middle of the room has a pattern of pores.}
A weeping ghost begs to be told that it is alive. Lied to, it follows the party about, wailing at bad moments. Told the truth, it attacks, as a match for two heroes, and afterwards says thank you. {aloud: Someone stands in the corner, face to the wall, shoulders shaking.}
A rust-red beetle as big as a sheep eats iron and nothing else. It is quite friendly, and follows the best armour. {aloud: Two long feelers wave at your buckles.}
# monster statue *3
A statue is a gargoyle, a match for two heroes, that moves only when nobody is looking at it. It is bored, and would take gossip instead of blood. {aloud: You could swear that a statue was facing the other way just now.}
# monster chest *3
Something soft lives in a chest as a crab does in a shell. It is a match for two heroes, and would move out for a better box. {aloud: A chest stands at the end of a trail of slime.}
# monster bones *3
The bones pull together into one thing with too many arms, a match for two heroes. It does so again each time, until the skull with the gold tooth is broken. {aloud: The bones on the floor are sliding, slowly, towards one another.}
# monster water *2
{1d4+2} leeches as long as an arm wait in the water. They are weak, and their bite is not felt. {aloud: Ripples cross the water, against the draught.}

# marked_monster
Here: {$marked}. {mood}
# marked_monster boss+@final+@foes
Here: {$marked}. The chief of them goes by the name of {@villain}, and {@flaw}.
# mood
Caught resting, and slow to notice a quiet party.
Alert, and placed to strike at whoever comes in first.
Hungry above all: food buys a way past.
Hurt in an earlier fight, and in no hurry for another.
Guarding this room only, and will not give chase.
Will fall back at the first wound, to fetch help.
Hidden, and waiting for the party to divide.
Busy with the remains of an earlier visitor.
More curious than hostile, until something here is touched.
Will make a great show of force, and bargain if it fails.

# wanderer @foes *4
{1d3+1} {@minions} on patrol, {bored and noisy|who know that there are intruders|dragging a prisoner|lost, and unwilling to admit it}.
A {@minion} with a message for {@villain}: "{They are inside|We need more rope|It has got out again|All is ready}."
A {@brute}, {heard long before it is seen|following the party's trail|carrying something heavy downstairs}.
{2d4} {@pests}, {fleeing from something worse|which follow at a distance|going for the food}.
{1d3+1} {@minions}, off duty and looking for {@craving}.
Fresh signs of the {@minions}: {@trace}. The next wanderer comes from behind.
A {@minion} running away for good, who will trade a warning for directions.
{1d3+1} {@minions} resetting a trap, and careless of it.
A {@brute} led by a nervous {@minion}, who is new to the job.
# wanderer *2
The ghost of one of the {@folk}, {late for something|counting the doors|asking what year it is}.
{name}, a survivor of {@forerunners}, {out of light and nearly out of wits|badly hurt|who claims a share of everything}.
A gust that puts out every bare flame.
A mule with one pannier, which holds {oddment}.
{1d3+1} grave robbers on their way out, with nothing to show and in a temper.
A tremor. Dust falls, and the nearest door jams.
A pedlar, quite at ease, selling rope, oil and pies at five times the price.
A slow slime that fills the passage from wall to wall.
Footsteps that keep pace with the party, and stop one step late.
A cat from {@town}, which knows the place well and avoids the traps.
{1d3+1} ghouls, who ask politely whether anyone is finished with.
A cloud of bats, on its way to the nearest way out.
Someone far off calls one of the party by name.
A child's ball, rolling the other way.
{2d3} huge beetles with glowing bellies, harmless unless cornered.
A door slams, and a bolt is shot, somewhere behind.
)";

constexpr std::string_view encounter_traps = R"(
# trap
A slab tips whoever steps on it into a pit {two|three} times their height, for a heavy wound, and swings shut. It sounds hollow, and a spike will wedge it. {aloud: One broad flagstone is cleaner than the rest.}
A wire at shin height fires {1d3+1} crossbows from slots in the wall, each for a light wound. They are aimed at the chest, so crawling is safe. {aloud: One wall is pocked with small holes, all at the same height.}
A loose tile lets a blade swing from the ceiling, for a heavy wound. It then goes on swinging, and anyone can time it. {aloud: A long, straight groove is worn in the floor.}
A plate in the floor drops a net sewn with bells. It does no harm, takes a minute to cut through, and brings a wandering monster. {aloud: Something overhead gives one tiny chime.}
Heavy, scentless gas lies up to the knee. Anyone who stoops or falls passes out, and a flame held low dies. {aloud: Dead {mice|beetles|moths} lie all over the floor, without a mark on them.}
A purse is tied to the prop that holds up the ceiling. A tug brings down enough stone for a heavy wound all round. It holds washers. {aloud: A fat purse lies at the foot of a wooden prop.}
Treading on the carved face makes it breathe fire across the room, for a heavy wound. It has oil for two breaths, and its mouth can be plugged. {aloud: A face is carved in the floor, at the point of a fan of soot.}
A lodestone in the ceiling snatches up anything iron that passes under it, wearers included. It lets go after a minute, without warning. {aloud: A helmet, a pan and several spoons are stuck to the ceiling.}
A patch of floor is painted canvas over a vat of glue. Getting out takes ten minutes and costs a pair of boots. Spirits dissolve it. {aloud: A single boot stands upright in the middle of the floor.}
Whoever reads the words aloud swaps voices with the nearest creature for a day. Whoever reads them silently goes blind for ten minutes. A mirror makes them safe. {aloud: A line of small writing on the floor shimmers, just too far off to read.}
A snare whips one ankle up to the ceiling, and shakes out the victim's pockets. The counterweight is in plain sight and can be cut. {aloud: Small change and a comb lie scattered in one spot.}
The obvious tripwire is a dummy. The place where one lands on stepping over it is a plate, which sends up spikes for a heavy wound. {aloud: A thick, rather obvious cord is stretched across the floor.}
A step on the grating shuts every way out, and sand starts to pour in. It fills the room in ten minutes. The release is under the grating, and is buried first. {aloud: Fine sand lies in the corners, and round a grating in the floor.}
Yellow mould bursts at a touch. Those who breathe it cough for an hour, and cannot hide or whisper. Fire kills it, and damp keeps it down. {aloud: A seated skeleton is upholstered in something like yellow velvet.}
A lever marked "SAFE" drops a block on the place where one stands to pull it, for a heavy wound. It does nothing else. {aloud: A lever sticks out of the floor, in the middle of a square of cracked paving.}
Black tiles are safe. Each white one that is trodden on fires a dart, for a scratch and an hour's drowsiness. The last row is the other way about. {aloud: Part of the floor is chequered, and the black tiles are much more worn.}
A jar of {hornets|scorpions|biting ants}, kept alive by some art, falls when a thread is broken. They drive everyone out for ten minutes. Caught unbroken, it can be thrown. {aloud: There is a faint, angry noise from somewhere above.}
A ring of frost marks a ward that freezes the feet of whoever enters it to the floor, for a light wound each minute. Scuffing out any rune from outside ends it. {aloud: A rat stands in a ring of frost, in the middle of a step.}
A bladder under a loose stone sprays a scent that every creature here knows as dinner. Wanderers come twice as often until it is washed off. {aloud: One spot on the floor has been licked perfectly clean.}
The floor is greased, and slopes more than it seems to, towards a row of rusty spikes: a light wound, and fever tomorrow. Sand or a rope makes it safe. {aloud: The floor has a sheen, and long skid marks.}
A bear trap lies under a cloak, for a heavy wound and a limp. It is chained to a ring, but could be unbolted and taken along. {aloud: A good cloak has been spread out on the floor, rather carefully.}
A sprung flagstone throws its victim at the ceiling, for a light wound, and the floor gives another. It takes a minute to wind itself back. {aloud: There is a dent in the ceiling, with a hat in it.}
A wire as fine as hair crosses at neck height: a scratch to one who walks, and a heavy wound to one who runs. Crossing the room sets off a roar from behind. {aloud: A bead of water hangs in mid-air.}
{@forerunners} rigged a flask of fire over a cord, to cover their backs: a light wound to all near, and burning packs. Their chalk mark warns of it. {aloud: A circle with a cross in it is chalked on the floor.}
A click underfoot, and nothing happens until the foot is lifted. Then spears come from both sides, for a heavy wound. Any equal weight will hold it. {aloud: A skeleton stands propped between two rusty spears, one foot raised.}
Whoever crosses the brass strip is put back at the way in, without their {left boot|belt|breakfast|last ten minutes}. Crossing it backwards is safe. {aloud: A brass strip is let into the floor. The footprints near it all point towards you.}
The tempting rope is tied to a sluice. A pull sends a wave through the room that knocks everyone flat, puts out all lights and washes loose gear next door. {aloud: A rope hangs from the ceiling, and there is a tidemark on the walls.}
A painted eye opens when light falls on it, and whoever it sees is held rigid until it is covered. In the dark it sleeps. {aloud: A closed eye, as wide as a door, is painted on the wall.}
A stone ball rolls from a hatch when the middle of the floor is crossed, for a heavy wound, and comes back. It keeps to its groove. {aloud: A shallow gutter, polished smooth, runs across the floor and up both walls.}
Quicklime falls from a bag at the touch of a thread: blindness for ten minutes, and a light wound to anyone who is wet. {aloud: White powder has been swept into the corners.}
One stretch of floor is an illusion, over a pit of old bedding and new rats: a light wound. Thrown things go through it. {aloud: A line of footprints has a gap in the middle, and goes on beyond.}
A voice asks for the password, counts down from ten, and at nought sends lightning across the floor, for a heavy wound. Anyone off the ground is safe. The password is "password". {aloud: A brass mouth in the wall draws breath.}
A noose of wire lies in the dust, and drags its catch into a slot in the wall: a light wound each minute. The winch is behind a panel that one kick will break. {aloud: Finger marks are scored across the floor, leading to a low slot.}
The ceiling comes down, slowly, for as long as anyone is speaking, and goes back up in silence. {aloud: The walls are scraped from top to bottom, and all that lies on the floor is very flat.}
Glass spines are set in the floor, and go through any boot: a light wound, and a limp. They glitter when a light is held low, and can be swept up. {aloud: Small brown footprints lead away from the middle of the room.}
A weight in the floor tips a pot of red dye over the first to cross. It lasts a week, and every guard here knows what it means. {aloud: One patch of floor is splashed a cheerful red.}
A sweet smoke rises when the warm flagstone is trodden on. Those who breathe it take their friends for monsters, for a count of ten. A wet cloth keeps it out. {aloud: Two skeletons lie here, each with the other's dagger in it.}
A hidden bellows blows out every flame, and in the dark a scythe sweeps at waist height, for a heavy wound. The gust always comes a breath before. {aloud: Half of a skeleton lies here, holding a candle.}
# trap chest *4
The lock of a chest hides a needle: a light wound, and a hand that is useless for a day. The hinge pins slide out easily. {aloud: A dead thief kneels at a chest, one finger in his mouth.}
A chest sits on a spring. If it is made lighter, a cage drops round it. Two can lift the cage, from outside. {aloud: The floor round a chest is marked with a square of rust.}
# trap statue *4
A statue swings its fist at anyone who passes with a weapon drawn, for a heavy wound. It ignores empty hands. {aloud: The knuckles of a statue are chipped and brown.}
# trap sarcophagus *4
The lid of a sarcophagus is sprung, and slams on reaching arms for a heavy wound. It can be propped. {aloud: The lid of a sarcophagus is invitingly ajar. Finger bones lie below it.}
# trap altar *4
Whoever takes the coins from the altar finds all that they carry twice as heavy, until they give back double. {aloud: {2d6+2} bright coins lie on the altar, and nobody has taken them.}
# trap bookshelf *4
Pulling out the gilded book brings a whole bookshelf down, for a heavy wound and a great noise. The book is a block of wood. {aloud: One gilded book sticks out from the shelves.}
# trap barrel *4
One barrel is full of blasting powder, and leaking. A bare flame within two paces means a heavy wound for all in the room. Rolled elsewhere, it could be useful. {aloud: Black grit trickles from a barrel.}
# trap carpet *4
The carpet covers a hole, and wraps whoever falls in: a light wound, and no air. It sags a little. {aloud: The carpet is nailed down, but only at the corners.}
# trap bed *4
A bed folds into the wall with whoever sits on it, and holds them. The catch is on the outside, under the frame. {aloud: One bed is freshly made.}
# trap rack *4
The best sword on the rack is wired to the rest, which spring out points first for {1d3+1} light wounds. Cut the wire, and it is a good sword. {aloud: One blade on the rack has no rust on it.}
# marked_trap
A trap: {$marked}. {A careful look at the floor finds it|The remains of its last victim give it away|It is old, and works only half the time|Those who live here step round it, as their tracks show}, and {a wedge will jam it|it can be sprung from a distance|it works once only|it resets in a minute}.
)";

constexpr std::string_view encounter_wonders = R"(
# special
The face answers one question truly for each secret that it is told, and passes the secrets on to the next who ask. {aloud: A stone face as tall as a door opens its eyes.}
Whatever is put in the left niche comes out of the right one a hundred years older. Wine improves. {aloud: Two niches are cut side by side in the wall, one of them thick with dust.}
While the glass runs, which takes a minute, nothing in this room can be hurt or changed. It can be carried off, and works once elsewhere. {aloud: An hourglass stands on the floor, with its sand in the upper half.}
{name}, one of the {@folk}, is dead and knows it, and has been longing for company. The skull knows what each room on this floor was for, and nothing of what is there now. It would like to see the sky. {aloud: A skull on a ledge says, "Oh, at last."}
The painting shows this room as it will be in ten minutes. At present it shows the party, {and one more person|running|all looking at the ceiling}. Roll a wanderer. {aloud: A painting of this very room hangs on the wall.}
Each fruit heals a wound, and makes the eater forget one {friend|song|skill, for a day|promise}. There are {1d3+2}. {aloud: A small white tree grows out of the floor, bearing fruit.}
The imp in the jar offers three true facts about this floor for its freedom. It gives two, and keeps the third until the lid is off. It is honest, and bites. {aloud: Something in a pickle jar is knocking on the glass.}
Whoever lies in the outline dreams the last hour of the one who died there, and learns where the nearest trap or secret door is. They wake with the same wound, only lighter. {aloud: The outline of a body is burned into the floor.}
A coin in the slot buys a card. It names the next creature that the buyer will meet, and gives one word of advice. {aloud: A wooden fortune-teller sits in a glass case, one hand raised.}
Things fall upwards inside the circle. On the ceiling lie {oddment} and {3d6} coins. Getting down is the difficulty. {aloud: Inside a painted circle, water is dripping from the floor to the ceiling.}
The candle burns for as long as someone tells it a story, and no wanderer comes while it does. It goes out at any story that it has heard before. {aloud: A candle stands on the floor. Its flame leans towards whoever speaks.}
A toad keeps shop. It sells {oddment} and {wonder}, and takes payment only in teeth, years or names. {aloud: A toad in spectacles sits behind a tiny counter.}
Two who clasp hands through the hole share their wounds equally until dawn, however far apart. {aloud: A standing stone has a hole through it, polished by many wrists.}
The model shows this floor, with a live beetle for each creature on it. Moving a beetle gives that creature an urge to go there. It works {1d3+1} times. {aloud: A model of rooms and passages is laid out on the floor. Beetles walk about in it.}
The echo here is a day early. Listeners hear {a scream, and one of their own voices saying "Not that one"|coins being counted, and a quarrel|themselves running, one pair of feet short}. Once, later, a player may say "We heard this", and take back a step. {aloud: You hear your own footsteps arrive before you do.}
The sword comes out for anyone who swears aloud to do some particular deed tonight. It is a very fine sword until dawn, and turns on an oath-breaker. {aloud: A sword is sunk to the hilt in the wall.}
A knight has been asleep here for {2d4}0 years, and is due to save the kingdom. Woken, she helps in one fight, is dismayed to learn the date, and leaves. {aloud: Someone in antique armour is snoring under a blanket of dust.}
The door opens on a broom cupboard in {@town}. It works once, in that direction, and stays open for a count of twenty. {aloud: A small green door is painted on the wall, with a real handle.}
The bees have made honey from what grows on graves. A spoonful lets the eater talk with the dead for ten minutes. Smoke calms the hive. {aloud: Grey bees come and go from a crack in the wall.}
Whoever rolls the die gets, from 1 to 6: a lost tooth, donkey's ears, nothing, {3d6} coins, all wounds healed, one second chance. Each may roll once. {aloud: A stone die as big as a stool sits in a ring of scuff marks.}
Anything that is left in the box is replaced by what the last visitor left. At present that is {wonder}. It knows rubbish, and keeps the fingers of those who try it. {aloud: An iron box on the wall is marked TAKE ONE, LEAVE ONE.}
The thread is tied to whatever the holder most needs on this floor, and leads there by the shortest way, regardless of danger. {aloud: The end of a red thread lies on the floor, twitching.}
The mask gives its wearer the face and voice of one of the {@folk}, whom the doors and the dead here still respect. It takes a little longer to come off each time. {aloud: A plaster mask hangs on a nail, breathing gently.}
The egg hatches in the arms of whoever keeps it warm for an hour. The {small grey griffin|stone chick|two-headed gosling} is loyal, loud and always hungry. {aloud: An egg as big as a head sits in a nest of old socks.}
The dinner is real, hot and safe. Whoever eats and does not wash up is followed by the sound of rattling plates until they come back and do. {aloud: A cloth is spread on the floor, with a hot dinner for exactly your number.}
A prisoner is walled up here, and has been for two centuries, in good spirits. It asks only to have one more brick taken out. It should not be let out, and gives excellent advice meanwhile. {aloud: An eye looks at you through a gap in the bricks. "Good evening."}
)";

constexpr std::string_view encounter_more_wonders = R"(
# special
The mirror shows each viewer as they will die: {old, in bed|surprised|wearing something that is in this dungeon}. Breaking it makes that one end impossible. {aloud: A tall mirror stands here with its face to the wall.}
The scales trade fairly: strength for wit, luck for looks, or any such pair, a little at a time and for good. Each visitor gets one trade. {aloud: A balance as tall as a man has a stone heart in one pan and a stone brain in the other.}
A ghost is waiting for someone to play the other hand. It stakes {wonder} against a happy memory, and cheats badly. {aloud: A fan of cards hangs in the air, and another lies face down before it.}
It rains in this room, always, and the rain is from some particular day. Whoever stands in it recalls one thing that they had forgotten, exactly. {aloud: A small cloud hangs under the ceiling, raining.}
The lever turns this room's north into south, for those in it: they leave by the opposite way to the one that they meant, until it is pulled back. {aloud: A compass rose is set in the floor, with a lever at its centre.}
The shoes dance their wearer over any floor without touching a trap, and do not stop for an hour. {aloud: A pair of red shoes is tapping by itself, impatiently.}
Whatever is said into the shell comes out, a moment later, beside the master of this dungeon. Answers come back. {aloud: A great pink shell is cemented into the wall, at the height of a mouth.}
The tiny town is alive, and takes the party for gods. For a miracle, such as a crumb, it puts its best locksmiths at their service. {aloud: A town of matchbox houses covers one corner, with smoke at its chimneys.}
The coat fits anyone, and its pockets hold whatever the wearer most recently lost. It wants to go back on its peg by dawn, and will go, with or without them. {aloud: A good coat hangs on a peg, and turns a little to show its lining.}
The stone is a troll's heart, put here for safe keeping. The troll, far off, feels whatever is done to it, and would do one great favour to have it left alone. {aloud: A grey stone in a birdcage is beating.}
Whoever signs the book is expected. The next creature that they meet has been told to be polite to them, and the one after that, to kill them first. {aloud: A visitors' book lies open on a stand, with a wet pen.}
A sundial tells the time here without any sun. Pushing its shadow back undoes the last minute, once. The pusher goes grey. {aloud: A sundial stands in the dark, casting a sharp shadow.}
The harp plays what the nearest hidden thing sounds like: a trap, a door or a hoard. It has three strings left, and each tune breaks one. {aloud: A harp with three strings is murmuring to itself.}
A pilgrim has been crawling to this spot for thirty years, has just arrived, and is bitterly disappointed. Given a reason to think that it was worth it, he hands over {wonder}. {aloud: An old man with padded knees sits staring at a blank wall.}
Anything drawn in the frame with the charcoal becomes real, as well as it was drawn, for an hour. There is charcoal for {1d3+1} drawings. {aloud: An empty picture frame hangs here, with charcoal on a string.}
The pit of wool takes away all sound, pain and fear from whoever lies in it. An hour there is as good as a night's sleep. Getting up takes a friend. {aloud: A hollow in the floor is heaped with clean white wool.}
A snail as big as a dog is crossing the room, with a sealed letter glued to its shell. It is from {@founder}, is marked URGENT, and says where {1d4+1}00 coins are hidden on this floor. {aloud: A silver trail leads to a very large snail.}
Each of the three corks stops a hole. Behind them are a sea wind, a swarm of butterflies, and someone else's eye. {aloud: Three corks stick out of the wall, in a row.}
Whoever puts a hand in the hole has it shaken, warmly. They have agreed to something, gain {3d6*10} coins on the spot, and will hear more in a year. {aloud: A hole in the wall is edged with a lace cuff.}
The moth eats curses, lies and spells, off anyone who stands still, and grows. After three meals it is as big as a sail and wants more. {aloud: A white moth, as big as two hands, settles on the nearest of you.}
# special statue *4
A statue is a thief, turned to stone, who can still move her eyes: left for yes. She has watched this room for years. A kiss or a confession frees her. {aloud: The eyes of a statue are wet, and follow you.}
A statue takes whatever is put in its hand, and points to the nearest {treasure|key|secret door}. For a mean gift, it points to the nearest trap. {aloud: A statue holds out one hand, palm up.}
# special altar *4
A small, forgotten god of {lost buttons|hinges|second thoughts|left turns} lives in the altar. For any offering it grants one tiny miracle in its own line, and is pitifully grateful. {aloud: As you come in, the altar clears its throat.}
A weapon left on the altar for ten minutes can wound ghosts until dawn, and cannot be used to strike first. {aloud: The top of the altar is worn into the shape of a sword.}
# special fountain *6
A drink from the fountain lets one see in the dark for an hour, and makes any light painful. A second drink makes it last for good. {aloud: The water of the fountain is perfectly black.}
# special well *6
The well answers any question in the asker's own voice, and is right two times in three. It wants something dropped in each time, and each time something larger. {aloud: "Hello," says the well, before you can.}
# special sarcophagus *4
The occupant of a sarcophagus cannot sleep for the noise. Promised quiet, it lends {wonder}, and comes to fetch it at dawn. {aloud: Someone inside a sarcophagus bangs on the lid, three times.}
# special bookshelf *4
One book is the life of whoever opens it, up to this moment. A line written on the next page comes true, in the cheapest possible way. There is room for one line. {aloud: From the shelves comes the scratching of a pen.}
# special cauldron *4
Two things boiled together in the cauldron exchange one quality, such as weight, colour or sharpness. There is broth for {1d3+1} tries. {aloud: The cauldron is simmering, and a feather has sunk in it while a nail floats.}
# special anvil *6
Anything broken that is laid on the anvil is whole after three blows, promises included. Each blow may bring a wanderer. {aloud: The anvil is ringing softly, by itself.}
# special throne *6
Whoever sits on the throne is obeyed in their next command by all who hear, and then cannot get up until they have granted someone a favour. {aloud: The cushion of the throne is dented, as if someone had just risen.}
# special hearth *4
The fire in the hearth is an old, tame spirit. Fed something rare, it tells what has been said in front of any flame on this floor. {aloud: The fire in the hearth sits up and looks at you.}
# marked_special
Something strange: {$marked}.
)";

constexpr std::string_view encounter_finds = R"(
# empty @foes *2
Scratched low on the wall by one of {@forerunners}: "{@villain} {@flaw}. Found out too late."
The floor shows {@trace}, an hour old at most. Followed, they lead to the nearest {@minions}.
A dead {@minion} lies here, {killed from behind|with no mark of violence|under a rockfall}. What it wears would pass as a disguise, in bad light.
A diary ends: "The {@minions} let us by for {@craving}. Must get more."
A drawing on the wall shows a {@brute} beside a very small person, with an arrow to its {left knee|back|right eye}. A blow there counts double.
Something big has been kept here, and the marks are those of a {@brute}. It comes back in {1d4+1}0 minutes.
A nest of {@pests} is empty just now. Lining it is {oddment}.
An order is nailed up, in the name of {@villain}: intruders are to be brought down alive. The party could make use of that.
A torn page, in a shaky hand: "I have seen it for myself. {@villain} {@flaw}."
# empty
Nothing stirs here. The ways in can be wedged, and it would be a safe place to rest.
{@forerunners} camped here. They left {1d3+1} torches, and a sketch of the next room with the word "NO" on it.
A loose brick hides what one of the {@folk} once put by: {oddment}.
A crack in the wall carries sound from the nearest room that has anyone in it, and carries it back as well.
A list of the {@folk} is painted on the wall, with all the names struck out but one: {name}.
A dead adventurer sits here, boots already taken. In one fist is {oddment}.
Clean water drips from the roof, a cupful in ten minutes. Someone has left a cup.
One of the {@folk} has carved a rude verse about {@founder}. Any ghost here would be delighted to hear it.
Footprints cross the dust to the middle of the room, and stop. There is no trick; their owner walked out backwards, to worry people.
A shaft as wide as a fist lets in a thread of air from above, and the far-off sound of {sheep|rain|the bells of {@town}}.
Someone has been living here, very tidily, and has just left. The blanket is still warm.
Heights are marked on the wall, year by year, for a child of one of the {@folk}. The last mark is near the ceiling.
A rope, {1d4+2}0 paces long and sound, has been coiled and left with a note: "Gave up. Good luck."
Chalk arrows point to every way out. Each is marked "not this one", in the same hand.
The dust lies thick and unmarked. Whatever lives on this floor does not come in here, and will not follow the party in.
Pale mushrooms grow along a crack. They are wholesome, and make the tongue glow for an hour.
A slab has been prised up and a hole dug, with great labour. At the bottom is a note: "Not here either."
A bottle holds a message from one of the {@folk}, asking whoever finds it to feed the cat.
Two skeletons sit back to back, each with a hand of cards. Both were cheating.
A plan of this floor is scratched on a slate. It is right about the rooms, and shows no secret doors.
A broom leans in the corner. One half of the floor has been swept, very well.
A bird's nest is wedged in a crack, with {1d4+1} coins and a gold tooth woven into it.
A dog's grave has a better headstone than any of the {@folk} were given.
Someone has practised a signature on the wall, forty times. It is that of {@founder}.
A row of nails shows where tools once hung. A hammer is left, and {2d6} of the nails would come out.
An old bloodstain has been turned, with chalk, into a picture of a horse.
A candle stub stands in a saucer, and is still soft.
The wall is warm in one place, for no reason that can be found. Wet things dry there in ten minutes.
Initials in a heart are cut in the wall. One pair has been changed {1d4+2} times.
A ladder lies here, sound and twice a man's height. It will just go round corners.
A sprung trap holds a wooden leg. The tracks that lead away are of hops.
An echo here repeats only the last word of a lie.
# empty table *2
Under the table, out of sight, someone has carved: "{name} did it."
A meal on the table was left in the middle, long ago. One place has been used since.
# empty bookshelf *2
Ten minutes among the books turns up a history of the place, and the answer to one question about it.
# empty bed *2
A bed is dry and fairly clean. Under the mattress is {oddment}.
# empty sarcophagus *2
A sarcophagus is empty but for a note: "Back shortly." It would hide one person well.
The epitaph on a sarcophagus reads: "{I told you that it was not safe|Still waiting|Not this one; try next door|She was right about the damp}."
# empty barrel *2
One barrel still holds {vinegar|lamp oil|salt|very good brandy}, enough for {1d4+2} flasks.
# empty crate *2
A crate holds {2d6+2} {iron spikes|candles|blankets|jars of honey}, packed in straw.
# empty rack *2
Among the rust on the rack are a sound spear and {2d6} arrows.
# empty altar *2
Someone still leaves fresh flowers on the altar. They come from a garden in {@town}.
# empty chains *2
One set of chains has been filed through. The file is still here, and still good.
# empty statue *2
A statue of {@founder} has been given a moustache. Its plinth has a hollow, big enough to hide a pack.

# treasure *4
{hiding} {coins}.
{hiding} {wonder}, and {oddment}.
{hiding} {valuable}, and {wonder}.
{hiding} {coins}, and {oddment}.
{hiding} {valuable}, and {oddment}.
{hiding} {valuable}.
{hiding} {coins}, and {valuable}.
{hiding} {wonder}.
{hiding} {coins}, and {wonder}.
# treasure boss
The hoard: {4d6*50} coins; {valuable}; and {wonder}.
# marked_treasure
Here: {$marked}, worth {3d6*10} coins in all.
Here: {$marked}, and also {oddment}.
# hiding
Under a loose flagstone that rocks when trodden on:
In a sack, ready to be carried off:
Behind a patch of newer mortar:
In the pack of one of {@forerunners}, who has no more use for it:
On a ledge above eye level, with a corner showing:
Wrapped in oilcloth and pushed into a crack:
In a strongbox that has been attacked with a rock, in vain:
In a bucket, under a cloth:
Down a drain, on a length of wire:
In a bundle marked "{name}'s share":
# hiding chest *9
In a chest, under a layer of {old linen|receipts|dead moths}:
In a chest whose lock has rusted solid:
Beneath the false bottom of a chest:
# hiding urn *4
In an urn, under the ashes:
# hiding sarcophagus *6
In a sarcophagus, under the occupant's head:
# hiding barrel *4
Sunk in a barrel, on a string:
# hiding crate *4
In a crate marked TURNIPS:
# hiding bookshelf *4
In a hollowed book called {Sermons, Volume Nine|Drainage for All|A Life of Thrift}:
# hiding altar *4
In a hollow at the back of the altar:
# hiding bed *4
Sewn into a mattress:
# hiding table *3
Strapped under the table:
# coins
{3d6*10} coins
{4d6*10} coins with the head of {@founder}
{2d6*10} coins, all bitten
{3d6*10} coins in wage packets, made out to the {@folk}
{2d6*100} coppers, worth a tenth as much and very heavy
{1d4+1} {garnets|opals|river pearls|small emeralds} worth {1d4+1}0 coins each
# valuable
a {silver|gilt|jade|ivory} {comb|inkwell|chess queen|snuffbox|baby's rattle} worth {2d6*10} coins
a flattering miniature of {@founder}, in a frame worth {3d6*20} coins
a wedding ring worth {1d6+2}0 coins, or a lifelong friend in {@town} if it is returned
{1d4+2} bottles of a famous year, worth 30 coins each while unshaken
a glass eye with a sapphire in it, worth {2d6*20} coins
the deed to a {mill|tavern|small island}, valid but disputed
a set of gold teeth, worth {2d4*10} coins
a bolt of sea silk, worth {3d6*10} coins if it is kept clean
a child's crown, worth {2d6*30} coins and certain to be recognised
a box of {pepper|saffron|blue pigment}, worth {2d6*15} coins while dry
a fiddle by a great maker, worth {4d6*10} coins
a bundle of letters that someone in {@town} would pay {2d4*25} coins to burn
# wonder
a candle stub that shows hidden doors, with ten minutes left in it
a stick of chalk whose lines the dead cannot cross, good for {1d4+2} paces
a flask of red cordial that closes a heavy wound, in {1d3+1} doses
a rope that unties itself when asked nicely
a coin that always comes back by morning
a pair of felt slippers that make no sound, and allow their wearer none
a whistle that only enemies cannot hear
a knife that turns cold near a lie
an iron nail that holds any door shut until its owner draws it
a bottle with a gale in it, for one use
a spoon that makes anything safe to eat, but no nicer
a lens that shows the last person to have touched a thing
a glove that can be sent to fetch, at a crawl
an acorn that becomes a full-grown oak the moment that it is wetted
a cloak that makes its wearer look like somebody's servant
a ring that takes one death in its wearer's place, and then tells everyone
a shield that shouts a warning, a little late
an arrow that flies to whoever is named, round corners
a pot of ointment that lets a hand pass through stone, in {1d3+1} doses
a small drum that makes all who hear it walk in step
a thimble that holds a barrel's worth, and weighs as much
a wax ear, through which its twin can be heard from anywhere
a pinch of snuff whose sneeze throws a door off its hinges
a ladder that folds into a pocket, and sometimes unfolds there
a key that locks any lock, and opens none
a lantern whose light only its bearer sees
a feather that makes whatever it is tied to as light as itself, for a minute a day
a biscuit that is a week's food, all at once
a dead man's compass, which points to the nearest way out
a needle that sews a shadow to the floor
# oddment
a tinderbox and {1d4+1} candles
a hand mirror
a bag of marbles
a pound of salt
a set of lockpicks, short of one
a flask of vinegar
a pot of honey
a tin whistle
a crowbar
a flask of good oil
a wedge of hard cheese
pen, ink and a sheet of fine paper
a ball of twine
{2d6} coins in a sock

# goal @story
{ending}
# goal @story+@corridor *9
The goal lies at the far end, where the map marks it. {ending}
# goal !@story
What the party came for is here, and there is no way further down.
)";

}  // namespace

std::span<const std::string_view> built_in_encounters() {
    static constexpr std::array texts{encounter_monsters, encounter_traps, encounter_wonders,
                                      encounter_more_wonders, encounter_finds};
    return texts;
}

}  // namespace undercroft::detail::passes::stock
