import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support.mjs";

const uc = await load();

const tileset = `<tileset name="art" tilewidth="8" tileheight="8" tilecount="2" columns="2">
<tile id="1">
<properties>
<property name="collides" type="bool" value="true"/>
</properties>
</tile>
</tileset>`;
const tiled = `<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="art/walls.tsx"/>
<layer name="All" width="4" height="1">
<data encoding="csv">2,1,1,2</data>
</layer>
</map>`;

test("a legend says what a letter is", () => {
  assert.match(uc.readMap("#<T>#").warnings[0].message, /guessed/);
  const map = uc.readMap("#<T>#", { legend: { T: { tile: "obstacle" } } });
  assert.deepEqual([...map.tiles], [1, 0, 3, 0, 1]);
  assert.deepEqual(map.warnings, []);
  assert.throws(() => uc.readMap("#<T>#", { legnd: {} }), { path: "legnd" });
});

test("endpoints are found unless that is refused", () => {
  assert.ok(uc.readMap("1,0,0,1").entrance);
  assert.ok(!uc.readMap("1,0,0,1", { infer: "never" }).entrance);
});

test("a Tiled map takes its tileset from the files given", () => {
  const files = { "other.tsx": "", "walls.tsx": new TextEncoder().encode(tileset) };
  assert.deepEqual([...uc.readMap(tiled, { files }).tiles], [1, 0, 0, 1]);
  assert.throws(() => uc.readMap(tiled), /walls\.tsx/);
});

test("readMap may be given to Array.map", () => {
  assert.equal(["<.>", "<..>"].map(uc.readMap.bind(uc))[1].width, 4);
});
