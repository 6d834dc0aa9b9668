import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support.mjs";

const uc = await load();

test("a reroll changes only its area", () => {
  const before = uc.generate("crypt", 7);
  const after = uc.reroll(before, { area: { x: 0, y: 0, w: 40, h: 50 } }, 1);
  const east = (map) => map.tiles.filter((_, index) => index % map.width >= 40);
  assert.deepEqual(east(after), east(before));
  assert.notDeepEqual(after.tiles, before.tiles);
  assert.equal(after.check().verdict, "playable");
});

test("a reroll is a recipe, so it can be made in slices and made again", async () => {
  const before = uc.generate("keep", 2);
  const options = { rooms: [0, 1, 2], keep: true, layout: { kind: "caves" } };
  const after = await uc.generateAsync(uc.rerollRecipe(before, options), 5);
  assert.equal(after.checksum, uc.reroll(before, options, 5).checksum);
  assert.equal(uc.generate(uc.readRecipe(JSON.stringify(after))).checksum, after.checksum);
});

test("a bad part is named", () => {
  assert.throws(() => uc.reroll(uc.generate("crypt", 7), { rooms: [999] }), /999 is outside/);
  assert.throws(() => uc.reroll({}, { rooms: [0] }), /expected a map/);
});
