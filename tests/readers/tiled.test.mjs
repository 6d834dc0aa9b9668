import assert from "node:assert/strict";
import test from "node:test";
import { PNG } from "pngjs";
import { assertBuiltInTiles, assertTiledObjects, convert, crypt, forEachTile } from "./maps.mjs";
import { maps, picture, read, run, write } from "./maps.mjs";

function rasterized(file) {
  run("tmxrasterizer", "--show-layer", "terrain", "--show-layer", "fixtures", file, "drawn.png");
  return picture(read("drawn.png"));
}

function asTiledReadsIt(file) {
  run("tiled", "--export-map", "json", file, "exported.json");
  return JSON.parse(read("exported.json"));
}

/** Four by three tiles of 8 pixels, each as red as 20 times its id. */
function writeOwnTileset() {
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

    const around = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
    const { wangtiles } = tiled.tilesets[0].wangsets[0];
    assert.equal(wangtiles.length, 46);
    forEachTile(crypt, (x, y) => {
      const id = tiled.layers[0].data[y * crypt.width + x] - 1;
      wangtiles.find(({ tileid }) => tileid === id)?.wangid.forEach((color, side) => {
        const tile = crypt.grid[y + around[side][1]]?.[x + around[side][0]] ?? 1;
        if (side % 2 === 0 || color === 1) assert.equal(color === 1, tile === 1);
      });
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
