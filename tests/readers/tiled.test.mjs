import assert from "node:assert/strict";
import test from "node:test";
import { assertBuiltInTiles, assertTiledObjects, convert, crypt, forEachTile } from "./maps.mjs";
import { forge, isWall, maps, picture, read, run, terrainAt, terrainColors, writeOwnTileset } from "./maps.mjs";

function rasterized(file) {
  const layers = ["terrain", "ground", "fixtures"].flatMap((name) => ["--show-layer", name]);
  run("tmxrasterizer", ...layers, file, "drawn.png");
  return picture(read("drawn.png"));
}

function asTiledReadsIt(file) {
  run("tiled", "--export-map", "json", file, "exported.json");
  return JSON.parse(read("exported.json"));
}

/** Tiled's brush paints a colour on some sides and corners, and then looks for tiles to match. */
function assertBrushCanPaint({ colors, wangtiles }, terrain, map) {
  assert.deepEqual(colors.map(({ name }) => name), ["wall", "floor"]);
  const around = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
  const wangid = (wallAt) =>
    around.map(([dx, dy]) => (wallAt(0, 0) && wallAt(dx, 0) && wallAt(0, dy) && wallAt(dx, dy) ? 1 : 2)).join();
  const tiles = new Map(wangtiles.map((tile) => [tile.wangid.join(), tile.tileid]));
  assert.equal(tiles.size, wangtiles.length);
  for (let walls = 0; walls < 512; walls++) {
    assert.ok(tiles.has(wangid((dx, dy) => (walls >> (3 * dy + dx + 4)) & 1)), `walls ${walls}`);
  }
  const pillar = 9;
  forEachTile(map, (x, y) => {
    const id = terrain[y * map.width + x] - 1;
    assert.equal(tiles.get(wangid((dx, dy) => isWall(map, x + dx, y + dy))), id === pillar ? 0 : id);
  });
}

for (const format of ["tmx", "tmj"]) {
  test(`Tiled draws each tile of a ${format} map`, () => {
    for (const map of maps) assertBuiltInTiles(rasterized(convert(map, format)), map);
  });

  test(`Tiled reads the objects and the terrain set of a ${format} map`, () => {
    const tiled = asTiledReadsIt(convert(crypt, format, "--tile-size", "20"));
    const objects = tiled.layers.flatMap((layer) => layer.objects ?? []);
    assertTiledObjects(objects, crypt, 20);
    assert.equal(new Set(objects.map(({ id }) => id)).size, tiled.nextobjectid - 1);
    assert.equal(new Set(tiled.layers.map(({ id }) => id)).size, tiled.nextlayerid - 1);
    assertBrushCanPaint(tiled.tilesets[0].wangsets[0], tiled.layers[0].data, crypt);
  });

  test(`Tiled reads the props, wide doors and title of a ${format} map`, () => {
    const tiled = asTiledReadsIt(convert(forge, format));
    assertTiledObjects(tiled.layers.flatMap((layer) => layer.objects ?? []), forge, 16);
    const property = (wanted) => tiled.properties.find(({ name }) => name === wanted).value;
    assert.equal(property("title"), forge.title);
    assert.deepEqual(JSON.parse(property("notes")), forge.notes);
  });

  test(`Tiled draws our terrain beside the user's tileset in a ${format} map`, () => {
    writeOwnTileset();
    const flags = "--tile-size 8 --floor-id 1 --wall-id 11 --obstacle-id 3 --tileset own.tsx";
    const image = rasterized(convert(forge, format, ...flags.split(" ")));
    forEachTile(forge, (x, y, tile) => {
      const color = terrainColors[terrainAt(forge, x, y)] ?? (20 * [1, 11, 1, 3][tile]) << 16;
      assert.equal(image.at(8 * x, 8 * y), color);
    });
  });

  test(`Tiled draws a ${format} map with the user's tileset`, () => {
    writeOwnTileset();
    const ids = "--tile-size 8 --floor-id 0 --wall-id 11 --door-id 5 --secret-door-id 6 --exit-id 9";
    for (const tileset of ["own.tsx", "own.png --tileset-columns 4 --tileset-rows 3"]) {
      const image = rasterized(convert(crypt, format, ...`${ids} --tileset ${tileset}`.split(" ")));
      forEachTile(crypt, (x, y, tile) => {
        const secret = crypt.doors.some((door) => door.secret && door.x === x && door.y === y);
        const id = String(crypt.exit) === `${x},${y}` ? 9 : secret ? 6 : [0, 11, 5][tile];
        assert.equal(image.at(8 * x + 4, 8 * y + 4), (20 * id) << 16);
      });
    }
  });
}
