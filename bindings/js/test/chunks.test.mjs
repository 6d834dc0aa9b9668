import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support.mjs";

const uc = await load();
const at = (x, y) => uc.generate({ ...uc.completeRecipe("underworld"), chunk: [x, y] }, 7);

test("a chunk has a place, and the openings of its neighbour", () => {
  const [west, east] = [at(-1, 2e9), at(0, 2e9)];
  assert.deepEqual(west.chunk.origin, [-64, 128e9]);
  const runs = (map, side) =>
    map.chunk.openings.filter((each) => each.side === side).map(({ y, h }) => [y, h]);
  assert.ok(runs(west, "east").length > 0);
  assert.deepEqual(runs(west, "east"), runs(east, "west"));
  assert.deepEqual(west.check().chunk, west.chunk);

  const joined = uc.joinChunks([east, west]);
  assert.deepEqual(joined.tiles.subarray(64, 128), east.tiles.subarray(0, 64));
  assert.equal(joined.chunk, null);
  assert.throws(() => uc.joinChunks([west, west]), /twice/);
});
