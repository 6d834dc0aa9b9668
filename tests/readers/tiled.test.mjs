import assert from "node:assert/strict";
import test from "node:test";
import { PNG } from "pngjs";
import { assertBuiltInTiles, assertTiledObjects, convert, crypt, forEachTile } from "./maps.mjs";
import { forge, isWall, maps, picture, program, read, run, terrainAt, terrainColors } from "./maps.mjs";
import { write, writeOwnTileset } from "./maps.mjs";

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

const asJson = (file, ...flags) => String(run(program, "convert", file, "--format", "json", ...flags));

for (const format of ["tmx", "tmj"]) {
  test(`A ${format} map comes back whole after Tiled has saved it`, () => {
    for (const map of maps) {
      const file = convert(map, format);
      for (const [saver, saved] of [["tmx", "saved.tmx"], ["json", "saved.tmj"]]) {
        run("tiled", "--export-map", saver, file, saved);
        assert.equal(asJson(saved), asJson(`${map.name}.json`, "--no-infer"));
      }
    }
  });

  test(`Tiled draws the art of its own rooms in a ${format} map, turned with them`, () => {
    const [size, width, height] = [4, 5, 4];
    // Every pixel has a colour of its own.
    const art = new PNG({ width: size * width, height: size * height });
    for (let i = 0; i < art.width * art.height; i++) art.data.set([i % art.width, i / art.width, 200, 255], 4 * i);
    write("art.png", PNG.sync.write(art));
    const sized = `width="${width}" height="${height}"`;
    const tiles = Array.from({ length: width * height }, (_, i) => i + 1);
    const walls = "1,1,1,1,1, 1,0,0,0,1, 1,0,0,0,1, 1,1,1,1,1";
    write(
      "room.tmx",
      `<map orientation="orthogonal" ${sized} tilewidth="${size}" tileheight="${size}">
        <tileset firstgid="1" name="art" tilewidth="${size}" tileheight="${size}" tilecount="20" columns="5">
          <image source="art.png" width="${art.width}" height="${art.height}"/></tileset>
        <layer name="paint" ${sized}><data encoding="csv">${tiles}</data></layer>
        <layer name="walls" visible="0" ${sized}><data encoding="csv">${walls}</data></layer>
        <objectgroup name="things"><object id="1" gid="${2 ** 31 + 1}" x="8" y="4" width="4" height="4" rotation="90"/>
        </objectgroup></map>`,
    );
    run("tiled", "--export-map", "json", "room.tmx", "room.tmj");
    run("tmxrasterizer", "--no-smoothing", "room.tmx", "room.png");
    const upright = picture(read("room.png"));
    const prefabs = [{ file: `room.${format}`, wall_layer: "walls", count: 12 }];
    write("rooms.json", JSON.stringify({ width: 60, height: 50, layout: { kind: "halls", prefabs } }));
    run(program, "generate", "rooms.json", "--seed", "1", "-o", `level.${format}`);
    run("tmxrasterizer", "--no-smoothing", "--show-layer", "paint", "--show-layer", "things", `level.${format}`, "level.png");
    const level = picture(read("level.png"));
    const drawn = JSON.parse(asJson(`level.${format}`)).rooms.filter((room) => room.drawing);
    assert.equal(drawn.length, 12);
    for (const { drawing } of drawn) {
      for (let i = 0; i < art.width * art.height; i++) {
        const from = [i % art.width, Math.floor(i / art.width)];
        if (from[0] < size || from[1] < size || from[0] >= art.width - size || from[1] >= art.height - size) continue;
        let [x, y, w, h] = [drawing.mirrored ? art.width - 1 - from[0] : from[0], from[1], art.width, art.height];
        for (let turn = 0; turn < drawing.turns; turn++) [x, y, w, h] = [h - 1 - y, x, h, w];
        assert.equal(level.at(size * drawing.x + x, size * drawing.y + y), upright.at(...from));
      }
    }
  });
}
