// A program written against what release 1.1 added to the npm package.

import { load, Tile } from "undercroft";
import { load as loadLite } from "undercroft/lite";

const say = (...values) => console.log(values.map((value) => JSON.stringify(value)).join(" "));
const sum = (grid) => grid.reduce((total, value) => total + value, 0);

const uc = await load();
const forge = uc.generate("forge", 7);
say("dressed", forge.checksum, sum(forge.terrainGrid), forge.rooms[0].purpose, forge.warnings);
for (const { name, blocks, cost, needs } of forge.terrains)
  say("terrain", name, blocks, cost, needs);
const lamp = forge.props.find(({ light }) => light);
say("prop", lamp.x, lamp.y, lamp.w, lamp.h, lamp.kind, lamp.facing, lamp.light.radius);
say("tiles", Tile.obstacle, forge.blocksSight(lamp), forge.isSolid(0, 0), forge.terrainAt([0, 0]));
say("views", forge.withoutSpoilers().checksum, forge.playerView().markers, forge.doorRooms()[0]);
say("parts", uc.fromParts(forge.parts()).checksum);
const part = { area: { x: 0, y: 0, w: 40, h: 50 }, keep: true, layout: { kind: "caves" } };
say(
  "reroll",
  uc.reroll(forge, { rooms: [1, 2] }, 7).checksum,
  uc.rerollRecipe(forge, part).reroll.keep,
);

const arsenal = uc.generate("arsenal", 7);
const { node, drawing } = arsenal.rooms[0];
say("room", node, drawing.x, drawing.y, drawing.turns, drawing.mirrored);
const latched = arsenal.doors.find(({ latch }) => latch);
say("door", latched.one_way, latched.group, arsenal.check({ keys: ["small"] }).verdict);

const floors = uc.generateFloors("adventure", 7);
const { passed, verdict, carried } = uc.checkFloors(floors);
say("floors", floors[0].title, floors[0].notes[0].kind, floors[2].isLastFloor, passed, verdict);
say("carried", carried[0].tag, carried[0].key_depth, floors[0].rooms[1].notes[0].text);
say("book", uc.exportFloors(floors, "html", { name: "book", paper: "letter" })[0].name);
say("format", uc.formats().find(({ name }) => name === "md").holds_floors);

const lite = await loadLite();
const world = { width: 32, height: 32, layout: { kind: "caves" } };
const chunks = [0, 1].map((x) => lite.generate({ ...world, chunk: [x, -4] }, 7));
const { position, origin, openings } = chunks[1].chunk;
say("chunk", position, origin, openings[0].side, lite.joinChunks(chunks).checksum);

const cells = { layout: { kind: "halls", prefabs: [{ file: "cell.txt", role: "Boss" }] } };
const files = { "cell.txt": "#+#\n#.#\n###" };
const onWarning = ({ path }) => say("warning", path);
say("files", uc.generate(uc.readRecipe(JSON.stringify(cells), { files, onWarning }), 7).checksum);
const legend = { T: { tile: "obstacle" } };
const own = uc.readMap("#######\n#<.+.>#\n#T#####\n#######", { legend, infer: "never" });

const player = own.navigator();
player.addKey("red", 2);
const path = player.findPath(own.entrance, own.exit, {
  diagonal: true,
  usesKeys: false,
  maxCost: 9,
});
say("path", own.checksum, player.keyCount("red"), path.tiles, [...path.costs]);
say(
  "shut",
  player.canStep([2, 1], [3, 1], { opensDoors: false }),
  player.lineOfSight([1, 1], [5, 1]),
);
say(
  "step",
  player.step([2, 1], [3, 1]),
  player.fieldOfView([1, 1], 9).length,
  player.isVisible([5, 1]),
);
say(
  "field",
  player.distanceField([own.exit]).tiles.length,
  player.distance([1, 1]),
  player.nextStep([1, 1]),
);
player.setDoor([3, 1], { hidden: true });
player.setBlocked([3, 1]);
const { tile, door, doorState, blocked, blocksSight, markers } = player.at([3, 1]);
say("at", tile, door.x, doorState.hidden, blocked, blocksSight, markers);
player.free();
