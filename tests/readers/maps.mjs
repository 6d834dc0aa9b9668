// The maps that every reader is given, and what it should find in them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";

export const [FLOOR, WALL, DOOR] = [0, 1, 2];
export const awkward = `<b>&amp; "it's" \\n ]]> \t\n 龍 🐉 שלום`;

const program = join(import.meta.dirname, "../../build/undercroft");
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
export const maps = [crypt, cave, ragged, solid];

export const isWall = (map, x, y) => (map.grid[y]?.[x] ?? WALL) === WALL;

export function forEachTile(map, visit) {
  map.grid.forEach((row, y) => row.forEach((tile, x) => visit(x, y, tile)));
}

export function picture(bytes) {
  const png = PNG.sync.read(bytes);
  const at = (x, y) => png.data.readUInt32BE(4 * (y * png.width + x)) >>> 8;
  return { width: png.width, height: png.height, data: png.data, at };
}

/** Every room, door, stair and marker, in tiles, as the formats with objects should list them. */
export function expectedThings(map) {
  const tile = (type, x, y, more) => ({ type, x, y, w: 1, h: 1, ...more });
  return [
    ...map.rooms.map(({ x, y, w, h, role, name = "", center }, index) =>
      tile("room", x, y, { w, h, index, role, name, center_x: center[0], center_y: center[1] }),
    ),
    ...map.doors.map(({ x, y, secret, key }) => {
      const vertical = isWall(map, x, y - 1) && isWall(map, x, y + 1);
      return tile("door", x, y, { secret, locked: key !== null, key: key ?? "", vertical });
    }),
    ...["entrance", "exit"].filter((type) => map[type]).map((type) => tile(type, ...map[type])),
    ...map.markers.map(({ x, y, kind, tag }) => tile("marker", x, y, { kind, tag })),
  ];
}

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
  assert.deepEqual(things, expectedThings(map));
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
    if (tile === FLOOR) return assert.equal(at(8, 8), floor, where);
    if (tile === DOOR) {
      const door = map.doors.find((each) => each.x === x && each.y === y);
      assert.equal(at(8, 8), door.secret ? 0x6f62a8 : door.key ? 0xf2c94c : 0xb0703a, where);
      return assert.equal(at(8, 0) !== floor, isWall(map, x, y - 1), where);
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
