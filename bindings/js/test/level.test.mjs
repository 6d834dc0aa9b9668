import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cli, load, Tile } from "./support.mjs";

const uc = await load();

const lists = {
  terrains: [
    { name: "lava", blocks: true, cost: 3, needs: "boots" },
    { name: "water", blocks: false, cost: 2, needs: null },
  ],
  rooms: [
    {
      x: 0,
      y: 0,
      w: 3,
      h: 1,
      center: [0, 0],
      role: "start",
      name: "forge",
      node: "gate",
      drawing: { x: -1, y: -2, turns: 3, mirrored: true },
      purpose: "smithy",
      notes: [
        { kind: "trap", text: "Pit" },
        { kind: "", text: "Ruß" },
      ],
    },
  ],
  doors: [{ x: 3, y: 0, secret: false, key: null, group: 0, one_way: "east", latch: true }],
  markers: [{ x: 2, y: 0, kind: "monster", tag: "jackal", group: 4 }],
  props: [
    {
      x: 5,
      y: 0,
      w: 1,
      h: 1,
      kind: "statue",
      facing: "west",
      blocks: true,
      light: { radius: 5, color: "#ffcc66" },
    },
  ],
  title: "The Forge",
  notes: [{ kind: "hook", text: "Smoke rises." }],
  entrance: [0, 0],
  exit: [4, 0],
};
const [tiles, terrainGrid] = [
  [0, 3, 0, 2, 0, 3],
  [-1, 0, 1, -1, -1, -1],
];
const saved = JSON.stringify({ ...lists, grid: [tiles], terrain_grid: [terrainGrid] });
const forge = () => uc.fromParts({ ...lists, width: 6, height: 1, tiles, terrainGrid });

test("a map built from parts gives them back, and is the program's", () => {
  for (const map of [
    forge(),
    uc.readMap(saved),
    uc.fromParts(forge().parts()),
    uc.fromParts(forge()),
  ]) {
    for (const [name, value] of Object.entries(lists)) assert.deepEqual(map[name], value, name);
    assert.deepEqual([...map.terrainGrid], terrainGrid);
    assert.deepEqual(map.warnings, []);
    assert.deepEqual(map.toJSON(), JSON.parse(cli(["convert", "-", "--format", "json"], saved)));
  }
});

test("an obstacle is seen over but not walked on", () => {
  const map = forge();
  assert.deepEqual(
    [map.tileAt(1, 0), map.isWalkable(1, 0), map.blocksSight(1, 0), map.isSolid(1, 0)],
    [Tile.obstacle, false, false, false],
  );
  assert.deepEqual([map.terrainAt(1, 0).name, map.terrainAt(0, 0)], ["lava", null]);
  assert.equal(map.roomAt(1, 0).name, "forge");
});

test("keys brought from elsewhere count in a check", () => {
  assert.equal(forge().check().playable, false);
  const { playable, walkthrough } = forge().check({ keys: ["boots"] });
  assert.equal(playable, true);
  assert.deepEqual(
    walkthrough.steps.map(({ action }) => action),
    ["enter", "cross_terrain", "open_latch", "leave"],
  );
});

test("the views hide a secret door, and then what lies behind it", () => {
  const vault = uc.readMap(`{"grid": [[0, 0, 2, 0]], "entrance": [0, 0], "exit": [1, 0],
    "doors": [{"x": 2, "y": 0, "secret": true}]}`);
  const views = [vault.withoutSpoilers(), vault.playerView()];
  for (let i = 0; i < 200; i++) uc.readMap("<.>");
  assert.deepEqual(views.map(String), ["<>#.\n", "<>##\n"]);
});

test("a font is given as bytes, and letters as it does in the program", () => {
  const file = "/usr/share/fonts/truetype/crosextra/Caladea-Bold.ttf";
  const options = { style: "ink", tile_size: 16, title: "Höhle" };
  const [picture] = forge().export("png", { ...options, font: readFileSync(file) });
  const flags = "convert - --format png --style ink --tile-size 16 --title Höhle --font";
  assert.ok(cli([...flags.split(" "), file], saved).equals(picture.bytes));
  assert.notDeepEqual(picture.bytes, forge().export("png", options)[0].bytes);
});

test("changes to tiles reach the questions about one tile and parts, and nothing else", () => {
  const map = uc.readMap("<.>");
  map.tiles[1] = Tile.wall;
  assert.deepEqual(
    [map.isWalkable(1, 0), map.check().playable, String(map)],
    [false, true, "<.>\n"],
  );
  assert.equal(String(uc.fromParts(map.parts())), "<#>\n");
});

test("a map from parts outlives its place in the module's memory", () => {
  const given = [0, 0];
  const map = uc.fromParts({ width: 2, height: 1, tiles: given, exit: { x: 1, y: 0 } });
  given[0] = 1;
  for (let i = 0; i < 200; i++) uc.readMap("<.>");
  assert.equal(String(map), ".>\n");
});

test("parts that do not fit are refused", () => {
  for (const [path, change] of [
    ["tiles", { tiles: [[0, 0]] }],
    ["tiles", { tiles: undefined }],
    ["tiles.1", { tiles: [0, 256] }],
    ["grid", { tiles: [0, 9] }],
    ["terrainGrid.0", { terrainGrid: [0.5, 0] }],
    ["width", { width: -2, height: -1 }],
    ["", { width: "2" }],
    ["doors.0", { doors: [{ x: 0, y: 0 }] }],
  ]) {
    assert.throws(() => uc.fromParts({ width: 2, height: 1, tiles: [0, 0], ...change }), {
      code: "bad_input",
      path,
    });
  }
});

test("warnings reach the map, its report and the reader of a recipe", () => {
  const paths = (warnings) => warnings.map(({ path }) => path);
  const typo = uc.readMap('{"grid": [[0, 0]], "entrance": [0, 0], "Exit": [1, 0]}');
  assert.match(typo.warnings[0].message, /^Exit: .*"exit"/);
  assert.deepEqual(typo.check().warnings, typo.warnings);

  const prefabs = [{ rows: ["#+#", "#.#", "###"], role: "Treasure" }];
  const recipe = { seed: "7 ", layout: { kind: "halls", prefabs } };
  const expected = ["layout.prefabs.0.role", "seed"];
  assert.deepEqual(paths(uc.generate(recipe).warnings), expected);
  assert.deepEqual(paths(uc.generate({}, "7 ").warnings), ["seed"]);
  const heard = [];
  uc.readRecipe(JSON.stringify(recipe), { onWarning: (warning) => heard.push(warning) });
  assert.deepEqual(paths(heard), expected);
});
