// The maps that every reader is given, and what it should find in them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";

export const [FLOOR, WALL, DOOR, OBSTACLE] = [0, 1, 2, 3];
export const awkward = `<b>&amp; "it's" \\n ]]> \t\n 龍 🐉 שלום`;

export const program = join(import.meta.dirname, "../../build/undercroft");
export const folder = mkdtempSync(join(tmpdir(), "undercroft-readers-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const read = (file) => readFileSync(join(folder, file));
export const write = (file, contents) => writeFileSync(join(folder, file), contents);

export function run(command, ...words) {
  const env = { ...process.env, QT_QPA_PLATFORM: "offscreen", HOME: folder };
  return execFileSync(command, words, { cwd: folder, env, stdio: "pipe", maxBuffer: 1 << 26 });
}

/** Returns the name of the file. */
export function convert(map, extension, ...flags) {
  const file = `${map.name}.${extension}`;
  run(program, "convert", `${map.name}.json`, "-o", file, ...flags);
  return file;
}

function saved(name, words, edit = () => {}) {
  const map = JSON.parse(run(program, ...words, "--format", "json"));
  edit(map);
  write(`${name}.json`, JSON.stringify(map));
  return { ...map, name };
}

write("ragged.txt", "..#.#\n#+#..\n.<.#>\n#+##.\n");
write("solid.txt", "###\n###\n");

export const crypt = saved("crypt & co", ["generate", "--preset", "crypt", "--seed", "1"], (map) => {
  Object.assign(map.rooms[1], { name: awkward, role: awkward });
  Object.assign(map.markers.at(-1), { kind: awkward, tag: awkward });
  const plain = map.doors.filter((door) => !door.secret && !door.key);
  plain[0].key = awkward;
  plain[1].secret = true;
});
export const cave = saved("cave", ["generate", "--layout", "caves", "--size", "41x30", "--seed", "2"]);
/** Floor reaches its edges, and touches other floor at corners. */
export const ragged = saved("ragged", ["convert", "ragged.txt"]);
export const solid = saved("solid", ["convert", "solid.txt"]);
/** Has lava, statues, double doors and one-way doors. */
export const forge = saved("forge", ["convert", join(import.meta.dirname, "../formats/forge.json")]);
export const maps = [crypt, cave, ragged, solid, forge];

let floors;
/** The preset's floors, saved as `adventure.jsonl`. */
export function adventure() {
  if (!floors) run(program, "generate", "--preset", "adventure", "--seed", "saturday", "-o", "adventure.jsonl");
  floors ??= String(read("adventure.jsonl")).trim().split("\n").map((line) => JSON.parse(line));
  return floors;
}

/** As `convert`, for all of them. */
export function convertAdventure(extension, ...flags) {
  adventure();
  run(program, "convert", "adventure.jsonl", "-o", `adventure.${extension}`, ...flags);
  return `adventure.${extension}`;
}

export const isWall = (map, x, y) => (map.grid[y]?.[x] ?? WALL) === WALL;

export function forEachTile(map, visit) {
  map.grid.forEach((row, y) => row.forEach((tile, x) => visit(x, y, tile)));
}

export function picture(bytes) {
  const png = PNG.sync.read(bytes);
  const at = (x, y) => png.data.readUInt32BE(4 * (y * png.width + x)) >>> 8;
  return { width: png.width, height: png.height, data: png.data, at };
}

/** The properties that are written only where they say something, and their value elsewhere. */
const blanks = { group: -1, one_way: "", latch: false, light_radius: -1, light_color: "", node: "", purpose: "" };

/** Without blank properties, or those that hold JSON, which tests/formats reads back. */
export function plainly(thing) {
  const says = ([name, value]) => value !== blanks[name] && !["shape", "drawing", "notes"].includes(name);
  return Object.fromEntries(Object.entries(thing).filter(says));
}

function expectedDoors(map) {
  return map.doors.flatMap((door) => {
    const { x, y, secret, key, group = -1, one_way = "", latch = false } = door;
    const tiles = group < 0 ? [door] : map.doors.filter((other) => other.group === group);
    if (tiles[0] !== door) return [];
    const [w, h] = [tiles.at(-1).x - x + 1, tiles.at(-1).y - y + 1];
    const vertical = isWall(map, x, y - 1) && isWall(map, x, y + h);
    return { type: "door", x, y, w, h, secret, locked: key !== null, key: key ?? "", vertical, group, one_way, latch };
  });
}

/** Every room, door, stair, marker and prop, in tiles, as the formats with objects should list them. */
export function expectedThings(map) {
  const tile = (type, x, y, more) => ({ type, x, y, w: 1, h: 1, ...more });
  return [
    ...map.rooms.map(({ x, y, w, h, role, name = "", center, node = "", purpose = "" }, index) =>
      tile("room", x, y, { w, h, index, role, name, center_x: center[0], center_y: center[1], node, purpose }),
    ),
    ...expectedDoors(map),
    ...["entrance", "exit"].filter((type) => map[type]).map((type) => tile(type, ...map[type])),
    ...map.markers.map(({ x, y, kind, tag, group = -1 }) => tile("marker", x, y, { kind, tag, group })),
    ...(map.props ?? []).map(({ x, y, light, ...more }) =>
      tile("prop", x, y, { ...more, light_radius: light?.radius ?? -1, light_color: light?.color ?? "" }),
    ),
  ].map(plainly);
}

/** Four by three tiles of 8 pixels, each as red as 20 times its id. */
export function writeOwnTileset() {
  const png = new PNG({ width: 32, height: 24 });
  for (let i = 0; i < 32 * 24; i++) {
    const id = 4 * (i >> 8) + ((i % 32) >> 3);
    png.data.set([20 * id, 0, 0, 255], 4 * i);
  }
  write("own.png", PNG.sync.write(png));
  write(
    "own.tsx",
    `<tileset name="own" tilewidth="8" tileheight="8" tilecount="12" columns="4">
     <image source="own.png" width="32" height="24"/></tileset>`,
  );
}

export const terrainColors = { water: 0xa9cfe6, lava: 0xee7a30, chasm: 0x463f4d, "deep moss": 0xc6b6d8 };
export const terrainAt = (map, x, y) => map.terrains?.[map.terrain_grid[y][x]]?.name;

/** Tiled's objects, as Tiled or Phaser read them, are the map's things. */
export function assertTiledObjects(objects, map, size) {
  const things = objects.map(({ type, x, y, width, height, properties = [] }) => ({
    type,
    x: x / size,
    y: y / size,
    w: width / size,
    h: height / size,
    ...Object.fromEntries(properties.map(({ name, value }) => [name, value])),
  }));
  const areas = expectedThings(map).map((thing) => ({ ...thing, godot_node_type: "area" }));
  assert.deepEqual(things.map(plainly), areas);
}

/** A picture of a map in the built-in tileset, at 16 pixels a tile. */
export function assertBuiltInTiles(image, map) {
  const [rock, floor] = [0x2a2833, 0xe9e2d0];
  assert.deepEqual([image.width, image.height], [16 * map.width, 16 * map.height]);
  const stairs = new Map([
    [String(map.exit), 0x1f5fb0],
    [String(map.entrance), 0x1f8a4c],
  ]);
  forEachTile(map, (x, y, tile) => {
    const at = (dx, dy) => image.at(16 * x + dx, 16 * y + dy);
    const where = `${map.name} (${x}, ${y})`;
    if (stairs.has(`${x},${y}`)) return assert.equal(at(0, 0), stairs.get(`${x},${y}`), where);
    if (terrainAt(map, x, y)) return assert.equal(at(0, 0), terrainColors[terrainAt(map, x, y)], where);
    if (tile === OBSTACLE) return assert.ok(at(0, 0) === floor && at(8, 8) !== floor, where);
    if (tile === FLOOR) return assert.equal(at(8, 8), floor, where);
    if (tile === DOOR) {
      const door = map.doors.find((each) => each.x === x && each.y === y);
      if (door.one_way) return assert.equal(at(8, 8), 0xffffff, where);
      assert.equal(at(8, 8), door.secret ? 0x6f62a8 : door.key ? 0xf2c94c : 0xb0703a, where);
      return assert.equal(at(8, 0) !== floor, !isWall(map, x - 1, y), where);
    }
    // A wall is plain rock toward each side and corner that has only walls there.
    for (const dy of [-1, 0, 1]) {
      for (const dx of [-1, 0, 1]) {
        const buried = isWall(map, x + dx, y) && isWall(map, x, y + dy) && isWall(map, x + dx, y + dy);
        assert.equal(at(7 + 7 * dx, 7 + 7 * dy) === rock, buried, `${where} toward ${dx}, ${dy}`);
      }
    }
  });
}
