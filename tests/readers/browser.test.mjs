import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import test, { after } from "node:test";
import { chromium } from "playwright-core";
import { assertBuiltInTiles, assertTiledObjects, awkward, cave, convert, crypt } from "./maps.mjs";
import { expectedThings, folder, forEachTile, picture, ragged, read, run, WALL } from "./maps.mjs";
import { forge, OBSTACLE, plainly, terrainAt, writeOwnTileset } from "./maps.mjs";

const script = "text/javascript";
const types = { ".html": "text/html", ".js": script, ".mjs": script, ".svg": "image/svg+xml" };
const server = createServer(async (request, response) => {
  const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
  const file = path.startsWith("/maps/") ? join(folder, path.slice(6)) : join(import.meta.dirname, path);
  const body = await readFile(file).catch(() => undefined);
  response.writeHead(body ? 200 : 404, { "content-type": types[extname(path)] ?? "" }).end(body);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

const browser = await chromium.launch({
  executablePath: String(run("which", "chromium")).trim(),
  args: ["--enable-unsafe-swiftshader"],
});
const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${server.address().port}/page.html`);
after(() => browser.close().then(() => server.close()));

async function inPage(reader, file, ...more) {
  const result = await page.evaluate(
    async ([name, ...words]) => (await import("/in-page.mjs"))[name](...words),
    [reader, `/maps/${encodeURIComponent(file)}`, ...more],
  );
  const image = result.png && picture(Buffer.from(result.png.split(",")[1], "base64"));
  return { ...result, image };
}

test("Phaser draws a tmj map, collides with its walls and obstacles and lists its objects", async () => {
  for (const map of [crypt, forge]) {
    const size = [16 * map.width, 16 * map.height];
    const { image, collides, objects } = await inPage("phaser", convert(map, "tmj"), ...size);
    assertBuiltInTiles(image, map);
    forEachTile(map, (x, y, tile) => assert.equal(collides[y][x], tile === WALL || tile === OBSTACLE));
    assertTiledObjects(objects, map, 16);
  }
});

test("Phaser collides with the walls of the user's tileset", async () => {
  writeOwnTileset();
  const flags = "--tile-size 8 --floor-id 0 --wall-id 11 --tileset own.png --tileset-columns 4 --tileset-rows 3";
  const { collides } = await inPage("phaser", convert(crypt, "tmj", ...flags.split(" ")), 8, 8, "own", "/maps/own.png");
  forEachTile(crypt, (x, y, tile) => assert.equal(collides[y][x], tile === WALL));
});

test("Excalibur loads an LDtk project", async () => {
  for (const map of [crypt, ragged, forge]) {
    const { cells, entities, actors } = await inPage("excalibur", convert(map, "ldtk"));
    assert.deepEqual(cells, map.grid.flat().map((tile) => tile + 1));
    const things = entities.map(({ __identifier, px, width, height, fieldInstances }) => ({
      type: __identifier.toLowerCase(),
      x: px[0] / 16,
      y: px[1] / 16,
      w: width / 16,
      h: height / 16,
      ...Object.fromEntries(fieldInstances.map((field) => [field.__identifier, field.__value])),
    }));
    assert.deepEqual(things.map(plainly), expectedThings(map));
    assert.equal(actors, things.length);
  }
});

test("three.js draws a glb level and finds its nodes", async () => {
  const file = convert(crypt, "glb", "--tile-meters", "4");
  const { image, nodes } = await inPage("three", file, 4 * crypt.width, 4 * crypt.height);
  forEachTile(crypt, (x, y, tile) => {
    assert.equal(image.at(16 * x + 8, 16 * y + 8), [0xff0000, 0x0000ff, 0x00ff00][tile]);
  });
  const expected = expectedThings(crypt);
  for (const { x, y, vertical } of expected.filter(({ type }) => type === "door")) {
    assert.equal(image.at(16 * x + 8, 16 * y + 1), vertical ? 0x00ff00 : 0xff0000);
  }
  assert.equal(new Set(nodes.map(({ name }) => name)).size, expected.length + 2);
  nodes.slice(2).forEach(({ name, position, userData }, i) => {
    const { x, y, w, h } = expected[i];
    // The loader adds the node's name, unless the extras have one.
    assert.deepEqual(plainly(userData), { name, ...expected[i] });
    assert.deepEqual(position, [4 * x + 2 * w, 0, 4 * y + 2 * h]);
  });
});

test("three.js draws terrain, obstacles and wide doors, and nothing of their colliders", async () => {
  const { image } = await inPage("three", convert(forge, "glb", "--tile-meters", "4"), 4 * forge.width, 4 * forge.height);
  forEachTile(forge, (x, y, tile) => {
    const color = terrainAt(forge, x, y) ? 0xffff00 : [0xff0000, 0x0000ff, 0x00ff00, 0xffff00][tile];
    assert.equal(image.at(16 * x + 8, 16 * y + 8), color, `${x}, ${y}`);
  });
});

test("Chromium draws an svg as we draw its png", async () => {
  for (const map of [crypt, cave, ragged, forge]) {
    for (const style of ["plain", "ink"]) {
      const flags = ["--style", style, "--tile-size", "12", "--no-legend", "--no-notes", "--title", " "];
      const { image } = await inPage("svg", convert(map, "svg", ...flags));
      const ours = picture(read(convert(map, "png", ...flags)));
      assert.deepEqual([image.width, image.height], [ours.width, ours.height]);
      // Antialiasing differs, but no line may be missing or out of place.
      const apart = image.data.filter((value, i) => Math.abs(value - ours.data[i]) > 96).length;
      assert.ok(apart <= image.data.length / 5000, `${map.name}, ${style}: ${apart} values differ`);
    }
  }
});

test("an svg keeps users' text as text, and numbers each room", async () => {
  const file = convert(crypt, "svg", "--style", "ink", "--title", awkward);
  const { titles, numbers } = await inPage("svg", file);
  for (const title of [awkward, `${awkward}: ${awkward}`, `Door, locked: ${awkward}`]) {
    assert.ok(titles.includes(title), title);
  }
  assert.deepEqual(numbers, crypt.rooms.map((_, i) => String(i + 1)));
});
